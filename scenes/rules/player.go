package rules

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/screen"
)

// The pace of a clip, in ticks.
const (
	moveTicks    = 26
	pointerTicks = 36
	restTicks    = 66 // the least for a step's last picture
	// A step lasts this long for each letter of its English sentence: to read it, or to hear it.
	readTicks, hearTicks = 2, 5
)

// player plays a clip on a board, once through.
type player struct {
	*screen.Kit
	*clip
	board  board.Board
	frames []frame
	at     int
	waited int // ticks in this frame
	inStep int // and in this step
	spoken bool
}

// newPlayer returns a player at a clip's first picture. Without motion, that is the end of its first step.
func newPlayer(k *screen.Kit, c *clip) *player {
	p := &player{Kit: k, clip: c, frames: c.frames()}
	p.rewind()
	return p
}

func (p *player) frame() frame { return p.frames[p.at] }

// sentence returns that of the step that shows.
func (p *player) sentence() i18n.Text { return p.steps[p.frame().step].say }

func (p *player) inLastStep() bool { return p.frame().step == len(p.steps)-1 }

// ended reports whether the last picture has been shown for its time.
func (p *player) ended() bool { return p.at == len(p.frames)-1 && p.frameIsOver() }

func (p *player) rewind() {
	p.show(0)
	p.inStep = 0
	p.board.Tick(true)
}

// nextStep goes on to the next sentence, which there must be.
func (p *player) nextStep() {
	at := p.at
	for !p.frames[at].ends {
		at++
	}
	p.show(at + 1)
}

func (p *player) show(at int) {
	for p.Prefs.Still() && !p.frames[at].ends {
		at++
	}
	next := p.frames[at]
	if next.step != p.frame().step {
		p.inStep = 0
	}
	p.at = at
	p.waited = 0
	if next.position != p.board.Position() {
		p.board.Show(next.position)
	}
	p.board.Marks = next.marks
	p.Invalidate(screen.Everything)
}

func (p *player) frameIsOver() bool {
	f := p.frame()
	switch {
	case p.board.Moving() || p.board.Heralding():
		return false
	case f.ends && p.spoken:
		return p.waited >= restTicks && p.inStep >= hearTicks*len(p.sentence())
	case f.ends:
		return p.waited >= restTicks && p.inStep >= readTicks*len(p.sentence())
	case f.marks.Move != nil:
		return p.waited >= pointerTicks
	}
	return p.waited >= moveTicks
}

// animate lets one tick pass for the board's pieces.
func (p *player) animate() {
	if p.board.Tick(p.Prefs.Still()) {
		p.Invalidate(screen.Picture)
	}
}

// advance lets one tick pass for the clip, and reports whether a move was played in it.
func (p *player) advance() bool {
	p.waited++
	p.inStep++
	if p.at == len(p.frames)-1 || !p.frameIsOver() {
		return false
	}
	before := p.frame().position
	p.show(p.at + 1)
	position := p.frame().position
	moved := position.Prev() == before
	if moved && position.SlidingBegins() {
		p.board.Herald(p.HeraldWords(position))
	}
	return moved
}
