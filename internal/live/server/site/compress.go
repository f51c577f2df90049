package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"log/slog"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/andybalholm/brotli"
)

// The flag by which a command leaves out [Handler.CompressBehind].
const (
	BestFlag  = "best-brotli"
	BestUsage = "compress a new site at the best quality, in the background; -best-brotli=false spares that time and memory"
)

// keptFolder is where the best copies lie, in the server's data folder.
const keptFolder = "compressed"

const (
	// quickQuality takes about a second for the game, and the best about a minute.
	quickQuality = 5
	// widestWindow is the most that browsers take: 16 MB.
	widestWindow = 24
	// packStep is how much is compressed between two looks at the context.
	packStep = 64 << 10
)

// worthTheBest are the kinds of file of which the game is made. A host may have put others beside them, of any size.
var worthTheBest = []string{".wasm", ".html", ".js", ".json", ".txt", ".bin"}

func gzipWriter(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }

func brotliWriter(quality int) func(io.Writer) io.WriteCloser {
	return func(w io.Writer) io.WriteCloser {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: quality, LGWin: widestWindow})
	}
}

func pack(ctx context.Context, data []byte, writer func(io.Writer) io.WriteCloser) ([]byte, error) {
	var out bytes.Buffer
	w := writer(&out)
	for step := range slices.Chunk(data, packStep) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		_, _ = w.Write(step) // a buffer takes everything
	}
	err := w.Close()
	return out.Bytes(), err
}

// CompressBehind runs [Handler.Compress] in the background. The function that it returns stops that, and waits for it.
func (h Handler) CompressBehind(dataFolder string, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		switch err := h.Compress(ctx, dataFolder); {
		case ctx.Err() != nil:
		case err != nil:
			log.Warn("the compressed site cannot be kept, so the next start compresses it again", "error", err)
		case len(h.files) > 0:
			debug.FreeOSMemory()
			log.Info("the site is compressed at the best quality")
		}
	}()
	return func() {
		cancel()
		<-done
	}
}

// Compress gives each file a copy at brotli's best quality, which is served as soon as it is there. The copies are kept in
// the data folder, unless that is "", in place of those of earlier sites. A copy that cannot be kept is served all the same.
func (h Handler) Compress(ctx context.Context, dataFolder string) error {
	var missing []*file
	wanted := map[string]bool{}
	folder := filepath.Join(dataFolder, keptFolder)
	for _, name := range slices.Sorted(maps.Keys(h.files)) { // so the game comes first
		if f := h.files[name]; slices.Contains(worthTheBest, path.Ext(name)) {
			wanted[f.keptIn(folder)] = true
			if dataFolder == "" || !f.readBest(folder) {
				missing = append(missing, f)
			}
		}
	}
	var problem error
	for _, f := range missing {
		packed, err := pack(ctx, f.plain.data, brotliWriter(brotli.BestCompression))
		if err != nil {
			return err
		}
		f.best.Store(newBody("br", packed))
		if dataFolder != "" && problem == nil {
			problem = errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(f.keptIn(folder), packed, 0o600))
		}
	}
	if dataFolder == "" || len(wanted) == 0 || problem != nil {
		return problem
	}
	return removeOthers(folder, wanted)
}

func (f *file) keptIn(folder string) string { return filepath.Join(folder, f.plain.tag+".br") }

// readBest takes the copy that was kept, if there is one and it is whole.
func (f *file) readBest(folder string) bool {
	packed, err := os.ReadFile(f.keptIn(folder))
	if err != nil {
		return false
	}
	plain, err := io.ReadAll(io.LimitReader(brotli.NewReader(bytes.NewReader(packed)), int64(len(f.plain.data))+1))
	if err != nil || len(packed) == 0 || !bytes.Equal(plain, f.plain.data) {
		return false
	}
	f.best.Store(newBody("br", packed))
	return true
}

func removeOthers(folder string, wanted map[string]bool) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if name := filepath.Join(folder, entry.Name()); filepath.Ext(name) == ".br" && !wanted[name] {
			err = errors.Join(err, os.Remove(name))
		}
	}
	return err
}
