package learn

import (
	"slices"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/i18n"
	"fiverow/internal/rating/glicko"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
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

// puzzleList shows how the player stands, offers what to solve next, and lists all puzzles by game and kind.
type puzzleList struct {
	screen.NoHooks
	*screen.Kit

	theme   coach.Theme
	kind    winKind
	history practice.History
	rating  glicko.Rating
	missed  []string // the IDs of the wins that the player has missed
	pane    widgets.Pane
}

// OpenPuzzleList opens the list of all puzzles.
func OpenPuzzleList(k *screen.Kit) {
	k.Nav.Push(&puzzleList{Kit: k, theme: coach.Themes[0], kind: winKind(1)})
}

func (*puzzleList) Name() string { return "puzzles" }

func (p *puzzleList) Enter() { p.Reload() }

func (p *puzzleList) Reload() {
	p.history = practice.Read(p.Store)
	p.missed = progress.Of(p.Store).MissedWins()
	p.rating = p.history.Estimate()
}

func (p *puzzleList) Describe(area paint.Rect) {
	body := layout.Choosing(func(room paint.Rect) layout.Box { return p.UI.Scrolling(&p.pane, p.list(room.W)) })
	p.Nav.Page(screen.GridWidth, i18n.Puzzles, layout.Box{}, body).Place(area)
	p.UI.StartAt("next-puzzle")
}

func (p *puzzleList) list(width float64) layout.Box {
	const roomForTabs = 560 // all themes fit in one row, and the kinds have room for their full names
	const narrowestTile = 54
	today := progress.DayOf(p.Now())
	shelf := puzzlesOf(p.theme, p.kind)
	var tiles []layout.Box
	for i := range shelf {
		tiles = append(tiles, p.tile(shelf, i))
	}
	return screen.Stack(
		p.figures(today),
		rowGrid(p.Kit, width, p.offers(today)...),
		p.Section(p.Say(i18n.AllPuzzles)),
		p.themeTabs(width >= roomForTabs),
		p.kindTabs(width >= roomForTabs),
		layout.Grid(layout.Columns(width, narrowestTile, widgets.Gap), widgets.Gap, tiles...),
	)
}

// figures is the player's stars or settled puzzle rating, how many are solved, and the streak if there is one.
func (p *puzzleList) figures(today progress.Day) layout.Box {
	figure := func(value int, name i18n.Text) layout.Box {
		return p.UI.Caption(strconv.Itoa(value), p.Say(name), widgets.Title.Centred())
	}
	streak := p.history.Streak(today)
	plate := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) })
	return layout.Row(0,
		layout.If(p.Prefs.Child, figure(p.history.Stars(), i18n.Stars)),
		layout.If(!p.Prefs.Child && p.rating.Settled(), figure(words.Points(p.rating), i18n.PuzzleRating)),
		figure(countSolved(p.history), i18n.PuzzlesSolved),
		layout.If(streak > 0, figure(streak, i18n.PuzzleStreak)),
	).Height(60).Pad(widgets.Tight, widgets.Tight).Over(plate.At)
}

// offers returns the rows for what to solve next: a puzzle that fits, today's, and the player's missed wins if there are any.
func (p *puzzleList) offers(today progress.Day) []widgets.Row {
	next := widgets.Row{
		Button: screen.Primary(p.Button("next-puzzle", sprites.IconTarget, i18n.NextPuzzle, func() { fittingPuzzles(p.Kit).open(p.Kit) })),
		Detail: p.Say(i18n.OneThatFits), Mark: sprites.IconPlay,
	}
	if len(p.missed) == 0 {
		return []widgets.Row{next, dailyRow(p.Kit, p.history)}
	}
	var waits []int // in days
	due := 0
	for _, id := range p.missed {
		wait := int(p.history.Due(id, today) - today)
		waits = append(waits, wait)
		if wait <= 0 {
			due++
		}
	}
	missed := widgets.Row{
		Button: p.Button("missed-wins", sprites.IconAgain, i18n.YourMissedWins, func() { missedWins(p.Kit).open(p.Kit) }),
		Detail: p.Count(i18n.MissesDue, due), Mark: sprites.IconRight,
	}
	if due == 0 {
		missed.Disabled = true
		missed.Detail = p.Count(i18n.BackInDays, slices.Min(waits))
		missed.Mark = 0
	}
	return []widgets.Row{next, dailyRow(p.Kit, p.history), missed}
}

