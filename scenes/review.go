package scenes

import (
	"errors"
	"math"
	"time"

	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
)

const (
	reviewName = "review"
	wheelNotch = 40 // how far the wheel turns for one step
)

// review is the one screen for looking at a game or a study. It begins with the coach's verdicts,
// and one tap further has the engine, the move list and the notes. It never changes the moves of a played game.
type review struct {
	*kit
	panel *boardPanel
	share *sharing
	open  analysisRoutes

	game      *store.Game
	tree      *study.Tree
	stored    time.Time // when the game that the tree shows was saved
	saveTicks int       // until a change is saved
	line      *study.Line
	verdicts  verdicts
	engine    engine

	deep      bool // the analysis is shown, and not just the review
	hidden    bool
	tab       tab
	tool      markTool
	movesPane widgets.Pane
	wheel     float64
}

func (r *review) start(game *store.Game) {
	r.game, r.deep, r.stored = game, game.Study, game.Changed
	r.tree = study.Open(game.Record(), game.Played())
	r.panel.squares, r.panel.onMove = game.Squares, r.play
	r.verdicts.follow(r.tree.End().Position())
	r.present()
}

func (*review) name() string { return reviewName }

func (r *review) enter() {
	r.reload()
	r.judge()
}

func (r *review) leave() {
	r.save()
	r.verdicts.job.Stop()
	r.engine.stop()
}

// setHidden is for when the whole app goes out of sight. No update may follow, so it acts at once.
func (r *review) setHidden(hidden bool) {
	r.hidden = hidden
	if hidden {
		r.leave()
	} else {
		r.enter()
	}
}

// reload takes over what another window, or a friend's move, has made of the game.
func (r *review) reload() {
	if r.tree.Changed() {
		return // both versions are then kept
	}
	if r.store.Follow(r.game) || !r.game.Changed.Equal(r.stored) {
		r.stored = r.game.Changed
		r.tree.Reload(r.game.Record())
		r.verdicts.follow(r.tree.End().Position())
		r.goTo(r.tree.At())
		r.judge()
	}
}

func (r *review) update() {
	r.panel.update()
	r.saveTicks--
	if r.saveTicks <= 0 {
		r.save()
	}
	r.updateVerdicts()
	r.updateEngine()
}

// edit changes the tree. Saving takes longer the larger it is, so a large one waits for a pause.
func (r *review) edit(change func()) {
	const bytesATick = 500
	change()
	r.saveTicks = min(r.tree.Size()/bytesATick, 3*second)
	r.verdicts.follow(r.tree.End().Position())
	r.line = nil
	r.present()
}

func (r *review) save() {
	if !r.tree.Changed() {
		return
	}
	r.game.Notes = r.tree.Keep()
	if !r.game.Played() {
		r.game.Position = r.game.Notes.Position
	}
	r.store.Save(r.game)
	r.stored = r.game.Changed
}

func (r *review) canThink() bool { return !r.hidden && helpAllowed(r.game) }

// shown returns the position on the board.
func (r *review) shown() *logic.Position {
	if r.line != nil {
		return r.line.Position()
	}
	return r.tree.At().Position()
}

// present brings the board up to date.
func (r *review) present() {
	if p := r.shown(); p != r.panel.position() {
		r.panel.jump(p)
	}
	marks := board.Marks{Spoken: map[logic.Point]string{}}
	if r.line != nil {
		marks.Trial = r.line.From()
		r.markBetter(&marks)
	} else {
		if fork := r.tree.Fork(); fork != r.tree.At() {
			marks.Fork = fork.Position()
		}
		r.markCandidates(&marks)
		r.markNotes(&marks)
	}
	r.panel.board.Marks = marks
	r.invalidate(allParts)
}

// stepped follows a step by the player: a move forward is heard, and a screen reader is told what the caption says.
func (r *review) stepped() {
	if p := r.shown(); p.Prev() == r.panel.position() {
		r.panel.show(p)
	}
	r.present()
	title, detail := r.caption()
	r.announce(title + ". " + detail)
}

func (r *review) goTo(n *record.Node) {
	r.tree.GoTo(n)
	r.line, r.verdicts.pending = nil, nil
	r.present()
}

func (r *review) stepTo(n *record.Node) {
	if n != nil {
		r.tree.GoTo(n)
		r.line, r.verdicts.pending = nil, nil
		r.stepped()
		r.keepFocusOnMove()
	}
}

