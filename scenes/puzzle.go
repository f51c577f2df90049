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
	table
	puzzle      coach.Puzzle
	solver      logic.Colour
	state       puzzleState
	before      *logic.Position // the solver's last turn
	left        int             // the solver's moves from there
	reply, hint job
	advice      string
}

func newPuzzle(g *Game, of coach.Puzzle) *puzzle {
	start := of.Position()
	p := &puzzle{table: table{base: base{g}}, puzzle: of, solver: start.Turn()}
	p.try = p.move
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
	if pos != p.position() {
		p.jump(pos)
	}
	p.view.Lock(false)
}

func (p *puzzle) retry() { p.turn(p.before, p.left) }

func (p *puzzle) move(m logic.Move) {
	switch {
	case p.state == failed && len(p.script) == 0 && p.wait <= 0:
		p.retry()
	case p.state == solving && p.play(m):
		p.leave()
		p.state, p.advice = judging, ""
		p.view.Lock(true)
		p.ask(&p.reply, think.Request{Task: think.PuzzleReply, Position: p.position(), MovesLeft: p.left - 1})
	}
}

func (p *puzzle) update() {
	p.table.update()
	if a, ok := p.poll(&p.hint); ok {
		p.advice = p.showHint(a.Hint)
	}
	if a, ok := p.poll(&p.reply); ok {
		if p.script, p.state = a.Reply.Moves, defending; !a.Reply.Right {
			p.state = failed
			p.host.Announce(p.say(i18n.NotThatWay))
		}
	}
	switch {
	case p.state != defending || len(p.script) > 0:
	case !p.position().Over():
		p.turn(p.position(), p.left-1)
	default:
		p.state, p.stale = solved, true
		p.store.MarkDone(store.Puzzles, p.puzzle.ID)
		p.sound(audio.Win)
		p.host.Announce(p.say(i18n.Solved))
	}
}

func (p *puzzle) askHint() {
	if p.state == solving {
		p.view.PutBack()
		p.ask(&p.hint, think.Request{Task: think.PuzzleHint, Position: p.position(), MovesLeft: p.left})
	}
}

func (p *puzzle) key(key input.Key) bool {
	if key == input.KeyHint {
		p.askHint()
	}
	return key == input.KeyHint || p.table.key(key)
}

func (p *puzzle) describe(area paint.Rect) {
	s := newStage(area, false)
	list := puzzlesOf(topic(p.puzzle.Theme))
	i := slices.IndexFunc(list, func(other coach.Puzzle) bool { return other.ID == p.puzzle.ID })
	p.describeStrip(s.head, strip{colour: p.solver.Other(), name: p.say(colourText(p.solver.Other()))})
	p.describeStrip(s.foot, strip{colour: p.solver, name: p.say(i18n.You)})
	p.describeBrowns(&s.note)

	task := p.say(i18n.WinWithin, p.count(i18n.MovesAhead, p.left))
	words, detail := task, ""
	again := p.button("again", sprites.IconAgain, i18n.TryAgain, func() { p.turn(p.puzzle.Position(), p.puzzle.Moves) })
	next := p.button("next", sprites.IconRight, i18n.Next, func() { p.replace(newPuzzle(p.Game, list[(i+1)%len(list)])) })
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
	words, style := p.prompt(words)
	if words == task || p.state == solved {
		style.Bold, detail = true, p.say(topics[p.puzzle.Theme].title)+" · "+p.say(i18n.PuzzleNumber, i+1)
	}
	p.ui.Caption(s.note.Inset(widgets.Tight, 0), words, detail, style)
	p.toolbar(s, p.backButton(), enabled(p.button("hint", sprites.IconHint, i18n.Hint, p.askHint), p.state == solving), again, next)
	look := p.look()
	look.HideUnder, look.Numbers = false, false
	p.describeBoard(s.board, look)
}
