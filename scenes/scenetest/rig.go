// Package scenetest is the rig on which the screens are tested: the whole game with no window, and a player who taps through it.
package scenetest

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes"
	"fiverow/scenes/analysis"
)

// Rig is a host without a window, and a player who works it through the input queue.
type Rig struct {
	testing.TB
	*scenes.Game
	*scenes.Router
	Clock                  time.Time
	SetSuspended           func(bool)
	NoClipboard, NoAddress bool
	lastTap                input.Pointer
	Queue                  input.Queue
	Backend                kv.Backend
	Kept                   kv.Backend // the collections
	Brain                  think.Thinker
	Locale                 string
	Shelf                  i18n.Shelf
	Fit                    platform.Display
	Touch                  bool
	Impatient              bool // it does not wait for the work on collections
	network
	parrot
	tab

	Screen  access.Screen
	Spoken  []string
	Sounds  []audio.Sound
	Links   []string
	Exports map[string][]byte

	AskedToKeep int
}

var (
	Smallest = paint.Vec{X: 320, Y: 480}
	Phone    = paint.Vec{X: 360, Y: 640}
	Desktop  = paint.Vec{X: 1280, Y: 800}
)

func New(tb testing.TB, window paint.Vec) *Rig {
	tb.Helper()
	r := &Rig{TB: tb, Backend: kv.Memory{}, Brain: Prompt{}, Locale: "en-GB", Shelf: catalogues.Shelf{}, Exports: map[string][]byte{}}
	r.Kept = kv.Memory{}
	r.Clock = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	r.Launch(window)
	return r
}

// Launch starts the game anew on what is stored.
func (r *Rig) Launch(window paint.Vec) {
	r.Game = scenes.NewWith(r, r, func() time.Time { return r.Clock })
	r.Router = r.Game.Router
	r.SkipsDemos = true
	r.LayoutF(window.X, window.Y)
	r.Wait(1)
}

func (r *Rig) Wait(ticks int) {
	for range ticks {
		r.Clock = r.Clock.Add(time.Second / screen.Second)
		require.NoError(r, r.Update())
		r.finishTasks()
	}
}

// finishTasks lets the work on collections end, so that no test depends on how long it takes.
func (r *Rig) finishTasks() {
	for shelf := r.CollectionShelf(); shelf.Busy() && !r.Impatient; {
		for shelf.Update(); shelf.Busy(); shelf.Update() {
			time.Sleep(100 * time.Microsecond)
		}
		require.NoError(r, r.Update())
	}
}

// Pass lets real time go by with few frames, as on a slow device.
func (r *Rig) Pass(d time.Duration) {
	for ; d > 0; d -= time.Second {
		r.Clock = r.Clock.Add(min(d, time.Second))
		require.NoError(r, r.Update())
	}
}

// Seat opens a record as a game in which the player holds a colour.
func (r *Rig) Seat(text string, colour logic.Colour, opponent match.Seat) {
	r.Helper()
	file, _, err := record.Read([]byte(text))
	require.NoError(r, err)
	r.OpenGame(&store.Game{Match: match.New(file.Position, match.Seats(colour, opponent))})
	r.Wait(1)
}

// Level returns the seat of the animal that plays like one of the six levels, or for 0 that of someone else at the device.
func Level(n int) match.Seat {
	if n == 0 {
		return match.Seat{}
	}
	return match.AnimalSeat([]animal.Animal{animal.Mouse, animal.Rabbit, animal.Fox, animal.Wolf, animal.Owl, animal.Dragon}[n-1])
}

// Do delivers events within one tick.
func (r *Rig) Do(events ...input.Event) {
	for _, e := range events {
		r.Queue.Push(e)
	}
	r.Wait(1)
}

func (r *Rig) Control(id string) (access.Control, bool) {
	i := slices.IndexFunc(r.Screen.Controls, func(c access.Control) bool { return c.ID == input.ID(id) })
	if i < 0 {
		return access.Control{}, false
	}
	return r.Screen.Controls[i], true
}

