package server

import (
	"bytes"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/server/natsfiles"
)

var (
	discard     = slog.New(slog.DiscardHandler)
	streamFiles = filepath.Join(natsfiles.Root, "$G", "streams", streamName)
	firstBlock  = filepath.Join(streamFiles, "msgs", "1.blk")
)

func noDailies(c *Config) { c.Limits.Backups = 0 }

// playedStore returns the folder of a stopped server, in which each game has got h8 and then i9.
func playedStore(t *testing.T, games int) (string, []seated) {
	h := start(t, noDailies)
	seats := h.games(games)
	for _, g := range seats {
		g.move(h, "h8", "i9")
	}
	h.stop()
	return h.cfg.Data, seats
}

func copyOf(t *testing.T, data string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(data)))
	return dir
}

func read(t *testing.T, path ...string) []byte {
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return data
}

// zero overwrites a part of a file, and returns what it then holds.
func zero(t *testing.T, path string, at, length int) []byte {
	data := read(t, path)
	clear(data[at:min(at+length, len(data))])
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return data
}

// assertKept checks that a damaged file was set aside as it was.
func assertKept(t *testing.T, data, name string, want []byte) {
	var found bool
	require.NoError(t, filepath.WalkDir(filepath.Join(data, damagedFolder), func(path string, file fs.DirEntry, err error) error {
		found = found || err == nil && strings.HasPrefix(file.Name(), filepath.Base(name)) && bytes.Equal(read(t, path), want)
		return err
	}))
	assert.True(t, found, "a copy of %s", name)
}

func TestAZeroedBlockAnywhereCostsOnlyWhatItHeld(t *testing.T) {
	t.Parallel()
	slow(t)
	const size = 4096
	whole, games := playedStore(t, 12)
	latest, err := folder(whole).survey()
	require.NoError(t, err)
	files := []string{firstBlock, streamFiles + "/msgs/index.db", streamFiles + "/meta.inf", streamFiles + "/meta.sum"}
	for _, name := range files {
		for at := 0; at < len(read(t, whole, name)); at += size {
			t.Run(fmt.Sprint(filepath.Base(name), " at ", at), func(t *testing.T) {
				data := copyOf(t, whole)
				damaged := zero(t, filepath.Join(data, name), at, size)
				h := start(t, in(data))
				assertKept(t, data, name, damaged)
				assert.Contains(t, h.log.errors(), "damaged")
				for _, g := range games {
					value := latest.value(g.Code)
					record := bytes.Index(read(t, whole, firstBlock), value)
					const head, sum = 120, 8 // round the value
					if name != firstBlock || record+len(value)+sum <= at || record-head >= at+size {
						assert.Equal(t, "h8 i9", h.movesOf(g))
					} else {
						assert.True(t, strings.HasPrefix("h8 i9", h.movesOf(g)), "an earlier state")
					}
				}
				h.games(1)[0].move(h, "h8")
				h.stop()
				assert.Empty(t, start(t, in(data)).log.errors(), "it is repaired for good")
			})
		}
	}
}

func TestTheDailyBackupsBringBackWhatIsLost(t *testing.T) {
	t.Parallel()
	slow(t)
	whole, games := playedStore(t, 6)
	clock := newClock()
	for range 2 {
		start(t, in(whole), clock.set).stop()
		clock.jump(day)
	}
	block := read(t, whole, firstBlock)
	for name, harm := range map[string]func(data string) error{
		"all zeros": func(data string) error {
			return os.WriteFile(filepath.Join(data, firstBlock), make([]byte, len(block)), 0o600)
		},
		"cut short": func(data string) error { return os.Truncate(filepath.Join(data, firstBlock), int64(len(block)/2)) },
		"emptied":   func(data string) error { return os.Truncate(filepath.Join(data, firstBlock), 0) },
		"no block":  func(data string) error { return os.Remove(filepath.Join(data, firstBlock)) },
		"no store":  func(data string) error { return os.RemoveAll(filepath.Join(data, natsfiles.Root)) },
		"the newest backup too": func(data string) error {
			zero(t, filepath.Join(data, dailyFolder, folder(data).dailies()[0]), 0, 2000)
			return os.Remove(filepath.Join(data, firstBlock))
		},
	} {
		t.Run(name, func(t *testing.T) {
			data := copyOf(t, whole)
			require.NoError(t, harm(data))
			h := start(t, in(data))
			for _, g := range games {
				assert.Equal(t, "h8 i9", h.movesOf(g))
			}
			assert.Contains(t, h.log.errors(), `"games_lost_at_least":0`)
		})
	}
}

