package analysis

import (
	"errors"
	"math"
	"time"

	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
)

const (
	reviewName = "review"
	wheelNotch = 40 // how far the wheel turns for one step
)

// Review is the one screen for looking at a game or a study. It begins with the coach's verdicts,
// and one tap further has the engine, the move list and the notes. It never changes the moves of a played game.
type Review struct {
	*screen.Kit
	Panel *panel.Panel
	share *share.Sharing
	open  Routes

	Game      *store.Game
	tree      *study.Tree
	stored    time.Time // when the game that the tree shows was saved
	saveTicks int       // until a change is saved
	line      *study.Line
	Verdicts  verdicts
	engine    engine

	deep      bool // the analysis is shown, and not just the review
	hidden    bool
	tab       tab
	tool      markTool
	movesPane widgets.Pane
	wheel     float64
}

func (r *Review) start(game *store.Game) {
	r.Game, r.deep, r.stored = game, game.Study, game.Changed
	r.tree = study.Open(game.Record(), game.Played())
	r.Panel.Squares, r.Panel.OnMove = game.Squares, r.play
	r.Verdicts.setGame(r.tree.End().Position())
	r.present()
}

func (*Review) Name() string { return reviewName }

// BoardPanel implements [panel.Holder].
func (r *Review) BoardPanel() *panel.Panel { return r.Panel }

func (r *Review) Enter() {
	r.Reload()
	r.judge()
}

func (r *Review) Leave() {
	r.save()
	r.Verdicts.job.Stop()
	r.engine.stop()
}

// SetHidden is for when the whole app goes out of sight. No update may follow, so it acts at once.
func (r *Review) SetHidden(hidden bool) {
	r.hidden = hidden
	if hidden {
		r.Leave()
	} else {
		r.Enter()
	}
}

// Reload takes over what another window, or a friend's move, has made of the game.
func (r *Review) Reload() {
	if r.tree.Changed() {
		return // both versions are then kept
	}
	if r.Store.Refresh(r.Game) || !r.Game.Changed.Equal(r.stored) {
		r.stored = r.Game.Changed
		r.tree.Reload(r.Game.Record())
		r.Verdicts.setGame(r.tree.End().Position())
		r.goTo(r.tree.At())
		r.judge()
	}
}

func (r *Review) Update() {
	r.Panel.Update()
	r.saveTicks--
	if r.saveTicks <= 0 {
		r.save()
	}
	r.updateVerdicts()
	r.updateEngine()
}

// edit changes the tree. Saving takes longer the larger it is, so a large one waits for a pause.
func (r *Review) edit(change func()) {
	const bytesATick = 500
	change()
	r.saveTicks = min(r.tree.Size()/bytesATick, 3*screen.Second)
	r.Verdicts.setGame(r.tree.End().Position())
	r.line = nil
	r.present()
}

func (r *Review) save() {
	if !r.tree.Changed() {
		return
	}
	r.Game.Notes = r.tree.Keep()
	if !r.Game.Played() {
		r.Game.Position = r.Game.Notes.Position
	}
	r.Store.Save(r.Game)
	r.stored = r.Game.Changed
}

func (r *Review) canThink() bool { return !r.hidden && session.HelpAllowed(r.Game) }

// shown returns the position on the board.
func (r *Review) shown() *logic.Position {
	if r.line != nil {
		return r.line.Position()
	}
	return r.tree.At().Position()
}

// present brings the board up to date.
func (r *Review) present() {
	if p := r.shown(); p != r.Panel.Position() {
		r.Panel.Jump(p)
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
	r.Panel.Board.Marks = marks
	r.Invalidate(screen.Everything)
}

// stepped follows a step by the player: a move forward is heard, and a screen reader is told what the caption says.
func (r *Review) stepped() {
	if p := r.shown(); p.Prev() == r.Panel.Position() {
		r.Panel.Show(p)
	}
	r.present()
	title, detail := r.caption()
	r.Announce(title + ". " + detail)
}

func (r *Review) goTo(n *record.Node) {
	r.tree.GoTo(n)
	r.line, r.Verdicts.pending = nil, nil
	r.present()
}

func (r *Review) stepTo(n *record.Node) {
	if n != nil {
		r.tree.GoTo(n)
		r.line, r.Verdicts.pending = nil, nil
		r.stepped()
		r.keepFocusOnMove()
	}
}

// step goes one move forward or back: in the line that is shown, or else in the tree. Back past a line's start leaves it.
func (r *Review) step(by int) {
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

func (r *Review) stepToEnd() {
	if r.line != nil {
		r.stepInLine(len(r.line.Moves))
	} else {
		r.stepTo(r.tree.Last())
	}
}

func (r *Review) stepInLine(shown int) {
	r.line.Shown, r.engine.pointing = min(shown, len(r.line.Moves)), false
	r.stepped()
}

// baseOf returns the node from which a line starts.
func (r *Review) baseOf(line *study.Line) *record.Node {
	n := r.tree.At()
	for n.Position().Ply() > line.From().Ply() {
		n = n.Parent()
	}
	return n
}

func (r *Review) leaveLine() { r.stepTo(r.tree.At()) }

// play makes a move from the board that is shown. The analysis keeps it, with those of a line that led to it.
// The plain review has no tools to take a change back, so there it is just tried out.
func (r *Review) play(m logic.Move) {
	from := r.shown()
	if r.line == nil {
		from = r.tree.Base().Position()
	}
	_, err := from.Play(m)
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		r.Panel.RefuseMove(bad)
		return
	}
	if r.deep {
		r.add(m)
	} else {
		r.tryOut(m)
	}
}

// tryOut shows a legal move, and leaves the tree as it is.
func (r *Review) tryOut(m logic.Move) {
	if r.line == nil {
		if known := study.Child(r.tree.Base(), m); known != nil {
			r.stepTo(known)
			return
		}
		r.line = study.NewLine(r.tree.Base().Position(), nil)
	}
	r.line, r.Verdicts.pending = r.line.Then(m), nil
	r.stepped()
}

// add puts the shown part of a line into the tree, and then more moves.
func (r *Review) add(more ...logic.Move) {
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
		r.Verdicts.pending = nil
		r.Panel.Show(r.tree.At().Position())
	})
	if err != nil {
		r.Panel.Refuse(r.Say(i18n.StudyFull))
	}
}

func (r *Review) Key(key input.Key) bool {
	onBoard, onList := panel.FocusedPoint(r.Kit) != nil, r.UI.Focus() == "" || r.focusOnMove()
	switch {
	case r.UI.Typing():
		if key == input.KeyEscape {
			r.UI.SetFocus("")
		}
		return key != input.KeyBack
	case r.Panel.Key(key):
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

// TurnWheel steps once for each notch, and gathers the small turns of a touchpad.
func (r *Review) TurnWheel(by float64) {
	if by*r.wheel < 0 {
		r.wheel = 0
	}
	r.wheel += by
	if math.Abs(r.wheel) >= wheelNotch {
		r.step(int(math.Copysign(1, r.wheel)))
		r.wheel = 0
	}
}
