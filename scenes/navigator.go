package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Durations, in ticks.
const (
	second     = 60
	entryTicks = 9 // a screen fades in, or a dialog rises
)

// scene is one screen. Just the top one of the stack is shown and updated.
type scene interface {
	name() string
	// describe adds the scene's widgets, inside the safe area. It reads no stored data, and changes nothing.
	describe(area paint.Rect)
	// enter is called whenever the scene comes to the top, and leave whenever it stops being there.
	enter()
	leave()
	update()
	// key reports whether the scene used the key.
	key(input.Key) bool
}

// reloader is a scene that shows stored data, which another window may change.
type reloader interface{ reload() }

// hider is a scene that must act at once when the whole app goes out of sight or comes back, as no update may follow.
type hider interface{ setHidden(hidden bool) }

// wheeled is a scene that has a use for the mouse wheel where nothing scrolls.
type wheeled interface{ turnWheel(by float64) }

// addressed is a scene that a page's address should lead back to. Its fragment begins with "#", or is empty.
type addressed interface{ fragment() string }

// noHooks does nothing for the methods of a scene that it has no use for.
type noHooks struct{}

func (noHooks) enter()             {}
func (noHooks) leave()             {}
func (noHooks) update()            {}
func (noHooks) key(input.Key) bool { return false }

// navigator is the stack of screens, with the dialog and the notices above it.
type navigator struct {
	*kit
	stack  []scene // the menu is at the bottom
	dialog *dialog
	toasts []toast // the first is showing
	hidden bool    // the whole app is out of sight

	fading, rising int // ticks left
}

func (n *navigator) top() scene { return n.stack[len(n.stack)-1] }

// atHome reports whether the menu is the screen that shows.
func (n *navigator) atHome() bool { return len(n.stack) == 1 }

// depth returns how many Backs lead to the menu.
func (n *navigator) depth() int {
	if n.dialog != nil {
		return len(n.stack)
	}
	return len(n.stack) - 1
}

// index returns where the lowest scene of a name lies in the stack, or -1.
func (n *navigator) index(names ...string) int {
	return slices.IndexFunc(n.stack, func(s scene) bool { return slices.Contains(names, s.name()) })
}

// change keeps the lowest scenes of the stack, and puts more on top of them.
func (n *navigator) change(keep int, more ...scene) {
	if len(n.stack) > 0 {
		n.top().leave()
		if !n.prefs.still() {
			n.fading = entryTicks
		}
	}
	n.stack = append(n.stack[:keep:keep], more...)
	n.dialog = nil
	n.invalidate(allParts)
	n.dropToasts()
	n.ui.Reset()
	n.top().enter()
}

func (n *navigator) push(s scene)    { n.change(len(n.stack), s) }
func (n *navigator) replace(s scene) { n.change(len(n.stack)-1, s) }
func (n *navigator) home()           { n.change(1) }

// swap replaces the top scene with no fade, so that a board which both show stays in view.
func (n *navigator) swap(s scene) {
	n.replace(s)
	n.fading = 0
}

// back closes the dialog, or else the top scene.
func (n *navigator) back() {
	switch {
	case n.dialog != nil:
		n.closeDialog()
	case len(n.stack) > 1:
		n.change(len(n.stack) - 1)
	}
}

func (n *navigator) key(key input.Key) {
	switch {
	case n.dialog == nil && n.top().key(key):
	case key == input.KeyBack || key == input.KeyEscape:
		n.back()
	case key.MovesFocus():
		n.ui.Key(key)
	}
}

func (n *navigator) update() {
	n.top().update()
	n.updateToasts()
	if n.fading > 0 || n.rising > 0 {
		n.invalidate(pictureParts)
	}
	n.fading, n.rising = max(0, n.fading-1), max(0, n.rising-1)
}

func (n *navigator) describe(area paint.Rect) {
	n.top().describe(area)
	n.describeDialog(area)
	n.describeToast(area)
}

func (n *navigator) backButton() widgets.Button {
	return n.button("back", sprites.IconLeft, i18n.Back, n.back)
}

// page adds the head of a screen that is a list. It returns the head's free end and the room below.
func (n *navigator) page(area paint.Rect, title i18n.Text) (corner, body paint.Rect) {
	return n.pageOf(640, area, title)
}

// gridWidth is the most that a page of several columns takes.
const gridWidth = 1100

// pageOf is page with another greatest width.
func (n *navigator) pageOf(width float64, area paint.Rect, title i18n.Text) (corner, body paint.Rect) {
	const cornerWidth = 96
	area = area.Inset(12, widgets.Gap).Centred(width, area.H)
	head := area.CutTop(widgets.Finger, widgets.Gap)
	n.ui.Button(head.CutLeft(widgets.Finger, widgets.Gap), bare(n.backButton()))
	corner = head.CutRight(cornerWidth, 0)
	n.ui.Heading(head, n.say(title), widgets.Title)
	return corner, area
}
