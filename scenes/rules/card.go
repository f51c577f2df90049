package rules

import (
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

const (
	cardPadding   = 12
	narrowestCard = 290 // of those that stand side by side
	roomyCard     = 440 // from this width on, a card that stands alone has its words beside its board
	// playsFrom is the share of a board that must be in view for it to move.
	playsFrom = 0.7
)

// card is one rule on the page: its title, its moving board, and its sentences.
type card struct {
	*player
	page   *page
	number int        // on the page, from 1
	place  paint.Rect // of the board, in what scrolls
}

// isDue reports whether the card is in view, and has more to show.
func (c *card) isDue() bool { return !c.ended() && c.page.pane.ShareInView(c.place) >= playsFrom }

// press goes on to the next sentence, or begins anew: after the last one, or if the card was not playing.
func (c *card) press() {
	if c.inLastStep() && c.at > 0 || !c.Prefs.Still() && c.page.active != c || len(c.steps) == 1 {
		c.rewind()
	} else {
		c.nextStep()
	}
	c.spoken = false
	c.page.active = c
	c.Tell(c.Say(c.sentence()))
}

// listen reads the card aloud, while its board plays at the pace of speech.
func (c *card) listen() {
	c.rewind()
	c.spoken = true
	c.page.active = c
	for _, s := range c.steps {
		c.Read(c.Say(s.say))
	}
}

// cardGrid is a section's cards in a room: all side by side if they fit, and else below each other.
func cardGrid(cards []*card, room paint.Rect) layout.Box {
	columns := len(cards)
	if layout.Columns(room.W, narrowestCard, widgets.Gap) < columns {
		columns = 1
	}
	width := (room.W+widgets.Gap)/float64(columns) - widgets.Gap
	var boxes []layout.Box
	for _, c := range cards {
		content := c.content(width-2*cardPadding, room.H, columns == 1 && width >= roomyCard)
		boxes = append(boxes, c.UI.Card(layout.Column(0, content.Pad(cardPadding, widgets.Gap), layout.Space().Heights(4, layout.Unlimited))))
	}
	grid := layout.Grid(columns, widgets.Gap, boxes...)
	return grid.Height(grid.Measure(room.W).Least)
}

// content is what a card of some width holds, with a board that leaves room for words in a view of some height.
func (c *card) content(width, viewHeight float64, beside bool) layout.Box {
	marked := c.page.active == c || c.Prefs.Still() && len(c.steps) > 1
	picture := func(side float64) layout.Box {
		return c.picture(side, c.press).Over(func(r paint.Rect) { c.place = r })
	}
	if beside {
		side := min(width*0.5, viewHeight-supplyHeight-widgets.Wide)
		words := c.sentences(widgets.Body.Sized(max(15, min(17, side/14))), marked)
		return layout.Row(widgets.Wide, picture(side).Top(), layout.Column(widgets.Tight, c.head(), words))
	}
	words := c.sentences(widgets.Body.Sized(15), marked)
	return layout.Column(widgets.Tight, c.head(), picture(min(width, viewHeight*0.58)), words.Pad(0, widgets.Tight))
}

// head is the title with the card's buttons.
func (c *card) head() layout.Box {
	suffix := input.ID(strconv.Itoa(c.number))
	show := c.Button("show-"+suffix, sprites.IconAgain, i18n.ShowAgain, c.press)
	if !c.inLastStep() && (c.Prefs.Still() || c.page.active == c) {
		show = c.Button(show.ID, sprites.IconRight, i18n.ShowNext, c.press)
	}
	listen := c.Button("listen-"+suffix, sprites.IconSpeaker, i18n.Listen, c.listen)
	title := c.Say(c.title)
	button := func(b widgets.Button) layout.Box {
		b.Spoken = widgets.Spoken(b.Label, title)
		return c.UI.Button(screen.Bare(b)).Size(38, 40)
	}
	steps := !c.Prefs.Still() || len(c.steps) > 1
	return layout.Row(0,
		c.UI.Heading(title, widgets.Strong.Sized(17)), layout.If(c.CanRead(), button(listen)), layout.If(steps, button(show)),
	).Height(40)
}
