// Package panel is a live board with all that stands round it: the players' strips, clocks and supplies, the move list,
// the coach's words and marks, and the layout that keeps the board in one place from screen to screen.
package panel

import (
	"errors"
	"slices"

	"fiverow/audio"
	"fiverow/internal/i18n"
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
	// RemarkTicks is how long a remark stands in place of the prompt. The screens' tests wait for it.
	RemarkTicks = 3 * screen.Second
	// ScriptTicks is the pause between moves that play themselves. The screens' tests wait for it.
	ScriptTicks = screen.Second * 3 / 4
)

// Panel is the part of a screen that is a live board: the board, its input and sounds, and a passing remark.
type Panel struct {
	*screen.Kit
	Board   board.Board
	Squares bool // the stones lie in the squares, and not on the crossings
	Turned  bool // the player to move sits across the table
	// Symmetry turns or mirrors the board on the screen.
	Symmetry logic.Symmetry
	// OnMove gets each move that the player makes, legal or not. It is nil where the board is just for looking at.
	OnMove func(logic.Move)
	// OnPoint, if set, gets each point that is tapped, and the board takes no moves.
	OnPoint func(logic.Point)
	// OnPress, if set, is called before the board takes a press, and may put another position under it.
	// The second half of a double tap does not call it.
	OnPress func()

	last        lastPress
	heraldIsDue bool // sliding begins, which is shown once the last stone has landed

	remark      string // in place of the prompt for a while
	refused     bool   // the remark says why something was refused
	remarkTicks int

	Script      []logic.Move // moves that play themselves
	ScriptTicks int          // until the next
}

// New returns a panel that shows no position yet.
func New(k *screen.Kit) *Panel { return &Panel{Kit: k} }

// Position returns the position on the board.
func (p *Panel) Position() *logic.Position { return p.Board.Position() }

// Piece returns a piece in the look of the game on the board.
func (p *Panel) Piece(piece logic.Piece, size float64) board.Piece {
	return board.Piece{Piece: piece, Wooden: board.Wooden(p.Position()), Size: size}
}

// Jump shows a position in silence.
func (p *Panel) Jump(pos *logic.Position) {
	p.Board.Show(pos)
	p.remark = ""
	p.heraldIsDue = false
	p.Script = nil
	p.Invalidate(screen.Everything)
}

// Show shows the position after a move, with its sound and its words for a screen reader.
func (p *Panel) Show(pos *logic.Position) {
	script := p.Script
	p.Jump(pos)
	p.heraldIsDue = pos.SlidingBegins()
	p.Script = script
	p.ScriptTicks = ScriptTicks
	if m, _ := pos.Last(); !m.LastWord() {
		PlayMoveSound(p.Prefs, pos)
		p.Announce(p.MoveWords(pos))
	}
}

// PlayMoveSound plays the sound of the move that led to a position.
func PlayMoveSound(prefs *screen.Prefs, pos *logic.Position) {
	switch m, _ := pos.Last(); {
	case len(pos.Taken()) > 0:
		prefs.PlaySound(audio.Capture)
	case m.Kind == logic.Slide:
		prefs.PlaySound(audio.Slide)
	case m.OnBoard():
		prefs.PlaySound(audio.Place)
	}
}

// GoTo shows any position of the game. Each move that leads on to it is told.
func (p *Panel) GoTo(pos *logic.Position) {
	from := p.Position()
	history := pos.History()
	switch {
	case from == pos:
	case from == nil || from.Ply() > pos.Ply() || history[from.Ply()] != from:
		p.Jump(pos)
		p.heraldIsDue = from != nil && !from.Sliding() && pos.SlidingBegins() // the players slide on
	default:
		for _, between := range history[from.Ply()+1 : pos.Ply()] {
			p.Announce(p.MoveWords(between))
		}
		p.Show(pos)
	}
}

// Play makes a move on the board alone, or says why it is illegal.
func (p *Panel) Play(m logic.Move) bool {
	next, err := p.Position().Play(m)
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		p.RefuseMove(bad)
		return false
	}
	p.Show(next)
	return true
}

// RefuseMove says which rule a move breaks.
func (p *Panel) RefuseMove(bad *logic.MoveError) {
	text := words.ViolationTexts[bad.Rule]
	if bad.Rule == logic.Occupied && p.Position().Variant().Dots && !p.Position().At(bad.Move.To).IsDot() {
		text = i18n.OnlyDotCovers
	}
	p.Refuse(p.Say(text))
}

// Refuse is Mention as a warning, with a sound.
func (p *Panel) Refuse(why string) {
	p.Mention(why)
	p.refused = true
	p.Prefs.PlaySound(audio.Refuse)
}

// Mention shows a remark in place of the prompt for a while, and tells it.
func (p *Panel) Mention(text string) {
	p.remark = text
	p.refused = false
	p.remarkTicks = RemarkTicks
	p.Invalidate(screen.Everything)
	p.Tell(text)
}

// Settled reports whether the moves that play themselves have ended, and the last has been seen.
func (p *Panel) Settled() bool { return len(p.Script) == 0 && p.ScriptTicks <= 0 }

