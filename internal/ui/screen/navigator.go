package screen

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Durations, in ticks.
const (
	Second     = 60
	EntryTicks = 9 // a screen fades in, or a dialog rises
)

// Scene is one screen. Just the top one of the stack is shown and updated.
type Scene interface {
	Name() string
	// Describe adds the scene's widgets, inside the safe area. It reads no stored data, and changes nothing.
	Describe(area paint.Rect)
	// Enter is called whenever the scene comes to the top, and Leave whenever it stops being there.
	Enter()
	Leave()
	Update()
	// Key reports whether the scene used the key.
	Key(input.Key) bool
}

// Reloader is a scene that shows stored data, which another window may change.
type Reloader interface{ Reload() }

// Hider is a scene that must act at once when the whole app goes out of sight or comes back, as no update may follow.
type Hider interface{ SetHidden(hidden bool) }

// Wheeled is a scene that has a use for the mouse wheel where nothing scrolls.
type Wheeled interface{ TurnWheel(by float64) }

// Addressed is a scene that a page's address should lead back to. Its fragment begins with "#", or is empty.
type Addressed interface{ Fragment() string }

// NoHooks does nothing for the methods of a scene that it has no use for.
type NoHooks struct{}

func (NoHooks) Enter()             {}
func (NoHooks) Leave()             {}
func (NoHooks) Update()            {}
func (NoHooks) Key(input.Key) bool { return false }

// Navigator is the stack of screens, with the dialog and the notices above it.
type Navigator struct {
	*Kit
	stack  []Scene // the menu is at the bottom
	Dialog *dialog
	Toasts []Toast // the first is showing
	Hidden bool    // the whole app is out of sight

	Fading, Rising int // ticks left
}

// Top returns the scene that shows.
func (n *Navigator) Top() Scene { return n.stack[len(n.stack)-1] }

// AtHome reports whether the menu is the screen that shows.
func (n *Navigator) AtHome() bool { return len(n.stack) == 1 }

// Depth returns how many Backs lead to the menu.
func (n *Navigator) Depth() int {
	if n.Dialog != nil {
		return len(n.stack)
	}
	return len(n.stack) - 1
}

// Index returns where the lowest scene of a name lies in the stack, or -1.
func (n *Navigator) Index(names ...string) int {
	return slices.IndexFunc(n.stack, func(s Scene) bool { return slices.Contains(names, s.Name()) })
}

// Change keeps the lowest scenes of the stack, and puts more on top of them.
func (n *Navigator) Change(keep int, more ...Scene) {
	if len(n.stack) > 0 {
		n.Top().Leave()
		n.DropOldLines()
		if !n.Prefs.Still() {
			n.Fading = EntryTicks
		}
	}
	n.stack = append(n.stack[:keep:keep], more...)
	n.Dialog = nil
	n.Invalidate(Everything)
	n.dropToasts()
	n.UI.Reset()
	n.Top().Enter()
}

// Push opens a scene above the others.
func (n *Navigator) Push(s Scene) { n.Change(len(n.stack), s) }

// Replace opens a scene in place of the top one.
func (n *Navigator) Replace(s Scene) { n.Change(len(n.stack)-1, s) }

// Home goes back to the menu.
func (n *Navigator) Home() { n.Change(1) }

// Swap replaces the top scene with no fade, so that a board which both show stays in view.
func (n *Navigator) Swap(s Scene) {
	n.Replace(s)
	n.Fading = 0
}

// Back closes the dialog, or else the top scene.
func (n *Navigator) Back() {
	switch {
	case n.Dialog != nil:
		n.CloseDialog()
	case len(n.stack) > 1:
		n.Change(len(n.stack) - 1)
	}
}

// Key offers a key to the top scene, and else goes back or moves the focus.
func (n *Navigator) Key(key input.Key) {
	switch {
	case n.Dialog == nil && n.Top().Key(key):
	case key == input.KeyBack || key == input.KeyEscape:
		n.Back()
	case key.MovesFocus():
		n.UI.Key(key)
	}
}

// Update lets one tick pass for the top scene, the notices and the motion between screens.
func (n *Navigator) Update() {
	n.Top().Update()
	n.updateToasts()
	if n.Fading > 0 || n.Rising > 0 {
		n.Invalidate(Picture)
	}
	n.Fading, n.Rising = max(0, n.Fading-1), max(0, n.Rising-1)
}

func (n *Navigator) describe(area paint.Rect) {
	n.Top().Describe(area)
	n.describeDialog(area)
	n.describeToast(area)
}

// BackButton returns the button that closes the top scene.
func (n *Navigator) BackButton() widgets.Button {
	return n.Button("back", sprites.IconLeft, i18n.Back, n.Back)
}

// The greatest widths of a page: of one column, and of several.
const (
	ListWidth = 640
	GridWidth = 1100
)

// Page is a screen with Back and a title above its body. The corner, which may be nothing, stands at the title's end.
func (n *Navigator) Page(width float64, title i18n.Text, corner, body layout.Box) layout.Box {
	return n.NamedPage(width, n.Say(title), corner, body)
}

// NamedPage is Page for a title that is no message.
func (n *Navigator) NamedPage(width float64, title string, corner, body layout.Box) layout.Box {
	head := layout.Row(widgets.Gap, n.UI.Button(Bare(n.BackButton())), n.UI.Heading(title, widgets.Title), corner)
	return Stack(head.Height(widgets.Finger), body).Widths(0, width).Heights(0, layout.Unlimited).Top().Pad(12, widgets.Gap)
}

// PushAnew is push, but closes a lower screen of the same name, so that going to and fro builds no pile of them.
func (n *Navigator) PushAnew(s Scene) {
	others := slices.DeleteFunc(slices.Clone(n.stack[1:]), func(lower Scene) bool { return lower.Name() == s.Name() })
	n.Change(1, append(others, s)...)
}
