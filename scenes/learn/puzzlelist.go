package learn

import (
	"slices"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// winKind is a shelf in the list of puzzles: the wins in so many moves, or the defences.
type winKind int

const Defences winKind = 0

func kindOf(p coach.Puzzle) winKind {
	if p.Defence() {
		return Defences
	}
	return winKind(p.Moves)
}

// PuzzlesOf returns the puzzles on one shelf.
func PuzzlesOf(theme coach.Theme, kind winKind) []coach.Puzzle {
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
	screen.NoHooks
	*screen.Kit
	open PuzzleRoutes

	theme   coach.Theme
	kind    winKind
	history practice.History
	rating  int
	missed  []string
	pane    widgets.Pane
}

func (*puzzles) Name() string { return "puzzles" }

func (p *puzzles) Enter() { p.Reload() }

func (p *puzzles) Reload() {
	p.history, p.missed = practice.Read(p.Store), progress.Of(p.Store).MissedWins()
	p.rating = p.history.Rating()
}

func (p *puzzles) Describe(area paint.Rect) {
	_, area = p.Nav.CutPageOf(screen.GridWidth, area, i18n.Puzzles)
	p.UI.CutColumn(&p.pane, area, func(col *paint.Rect) {
		wide, today := col.W >= 560, progress.DayOf(p.Now())
		p.describeFigures(col.CutTop(68, widgets.Gap), today)
		p.describeOffers(col, wide, today)
		p.CutSection(col, p.Say(i18n.AllPuzzles))
		p.describeThemes(col, wide)
		p.describeKinds(col.CutTop(widgets.Finger, widgets.Gap), wide)
		list, columns := PuzzlesOf(p.theme, p.kind), max(1, int(col.W/62))
		rows := (len(list) + columns - 1) / columns
		for i, cell := range col.CutTop(60*float64(rows)-widgets.Gap, widgets.Gap).Grid(columns, rows, widgets.Gap)[:len(list)] {
			p.describeTile(cell, list, i)
		}
	})
	p.UI.StartAt("next-puzzle")
}

func (p *puzzles) describeFigures(r paint.Rect, today progress.Day) {
	p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) }).At(r)
	type figure struct {
		value int
		name  i18n.Text
	}
	figures := []figure{{p.rating, i18n.PuzzleRating}, {countSolved(p.history, coach.Puzzles()), i18n.PuzzlesSolved}}
	if streak := p.history.Streak(today); streak > 0 {
		figures = append(figures, figure{streak, i18n.PuzzleStreak})
	}
	for i, cell := range r.Inset(widgets.Tight, widgets.Tight).Grid(len(figures), 1, 0) {
		p.UI.Caption(strconv.Itoa(figures[i].value), p.Say(figures[i].name), widgets.Title.Centred()).At(cell)
	}
}

func (p *puzzles) describeOffers(col *paint.Rect, wide bool, today progress.Day) {
	next := p.Button("next-puzzle", sprites.IconTarget, i18n.NextPuzzle, func() { p.open.PuzzleSeries(p.open.fittingPuzzle) })
	r := col.CutTop(64, widgets.Gap)
	first := r
	if len(p.missed) > 0 && wide {
		first = r.CutLeft((r.W-widgets.Gap)/2, widgets.Gap)
	} else if len(p.missed) > 0 {
		r = col.CutTop(64, widgets.Gap)
	}
	p.UI.Row(widgets.Row{Button: screen.Primary(next), Detail: p.Say(i18n.OneThatFits), Mark: sprites.IconPlay}).At(first)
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
		Button: p.Button("missed-wins", sprites.IconAgain, i18n.YourMissedWins, func() { p.open.PuzzleSeries(p.open.missedPuzzle) }),
		Detail: p.Count(i18n.MissesDue, due), Mark: sprites.IconRight,
	}
	if due == 0 {
		row.Disabled, row.Detail, row.Mark = true, p.Count(i18n.BackInDays, slices.Min(waits)), 0
	}
	p.UI.Row(row).At(r)
}

// ThemeWords names a theme by its game, and by its board where the game has a theme before it.
func ThemeWords(w words.Words, theme coach.Theme) string {
	rules := theme.Rules()
	first := slices.IndexFunc(coach.Themes[:], func(t coach.Theme) bool { return topics.GameName(t.Rules()) == topics.GameName(rules) })
	if coach.Themes[first] != theme {
		return w.Say(i18n.BoardOfSize, rules.Size, rules.Size)
	}
	return w.Say(topics.GameName(rules))
}

func (p *puzzles) describeThemes(col *paint.Rect, wide bool) {
	var options []widgets.Option[coach.Theme]
	for _, theme := range coach.Themes {
		options = append(options, widgets.Option[coach.Theme]{ID: input.ID("topic-" + theme.String()), Value: theme, Label: ThemeWords(p.Words, theme)})
	}
	perRow := len(options)
	if !wide {
		perRow /= 2
	}
	for row := range slices.Chunk(options, perRow) {
		widgets.Choice(&p.UI, &p.theme, func() {}, row...).At(col.CutTop(widgets.Finger, widgets.Tight))
	}
	col.CutTop(widgets.Tight, 0)
}

func (p *puzzles) describeKinds(r paint.Rect, wide bool) {
	var options []widgets.Option[winKind]
	for n := 1; n <= coach.LongestWin; n++ {
		o := widgets.Option[winKind]{ID: input.ID("win-in-" + strconv.Itoa(n)), Value: winKind(n), Label: p.Count(i18n.WinIn, n)}
		if !wide {
			o.Label, o.Spoken = p.Count(i18n.InMoves, n), o.Label
		}
		options = append(options, o)
	}
	options = append(options, widgets.Option[winKind]{ID: "defend", Value: Defences, Label: p.Say(i18n.DefencePuzzles)})
	widgets.Choice(&p.UI, &p.kind, func() {}, options...).At(r)
}

func (p *puzzles) describeTile(r paint.Rect, list []coach.Puzzle, i int) {
	standing, number := p.history.Standing(list[i].ID), strconv.Itoa(i+1)
	label := p.Say(i18n.PuzzleNumber, i+1) + ". " + p.Say(i18n.Difficulty, list[i].Rating)
	switch standing {
	case practice.Unaided:
		label += ". " + p.Say(i18n.Solved)
	case practice.Helped:
		label += ". " + p.Say(i18n.SolvedWithHelp)
	}
	p.UI.Add(widgets.Node{ID: input.ID("puzzle-" + number), Role: access.Button, Label: label, Rect: r,
		Do: func() { p.open.PuzzleSeries(func(seen []string) coach.Puzzle { return list[(i+len(seen))%len(list)] }) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			at := r.Centre().Plus(paint.Vec{Y: -8})
			switch standing {
			case practice.Unsolved:
				c.Text(number, panel.CountFont, at, paint.Centre, widgets.Cream)
			case practice.Helped:
				widgets.Icon(c, sprites.IconCheck, at, 22, widgets.Muted)
			case practice.Unaided:
				c.Round(r, widgets.Radius, widgets.Accent.Faded(0.25))
				widgets.Icon(c, sprites.IconCheck, at, 22, widgets.Accent)
			}
			c.Text(strconv.Itoa(list[i].Rating), paint.Font{Size: 12}, at.Plus(paint.Vec{Y: 20}), paint.Centre, widgets.Muted)
		}})
}
