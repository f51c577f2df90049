package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

// scene is one screen. Just the top one of the stack is live.
type scene interface {
	name() string
	// describe adds the scene's widgets, inside the safe area.
	describe(area paint.Rect)
	// enter is called whenever the scene comes to the top, and leave whenever it stops being there.
	enter()
	leave()
	update()
	// key reports whether the scene used the key.
	key(input.Key) bool
}

// base gives a scene the game, and does nothing for the methods that it has no use for.
type base struct{ *Game }

func (base) enter()             {}
func (base) leave()             {}
func (base) update()            {}
func (base) key(input.Key) bool { return false }

func (g *Game) top() scene { return g.stack[len(g.stack)-1] }

// change keeps the lowest scenes of the stack, and puts more on top of them.
func (g *Game) change(keep int, more ...scene) {
	g.top().leave()
	g.stack = append(g.stack[:keep:keep], more...)
	g.dialog, g.stale, g.echo = nil, true, echoTicks
	g.ui.Reset()
	if !g.still() {
		g.fading = entryTicks
	}
	g.top().enter()
}

func (g *Game) push(s scene)    { g.change(len(g.stack), s) }
func (g *Game) replace(s scene) { g.change(len(g.stack)-1, s) }
func (g *Game) home()           { g.change(1) }

// back closes the dialog, or else the top scene.
func (g *Game) back() {
	switch {
	case g.dialog != nil:
		g.closeDialog()
	case len(g.stack) > 1:
		g.change(len(g.stack) - 1)
	}
}

func (g *Game) handle(e input.Event) {
	switch e := e.(type) {
	case input.Pointer:
		at := paint.Vec{X: e.X / g.zoom, Y: e.Y / g.zoom}
		if e.Phase == input.Up {
			g.lifted = at
		} else if e.Phase == input.Down && at.Minus(g.lifted).Len() > widgets.Tight {
			g.echo = 0
		}
		if !g.ui.Pointer(e, at) {
			return
		}
	case input.Scroll:
		g.ui.Scroll(e.By / g.zoom)
	case input.Key:
		g.handleKey(e)
	case input.Activate:
		g.ui.Activate(e.ID)
	case input.Focus:
		g.ui.SetFocus(e.ID)
	case input.Open:
		g.openFile(e)
	case input.Sent:
		g.reportSent(e)
	case input.Suspend:
		g.ui.LiftFingers()
		g.speaker.Suspend(bool(e))
	}
	g.stale = true
}

func (g *Game) handleKey(key input.Key) {
	if key != input.KeyConfirm {
		g.echo = 0
	}
	switch {
	case g.dialog == nil && g.top().key(key):
	case key == input.KeyBack || key == input.KeyEscape:
		g.back()
	case key <= input.KeyConfirm:
		g.ui.Key(key)
	}
}

func (g *Game) button(id input.ID, icon sprites.Icon, label i18n.Text, do func()) widgets.Button {
	return widgets.Button{ID: id, Icon: icon, Label: g.say(label), Do: do}
}

func (g *Game) backButton() widgets.Button {
	return g.button("back", sprites.IconLeft, i18n.Back, g.back)
}

func primary(b widgets.Button) widgets.Button {
	b.Look = widgets.Primary
	return b
}

func bare(b widgets.Button) widgets.Button {
	b.Look = widgets.Bare
	return b
}

func enabled(b widgets.Button, on bool) widgets.Button {
	b.Disabled = !on
	return b
}

// page adds the head of a screen that is a list, and returns the room below it.
func (g *Game) page(area paint.Rect, title i18n.Text) paint.Rect {
	const width = 640
	area = area.Inset(12, widgets.Gap).Centred(width, area.H)
	head := area.CutTop(widgets.Finger, widgets.Gap)
	g.ui.Button(head.CutLeft(widgets.Finger, widgets.Gap), bare(g.backButton()))
	g.ui.Heading(head, g.say(title), widgets.Title)
	return area
}

// section adds a small heading to a column.
func (g *Game) section(col *paint.Rect, title string) {
	g.ui.Heading(col.CutTop(28, 0).Inset(widgets.Tight, 0), title, widgets.Strong.Sized(14).In(widgets.Muted))
}
