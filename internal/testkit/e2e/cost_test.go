//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	served "fiverow/internal/live/server/site"
	"fiverow/internal/store"
)

// sent returns how many MB a server sends for a file, with the header, to a browser that takes the encodings.
func sent(b *testing.B, url, encodings string) float64 {
	request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, url, nil)
	require.NoError(b, err)
	request.Header.Set("Accept-Encoding", encodings)
	response, err := http.DefaultClient.Do(request)
	require.NoError(b, err)
	defer response.Body.Close()
	require.Equal(b, http.StatusOK, response.StatusCode)
	whole, err := httputil.DumpResponse(response, true)
	require.NoError(b, err)
	return float64(len(whole)) / 1e6
}

// weigh returns what a server sends before the menu, in the largest language, and for the whole site.
func weigh(b *testing.B, url string, files served.Files, encodings string) (first, whole float64) {
	var catalogue float64
	for name := range files {
		size := sent(b, url+"/"+name, encodings)
		whole += size
		switch {
		case matches("words-*", name):
			catalogue = max(catalogue, size)
		case !comesAfterTheMenu(name):
			first += size
		}
	}
	return first + catalogue, whole
}

func comesAfterTheMenu(name string) bool {
	return matches("worker-*", name) || matches("icon-*512.png", name) || name == "notices.txt"
}

// BenchmarkDownload counts what our own server sends once it has compressed the site, and fails if that is over its limits.
// It also reports the first load until then, and with gzip, which is all that a browser takes on plain HTTP.
func BenchmarkDownload(b *testing.B) {
	files, err := served.Load(os.DirFS(site(b)))
	require.NoError(b, err)
	handler := files.Handler()
	listener := httptest.NewServer(handler)
	defer listener.Close()
	gzipped, _ := weigh(b, listener.URL, files, "gzip, deflate")
	quick, _ := weigh(b, listener.URL, files, "gzip, deflate, br")
	require.NoError(b, handler.Compress(b.Context(), ""))
	first, whole := weigh(b, listener.URL, files, "gzip, deflate, br")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(first, "MB-first-load")
	b.ReportMetric(quick, "MB-first-load-quick")
	b.ReportMetric(gzipped, "MB-first-load-gzip")
	b.ReportMetric(whole, "MB-site")
	assert.LessOrEqual(b, first, 3.5, "the first load, in MB")
	assert.LessOrEqual(b, whole, 6.0, "the whole site, in MB")
}

const emptyGame = "./internal/testkit/e2e/testdata/empty"

var emptyProgram = product("empty", func(path string) error { return goTool(nil, "build", "-o", path, emptyGame) })

// BenchmarkIdle reports the share of a core that an untouched window takes, in ten seconds an iteration.
func BenchmarkIdle(b *testing.B) {
	for _, name := range []string{"empty", "menu", "map", "play", "clock"} {
		b.Run(name, func(b *testing.B) {
			d := newDesk(b)
			path := program
			if name == "empty" {
				path = emptyProgram
			}
			if name == "clock" {
				saved := store.Open(d.data)
				settings := saved.Settings()
				settings.Cards[store.GomokuCard].Clock.Times = [2]time.Duration{time.Hour, time.Hour}
				saved.SetSettings(settings)
			}
			pid := d.open(path(b)).Process.Pid
			if name == "play" || name == "clock" {
				d.click(d.startGame().place("h8"))
				d.awaitMoves("h8")
			}
			if name == "map" {
				d.click(newTwin(b, d.bounds().Size()).press("map"))
			}
			time.Sleep(2 * time.Second) // the last animation ends
			before := cpuTime(b, pid)
			for b.Loop() {
				time.Sleep(10 * time.Second)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(cpuTime(b, pid)-before)/float64(b.Elapsed()), "%core")
		})
	}
}

// cpuTime returns the user and system time of all a process's threads.
func cpuTime(b *testing.B, pid int) (total time.Duration) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	require.NoError(b, err)
	for _, field := range strings.Fields(string(stat))[13:15] {
		ticks, err := strconv.Atoi(field)
		require.NoError(b, err)
		total += time.Duration(ticks) * 10 * time.Millisecond
	}
	return total
}

