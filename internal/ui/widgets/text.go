package widgets

import (
	"math"
	"slices"
	"strings"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
)

const (
	leading      = 1.3
	smallestText = 10
)

// Block is text broken into lines.
type Block struct {
	style Style
	lines []string
}

// Fit breaks text into lines for an area, making it smaller if need be. What still does not fit is cut, and noted in Clipped.
func (u *UI) Fit(text string, style Style, w, h float64) Block {
	for smallest := style.smallest(); ; style.Size -= 0.5 {
		b := wrap(text, style, w)
		if b.Width() <= w && (b.Height() <= h || len(b.lines) == 1) {
			return b
		}
		if style.Size <= smallest {
			u.Clipped = append(u.Clipped, text)
			return b.cut(w, h)
		}
	}
}

func (s Style) smallest() float64 { return max(smallestText, math.Floor(s.Size*0.66)) }

func (b Block) cut(w, h float64) Block {
	if room := max(1, int(min(h, 1e6)/(b.style.Size*leading))); len(b.lines) > room {
		b.lines = slices.Concat(b.lines[:room-1], []string{b.lines[room-1] + "…"})
	}
	for i, line := range b.lines {
		letters := []rune(line)
		for n := min(len(letters), int(w/2)); n >= 0 && b.style.Width(b.lines[i]) > w; n-- {
			b.lines[i] = string(letters[:n]) + "…"
		}
	}
	return b
}

// Width returns the length of the longest line.
func (b Block) Width() (w float64) {
	for _, line := range b.lines {
		w = max(w, b.style.Width(line))
	}
	return w
}

// Height returns the height of all the lines.
func (b Block) Height() float64 { return float64(len(b.lines)) * b.style.Size * leading }

// Draw paints the lines in the vertical middle of r.
func (b Block) Draw(c *paint.Canvas, r paint.Rect) {
	at := paint.Vec{X: r.X + r.W*float64(b.style.Align), Y: r.Centre().Y - (b.Height()-b.style.Size*leading)/2}
	for _, line := range b.lines {
		c.Text(line, b.style.Font, at, b.style.Align, b.style.Ink)
		at.Y += b.style.Size * leading
	}
}

// Text is text that is fitted into whatever room it gets.
func (u *UI) Text(text string, style Style) layout.Box {
	return layout.Of(func(r paint.Rect) {
		u.block(r, text, access.Text, u.Fit(text, style, r.W, r.H))
	})
}

// Heading adds a screen's or a section's title.
func (u *UI) Heading(text string, style Style) layout.Box {
	return layout.Of(func(r paint.Rect) {
		u.block(r, text, access.Heading, u.Fit(text, style, r.W, r.H))
	})
}

// Paragraph is text that is as tall as it needs to be. With no text it is nothing.
func (u *UI) Paragraph(text string, style Style) layout.Box {
	heights := map[float64]float64{} // by width, as a box is measured more than once
	return layout.If(text != "", u.Text(text, style).HeightFor(func(width float64) layout.Span {
		if heights[width] == 0 {
			heights[width] = new(UI).Fit(text, style, width, layout.Unlimited).Height() + 0.01
		}
		return layout.Exactly(heights[width])
	}))
}

// Label is a line of text that takes no more width than it needs.
func (u *UI) Label(text string, style Style) layout.Box {
	return u.Text(text, style).Widths(0, style.Width(text)+1)
}

func (u *UI) block(r paint.Rect, text string, role access.Role, b Block) {
	u.Add(Node{Role: role, Label: text, Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ State) { b.Draw(c, r) }})
}

// Pair is a line of text with a smaller one below it.
type Pair struct{ first, second Block }

// FitPair fits a title and its detail into an area, making both smaller if need be. The detail may be empty.
func (u *UI) FitPair(title, detail string, style Style, w, h float64) Pair {
	if detail == "" {
		return Pair{first: u.Fit(title, style, w, h)}
	}
	small := Small
	small.Align = style.Align
	for smallest := style.smallest(); style.Size > smallest; style.Size -= 0.5 {
		small.Size = min(small.Size, max(smallestText, math.Floor(style.Size*0.85)))
		p := Pair{wrap(title, style, w), wrap(detail, small, w)}
		if max(p.first.Width(), p.second.Width()) <= w && p.first.Height()+p.second.Height() <= h {
			return p
		}
	}
	first := u.Fit(title, style, w, h-smallestText*leading)
	return Pair{first, u.Fit(detail, small, w, h-first.Height())}
}

// Draw paints both in the vertical middle of r.
func (p Pair) Draw(c *paint.Canvas, r paint.Rect) {
	r = r.Inset(0, (r.H-p.first.Height()-p.second.Height())/2)
	p.first.Draw(c, r.CutTop(p.first.Height(), 0))
	p.second.Draw(c, r)
}

// TurnedCaption is Caption for a player across the table.
func (u *UI) TurnedCaption(title, detail string, style Style) layout.Box {
	return layout.Of(func(r paint.Rect) {
		u.Caption(title, detail, style).At(r)
		n := &u.nodes[len(u.nodes)-1]
		upright := n.Draw
		n.Draw = func(c *paint.Canvas, r paint.Rect, s State) { c.Turned(r, func() { upright(c, r, s) }) }
	})
}

// Caption adds a line of text and its detail, which may be empty.
func (u *UI) Caption(title, detail string, style Style) layout.Box {
	return layout.Of(func(r paint.Rect) {
		pair := u.FitPair(title, detail, style, r.W, r.H)
		draw := func(c *paint.Canvas, r paint.Rect, _ State) { pair.Draw(c, r) }
		u.Add(Node{Role: access.Text, Label: Spoken(title, detail), Rect: r, Draw: draw})
	})
}

// Spoken joins the parts of a label into sentences. Empty parts are left out.
func Spoken(label string, more ...string) string {
	for _, part := range more {
		switch {
		case part == "":
		case strings.TrimRight(label, "?…。！？") != label:
			label += " " + part
		default:
			label = strings.TrimRight(label, ".!") + ". " + part
		}
	}
	return label
}