// step goes one move forward or back: in the line that is shown, or else in the tree. Back past a line's start leaves it.
func (r *review) step(by int) {
	switch {
	case r.line != nil && r.line.Shown+by < 0:
		r.stepTo(r.baseOf(r.line))
	case r.line != nil:
		r.stepInLine(r.line.Shown + by)
	case by < 0:
		r.stepTo(r.tree.At().Parent())
	default:
		r.stepTo(r.tree.Next())
	}
}

func (r *review) stepToEnd() {
	if r.line != nil {
		r.stepInLine(len(r.line.Moves))
	} else {
		r.stepTo(r.tree.Last())
	}
}

func (r *review) stepInLine(shown int) {
	r.line.Shown, r.engine.pointing = min(shown, len(r.line.Moves)), false
	r.stepped()
}

// baseOf returns the node from which a line starts.
func (r *review) baseOf(line *study.Line) *record.Node {
	n := r.tree.At()
	for n.Position().Ply() > line.From().Ply() {
		n = n.Parent()
	}
	return n
}

func (r *review) leaveLine() { r.stepTo(r.tree.At()) }

// play makes a move from the board that is shown. The analysis keeps it, with those of a line that led to it.
// The plain review has no tools to take a change back, so there it is just tried out.
func (r *review) play(m logic.Move) {
	from := r.shown()
	if r.line == nil {
		from = r.tree.Base().Position()
	}
	_, err := from.Play(m)
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		r.panel.refuseMove(bad)
		return
	}
	if r.deep {
		r.add(m)
	} else {
		r.tryOut(m)
	}
}

// tryOut shows a legal move, and leaves the tree as it is.
func (r *review) tryOut(m logic.Move) {
	if r.line == nil {
		if known := study.Child(r.tree.Base(), m); known != nil {
			r.stepTo(known)
			return
		}
		r.line = study.NewLine(r.tree.Base().Position(), nil)
	}
	r.line, r.verdicts.pending = r.line.Then(m), nil
	r.stepped()
}

// add puts the shown part of a line into the tree, and then more moves.
func (r *review) add(more ...logic.Move) {
	var moves []logic.Move
	if r.line != nil {
		r.tree.GoTo(r.baseOf(r.line))
		moves = append(moves, r.line.Moves[:r.line.Shown]...)
	}
	var err error
	r.edit(func() {
		for _, m := range append(moves, more...) {
			err = r.tree.Play(m)
			if err != nil {
				return
			}
		}
		r.verdicts.pending = nil
		r.panel.show(r.tree.At().Position())
	})
	if err != nil {
		r.panel.refuse(r.say(i18n.StudyFull))
	}
}

func (r *review) key(key input.Key) bool {
	onBoard, onList := r.focusedPoint() != nil, r.ui.Focus() == "" || r.focusOnMove()
	switch {
	case r.ui.Typing():
		if key == input.KeyEscape {
			r.ui.SetFocus("")
		}
		return key != input.KeyBack
	case r.panel.key(key):
	case key == input.KeyEscape && r.line != nil:
		r.leaveLine()
	case key == input.KeyEscape && r.tool != (markTool{}):
		r.useTool(markTool{})
	case key == input.KeyLeft && !onBoard:
		r.step(-1)
	case key == input.KeyRight && !onBoard:
		r.step(1)
	case key == input.KeyUp && onList && r.tree.Sibling(-1) != nil:
		r.stepTo(r.tree.Sibling(-1))
	case key == input.KeyDown && onList && r.tree.Sibling(1) != nil:
		r.stepTo(r.tree.Sibling(1))
	case key == input.KeyFirst:
		r.stepTo(r.tree.Start())
	case key == input.KeyLast:
		r.stepToEnd()
	case key == input.KeyDelete && r.line == nil && r.tree.CanDelete():
		r.askDelete()
	case key == input.KeyUndo:
		r.undo()
	case key == input.KeyHint && r.deep:
		r.toggleEngine()
	default:
		return false
	}
	return true
}

// turnWheel steps once for each notch, and gathers the small turns of a touchpad.
func (r *review) turnWheel(by float64) {
	if by*r.wheel < 0 {
		r.wheel = 0
	}
	r.wheel += by
	if math.Abs(r.wheel) >= wheelNotch {
		r.step(int(math.Copysign(1, r.wheel)))
		r.wheel = 0
	}
}
