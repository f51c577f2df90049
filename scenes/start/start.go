// Package start is the panel that a game's card opens: who plays, the game's options, and Start.
package start

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/setup"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// Name is the scene's name.
const Name = "start"

// Routes is where Start leads.
type Routes interface {
	OpenGame(*store.Game)
	Invite(match.Match)
}

// Roster is the people who share the device.
type Roster interface {
	Reload()
	Shared() bool
	Name() string
	HasRival() bool
	RivalName() string
	RivalRow() layout.Box
}

type page struct {
	screen.NoHooks
	*setup.Chooser
	card      *topics.Card
	roster    Roster
	openRules func(logic.Rules)
	open      Routes
}

// New returns a card's start panel, with the last choices ready.
func New(k *screen.Kit, card *topics.Card, roster Roster, openRules func(logic.Rules), open Routes) screen.Scene {
	p := &page{card: card, roster: roster, openRules: openRules, open: open}
	p.Chooser = &setup.Chooser{Kit: k, Card: card.Card, All: &k.Prefs.Cards, Sides: p.sides, Colour: p.colour}
	p.Far = func() bool { return k.Prefs.Opponent.Holder == match.Live }
	return p
}

func (*page) Name() string { return Name }

func (p *page) Reload() { p.roster.Reload() }

func (p *page) Describe(area paint.Rect) {
	begin := screen.Primary(p.Button("start", sprites.IconPlay, i18n.StartGame, p.start))
	begin.Size = 20
	start := p.UI.Button(begin)
	picture := p.UI.Picture(p.card.Illustration(p.Prefs.Squares))
	var sheet layout.Box
	switch layout.ClassOf(area) {
	case layout.Upright:
		sheet = screen.Stack(
			p.head(), p.Main(),
			p.opponents().Heights(140, 440), p.seat(),
			p.OptionsRow().Heights(44, 52).First(), start.Heights(48, 56).First(),
		).Widths(0, 520)
	case layout.Low:
		choices := screen.Stack(p.Main(), p.seat(), p.OptionsRow(), layout.Space(), start.Heights(44, 56))
		sheet = screen.Stack(p.head(), layout.Row(12, p.opponents(), choices.Widths(0, layout.Unlimited))).Widths(0, screen.GridWidth)
	case layout.Wide:
		game := screen.Stack(picture, p.Main(), p.OptionsRow().Height(56)).Widths(0, 380)
		who := screen.Stack(p.opponents(), p.seat(), start.Height(56))
		sheet = layout.Column(widgets.Wide, p.head(), layout.Row(2*widgets.Wide, game, who)).Widths(0, 940).Heights(0, 580)
	}
	sheet.Pad(12, widgets.Gap).Place(area)
	p.UI.StartAt("start")
}

// head names the game, and leads back and to its rules.
func (p *page) head() layout.Box {
	title, blurb := p.Say(p.card.Title), p.card.Blurb
	if p.card.Variant != "" {
		title = p.Say(p.card.Variant) + p.Say(i18n.Colon) + title
	}
	if blurb == "" {
		blurb = topics.Games[p.Options().Game].About
	}
	rules := p.Button("rules", sprites.IconBook, i18n.Rules, func() { p.openRules(p.Options().Rules()) })
	return layout.Row(widgets.Gap,
		p.UI.Button(screen.Bare(p.Nav.BackButton())),
		p.UI.Caption(title, p.Say(blurb), widgets.Title.Sized(20)),
		p.UI.Toolbar(1, rules).Size(64, 48),
	).Height(48)
}

// colour returns player one's colour. Of two people with no names, that is whoever begins.
func (p *page) colour() logic.Colour {
	if p.Prefs.Opponent.Holder == match.Here && !p.roster.HasRival() {
		return logic.Black
	}
	return p.Prefs.Colour
}

// sides names player one and player two.
func (p *page) sides() (one, two string) {
	switch {
	case p.Prefs.Opponent.Holder == match.Live:
		return p.Say(i18n.You), p.Say(i18n.Friend)
	case p.Prefs.Opponent.Holder == match.Computer:
		return p.Say(i18n.You), p.Say(i18n.Computer)
	case p.roster.HasRival():
		return words.ShortName(p.roster.Name()), words.ShortName(p.roster.RivalName())
	}
	return p.Say(i18n.Black), p.Say(i18n.White)
}

// MatchedSeat returns the computer's seat at the player's own rating in a game.
func MatchedSeat(s *store.Store, game logic.Game) match.Seat {
	return match.RatedSeat(animal.Rating(words.Points(s.Results().Rating(game))))
}

func (p *page) start() {
	game := &store.Game{Squares: p.Prefs.Squares}
	var opponent match.Seat
	switch chosen := p.Prefs.Opponent; {
	case chosen.Holder == match.Live:
		opponent.Holder = match.Live
	case chosen.Holder == match.Computer && chosen.MatchMe:
		opponent = MatchedSeat(p.Store, p.Options().Game)
		game.Matched = true
	case chosen.Holder == match.Computer:
		opponent = match.AnimalSeat(chosen.Animal)
	case p.roster.HasRival():
		opponent.Name = p.roster.RivalName()
		game.Rival = p.Prefs.Rival
	}
	var err error
	game.Match, err = p.Options().Match(p.colour(), opponent)
	if err != nil {
		p.Nav.Explain(i18n.NewGame, err.Error())
		return
	}
	if opponent.Holder == match.Live {
		p.open.Invite(game.Match)
		return
	}
	game.Unscored = game.Handicap() != 0
	if game.Rival != "" {
		game.Seats[p.colour()].Name = p.roster.Name()
	}
	p.open.OpenGame(game)
}
