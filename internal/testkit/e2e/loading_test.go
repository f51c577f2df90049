//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	served "fiverow/internal/live/server/site"
)

func gameFile(t testing.TB) []byte {
	paths, _ := filepath.Glob(filepath.Join(site(t), "game-*.wasm"))
	require.Len(t, paths, 1)
	data, err := os.ReadFile(paths[0])
	require.NoError(t, err)
	return data
}

// inPlaceOfGame is a server that answers for the game's program in its own way.
func inPlaceOfGame(answer func(w http.ResponseWriter)) fault {
	return func(w http.ResponseWriter, name string) bool {
		if matches("game-*.wasm", name) {
			answer(w)
		}
		return matches("game-*.wasm", name)
	}
}

func TestLoadingShowsRealProgressInThePlayersLanguage(t *testing.T) {
	s := serve(t, site(t))
	game := gameFile(t)
	rest := make(chan struct{})
	sendRest := sync.OnceFunc(func() { close(rest) })
	defer sendRest()
	half := len(game) / 2
	s.set(site(t), inPlaceOfGame(func(w http.ResponseWriter) {
		w.Header().Set("Content-Type", "application/octet-stream") // as a server that knows no WebAssembly
		_, _ = w.Write(game[:half])
		w.(http.Flusher).Flush()
		<-rest
		_, _ = w.Write(game[half:])
	}))
	p := launch(t, phone, "accept-lang=fi,sv-SE,en")
	p.visit(s.url)
	p.await(`Math.abs(document.querySelector("progress").position - 0.5) < 0.01`)
	p.awaitText("Fem i rad[^]*(49|50)%[^]*Laddar")
	assert.InDelta(t, 9.5, eval[float64](p, `byID("board").children.length`), 1, "half of the 19 moves")
	sendRest()
	p.awaitScreen("menu")
	assert.Equal(t, "sv", eval[string](p, `document.documentElement.lang`))
}

func TestBrokenDownloadIsExplainedAndRetried(t *testing.T) {
	s := serve(t, site(t))
	game := gameFile(t)
	p := launch(t, phone)
	for _, f := range []fault{
		missing("game-*"),
		inPlaceOfGame(func(w http.ResponseWriter) { _, _ = w.Write([]byte("<html>Please log in to this network")) }),
		inPlaceOfGame(func(w http.ResponseWriter) {
			_, _ = w.Write(game[:len(game)/8])
			panic(http.ErrAbortHandler)
		}),
		inPlaceOfGame(func(w http.ResponseWriter) {
			w.Header().Set("Cache-Control", "max-age=9999") // the retry must not be given this again
			_, _ = w.Write(game[:len(game)/8])
		}),
	} {
		s.set(site(t), f)
		p.run(`window.oldPage = true`)
		p.visit(s.url)
		p.await(`!window.oldPage`)
		p.awaitText("download did not finish")
	}
	s.set(site(t), nil)
	p.send("Input.dispatchKeyEvent", params{"type": "keyDown", "key": "Enter", "text": "\r"}) // the retry has the focus
	p.run(`byID("retry").click()`)                                                            // the second half of a double tap
	p.awaitScreen("menu")
	assert.Equal(t, 1, eval[int](p, `document.querySelectorAll("canvas").length`), "one game runs")
}

func TestUnfitBrowserIsExplained(t *testing.T) {
	s := serve(t, site(t))
	p := launch(t, phone, "disable-3d-apis", "accept-lang=de")
	p.visit(s.url)
	p.awaitText(`braucht WebGL[^]*Erneut versuchen`)
	assert.True(t, eval[bool](p, `new Promise((done) => setTimeout(done, 1500, true))`), "the page outlives the stopped game's timers")

	s.set(site(t), inPlaceOfGame(func(http.ResponseWriter) { <-t.Context().Done() })) // nobody waits out a slow download for that
	p.send("Network.clearBrowserCache", params{})
	p.run(`window.oldPage = true`)
	p.visit(s.url)
	p.await(`!window.oldPage`)
	p.awaitText("braucht WebGL")

	p.beforeLoad(`delete window.WebAssembly`)
	p.visit(s.url)
	p.awaitText("braucht WebAssembly")
	assert.True(t, eval[bool](p, `document.getElementById("retry").hidden`), "a retry cannot help")
}

const keptOffline = `navigator.serviceWorker.controller?.state === "activated"`

func TestInstallsAndWorksOfflineAfterOneVisit(t *testing.T) {
	s := serve(t, site(t))
	p := launch(t, phone)
	p.beforeLoad(watchWorker)
	p.open(s.url).await(keptOffline)
	assert.Empty(t, ask[map[string][]any](p, "Page.getInstallabilityErrors", params{})["installabilityErrors"])

	s.set(site(t), unreachable)
	p.send("Network.clearBrowserCache", params{})
	p.acrossReload(func() { p.visit(s.url + "index.html?from=chat") })
	p.reload()
	p.start("computer")
	p.play("h8")
	p.awaitPly(2)
	p.await(`messages.includes("ready 0")`)
}

