package scenes

import (
	"errors"

	"fiverow/audio"
	"fiverow/internal/board"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/logic"
)

const (
	fingerWidth = 44 // device-independent pixels; a smaller cell takes two taps
	remarkTicks = 3 * second
	scriptTicks = second * 3 / 4 // between moves that play themselves
)

// table is what every scene with a live board shares: the board, its input, and a passing remark.
type table struct {
	base
	view    board.View
	squares bool
	// try gets each move that the player makes, legal or not. It is nil where the board is just for looking at.
	try func(logic.Move)

	remark  string // in place of the prompt for a while
	refused bool
	fade    int // ticks until the remark goes

	script []logic.Move // moves that play themselves
	wait   int          // ticks until the next
}

func (t *table) position() *logic.Position { return t.view.Position() }

// jump shows a position in silence.
func (t *table) jump(p *logic.Position) {
	t.view.Show(p)
	t.remark, t.script, t.stale = "", nil, true
}

// show shows the position after a move, with its sound and its words for a screen reader.
func (t *table) show(p *logic.Position) {
	script := t.script
	t.jump(p)
	t.script, t.wait = script, scriptTicks
	m, _ := p.Last()
	switch {
	case !m.OnBoard():
		return
	case len(p.Taken()) > 0:
		t.sound(audio.Capture)
	case m.Kind == logic.Slide:
		t.sound(audio.Slide)
	default:
		t.sound(audio.Place)
	}
	t.host.Announce(t.moveWords(p))
}

// play makes a move on the board, or says why it is illegal.
func (t *table) play(m logic.Move) bool {
	next, err := t.position().Play(m)
	if rule := logic.Violation(0); errors.As(err, &rule) {
		text := violationText(rule)
		if rule == logic.Occupied && t.position().Rules().Game == logic.Gotoku && !t.position().At(m.To).IsDot() {
			text = i18n.OnlyDotCovers
		}
		t.refuse(t.say(text))
		return false
	}
	t.show(next)
	return true
}

func (t *table) refuse(why string) {
	t.mention(why)
	t.refused = true
	t.sound(audio.Refuse)
}

func (t *table) mention(text string) {
	t.remark, t.refused, t.fade, t.stale = text, false, remarkTicks, true
	t.host.Announce(text)
}

func (t *table) update() {
	t.dirty = t.view.Tick() || t.dirty
	if t.fade--; t.fade == 0 {
		t.remark, t.stale = "", true
	}
	if t.wait--; t.wait <= 0 && len(t.script) > 0 {
		m := t.script[0]
		t.script = t.script[1:]
		t.play(m)
	}
}

func (t *table) key(key input.Key) bool {
	switch key {
	case input.KeyEscape:
		return t.view.PutBack()
	case input.KeyDot:
		t.toggleDot()
		return true
	default:
		return false
	}
}

func (t *table) toggleDot() {
	if t.view.ToggleDot(); t.ui.Focus() == dotID && t.view.Holding() == logic.Dot {
		t.ui.FocusBoard()
	}
	t.afterGesture(logic.Move{}, false)
}

func (t *table) look() board.Look {
	return board.Look{
		Squares: t.squares, Coordinates: t.settings.Coordinates, Numbers: t.settings.MoveNumbers,
		HideUnder: t.settings.HideUnderDot, Still: t.still(),
	}
}

func pointID(p logic.Point) input.ID { return input.ID(p.String()) }

// describeBoard adds the board, and a cell for each point, which the keyboard and screen readers use.
func (t *table) describeBoard(r paint.Rect, look board.Look) {
	t.view.Look = look
	t.view.Place(r, t.canvas.Scale)
	t.view.Lock(t.view.Locked() || t.try == nil)
	node := widgets.Node{Rect: r, Draw: func(c *paint.Canvas, _ paint.Rect, _ widgets.State) {
		t.view.Draw(c)
		t.view.DrawHand(c, t.focusedPoint())
	}}
	if t.try != nil {
		node.Track = t.track
	}
	t.ui.Add(node)
	size := t.position().Rules().Size
	for i := range size * size {
		p := logic.Point{Col: i % size, Row: size - 1 - i/size}
		cell := widgets.Node{ID: pointID(p), Role: platform.Cell, Label: t.pointWords(p), Rect: t.view.Cell(p)}
		if t.try != nil {
			cell.Do = func() { t.afterGesture(t.view.Choose(p)) }
		}
		t.ui.Add(cell)
	}
	t.ui.StartAt(pointID(logic.Point{Col: size / 2, Row: size / 2}))
}

func (t *table) focusedPoint() *logic.Point {
	if p, err := logic.ParsePoint(string(t.ui.Focus())); err == nil {
		return &p
	}
	return nil
}

func (t *table) track(g widgets.Gesture) {
	if g.Phase == input.Down && t.echo > 0 {
		return
	}
	confirm := t.settings.ConfirmTaps == store.On
	if t.settings.ConfirmTaps == store.Auto {
		confirm = t.view.Cell(logic.Point{}).W*t.zoom < fingerWidth
	}
	was, hovered := t.view.Hovered()
	if m, ok := t.view.Track(g, confirm && g.Touch); g.Phase == input.Up {
		t.afterGesture(m, ok)
	}
	now, hovering := t.view.Hovered()
	t.dirty = t.dirty || g.Held || now != was || hovering != hovered
}

func (t *table) afterGesture(m logic.Move, complete bool) {
	t.remark = ""
	if complete {
		t.try(m)
	} else if words, ok := t.handWords(); ok {
		t.host.Announce(words)
	}
}

// handWords says what to do with the piece in the hand, if there is one.
func (t *table) handWords() (string, bool) {
	switch {
	case t.view.Locked():
	case t.view.Previewing():
		return t.say(i18n.TapAgain), true
	case t.view.Holding() == logic.Slide:
		return t.say(i18n.ChooseNeighbour), true
	case t.view.Holding() == logic.Dot && t.position().Due() != logic.Empty:
		return t.say(i18n.ChooseHole), true
	}
	return "", false
}

// prompt returns the line to show: a remark, else what to do with the held piece, else the scene's own.
func (t *table) prompt(own string) (string, widgets.Style) {
	style := widgets.Body.Centred().Sized(17)
	words, holding := t.handWords()
	switch {
	case t.remark != "" && t.refused:
		return t.remark, style.In(widgets.Warning)
	case t.remark != "":
		return t.remark, style
	case holding:
		return words, style
	}
	return own, style
}
