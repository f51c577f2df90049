// Package web is the host in a browser. Its other half is the page's script in wasm/page.
package web

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/platform"
	"fiverow/internal/platform/keys"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/logic/record"
)

type host struct {
	page          js.Value
	queue         input.Queue
	safe          platform.Insets
	abilities     platform.Abilities
	reducedMotion js.Value // a live media query
	light         js.Value // another
	thinker       *worker
	voice         *voice
	suspend       func(bool)
	gesture       func()
}

// New connects to the page that loaded the program.
func New() platform.Host {
	window := js.Global()
	location := window.Get("location")
	clipboard := window.Get("navigator").Get("clipboard")
	h := &host{
		page:    window.Get("fiverow"),
		voice:   newVoice(),
		suspend: func(bool) {},
		gesture: func() {},
		abilities: platform.Abilities{
			LinkBase: location.Get("origin").String() + location.Get("pathname").String(),
			OnSite:   true,
			PickFile: true,
			Paste:    clipboard.Truthy() && clipboard.Get("readText").Truthy(),
		},
		reducedMotion: window.Call("matchMedia", "(prefers-reduced-motion: reduce)"),
		light:         window.Call("matchMedia", "(prefers-color-scheme: light)"),
	}
	h.thinker = &worker{page: h.page}
	h.page.Call("connect", h.callbacks())
	return h
}

// callbacks returns what the page knows as "game".
func (h *host) callbacks() map[string]any {
	event := func(read func(a []js.Value) input.Event) js.Func {
		return js.FuncOf(func(_ js.Value, a []js.Value) any {
			h.queue.Push(read(a))
			return nil
		})
	}
	return map[string]any{
		"readLimit": record.MaxBytes, // a larger file comes as a stream
		"openLarge": event(func(a []js.Value) input.Event {
			return input.Open{Stream: &blob{file: a[0], size: int64(a[0].Get("size").Float())}, Name: a[1].String()}
		}),
		"pointer": event(func(a []js.Value) input.Event {
			p := input.Pointer{Phase: input.Phase(a[0].Int()), Touch: a[2].Bool(), X: a[3].Float(), Y: a[4].Float()}
			if p.Touch {
				p.ID = a[1].Int()
			}
			return p
		}),
		"scroll":        event(func(a []js.Value) input.Event { return input.Scroll{By: a[0].Float()} }),
		"back":          event(func([]js.Value) input.Event { return input.KeyBack }),
		"activate":      event(func(a []js.Value) input.Event { return input.Activate{ID: input.ID(a[0].String())} }),
		"focus":         event(func(a []js.Value) input.Event { return input.Focus{ID: input.ID(a[0].String())} }),
		"open":          event(func(a []js.Value) input.Event { return input.Open{Data: bytesFrom(a[0]), Name: a[1].String()} }),
		"cannotOpen":    event(func(a []js.Value) input.Event { return input.Open{Err: errors.New(a[0].String())} }),
		"cannotPaste":   event(func([]js.Value) input.Event { return input.Open{Err: input.ErrClipboard} }),
		"storageAtRisk": event(func([]js.Value) input.Event { return input.StorageAtRisk{} }),
		"sent":          event(func(a []js.Value) input.Event { return input.Sent{How: input.Delivery(a[0].Int())} }),
		"typed": event(func(a []js.Value) input.Event {
			after := a[2].String()
			return input.Typed{ID: input.ID(a[0].String()), Text: a[1].String() + after, Tail: len(after)}
		}),
		// These two may save, and so wait for the storage. A goroutine runs until it ends or waits before the page goes on.
		"suspend": js.FuncOf(func(_ js.Value, a []js.Value) any {
			go h.suspend(a[0].Bool())
			return nil
		}),
		"gesture": js.FuncOf(func(js.Value, []js.Value) any {
			go h.gesture()
			return nil
		}),
		"safeArea": js.FuncOf(func(_ js.Value, a []js.Value) any {
			h.safe = platform.Insets{Top: a[0].Float(), Right: a[1].Float(), Bottom: a[2].Float(), Left: a[3].Float()}
			return nil
		}),
		// key reports whether the game takes the key from the browser.
		"key": js.FuncOf(func(_ js.Value, a []js.Value) any {
			action, ok := keys.Stroke{Name: a[0].String(), Command: a[1].Bool(), Shift: a[2].Bool()}.Action()
			if repeated := a[3].Bool(); ok && (!repeated || keys.Repeats(action)) {
				h.queue.Push(action)
			}
			return ok
		}),
	}
}

