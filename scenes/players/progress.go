package players

import (
	"slices"
	"strconv"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// progress is the current player's page: the rating over time or a child's stars, the animals beaten,
// and the scores against the other players.
type progress struct {
	screen.NoHooks
	*screen.Kit
	roster *Roster

	results   rating.Results
	journey   journey.Progress
	games     []logic.Game // those with a rating
	game      logic.Game   // the one whose rating shows
	scores    map[animal.Animal]rating.Score
	rivalries []store.Rivalry
	pane      widgets.Pane
}

func (*progress) Name() string { return "progress" }

// Enter shows the game that was rated last.
func (p *progress) Enter() {
	p.Reload()
	for _, r := range p.results {
		if r.Rated {
			p.game = r.Game
		}
	}
}

func (p *progress) Reload() {
	p.roster.Reload()
	p.results = p.Store.Results()
	p.journey = journey.Of(p.Store)
	p.rivalries = p.Store.Rivalries()
	p.scores = p.Store.AnimalScores()
	p.games = slices.DeleteFunc(logic.Games(), func(g logic.Game) bool { return len(p.results.Rated(g)) == 0 })
	if len(p.games) > 0 && !slices.Contains(p.games, p.game) {
		p.game = p.games[0]
	}
}

func (p *progress) Describe(area paint.Rect) {
	const lowestGraph, tallestGraph = 170, 360
	head := layout.Row(12,
		layout.Row(widgets.Gap, p.UI.Button(screen.Bare(p.Nav.BackButton())), p.UI.Picture(p.roster.Picture()).Width(38)),
		p.UI.Heading(p.roster.Name(), widgets.Title),
	).Height(widgets.Finger)
	page := func(width float64, body layout.Box) layout.Box {
		return screen.Stack(head, p.UI.Scrolling(&p.pane, body)).Widths(0, width).Pad(12, widgets.Gap)
	}
	scores := screen.Stack(p.animals(), p.rivals())
	if layout.ClassOf(area) == layout.Upright || screen.ColumnsFor(area.W-4*widgets.Wide) == 1 {
		page(screen.ListWidth, screen.Stack(p.rating(lowestGraph, lowestGraph), scores)).Place(area)
		return
	}
	half := func(b layout.Box) layout.Box { return b.Widths(0, layout.Unlimited).Top() }
	page(screen.GridWidth, layout.Row(2*widgets.Wide, half(p.rating(lowestGraph, tallestGraph)), half(scores))).Place(area)
}

// rating is the player's rating in one game, with its graph in a range of heights.
func (p *progress) rating(lowestGraph, tallestGraph float64) layout.Box {
	if p.Prefs.Child {
		return p.stars()
	}
	title := p.Section(p.Say(i18n.PlayerRating))
	rated := p.results.Rated(p.game)
	if len(rated) == 0 {
		return screen.Stack(title, p.Note(p.Say(i18n.NoRatingYet)), p.stars())
	}
	graph := p.UI.Paragraph(p.Say(i18n.StillSettling), widgets.Body.Sized(15)).Pad(widgets.Wide, widgets.Gap)
	stars := p.stars() // they fill the place of a graph that is yet to come
	if first := slices.IndexFunc(rated, func(r rating.Result) bool { return r.After.Settled() }); first >= 0 {
		graph = ratingGraph(p.Kit, rated[first:]).Heights(lowestGraph, tallestGraph)
		stars = layout.Box{}
	}
	card := p.UI.Card(layout.Column(0, p.latestRating(rated), graph))
	return screen.Stack(title, layout.Column(widgets.Tight, p.gameTabs(), card), p.Note(p.Say(i18n.AboutRatings)), stars)
}

func (p *progress) gameTabs() layout.Box {
	var tabs []widgets.Option[logic.Game]
	for _, game := range p.games {
		id := input.ID("rating-" + game.String())
		tabs = append(tabs, widgets.Option[logic.Game]{ID: id, Value: game, Label: p.Say(topics.GameName(game.Rules()))})
	}
	return widgets.ChoiceRows(&p.UI, 3, &p.game, func() {}, tabs...)
}

// latestRating is the animal that plays as well, with the number once that has settled.
func (p *progress) latestRating(rated rating.Results) layout.Box {
	latest := rated[len(rated)-1].After
	points := words.Points(latest)
	fitting := animal.Nearest(animal.Rating(points))
	first := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { animals.DrawPortrait(c, fitting, r) }).Width(56)
	if latest.Settled() {
		first = p.UI.Label(strconv.Itoa(points), widgets.Title.Sized(36).In(widgets.Accent))
	}
	caption := p.UI.Caption(p.Say(i18n.AsStrongAs, fitting.Name()), p.Count(i18n.RatedGames, len(rated)), widgets.Strong)
	return layout.Row(widgets.Wide, first, caption).Height(56).Pad(widgets.Wide, widgets.Tight)
}

