package panel

import (
	"errors"
	"slices"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

const (
	fingerWidth = 44 // device-independent pixels; a smaller cell takes two taps
	RemarkTicks = 3 * screen.Second
	ScriptTicks = screen.Second * 3 / 4 // between moves that play themselves
)

// Panel is the part of a screen that is a live board: the board, its input and sounds, and a passing remark.
type Panel struct {
	*screen.Kit
	Board   board.Board
	Squares bool
	moves   MoveList
	// OnMove gets each move that the player makes, legal or not. It is nil where the board is just for looking at.
	OnMove func(logic.Move)
	// OnPoint, if set, gets each point that is tapped, and the board takes no moves.
	OnPoint func(logic.Point)
	// OnPress, if set, is called before the board takes a press, and may put another position under it.
	// The second half of a double tap does not call it.
	OnPress func()
	rested  int // ticks since the last gesture

	remark      string // in place of the prompt for a while
	refused     bool
	remarkTicks int

	Script      []logic.Move // moves that play themselves
	ScriptTicks int          // until the next
}

// New returns a panel that shows no position yet.
func New(k *screen.Kit) *Panel { return &Panel{Kit: k} }

func (b *Panel) Position() *logic.Position { return b.Board.Position() }

// Jump shows a position in silence.
func (b *Panel) Jump(p *logic.Position) {
	b.Board.Show(p)
	b.remark, b.Script = "", nil
	b.Invalidate(screen.Everything)
}

// Show shows the position after a move, with its sound and its words for a screen reader.
func (b *Panel) Show(p *logic.Position) {
	script := b.Script
	b.Jump(p)
	b.Script, b.ScriptTicks = script, ScriptTicks
	switch m, _ := p.Last(); {
	case m.LastWord():
		return
	case len(p.Taken()) > 0:
		b.Prefs.PlaySound(audio.Capture)
	case m.Kind == logic.Slide:
		b.Prefs.PlaySound(audio.Slide)
	case m.OnBoard():
		b.Prefs.PlaySound(audio.Place)
	}
	b.Announce(b.MoveWords(p))
}

// GoTo shows any position of the game. Each move that leads on to it is told.
func (b *Panel) GoTo(p *logic.Position) {
	from, history := b.Position(), p.History()
	switch {
	case from == p:
	case from == nil || from.Ply() > p.Ply() || history[from.Ply()] != from:
		b.Jump(p)
	default:
		for _, between := range history[from.Ply()+1 : p.Ply()] {
			b.Announce(b.MoveWords(between))
		}
		b.Show(p)
	}
}

// Play makes a move on the board alone, or says why it is illegal.
func (b *Panel) Play(m logic.Move) bool {
	next, err := b.Position().Play(m)
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		b.RefuseMove(bad)
		return false
	}
	b.Show(next)
	return true
}

func (b *Panel) RefuseMove(bad *logic.MoveError) {
	text := words.ViolationTexts[bad.Rule]
	if bad.Rule == logic.Occupied && b.Position().Variant().Dots && !b.Position().At(bad.Move.To).IsDot() {
		text = i18n.OnlyDotCovers
	}
	b.Refuse(b.Say(text))
}

func (b *Panel) Refuse(why string) {
	b.Mention(why)
	b.refused = true
	b.Prefs.PlaySound(audio.Refuse)
}

func (b *Panel) Mention(text string) {
	b.remark, b.refused, b.remarkTicks = text, false, RemarkTicks
	b.Invalidate(screen.Everything)
	b.Announce(text)
}

// Settled reports whether the moves that play themselves have ended, and the last has been seen.
func (b *Panel) Settled() bool { return len(b.Script) == 0 && b.ScriptTicks <= 0 }

func (b *Panel) Update() {
	b.rested++
	if b.Board.Tick(b.Prefs.Still()) {
		b.Invalidate(screen.Picture)
	}
	b.remarkTicks--
	if b.remarkTicks == 0 {
		b.remark = ""
		b.Invalidate(screen.Everything)
	}
	b.ScriptTicks--
	if b.ScriptTicks <= 0 && len(b.Script) > 0 {
		m := b.Script[0]
		b.Script = b.Script[1:]
		b.Play(m)
	}
}

func (b *Panel) ClearMarks() { b.Board.Marks = board.Marks{} }

func (b *Panel) Key(key input.Key) bool {
	switch key {
	case input.KeyEscape:
		return b.Board.PutBack()
	case input.KeyDot:
		b.toggleDot()
		return true
	default:
		return false
	}
}

func (b *Panel) toggleDot() {
	b.Board.ToggleDot()
	if b.UI.Focus() == dotID && b.Board.Holding() == logic.Dot {
		b.UI.FocusBoard()
	}
	b.afterGesture(logic.Move{}, false)
}

// In returns the board as it looks in an area. The strips add their homes to its look before describeBoard adds it.
func (b *Panel) In(r paint.Rect) *board.View {
	return b.Board.In(r, b.Scale, b.Prefs.Look(b.Squares))
}

func PointID(p logic.Point) input.ID { return input.ID(p.String()) }

