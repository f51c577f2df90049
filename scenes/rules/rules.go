// Package rules explains the games with moving boards: on the Rules screen, and in the demonstration before a first game.
package rules

import (
	"slices"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// sheet is the rules of one kind of game.
type sheet struct {
	id        input.ID
	tab, name i18n.Text // a variant has a name beside its letter
	sections  []section
	house     []i18n.Text // what we have decided where the printed sheet is silent
	demo      *clip       // for a first game
}

type section struct {
	title i18n.Text // the first section has the sheet's
	notes []i18n.Text
	clips []clip
	club  bool // it is for club players, and a child does not see it
}

// sheetOf returns the sheet that explains a game with these rules.
func sheetOf(r logic.Rules) *sheet {
	if r.Game == logic.Renju {
		return renjuSheet
	}
	return [...]*sheet{
		store.GomokuCard: gomokuSheet, store.SlidingCard: slidingSheet, store.GobangCard: gobangSheet, store.GotokuCard: gotokuSheet,
		store.TournamentCard: tournamentSheet,
	}[topics.CardOf(r).Card]
}

// title returns a sheet's name, with a variant's letter before it.
func (s *sheet) title(k *screen.Kit) string {
	if s.name == "" {
		return k.Say(s.tab)
	}
	return k.Say(s.tab) + k.Say(i18n.Colon) + k.Say(s.name)
}

// page has a tab for each sheet, and a card for each of its rules.
type page struct {
	screen.NoHooks
	*screen.Kit
	corner func() layout.Box
	sheet  *sheet
	pane   widgets.Pane
	cards  [][]*card // by section
	active *card     // the one that plays, or was pressed last

	unfolded bool // the house rules show
}

// New returns the rules, open at a game's sheet. The corner stands at the end of their title, for the clock of a game beneath.
func New(k *screen.Kit, of logic.Rules, corner func() layout.Box) screen.Scene {
	p := &page{Kit: k, corner: corner}
	p.open(sheetOf(of))
	return p
}

func (*page) Name() string { return "rules" }

func (p *page) Leave() { p.Hush() }

func (p *page) open(s *sheet) {
	*p = page{Kit: p.Kit, corner: p.corner, sheet: s}
	p.DropOldLines()
	number := 0
	for _, section := range p.sections() {
		var cards []*card
		for i := range section.clips {
			number++
			cards = append(cards, &card{player: newPlayer(p.Kit, &section.clips[i]), page: p, number: number})
		}
		p.cards = append(p.cards, cards)
	}
}

func (p *page) sections() []section {
	return slices.DeleteFunc(slices.Clone(p.sheet.sections), func(s section) bool { return s.club && p.Prefs.Child })
}

// Update plays one card at a time, in their order, and just those in view. Without motion, none plays by itself.
func (p *page) Update() {
	cards := slices.Concat(p.cards...)
	for _, c := range cards {
		c.animate()
	}
	if p.Prefs.Still() {
		return
	}
	if p.active == nil || !p.active.isDue() {
		p.playFirstDue(cards)
	}
	if p.active != nil {
		p.active.advance()
	}
}

// playFirstDue makes the first card that is due the one that plays, or else none.
func (p *page) playFirstDue(cards []*card) {
	was := p.active
	p.active = nil
	if i := slices.IndexFunc(cards, (*card).isDue); i >= 0 {
		p.active = cards[i]
	}
	if p.active != was {
		p.Invalidate(screen.Everything)
	}
}

func (p *page) Describe(area paint.Rect) {
	body := layout.Choosing(func(room paint.Rect) layout.Box { return p.UI.Scrolling(&p.pane, p.body(room)) })
	corner := p.corner()
	if p.Class() == layout.Low && corner.Empty() { // the boards need the height
		corner = p.tabs().Width(area.W * 0.66)
	} else {
		body = layout.Column(12, p.tabs(), body)
	}
	p.Nav.Page(screen.GridWidth, i18n.Rules, corner, body).Place(area)
}

// tabs is the two boxes, side by side.
func (p *page) tabs() layout.Box {
	return layout.Fitting(func(width float64) layout.Box {
		gotokuBox := p.choice(gotokuSheet).Width(width * 0.23)
		return layout.Row(min(widgets.Wide, width/50), p.choice(gomokuSheet, slidingSheet, gobangSheet), gotokuBox)
	})
}

func (p *page) choice(sheets ...*sheet) layout.Box {
	var options []widgets.Option[*sheet]
	for _, s := range sheets {
		option := widgets.Option[*sheet]{ID: "topic-" + s.id, Value: s, Label: s.title(p.Kit), Spoken: s.title(p.Kit)}
		if p.Class() != layout.Wide {
			option.Label = p.Say(s.tab)
		}
		if s.name != "" && p.Class() != layout.Wide {
			option.Label = strings.ReplaceAll(option.Label, " ", "\u00a0") // its letter stays on the line
		}
		options = append(options, option)
	}
	return widgets.Choice(&p.UI, &p.sheet, func() { p.open(p.sheet) }, options...)
}

// body is what scrolls in a room: the sheet's sections, its house rules, and the way to the tournament forms.
func (p *page) body(room paint.Rect) layout.Box {
	tournament := p.sheet == tournamentSheet || p.sheet == renjuSheet
	parts := []layout.Box{layout.If(tournament, p.choice(tournamentSheet, renjuSheet))}
	for i, section := range p.sections() {
		if section.title != "" {
			parts = append(parts, p.heading(p.Say(section.title)))
		} else if p.sheet.name != "" && p.Class() != layout.Wide { // its tab has no room for the name
			parts = append(parts, p.heading(p.sheet.title(p.Kit)))
		}
		parts = append(parts, p.paragraphs(section.notes, i == 0), cardGrid(p.cards[i], room))
	}
	if !tournament {
		forms := p.Button("topic-tournament", sprites.IconFlag, i18n.TournamentForms, func() { p.open(tournamentSheet) })
		names := p.Say(i18n.Freestyle) + p.Say(i18n.Comma) + p.Say(i18n.Standard) + p.Say(i18n.Comma) + p.Say(i18n.Renju)
		parts = append(parts, p.houseRules(), p.UI.Row(widgets.Row{Button: forms, Detail: names, Mark: sprites.IconRight}))
	}
	return screen.Stack(parts...)
}

func (p *page) heading(title string) layout.Box {
	return p.UI.Heading(title, widgets.Title.Sized(19)).Height(32).Pad(widgets.Tight, 0)
}

// paragraphs is a card of rules that have no board. With no texts it is nothing.
// The main one of a sheet has the usual button to hear it.
func (p *page) paragraphs(texts []i18n.Text, main bool) layout.Box {
	if len(texts) == 0 {
		return layout.Box{}
	}
	var boxes []layout.Box
	for _, text := range texts {
		boxes = append(boxes, p.UI.Paragraph(p.Say(text), widgets.Body.Sized(15)))
	}
	listen := p.Listen(p.spoken(texts))
	if !main && p.CanRead() {
		b := p.Button("listen-more", sprites.IconSpeaker, i18n.Listen, func() { p.Read(p.spoken(texts)) })
		listen = p.UI.Button(screen.Bare(b)).Width(36)
	}
	return p.UI.Card(layout.Row(0, screen.Stack(boxes...), listen.Top()).Pad(cardPadding, cardPadding))
}

// houseRules is a row that unfolds them.
func (p *page) houseRules() layout.Box {
	fold := widgets.Row{Detail: p.Say(i18n.AboutHouseRules), Mark: sprites.IconPlus}
	fold.Button = p.Button("house-rules", sprites.IconHome, i18n.HouseRules, func() {
		p.unfolded = !p.unfolded
		if p.unfolded {
			p.pane.ScrollTo(p.pane.Offset() + 3*widgets.RowHeight)
			p.Tell(p.spoken(p.sheet.house))
		}
	})
	if !p.unfolded {
		return p.UI.Row(fold)
	}
	fold.Mark = sprites.IconMinus
	return layout.Column(widgets.Tight, p.UI.Row(fold), p.paragraphs(p.sheet.house, true))
}

// spoken joins texts to be read aloud.
func (p *page) spoken(texts []i18n.Text) string {
	words := p.Say(texts[0])
	for _, text := range texts[1:] {
		words = widgets.Spoken(words, p.Say(text))
	}
	return words
}
