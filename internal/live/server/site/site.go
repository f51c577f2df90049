// Package site serves the game's files from memory, compressed.
package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Fingerprint returns a short name for a content.
func Fingerprint(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }

// IsFingerprinted reports whether a file is named by its content, and so never changes.
var IsFingerprinted = regexp.MustCompile(`^(game|worker)-[0-9a-f]{12}\.(wasm|js|bin)$`).MatchString

// Files is a site's contents by their paths, such as "index.html".
type Files map[string][]byte

// Load reads a site, without the files and folders whose names begin with a dot.
func Load(folder fs.FS) (Files, error) {
	files := Files{}
	return files, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir():
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

// Handler is a site as an http.Handler.
type Handler struct {
	*http.ServeMux
	files map[string]*file
}

// Handler serves the files. It compresses one quickly when that is first asked for, until [Handler.Compress] has done better.
func (files Files) Handler() Handler {
	h := Handler{http.NewServeMux(), map[string]*file{}}
	paths := map[string]*file{}
	for name, data := range files {
		h.files[name] = newFile(name, data)
		paths["/"+name] = h.files[name]
		if path.Base(name) == "index.html" {
			paths["/"+strings.TrimSuffix(name, "index.html")] = h.files[name]
		}
	}
	h.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if f, found := paths[r.URL.Path]; found {
			f.serve(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
	return h
}

// body is a file in one encoding. Its tag is of those very bytes, so that no download is resumed from another copy.
type body struct {
	encoding, tag string
	data          []byte
}

func newBody(encoding string, data []byte) *body { return &body{encoding, Fingerprint(data), data} }

type file struct {
	name        string
	plain       *body
	gzip, quick func() *body
	best        atomic.Pointer[body]
}

func newFile(name string, data []byte) *file {
	whenAsked := func(encoding string, writer func(io.Writer) io.WriteCloser) func() *body {
		return sync.OnceValue(func() *body {
			packed, _ := pack(context.Background(), data, writer) // nothing ends that context
			return newBody(encoding, packed)
		})
	}
	return &file{name: name, plain: newBody("", data), gzip: whenAsked("gzip", gzipWriter), quick: whenAsked("br", brotliWriter(quickQuality))}
}

func (f *file) bodyFor(r *http.Request) *body {
	switch best := f.best.Load(); {
	case path.Ext(f.name) == ".png":
	case accepts(r, "br") && best != nil:
		return best
	case accepts(r, "br"):
		return f.quick()
	case accepts(r, "gzip"):
		return f.gzip()
	}
	return f.plain
}

func (f *file) serve(w http.ResponseWriter, r *http.Request) {
	b := f.bodyFor(r)
	header := w.Header()
	if b.encoding != "" {
		header.Set("Content-Encoding", b.encoding)
	}
	header.Set("Content-Type", mime.TypeByExtension(path.Ext(f.name)))
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", strconv.Quote(b.tag))
	header.Set("Cache-Control", "no-cache")
	if IsFingerprinted(f.name) {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(b.data))
}

// accepts reports whether a client takes an encoding. net/http has no reader for this header.
func accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if strings.EqualFold(name, encoding) {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
