// Package access describes a screen as what can be read and pressed, for screen readers and for tests.
package access

import "fiverow/internal/ui/input"

// Screen is what the player can read and press right now.
type Screen struct {
	Name     string // "menu", "play", "result" and so on
	Language string // two-letter code
	Depth    int    // how many Backs lead to the menu; at 0, Back leaves the game
	Dialog   string // the title of the dialog that holds the controls, if one does
	Fragment string // what a page's address ends in, from its "#", so that a reload comes back to this screen
	Light    bool   // the theme, which the host matches in what it shows round the game
	Focus    input.ID
	Controls []Control // in reading order
}

// Role is the kind of a control.
type Role uint8

// The roles. Cells are the board's points: they stand together, row by row from the top left, and form a square.
const (
	Text Role = iota
	Heading
	Button
	Switch
	Radio
	Cell
	Field
)

// Control is one labelled thing on the screen. Its place is in device-independent pixels,
// and may lie outside the window in a list that scrolls: an input.Focus brings it into view.
type Control struct {
	ID         input.ID // empty for Text and Heading
	Role       Role
	Label      string
	On         bool // of a Switch or Radio
	Disabled   bool
	X, Y, W, H float64
	Entry      *Entry // of a Field
}

// Entry is what a host needs to let the player type in a field.
type Entry struct {
	Text, Hint        string
	Tail              int // as in input.Typed
	Lines             int
	Literal           bool    // a code or an address, which is not to be corrected
	Zoom              float64 // how much larger than usual the screen is drawn
	CutTop, CutBottom float64 // how much of the field has scrolled out of its list
}
