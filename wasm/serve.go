//go:build !js

package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"mime"
	"net/http"
	"path"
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

// handler serves the site from memory. It compresses a file when that is first asked for.
func handler(files []file) http.Handler {
	mux := http.NewServeMux()
	for _, f := range files {
		serve := fileHandler(f)
		mux.Handle("GET /"+f.Name, serve)
		if f.Name == "index.html" {
			mux.Handle("GET /{$}", serve)
		}
	}
	return mux
}

func fileHandler(f file) http.HandlerFunc {
	tag := fingerprint(f.data)
	packed := make([]func() []byte, len(encodings))
	for i, encoding := range encodings {
		packed[i] = sync.OnceValue(func() []byte {
			var out bytes.Buffer
			w := encoding.writer(&out)
			_, _ = w.Write(f.data) // a buffer takes everything
			_ = w.Close()
			return out.Bytes()
		})
	}
	return func(w http.ResponseWriter, r *http.Request) {
		header, data := w.Header(), f.data
		for i, encoding := range encodings {
			if path.Ext(f.Name) != ".png" && accepts(r, encoding.name) {
				header.Set("Content-Encoding", encoding.name)
				data = packed[i]()
				break
			}
		}
		header.Set("Content-Type", mime.TypeByExtension(path.Ext(f.Name)))
		header.Set("Vary", "Accept-Encoding")
		header.Set("ETag", strconv.Quote(tag+"-"+cmp.Or(header.Get("Content-Encoding"), "plain")))
		header.Set("Cache-Control", "no-cache")
		if isFingerprinted(f.Name) {
			header.Set("Cache-Control", "max-age=31536000, immutable")
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	}
}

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
