package notices

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

func TestTheGameNamesGoEbitengineAndTheFonts(t *testing.T) {
	tools.Slow(t, "it runs the go command")
	text, err := Gather(Program{Package: "fiverow", System: "js", Processor: "wasm"})
	require.NoError(t, err)
	for _, want := range []string{
		`(?m)^Go 1\..*: LICENSE\n=+\n\nCopyright .* The Go Authors`,
		`(?m)^github.com/hajimehoshi/ebiten/v2 v\S+: LICENSE\n=+\n\s+Apache License`,
		`(?m)^github.com/hajimehoshi/ebiten/v2 v\S+: NOTICE.md$`,
		`(?m)^The Go fonts, .*\n=+\n\n.*Bigelow & Holmes`,
	} {
		assert.Regexp(t, want, string(text))
	}
	assert.NotContains(t, string(text), "testify", "only tests use it")
}

// enterModule makes a program that uses one other module on Windows, and that module with some further files.
func enterModule(t *testing.T, further map[string]string) {
	t.Helper()
	tree := fstest.MapFS{}
	for _, part := range []map[string]string{further, {
		"go.mod":                  "module game\ngo 1.26\nrequire lib.test v1.2.3\nreplace lib.test => ./lib\n",
		"main.go":                 "package main\nfunc main() {}\n",
		"main_windows.go":         "package main\nimport _ \"lib.test/deep/used\"\n",
		"lib/go.mod":              "module lib.test\ngo 1.26\n",
		"lib/deep/used/used.go":   "package used\nimport _ \"embed\"\n//go:embed art/a.ttf\nvar Font string\n",
		"lib/deep/used/art/a.ttf": "",
	}} {
		for name, text := range part {
			tree[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, tree))
	t.Chdir(dir)
}

var (
	forWindows = Program{Package: "game", System: "windows", Processor: "amd64"}
	forLinux   = Program{Package: "game", System: "linux", Processor: "amd64"}
)

func TestANewModuleBringsTheNoticesOfWhatIsLinked(t *testing.T) {
	tools.Slow(t, "it runs the go command")
	enterModule(t, map[string]string{
		"lib/LICENCE.txt": "of the whole", "lib/NOTICE": "a addendum", "lib/deep/COPYING": "of a part",
		"lib/deep/used/art/OFL.txt": "of a font", "lib/unused/LICENSE": "of something else",
	})
	text, err := Gather(forLinux, forWindows, forWindows)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)lib.test v1.2.3: LICENCE.txt\n=+\n\nof the whole.*a addendum.*of a part.*of a font\n$`, string(text))
	assert.NotContains(t, string(text), "of something else")

	text, err = Gather(forLinux)
	require.NoError(t, err)
	assert.NotContains(t, string(text), "lib.test")
}

func TestAModuleWithNoLicenceFails(t *testing.T) {
	tools.Slow(t, "it runs the go command")
	enterModule(t, map[string]string{"lib/NOTICE": "a addendum", "lib/license.go": "package lib", "lib/unused/LICENSE": "of something else"})
	_, err := Gather(forWindows)
	assert.ErrorContains(t, err, "lib.test v1.2.3 has no licence file")
}
