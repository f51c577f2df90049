//go:build linux

package e2e

import (
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
)

// server is a plain file server on loopback, with the site in a subfolder.
type server struct {
	url string

	mu        sync.Mutex
	dir       string
	fault     fault
	requested []string
}

// fault may answer a request in the server's place, and reports whether it did.
type fault func(w http.ResponseWriter, name string) bool

func serve(t testing.TB, dir string) *server {
	const folder = "/games/five in a row/"
	s := &server{dir: dir}
	listener := httptest.NewServer(http.StripPrefix(folder, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("If-Modified-Since") // a later version of the site may have been built earlier
		s.mu.Lock()
		dir, fault := s.dir, s.fault
		s.requested = append(s.requested, r.URL.Path)
		s.mu.Unlock()
		if fault == nil || !fault(w, r.URL.Path) {
			http.FileServer(http.Dir(dir)).ServeHTTP(w, r)
		}
	})))
	t.Cleanup(func() {
		listener.CloseClientConnections()
		listener.Close()
	})
	s.url = listener.URL + strings.ReplaceAll(folder, " ", "%20")
	return s
}

// set changes what is served.
func (s *server) set(dir string, f fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dir, s.fault = dir, f
}

func (s *server) wasAskedFor(pattern string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.requested, func(name string) bool { return matches(pattern, name) })
}

func matches(pattern, name string) bool {
	match, _ := path.Match(pattern, name)
	return match
}

// missing is a server that lacks some files.
func missing(pattern string) fault {
	return func(w http.ResponseWriter, name string) bool {
		if matches(pattern, name) {
			w.WriteHeader(http.StatusNotFound)
		}
		return matches(pattern, name)
	}
}

// unreachable is no server at all.
func unreachable(http.ResponseWriter, string) bool { panic(http.ErrAbortHandler) }
