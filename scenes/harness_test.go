package scenes

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/think"
	"fiverow/logic"
)

// rig is a host without a window, and a player who works it through the input queue.
type rig struct {
	testing.TB
	*Game
	queue     input.Queue
	backend   store.Backend
	thinker   think.Thinker
	locale    string
	screenFit platform.Display
	touch     bool

	screen  platform.Screen
	spoken  []string
	sounds  []audio.Sound
	links   []string
	exports map[string][]byte
}

var (
	smallest = paint.Vec{X: 320, Y: 480}
	phone    = paint.Vec{X: 360, Y: 640}
	desktop  = paint.Vec{X: 1280, Y: 800}
)

func newRig(tb testing.TB, window paint.Vec) *rig {
	tb.Helper()
	r := &rig{TB: tb, backend: store.Memory{}, thinker: prompt{}, locale: "en-GB", exports: map[string][]byte{}}
	r.launch(window)
	return r
}

// launch starts the game anew on what is stored.
func (r *rig) launch(window paint.Vec) {
	r.Game = New(r)
	r.speaker, r.now = r, func() time.Time { return time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC) }
	r.LayoutF(window.X, window.Y)
	r.wait(1)
}

func (r *rig) Events() []input.Event     { return r.queue.Drain() }
func (r *rig) Display() platform.Display { return r.screenFit }
func (r *rig) Locales() []string         { return []string{r.locale} }
func (r *rig) Storage() store.Backend    { return r.backend }
func (r *rig) Thinker() think.Thinker    { return r.thinker }
func (r *rig) Abilities() platform.Abilities {
	return platform.Abilities{LinkBase: "https://example.org/fiverow/", PickFile: true, Paste: true}
}
func (r *rig) Share(link string)               { r.links = append(r.links, link) }
func (r *rig) Export(name string, data []byte) { r.exports[name] = data }
func (r *rig) PickFile()                       {}
func (r *rig) Paste()                          {}
func (r *rig) Present(s platform.Screen)       { r.screen = s }
func (r *rig) Announce(line string)            { r.spoken = append(r.spoken, line) }
func (r *rig) Play(s audio.Sound)              { r.sounds = append(r.sounds, s) }
func (r *rig) Suspend(bool)                    {}

// prompt is the real thinking, done before Ask returns, so that tests count ticks and not time.
type prompt struct{}

func (prompt) Ask(_ context.Context, r think.Request) <-chan think.Answer {
	answers := make(chan think.Answer, r.Position.Ply()+1)
	think.Run(r, func() bool { return false }, func(a think.Answer) { answers <- a })
	close(answers)
	return answers
}

// manual keeps each request for the test to answer, or not.
type manual struct{ asked []question }

type question struct {
	think.Request
	cancelled func() error
	answers   chan think.Answer
}

func (m *manual) Ask(ctx context.Context, r think.Request) <-chan think.Answer {
	m.asked = append(m.asked, question{r, ctx.Err, make(chan think.Answer, 8)})
	return m.last().answers
}

func (m *manual) last() question { return m.asked[len(m.asked)-1] }

func (r *rig) wait(ticks int) {
	for range ticks {
		require.NoError(r, r.Update())
	}
}

// do delivers events within one tick.
func (r *rig) do(events ...input.Event) {
	for _, e := range events {
		r.queue.Push(e)
	}
	r.wait(1)
}

func (r *rig) control(id string) (platform.Control, bool) {
	i := slices.IndexFunc(r.screen.Controls, func(c platform.Control) bool { return c.ID == input.ID(id) })
	if i < 0 {
		return platform.Control{}, false
	}
	return r.screen.Controls[i], true
}

func (r *rig) has(id string) bool {
	c, ok := r.control(id)
	return ok && !c.Disabled
}

// pointer returns an event on the middle of a control.
func (r *rig) pointer(phase input.Phase, id string) input.Pointer {
	r.Helper()
	c, ok := r.control(id)
	require.True(r, ok, "no control %q on %s: %s", id, r.screen.Name, r.text())
	return input.Pointer{Phase: phase, Touch: r.touch, X: c.X + c.W/2, Y: c.Y + c.H/2}
}

// tap presses and releases each control within one tick, as the quickest tap does.
func (r *rig) tap(ids ...string) {
	r.Helper()
	for _, id := range ids {
		if c, _ := r.control(id); c.Role != platform.Cell {
			r.do(input.Focus{ID: input.ID(id)}, input.Focus{}) // scrolls it into view
		}
		r.do(r.pointer(input.Down, id), r.pointer(input.Up, id))
	}
}

func (r *rig) drag(from, to string) {
	r.Helper()
	r.do(r.pointer(input.Down, from))
	r.do(r.pointer(input.Move, to))
	r.do(r.pointer(input.Up, to))
}

// moves taps out moves in record notation, with a second tap where the board asks for one.
func (r *rig) moves(moves string) {
	r.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := logic.ParseMove(text)
		require.NoError(r, err)
		before := r.board()
		switch m.Kind {
		case logic.Slide:
			r.tap(m.From.String())
		case logic.Dot:
			r.tap("dot")
		default:
		}
		if r.tap(m.To.String()); r.table().view.Previewing() {
			r.tap(m.To.String())
		}
		last, _ := r.board().Last()
		require.True(r, r.board().Prev() == before && last == m, "%s was not played: %s", text, r.text())
	}
}

func (r *rig) table() *table {
	return r.top().(interface{ self() *table }).self()
}

func (t *table) self() *table { return t }

func (r *rig) board() *logic.Position { return r.table().position() }

// text returns all that the screen says, but for the board's points.
func (r *rig) text() string {
	var lines []string
	for _, c := range r.screen.Controls {
		if c.Role != platform.Cell {
			lines = append(lines, c.Label)
		}
	}
	return strings.Join(lines, " | ")
}

func (r *rig) open(record string) { r.do(input.Open{Data: []byte(record)}) }

// frame draws the screen as it is.
func (r *rig) frame() *image.RGBA {
	w, h := r.Layout(int(r.window.X), int(r.window.Y))
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	r.draw(paint.Image{RGBA: img})
	return img
}
