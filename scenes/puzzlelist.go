package scenes

import (
	"strconv"

	"fiverow/internal/access"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

// puzzles lists one topic's puzzles by their length.
type puzzles struct {
	noHooks
	*kit
	nav   *navigator
	store *store.Store
	open  interface{ puzzle(coach.Puzzle) }

	topic  *topic
	solved map[string]bool
	pane   widgets.Pane
}

func (*puzzles) name() string { return "puzzles" }

func (p *puzzles) enter() { p.reload() }

func (p *puzzles) reload() { p.solved = p.store.Done(store.Puzzles) }

// puzzlesOf returns a theme's puzzles, the shortest first.
func puzzlesOf(theme coach.Theme) []coach.Puzzle {
	var list []coach.Puzzle
	for _, p := range coach.Puzzles() {
		if p.Theme == theme {
			list = append(list, p)
		}
	}
	return list
}

func (p *puzzles) describe(area paint.Rect) {
	_, area = p.nav.page(area, i18n.Puzzles)
	p.chooseTopic(area.CutTop(widgets.Finger, widgets.Gap), cards, &p.topic, func() { p.pane = widgets.Pane{} })
	p.ui.Column(&p.pane, area, func(col *paint.Rect) {
		columns, list := max(1, int(col.W/60)), puzzlesOf(p.topic.theme)
		var free []paint.Rect
		for i, puzzle := range list {
			if i == 0 || puzzle.Moves != list[i-1].Moves {
				p.section(col, p.say(i18n.WinIn, puzzle.Moves))
				free = nil
			}
			if len(free) == 0 {
				free = col.CutTop(52, widgets.Gap).Grid(columns, 1, widgets.Gap)
			}
			p.describeTile(free[0], i+1, puzzle)
			free = free[1:]
		}
	})
}

func (p *puzzles) describeTile(r paint.Rect, number int, puzzle coach.Puzzle) {
	solved, label := p.solved[puzzle.ID], p.say(i18n.PuzzleNumber, number)
	if solved {
		label += ". " + p.say(i18n.Solved)
	}
	p.ui.Add(widgets.Node{ID: input.ID("puzzle-" + strconv.Itoa(number)), Role: access.Button, Label: label, Rect: r,
		Do: func() { p.open.puzzle(puzzle) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			if widgets.Panel(c, r, state); solved {
				c.Round(r, widgets.Radius, widgets.Accent.Faded(0.25))
				widgets.Icon(c, sprites.IconCheck, r.Centre(), 24, widgets.Accent)
			} else {
				c.Text(strconv.Itoa(number), countFont, r.Centre(), paint.Centre, widgets.Cream)
			}
		}})
}
