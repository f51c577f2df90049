package scenes

import (
	"errors"
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

const (
	fingerWidth = 44 // device-independent pixels; a smaller cell takes two taps
	remarkTicks = 3 * second
	scriptTicks = second * 3 / 4 // between moves that play themselves
)

// boardPanel is the part of a screen that is a live board: the board, its input and sounds, and a passing remark.
type boardPanel struct {
	*kit
	board     board.Board
	squares   bool
	movesPane widgets.Pane
	// onMove gets each move that the player makes, legal or not. It is nil where the board is just for looking at.
	onMove func(logic.Move)
	// onPoint, if set, gets each point that is tapped, and the board takes no moves.
	onPoint func(logic.Point)
	// onPress, if set, is called before the board takes a press, and may put another position under it.
	// The second half of a double tap does not call it.
	onPress func()
	rested  int // ticks since the last gesture

	remark      string // in place of the prompt for a while
	refused     bool
	remarkTicks int

	script      []logic.Move // moves that play themselves
	scriptTicks int          // until the next
}

// newBoardPanel returns a panel that shows no position yet.
func newBoardPanel(k *kit) *boardPanel { return &boardPanel{kit: k} }

func (b *boardPanel) position() *logic.Position { return b.board.Position() }

// jump shows a position in silence.
func (b *boardPanel) jump(p *logic.Position) {
	b.board.Show(p)
	b.remark, b.script = "", nil
	b.invalidate(allParts)
}

// show shows the position after a move, with its sound and its words for a screen reader.
func (b *boardPanel) show(p *logic.Position) {
	script := b.script
	b.jump(p)
	b.script, b.scriptTicks = script, scriptTicks
	switch m, _ := p.Last(); {
	case m.LastWord():
		return
	case len(p.Taken()) > 0:
		b.prefs.sound(audio.Capture)
	case m.Kind == logic.Slide:
		b.prefs.sound(audio.Slide)
	case m.OnBoard():
		b.prefs.sound(audio.Place)
	}
	b.announce(b.moveWords(p))
}

// goTo shows any position of the game. Each move that leads on to it is told.
func (b *boardPanel) goTo(p *logic.Position) {
	from, history := b.position(), p.History()
	switch {
	case from == p:
	case from == nil || from.Ply() > p.Ply() || history[from.Ply()] != from:
		b.jump(p)
	default:
		for _, between := range history[from.Ply()+1 : p.Ply()] {
			b.announce(b.moveWords(between))
		}
		b.show(p)
	}
}

// play makes a move on the board alone, or says why it is illegal.
func (b *boardPanel) play(m logic.Move) bool {
	next, err := b.position().Play(m)
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		b.refuseMove(bad)
		return false
	}
	b.show(next)
	return true
}

func (b *boardPanel) refuseMove(bad *logic.MoveError) {
	text := violationTexts[bad.Rule]
	if bad.Rule == logic.Occupied && b.position().Variant().Dots && !b.position().At(bad.Move.To).IsDot() {
		text = i18n.OnlyDotCovers
	}
	b.refuse(b.say(text))
}

func (b *boardPanel) refuse(why string) {
	b.mention(why)
	b.refused = true
	b.prefs.sound(audio.Refuse)
}

func (b *boardPanel) mention(text string) {
	b.remark, b.refused, b.remarkTicks = text, false, remarkTicks
	b.invalidate(allParts)
	b.announce(text)
}

// settled reports whether the moves that play themselves have ended, and the last has been seen.
func (b *boardPanel) settled() bool { return len(b.script) == 0 && b.scriptTicks <= 0 }

func (b *boardPanel) update() {
	b.rested++
	if b.board.Tick(b.prefs.still()) {
		b.invalidate(pictureParts)
	}
	b.remarkTicks--
	if b.remarkTicks == 0 {
		b.remark = ""
		b.invalidate(allParts)
	}
	b.scriptTicks--
	if b.scriptTicks <= 0 && len(b.script) > 0 {
		m := b.script[0]
		b.script = b.script[1:]
		b.play(m)
	}
}

func (b *boardPanel) clearMarks() { b.board.Marks = board.Marks{} }

func rowsOf(rows []coach.Row) []board.Row {
	all := make([]board.Row, len(rows))
	for i, row := range rows {
		all[i] = row
	}
	return all
}

// showHint draws a hint on the board, and returns its words.
func (b *boardPanel) showHint(h coach.Hint) string {
	marks, words := &b.board.Marks, h.Words(b.lang)
	marks.Move, marks.Rows, marks.Danger, b.remark = &h.Move, rowsOf(h.Rows), h.Reason.Defends(), ""
	b.tell(words)
	return words
}

// showThreats marks threats as the side to move sees them, and returns the words for the opponent's most urgent one.
func (b *boardPanel) showThreats(threats []coach.Threat, sides sideNames) (warning string) {
	// Those who play from memory get no sign of what lies under a dot.
	threats = slices.DeleteFunc(slices.Clone(threats), func(t coach.Threat) bool { return t.Kind == coach.Uncover && b.prefs.HideUnderDot })
	b.markThreats(threats)
	for _, t := range threats {
		if t.Colour != b.position().Turn() {
			return b.say(t.Warning(b.position()), sides[t.Colour])
		}
	}
	return ""
}