// Update lets one tick pass for the board's motion, the remark and the script.
func (p *Panel) Update() {
	p.last.ticks++
	if p.Board.Tick(p.Prefs.Still()) {
		p.Invalidate(screen.Picture)
	}
	if p.heraldIsDue && p.Board.Landed() {
		p.heraldSliding()
	}
	p.remarkTicks--
	if p.remarkTicks == 0 {
		p.remark = ""
		p.Invalidate(screen.Everything)
	}
	p.ScriptTicks--
	if p.ScriptTicks <= 0 && len(p.Script) > 0 {
		m := p.Script[0]
		p.Script = p.Script[1:]
		p.Play(m)
	}
}

// heraldSliding shows, sounds and says that the stones now slide.
func (p *Panel) heraldSliding() {
	p.heraldIsDue = false
	title, detail := p.HeraldWords(p.Position())
	p.Board.Herald(title, detail)
	p.Invalidate(screen.Picture)
	p.Prefs.PlaySound(audio.Sliding)
	p.Tell(widgets.Spoken(title, detail))
}

// ClearMarks takes hints, threats and all other marks off the board.
func (p *Panel) ClearMarks() { p.Board.Marks = board.Marks{} }

// Key picks up the dot or puts back a held piece, and reports whether it used the key.
func (p *Panel) Key(key input.Key) bool {
	switch key {
	case input.KeyEscape:
		return p.Board.PutBack()
	case input.KeyDot:
		p.toggleDot()
		return true
	default:
		return false
	}
}

func (p *Panel) toggleDot() {
	p.Board.ToggleDot()
	if p.UI.Focus() == dotID && p.Board.Holding() == logic.Dot {
		p.UI.FocusBoard()
	}
	p.afterGesture(logic.Move{}, false)
}

// In returns the board as it looks in an area. The strips add their homes to its look before DescribeBoard adds it.
func (p *Panel) In(r paint.Rect) *board.View {
	look := p.Prefs.Look(p.Squares)
	look.Turned = p.Turned
	look.Symmetry = p.Symmetry
	look.Coordinates = look.Coordinates || p.Symmetry != logic.Identity // nothing else shows how it lies
	return p.Board.In(r, p.Scale, look)
}

// DescribeBoard adds the board, and a cell for each point, which the keyboard and screen readers use.
func (p *Panel) DescribeBoard(view *board.View) {
	node := widgets.Node{Rect: view.Area, Draw: func(c *paint.Canvas, _ paint.Rect, _ widgets.State) {
		view.Draw(c)
		view.DrawHand(c, FocusedPoint(p.Kit))
	}}
	if p.OnPoint != nil {
		node.Track = func(g widgets.Gesture) {
			at, ok := view.Tapped(g)
			if ok && p.OnPoint != nil {
				p.OnPoint(at)
			}
		}
	} else if p.OnMove != nil {
		node.Track = func(g widgets.Gesture) { p.track(view, g) }
		node.DrawAbove = func(c *paint.Canvas) { view.DrawMagnifier(c, p.SafeArea) }
	}
	p.UI.Add(node)
	size := p.Position().Rules().Size
	for i := range size * size {
		at := logic.Point{Col: i % size, Row: size - 1 - i/size}
		cell := widgets.Node{ID: PointID(at), Role: access.Cell, Label: p.PointWords(at, view.Look), Rect: view.Cell(at)}
		if p.OnPoint != nil {
			cell.Do = func() { p.OnPoint(at) }
		} else if p.OnMove != nil {
			cell.Do = func() {
				p.beforePress()
				p.afterGesture(p.Board.Choose(at))
			}
		}
		p.UI.Add(cell)
	}
	p.UI.StartAt(PointID(logic.Point{Col: size / 2, Row: size / 2}))
}

// PointWords is a point's label for a screen reader.
func (p *Panel) PointWords(at logic.Point, look board.Look) string {
	pos := p.Position()
	top, under := p.Board.Pieces(at)
	wording := at.String() + ", " + p.Say(words.PieceTexts[top])
	if under != logic.Empty && !look.HideUnder {
		wording += ", " + p.Say(i18n.Covering, words.PieceTexts[under])
	}
	if p.Board.IsTarget(at) {
		wording += ", " + p.Say(i18n.CanGoHere)
	}
	if p.Board.IsForbidden(at) && pos.At(at) == logic.Empty && !look.Unmarked {
		wording += ". " + p.Say(i18n.ForbiddenFor, words.FoulTexts[pos.Foul(at)])
	}
	if more := p.Board.Marks.Spoken[at]; more != "" {
		wording += ". " + more
	}
	badges := p.Board.Marks.Badges
	if i := slices.IndexFunc(badges, func(badge board.Badge) bool { return badge.At == at }); i >= 0 {
		wording += ". " + badges[i].Label
	}
	return wording
}

// Prompt returns the line to show: a remark, else what to do with the held piece, else the scene's own.
func (p *Panel) Prompt(own string) (string, widgets.Style) {
	style := widgets.Body.Centred().Sized(17)
	words, holding := p.handWords()
	switch {
	case p.remark != "" && p.refused:
		return p.remark, style.In(widgets.Warning)
	case p.remark != "":
		return p.remark, style
	case holding:
		return words, style
	}
	return own, style
}

// Holder is a scene with a board.
type Holder interface{ BoardPanel() *Panel }

// PointID returns the ID of a point's cell.
func PointID(p logic.Point) input.ID { return input.ID(p.String()) }

// FocusedPoint returns the point that has the keyboard's focus, or nil.
func FocusedPoint(k *screen.Kit) *logic.Point {
	if p, err := logic.ParsePoint(string(k.UI.Focus())); err == nil {
		return &p
	}
	return nil
}
