//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/tools"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
)

// engines start a browser on a desk. Firefox may look up no host.
var engines = map[string]func(d *desk, url string) *exec.Cmd{
	"Firefox": func(d *desk, url string) *exec.Cmd {
		firefox := tools.Need(d.t, "firefox-esr", "firefox")
		profile := filepath.Join(d.home, "profile")
		var prefs []byte
		for name, value := range map[string]string{
			"webgl.force-enabled": "true", "network.dns.disabled": "true", "browser.aboutwelcome.enabled": "false",
			"termsofuse.bypassNotification":              "true",
			"datareporting.policy.dataSubmissionEnabled": "false", "browser.shell.checkDefaultBrowser": "false",
			"permissions.default.persistent-storage":   "1",
			"browser.startup.homepage_override.mstone": `"ignore"`, "browser.translations.enable": "false",
			"media.webspeech.synth.dont_notify_on_error": "true", "security.sandbox.warn_unprivileged_namespaces": "false",
		} {
			prefs = fmt.Appendf(prefs, "user_pref(%q, %s);\n", name, value)
		}
		require.NoError(d.t, os.Mkdir(profile, 0o700))
		require.NoError(d.t, os.WriteFile(filepath.Join(profile, "user.js"), prefs, 0o600))
		return d.command(firefox, "--no-remote", "--profile", profile, "--width", "800", "--height", "640", url)
	},
	"WebKit": func(d *desk, url string) *exec.Cmd {
		found, _ := filepath.Glob("/usr/lib*/*/webkit2gtk-4.*/MiniBrowser")
		return d.command(tools.Need(d.t, append(found, "MiniBrowser")...), url)
	},
}

// steered is a page in any browser. It is worked by the display's real mouse and keyboard, so the browser grants it
// nothing that it would not grant a player. A script that the server adds to the page answers questions about it.
type steered struct {
	*desk
	url       string
	questions chan string
	answers   chan []byte
}

const answerQuestions = `<script>(async () => {
	addEventListener("mousemove", (e) => window.origin_ = {X: e.screenX - e.clientX, Y: e.screenY - e.clientY})
	for (;;) {
		const script = await (await fetch("question", {method: "POST"})).text()
		const answer = await (async () => (0, eval)(script))().catch(() => null)
		if (script) await fetch("answer", {method: "POST", body: JSON.stringify(answer ?? null)})
	}
})()</script></body>`

func steer(t *testing.T, browser func(d *desk, url string) *exec.Cmd) *steered {
	p := &steered{desk: newDesk(t), questions: make(chan string), answers: make(chan []byte, 1)}
	dir := site(t)
	page, err := os.ReadFile(filepath.Join(dir, "index.html"))
	require.NoError(t, err)
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(dir)))
	for _, pattern := range []string{"/{$}", "/index.html"} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, strings.Replace(string(page), "</body>", answerQuestions, 1))
		})
	}
	mux.HandleFunc("/question", func(w http.ResponseWriter, _ *http.Request) {
		select {
		case script := <-p.questions:
			_, _ = io.WriteString(w, script)
		case <-time.After(200 * time.Millisecond):
		}
	})
	mux.HandleFunc("/answer", func(_ http.ResponseWriter, r *http.Request) {
		answer, _ := io.ReadAll(r.Body)
		select {
		case p.answers <- answer:
		default:
		}
	})
	listener := httptest.NewServer(mux)
	t.Cleanup(listener.Close)
	p.url = listener.URL + "/"
	t.Cleanup(func() { removeOnceQuiet(p.home) })
	start(t, browser(p.desk, p.url))
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the page says:\n%s", query[string](p, `document.body.innerText`))
		}
	})
	return p
}

// removeOnceQuiet removes a folder to which a browser's helper processes may write for a moment after it has ended.
func removeOnceQuiet(dir string) {
	for n := 0; n < 50 && os.RemoveAll(dir) != nil; n++ {
		time.Sleep(100 * time.Millisecond)
	}
}

// query evaluates JavaScript, and gives the zero value if that throws or the page goes away meanwhile.
func query[T any](p *steered, script string) (value T) {
	id := time.Now().UnixMicro()
	timeout := time.After(patience / 9)
	select {
	case p.questions <- fmt.Sprintf("(async () => ({ID: %d, Value: await (async () => %s)().catch(() => null)}))()", id, script):
	case <-timeout:
		return value
	}
	for {
		select {
		case data := <-p.answers:
			var answer struct {
				ID    int64
				Value T
			}
			if json.Unmarshal(data, &answer) == nil && answer.ID == id {
				return answer.Value
			}
		case <-timeout:
			return value
		}
	}
}

func (p *steered) await(condition string) {
	p.t.Helper()
	eventually(p.t, condition, func() bool { return query[bool](p, "Boolean("+condition+")") })
}

func (p *steered) awaitScreen(name string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`!window.oldPage && byID("loading").hidden && byID("screen").dataset.name === %q`, name))
}

