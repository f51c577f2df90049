package site

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const game = "game-0123456789ab.wasm"

func siteOf(version int) Files {
	var text []byte
	for i := range 1000 {
		text = fmt.Appendf(text, "move %d of version %d\n", i*i%977, version)
	}
	return Files{game: text}
}

func get(h Handler, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodGet, "/"+game, nil)
	r.Header.Set("Accept-Encoding", "gzip, br")
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func keptFile(t *testing.T, data string) string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(data, keptFolder, "*"))
	require.NoError(t, err)
	require.Len(t, paths, 1)
	return paths[0]
}

func TestTheBestCopyTakesOverFromTheQuickOne(t *testing.T) {
	t.Chdir(t.TempDir())
	h := siteOf(1).Handler()
	quick := get(h)
	require.NoError(t, h.Compress(t.Context(), ""))
	assert.NoDirExists(t, keptFolder)
	best := get(h)
	assert.Less(t, best.Body.Len(), quick.Body.Len())
	for _, w := range []*httptest.ResponseRecorder{quick, best} {
		plain, err := io.ReadAll(brotli.NewReader(bytes.NewReader(w.Body.Bytes())))
		require.NoError(t, err)
		assert.Equal(t, siteOf(1)[game], plain)
	}
	resumed := get(h, "Range", "bytes=100-", "If-Range", quick.Header().Get("ETag"))
	assert.Equal(t, best.Body, resumed.Body, "half of one copy is never joined to half of the other")
	assert.Equal(t, http.StatusNotModified, get(h, "If-None-Match", best.Header().Get("ETag")).Code)
}

func TestTheBestCopyIsKeptUntilTheSiteChanges(t *testing.T) {
	data := t.TempDir()
	require.NoError(t, siteOf(1).Handler().Compress(t.Context(), data))
	first := keptFile(t, data)
	best, err := os.ReadFile(first)
	require.NoError(t, err)

	stopped, stop := context.WithCancel(t.Context())
	stop()
	restarted := siteOf(1).Handler()
	require.NoError(t, restarted.Compress(stopped, data), "there is nothing to compress")
	assert.Equal(t, best, get(restarted).Body.Bytes())
	require.ErrorIs(t, siteOf(2).Handler().Compress(stopped, data), context.Canceled)

	for _, damaged := range [][]byte{nil, best[:len(best)/2], best[:len(best)-1], get(siteOf(2).Handler()).Body.Bytes()} {
		require.NoError(t, os.WriteFile(first, damaged, 0o600))
		h := siteOf(1).Handler()
		require.NoError(t, h.Compress(t.Context(), data))
		assert.Equal(t, best, get(h).Body.Bytes())
	}

	require.NoError(t, siteOf(2).Handler().Compress(t.Context(), data))
	assert.NotEqual(t, first, keptFile(t, data))
}

func TestACopyThatCannotBeKeptIsServed(t *testing.T) {
	data := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(data, keptFolder), nil, 0o600))
	h := siteOf(1).Handler()
	quick := get(h).Body.Len()
	require.Error(t, h.Compress(t.Context(), data))
	assert.Less(t, get(h).Body.Len(), quick)
}
