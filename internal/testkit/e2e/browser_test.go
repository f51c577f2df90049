//go:build linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/tools"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// screen is the size of a page, and how it is worked.
type screen struct {
	width, height int
	density       float64
	touch         bool
}

// Software rendering pays for each pixel, so most tests use a density of 1.
var (
	phone  = screen{390, 780, 1, true}
	laptop = screen{900, 620, 1, false}
)

// params are a DevTools command's.
type params = map[string]any

// tab is a page in Chromium.
type tab struct {
	t      testing.TB
	ctx    context.Context
	close  func()
	screen screen

	pressed   string // the control that was pressed last
	pressedAt paint.Vec

	mu       sync.Mutex
	requests []string
	thrown   []string
}

// launch starts a Chromium with a new profile, and returns its first tab.
func launch(t testing.TB, s screen, flags ...string) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(tools.Need(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "en"),
	)
	for _, flag := range flags {
		if name, value, ok := strings.Cut(flag, "="); ok {
			options = append(options, chromedp.Flag(name, value))
		} else {
			options = append(options, chromedp.Flag(name, true))
		}
	}
	browser, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return newTab(browser, t, s)
}

// another opens a second tab of the same profile.
func (p *tab) another() *tab { return newTab(p.ctx, p.t, p.screen) }

func newTab(parent context.Context, t testing.TB, s screen) *tab {
	ctx, cancel := chromedp.NewContext(parent)
	p := &tab{t: t, ctx: ctx, close: cancel}
	t.Cleanup(func() {
		if t.Failed() && ctx.Err() == nil {
			text, _ := try[string](p, `document.body.innerText`)
			t.Logf("the page says:\n%s", text)
		}
		cancel()
		p.mu.Lock()
		defer p.mu.Unlock()
		assert.Empty(t, p.thrown, "uncaught exceptions")
		for _, url := range p.requests {
			assert.Regexp(t, `^(data:|(blob:)?http://(127\.0\.0\.1|`+homeName+`):)`, url, "the page asked another host")
		}
	})
	require.NoError(t, chromedp.Listen(ctx, p.observe))
	p.send("Network.enable", params{})
	p.send("Emulation.setFocusEmulationEnabled", params{"enabled": true})
	p.reduceMotion(true)
	p.resize(s)
	p.beforeLoad(skipDemos)
	return p
}

// skipDemos presses Skip in a first game's demonstration, unless the test has set window.watchesDemos.
const skipDemos = `new MutationObserver(() => {
	if (!window.watchesDemos) document.querySelector('main[data-name="demo"] [data-id="skip"]')?.click()
}).observe(document, {subtree: true, attributeFilter: ["data-name"]})`

func (p *tab) observe(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch e := event.(type) {
	case *network.EventRequestWillBeSent:
		p.requests = append(p.requests, e.Request.URL)
	case *runtime.EventExceptionThrown:
		p.thrown = append(p.thrown, fmt.Sprintf("%s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception))
	}
}

func ask[R any](p *tab, method string, with params) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	call := chromedp.Call[params, R]
	if strings.HasPrefix(method, "Browser.") {
		call = chromedp.CallBrowser[params, R]
	}
	result, err := call(ctx, cdp.Command[params, R]{Method: method}, with)
	require.NoError(p.t, err, method)
	return result
}

func (p *tab) send(method string, with params) {
	p.t.Helper()
	ask[cdp.Empty](p, method, with)
}

// try evaluates JavaScript, and awaits its promise if it gives one.
func try[T any](p *tab, script string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func eval[T any](p *tab, script string) T {
	p.t.Helper()
	value, err := try[T](p, script)
	require.NoError(p.t, err, script)
	return value
}

func (p *tab) run(script string) {
	p.t.Helper()
	eval[chromedp.Void](p, script)
}

// await waits until a JavaScript condition holds, across reloads too.
func (p *tab) await(condition string) {
	p.t.Helper()
	eventually(p.t, condition, func() bool {
		holds, _ := try[bool](p, "(async () => Boolean("+condition+"))()")
		return holds
	})
}

func (p *tab) awaitFrames(n int) {
	p.t.Helper()
	p.run(fmt.Sprintf(`(async () => { for (let n = 0; n < %d; n++) await new Promise(requestAnimationFrame) })()`, n))
}

// beforeLoad runs JavaScript at the start of every later page.
func (p *tab) beforeLoad(script string) {
	p.send("Page.addScriptToEvaluateOnNewDocument", params{"source": script})
}

func (p *tab) resize(s screen) {
	p.screen = s
	p.send("Emulation.setDeviceMetricsOverride",
		params{"width": s.width, "height": s.height, "deviceScaleFactor": s.density, "mobile": s.touch})
	p.send("Emulation.setTouchEmulationEnabled", params{"enabled": s.touch, "maxTouchPoints": 5})
}

func (p *tab) reduceMotion(reduce bool) {
	value := "no-preference"
	if reduce {
		value = "reduce"
	}
	p.send("Emulation.setEmulatedMedia", params{"features": []params{{"name": "prefers-reduced-motion", "value": value}}})
}

func (p *tab) visit(url string) { p.send("Page.navigate", params{"url": url}) }

// open visits the game and waits for its menu.
func (p *tab) open(url string) *tab {
	p.t.Helper()
	p.visit(url)
	p.awaitScreen("menu")
	return p
}

// acrossReload does what makes the page load again, and waits for the new page's menu.
func (p *tab) acrossReload(cause func()) {
	p.t.Helper()
	p.run(`window.oldPage = true`)
	cause()
	p.await(`!window.oldPage`)
	p.awaitScreen("menu")
}

// back is the browser's Back. It may leave the page, and with that lose the reply to the command.
func (p *tab) back() { _, _ = try[chromedp.Void](p, `history.back()`) }

func (p *tab) reload() {
	p.t.Helper()
	p.acrossReload(func() { p.send("Page.reload", params{}) })
}

func (p *tab) awaitScreen(name string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`document.getElementById("loading").hidden && document.querySelector("main").dataset.name === %q`, name))
}

