//go:build !js && !android && !ios

// Package desktop is the host in a window on Linux, Windows and macOS.
package desktop

import (
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/jeandeaual/go-locale"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/live/client"
	"fiverow/internal/platform"
	"fiverow/internal/platform/disk"
	"fiverow/internal/platform/keys"
	"fiverow/internal/platform/socket"
	"fiverow/internal/platform/speech"
	"fiverow/internal/platform/typing"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
)

// Host is a platform.Host.
type Host struct {
	queue    input.Queue
	storage  kv.Folder
	locales  []string
	linkBase string
	folder   string // in which a file was last picked
	window   window
	mouse    mouse
	keyboard typing.Keyboard
	voice    *speech.Voice
	pasted   chan string // for the field that has the focus
	suspend  func(bool)
	light    atomic.Bool // the system's theme
}

// New returns a host that keeps its data in the storage, and opens the first file if that has any data.
func New(storage kv.Folder, first input.Open, linkBase string) *Host {
	h := &Host{storage: storage, linkBase: linkBase, window: window{scale: 1}, suspend: func(bool) {}, pasted: make(chan string, 1)}
	h.voice = speech.New()
	h.locales, _ = locale.GetLocales() // with none, the game speaks English
	if first.Data != nil || first.Stream != nil {
		h.queue.Push(first)
	}
	return h
}

// Events implements platform.Host.
func (h *Host) Events() []input.Event {
	h.mouse.report(&h.queue, readMouse(h.window.scale))
	for _, stroke := range h.keyboard.Poll(&h.queue) {
		h.windowKey(stroke)
	}
	select {
	case text := <-h.pasted:
		h.keyboard.Insert(&h.queue, text)
	default:
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		go func() { h.queue.Push(readDropped(dropped)) }()
	}
	events := h.queue.Drain()
	if len(events) > 0 {
		h.window.busy = ebiten.Tick()
	}
	return events
}

func (h *Host) windowKey(s keys.Stroke) {
	switch name := strings.ToLower(s.Name); {
	case name == "f11", name == "f" && !s.Command, name == "enter": // Enter comes here only with Alt or Ctrl
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	case name == "v" && s.Command && h.keyboard.Typing():
		go func() {
			text, _ := clipboard.ReadAll() // with no clipboard there is nothing to paste
			h.pasted <- text
		}()
	case name == "v" && s.Command:
		h.Paste()
	}
}

// OnSuspend implements platform.Host.
func (h *Host) OnSuspend(f func(bool)) { h.suspend = f }

// Display implements platform.Host.
func (h *Host) Display() platform.Display {
	return platform.Display{Scale: h.window.scale, Light: h.light.Load()}
}

// Locales implements platform.Host.
func (h *Host) Locales() []string { return h.locales }

// Languages implements platform.Host.
func (h *Host) Languages() i18n.Shelf { return catalogues.Shelf{} }

// Storage implements platform.Host.
func (h *Host) Storage() kv.Backend { return h.storage }

// Collections implements platform.Host.
func (h *Host) Collections() kv.Backend { return h.storage.Collections() }

// Thinker implements platform.Host.
func (h *Host) Thinker() think.Thinker { return think.Parallel() }

// Voice implements platform.Host.
func (h *Host) Voice() platform.Voice { return h.voice }

// Abilities implements platform.Host.
func (h *Host) Abilities() platform.Abilities {
	return platform.Abilities{LinkBase: h.linkBase, PickFile: true, Paste: !clipboard.Unsupported}
}

// Dial implements platform.Host.
func (h *Host) Dial(url string, inbox *client.Inbox) client.Socket { return socket.Dial(url, inbox) }

// Share implements platform.Host. Where there is no clipboard, the link is saved as a file.
func (h *Host) Share(link string) {
	go func() {
		if clipboard.WriteAll(link) == nil {
			h.queue.Push(input.Sent{How: input.Copied})
		} else {
			h.Export("fiverow-link.txt", []byte(link+"\n"))
		}
	}()
}

// Export implements platform.Host.
func (h *Host) Export(name string, data []byte) {
	go func() { h.queue.Push(export(disk.Downloads(), name, data)) }()
}

// KeepStorage implements platform.Host. Nothing clears a desktop's files.
func (*Host) KeepStorage() {}

// Paste implements platform.Host.
func (h *Host) Paste() {
	go func() {
		text, err := clipboard.ReadAll()
		if err != nil {
			err = input.ErrClipboard
		}
		h.queue.Push(input.Open{Data: []byte(text), Err: err})
	}()
}

// PickFile implements platform.Host. The game shows the folders itself, beginning with the one of the last pick.
func (h *Host) PickFile() {
	h.queue.Push(input.Browse{Folder: h.folder, Open: func(path string) {
		h.folder = filepath.Dir(path)
		go func() { h.queue.Push(readPicked(path)) }()
	}})
}

// Present implements platform.Host.
func (h *Host) Present(s access.Screen) {
	h.keyboard.Present(s, h.window.scale)
	matchTitleBar(s.Light)
}

// Announce does nothing: screen readers are served by the web page.
func (h *Host) Announce(string) {}

// ShowWaiting implements platform.Herald.
func (*Host) ShowWaiting(w platform.Waiting) { ebiten.SetWindowTitle(w.Title) }
