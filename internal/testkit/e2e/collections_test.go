//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic/record"
)

var collectionGames = flag.Int("games", 170_000, "how many games BenchmarkCollection makes up")

func madeUpRIF(t testing.TB, games int) string {
	var text strings.Builder
	require.NoError(t, gametest.WriteRIF(&text, games, 40, 1))
	return text.String()
}

const collectionDatabases = `(await indexedDB.databases()).filter((d) => d.name === "fiverow-collections").length`

func TestALargeFileIsKeptAsACollectionAndRemoved(t *testing.T) {
	url := serve(t, site(t)).url
	p := launch(t, laptop).open(url)
	p.await(collectionDatabases + ` === 0`)
	padding := strings.Repeat("<unknown/>"+strings.Repeat(" ", 4000)+"\n", record.MaxBytes/4000)
	path := gameOnDisk(t, strings.Replace(madeUpRIF(t, 300), "</games>", `<game><move>h8 h8</move></game></games>`+padding, 1))
	p.drop(path)
	p.awaitText("301 games.*1 game could not be read")
	assert.Contains(t, p.label("game-1"), "Made-up Cup 1", "the tournaments are listed at the file's end")

	p.limitDatabase(url, 10_000)
	p.press("keep")
	p.awaitText("too full")
	assert.Empty(t, eval[[]string](p, `fiverow.collections.keys()`))

	p = launch(t, laptop).open(url) // a browser remembers for a while that it has no room
	p.drop(path)
	p.press("keep")
	p.awaitText("It is kept")
	p.reload()
	p.press("games", "collections", "collection-1", "explore")
	p.await(control("explore-1") + `?.textContent.includes("300 games")`)

	require.NoError(t, os.Truncate(path, record.MaxStreamBytes+1))
	p.drop(path)
	p.awaitText("200 MB")

	p.reload()
	p.press("games", "collections", "collection-1-remove", "yes")
	p.await(`(await fiverow.collections.keys()).length === 0`)
}

// watchWork keeps the longest slice of work between frames in window.slice, and the game's memory in window.memory.
const watchWork = `{
	window.slice = 0
	const {set} = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage")
	Object.defineProperty(MessagePort.prototype, "onmessage", {set(work) {
		set.call(this, (e) => {
			const began = performance.now()
			work(e)
			slice = Math.max(slice, performance.now() - began)
		})
	}})
	const make = WebAssembly.instantiateStreaming
	WebAssembly.instantiateStreaming = (...args) => make(...args).then((made) => (window.memory = made.instance.exports.mem, made))
}`

// BenchmarkCollection reads, keeps, reopens, searches and explores a large .rif file in Chromium at 1280×800. For each it reports
// the time, the longest slice of work, and the longest time from one frame to the next.
func BenchmarkCollection(b *testing.B) {
	defer func(usual time.Duration) { patience = usual }(patience)
	patience += time.Duration(*collectionGames) * 2 * time.Millisecond
	path := gameOnDisk(b, madeUpRIF(b, *collectionGames))
	url := serve(b, site(b)).url
	for b.Loop() {
		p := launch(b, laptop)
		p.beforeLoad(watchFrames + watchWork)
		p.open(url)
		measure := func(name string, begin func(), done string) {
			p.run(`new Promise((done) => setTimeout(done, 1000)).then(() => { longest = [0, 0], slice = 0, clicked = null })`)
			p.run(fmt.Sprintf(`began = performance.now(), void (window.took = new Promise((done) => new MutationObserver((_, observer) => {
				if (!(%s)) return
				observer.disconnect()
				done(performance.now() - (clicked ?? began))
			}).observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true})))`, done))
			begin()
			b.ReportMetric(eval[float64](p, `took // `+name), name+"-ms")
			b.ReportMetric(eval[float64](p, `slice`), name+"-ms-slice")
			b.ReportMetric(eval[float64](p, `longest[1]`), name+"-ms-between-frames")
		}
		press := func(id string) func() { return func() { p.press(id) } }
		measure("read", func() { p.drop(path) }, control("keep"))
		measure("keep", press("keep"), control("explore")+" && !"+control("keep"))
		b.ReportMetric(eval[float64](p, `memory.buffer.byteLength / 2**20`), "MB-memory")
		p.reload()
		p.press("games", "collections")
		measure("reopen", press("collection-1"), control("explore"))
		measure("search", func() { p.write("search-text", "asa cup") }, `/Found: /.test(document.body.textContent)`)
		p.press("explore")
		p.await(control("explore-1"))
		for range 3 {
			before := p.label("explore-1")
			measure("answer", press("explore-1"), fmt.Sprintf(`%s?.textContent !== %q`, control("explore-1"), before))
		}
	}
	b.ReportMetric(0, "ns/op")
}
