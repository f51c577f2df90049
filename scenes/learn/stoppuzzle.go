package learn

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// stopPuzzle is one of a stop's puzzles, as the land's animal sets it.
type stopPuzzle struct {
	*puzzle
	stop         *visit
	index, count int
	follows      bool // another puzzle of this visit
}

func newStopPuzzle(k *screen.Kit, stop *visit, index int) *stopPuzzle {
	all := stop.Puzzles()
	p := &stopPuzzle{stop: stop, index: index, count: len(all)}
	p.puzzle = newPuzzle(k, all[index], func() {
		following := newStopPuzzle(k, stop, index+1)
		following.follows = true
		k.Nav.Replace(following)
	})
	p.onSolved = p.praise
	p.panel.OnMove = func(m logic.Move) {
		if p.state == solved && p.panel.Settled() {
			p.next() // a child taps the board, not the button
			return
		}
		p.move(m)
	}
	return p
}

func (*stopPuzzle) Name() string { return "stop-puzzle" }

// Enter says the task. The stop's introduction stays in view, but is said just once.
func (p *stopPuzzle) Enter() {
	if b := p.board(); p.follows {
		p.Tell(b.speech)
	} else {
		p.Tell(b.spoken())
	}
}

// praise ends the stop after its last puzzle.
func (p *stopPuzzle) praise() {
	if p.index == p.count-1 {
		p.stop.finish(p.panel, p.Say(i18n.AllSolved))
		return
	}
	p.celebrate(p.board().speech)
}

func (p *stopPuzzle) board() coachedBoard {
	b := coachedBoard{
		teacher: p.stop.Land.Animal, speech: p.taskWords(),
		player: p.solver, piece: p.solver.Stone(), title: p.Say(p.stop.Title), detail: p.Say(i18n.YouPlay, words.ColourText(p.solver)),
		done: p.index, steps: p.count, withDot: p.before.Variant().Dots,
	}
	if p.before.Due() == logic.Brown {
		b.piece, b.detail = logic.Brown, p.Say(i18n.BrownIsDue)
	}
	if p.task.Defence() && p.task.Moves > 1 { // the number of moves would mean nothing to a child
		b.speech = p.Say(i18n.StopThePlan, words.ColourText(p.solver.Other()))
	}
	hint := p.hintButton()
	next := screen.Enabled(p.Button("next", sprites.IconRight, i18n.Next, p.next), p.state == solved)
	switch {
	case p.state == solved:
		b.mood, b.speech = portrait.Happy, p.Say(i18n.PuzzlePraise[p.index%len(i18n.PuzzlePraise)])
		b.done++
		next = screen.Primary(next)
	case p.state == failed:
		b.mood, b.speech = portrait.Worried, p.failureWords()
	case p.state == defending:
		b.mood, b.speech = portrait.Pleased, p.Say(i18n.GoodMove)
	case p.state == judging || p.hint.Running():
		b.mood = portrait.Thinking
	case p.advice == p.failureWords(): // a wrong move has just been taken back
		b.greeting = p.advice
		hint = screen.Primary(hint)
	case p.advice != "":
		b.mood, b.speech = portrait.Pleased, p.advice
	case p.movesLeft == p.task.Moves:
		b.greeting = p.Say(p.stop.Say)
	}
	b.buttons = []widgets.Button{hint, next}
	return b
}

func (p *stopPuzzle) Describe(area paint.Rect) { p.board().describe(p.panel, area) }
