// Package keys maps the keyboard to the game's named actions, in the same way on every host.
package keys

import (
	"strings"

	"fiverow/internal/ui/input"
)

// Stroke is one press of a key.
type Stroke struct {
	Name    string // as a browser names it: "ArrowLeft", "Enter", " ", "u"
	Command bool   // Ctrl, or Command on a Mac
	Shift   bool
}

// Action returns what the stroke asks for, if anything.
func (s Stroke) Action() (input.Key, bool) {
	name := strings.ToLower(s.Name)
	switch {
	case s.Command && (name == "y" || name == "z" && s.Shift):
		return input.KeyRedo, true
	case s.Command:
		return input.KeyUndo, name == "z"
	case name == "tab" && s.Shift:
		return input.KeyPrevious, true
	}
	action, ok := plain[name]
	return action, ok
}

var plain = map[string]input.Key{
	"arrowleft": input.KeyLeft, "arrowright": input.KeyRight, "arrowup": input.KeyUp, "arrowdown": input.KeyDown,
	"tab": input.KeyNext, "enter": input.KeyConfirm, " ": input.KeyConfirm, "escape": input.KeyEscape,
	"u": input.KeyUndo, "d": input.KeyDot, "h": input.KeyHint, "home": input.KeyFirst, "end": input.KeyLast,
	"delete": input.KeyDelete, "backspace": input.KeyDelete,
}

// Repeats reports whether holding the key repeats its action. A held Enter must not play move after move.
func Repeats(action input.Key) bool {
	switch action {
	case input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeyNext, input.KeyPrevious, input.KeyUndo, input.KeyRedo:
		return true
	}
	return false
}

// LeavesField reports whether the action works while the player types in a field. The keys of the others are text there.
func LeavesField(action input.Key) bool {
	switch action {
	case input.KeyUp, input.KeyDown, input.KeyNext, input.KeyPrevious, input.KeyConfirm, input.KeyEscape:
		return true
	}
	return false
}
