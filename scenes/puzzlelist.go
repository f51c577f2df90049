package scenes

import (
	"slices"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// winKind is a shelf in the list of puzzles: the wins in so many moves, or the defences.
type winKind int

const defences winKind = 0

func kindOf(p coach.Puzzle) winKind {
	if p.Defence() {
		return defences
	}
	return winKind(p.Moves)
}

// puzzlesOf returns the puzzles on one shelf.
func puzzlesOf(theme coach.Theme, kind winKind) []coach.Puzzle {
	var list []coach.Puzzle
	for _, p := range coach.Puzzles() {
		if p.Theme == theme && kindOf(p) == kind {
			list = append(list, p)
		}
	}
	return list
}

// puzzles shows how the player stands, offers what to solve next, and lists all puzzles by game and kind.
type puzzles struct {
	noHooks
	*kit
	open puzzleRoutes

	theme   coach.Theme
	kind    winKind
	history practice.History
	rating  int
	missed  []string
	pane    widgets.Pane
}

func (*puzzles) name() string { return "puzzles" }

func (p *puzzles) enter() { p.reload() }

func (p *puzzles) reload() {
	p.history, p.missed = practice.Read(p.store), p.store.MissedWins()
	p.rating = p.history.Rating()
}

func (p *puzzles) describe(area paint.Rect) {
	_, area = p.nav.pageOf(gridWidth, area, i18n.Puzzles)
	p.ui.Column(&p.pane, area, func(col *paint.Rect) {
		wide, today := col.W >= 560, store.DayOf(p.now())
		p.describeFigures(col.CutTop(68, widgets.Gap), today)
		p.describeOffers(col, wide, today)
		p.section(col, p.say(i18n.AllPuzzles))
		p.describeThemes(col, wide)
		p.describeKinds(col.CutTop(widgets.Finger, widgets.Gap), wide)
		list, columns := puzzlesOf(p.theme, p.kind), max(1, int(col.W/62))
		rows := (len(list) + columns - 1) / columns
		for i, cell := range col.CutTop(60*float64(rows)-widgets.Gap, widgets.Gap).Grid(columns, rows, widgets.Gap)[:len(list)] {
			p.describeTile(cell, list, i)
		}
	})
	p.ui.StartAt("next-puzzle")
}

func (p *puzzles) describeFigures(r paint.Rect, today store.Day) {
	p.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) })
	type figure struct {
		value int
		name  i18n.Text
	}
	figures := []figure{{p.rating, i18n.PuzzleRating}, {countSolved(p.history, coach.Puzzles()), i18n.PuzzlesSolved}}
	if streak := p.history.Streak(today); streak > 0 {
		figures = append(figures, figure{streak, i18n.PuzzleStreak})
	}
	for i, cell := range r.Inset(widgets.Tight, widgets.Tight).Grid(len(figures), 1, 0) {
		p.ui.Caption(cell, strconv.Itoa(figures[i].value), p.say(figures[i].name), widgets.Title.Centred())
	}
}

func (p *puzzles) describeOffers(col *paint.Rect, wide bool, today store.Day) {
	next := p.button("next-puzzle", sprites.IconTarget, i18n.NextPuzzle, func() { p.open.puzzleSeries(p.open.fittingPuzzle) })
	r := col.CutTop(64, widgets.Gap)
	first := r
	if len(p.missed) > 0 && wide {
		first = r.CutLeft((r.W-widgets.Gap)/2, widgets.Gap)
	} else if len(p.missed) > 0 {
		r = col.CutTop(64, widgets.Gap)
	}
	p.ui.Row(first, widgets.Row{Button: primary(next), Detail: p.say(i18n.OneThatFits), Mark: sprites.IconPlay})
	if len(p.missed) == 0 {
		return
	}
	var waits []int
	due := 0
	for _, id := range p.missed {
		waits = append(waits, int(p.history.Due(id, today)-today))
		if waits[len(waits)-1] <= 0 {
			due++
		}
	}
	row := widgets.Row{
		Button: p.button("missed-wins", sprites.IconAgain, i18n.YourMissedWins, func() { p.open.puzzleSeries(p.open.missedPuzzle) }),
		Detail: p.count(i18n.MissesDue, due), Mark: sprites.IconRight,
	}
	if due == 0 {
		row.Disabled, row.Detail, row.Mark = true, p.count(i18n.BackInDays, slices.Min(waits)), 0
	}
	p.ui.Row(r, row)
}