// DescribeBoard adds the board, and a cell for each point, which the keyboard and screen readers use.
func (b *Panel) DescribeBoard(view *board.View) {
	node := widgets.Node{Rect: view.Area, Draw: func(c *paint.Canvas, _ paint.Rect, _ widgets.State) {
		view.Draw(c)
		view.DrawHand(c, FocusedPoint(b.Kit))
	}}
	if b.OnPoint != nil {
		node.Track = func(g widgets.Gesture) {
			if p, ok := view.Tapped(g); ok && b.OnPoint != nil {
				b.OnPoint(p)
			}
		}
	} else if b.OnMove != nil {
		node.Track = func(g widgets.Gesture) { b.track(view, g) }
	}
	b.UI.Add(node)
	size := b.Position().Rules().Size
	for i := range size * size {
		p := logic.Point{Col: i % size, Row: size - 1 - i/size}
		cell := widgets.Node{ID: PointID(p), Role: access.Cell, Label: b.PointWords(p, view.Look), Rect: view.Cell(p)}
		if b.OnPoint != nil {
			cell.Do = func() { b.OnPoint(p) }
		} else if b.OnMove != nil {
			cell.Do = func() {
				b.pressed()
				b.afterGesture(b.Board.Choose(p))
			}
		}
		b.UI.Add(cell)
	}
	b.UI.StartAt(PointID(logic.Point{Col: size / 2, Row: size / 2}))
}

// PointWords is a point's label for a screen reader.
func (b *Panel) PointWords(p logic.Point, look board.Look) string {
	pos := b.Position()
	top, under := b.Board.Pieces(p)
	wording := p.String() + ", " + b.Say(words.PieceTexts[top])
	if under != logic.Empty && !look.HideUnder {
		wording += ", " + b.Say(i18n.Covering, words.PieceTexts[under])
	}
	if b.Board.IsTarget(p) {
		wording += ", " + b.Say(i18n.CanGoHere)
	}
	if b.Board.IsForbidden(p) && pos.At(p) == logic.Empty && !look.Unmarked {
		wording += ". " + b.Say(i18n.ForbiddenFor, words.FoulTexts[pos.Foul(p)])
	}
	if more := b.Board.Marks.Spoken[p]; more != "" {
		wording += ". " + more
	}
	badges := b.Board.Marks.Badges
	if i := slices.IndexFunc(badges, func(badge board.Badge) bool { return badge.At == p }); i >= 0 {
		wording += ". " + badges[i].Label
	}
	return wording
}

func FocusedPoint(k *screen.Kit) *logic.Point {
	if p, err := logic.ParsePoint(string(k.UI.Focus())); err == nil {
		return &p
	}
	return nil
}

func (b *Panel) pressed() {
	if b.OnPress != nil && b.rested > widgets.DoubleTapTicks {
		b.OnPress()
	}
}

func (b *Panel) track(view *board.View, g widgets.Gesture) {
	if g.Phase == input.Down {
		b.pressed()
	}
	confirm := b.Prefs.ConfirmTaps == store.On
	if b.Prefs.ConfirmTaps == store.Auto {
		confirm = view.Cell(logic.Point{}).W*b.Zoom < fingerWidth
	}
	was, hovered := view.Hovered()
	if m, ok := view.Track(g, confirm && g.Touch); g.Phase == input.Up {
		b.afterGesture(m, ok)
	}
	now, hovering := view.Hovered()
	if g.Held || now != was || hovering != hovered {
		b.Invalidate(screen.Picture)
	}
}

func (b *Panel) afterGesture(m logic.Move, complete bool) {
	b.remark, b.rested = "", 0
	if complete && b.OnMove != nil {
		b.OnMove(m)
	} else if words, ok := b.handWords(); ok {
		b.Announce(words)
	}
}

// handWords says what to do with the piece in the hand, if there is one.
func (b *Panel) handWords() (string, bool) {
	switch at, previewing := b.Board.Preview(); {
	case b.Board.Locked():
	case previewing && b.Board.IsForbidden(at):
		return b.Say(i18n.ForbiddenFor, words.FoulTexts[b.Position().Foul(at)]), true
	case previewing:
		return b.Say(i18n.TapAgain), true
	case b.Board.Holding() == logic.Slide:
		return b.Say(i18n.ChooseNeighbour), true
	case b.Board.Holding() == logic.Dot && b.Position().Due() != logic.Empty:
		return b.Say(i18n.ChooseHole), true
	}
	return "", false
}

// Prompt returns the line to show: a remark, else what to do with the held piece, else the scene's own.
func (b *Panel) Prompt(own string) (string, widgets.Style) {
	style := widgets.Body.Centred().Sized(17)
	words, holding := b.handWords()
	switch {
	case b.remark != "" && b.refused:
		return b.remark, style.In(widgets.Warning)
	case b.remark != "":
		return b.remark, style
	case holding:
		return words, style
	}
	return own, style
}

// Tell gives the coach's words to a screen reader, and reads them aloud if the player has asked for that.
func (b *Panel) Tell(words string) {
	b.Announce(words)
	if b.Prefs.ReadAloud {
		b.Read(words)
	}
}

// Holder is a scene with a board.
type Holder interface{ BoardPanel() *Panel }
