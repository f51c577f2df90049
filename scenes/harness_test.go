package scenes

import (
	"context"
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
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/analysis"
)

// rig is a host without a window, and a player who works it through the input queue.
type rig struct {
	testing.TB
	*Game
	*router
	clock                  time.Time
	onSuspend              func(bool)
	noClipboard, noAddress bool
	lastTap                input.Pointer
	queue                  input.Queue
	backend                store.Backend
	thinker                think.Thinker
	locale                 string
	shelf                  i18n.Shelf
	screenFit              platform.Display
	touch                  bool
	network
	parrot

	screen  access.Screen
	spoken  []string
	sounds  []audio.Sound
	links   []string
	exports map[string][]byte

	askedToKeep int
}

var (
	smallest = paint.Vec{X: 320, Y: 480}
	phone    = paint.Vec{X: 360, Y: 640}
	desktop  = paint.Vec{X: 1280, Y: 800}
)

func newRig(tb testing.TB, window paint.Vec) *rig {
	tb.Helper()
	r := &rig{TB: tb, backend: store.Memory{}, thinker: prompt{}, locale: "en-GB", shelf: catalogues.Shelf{}, exports: map[string][]byte{}}
	r.clock = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
	r.launch(window)
	return r
}

// launch starts the game anew on what is stored.
func (r *rig) launch(window paint.Vec) {
	r.Game = newGame(r, r, func() time.Time { return r.clock })
	r.router = r.Game.router
	r.LayoutF(window.X, window.Y)
	r.wait(1)
}

func (r *rig) Events() []input.Event     { return r.queue.Drain() }
func (r *rig) OnSuspend(f func(bool))    { r.onSuspend = f }
func (r *rig) Display() platform.Display { return r.screenFit }
func (r *rig) Locales() []string         { return []string{r.locale} }
func (r *rig) Languages() i18n.Shelf     { return r.shelf }
func (r *rig) Storage() store.Backend    { return r.backend }
func (r *rig) Thinker() think.Thinker    { return r.thinker }
func (r *rig) Abilities() platform.Abilities {
	abilities := platform.Abilities{LinkBase: "https://example.org/fiverow/", PickFile: true, Paste: !r.noClipboard}
	if r.page != "" {
		abilities.LinkBase, abilities.OnSite = r.page, true
	}
	if r.noAddress {
		abilities.LinkBase = ""
	}
	return abilities
}
func (r *rig) Share(link string)               { r.links = append(r.links, link) }
func (r *rig) Export(name string, data []byte) { r.exports[name] = data }
func (r *rig) PickFile()                       {}
func (r *rig) KeepStorage()                    { r.askedToKeep++ }
func (r *rig) Paste()                          {}
func (r *rig) Present(s access.Screen)         { r.screen = s }
func (r *rig) Announce(line string)            { r.spoken = append(r.spoken, line) }
func (r *rig) Play(s audio.Sound)              { r.sounds = append(r.sounds, s) }
func (r *rig) Suspend(bool)                    {}

// prompt is the real thinking, done before Ask returns, so that tests count ticks and not time.
type prompt struct{}

func (prompt) Ask(_ context.Context, r think.Request) <-chan think.Answer {
	answers := make(chan think.Answer, 2*r.Position.Ply()+1)
	think.Run(r, func() bool { return r.Task == think.Analyse && len(answers) > 0 }, func(a think.Answer) { answers <- a })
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
		r.clock = r.clock.Add(time.Second / screen.Second)
		require.NoError(r, r.Update())
	}
}

// pass lets real time go by with few frames, as on a slow device.
func (r *rig) pass(d time.Duration) {
	for ; d > 0; d -= time.Second {
		r.clock = r.clock.Add(min(d, time.Second))
		require.NoError(r, r.Update())
	}
}

// seat opens a record as a game in which the player holds a colour.
func (r *rig) seat(text string, colour logic.Colour, opponent match.Seat) {
	r.Helper()
	file, _, err := record.Read([]byte(text))
	require.NoError(r, err)
	r.OpenGame(&store.Game{Match: match.New(file.Position, match.Seats(colour, opponent))})
	r.wait(1)
}

// level returns the seat of the animal that plays like one of the six levels, or for 0 that of someone else at the device.
func level(n int) match.Seat {
	if n == 0 {
		return match.Seat{}
	}
	return match.AnimalSeat([]animal.Animal{animal.Mouse, animal.Rabbit, animal.Fox, animal.Wolf, animal.Owl, animal.Dragon}[n-1])
}

// do delivers events within one tick.
func (r *rig) do(events ...input.Event) {
	for _, e := range events {
		r.queue.Push(e)
	}
	r.wait(1)
}

func (r *rig) control(id string) (access.Control, bool) {
	i := slices.IndexFunc(r.screen.Controls, func(c access.Control) bool { return c.ID == input.ID(id) })
	if i < 0 {
		return access.Control{}, false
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

// tap presses and releases each control within one tick, as the quickest tap does. It never makes a double tap.
func (r *rig) tap(ids ...string) {
	r.Helper()
	for _, id := range ids {
		r.land()
		if c, _ := r.control(id); c.Role != access.Cell {
			r.do(input.Focus{ID: input.ID(id)}, input.Focus{}) // scrolls it into view
		}
		r.pause(id)
		r.do(r.pointer(input.Down, id), r.pointer(input.Up, id))
	}
}

// pause waits until a press on a control cannot be taken for the second half of a double tap.
func (r *rig) pause(id string) {
	r.Helper()
	at := r.pointer(input.Down, id)
	if math.Hypot(at.X-r.lastTap.X, at.Y-r.lastTap.Y) <= (widgets.DoubleTapReach+1)*r.Zoom {
		r.wait(widgets.DoubleTapTicks)
	}
	r.lastTap = at
}

func (r *rig) drag(from, to string) {
	r.Helper()
	r.pause(from)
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
		r.tap(m.To.String())
		if _, previewing := r.panel().Board.Preview(); previewing {
			r.do(r.pointer(input.Down, m.To.String()), r.pointer(input.Up, m.To.String()))
		}
		last, _ := r.board().Last()
		require.True(r, r.board().Prev() == before && last == m, "%s was not played: %s", text, r.text())
	}
	r.land()
}

// land waits until the last piece of a finished game has landed, and the result shows.
func (r *rig) land() {
	for r.router.awaitsLanding() {
		r.wait(1)
	}
}

func (r *rig) panel() *panel.Panel {
	if s, ok := r.Nav.Top().(panel.Holder); ok {
		return s.BoardPanel()
	}
	return r.session.panel
}

func (r *rig) board() *logic.Position { return r.panel().Position() }

// text returns all that the screen says, but for the board's points.
func (r *rig) text() string {
	var lines []string
	for _, c := range r.screen.Controls {
		if c.Role != access.Cell {
			lines = append(lines, c.Label)
		}
	}
	return strings.Join(lines, " | ")
}

// drop opens a file or a link as the player does.
func (r *rig) drop(record string) { r.do(input.Open{Data: []byte(record)}) }

// bring is drop, but takes a finished game on from its review to its result, as My games would open it.
func (r *rig) bring(record string) {
	was := r.Nav.Top()
	r.drop(record)
	if s, ok := r.Nav.Top().(*analysis.Review); ok && was != s && !s.Game.Study {
		r.OpenGame(s.Game)
		r.wait(1)
	}
	r.land()
}

// frame draws the screen as it is.
func (r *rig) frame() *image.RGBA {
	w, h := r.Layout(int(r.Window.X), int(r.Window.Y))
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	r.Invalidate(screen.Picture)
	r.draw(paint.Image{RGBA: img})
	return img
}
