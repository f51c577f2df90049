//go:build !js

package store_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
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
		g.Position = longGame()[n%len(longGame())]
		g.Notes = record.Record{}.WithTag("save", strconv.Itoa(n))
		s.Save(g)
		if _, err := fmt.Println(n); err != nil {
			os.Exit(1)
		}
	}
}

func TestKilledAtRandomMoments(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts 200 processes")
	}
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
		require.Empty(t, Notices(s))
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
			assert.Empty(t, Notices(s))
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

func TestAFolderThatCannotBeUsedGivesOneNotice(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for _, folder := range []kv.Folder{"", kv.Folder(file), kv.Folder(filepath.Join(file, "below"))} {
		s := store.Open(folder)
		s.SetSettings(store.Settings{})
		Play(t, s, Saved(t, s, "h8"), "i9")
		assert.Equal(t, []string{"h8 i9"}, List(s))
		assert.Equal(t, []kv.Trouble{kv.Unwritable}, Notices(s))
	}
}

// BenchmarkFolder measures a folder of 5,000 games of 60 moves.
func BenchmarkFolder(b *testing.B) {
	memory := kv.Memory{}
	dir := b.TempDir()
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
