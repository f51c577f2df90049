// Package sysfont draws with the system's fonts what the game's own lack, such as Chinese and Japanese.
// A browser draws it on a canvas. Other systems' font files are read when the first such letter is needed.
//
// Each side has Has, Width and Draw, which are not safe for use by several goroutines at once.
package sysfont

// Style is how text is to look.
type Style struct {
	Size     float64 // in pixels
	Bold     bool
	Language string // a two-letter code; Chinese and Japanese write many of the same characters differently
}

// Run is a piece of a line, and the place of its middle in pixels.
type Run struct {
	Text   string
	Middle float64
}
