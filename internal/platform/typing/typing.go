// Package typing reads the keyboard in a window and on a phone, and edits the text field that has the focus.
// A browser does that editing itself.
package typing

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"fiverow/internal/platform/keys"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
)

// Keyboard turns keys into actions, or into text while a field has the focus. Only the game's goroutine may use it.
type Keyboard struct {
	field     access.Control // zero while there is none
	caret     image.Rectangle
	before    string // the caret
	composing string // what an input method has not settled on yet
	after     string
	composer  textinput.Composer
	dismissed bool // the player has put a phone's keyboard away
}

// Present follows the focus, and takes over a text that the game has changed. The scale is that of platform.Display.
func (k *Keyboard) Present(s access.Screen, scale float64) {
	var field access.Control
	if i := slices.IndexFunc(s.Controls, func(c access.Control) bool { return c.Entry != nil && c.ID == s.Focus }); i >= 0 {
		field = s.Controls[i]
	}
	if e := field.Entry; field.ID != k.field.ID || e != nil && k.typed() != (input.Typed{ID: field.ID, Text: e.Text, Tail: e.Tail}) {
		k.composer.Cancel()
		k.composing = ""
		if e != nil {
			k.before, k.after = e.Text[:len(e.Text)-e.Tail], e.Text[len(e.Text)-e.Tail:]
		}
	}
	// Ebitengine keeps the caret above a phone's keyboard, so the whole field's height passes for it.
	k.field = field
	k.caret = image.Rect(int(field.X*scale), int(field.Y*scale), int(field.X*scale)+1, int((field.Y+field.H)*scale))
}

// Typing reports whether a field has the focus.
func (k *Keyboard) Typing() bool { return k.field.Entry != nil }

func (k *Keyboard) typed() input.Typed {
	return input.Typed{ID: k.field.ID, Text: k.before + k.composing + k.after, Tail: len(k.after)}
}

// Poll queues what was pressed or typed in this tick, and returns the new strokes that it has no use for.
func (k *Keyboard) Poll(queue *input.Queue) (others []keys.Stroke) {
	if !k.Typing() {
		return keys.Poll(queue)
	}
	was := k.typed()
	var actions []input.Event
	if !k.compose() {
		for _, press := range keys.Presses() {
			action, ok := press.Action()
			switch {
			case k.edit(press.Stroke), press.Repeated:
			case ok && keys.LeavesField(action) && press.Name != " ":
				k.composer.Confirm()
				actions = append(actions, action)
			case press.Command || utf8.RuneCountInString(press.Name) > 1:
				others = append(others, press.Stroke)
			}
		}
	}
	if now := k.typed(); now != was {
		queue.Push(now)
	}
	if k.dismissed {
		k.dismissed = false
		actions = append(actions, input.Focus{})
	}
	for _, action := range actions {
		queue.Push(action)
	}
	return others
}

// compose takes the text that the system has for us, and reports whether that used up this tick's keys.
func (k *Keyboard) compose() bool {
	if c := &k.composer; c.OnNewSession == nil {
		c.OnNewSession = func() *textinput.SessionOptions {
			return &textinput.SessionOptions{CaretBounds: k.caret, TextBeforeCaret: k.before, TextAfterCaret: k.after}
		}
		c.OnComposition = func(c *textinput.Composition) { k.composing = c.Text() }
		c.OnCommit = func(c *textinput.Commit) {
			if before, after := c.IsSurroundingTextReplaced(); before || after {
				k.before, k.after = c.SurroundingText()
			}
			k.before += c.Text()
		}
		c.OnEndByUser = func() { k.dismissed = true }
	}
	used, _ := k.composer.Update() // after an error it starts afresh in the next tick
	return used
}

// Insert queues the field's text with more at the caret, as for a paste.
func (k *Keyboard) Insert(queue *input.Queue, text string) {
	if k.Typing() {
		k.composer.Confirm()
		k.before += text
		queue.Push(k.typed())
	}
}

// edit carries out a key that changes the text or moves the caret, and reports whether it is one.
func (k *Keyboard) edit(s keys.Stroke) bool {
	lines := k.field.Entry.Lines > 1
	if _, _, ok := edited("", "", s.Name, lines); !ok {
		return false
	}
	k.composer.Confirm()
	k.before, k.after, _ = edited(k.before, k.after, s.Name, lines)
	return true
}

// edited returns the text on each side of the caret after a key.
func edited(before, after, key string, lines bool) (newBefore, newAfter string, ok bool) {
	_, last := utf8.DecodeLastRuneInString(before)
	_, next := utf8.DecodeRuneInString(after)
	text := before + after
	caret := len(before)
	switch key {
	case "Backspace":
		return before[:caret-last], after, true
	case "Delete":
		return before, after[next:], true
	case "Enter":
		return before + "\n", after, lines
	case "ArrowLeft":
		caret -= last
	case "ArrowRight":
		caret += next
	case "Home":
		caret = strings.LastIndexByte(before, '\n') + 1
	case "End":
		caret += strings.IndexByte(after+"\n", '\n')
	default:
		return before, after, false
	}
	return text[:caret], text[caret:], true
}
