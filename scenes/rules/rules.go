// Package rules has the screen that explains each game's rules, with pictures. Its texts come from [topics].
package rules

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

const (
	narrowestCard = 432 // of those that stand side by side
	roomyCard     = 480 // from this width on, a house rule fits beside the picture too
	cardPadding   = 12
)

// page has a tab for each game, and a card for each of its rules.
type page struct {
	screen.NoHooks
	*screen.Kit
	corner func() layout.Box
	topic  *topics.Topic
	pane   widgets.Pane
}

// New returns the rules, open at a game's page. The corner stands at the end of their title, for the clock of a game beneath.
func New(k *screen.Kit, of logic.Rules, corner func() layout.Box) screen.Scene {
	return &page{Kit: k, topic: topics.Of(of), corner: corner}
}

func (*page) Name() string { return "rules" }

func (p *page) Describe(area paint.Rect) {
	cards := layout.Choosing(func(room paint.Rect) layout.Box { return p.UI.Scrolling(&p.pane, p.cards(room.W)) })
	p.Nav.Page(screen.GridWidth, i18n.Rules, p.corner(), layout.Column(12, p.tabs(), cards)).Place(area)
}

func (p *page) tabs() layout.Box {
	var options []widgets.Option[*topics.Topic]
	for _, t := range topics.All {
		options = append(options, widgets.Option[*topics.Topic]{ID: "topic-" + t.ID, Value: t, Label: p.Say(t.Title)})
	}
	scrollToTop := func() { p.pane = widgets.Pane{} }
	return widgets.Choice(&p.UI, &p.topic, scrollToTop, options...)
}

// cards is the rules in as many columns as fit a width. The cards of a row are all as tall as the tallest needs to be.
func (p *page) cards(width float64) layout.Box {
	columns := layout.Columns(width, narrowestCard, widgets.Gap)
	cardWidth := (width+widgets.Gap)/float64(columns) - widgets.Gap
	var cards []layout.Box
	for _, rule := range topics.Pages[p.topic] {
		content := p.rule(rule, cardWidth).Pad(cardPadding, cardPadding)
		cards = append(cards, p.UI.Card(layout.Column(0, content, layout.Space())))
	}
	grid := layout.Grid(columns, widgets.Gap, cards...)
	return grid.Height(grid.Measure(width).Least)
}

// rule is what a card holds: a picture, the rule beside it, and what we have added to it. Each may be missing.
func (p *page) rule(rule topics.Rule, cardWidth float64) layout.Box {
	body := widgets.Body.Sized(min(16, max(14, cardWidth/24)))
	text := p.UI.Paragraph(p.Say(rule.Text), body)
	house := layout.If(rule.House != "", layout.Column(0,
		p.UI.Paragraph(p.Say(i18n.HouseRule), widgets.Strong.Sized(13).In(widgets.Accent)),
		p.UI.Paragraph(p.Say(rule.House), body.Sized(14).In(widgets.Muted)),
	))
	if rule.Picture == "" {
		return screen.Stack(text, house)
	}
	side := min(170, cardWidth*0.38)
	picture := p.UI.Picture(topics.Illustration(rule.Picture, board.Look{}, board.Marks{})).Size(side, side).Top()
	if cardWidth >= roomyCard || text.Empty() {
		return layout.Row(widgets.Wide, picture, screen.Stack(text, house).Top())
	}
	return layout.Column(cardPadding, layout.Row(widgets.Wide, picture, text.Top()), house)
}
