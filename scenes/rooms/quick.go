package rooms

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/animals"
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

// quickMatch waits for a stranger, and offers the computer meanwhile.
type quickMatch struct {
	screen.NoHooks
	*Usher
	site     string
	chooser  setup.Chooser
	sought   logic.Rules
	computer match.Seat // at the player's own strength
	search   *session.Search
	pane     widgets.Pane
}

// OpenQuickMatch looks for a stranger on a site, for a card's game.
func (u *Usher) OpenQuickMatch(site string, card store.Card) {
	u.Nav.Push(&quickMatch{Usher: u, site: site, chooser: setup.Chooser{Kit: u.Kit, Card: card, All: &u.Prefs.Cards}})
}

// QuickMatchLike looks for the next stranger after a quick match.
func (u *Usher) QuickMatchLike(game *store.Game) {
	u.Nav.Home()
	u.OpenQuickMatch(game.Live.Server, topics.CardOf(game.Position.Rules()).Card)
}

func (*quickMatch) Name() string { return "quick" }

// chosen returns the chosen game with its usual options, since each other one would make every queue shorter.
func (q *quickMatch) chosen() logic.Rules {
	rules := q.chooser.Options().Game.Rules()
	rules.Slide = q.chooser.Card == store.SlidingCard
	return rules
}

func (q *quickMatch) Enter() {
	q.sought = q.chosen()
	rating := words.Points(q.Store.Results().Rating(q.sought.Game))
	q.computer = match.RatedSeat(animal.Rating(rating))
	q.search = q.device.Seek(q.site, q.sought, rating)
	q.Invalidate(screen.Everything)
	q.Announce(q.Say(i18n.SeekingStranger))
}

func (q *quickMatch) Leave() { q.search.Stop() }

// SetHidden implements [screen.Hider].
func (q *quickMatch) SetHidden(hidden bool) { q.search.SetHidden(hidden) }

func (q *quickMatch) Update() {
	if !q.sought.Equal(q.chosen()) {
		q.Leave()
		q.Enter()
	}
	found, changed := q.search.Update()
	if changed {
		q.Invalidate(screen.Everything)
	}
	if found != nil {
		q.meet(found)
	}
}

func (q *quickMatch) playComputer() {
	start, _ := logic.New(q.sought) // a game's own rules are possible
	q.open.OpenGame(&store.Game{Match: match.New(start, match.Seats(logic.Black, q.computer)), Squares: q.Prefs.Squares, Matched: true})
}

func (q *quickMatch) Describe(area paint.Rect) {
	computer := widgets.Row{Detail: q.Say(i18n.IsTheComputer), Mark: sprites.IconPlay, Button: widgets.Button{
		ID: "computer", Label: q.Say(i18n.PlayInstead, q.computer.Animal.Name()), Do: q.playComputer,
		Picture: func(c *paint.Canvas, r paint.Rect) { animals.DrawPortrait(c, q.computer.Animal, r) },
	}}
	rest := screen.Stack(q.UI.Row(computer).Height(76), q.chooser.Games(), q.Note(q.Say(i18n.AboutStrangers)))
	card := q.searchCard().HeightFor(func(width float64) layout.Span { return layout.Exactly(126 + min(width, 540)/3.3) })
	body := q.UI.Scrolling(&q.pane, screen.Stack(card, rest))
	if layout.ClassOf(area) == layout.Low {
		body = layout.Row(widgets.Wide, q.searchCard().Widths(180, 300), q.UI.Scrolling(&q.pane, rest).Widths(260, layout.Unlimited))
	}
	q.Nav.Page(screen.ListWidth, i18n.QuickMatch, layout.Box{}, body).Place(area)
}

// searchCard shows the player as a stranger will see them, across from an empty place, and how the search stands.
func (q *quickMatch) searchCard() layout.Box {
	queue := q.search.Queue
	status, count, ink := q.Say(i18n.SeekingStranger), "", widgets.Cream
	own := drawVacancy
	var name string
	switch {
	case q.search.Refusal != "":
		status, ink = q.CauseWords(q.search.Refusal), widgets.Warning
	case q.search.Lost:
		status, ink = q.Say(i18n.Reconnecting), widgets.Warning
	case queue == nil:
		status = q.Say(i18n.Connecting)
	default:
		count, name = q.Say(i18n.QueueCounts, queue.Waiting, queue.Playing), q.Say(i18n.YouAreCalled, q.StrangerName(queue.You))
		own = func(c *paint.Canvas, r paint.Rect) {
			c.Sprite(animals.EmblemSprite(queue.You.Picture.Known()), r.Centre(), r.W, paint.Plain)
		}
	}
	board := topics.CardOf(q.sought).Illustration(q.Prefs.Squares)
	meeting := q.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		side := min(r.H, r.W/3.3)
		places := r.Centred(3.3*side, side).Grid(3, 1, 0.15*side)
		own(c, places[0].Inset(side/12, side/12))
		board(c, places[1])
		drawVacancy(c, places[2].Inset(side/12, side/12))
	})
	return q.UI.Card(layout.Column(widgets.Tight,
		meeting.Heights(44, 170).First(),
		q.UI.Text(name, widgets.Strong.Centred().In(widgets.Accent)).Height(24),
		q.UI.Text(status, widgets.Title.Sized(19).Centred().In(ink)).Heights(40, 52),
		q.UI.Text(count, widgets.Body.Sized(15).Centred().In(widgets.Muted)).Heights(28, 40),
	).Pad(12, 12))
}

// drawVacancy paints the place of a player who is not known yet.
func drawVacancy(c *paint.Canvas, r paint.Rect) {
	c.Disc(r.Centre(), r.W, widgets.Sunk)
	c.Ring(r.Centre(), r.W, 2, widgets.Muted)
	c.Text("?", paint.Font{Size: r.W / 2, Bold: true}, r.Centre(), paint.Centre, widgets.Muted)
}