// themeWords names a theme by its game, and by its board where the game has a theme before it.
func (w words) themeWords(theme coach.Theme) string {
	rules := theme.Rules()
	first := slices.IndexFunc(coach.Themes[:], func(t coach.Theme) bool { return gameName(t.Rules()) == gameName(rules) })
	if coach.Themes[first] != theme {
		return w.say(i18n.BoardOfSize, rules.Size, rules.Size)
	}
	return w.say(gameName(rules))
}

func (p *puzzles) describeThemes(col *paint.Rect, wide bool) {
	var options []widgets.Option[coach.Theme]
	for _, theme := range coach.Themes {
		options = append(options, widgets.Option[coach.Theme]{ID: input.ID("topic-" + theme.String()), Value: theme, Label: p.themeWords(theme)})
	}
	perRow := len(options)
	if !wide {
		perRow /= 2
	}
	for row := range slices.Chunk(options, perRow) {
		widgets.Choice(&p.ui, col.CutTop(widgets.Finger, widgets.Tight), &p.theme, func() {}, row...)
	}
	col.CutTop(widgets.Tight, 0)
}

func (p *puzzles) describeKinds(r paint.Rect, wide bool) {
	var options []widgets.Option[winKind]
	for n := 1; n <= coach.LongestWin; n++ {
		o := widgets.Option[winKind]{ID: input.ID("win-in-" + strconv.Itoa(n)), Value: winKind(n), Label: p.count(i18n.WinIn, n)}
		if !wide {
			o.Label, o.Spoken = p.count(i18n.InMoves, n), o.Label
		}
		options = append(options, o)
	}
	options = append(options, widgets.Option[winKind]{ID: "defend", Value: defences, Label: p.say(i18n.DefencePuzzles)})
	widgets.Choice(&p.ui, r, &p.kind, func() {}, options...)
}

func (p *puzzles) describeTile(r paint.Rect, list []coach.Puzzle, i int) {
	standing, number := p.history.Standing(list[i].ID), strconv.Itoa(i+1)
	label := p.say(i18n.PuzzleNumber, i+1) + ". " + p.say(i18n.Difficulty, list[i].Rating)
	switch standing {
	case practice.Unaided:
		label += ". " + p.say(i18n.Solved)
	case practice.Helped:
		label += ". " + p.say(i18n.SolvedWithHelp)
	}
	p.ui.Add(widgets.Node{ID: input.ID("puzzle-" + number), Role: access.Button, Label: label, Rect: r,
		Do: func() { p.open.puzzleSeries(func(seen []string) coach.Puzzle { return list[(i+len(seen))%len(list)] }) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			at := r.Centre().Plus(paint.Vec{Y: -8})
			switch standing {
			case practice.Unsolved:
				c.Text(number, countFont, at, paint.Centre, widgets.Cream)
			case practice.Helped:
				widgets.Icon(c, sprites.IconCheck, at, 22, widgets.Muted)
			case practice.Unaided:
				c.Round(r, widgets.Radius, widgets.Accent.Faded(0.25))
				widgets.Icon(c, sprites.IconCheck, at, 22, widgets.Accent)
			}
			c.Text(strconv.Itoa(list[i].Rating), paint.Font{Size: 12}, at.Plus(paint.Vec{Y: 20}), paint.Centre, widgets.Muted)
		}})
}
