package widgets

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
)

// Field is a place to type. The host does the typing, in the field that has the focus, and reports it as input.Typed.
type Field struct {
	ID      input.ID
	Label   string // read aloud, but not drawn
	Hint    string // shown while the field is empty
	Value   *string
	Limit   int    // in characters; 0 for none
	Lines   int    // 0 or 1 for one line
	Literal bool   // it takes a code or an address, which a phone is not to correct
	Changed func() // may be nil
	Submit  func() // for Enter in a field of one line; may be nil
}

const fieldPadding = 12.0

// FieldHeight returns the height that suits a field of so many lines.
func FieldHeight(lines int) float64 { return 48 + float64(max(0, lines-1))*Body.Size*leading }

// Field adds a text field. To put the caret in it as its screen opens, call ReturnFocus.
func (u *UI) Field(f Field) layout.Box {
	return layout.Of(func(r paint.Rect) { u.addField(r, f) }).Height(FieldHeight(f.Lines))
}

func (u *UI) addField(r paint.Rect, f Field) {
	room := r.W - 2*fieldPadding
	u.Add(Node{ID: f.ID, Role: access.Field, Label: f.Label, Rect: r, field: &f,
		Do: func() {
			u.SetFocus(f.ID)
			u.focus.tail = 0
		},
		Draw: func(c *paint.Canvas, r paint.Rect, _ State) {
			c.Round(r, Radius, fieldInk)
			c.Outline(r, Radius, 1, Muted.Faded(0.45))
			text, ink, caret := *f.Value, Cream, -1
			if u.Focus() == f.ID {
				caret = len(text) - u.tail(&f)
			}
			if text == "" {
				text, ink = f.Hint, Muted.Faded(0.85)
			}
			c.Clipped(r.Inset(fieldPadding-2, 2), func() { f.draw(c, r, room, text, ink, caret) })
		}})
}

// draw shows the part of the text that holds the caret, which is at a byte, or nowhere if negative.
func (f *Field) draw(c *paint.Canvas, r paint.Rect, room float64, text string, ink paint.Ink, caret int) {
	pitch := Body.Size * leading
	at, lines := paint.Vec{X: r.X + fieldPadding, Y: r.Centre().Y}, []string{text}
	if f.Lines > 1 {
		at.Y, lines = r.Y+FieldHeight(1)/2, breakLines(text, room)
	}
	row := 0
	for ; row < len(lines)-1 && caret >= len(lines[row]); row++ {
		caret -= len(lines[row])
	}
	across := Body.Width(lines[row][:max(0, caret)])
	at.X -= max(0, across-room)
	at.Y -= pitch * max(0, float64(row)-math.Floor(max(0, r.H-FieldHeight(1))/pitch+0.01))
	for i, line := range lines {
		if y := at.Y + float64(i)*pitch; y > r.Y+pitch/2 && y < r.Bottom()-pitch/2 {
			c.Text(strings.TrimSuffix(line, "\n"), Body.Font, paint.Vec{X: at.X, Y: y}, Body.Align, ink)
		}
	}
	if caret >= 0 {
		c.Fill(paint.Rect{X: at.X + across - 1, Y: at.Y + (float64(row)-0.5)*pitch, W: 2, H: pitch}, Accent)
	}
}

// breakLines breaks text after spaces, or inside a word that is too long. Joined, the lines are the text again.
func breakLines(text string, room float64) (lines []string) {
	start, word := 0, 0
	for i, letter := range text {
		switch {
		case letter == '\n':
			lines, start = append(lines, text[start:i+1]), i+1
		case letter == ' ':
			word = i + 1
		case i > start && Body.Width(text[start:i]+string(letter)) > room:
			if word <= start {
				word = i
			}
			lines, start = append(lines, text[start:word]), word
		}
	}
	return append(lines, text[start:])
}

// tail returns how many bytes of the field's text follow the caret.
func (u *UI) tail(f *Field) int {
	if u.focus.id != f.ID || u.focus.typed != *f.Value {
		return 0
	}
	return u.focus.tail
}

// Typing reports whether a field has the focus.
func (u *UI) Typing() bool {
	n := u.find(u.Focus())
	return n != nil && n.field != nil
}

// Type sets a field's text. What does not fit is dropped from before the caret, where it was just typed or pasted.
func (u *UI) Type(e input.Typed) {
	n := u.find(e.ID)
	if n == nil || n.field == nil {
		return
	}
	f, caret := n.field, len(e.Text)-max(0, min(e.Tail, len(e.Text)))
	head, tail := f.clean(e.Text[:caret]), f.clean(e.Text[caret:])
	if f.Limit > 0 {
		tail = tail[:min(len(tail), f.Limit)]
		head = head[:min(len(head), f.Limit-len(tail))]
	}
	text := string(slices.Concat(head, tail))
	u.focus.typed, u.focus.tail = text, len(string(tail))
	if text == *f.Value {
		return
	}
	*f.Value = text
	if f.Changed != nil {
		f.Changed()
	}
}

// clean leaves no control characters but the line breaks of a field that has several lines.
func (f *Field) clean(text string) []rune {
	return []rune(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' && f.Lines > 1:
			return r
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r):
			return -1
		}
		return r
	}, text))
}

// entry describes a field to the host.
func (u *UI) entry(n *Node, zoom float64) *access.Entry {
	f := n.field
	if f == nil {
		return nil
	}
	e := &access.Entry{Text: *f.Value, Tail: u.tail(f), Hint: f.Hint, Lines: max(1, f.Lines), Literal: f.Literal, Zoom: zoom}
	if n.pane != nil {
		e.CutTop = max(0, n.pane.view.Y-n.Rect.Y) * zoom
		e.CutBottom = max(0, n.Rect.Bottom()-n.pane.view.Bottom()) * zoom
	}
	return e
}
