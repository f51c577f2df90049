// Package platform is the seam between the scenes and the desktop, the browser or the phone.
package platform

import (
	"fiverow/internal/input"
	"fiverow/internal/store"
	"fiverow/internal/think"
)

// Host is what the scenes need from the system. They call it from Update alone, and no method blocks.
type Host interface {
	// Events returns what happened since the last call.
	Events() []input.Event
	// Display returns the pixel density and the safe area. It is asked on every update.
	Display() Display
	// Locales returns the system's languages, best first.
	Locales() []string
	Storage() store.Backend
	Thinker() think.Thinker
	Abilities() Abilities

	// Share copies a link and offers the share sheet where there is one. An input.Sent follows.
	Share(link string)
	// Export hands the player a file. An input.Sent follows.
	Export(name string, data []byte)
	// PickFile and Paste ask for a game. An input.Open follows, unless the player cancels.
	PickFile()
	Paste()

	// Present describes the screen whenever it changes, for screen readers and for Back.
	Present(Screen)
	// Announce has a screen reader speak a line.
	Announce(line string)
}

// Display describes the window's pixels.
type Display struct {
	Scale float64 // device pixels to one device-independent pixel
	Safe  Insets
}

// Insets are the margins that notches and system bars cover, in device-independent pixels.
type Insets struct{ Top, Right, Bottom, Left float64 }

// Abilities says what this host can do.
type Abilities struct {
	LinkBase      string // what stands before a link's "#"; may be empty
	PickFile      bool
	Paste         bool
	ReducedMotion bool // the system asks for it
}

// Screen is what the player can read and press right now.
type Screen struct {
	Name     string // "menu", "play", "result" and so on
	Language string // two-letter code
	Depth    int    // how many Backs lead to the menu; at 0, Back leaves the game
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
}