func countSolved(h practice.History) (count int) {
	for _, p := range coach.Puzzles() {
		if h.Standing(p.ID) != practice.Unsolved {
			count++
		}
	}
	return count
}

// dailyRow leads to the puzzle of the day, and shows a streak that still runs.
func dailyRow(k *screen.Kit, h practice.History) widgets.Row {
	today := progress.DayOf(k.Now())
	row := widgets.Row{
		Button: k.Button("daily", sprites.IconStar, i18n.DailyPuzzle, func() { openDailyPuzzle(k) }),
		Detail: k.Say(i18n.OneThatFits), Mark: sprites.IconRight,
	}
	if streak := h.Streak(today); streak > 0 {
		row.Detail = k.Count(i18n.StreakDays, streak)
	}
	if h.DailySolved(today) {
		row.Mark, row.MarkLabel = sprites.IconCheck, k.Say(i18n.Solved)
	}
	return row
}

// themeName names a theme by its game. A game's second theme is named by the size of its board.
func themeName(w words.Words, theme coach.Theme) string {
	rules := theme.Rules()
	first := slices.IndexFunc(coach.Themes[:], func(t coach.Theme) bool { return topics.GameName(t.Rules()) == topics.GameName(rules) })
	if coach.Themes[first] != theme {
		return w.Say(i18n.BoardOfSize, rules.Size, rules.Size)
	}
	return w.Say(topics.GameName(rules))
}

func (p *puzzleList) themeTabs(roomy bool) layout.Box {
	var options []widgets.Option[coach.Theme]
	for _, theme := range coach.Themes {
		id := input.ID("topic-" + theme.String())
		options = append(options, widgets.Option[coach.Theme]{ID: id, Value: theme, Label: themeName(p.Words, theme)})
	}
	perRow := len(options)
	if !roomy {
		perRow /= 2
	}
	return widgets.ChoiceRows(&p.UI, perRow, &p.theme, func() {}, options...)
}

func (p *puzzleList) kindTabs(roomy bool) layout.Box {
	var options []widgets.Option[winKind]
	for n := 1; n <= coach.LongestWin; n++ {
		o := widgets.Option[winKind]{ID: input.ID("win-in-" + strconv.Itoa(n)), Value: winKind(n), Label: p.Count(i18n.WinIn, n)}
		if !roomy {
			o.Label, o.Spoken = p.Count(i18n.InMoves, n), o.Label
		}
		options = append(options, o)
	}
	options = append(options, widgets.Option[winKind]{ID: "defend", Value: defences, Label: p.Say(i18n.DefencePuzzles)})
	return widgets.Choice(&p.UI, &p.kind, func() {}, options...)
}

// tile opens one puzzle of a list. It shows its difficulty, or to a child its stars, and its number until it is solved.
func (p *puzzleList) tile(list []coach.Puzzle, i int) layout.Box {
	standing := p.history.Standing(list[i].ID)
	number := strconv.Itoa(i + 1)
	label := p.Say(i18n.PuzzleNumber, i+1)
	if !p.Prefs.Child {
		label += ". " + p.Say(i18n.Difficulty, list[i].Rating)
	}
	switch standing {
	case practice.Unaided:
		label += ". " + p.Say(i18n.Solved)
	case practice.Helped:
		label += ". " + p.Say(i18n.SolvedWithHelp)
	}
	return p.UI.Box(widgets.Node{ID: input.ID("puzzle-" + number), Role: access.Button, Label: label,
		Do: func() { inOrder(list, i).open(p.Kit) },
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
			if p.Prefs.Child {
				drawStars(c, at.Plus(paint.Vec{Y: 21}), 14, standing.Stars())
				return
			}
			c.Text(strconv.Itoa(list[i].Rating), paint.Font{Size: 12}, at.Plus(paint.Vec{Y: 20}), paint.Centre, widgets.Muted)
		}}).Height(52)
}

// drawStars paints some stars side by side.
func drawStars(c *paint.Canvas, at paint.Vec, size float64, count int) {
	for i := range count {
		c.Sprite(animals.StarSprite, at.Plus(paint.Vec{X: size * (float64(i) - float64(count-1)/2)}), size, paint.Plain)
	}
}

func starRow(k *screen.Kit, count int) layout.Box {
	draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) { drawStars(c, r.Centre(), min(r.H, r.W/3), count) }
	return k.UI.Box(widgets.Node{Role: access.Text, Label: k.Count(i18n.StarsEarned, count), Draw: draw})
}