// press clicks a control once the screen has come to rest, and returns its place on the display.
func (p *steered) press(id string) (r rect) {
	p.t.Helper()
	p.await(control(id) + `?.getAttribute("aria-disabled") === "false"`)
	p.await(fmt.Sprintf(`await (async () => { for (let n = 0; n < %d; n++) await new Promise(requestAnimationFrame); return true })()`,
		widgets.DoubleTapTicks+6))
	for x := 300; r.Width == 0; x++ {
		require.Less(p.t, x, 400, "the page sees no mouse")
		p.xdotool("mousemove", x, 300)
		r = query[rect](p, `(({x, y, width, height}) => ({X: x + origin_.X, Y: y + origin_.Y, Width: width, Height: height}))(`+
			control(id)+`.getBoundingClientRect())`)
	}
	p.xdotool("mousemove", int(r.X+r.Width/2), int(r.Y+r.Height/2), "click", 1)
	return r
}

func (p *steered) moves() []string { return movesOf(p.game()) }

func (p *steered) game() *store.Game {
	copied := kv.Memory{}
	for key, value := range query[map[string]string](p, `({...localStorage})`) {
		copied[strings.TrimPrefix(key, "fiverow/")] = value
	}
	return newest(copied)
}

// windows lists those that show. Their titles are no guide, as xdotool cannot read Firefox's.
func (p *steered) windows() []string {
	out, _ := p.command("xdotool", "search", "--onlyvisible", "--class", ".").Output()
	return strings.Fields(string(out))
}

// focusNew waits for a window that is not known yet, and gives it the keyboard, as there is no window manager to do that.
func (p *steered) focusNew(known []string) {
	p.t.Helper()
	eventually(p.t, "a new window", func() bool {
		return slices.ContainsFunc(p.windows(), func(id string) bool {
			p.window = id
			return !slices.Contains(known, id) && p.command("xdotool", "windowfocus", id).Run() == nil
		})
	})
}

// chooseFile types a path into the dialog that has the keyboard, until it closes. The same keys in the browser's own window
// would leave the page, so a dialog that is slow to close gets time before they are typed again.
func (p *steered) chooseFile(path string) {
	p.t.Helper()
	shows := func() bool { return slices.Contains(p.windows(), p.window) }
	var typed time.Time
	eventually(p.t, "the file dialog to close", func() bool {
		if time.Since(typed) > patience/9 && shows() {
			p.xdotool("key", "ctrl+l", "ctrl+a", "type", path)
			time.Sleep(500 * time.Millisecond) // the dialog looks the name up, and shows nothing of that
			if shows() {
				p.xdotool("key", "Return")
			}
			typed = time.Now()
		}
		return !shows()
	})
}

func TestPlaysReloadsOpensAndCopiesInOtherEngines(t *testing.T) {
	for name, browser := range engines {
		t.Run(name, func(t *testing.T) {
			xclip := tools.Need(t, "xclip")
			needJapanese(t)
			p := steer(t, browser)
			p.awaitScreen("menu")
			p.focusNew(nil)
			assert.InDelta(t, 2.6, query[float64](p, strokes), 0.6, "three strokes, and not a box")
			p.press("card-gomoku")
			p.awaitScreen("start")
			p.press("start")
			p.awaitScreen("play")
			stone := p.press("h8")
			eventually(t, "the computer's answer", func() bool { return len(p.moves()) == 2 })
			eventually(t, "the stone to be drawn on wood", func() bool {
				picture := p.wholeScreen()
				beside := rect{stone.X - 6*stone.Width, stone.Y, stone.Width, stone.Height}
				return brightness(picture, stone, 1) < .3 && brightness(picture, beside, 1) > .5
			})

			before := p.moves()
			p.await(`window.oldPage = setTimeout(() => location.reload(), 100)`)
			p.awaitScreen("menu")
			p.await(`(() => { ` + watchWorker + `; return true })()`)
			p.press("continue")
			p.awaitScreen("play")
			assert.Equal(t, before, p.moves())
			p.playToTheEnd()
			p.await(`messages.some((m) => m.startsWith("answer"))`)

			p.press("more")
			p.press("share")
			p.press("copy")
			p.await(`/link is copied/.test(document.body.innerText)`)
			link, err := p.command(xclip, "-out", "-selection", "clipboard").Output()
			require.NoError(t, err)
			assert.True(t, strings.HasPrefix(string(link), p.url+"#five"), "%s", link)
			sent, _, err := record.Read(link)
			require.NoError(t, err)
			assert.Len(t, p.moves(), sent.Position.Ply())

			for _, id := range []string{"close", "menu", "games"} {
				p.press(id)
			}
			known := p.windows()
			p.press("open-file")
			p.focusNew(known)
			p.chooseFile(gameOnDisk(t, "(;GM[4]SZ[15];B[aa];W[bb])"))
			eventually(t, "the file to open", func() bool { return strings.Join(p.moves(), " ") == "a15 b14" })
			p.awaitScreen("play")
		})
	}
}

// playToTheEnd builds a row by the edge, again and again, until one side has won.
func (p *steered) playToTheEnd() {
	for _, column := range "aocmekgi" {
		for row := 1; row <= 5; row++ {
			point := fmt.Sprintf("%c%d", column, row)
			played := p.moves()
			if strings.Contains(" "+strings.Join(played, " ")+" ", " "+point+" ") {
				break
			}
			p.press(point)
			over := false
			eventually(p.t, "an answer to "+point, func() bool {
				over = query[bool](p, `byID("screen").dataset.name === "result"`)
				return over || len(p.moves()) == len(played)+2 && !p.game().Over()
			})
			if over {
				return
			}
		}
	}
	p.awaitScreen("result")
}
