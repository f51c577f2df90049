package learn

import (
	"slices"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/stage"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// usualTeacher teaches whatever is no stop of the journey.
const usualTeacher = animal.Owl

// coachedBoard is how a lesson, a stop's puzzle and a game's moments look: the teacher and its words, the board, a title, and buttons.
type coachedBoard struct {
	teacher          animal.Animal
	mood             portrait.Mood
	greeting, speech string

	player        logic.Colour
	piece         logic.Piece // the one that is to be placed
	title, detail string
	done, steps   int  // the progress; it does not show for a single step
	withDot       bool // the player's dot waits beside the title
	unmarked      bool // the last move is not marked

	buttons []widgets.Button // after Back
}

// spoken is all that the teacher says.
func (c coachedBoard) spoken() string {
	if c.greeting == "" {
		return c.speech
	}
	return c.greeting + " " + c.speech
}

// teach puts the teacher on a stage. What the board has to say stands below the teacher's words.
func (c coachedBoard) teach(p *panel.Panel) stage.Stage {
	s := stage.Stage{Animal: c.teacher, Mood: c.mood, Remark: c.greeting, Words: c.speech}
	if aside, style := p.Prompt(""); style.Ink == widgets.Warning {
		s.Remark, s.Warning = "", aside
	} else if aside != "" {
		s.Remark, s.News = "", aside
	}
	return s
}

// plainView returns the board without the aids that a player may have chosen for games. Pieces that leave it fly to a home.
func plainView(p *panel.Panel, place, home paint.Rect) *board.View {
	view := p.In(place)
	view.Look.HideUnder, view.Look.Numbers = false, false
	view.Look.Homes = [2]paint.Vec{home.Centre(), home.Centre()}
	return view
}

func (c coachedBoard) describe(p *panel.Panel, area paint.Rect) {
	l := panel.NewStageLayout(area)
	view := plainView(p, l.Board, l.Row)
	view.Look.Unmarked = c.unmarked

	const mostButtons = 4
	buttons := slices.Concat([]widgets.Button{p.Nav.BackButton()}, c.buttons)
	var listen layout.Box
	if len(buttons) < mostButtons {
		buttons = p.WithListen(c.spoken(), buttons...)
	} else {
		listen = p.Listen(c.spoken())
	}
	var title paint.Rect // the title is read after the dot
	dot := layout.If(c.withDot, panel.Dot(p, view, c.player))
	layout.Row(widgets.Tight, layout.Into(&title), c.progress(p, l.Row.W), listen, dot).Place(l.Row)
	panel.Title(p, c.piece, c.title, c.detail).Place(title)
	c.teach(p).Box(p.Kit).Place(l.Stage)
	p.UI.Toolbar(len(buttons), buttons...).At(l.Bar)
	p.DescribeBoard(view)
}

// progress is a bead for each step: ticked if it is done, and ringed if it is the present one.
func (c coachedBoard) progress(p *panel.Panel, room float64) layout.Box {
	size := min(26, room*0.24/float64(max(1, c.steps)))
	draw := func(canvas *paint.Canvas, r paint.Rect, _ widgets.State) {
		for i, cell := range r.Grid(c.steps, 1, 0) {
			at := cell.Centre()
			switch {
			case i < c.done:
				canvas.Disc(at, size*0.86, widgets.Accent)
				widgets.Icon(canvas, sprites.IconCheck, at, size*0.6, widgets.OnAccent)
			case i == c.done:
				canvas.Ring(at, size*0.86, size/8, widgets.Accent)
			default:
				canvas.Disc(at, size*0.4, widgets.Muted)
			}
		}
	}
	node := widgets.Node{Role: access.Text, Label: p.Say(i18n.StepNumber, min(c.done+1, c.steps), c.steps), Draw: draw}
	return layout.If(c.steps > 1, p.UI.Box(node).Width(size*float64(c.steps)))
}