// awaitText waits until the screen shows, or the page has announced, words that match.
func (p *tab) awaitText(pattern string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`/%s/i.test(document.body.innerText)`, pattern))
}

func control(id string) string { return fmt.Sprintf(`document.querySelector('[data-id=%q]')`, id) }

func (p *tab) label(id string) string {
	p.t.Helper()
	return eval[string](p, control(id)+`.ariaLabel ?? `+control(id)+`.textContent`)
}

// awaitLabel waits until a control's label matches. A press is announced and stored at once, but shows with the next frame.
func (p *tab) awaitLabel(id, pattern string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`/%s/i.test(%s.ariaLabel ?? %[2]s.textContent)`, pattern, control(id)))
}

type rect struct{ X, Y, Width, Height float64 }

func (r rect) centre() params { return params{"x": r.X + r.Width/2, "y": r.Y + r.Height/2} }

// place waits for a control to be usable, scrolls to it if need be, and returns where it is.
func (p *tab) place(id string) (r rect) {
	p.t.Helper()
	p.await(control(id) + `?.ariaDisabled === "false"`)
	eventually(p.t, id+" to be in view", func() bool {
		r = eval[rect](p, `(({x, y, width, height}) => ({X: x, Y: y, Width: width, Height: height}))(`+control(id)+`.getBoundingClientRect())`)
		if r.Y >= 0 && r.Y+r.Height <= float64(p.screen.height) {
			return true
		}
		p.run(control(id) + `.focus()`)
		return false
	})
	return r
}

func (p *tab) touch(kind string, fingers ...params) {
	p.t.Helper()
	p.send("Input.dispatchTouchEvent", params{"type": kind, "touchPoints": fingers})
}

// press taps or clicks a control, as quickly as that can be done without it passing for the second half of a double tap.
func (p *tab) press(ids ...string) {
	p.t.Helper()
	for i, id := range ids {
		if i > 0 {
			p.awaitFrames(3) // the last press may move this control
		}
		r := p.place(id)
		centre := paint.Vec{X: r.X + r.Width/2, Y: r.Y + r.Height/2}
		if id != p.pressed && centre.Minus(p.pressedAt).Len() <= 1.5*widgets.DoubleTapReach {
			p.awaitFrames(widgets.DoubleTapTicks + 6)
		}
		p.pressed, p.pressedAt = id, centre
		at := r.centre()
		if p.screen.touch {
			p.touch("touchStart", at)
			p.touch("touchEnd")
			continue
		}
		for _, kind := range []string{"mousePressed", "mouseReleased"} {
			p.send("Input.dispatchMouseEvent", params{"type": kind, "x": at["x"], "y": at["y"], "button": "left", "clickCount": 1})
		}
	}
}

// key presses a key that the browser knows by this name.
func (p *tab) key(name string) {
	p.t.Helper()
	for _, kind := range []string{"rawKeyDown", "keyUp"} {
		p.send("Input.dispatchKeyEvent", params{"type": kind, "key": name, "windowsVirtualKeyCode": map[string]int{"Tab": 9}[name]})
	}
}

// start begins a game of Gomoku from the menu, against a "friend" here or the "computer", after further choices in its panel.
func (p *tab) start(opponent string, choices ...string) {
	p.t.Helper()
	id := map[string]string{"friend": "opponent-friend", "computer": "animal-rabbit"}[opponent]
	p.press("card-gomoku", id)
	p.await(control(id) + `.ariaChecked === "true"`)
	p.press(append(choices, "start")...)
	p.awaitScreen("play")
}

// play puts a stone on each point, and waits until it shows.
func (p *tab) play(points ...string) {
	p.t.Helper()
	for _, point := range points {
		small := p.place(point).Width < 30
		played := fmt.Sprintf(`%s?.ariaLabel !== %q`, control(point), p.label(point))
		p.press(point)
		if small && p.screen.touch {
			p.awaitFrames(3)
			if !eval[bool](p, played) { // on a slow machine the first tap may last long enough to play
				p.press(point)
			}
		}
		p.await(played)
	}
}

// stored returns a copy of what the game keeps in the browser.
func (p *tab) stored() kv.Memory {
	p.t.Helper()
	copied := kv.Memory{}
	for key, value := range eval[map[string]string](p, `({...localStorage})`) {
		copied[strings.TrimPrefix(key, "fiverow/")] = value
	}
	return copied
}

func (p *tab) moves() []string { return movesOf(newest(p.stored())) }

func (p *tab) awaitMoves(want ...string) {
	p.t.Helper()
	eventually(p.t, fmt.Sprint("the saved moves to be ", want), func() bool { return slices.Equal(want, p.moves()) })
}

func (p *tab) awaitPly(n int) {
	p.t.Helper()
	eventually(p.t, fmt.Sprint(n, " saved moves"), func() bool { return len(p.moves()) == n })
}

func (p *tab) screenshot() image.Image {
	p.t.Helper()
	data, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	require.NoError(p.t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	require.NoError(p.t, err)
	return picture
}

// brightness returns how light a picture is a little off the centre of a control, from 0 to 1.
// The centre itself may hold a grid line or the last move's mark.
func brightness(picture image.Image, r rect, density float64) float64 {
	red, green, blue, _ := picture.At(int((r.X+r.Width*.7)*density), int((r.Y+r.Height*.7)*density)).RGBA()
	return float64(red+green+blue) / (3 * 0xffff)
}
