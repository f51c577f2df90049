//go:build !js

package main

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

func fakeSite(t *testing.T, game, worker string) (files []file, named map[string]string) {
	t.Helper()
	files, err := assemble("// runtime", []byte(game), []byte(worker))
	require.NoError(t, err)
	named = map[string]string{}
	for _, f := range files {
		named[f.Name] = string(f.data)
	}
	return files, named
}

func TestVersionsShareNoProgramName(t *testing.T) {
	tools.Slow(t, "it draws the icons and packs the weights")
	old, oldNamed := fakeSite(t, "game", "worker")
	_, again := fakeSite(t, "game", "worker")
	assert.Equal(t, oldNamed, again, "the same source gives the same site")

	fresh, freshNamed := fakeSite(t, "game", "a better worker")
	for name, data := range freshNamed {
		if before, kept := oldNamed[name]; kept && before != data {
			assert.Contains(t, []string{"index.html", "sw.js"}, name, "changed under its old name")
		}
		if name != "sw.js" {
			assert.Contains(t, freshNamed["sw.js"], name, "not kept for offline play")
		}
	}
	assert.NotEqual(t, oldNamed["sw.js"], freshNamed["sw.js"])

	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "game-notes.js"), nil, 0o644))
	require.NoError(t, write(dir, old))
	require.NoError(t, write(dir, fresh))
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Len(t, entries, len(fresh)+1, "the old programs go")
	assert.FileExists(t, filepath.Join(dir, "game-notes.js"))
}

func TestServerCompressesAsAsked(t *testing.T) {
	game := strings.Repeat("five in a row ", 1000)
	files, _ := fakeSite(t, game, "worker")
	serve := handler(files)
	get := func(name, accept string) *httptest.ResponseRecorder {
		w := httptest.NewRecorder()
		r := httptest.NewRequest(http.MethodGet, "/"+name, nil)
		r.Header.Set("Accept-Encoding", accept)
		serve.ServeHTTP(w, r)
		return w
	}
	for accept, want := range map[string]string{"gzip, deflate, br": "br", "br;q=0, gzip": "gzip", "": ""} {
		w := get(files[0].Name, accept)
		assert.Equal(t, want, w.Header().Get("Content-Encoding"))
		assert.Equal(t, "application/wasm", w.Header().Get("Content-Type"))
		var body io.Reader = w.Body
		var err error
		switch want {
		case "br":
			body = brotli.NewReader(body)
		case "gzip":
			body, err = gzip.NewReader(body)
			require.NoError(t, err)
		}
		data, err := io.ReadAll(body)
		require.NoError(t, err)
		assert.Equal(t, game, string(data))
	}
	assert.Contains(t, get("", "").Body.String(), "<title>Fiverow</title>")
	assert.Equal(t, http.StatusNotFound, get("go.mod", "").Code)
}

// A package that has moved would get its inlining back, and nothing else would show that the download has grown.
func TestThePackagesWithoutInliningExist(t *testing.T) {
	for _, pattern := range append(drawsPixels, notInlined...) {
		if folder, ours := strings.CutPrefix(pattern, "fiverow/"); ours {
			assert.DirExists(t, filepath.Join("..", strings.TrimSuffix(folder, "/...")))
		}
	}
}
