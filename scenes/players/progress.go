package players

import (
	"math"
	"slices"
	"strconv"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// settledDeviation is the deviation below which a rating is no longer called a guess. That takes about five even games.
const settledDeviation = 160

// progress is the current player's page: the rating over time, the animals beaten, and the scores against the other players.
type progress struct {
	screen.NoHooks
	*screen.Kit
	roster *Roster

	results   rating.Results
	games     []logic.Game // those with a rating
	game      logic.Game
	scores    map[animal.Animal]rating.Score
	rivalries []store.Rivalry
	pane      widgets.Pane
}

func (*progress) Name() string { return "progress" }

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
	p.results, p.rivalries, p.scores = p.Store.Results(), p.Store.Rivalries(), p.Store.AnimalScores()
	p.games = slices.DeleteFunc(logic.Games(), func(g logic.Game) bool { return len(p.results.Rated(g)) == 0 })
	if len(p.games) > 0 && !slices.Contains(p.games, p.game) {
		p.game = p.games[0]
	}
}

func (p *progress) Describe(area paint.Rect) {
	const widest, twoColumns = 1040, 760
	area = area.Inset(12, widgets.Gap).Centred(widest, area.H)
	if area.W < twoColumns {
		area = area.Centred(640, area.H)
	}
	head := area.CutTop(widgets.Finger, widgets.Gap)
	p.UI.Button(screen.Bare(p.Nav.BackButton())).At(head.CutLeft(widgets.Finger, widgets.Gap))
	p.UI.Picture(Emblem(p.roster.Current.Picture)).At(head.CutLeft(widgets.Finger-6, 12))
	p.UI.Heading(p.roster.NameOf(p.roster.Current), widgets.Title).At(head)
	p.UI.CutColumn(&p.pane, area, func(col *paint.Rect) {
		first, graph := col, 170.0
		if col.W >= twoColumns {
			first, graph = new(col.CutLeft(col.W/2, 2*widgets.Wide)), min(360, max(graph, area.H-260))
		}
		p.describeRating(first, graph)
		p.describeAnimals(col)
		p.describeRivalries(col)
		col.Y = max(col.Y, first.Y)
	})
}

func (p *progress) describeRating(col *paint.Rect, graphHeight float64) {
	p.CutSection(col, p.Say(i18n.PlayerRating))
	rated := p.results.Rated(p.game)
	if len(rated) == 0 {
		p.CutNote(col, p.Say(i18n.NoRatingYet))
		return
	}
	for games := range slices.Chunk(p.games, 3) {
		var tabs []widgets.Option[logic.Game]
		for _, game := range games {
			tabs = append(tabs, widgets.Option[logic.Game]{ID: input.ID("rating-" + game.String()), Value: game, Label: p.Say(topics.GameName(game.Rules()))})
		}
		widgets.Choice(&p.UI, &p.game, func() {}, tabs...).At(col.CutTop(widgets.Finger, widgets.Tight))
	}
	now, card := rated[len(rated)-1].After, col.CutTop(64+graphHeight, widgets.Gap)
	p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) }).At(card)
	top, detail := card.CutTop(64, 0).Inset(widgets.Wide, widgets.Tight), p.Count(i18n.RatedGames, len(rated))
	if now.Deviation > settledDeviation {
		detail += " · " + p.Say(i18n.StillSettling)
	}
	number, big := strconv.Itoa(words.Points(now)), widgets.Title.Sized(36).In(widgets.Accent)
	p.UI.Text(number, big).At(top.CutLeft(big.Width(number)+1, widgets.Wide))
	p.UI.Caption(p.Say(i18n.AsStrongAs, animal.Nearest(animal.Rating(words.Points(now))).Name()), detail, widgets.Strong).At(top)
	p.describeGraph(card.Inset(12, widgets.Gap), rated)
	p.CutNote(col, p.Say(i18n.AboutRatings))
}

