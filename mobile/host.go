//go:build !js

package mobile

import (
	"slices"
	"sync"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/live/client"
	"fiverow/internal/platform"
	"fiverow/internal/platform/socket"
	"fiverow/internal/platform/typing"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
)

// system is what the app's threads and the game's share.
type system struct {
	shell         Shell
	speaker       Speaker
	spoken        []string // the languages that it has a voice for
	storage       kv.Folder
	locales       []string
	reducedMotion bool
	display       platform.Display
	bars          Bars // may be nil
	light         bool // the game, which a setting may part from the system
	depth         int
	suspend       func(bool)
}

// host is the platform.Host on a phone.
type host struct {
	queue    input.Queue
	keyboard typing.Keyboard
	mu       sync.Mutex
	system   system
}

func newHost() *host {
	return &host{system: system{display: platform.Display{Scale: 1}, suspend: func(bool) {}}}
}

func (h *host) change(edit func(*system)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	edit(&h.system)
}

func (h *host) now() system {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.system
}

func (h *host) Events() []input.Event {
	h.keyboard.Poll(&h.queue)
	return h.queue.Drain()
}

func (h *host) Abilities() platform.Abilities {
	return platform.Abilities{PickFile: true, Paste: true, ReducedMotion: h.now().reducedMotion}
}

func (h *host) OnSuspend(f func(bool))          { h.change(func(s *system) { s.suspend = f }) }
func (h *host) Display() platform.Display       { return h.now().display }
func (h *host) Locales() []string               { return h.now().locales }
func (h *host) Languages() i18n.Shelf           { return catalogues.Shelf{} }
func (h *host) Storage() kv.Backend             { return h.now().storage }
func (h *host) Collections() kv.Backend         { return h.now().storage.Collections() }
func (h *host) Thinker() think.Thinker          { return think.Parallel() }
func (h *host) Share(link string)               { h.now().shell.ShareLink(link) }
func (h *host) Export(name string, data []byte) { h.now().shell.ExportFile(name, data) }
func (h *host) PickFile()                       { h.now().shell.PickFile() }
func (h *host) KeepStorage()                    {} // nothing clears an app's own folder
func (h *host) Paste()                          { h.now().shell.PasteText() }

func (h *host) Voice() platform.Voice         { return h }
func (h *host) CanSpeak(language string) bool { return slices.Contains(h.now().spoken, language) }

func (h *host) Speak(language, text string) {
	if s := h.now(); slices.Contains(s.spoken, language) {
		s.speaker.Speak(language, text)
	}
}

func (h *host) Dial(url string, inbox *client.Inbox) client.Socket { return socket.Dial(url, inbox) }

func (h *host) Present(screen access.Screen) {
	h.keyboard.Present(screen, h.Display().Scale)
	before := h.now()
	h.change(func(s *system) { s.depth, s.light = screen.Depth, screen.Light })
	if before.bars != nil && before.light != screen.Light {
		before.bars.MatchGame(screen.Light)
	}
}

// Announce does nothing: screen readers are served by the web page.
func (h *host) Announce(string) {}
