package scenes

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/think"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

type puzzleState uint8

const (
	solving   puzzleState = iota
	judging               // the thinker has the move
	defending             // it was right, and the defence is being played
	failed
	solved
)

// puzzle is one "win in N" on the board.
type puzzle struct {
	noHooks
	*kit
	nav     *navigator
	panel   *boardPanel
	store   *store.Store
	thinker think.Thinker

	puzzle      coach.Puzzle
	solver      logic.Colour
	state       puzzleState
	before      *logic.Position // the solver's last turn
	left        int             // the solver's moves from there
	reply, hint job
	advice      string
}

func newPuzzle(nav *navigator, panel *boardPanel, progress *store.Store, thinker think.Thinker, of coach.Puzzle) *puzzle {
	start := of.Position()
	p := &puzzle{kit: nav.kit, nav: nav, panel: panel, store: progress, thinker: thinker, puzzle: of, solver: start.Turn()}
	panel.onMove, panel.onPress = p.move, p.press
	p.turn(start, of.Moves)
	return p
}

func (*puzzle) name() string { return "puzzle" }

func (p *puzzle) leave() {
	p.reply.stop()
	p.hint.stop()
}

// turn gives the solver a position with some moves left.
func (p *puzzle) turn(pos *logic.Position, left int) {
	p.leave()
	p.before, p.left, p.state, p.advice, p.stale = pos, left, solving, "", true
	if pos != p.panel.position() {
		p.panel.jump(pos)
	}
	p.panel.board.Lock(false)
}

func (p *puzzle) retry() { p.turn(p.before, p.left) }

// press takes a wrong move back, so that the same tap can make another.
func (p *puzzle) press() {
	if p.state == failed {
		p.retry()
	}
}

func (p *puzzle) move(m logic.Move) {
	if p.state == solving && p.panel.play(m) {
		p.leave()
		p.state, p.advice = judging, ""
		p.panel.board.Lock(true)
		p.reply.ask(p.thinker, think.Request{Task: think.PuzzleReply, Position: p.panel.position(), MovesLeft: p.left - 1})
	}
}

func (p *puzzle) update() {
	p.panel.update()
	if a, ok := p.poll(&p.hint); ok {
		p.advice = p.panel.showHint(a.Hint)
	}
	if a, ok := p.poll(&p.reply); ok {
		if p.panel.script, p.state = a.Reply.Moves, defending; !a.Reply.Right {
			p.state = failed
			p.announce(p.say(i18n.NotThatWay))
		}
	}
	switch {
	case p.state == failed && p.panel.scriptTicks <= -second && len(p.panel.script) == 0:
		p.retry()
		p.advice = p.say(i18n.NotThatWay)
	case p.state != defending || len(p.panel.script) > 0:
	case !p.panel.position().Over():
		p.turn(p.panel.position(), p.left-1)
	default:
		p.state, p.stale = solved, true
		p.store.MarkDone(store.Puzzles, p.puzzle.ID)
		p.panel.prefs.sound(audio.Win)
		p.announce(p.say(i18n.Solved))
	}
}

func (p *puzzle) askHint() {
	if p.state == solving {
		p.panel.board.PutBack()
		p.hint.ask(p.thinker, think.Request{Task: think.PuzzleHint, Position: p.panel.position(), MovesLeft: p.left})
	}
}

func (p *puzzle) key(key input.Key) bool {
	if key == input.KeyHint {
		p.askHint()
	}
	return key == input.KeyHint || p.panel.key(key)
}

func (p *puzzle) describe(area paint.Rect) {
	s := newLayout(area, false)
	view, turn := p.panel.in(s.board), p.panel.position().Turn()
	view.Look.HideUnder, view.Look.Numbers = false, false
	list := puzzlesOf(p.puzzle.Theme)
	i := slices.IndexFunc(list, func(other coach.Puzzle) bool { return other.ID == p.puzzle.ID })
	p.panel.describeStrip(view, s.head, strip{colour: p.solver.Other(), name: p.say(colourText(p.solver.Other())), active: turn != p.solver && !p.panel.position().Over()})
	p.panel.describeStrip(view, s.foot, strip{colour: p.solver, name: p.say(i18n.You), active: turn == p.solver && !p.panel.position().Over()})
	p.panel.describeBrowns(&s.note)

	task := p.say(i18n.WinWithin, p.count(i18n.MovesAhead, p.left))
	words, detail := task, ""
	again := p.button("again", sprites.IconAgain, i18n.TryAgain, func() { p.turn(p.puzzle.Position(), p.puzzle.Moves) })
	next := p.button("next", sprites.IconRight, i18n.Next, func() { p.nav.replace(newPuzzle(p.nav, p.panel.another(), p.store, p.thinker, list[(i+1)%len(list)])) })
	switch {
	case p.state == failed:
		words, again.Look, again.Do = p.say(i18n.NotThatWay), widgets.Primary, p.retry
	case p.state == solved:
		words, next.Look = p.say(i18n.Solved), widgets.Primary
	case p.state == defending:
		words = p.say(i18n.GoodMove)
	case p.state == judging || p.hint.running():
		words = p.say(i18n.Looking)
	case p.advice != "":
		words = p.advice
	}
	words, style := p.panel.prompt(words)
	if words == task || p.state == solved {
		style.Bold, detail = true, p.say(cardOf(p.puzzle.Theme).title)+" · "+p.say(i18n.PuzzleNumber, i+1)
	}
	p.ui.Caption(s.note.Inset(widgets.Tight, 0), words, detail, style)
	p.toolbar(s, p.nav.backButton(), enabled(p.button("hint", sprites.IconHint, i18n.Hint, p.askHint), p.state == solving), again, next)
	p.panel.describeBoard(view)
}
