// Package platform is the seam between the scenes and the desktop, the browser or the phone.
package platform

import (
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
)

// Host is what the scenes need from the system. They call it from Update or a gesture alone, and no method blocks.
type Host interface {
	// Events returns what happened since the last call.
	Events() []input.Event
	// OnSuspend names the function to call, at once and on any goroutine, when the game leaves the foreground
	// or closes (true), and when it returns (false). It is no event, because no update may follow to take one.
	OnSuspend(func(suspended bool))
	// Display returns the pixel density and the safe area. It is asked on every update.
	Display() Display
	// Locales returns the system's languages, best first.
	Locales() []string
	Languages() i18n.Shelf
	Storage() kv.Backend
	// Collections is where collections of games are kept, as any bytes. Its methods may wait, so just a collection.Shelf calls them.
	Collections() kv.Backend
	// KeepStorage asks the system never to clear the storage. An input.StorageAtRisk follows if it still may.
	KeepStorage()
	Thinker() think.Thinker
	Voice() Voice
	Abilities() Abilities
	// Dial is the [client.Dialer] for live games.
	Dial(url string, inbox *client.Inbox) client.Socket

	// Share copies a link and offers the share sheet where there is one. An input.Sent follows.
	Share(link string)
	// Export hands the player a file. An input.Sent follows.
	Export(name string, data []byte)
	// PickFile and Paste ask for a game. An input.Open follows, unless the player cancels.
	PickFile()
	Paste()

	// Present describes the screen whenever it changes, for screen readers and for Back.
	Present(access.Screen)
	// Announce has a screen reader speak a line.
	Announce(line string)
}

// Gestured is a Host that may use the clipboard, the file picker and speech only while it handles a tap or a key, as in Safari.
type Gestured interface {
	// OnGesture names the function that takes the waiting events at once, between two updates.
	OnGesture(func())
}

// SeatKeeper is a Host whose storage the system may erase, and whose server can keep the key to a seat in a cookie.
type SeatKeeper interface {
	KeepSeat(code, key string)
	// FindSeat answers once, with the key that was kept for a game or with "".
	FindSeat(code string) <-chan string
}

// Voice reads text aloud. A language is a two-letter code. Neither method blocks.
type Voice interface {
	// CanSpeak reports whether the system has a voice for a language. That may be known only a moment after the start.
	CanSpeak(language string) bool
	// Speak reads a text after those that are being read. An empty text stops them all.
	Speak(language, text string)
}

// Display describes the window's pixels.
type Display struct {
	Scale float64 // device pixels to one device-independent pixel
	Safe  Insets
	Light bool // the system asks for a light look
}

// Insets are the margins that notches and system bars cover, in device-independent pixels.
type Insets struct{ Top, Right, Bottom, Left float64 }

// Abilities says what this host can do.
type Abilities struct {
	LinkBase      string // what stands before a link's "#"; may be empty
	OnSite        bool   // the game is a page of the site at LinkBase, and has no other server
	PickFile      bool
	Paste         bool
	ReducedMotion bool // the system asks for it
}
