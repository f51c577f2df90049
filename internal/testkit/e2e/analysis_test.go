//go:build linux

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
)

// countRequests keeps in window.working the requests that the worker has and that were not cancelled, once it is ready.
const countRequests = `window.Worker = class extends Worker {
	constructor(...args) {
		super(...args)
		this.addEventListener("message", ({data}) => data.kind === "ready" && (window.working = new Set()))
	}
	postMessage(message) {
		message.kind === "ask" ? working.add(message.id) : working.delete(message.id)
		super.postMessage(message)
	}
}`

func TestTheWorkerAnalysesJustWhileThePageIsSeen(t *testing.T) {
	p := launch(t, laptop)
	p.beforeLoad(countRequests)
	p.open(serve(t, site(t)).url)
	p.press("games")
	p.await(`window.working`) // it loads before the first request
	p.press("analysis")
	p.awaitScreen("review")
	p.play("h8")
	p.await(`working.size === 1 && /White \d+%. Depth \d+/.test(` + control("line-3") + `.textContent)`)
	p.press("leave-out")
	p.press("h9") // and with it its mirror images
	p.press("i9")
	p.press("left-out")
	const farFromTheStone = `/^(?![g-i][7-9]:)\w+: White \d+%/.test(`
	p.await(farFromTheStone + control("line-1") + `.textContent)`)
	p.press("even")
	p.await(`working.size === 1 && ` + farFromTheStone + control("line-1") + `.textContent)`)
	p.press("line-1")
	p.awaitText("Not the real game")

	setHidden := func(hidden bool) {
		p.run(fmt.Sprintf(`Object.defineProperty(document, "hidden", {value: %v, configurable: true})
			document.dispatchEvent(new Event("visibilitychange", {bubbles: true}))`, hidden))
	}
	setHidden(true)
	p.await(`working.size === 0`)
	setHidden(false)
	p.await(`working.size > 0`)

	p.press("leave-line")
	p.press("tab-win")
	p.awaitText("No forced win was found")
	moves := strings.Fields("h8 a1 i8 o1 j8 a15")
	for _, move := range moves[1:] {
		p.play(move)
	}
	p.awaitText("By fours alone")
	p.press("back")
	p.awaitScreen("games")
	assert.Equal(t, moves, p.moves(), "the line that was looked at is no part of the study")
}

func TestTheSearchForAWinShowsProgressAndCanBeCancelled(t *testing.T) {
	p := launch(t, laptop)
	p.beforeLoad(watchWorker)
	p.open(serve(t, site(t)).url)
	p.press("games", "analysis")
	p.awaitScreen("review")
	p.play("h8", "h9", "i9", "g7", "j8") // White's defences take long to settle
	p.press("tab-win")
	p.awaitText(`Looking for a forced win…\s+[1-9]\d*%`)
	p.run(`messages.length = 0`)
	p.press("cancel-seeking")
	p.await(`messages.some((m) => m.startsWith("cancel") && messages.includes(m.replace("cancel", "done")))`)
	p.awaitText("Black threatens to win")
	p.press("seek-again")
	p.await(control("cancel-seeking"))
}

// quietMoves leave no forced win, so the engine never stops by itself.
var quietMoves = strings.Fields("h8 h9 j10 g7 e10 k6 l12 d5 c13 m3")

// thinkTime is how long the frames are watched after each move's first figures.
const thinkTime = time.Second

// BenchmarkAnalysis opens the analysis board at 1280×800 and plays ten moves. It reports the time from opening to the
// first figures, the median and longest from a move to its figures, and while the engine thinks the longest time
// inside a frame and the longest from one frame to the next.
func BenchmarkAnalysis(b *testing.B) {
	b.Run("native", func(b *testing.B) { measureAnalysis(b, newSteppedWindow(b)) })
	b.Run("chromium", func(b *testing.B) {
		p := launch(b, screen{1280, 800, 1, false})
		p.beforeLoad(watchFrames)
		p.open(serve(b, site(b)).url).await(keptOffline) // so that no download is timed
		measureAnalysis(b, p)
	})
}

// analysisHost is the game in a window or in a page. Its times are in milliseconds.
type analysisHost interface {
	press(ids ...string)
	// untilFigures presses a control, and returns how long it takes until the best line names a colour.
	untilFigures(id, colour string) float64
	// longestFrames lets thinkTime go by.
	longestFrames() (inside, between float64)
}

