// Package site serves the game's files from memory, compressed.
package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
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
	"time"

	"github.com/andybalholm/brotli"
)

// encodings are the compressions on offer, best first. Brotli's best quality would take a minute.
var encodings = []struct {
	name   string
	writer func(io.Writer) io.WriteCloser
}{
	{"br", func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, 5) }},
	{"gzip", func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }},
}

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

// Handler serves the files. It compresses one when that is first asked for.
func (files Files) Handler() http.Handler {
	handlers := map[string]http.HandlerFunc{}
	for name, data := range files {
		handlers["/"+name] = fileHandler(name, data)
		if path.Base(name) == "index.html" {
			handlers["/"+strings.TrimSuffix(name, "index.html")] = handlers["/"+name]
		}
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		if serve, found := handlers[r.URL.Path]; found {
			serve(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
	return mux
}

func fileHandler(name string, plain []byte) http.HandlerFunc {
	tag := Fingerprint(plain)
	packed := make([]func() []byte, len(encodings))
	for i, encoding := range encodings {
		packed[i] = sync.OnceValue(func() []byte {
			var out bytes.Buffer
			w := encoding.writer(&out)
			_, _ = w.Write(plain) // a buffer takes everything
			_ = w.Close()
			return out.Bytes()
		})
	}
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		data := plain
		for i, encoding := range encodings {
			if path.Ext(name) != ".png" && accepts(r, encoding.name) {
				header.Set("Content-Encoding", encoding.name)
				data = packed[i]()
				break
			}
		}
		header.Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		header.Set("Vary", "Accept-Encoding")
		header.Set("ETag", strconv.Quote(tag+"-"+cmp.Or(header.Get("Content-Encoding"), "plain")))
		header.Set("Cache-Control", "no-cache")
		if IsFingerprinted(name) {
			header.Set("Cache-Control", "max-age=31536000, immutable")
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	}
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
