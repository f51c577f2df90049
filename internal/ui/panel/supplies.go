package panel

import (
	"strconv"
	"strings"

	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// supplies is what lies beside the board, for the screens that have no room for the players' strips.
type supplies struct {
	variant       logic.Variant
	stones, pairs [2]int
	DotInHand     [2]bool
	browns        int
}

func SuppliesOf(p *logic.Position) supplies {
	s := supplies{variant: p.Variant(), browns: p.Browns()}
	for _, c := range logic.Colours {
		_, placed := p.DotAt(c)
		s.stones[c], s.pairs[c], s.DotInHand[c] = p.Supply(c), p.Pairs(c), s.variant.Dots && !placed
	}
	return s
}

func SuppliesOfDraft(d study.Draft) supplies {
	s := supplies{variant: d.Game.Variant(), browns: d.Browns(), pairs: d.SetupPairs}
	for _, c := range logic.Colours {
		s.stones[c], s.DotInHand[c] = d.Supply(c), s.variant.Dots && len(d.SetupDots[c]) == 0
	}
	return s
}

func supplyWords(w words.Words, s supplies) string {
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

// DescribeSupplies cuts room for the supplies from a screen's head, and adds them: in a row below a tall one,
// and else stacked at its right.
func (b *Panel) DescribeSupplies(head *paint.Rect, s supplies) {
	if s.variant.Unlimited() {
		return
	}
	count, width := 2, 38.0
	if s.variant.Browns > 0 {
		count++
	}
	if s.variant.Captures {
		width += 40
	} else if s.variant.Dots {
		width += 12
	}
	var tray paint.Rect
	columns, rows := 1, count
	if head.H >= 80 {
		tray, columns, rows = head.CutBottom(30, widgets.Tight), count, 1
	} else {
		tray = head.CutRight(width+12, widgets.Tight)
		tray = tray.Centred(tray.W, float64(count)*22+6)
	}
	b.UI.Add(widgets.Node{Role: access.Text, Label: supplyWords(b.Words, s), Rect: tray, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Round(r, widgets.Gap, widgets.Sunk)
		for i, cell := range r.Inset(0, 3).Grid(columns, rows, 0) {
			cell = cell.Centred(width, 20)
			size := cell.H - 3
			draw := func(piece logic.Piece, size, x float64) {
				OnTable(c, b.Piece(piece, size), paint.Vec{X: cell.X + x, Y: cell.Centre().Y})
			}
			write := func(n int, x float64) {
				ink := widgets.Cream
				if n < 0 {
					ink = widgets.Warning
				}
				c.Text(strconv.Itoa(n), paint.Font{Size: min(14, cell.H*0.9), Bold: true}, paint.Vec{X: cell.X + x, Y: cell.Centre().Y}, paint.Left, ink)
			}
			if i == len(logic.Colours) {
				draw(logic.Brown, size, 8)
				write(s.browns, 21)
				continue
			}
			colour := logic.Colours[i]
			draw(colour.Stone(), size, 8)
			write(s.stones[colour], 21)
			if s.DotInHand[colour] {
				draw(colour.Dot(), size, 43)
			}
			if s.variant.Captures {
				draw(colour.Other().Stone(), 9, 49)
				draw(colour.Other().Stone(), 9, 56)
				write(s.pairs[colour], 65)
			}
		}
	}})
}