func TestTheLogCountsTheGamesThatAreLost(t *testing.T) {
	t.Parallel()
	h := start(t, noDailies)
	var codes []string
	for range 3 {
		codes = append(codes, h.dial().do(plainGame).Code)
	}
	h.stop()
	path := filepath.Join(h.cfg.Data, firstBlock)
	zero(t, path, bytes.Index(read(t, path), []byte(codes[1])), 1)

	backedUp, err := Backup(t.Context(), h.cfg, filepath.Join(t.TempDir(), "backup"))
	assert.ErrorContains(t, err, "the store is damaged")
	assert.Equal(t, 2, backedUp)
	h = start(t, in(h.cfg.Data))
	assert.Contains(t, h.log.errors(), `"games_read":2,"games_from_backup":0,"games_lost_at_least":1`)
	assert.NotContains(t, h.log.String(), codes[1])
}

func TestAWriteThatWasCutOffIsNoDamage(t *testing.T) {
	t.Parallel()
	whole, games := playedStore(t, 1)
	block := read(t, whole, firstBlock)
	for _, length := range []int{3, 60} {
		data := copyOf(t, whole)
		require.NoError(t, os.WriteFile(filepath.Join(data, firstBlock), append(block, block[:length]...), 0o600))
		h := start(t, in(data))
		games[0].move(h, "j10")
		h.stop()
		h = start(t, in(data))
		assert.Equal(t, "h8 i9 j10", h.movesOf(games[0]))
		assert.NoDirExists(t, filepath.Join(data, damagedFolder))
	}
}

func TestARepairThatWasCutOffGoesOn(t *testing.T) {
	t.Parallel()
	whole, games := playedStore(t, 1)
	for _, damagedIsGone := range []bool{false, true} {
		data := copyOf(t, whole)
		require.NoError(t, os.CopyFS(filepath.Join(data, readyFolder), os.DirFS(filepath.Join(whole, natsfiles.Root))))
		zero(t, filepath.Join(data, firstBlock), 0, 1<<20)
		if damagedIsGone {
			require.NoError(t, os.RemoveAll(filepath.Join(data, natsfiles.Root)))
		}
		assert.Equal(t, "h8 i9", start(t, in(data)).movesOf(games[0]))
	}
}

func TestARepairLetsNoFlagFall(t *testing.T) {
	t.Parallel()
	clock := newClock()
	h := start(t, clock.set, noDailies)
	a, b := h.pair(minuteGame)
	play(a, b, "h8")
	clock.run(h, 50*time.Second)
	play(a, b, "i9")
	clock.run(h, 50*time.Second)
	hangUp(a, b)
	h.stop()
	path := filepath.Join(h.cfg.Data, firstBlock)
	zero(t, path, bytes.Index(read(t, path), []byte("h8 i9")), 1)
	state := start(t, in(h.cfg.Data), clock.set).look(a.state.Code)
	assert.Equal(t, 1, state.Ply)
	assert.Equal(t, time.Minute, state.Clock.White.Duration())
}

func TestDamageUnderARunningServerIsRepaired(t *testing.T) {
	t.Parallel()
	slow(t)
	whole, games := playedStore(t, 12)
	h := start(t, in(whole), noDailies)
	for i := range 10 { // so that the games lie in a block that NATS does not read as it starts
		_, err := h.store.put(t.Context(), fmt.Sprint("filler", i), bytes.Repeat([]byte("x"), 900_000), 0)
		require.NoError(t, err)
	}
	h.stop()
	move := bytes.Index(read(t, whole, firstBlock), []byte("h8 i9")) // of the first game
	for _, length := range []int{1, 1000} {
		data := copyOf(t, whole)
		h := start(t, in(data), noDailies)
		black, white := games[len(games)-1].join(h)
		damaged := zero(t, filepath.Join(data, firstBlock), move, length)
		runtime.GC() // which takes the block out of NATS's cache
		assert.Equal(t, "h8", h.movesOf(games[0]))
		for _, g := range games[2:] {
			assert.Equal(t, "h8 i9", h.movesOf(g))
		}
		games[0].move(h, "a1")
		for _, p := range []*peer{black, white} {
			assert.Equal(t, 2, p.expect(live.IsState).Ply, "those who stayed get the repaired game")
		}
		play(black, white, "j10")
		assertKept(t, data, firstBlock, damaged)
	}
}