// stars stands in for a child's rating: the stars of the whole journey, above a bar for each land.
func (p *progress) stars() layout.Box {
	star := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Sprite(animals.StarSprite, r.Centre(), r.W, paint.Plain) })
	sum := p.UI.Label(p.Count(i18n.StarsEarned, p.journey.StarsIn(journey.Stops())), widgets.Title.Sized(30))
	var lands []layout.Box
	for _, land := range journey.Lands() {
		lands = append(lands, p.landStars(land))
	}
	card := screen.Stack(layout.Row(widgets.Gap, star.Width(52), sum).Height(56), layout.Grid(2, widgets.Gap, lands...))
	return screen.Stack(p.Section(p.Say(i18n.JourneyStars)), p.UI.Card(card.Pad(12, 12)))
}

// landStars is a land's animal beside a bar, which fills with the land's stars.
func (p *progress) landStars(land *journey.Land) layout.Box {
	const gold paint.Ink = 0xf0a81eff
	stars := p.journey.StarsIn(land.Stops)
	draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		animals.DrawPortrait(c, land.Animal, r.CutLeft(r.H, widgets.Tight))
		c.Text(strconv.Itoa(stars), widgets.Strong.Font, r.CutRight(28, 0).Centre(), paint.Centre, widgets.Cream)
		bar := r.Centred(r.W, 12)
		c.Round(bar, bar.H, widgets.Hairline)
		if stars > 0 {
			bar.W = max(bar.H, bar.W*float64(stars)/float64(journey.MaxStars*len(land.Stops)))
			c.Round(bar, bar.H, gold)
		}
	}
	label := widgets.Spoken(p.Say(land.Name), p.Count(i18n.StarsEarned, stars))
	return p.UI.Box(widgets.Node{Role: access.Text, Label: label, Draw: draw}).Height(38)
}

func (p *progress) animals() layout.Box {
	var cards []layout.Box
	beaten := 0
	for _, a := range animal.All {
		cards = append(cards, p.animalCard(a))
		if p.scores[a].Won > 0 {
			beaten++
		}
	}
	return screen.Stack(p.Section(p.Say(i18n.AnimalsBeaten, beaten, len(animal.All))), layout.Grid(4, widgets.Tight, cards...))
}

// animalCard shows the score against an animal. The animal is pale until it has been beaten, and then has a medal.
func (p *progress) animalCard(a animal.Animal) layout.Box {
	score := p.scores[a]
	name := p.Say(a.Name())
	spoken := p.Say(i18n.NotBeatenYet)
	tint, ink := paint.Plain.Faded(0.3), widgets.Muted
	if score.Won > 0 {
		spoken = p.Say(i18n.WonAndLost, score.Won, score.Lost)
		tint, ink = paint.Plain, widgets.Cream
	}
	tally := ""
	if score.Won+score.Lost > 0 {
		tally = p.Say(i18n.Score, score.Won, score.Lost)
	}
	return layout.Of(func(r paint.Rect) {
		caption := p.UI.FitPair(name, tally, widgets.Strong.Centred().Sized(13).In(ink), r.W-widgets.Tight, 34)
		p.UI.Add(widgets.Node{Role: access.Text, Label: name + ". " + spoken, Rect: r,
			Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
				widgets.Panel(c, r, widgets.Resting)
				r = r.Inset(0, 3)
				caption.Draw(c, r.CutBottom(32, 0))
				c.Sprite(animals.PortraitSprite(a, portrait.Expression{}), r.Centre(), r.H, tint)
				if score.Won > 0 {
					c.Sprite(animals.MedalSprite, r.Centre().Plus(paint.Vec{X: r.H * 0.42, Y: r.H * 0.28}), 26, paint.Plain)
				}
			}})
	}).Height(93)
}

// rivals is the scores against the device's other players.
func (p *progress) rivals() layout.Box {
	boxes := []layout.Box{p.Section(p.Say(i18n.HeadToHead)), layout.If(len(p.rivalries) == 0, p.Note(p.Say(i18n.NoRivalsYet)))}
	for _, rivalry := range p.rivalries {
		draws := ""
		if rivalry.Drawn > 0 {
			draws = p.Count(i18n.Draws, rivalry.Drawn)
		}
		row := layout.Row(widgets.Gap,
			p.UI.Picture(pictureOf(rivalry.Rival)).Width(widgets.Finger),
			p.UI.Caption(p.Say(i18n.AgainstRival, words.ShortName(p.roster.NameOf(rivalry.Rival))), draws, widgets.Strong),
			p.UI.Text(p.Say(i18n.Score, rivalry.Won, rivalry.Lost), widgets.Title.Centred()).Width(92),
		)
		boxes = append(boxes, p.UI.Card(row.Pad(widgets.Gap, widgets.Tight)).Height(widgets.RowHeight))
	}
	return screen.Stack(boxes...)
}
