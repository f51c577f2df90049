//go:build !js

package store_test

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

const saverEnv = "FIVEROW_TEST_SAVER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(saverEnv); dir != "" {
		saveUntilKilled(kv.Folder(dir))
	}
	m.Run()
}

// longGame returns the positions of a game after each of its first moves, none of which ends it.
var longGame = sync.OnceValue(func() []*logic.Position {
	for seed := uint64(0); ; seed++ {
		if last := gametest.Game(seed); last.Ply() > 100 {
			return last.History()[1:100]
		}
	}
})

// saveUntilKilled continues the stored game, round and round longGame, and prints the number of each save that is done.
func saveUntilKilled(folder kv.Folder) {
	s := store.Open(folder)
	g := s.Continue()
	if g == nil {
		g = &store.Game{}
	}
	n, _ := strconv.Atoi(g.Notes.Tag("save"))
	for {
		n++
		g.Position, g.Notes = longGame()[n%len(longGame())], record.Record{}.WithTag("save", strconv.Itoa(n))
		s.Save(g)
		if _, err := fmt.Println(n); err != nil {
			os.Exit(1)
		}
	}
}

func TestKilledAtRandomMoments(t *testing.T) {
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(1, 2))
	self, err := os.Executable()
	require.NoError(t, err)
	for range 200 {
		saver := exec.CommandContext(t.Context(), self)
		saver.Env = append(os.Environ(), saverEnv+"="+dir)
		pipe, err := saver.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, saver.Start())
		output := bufio.NewReader(pipe)
		first, err := output.ReadString('\n')
		require.NoError(t, err)
		time.Sleep(time.Duration(random.Int64N(int64(5 * time.Millisecond))))
		require.NoError(t, saver.Process.Kill())
		rest, err := io.ReadAll(output)
		require.NoError(t, err)
		require.Error(t, saver.Wait())

		numbers := strings.Fields(first + string(rest))
		done, err := strconv.Atoi(numbers[len(numbers)-1])
		require.NoError(t, err)
		s := store.Open(kv.Folder(dir))
		require.Len(t, s.Games(), 1)
		g := s.Continue()
		n, err := strconv.Atoi(g.Notes.Tag("save"))
		require.NoError(t, err)
		require.Contains(t, []int{done, done + 1}, n)
		require.Equal(t, longGame()[n%len(longGame())].Moves(), g.Position.Moves())
		require.Empty(t, notices(s))
	}
}

func TestWindowsThatSaveAtOnceEachKeepTheirGame(t *testing.T) {
	folder := kv.Folder(t.TempDir())
	store.Open(folder).Save(&store.Game{Match: match.Match{Position: longGame()[0]}})
	var windows []func()
	for level := range 4 {
		s := store.Open(folder)
		g := s.Continue()
		g.Draws = level
		windows = append(windows, func() {
			for _, g.Position = range longGame()[1:40] {
				s.Save(g)
				s.Games()
			}
			assert.Empty(t, notices(s))
		})
	}
	var running sync.WaitGroup
	for _, window := range windows {
		running.Go(window)
	}
	running.Wait()

	s := store.Open(folder)
	var levels []int
	for _, e := range s.Games() {
		g := s.Load(e)
		assert.Equal(t, 40, g.Position.Ply())
		levels = append(levels, g.Draws)
	}
	assert.ElementsMatch(t, []int{0, 1, 2, 3}, levels)
}

func TestFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	folder := kv.Folder(dir)
	keys, err := folder.Keys()
	require.NoError(t, err)
	assert.Empty(t, keys)
	_, err = folder.Read("a")
	require.ErrorIs(t, err, fs.ErrNotExist)
	require.NoError(t, folder.Remove("a"))
	require.NoError(t, folder.Write("a", []byte("1")))
	require.NoError(t, folder.Write("a", []byte("2")))
	value, err := folder.Read("a")
	require.NoError(t, err)
	assert.Equal(t, "2", string(value))

	old, fresh := filepath.Join(dir, ".writing-1"), filepath.Join(dir, ".writing-2")
	require.NoError(t, os.WriteFile(old, nil, 0o600))
	require.NoError(t, os.WriteFile(fresh, nil, 0o600))
	require.NoError(t, os.Chtimes(old, time.Time{}, time.Now().Add(-2*time.Hour)))
	keys, err = folder.Keys()
	require.NoError(t, err)
	assert.Equal(t, []string{"a"}, keys)
	assert.NoFileExists(t, old)
	assert.FileExists(t, fresh)
}

func TestAFolderThatCannotBeUsedGivesOneNotice(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for _, folder := range []kv.Folder{"", kv.Folder(file), kv.Folder(filepath.Join(file, "below"))} {
		s := store.Open(folder)
		s.SetSettings(store.Settings{})
		play(t, s, saved(t, s, "h8"), "i9")
		assert.Equal(t, []string{"h8 i9"}, list(s))
		assert.Equal(t, []kv.Trouble{kv.Unwritable}, notices(s))
	}
}

func TestHome(t *testing.T) {
	t.Setenv("FIVEROW_HOME", "here")
	assert.Equal(t, kv.Folder("here"), kv.Home())
	if runtime.GOOS == "linux" {
		t.Setenv("FIVEROW_HOME", "")
		t.Setenv("HOME", "/home/anna")
		t.Setenv("XDG_DATA_HOME", "")
		assert.Equal(t, kv.Folder("/home/anna/.local/share/fiverow"), kv.Home())
		t.Setenv("XDG_DATA_HOME", "/data")
		assert.Equal(t, kv.Folder("/data/fiverow"), kv.Home())
	}
}

// BenchmarkFolder measures a folder of 5,000 games of 60 moves.
func BenchmarkFolder(b *testing.B) {
	memory, dir := kv.Memory{}, b.TempDir()
	filler := store.Open(memory)
	for range 5000 {
		filler.Save(&store.Game{Match: match.Match{Position: longGame()[59]}})
	}
	for key, value := range memory {
		require.NoError(b, os.WriteFile(filepath.Join(dir, key), []byte(value), 0o600))
	}
	open := func() *store.Store { return store.Open(kv.Folder(dir)) }
	b.Run("continue", func(b *testing.B) {
		for b.Loop() {
			open().Continue()
		}
	})
	b.Run("list and open 12", func(b *testing.B) {
		for b.Loop() {
			s := open()
			for _, e := range s.Games()[:12] {
				s.Load(e)
			}
		}
	})
	b.Run("save", func(b *testing.B) {
		s := open()
		for g := s.Continue(); b.Loop(); g.Squares = !g.Squares {
			s.Save(g)
		}
	})
}