var emptySite = product("empty-site", func(dir string) error {
	if err := goTool([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-ldflags=-s -w",
		"-o", filepath.Join(dir, "game.wasm"), emptyGame); err != nil {
		return err
	}
	runtime, err := goRuntime()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "index.html"), fmt.Appendf(nil, `<!doctype html>
<meta name="viewport" content="width=device-width"><body><script>%s
		const go = new Go()
		WebAssembly.instantiateStreaming(fetch("game.wasm"), go.importObject).then(({instance}) => go.run(instance))</script>`, runtime), 0o644)
})

// watchFirstFrame sets window.firstFrame when the first frame that draws on the canvas itself has been rendered.
const watchFirstFrame = `{
	const gl = WebGL2RenderingContext.prototype, {bindFramebuffer, drawElements} = gl
	let onCanvas = true, seen = false
	gl.bindFramebuffer = function (target, buffer) { onCanvas = !buffer; bindFramebuffer.call(this, target, buffer) }
	window.firstFrame = new Promise((done) => gl.drawElements = function (...args) {
		drawElements.apply(this, args)
		if (!onCanvas || seen) return
		seen = true
		queueMicrotask(() => {
			this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4))
			done(performance.now())
		})
	})
}`

// watchStages notes in window.stages when each stage before the first frame ended.
const watchStages = `{
	window.stages = {}
	const mark = (stage) => stages[stage] ??= performance.now()
	const before = (owner, name, stage, after) => {
		const real = owner[name]
		owner[name] = function (...args) { if (!after || stages[after]) mark(stage); return real.apply(this, args) }
	}
	const instantiate = WebAssembly.instantiateStreaming
	WebAssembly.instantiateStreaming = (...args) => instantiate(...args).finally(() => mark("read"))
	before(HTMLCanvasElement.prototype, "getContext", "start", "read")
	before(WebGL2RenderingContext.prototype, "readPixels", "build")
	firstFrame.then(() => mark("render"))
}`

// BenchmarkFirstFrame reports the median time from navigation to the first frame, for an empty game and for ours
// by turns, each in a new Chromium on a phone-sized page.
func BenchmarkFirstFrame(b *testing.B) {
	servers := []*server{serve(b, emptySite(b)), serve(b, site(b))}
	var times [2][]float64
	stages := []string{"read", "start", "build", "render"}
	lasted := [2]map[string][]float64{{}, {}}
	for b.Loop() {
		for i, s := range servers {
			p := launch(b, screen{390, 780, 2, true})
			p.reduceMotion(false)
			p.beforeLoad(watchFirstFrame + watchStages)
			p.visit(s.url)
			times[i] = append(times[i], eval[float64](p, `firstFrame`))
			began := 0.0
			ended := eval[map[string]float64](p, `stages`)
			for _, stage := range stages {
				lasted[i][stage] = append(lasted[i][stage], ended[stage]-began)
				began = ended[stage]
			}
			p.close()
		}
	}
	b.Logf("empty: %.0f, game: %.0f", times[0], times[1])
	for _, stage := range stages {
		b.Logf("%s: %.0f ms empty, %.0f ms game", stage, median(lasted[0][stage]), median(lasted[1][stage]))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0]), "ms-empty")
	b.ReportMetric(median(times[1]), "ms-game")
	b.ReportMetric(median(times[1])/median(times[0]), "ratio")
}

// BenchmarkSlowLine reports the median times until the loading screen is painted and until the first frame,
// on a line of 1.6 Mbit/s with a round trip of 150 ms, from our own server.
func BenchmarkSlowLine(b *testing.B) {
	files, err := served.Load(os.DirFS(site(b)))
	require.NoError(b, err)
	handler := files.Handler()
	require.NoError(b, handler.Compress(b.Context(), ""))
	listener := httptest.NewServer(handler)
	defer listener.Close()
	var painted, played []float64
	for b.Loop() {
		p := launch(b, screen{390, 780, 2, true}, "accept-lang=ru")
		p.send("Network.emulateNetworkConditions",
			params{"offline": false, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 0.75e6 / 8})
		p.beforeLoad(watchFirstFrame)
		p.visit(listener.URL)
		played = append(played, eval[float64](p, `firstFrame`))
		painted = append(painted, eval[float64](p, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
		p.close()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(painted), "ms-loading-screen")
	b.ReportMetric(median(played), "ms-first-frame")
}