func TestASecondVisitOnPlainHTTPFetchesNothingLarge(t *testing.T) {
	files, err := served.Load(os.DirFS(site(t)))
	require.NoError(t, err)
	handler := files.Handler()
	var bytes atomic.Int64
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, r)
		bytes.Add(int64(answer.Body.Len()))
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w)
	}))
	defer listener.Close()
	p := launch(t, smallPhone, "accept-lang=ru", "disable-back-forward-cache",
		"no-proxy-server", "host-resolver-rules=MAP "+homeName+" 127.0.0.1, MAP * ~NOTFOUND")
	p.beforeLoad(watchWorker)
	visit := func() int64 {
		p.open(strings.Replace(listener.URL, "127.0.0.1", homeName, 1))
		require.False(t, eval[bool](p, `"serviceWorker" in navigator`))
		p.press("card-gomoku")
		p.await(`messages.includes("ready 0")`)
		p.visit("about:blank")
		p.await(`location.href === "about:blank"`)
		return bytes.Swap(0)
	}
	assert.Greater(t, visit(), int64(3e6))
	assert.Less(t, visit(), int64(30e3), "at most the tab's icon, if the first visit was too short")
}

// nextSite is the site of a copy of the game that was changed to set window.nextVersion.
var nextSite = product("next", func(dir string) error {
	source := dir + "-source"
	if err := os.Mkdir(source, 0o755); err != nil {
		return err
	}
	parts := strings.Fields("go.mod go.sum main.go audio internal logic scenes sprites wasm internal/testkit/e2e/testdata/next_js.go")
	cmd := exec.Command("cp", append([]string{"-r", "-t", source}, parts...)...)
	cmd.Dir = "../../.."
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("cp: %w\n%s", err, out)
	}
	return goTool(nil, "-C", source, "run", "./wasm", "-out", dir)
})

func TestUpdateNeverMixesVersionsNorInterruptsAGame(t *testing.T) {
	s := serve(t, site(t))
	p := launch(t, phone).open(s.url)
	p.await(keptOffline)
	p.reload()
	p.start("friend")
	p.play("h8")
	p.run(`window.samePage = true`)
	update := func() string {
		return eval[string](p, `navigator.serviceWorker.ready.then((r) => r.update()).then(({installing}) => new Promise((done) =>
			installing ? installing.onstatechange = () => done(installing.state) : done("not found")))`)
	}

	// Half an upload is not installed: first the program is not there yet, then it is still the old one.
	s.set(nextSite(t), missing("game-*"))
	assert.Equal(t, "redundant", update())
	old := gameFile(t)
	s.set(nextSite(t), inPlaceOfGame(func(w http.ResponseWriter) { _, _ = w.Write(old) }))
	assert.Equal(t, "redundant", update())

	s.set(nextSite(t), nil)
	assert.Equal(t, "installed", update())
	p.play("i8")

	// While this tab plays, a new one gets the old version too, and all of it.
	s.set(nextSite(t), unreachable)
	p.send("Network.clearBrowserCache", params{})
	second := p.another().open(s.url)
	second.start("friend")
	assert.False(t, eval[bool](second, `"nextVersion" in window`))
	second.close()
	p.play("j8")
	assert.True(t, eval[bool](p, `window.samePage === true`))

	p.send("Page.reload", params{})
	p.await(`window.nextVersion`)
	p.press("continue")
	p.awaitScreen("play")
	assert.Equal(t, []string{"h8", "i8", "j8"}, p.moves())
	assert.Equal(t, 1, eval[int](p, `caches.keys().then((names) => names.filter((name) => name.startsWith("fiverow ")).length)`),
		"the old version is gone")
}

func TestServeCommandPrintsAnAddressThatPlays(t *testing.T) {
	p := launch(t, laptop)
	command := filepath.Join(t.TempDir(), "wasm")
	require.NoError(t, goTool(nil, "build", "-o", command, "./wasm"))
	cmd := exec.Command(command, "-addr", "127.0.0.1:0", "-best-brotli=false")
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	start(t, cmd)
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	words := strings.Fields(line)
	p.open(words[len(words)-1])
	assert.Less(t, eval[float64](p, `performance.getEntriesByType("resource").filter((r) => r.name.endsWith(".wasm")).
		map((r) => r.encodedBodySize / r.decodedBodySize)[0]`), .4, "the game comes compressed")
}

func TestTheSiteCarriesItsLicenceNotices(t *testing.T) {
	notices, err := os.ReadFile(filepath.Join(site(t), "notices.txt"))
	require.NoError(t, err)
	for _, part := range []string{"hajimehoshi/ebiten", "Apache License", "The Go Authors", "Bigelow & Holmes", "rsc.io/qr"} {
		assert.True(t, strings.Contains(string(notices), part), part)
	}
}