func (h *host) Events() []input.Event  { return h.queue.Drain() }
func (h *host) OnSuspend(f func(bool)) { h.suspend = f }
func (h *host) Storage() kv.Backend    { return storage{h.page.Get("storage")} }
func (h *host) OnGesture(f func())     { h.gesture = f }
func (h *host) Languages() i18n.Shelf  { return shelf{h.page} }
func (h *host) Voice() platform.Voice  { return h.voice }
func (h *host) Thinker() think.Thinker { return h.thinker }

func (h *host) Display() platform.Display {
	return platform.Display{Scale: js.Global().Get("devicePixelRatio").Float(), Safe: h.safe, Light: h.light.Get("matches").Bool()}
}

func (h *host) Locales() []string { return stringsFrom(js.Global().Get("navigator").Get("languages")) }

func (h *host) Abilities() platform.Abilities {
	h.abilities.ReducedMotion = h.reducedMotion.Get("matches").Bool()
	return h.abilities
}

func (h *host) Share(link string)               { h.page.Call("share", link) }
func (h *host) Export(name string, data []byte) { h.page.Call("save", name, bytesTo(data)) }
func (h *host) PickFile()                       { h.page.Call("pick") }
func (h *host) KeepStorage()                    { h.page.Call("keepStorage") }
func (h *host) Paste()                          { h.page.Call("paste") }
func (h *host) Announce(line string)            { h.page.Call("announce", line) }

// Present sends the controls as one string, because each call into the page is slow and a board has hundreds.
func (h *host) Present(s access.Screen) {
	if s.Depth > 0 {
		h.thinker.start() // a player who leaves the menu may soon want an answer, which should not wait for it to compile
	}
	var lines []byte
	for _, c := range s.Controls {
		lines = append(append(lines, c.ID...), '\t')
		lines = append(strconv.AppendInt(lines, int64(c.Role), 10), '\t')
		lines = append(strconv.AppendBool(lines, c.On), '\t')
		lines = append(strconv.AppendBool(lines, c.Disabled), '\t')
		for _, length := range [...]float64{c.X, c.Y, c.W, c.H} {
			lines = append(strconv.AppendFloat(lines, length, 'f', 1, 64), '\t')
		}
		lines = append(lines, strings.Map(spaceForControl, c.Label)...)
		if e := c.Entry; e != nil {
			lines = fmt.Appendf(lines, "\t%d\t%s\t%s\t%t\t%.2f\t%.1f\t%.1f",
				e.Lines, strings.Map(keepBreaks, e.Text), strings.Map(spaceForControl, e.Hint), e.Literal, e.Zoom, e.CutTop, e.CutBottom)
		}
		lines = append(lines, '\n')
	}
	h.page.Call("showTheme", s.Light)
	h.page.Call("present", s.Name, s.Language, s.Depth, s.Fragment, s.Dialog, string(s.Focus), string(lines))
}

func spaceForControl(r rune) rune { return max(r, ' ') }

// keepBreaks turns the line breaks of a field's text into vertical tabs, and other control characters into spaces.
func keepBreaks(r rune) rune {
	if r == '\n' {
		return '\v'
	}
	return spaceForControl(r)
}

func bytesFrom(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func bytesTo(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// stringsFrom reads an array of strings that hold no newline.
func stringsFrom(array js.Value) []string {
	return strings.Split(array.Call("join", "\n").String(), "\n")
}

// try turns an exception that the browser throws inside f into an error.
func try(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}
