package panel

import (
	"strconv"
	"strings"

	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// Supplies is what lies beside the board, for the screens that have no room for the players' strips.
type Supplies struct {
	DotInHand     [2]bool // by colour: the dot is not yet on the board
	variant       logic.Variant
	stones, pairs [2]int
	browns        int
}

// SuppliesOf returns what the players have left in a position.
func SuppliesOf(p *logic.Position) Supplies {
	s := Supplies{variant: p.Variant(), browns: p.Browns()}
	for _, c := range logic.Colours {
		_, placed := p.DotAt(c)
		s.stones[c] = p.Supply(c)
		s.pairs[c] = p.Pairs(c)
		s.DotInHand[c] = s.variant.Dots && !placed
	}
	return s
}

// SuppliesOfDraft is SuppliesOf for a position that is being set up. A number is negative where too many pieces are on the board.
func SuppliesOfDraft(d study.Draft) Supplies {
	s := Supplies{variant: d.Game.Variant(), browns: d.Browns(), pairs: d.SetupPairs}
	for _, c := range logic.Colours {
		s.stones[c] = d.Supply(c)
		s.DotInHand[c] = s.variant.Dots && len(d.SetupDots[c]) == 0
	}
	return s
}

// Beside is a screen's head with the supplies: in a row below it where the room is tall, and else stacked at its right.
// The supplies are read aloud first. In a game whose stones never run out it is the head alone.
func (s Supplies) Beside(p *Panel, head layout.Box) layout.Box {
	const roomBelow = 80
	if s.variant.Unlimited() {
		return head
	}
	return layout.Of(func(room paint.Rect) {
		var headAt paint.Rect
		if room.H >= roomBelow {
			layout.Column(widgets.Tight, layout.Into(&headAt), s.tray(p, s.count(), 1).Height(30)).Place(room)
		} else {
			tray := s.tray(p, 1, s.count()).Size(s.cellWidth()+12, float64(s.count())*22+6)
			layout.Row(widgets.Tight, layout.Into(&headAt), tray).Place(room)
		}
		head.Place(headAt)
	})
}

// count returns how many supplies there are: one for each colour, and perhaps the shared browns.
func (s Supplies) count() int {
	if s.variant.Browns > 0 {
		return len(logic.Colours) + 1
	}
	return len(logic.Colours)
}

func (s Supplies) cellWidth() float64 {
	switch {
	case s.variant.Captures:
		return 78
	case s.variant.Dots:
		return 50
	}
	return 38
}

func (s Supplies) tray(p *Panel, columns, rows int) layout.Box {
	return p.UI.Box(widgets.Node{Role: access.Text, Label: s.spoken(p.Words), Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Round(r, widgets.Gap, widgets.Sunk)
		for i, cell := range r.Inset(0, 3).Grid(columns, rows, 0) {
			s.drawSupply(p, c, cell.Centred(s.cellWidth(), 20), i)
		}
	}})
}

// drawSupply paints a colour's supply, or the browns if i is past the colours.
func (s Supplies) drawSupply(p *Panel, c *paint.Canvas, cell paint.Rect, i int) {
	size := cell.H - 3
	at := func(x float64) paint.Vec { return paint.Vec{X: cell.X + x, Y: cell.Centre().Y} }
	write := func(n int, x float64) {
		ink := widgets.Cream
		if n < 0 {
			ink = widgets.Warning
		}
		c.Text(strconv.Itoa(n), paint.Font{Size: min(14, cell.H*0.9), Bold: true}, at(x), paint.Left, ink)
	}
	if i == len(logic.Colours) {
		OnTable(c, p.Piece(logic.Brown, size), at(8))
		write(s.browns, 21)
		return
	}
	colour := logic.Colours[i]
	OnTable(c, p.Piece(colour.Stone(), size), at(8))
	write(s.stones[colour], 21)
	if s.DotInHand[colour] {
		OnTable(c, p.Piece(colour.Dot(), size), at(43))
	}
	if s.variant.Captures {
		taken := p.Piece(colour.Other().Stone(), 9)
		OnTable(c, taken, at(49))
		OnTable(c, taken, at(56))
		write(s.pairs[colour], 65)
	}
}

func (s Supplies) spoken(w words.Words) string {
	var parts []string
	for _, c := range logic.Colours {
		part := w.Say(words.ColourText(c)) + ": " + w.Count(i18n.Stones, s.stones[c])
		if s.variant.Captures {
			part += ", " + w.Count(i18n.PairsTaken, s.pairs[c])
		}
		if s.DotInHand[c] {
			part += ", " + w.Say(i18n.DotInHand)
		}
		parts = append(parts, part)
	}
	if s.variant.Browns > 0 {
		parts = append(parts, w.Say(i18n.BrownsLeft, s.browns))
	}
	return strings.Join(parts, ". ")
}
