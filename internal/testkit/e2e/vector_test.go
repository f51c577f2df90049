//go:build linux

package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/stones/network/simd"
	"fiverow/internal/testkit/tools"
)

const networkPackage = "./internal/engine/stones/network"

func TestNEONEqualsPlain(t *testing.T) {
	qemu := tools.Need(t, "qemu-aarch64")
	require.NoError(t, dependOnSource())
	require.NoError(t, goTool([]string{"GOARCH=arm64", "CGO_ENABLED=0"}, "test", "-trimpath", "-exec", qemu, networkPackage))
}

// bench is a page that runs packages' tests in a worker.
type bench struct {
	*tab
	dir string
}

func newBench(t testing.TB) bench {
	require.NoError(t, dependOnSource())
	b := bench{launch(t, laptop), t.TempDir()}
	b.visit(serve(t, b.dir).url)
	b.await(`location.protocol === "http:"`)
	return b
}

// compile builds the tests of a package in some checkout, stripped as the site's programs are.
func (b bench) compile(name, checkout, tags, pkg string) {
	require.NoError(b.t, goTool([]string{"GOOS=js", "GOARCH=wasm"}, "-C", checkout, "test", "-c",
		"-trimpath", "-tags", tags, "-o", filepath.Join(b.dir, name), pkg))
	b.strip(name, name)
}

// output runs compiled tests after some JavaScript, and returns what both log.
func (b bench) output(name, before string, args ...string) string {
	runtime, err := goRuntime()
	require.NoError(b.t, err)
	argv, err := json.Marshal(append([]string{name}, args...))
	require.NoError(b.t, err)
	require.NoError(b.t, os.WriteFile(filepath.Join(b.dir, "run.js"), fmt.Appendf(nil, `%s %s
		const lines = []
		console.log = (line) => lines.push(line);
		%s;
		(async () => {
			const go = Object.assign(new Go(), {argv: %s})
			await go.run(await instantiateWithSIMD(await (await fetch(go.argv[0])).arrayBuffer(), go.importObject))
		})().catch((e) => console.log(e.stack)).then(() => postMessage(lines.join("\n")))`, runtime, simd.Script(), before, argv), 0o644))
	return eval[string](b.tab, `new Promise((done) => {
		const worker = new Worker("run.js?" + Math.random())
		worker.onmessage = ({data}) => { worker.terminate(); done(data) }
	})`)
}

// logVectorCalls makes each function of the vector code log its first call.
const logVectorCalls = `{
	const {instantiate} = WebAssembly, seen = new Set()
	WebAssembly.instantiate = async (code, imports) => {
		const made = await instantiate(code, imports)
		if (imports.gojs) return made
		const logged = ([name, f]) => [name, (...args) => { if (!seen.has(name)) console.log("vector " + name); seen.add(name); f(...args) }]
		return {instance: {exports: Object.fromEntries(Object.entries(made.instance.exports).map(logged))}}
	}
}`

const withoutSIMD = `WebAssembly.validate = () => false;`

func TestSIMDEqualsPlainAndMayBeMissing(t *testing.T) {
	b := newBench(t)
	b.compile("network.wasm", ".", "wasmsimd", networkPackage)
	assert.Equal(t, "vector update\nvector forward\nvector undo\nvector rate\nPASS", b.output("network.wasm", logVectorCalls))
	assert.Equal(t, "PASS", b.output("network.wasm", withoutSIMD+logVectorCalls))
}

func TestTheSitesWorkerCallsTheVectorCode(t *testing.T) {
	b := newBench(t)
	workers, _ := filepath.Glob(filepath.Join(site(t), "worker-*.wasm"))
	require.Len(t, workers, 1)
	require.NoError(t, os.Symlink(workers[0], filepath.Join(b.dir, "worker.wasm")))
	assert.ElementsMatch(t, []string{"available", "update", "undo", "rate", "forward"},
		eval[[]string](b.tab, `WebAssembly.compileStreaming(fetch("worker.wasm"))
		.then((program) => WebAssembly.Module.imports(program).filter((i) => i.module === "simd").map((i) => i.name))`))
}

var beside = flag.String("beside", "", "the absolute `path` of another checkout, which BenchmarkBrowserSearch measures too")

// BenchmarkBrowserSearch reports the median nodes a second of freestyle in a worker, for several builds by turns.
func BenchmarkBrowserSearch(b *testing.B) {
	type build struct{ name, checkout, before string }
	builds := []build{{"simd", ".", ""}, {"plain", ".", withoutSIMD}}
	if *beside != "" {
		builds = append(builds, build{"beside", *beside, ""})
	}
	page := newBench(b)
	for _, c := range builds {
		page.compile(c.name, c.checkout, "wasmsimd", "./internal/engine/stones")
	}
	rates := map[string][]float64{}
	figure := regexp.MustCompile(`(\d+) nodes/s`)
	for b.Loop() {
		for _, c := range builds {
			out := page.output(c.name, c.before, "-test.run=^$", "-test.bench=Search/freestyle", "-test.benchtime=2s")
			require.Regexp(b, figure, out)
			rate, err := strconv.ParseFloat(figure.FindStringSubmatch(out)[1], 64)
			require.NoError(b, err)
			rates[c.name] = append(rates[c.name], rate)
		}
	}
	b.Log(rates)
	b.ReportMetric(0, "ns/op")
	for name, all := range rates {
		b.ReportMetric(median(all), "nodes/s-"+name)
	}
}

func median(of []float64) float64 { return slices.Sorted(slices.Values(of))[len(of)/2] }