func (r *Rig) Has(id string) bool {
	c, ok := r.Control(id)
	return ok && !c.Disabled
}

// Pointer returns an event on the middle of a control.
func (r *Rig) Pointer(phase input.Phase, id string) input.Pointer {
	r.Helper()
	c, ok := r.Control(id)
	require.True(r, ok, "no control %q on %s: %s", id, r.Screen.Name, r.Text())
	return input.Pointer{Phase: phase, Touch: r.Touch, X: c.X + c.W/2, Y: c.Y + c.H/2}
}

// Tap presses and releases each control within one tick, as the quickest tap does. It never makes a double tap.
func (r *Rig) Tap(ids ...string) {
	r.Helper()
	for _, id := range ids {
		r.Land()
		if c, _ := r.Control(id); c.Role != access.Cell {
			r.Do(input.Focus{ID: input.ID(id)}, input.Focus{}) // scrolls it into view
		}
		r.pause(id)
		r.Do(r.Pointer(input.Down, id), r.Pointer(input.Up, id))
	}
}

// pause waits until a press on a control cannot be taken for the second half of a double tap.
func (r *Rig) pause(id string) {
	r.Helper()
	at := r.Pointer(input.Down, id)
	if math.Hypot(at.X-r.lastTap.X, at.Y-r.lastTap.Y) <= (widgets.DoubleTapReach+1)*r.Zoom {
		r.Wait(widgets.DoubleTapTicks)
	}
	r.lastTap = at
}

func (r *Rig) Drag(from, to string) {
	r.Helper()
	r.pause(from)
	r.Do(r.Pointer(input.Down, from))
	r.Do(r.Pointer(input.Move, to))
	r.lastTap = r.Pointer(input.Up, to)
	r.Do(r.lastTap)
}

// Moves taps out moves in record notation, with a second tap where the board asks for one.
func (r *Rig) Moves(moves string) {
	r.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := logic.ParseMove(text)
		require.NoError(r, err)
		before := r.Board()
		switch m.Kind {
		case logic.Slide:
			r.Tap(m.From.String())
		case logic.Dot:
			r.Tap("dot")
		default:
		}
		r.Tap(m.To.String())
		if _, previewing := r.Panel().Board.Preview(); previewing {
			r.Do(r.Pointer(input.Down, m.To.String()), r.Pointer(input.Up, m.To.String()))
		}
		last, _ := r.Board().Last()
		require.True(r, r.Board().Prev() == before && last == m, "%s was not played: %s", text, r.Text())
	}
	r.Land()
}

// Land waits until the last piece of a finished game has landed, and the result shows.
func (r *Rig) Land() {
	for r.AwaitsLanding() {
		r.Wait(1)
	}
}

func (r *Rig) Panel() *panel.Panel {
	if s, ok := r.Nav.Top().(panel.Holder); ok {
		return s.BoardPanel()
	}
	return r.Current.Panel
}

func (r *Rig) Board() *logic.Position { return r.Panel().Position() }

// Text returns all that the screen says, but for the board's points.
func (r *Rig) Text() string {
	var lines []string
	for _, c := range r.Screen.Controls {
		if c.Role != access.Cell {
			lines = append(lines, c.Label)
		}
	}
	return strings.Join(lines, " | ")
}

// Drop opens a file or a link as the player does.
func (r *Rig) Drop(record string) { r.Do(input.Open{Data: []byte(record)}) }

// Bring is drop, but takes a finished game on from its review to its result, as My games would open it.
func (r *Rig) Bring(record string) {
	was := r.Nav.Top()
	r.Drop(record)
	if s, ok := r.Nav.Top().(*analysis.Review); ok && was != s && !s.Game.Study {
		r.OpenGame(s.Game)
		r.Wait(1)
	}
	r.Land()
}

// Frame draws the screen as it is.
func (r *Rig) Frame() *image.RGBA {
	w, h := r.Layout(int(r.Window.X), int(r.Window.Y))
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	r.Invalidate(screen.Picture)
	r.Paint(paint.Image{RGBA: img})
	return img
}
