//go:build !js

package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"fiverow/internal/build/notices"
	"fiverow/internal/build/strip"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/stones/network/simd"
	"fiverow/internal/engine/weights"
	"fiverow/internal/live/server/site"
)

//go:embed page
var page embed.FS

// file is one file of the site.
type file struct {
	Name string
	data []byte
}

// Size returns the file's length in bytes.
func (f file) Size() int { return len(f.data) }

// Integrity returns the hash by which a browser checks a download.
func (f file) Integrity() string {
	sum := sha256.Sum256(f.data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// fingerprinted names a file by its content, so that no cache can hand a page the code of another version.
func fingerprinted(stem, extension string, data []byte) file {
	return file{stem + "-" + site.Fingerprint(data) + extension, data}
}

// notInlined are the packages that neither search nor draw pixels. Without inlining they make the download a tenth smaller.
var notInlined = strings.Fields(`
	archive/... compress/... encoding/gob encoding/json fmt go/... log/... math/big net/... os/... reflect regexp/... text/... time
	github.com/hajimehoshi/ebiten/v2/internal/shader... github.com/hajimehoshi/ebiten/v2/internal/gamepad...
	github.com/leonelquinteros/gotext/... rsc.io/qr/...
	fiverow/scenes/... fiverow/logic/record/... fiverow/internal/coach/study fiverow/internal/engine/think fiverow/internal/i18n/...
	fiverow/internal/live/... fiverow/internal/match/... fiverow/internal/platform/... fiverow/internal/session/...
	fiverow/internal/diagram fiverow/internal/journey fiverow/internal/store/... fiverow/internal/ui/...`)

// drawsPixels are the packages among those that need their inlining.
var drawsPixels = []string{"fiverow/internal/ui/paint", "fiverow/internal/ui/sketch"}

var (
	gameProgram   = notices.Program{Package: "fiverow", System: "js", Processor: "wasm", Tags: "lateweights"}
	workerProgram = notices.Program{Package: "fiverow/wasm/worker", System: "js", Processor: "wasm", Tags: "lateweights,wasmsimd"}
)

// build compiles the game and returns the site.
func build() ([]file, error) {
	go icons() // drawn while the compiler works
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	game, err := compile(gameProgram)
	if err != nil {
		return nil, err
	}
	worker, err := compile(workerProgram)
	if err != nil {
		return nil, err
	}
	terms, err := notices.Gather(gameProgram, workerProgram)
	if err != nil {
		return nil, err
	}
	files, err := assemble(string(runtime), game, worker)
	return append(files, file{notices.FileName, terms}), err
}

// compile returns a program as WebAssembly.
func compile(program notices.Program) ([]byte, error) {
	dir, err := os.MkdirTemp("", "fiverow-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	overlay, err := writeOverlay(dir)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "program.wasm")
	// Without the commit in them, the programs keep their names, and players their copies, until the code changes.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-tags=" + program.Tags, "-o", path}
	args = append(args, "-overlay", overlay)
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	for _, path := range drawsPixels {
		args = append(args, "-gcflags="+path+"=")
	}
	if _, err := goTool(append(args, program.Package)...); err != nil {
		return nil, err
	}
	linked, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	version, err := goTool("env", "GOVERSION")
	if err != nil {
		return nil, err
	}
	return strip.Program(linked, version)
}

func goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s failed (run this inside Fiverow's source folder): %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// blanks is what the templates in page/ fill in.
type blanks struct {
	languages
	GoRuntime, SIMD                     string
	Game, Worker, WorkerScript, Weights file
	Files                               []file    // what every player keeps for offline play, beside the page
	Faces                               [2]string // for the loading screen
	Version                             string
}

// assemble returns the site's files. Each comes after all that it names.
func assemble(runtime string, game, worker []byte) ([]file, error) {
	templates, err := template.ParseFS(page, "page/*")
	if err != nil {
		return nil, err
	}
	s := blanks{
		languages: gatherLanguages(), GoRuntime: runtime, SIMD: simd.Script(), Game: fingerprinted("game", ".wasm", game),
		Worker: fingerprinted("worker", ".wasm", worker), Faces: [2]string{face(animal.Mouse), face(animal.Fox)},
	}
	s.Weights = fingerprinted("worker", ".bin", weights.Pack())
	render := func(name string) file {
		var out bytes.Buffer
		if err == nil {
			err = templates.ExecuteTemplate(&out, name, s)
		}
		return file{name, out.Bytes()}
	}
	s.WorkerScript = fingerprinted("worker", ".js", render("worker.js").data)
	s.Files = append([]file{s.Game, s.Worker, s.WorkerScript, s.Weights, render("manifest.json")}, icons()...)
	// The service worker lists every other file's hash.
	s.Version = site.Fingerprint(append(render("index.html").data, render("sw.js").data...))
	files := slices.Concat(s.Files, s.catalogues, []file{render("index.html"), render("sw.js")})
	return files, err
}

// write puts the site in a folder, and removes the programs of earlier versions and nothing else.
func write(dir string, files []file) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(dir, f.Name), f.data, 0o644); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if site.IsFingerprinted(e.Name()) && !slices.ContainsFunc(files, func(f file) bool { return f.Name == e.Name() }) {
			if err := os.Remove(filepath.Join(dir, e.Name())); err != nil {
				return err
			}
		}
	}
	return nil
}