func measureAnalysis(b *testing.B, h analysisHost) {
	h.press("games")
	h.longestFrames()
	opening := h.untilFigures("analysis", "Black")
	var firsts []float64
	var inside, between float64
	for b.Loop() {
		for i, move := range quietMoves {
			firsts = append(firsts, h.untilFigures(move, []string{"White", "Black"}[i%2]))
			in, gap := h.longestFrames()
			inside, between = max(inside, in), max(between, gap)
		}
		h.press("first")
	}
	slices.Sort(firsts)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(opening, "ms-opening")
	b.ReportMetric(firsts[len(firsts)/2], "ms-figures-median")
	b.ReportMetric(firsts[len(firsts)-1], "ms-figures-longest")
	b.ReportMetric(inside, "ms-in-frame")
	b.ReportMetric(between, "ms-between-frames")
}

// watchFrames keeps the longest times in window.longest, and the time of the last click in window.clicked.
const watchFrames = `{
	const request = requestAnimationFrame
	window.longest = [0, 0]
	window.requestAnimationFrame = (frame) => request((now) => {
		const began = performance.now()
		frame(now)
		longest[0] = Math.max(longest[0], performance.now() - began)
	})
	const beat = (last) => request(() => {
		longest[1] = Math.max(longest[1], performance.now() - last)
		beat(performance.now())
	})
	beat(performance.now())
	addEventListener("pointerup", (e) => window.clicked = e.timeStamp, true)
}`

func (p *tab) untilFigures(id, colour string) float64 {
	p.run(fmt.Sprintf(`void (window.figures = new Promise((done) => new MutationObserver((_, observer) => {
		if (!%s?.textContent.includes(%q)) return
		observer.disconnect()
		done(performance.now() - clicked)
	}).observe(document.body, {subtree: true, childList: true, characterData: true})))`, control("line-1"), colour))
	p.press(id)
	return eval[float64](p, `figures`)
}

func (p *tab) longestFrames() (inside, between float64) {
	longest := eval[[2]float64](p,
		fmt.Sprintf(`longest = [0, 0], new Promise((done) => setTimeout(() => done(longest), %d))`, thinkTime.Milliseconds()))
	return longest[0], longest[1]
}

// steppedWindow runs the scenes in a real window of this process, which can have just one. It waits for leave before each frame.
type steppedWindow struct {
	*twin
	leave  chan struct{}
	frames chan time.Duration // the time inside each
	inside time.Duration
}

func newSteppedWindow(b *testing.B) *steppedWindow {
	b.Setenv("DISPLAY", strings.TrimPrefix(newDesk(b).env[0], "DISPLAY="))
	w := &steppedWindow{twin: newTwin(b, image.Pt(1280, 800)), leave: make(chan struct{}), frames: make(chan time.Duration)}
	go func() {
		defer close(w.frames)
		ebiten.SetWindowSize(w.size.X, w.size.Y)
		ebiten.SetScreenClearedEveryFrame(false)
		assert.NoError(b, ebiten.RunGame(w))
	}()
	b.Cleanup(func() {
		close(w.leave)
		for range w.frames { //nolint:revive // until the window has closed
		}
	})
	<-w.frames
	return w
}

func (w *steppedWindow) Layout(width, height int) (int, int) { return w.game.Layout(width, height) }

func (w *steppedWindow) Update() error {
	select {
	case <-w.leave:
		return ebiten.Termination
	default:
	}
	began := time.Now()
	defer func() { w.inside += time.Since(began) }()
	return w.game.Update()
}

func (w *steppedWindow) Draw(screen *ebiten.Image) {
	began := time.Now()
	w.game.Draw(screen)
	w.frames <- w.inside + time.Since(began)
	w.inside = 0
	<-w.leave
}

func (w *steppedWindow) frame() time.Duration {
	w.leave <- struct{}{}
	return <-w.frames
}

func (w *steppedWindow) press(ids ...string) {
	for _, id := range ids {
		w.queue.Push(input.Activate{ID: input.ID(id)})
	}
}

func (w *steppedWindow) untilFigures(id, colour string) float64 {
	began := time.Now()
	w.press(id)
	for !slices.ContainsFunc(w.screen.Controls, func(c access.Control) bool { return c.ID == "line-1" && strings.Contains(c.Label, colour) }) {
		require.Less(w.t, time.Since(began), patience)
		w.frame()
	}
	return time.Since(began).Seconds() * 1000
}

func (w *steppedWindow) longestFrames() (inside, between float64) {
	for began := time.Now(); time.Since(began) < thinkTime; {
		last := time.Now()
		inside = max(inside, w.frame().Seconds()*1000)
		between = max(between, time.Since(last).Seconds()*1000)
	}
	return inside, between
}