// describeGraph adds the rating after each game, over a line for each animal that stands in that range.
func (p *progress) describeGraph(area paint.Rect, rated rating.Results) {
	const face, margin, dotsUpTo = 26.0, 130, 40
	values := []float64{rated[0].Before.Value}
	for _, r := range rated {
		values = append(values, r.After.Value)
	}
	low, high, last := slices.Min(values)-margin, slices.Max(values)+margin, len(values)-1
	from, to := zone.In(rated[0].Time).Format(p.Say(i18n.DayLayout)), zone.In(rated[len(rated)-1].Time).Format(p.Say(i18n.DayLayout))
	whole := func(v float64) int { return int(math.Round(v)) }
	label := p.Say(i18n.RatingGraph, whole(values[0]), from, whole(values[last]), to, whole(slices.Max(values[1:])))
	p.UI.Add(widgets.Node{Role: access.Text, Label: label, Rect: area, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		small := widgets.Small.Sized(12)
		dates := r.CutBottom(16, widgets.Tight)
		faces, numbers := r.CutRight(face, widgets.Gap), r.CutLeft(32, widgets.Tight)
		c.Text(from, small.Font, paint.Vec{X: r.X, Y: dates.Centre().Y}, paint.Left, small.Ink)
		if to != from {
			c.Text(to, small.Font, paint.Vec{X: r.Right() - small.Width(to), Y: dates.Centre().Y}, paint.Left, small.Ink)
		}
		r = r.Inset(0, face/2)
		at := func(i int, value float64) paint.Vec {
			return paint.Vec{X: r.X + r.W*float64(i)/float64(last), Y: r.Bottom() - r.H*(value-low)/(high-low)}
		}
		below := math.Inf(1)
		for _, a := range animal.All {
			value := float64(a.Rating())
			if y := at(0, value).Y; value >= low && value <= high && below-y >= face*0.8 {
				c.Fill(paint.Rect{X: r.X, Y: y, W: r.W, H: 1}, widgets.Muted.Faded(0.3))
				c.Text(strconv.Itoa(whole(value)), small.Font, paint.Vec{X: numbers.Centre().X, Y: y}, paint.Centre, small.Ink)
				animals.DrawPortrait(c, a, paint.Vec{X: faces.Centre().X, Y: y}.Square(face))
				below = y
			}
		}
		step := 1 + last/int(max(1, r.W/3)) // more games than there is room for are thinned out
		for i := last; i > 0; i -= step {
			before := max(0, i-step)
			c.Line(at(before, values[before]), at(i, values[i]), 2.5, widgets.Accent)
			if last <= dotsUpTo {
				c.Disc(at(i, values[i]), 7, widgets.Accent)
			}
		}
		c.Disc(at(last, values[last]), 12, widgets.Accent)
		c.Disc(at(last, values[last]), 5, widgets.OnAccent)
	}})
}

func (p *progress) describeAnimals(col *paint.Rect) {
	const columns, height = 4, 96
	beaten := slices.DeleteFunc(slices.Clone(animal.All[:]), func(a animal.Animal) bool { return p.scores[a].Won == 0 })
	p.CutSection(col, p.Say(i18n.AnimalsBeaten, len(beaten), len(animal.All)))
	rows := (len(animal.All) + columns - 1) / columns
	for i, cell := range col.CutTop(float64(rows)*height, widgets.Gap).Grid(columns, rows, widgets.Tight)[:len(animal.All)] {
		a := animal.All[i]
		score, label := p.scores[a], p.Say(a.Name())+". "+p.Say(i18n.NotBeatenYet)
		tint, style, tally := paint.Plain.Faded(0.3), widgets.Strong.Centred().Sized(13).In(widgets.Muted), ""
		if score.Won > 0 {
			tint, style.Ink, label = paint.Plain, widgets.Cream, p.Say(a.Name())+". "+p.Say(i18n.WonAndLost, score.Won, score.Lost)
		}
		if score.Won+score.Lost > 0 {
			tally = p.Say(i18n.Score, score.Won, score.Lost)
		}
		words := p.UI.FitPair(p.Say(a.Name()), tally, style, cell.W-widgets.Tight, 34)
		p.UI.Add(widgets.Node{Role: access.Text, Label: label, Rect: cell, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
			widgets.Panel(c, r, widgets.Resting)
			r = r.Inset(0, 3)
			words.Draw(c, r.CutBottom(32, 0))
			c.Sprite(animals.PortraitSprite(a, portrait.Expression{}), r.Centre(), r.H, tint)
			if score.Won > 0 {
				c.Sprite(animals.MedalSprite, r.Centre().Plus(paint.Vec{X: r.H * 0.42, Y: r.H * 0.28}), 26, paint.Plain)
			}
		}})
	}
}

func (p *progress) describeRivalries(col *paint.Rect) {
	p.CutSection(col, p.Say(i18n.HeadToHead))
	if len(p.rivalries) == 0 {
		p.CutNote(col, p.Say(i18n.NoRivalsYet))
	}
	for _, rivalry := range p.rivalries {
		row, draws := col.CutTop(60, widgets.Gap), ""
		p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) }).At(row)
		if rivalry.Drawn > 0 {
			draws = p.Count(i18n.Draws, rivalry.Drawn)
		}
		row = row.Inset(widgets.Gap, widgets.Tight)
		p.UI.Picture(Emblem(rivalry.Rival.Picture)).At(row.CutLeft(widgets.Finger, 12))
		score := row.CutRight(96, 0)
		p.UI.Caption(p.Say(i18n.AgainstRival, words.ShortName(p.roster.NameOf(rivalry.Rival))), draws, widgets.Strong).At(row)
		p.UI.Text(p.Say(i18n.Score, rivalry.Won, rivalry.Lost), widgets.Title.Centred()).At(score)
	}
}