// markThreats marks all the threats, whatever the settings.
func (b *boardPanel) markThreats(threats []coach.Threat) {
	b.board.Marks.Badges = nil
	for _, t := range threats {
		badge := board.Badge{
			At: t.Move.To, Sign: t.Kind.Sign(), Filled: t.Kind.Urgent(), Danger: t.Colour != b.position().Turn(),
			Label: b.say(colourText(t.Colour)) + ": " + b.say(t.Label()),
		}
		if t.Kind != coach.Fork { // the rows of every fork point would cover the board
			badge.Rows = rowsOf(t.Rows)
		}
		b.board.Marks.Badges = append(b.board.Marks.Badges, badge)
	}
}

func (b *boardPanel) key(key input.Key) bool {
	switch key {
	case input.KeyEscape:
		return b.board.PutBack()
	case input.KeyDot:
		b.toggleDot()
		return true
	default:
		return false
	}
}

func (b *boardPanel) toggleDot() {
	b.board.ToggleDot()
	if b.ui.Focus() == dotID && b.board.Holding() == logic.Dot {
		b.ui.FocusBoard()
	}
	b.afterGesture(logic.Move{}, false)
}

// in returns the board as it looks in an area. The strips add their homes to its look before describeBoard adds it.
func (b *boardPanel) in(r paint.Rect) *board.View {
	return b.board.In(r, b.scale, b.prefs.look(b.squares))
}

func pointID(p logic.Point) input.ID { return input.ID(p.String()) }

// describeBoard adds the board, and a cell for each point, which the keyboard and screen readers use.
func (b *boardPanel) describeBoard(view *board.View) {
	node := widgets.Node{Rect: view.Area, Draw: func(c *paint.Canvas, _ paint.Rect, _ widgets.State) {
		view.Draw(c)
		view.DrawHand(c, b.focusedPoint())
	}}
	if b.onPoint != nil {
		node.Track = func(g widgets.Gesture) {
			if p, ok := view.Tapped(g); ok && b.onPoint != nil {
				b.onPoint(p)
			}
		}
	} else if b.onMove != nil {
		node.Track = func(g widgets.Gesture) { b.track(view, g) }
	}
	b.ui.Add(node)
	size := b.position().Rules().Size
	for i := range size * size {
		p := logic.Point{Col: i % size, Row: size - 1 - i/size}
		cell := widgets.Node{ID: pointID(p), Role: access.Cell, Label: b.pointWords(p, view.Look), Rect: view.Cell(p)}
		if b.onPoint != nil {
			cell.Do = func() { b.onPoint(p) }
		} else if b.onMove != nil {
			cell.Do = func() {
				b.pressed()
				b.afterGesture(b.board.Choose(p))
			}
		}
		b.ui.Add(cell)
	}
	b.ui.StartAt(pointID(logic.Point{Col: size / 2, Row: size / 2}))
}

// pointWords is a point's label for a screen reader.
func (b *boardPanel) pointWords(p logic.Point, look board.Look) string {
	pos := b.position()
	top, under := b.board.Pieces(p)
	words := p.String() + ", " + b.say(pieceTexts[top])
	if under != logic.Empty && !look.HideUnder {
		words += ", " + b.say(i18n.Covering, pieceTexts[under])
	}
	if b.board.IsTarget(p) {
		words += ", " + b.say(i18n.CanGoHere)
	}
	if b.board.IsForbidden(p) && pos.At(p) == logic.Empty && !look.Unmarked {
		words += ". " + b.say(i18n.ForbiddenFor, foulTexts[pos.Foul(p)])
	}
	if more := b.board.Marks.Spoken[p]; more != "" {
		words += ". " + more
	}
	badges := b.board.Marks.Badges
	if i := slices.IndexFunc(badges, func(badge board.Badge) bool { return badge.At == p }); i >= 0 {
		words += ". " + badges[i].Label
	}
	return words
}

func (k *kit) focusedPoint() *logic.Point {
	if p, err := logic.ParsePoint(string(k.ui.Focus())); err == nil {
		return &p
	}
	return nil
}

func (b *boardPanel) pressed() {
	if b.onPress != nil && b.rested > widgets.DoubleTapTicks {
		b.onPress()
	}
}

func (b *boardPanel) track(view *board.View, g widgets.Gesture) {
	if g.Phase == input.Down {
		b.pressed()
	}
	confirm := b.prefs.ConfirmTaps == store.On
	if b.prefs.ConfirmTaps == store.Auto {
		confirm = view.Cell(logic.Point{}).W*b.zoom < fingerWidth
	}
	was, hovered := view.Hovered()
	if m, ok := view.Track(g, confirm && g.Touch); g.Phase == input.Up {
		b.afterGesture(m, ok)
	}
	now, hovering := view.Hovered()
	if g.Held || now != was || hovering != hovered {
		b.invalidate(pictureParts)
	}
}

func (b *boardPanel) afterGesture(m logic.Move, complete bool) {
	b.remark, b.rested = "", 0
	if complete && b.onMove != nil {
		b.onMove(m)
	} else if words, ok := b.handWords(); ok {
		b.announce(words)
	}
}

// handWords says what to do with the piece in the hand, if there is one.
func (b *boardPanel) handWords() (string, bool) {
	switch at, previewing := b.board.Preview(); {
	case b.board.Locked():
	case previewing && b.board.IsForbidden(at):
		return b.say(i18n.ForbiddenFor, foulTexts[b.position().Foul(at)]), true
	case previewing:
		return b.say(i18n.TapAgain), true
	case b.board.Holding() == logic.Slide:
		return b.say(i18n.ChooseNeighbour), true
	case b.board.Holding() == logic.Dot && b.position().Due() != logic.Empty:
		return b.say(i18n.ChooseHole), true
	}
	return "", false
}

// prompt returns the line to show: a remark, else what to do with the held piece, else the scene's own.
func (b *boardPanel) prompt(own string) (string, widgets.Style) {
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
