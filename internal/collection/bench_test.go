package collection_test

import (
	"bufio"
	"flag"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/collection"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

var benchGames = flag.Int("games", 170_000, "how many games the benchmarks make up")

const benchMoves = 40

// madeUpFile returns a file on the disk. Only the .rif has no game twice, as making them up takes long.
func madeUpFile(b *testing.B, format string) record.Stream {
	b.Helper()
	file, err := os.Create(filepath.Join(b.TempDir(), "games"))
	require.NoError(b, err)
	b.Cleanup(func() { require.NoError(b, file.Close()) })
	w := bufio.NewWriter(file)
	if format == "rif" {
		require.NoError(b, gametest.WriteRIF(w, *benchGames, benchMoves, 1))
	} else {
		texts := make([]string, 5000)
		for i := range texts {
			texts[i] = gametest.Formats[format](i, gametest.MadeUp(uint64(i), benchMoves))
		}
		for i := range *benchGames {
			_, _ = w.WriteString(texts[i%len(texts)]) // Flush reports a failure
		}
	}
	require.NoError(b, w.Flush())
	size, err := file.Seek(0, io.SeekCurrent)
	require.NoError(b, err)
	return io.NewSectionReader(file, 0, size)
}

func readAll(b *testing.B, file record.Stream) *collection.Collection {
	b.Helper()
	c := result(b, collection.Read(result(b, collection.Open(file, ""))))
	require.Equal(b, *benchGames, c.Len()-c.Bad())
	return c
}

// BenchmarkRead also gives all the memory that the process has had from the system so far.
func BenchmarkRead(b *testing.B) {
	for _, format := range append([]string{"rif"}, slices.Sorted(maps.Keys(gametest.Formats))...) {
		b.Run(format, func(b *testing.B) {
			file := madeUpFile(b, format)
			for b.Loop() {
				readAll(b, file)
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/(1<<20), "MB-peak")
			b.ReportMetric(float64(file.Size())/(1<<20), "MB-file")
		})
	}
}

func BenchmarkAnswer(b *testing.B) {
	c := readAll(b, madeUpFile(b, "rif"))
	history := gametest.MadeUp(1, benchMoves).History()
	for name, p := range map[string]*logic.Position{"start": history[0], "move3": history[3], "move40": history[benchMoves]} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				require.NotZero(b, result(b, c.Explore(p)).Games)
			}
		})
	}
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			require.NotZero(b, len(result(b, c.Search(collection.Query{Words: "asa cup"}))))
		}
	})
	b.Run("reopen", func(b *testing.B) {
		backend := kv.Memory{}
		shelf := collection.Shelf{Backend: backend}
		kept := result(b, shelf.Keep("many", c))
		for b.Loop() {
			result(b, shelf.Open(kept.ID))
		}
		size := 0
		for _, value := range backend {
			size += len(value)
		}
		b.ReportMetric(float64(size)/(1<<20), "MB-kept")
	})
}
