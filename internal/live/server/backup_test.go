package server

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/match"
)

// seated is a game and its keys, with no client connected.
type seated struct {
	Code string
	keys [2]string // Black's, then White's
}

// games starts so many games.
func (h *host) games(n int) []seated {
	var games []seated
	for range n {
		a, b := h.pair(plainGame)
		games = append(games, seated{a.state.Code, [2]string{a.state.Key, b.state.Key}})
		hangUp(a, b)
	}
	return games
}

func hangUp(peers ...*peer) {
	for _, p := range peers {
		require.NoError(p.t, p.socket.CloseNow())
	}
}

func (g seated) join(h *host) (black, white *peer) {
	black, white = h.dial(), h.dial()
	black.do(`{"type": "join", "code": %q, "key": %q}`, g.Code, g.keys[0])
	white.do(`{"type": "join", "code": %q, "key": %q}`, g.Code, g.keys[1])
	return black, white
}

func (g seated) move(h *host, moves ...string) {
	black, white := g.join(h)
	play(black, white, moves...)
	hangUp(black, white)
}

func (h *host) look(code string) *live.State {
	h.t.Helper()
	p := h.dial()
	defer hangUp(p)
	return p.ask(live.IsPreview, `{"type": "look", "code": %q}`, code).State
}

func (h *host) movesOf(g seated) string {
	_, moves, _ := strings.Cut(h.look(g.Code).Record, "\n\n")
	return strings.TrimSpace(moves)
}

func (h *host) backUpTo(path string) backup {
	_, err := Backup(h.t.Context(), h.cfg, path)
	require.NoError(h.t, err)
	b, err := loadBackup(path)
	require.NoError(h.t, err)
	return b
}

func (h *host) restoreFrom(path string) Restored {
	restored, err := Restore(h.t.Context(), h.cfg, path)
	require.NoError(h.t, err)
	return restored
}

// errors returns the lines that were logged as errors.
func (b *logBuffer) errors() string {
	lines := slices.Collect(strings.Lines(b.String()))
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return !strings.Contains(line, `"level":"ERROR"`) }), "")
}

func assertPrivate(t *testing.T, path string) {
	info, err := os.Stat(path)
	require.NoError(t, err)
	if runtime.GOOS != "windows" {
		assert.Zero(t, info.Mode().Perm()&0o077, path)
	}
}

func TestABackupOfVersion1IsRestored(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.stop()
	h.cfg.Data = filepath.Join(t.TempDir(), "new")
	assert.Equal(t, Restored{Added: 2}, h.restoreFrom("testdata/v1-backup.jsonl"))
	assertSampleGames(t, start(t, in(h.cfg.Data)))
}

func TestARestoreOnlyBringsGamesForward(t *testing.T) {
	t.Parallel()
	early, late := filepath.Join(t.TempDir(), "early"), filepath.Join(t.TempDir(), "late")
	source := start(t)
	games := source.games(4)
	same, further, takenBack, parted := games[0], games[1], games[2], games[3]
	takenBack.move(source, "h8", "i9")
	invitation := source.dial().do(plainGame).Code
	source.backUpTo(early)
	further.move(source, "h8")
	parted.move(source, "h8", "i9")
	source.dial().do(`{"type": "join", "code": %q}`, invitation)
	black, white := takenBack.join(source)
	white.tell(black, white.state.Offer(match.TakeBack))
	black.tell(white, black.state.Answer(match.TakeBack, true))
	source.backUpTo(late)
	assertPrivate(t, late)
	assert.Equal(t, Restored{Kept: 5}, source.restoreFrom(early))

	target := start(t)
	own := target.games(1)[0]
	assert.Equal(t, Restored{Added: 5}, target.restoreFrom(early))
	parted.move(target, "a1")
	waiting, _ := further.join(target)
	assert.Equal(t, Restored{Advanced: 3, Kept: 2}, target.restoreFrom(late))
	assert.Equal(t, 1, waiting.expect(live.IsState).Ply, "a player who is there is told")
	for _, again := range []string{early, late} {
		assert.Equal(t, Restored{Kept: 5}, target.restoreFrom(again))
	}
	for _, h := range []*host{source, target} {
		assert.Equal(t, []string{"", "h8", "h8"}, []string{h.movesOf(same), h.movesOf(further), h.movesOf(takenBack)})
		assert.False(t, h.look(invitation).Open)
	}
	assert.Equal(t, "a1", target.movesOf(parted))
	assert.True(t, target.has(own.Code))
}

func TestARestoreLeavesAnotherGameWithTheSameCode(t *testing.T) {
	t.Parallel()
	h := start(t)
	other, err := h.store.get(t.Context(), h.dial().do(plainGame).Code)
	require.NoError(t, err)
	_, err = h.store.put(t.Context(), "PCT824", other.value, 0)
	require.NoError(t, err)
	assert.Equal(t, Restored{Added: 1, Kept: 1}, h.restoreFrom("testdata/v1-backup.jsonl"))
	assert.Zero(t, h.look("PCT824").Ply)
}

func TestARestoredClockGoesOnFromTheBackup(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "backup")
	clock := newClock()
	source := start(t, clock.set)
	a, b := source.pair(minuteGame)
	play(a, b, "h8")
	clock.run(source, 5*time.Second)
	source.backUpTo(path)
	source.stop()
	for _, jump := range []time.Duration{300 * day, -600 * day} {
		clock.jump(jump)
		target := start(t, clock.set)
		target.restoreFrom(path)
		clock.run(target, time.Second)
		assert.Equal(t, 54*time.Second, target.look(a.state.Code).Clock.White.Duration())
		target.stop()
	}
}

func TestGamesMoveBetweenAFolderAndACluster(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "backup")
	first, second, _ := twoServers(t)
	assert.Equal(t, Restored{Added: 2}, first.restoreFrom("testdata/v1-backup.jsonl"))
	assertSampleGames(t, second)
	assert.False(t, second.backUpTo(path).clock.IsZero())
	alone := start(t)
	assert.Equal(t, Restored{Added: 2}, alone.restoreFrom(path))
	assertSampleGames(t, alone)
}

func TestABadBackupIsExplained(t *testing.T) {
	t.Parallel()
	sample, err := os.ReadFile("testdata/v1-backup.jsonl")
	require.NoError(t, err)
	lines := slices.Collect(bytes.Lines(sample))
	var later bytes.Buffer
	var b backup
	b.add("K7PX3M", []byte(`{"version":99}`))
	require.NoError(t, b.write(&later))
	for name, c := range map[string]struct {
		file  []byte
		want  error
		games int
	}{
		"empty":            {nil, errNoBackup, 0},
		"another file":     {[]byte(`{"version": 2, "games": []}`), errNoBackup, 0},
		"one endless line": {bytes.Repeat([]byte("x"), 2*longestLine), errNoBackup, 0},
		"a newer file":     {bytes.Replace(sample, []byte(`"version":1,"made":"`), []byte(`"version":2,"made":"at `), 1), errNewerBackup, 0},
		"a newer game":     {later.Bytes(), errNewerBackup, 0},
		"cut at a line":    {slices.Concat(lines[:2]...), errDamagedBackup, 1},
		"cut in a line":    {sample[:len(sample)-20], errDamagedBackup, 1},
		"a changed move":   {bytes.Replace(sample, []byte("h8"), []byte("h7"), 1), errDamagedBackup, 1},
		"a zeroed start":   {slices.Concat(make([]byte, len(lines[0])), lines[1], lines[2]), errDamagedBackup, 2},
	} {
		path := filepath.Join(t.TempDir(), "backup")
		require.NoError(t, os.WriteFile(path, c.file, 0o600))
		cfg := Config{Data: filepath.Join(t.TempDir(), "data"), Log: discard}
		restored, err := Restore(t.Context(), cfg, path)
		assert.ErrorIs(t, err, c.want, name)
		assert.Equal(t, Restored{Added: c.games}, restored, name)
		if c.games == 0 {
			assert.NoDirExists(t, cfg.Data, name)
		}
	}
}

func TestABackupThatFailsLeavesTheEarlierOne(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "backup")
	require.NoError(t, os.WriteFile(path, []byte("earlier"), 0o600))
	_, err := Backup(t.Context(), Config{Data: t.TempDir()}, path)
	assert.ErrorContains(t, err, "holds no server's games")
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "earlier", string(kept))
	_, err = Backup(t.Context(), Config{Data: "testdata/v1-store"}, t.TempDir())
	assert.ErrorContains(t, err, "not a plain file")
}

func TestABackupGoesWhereASymbolicLinkPoints(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link takes a privilege there")
	}
	t.Parallel()
	cfg := Config{Data: "testdata/v1-store"}
	target := filepath.Join(t.TempDir(), "on another disk")
	link := filepath.Join(t.TempDir(), "backup")
	require.NoError(t, os.Symlink(target, link))
	_, err := Backup(t.Context(), cfg, link)
	assert.ErrorIs(t, err, os.ErrNotExist, "the other disk is not there")

	require.NoError(t, os.WriteFile(target, []byte("earlier"), 0o600))
	games, err := Backup(t.Context(), cfg, link)
	require.NoError(t, err)
	b, err := loadBackup(target)
	require.NoError(t, err)
	assert.Len(t, b.games, games)
	_, err = os.Readlink(link)
	assert.NoError(t, err, "the link stays")
}

func TestAWeekOfDailyBackupsIsKeptWhateverTheDate(t *testing.T) {
	t.Parallel()
	clock := newClock()
	first := start(t, clock.set)
	first.stop()
	assert.Empty(t, folder(first.cfg.Data).dailies(), "there is nothing to keep yet")
	first.restoreFrom("testdata/v1-backup.jsonl")
	s, err := embed(t.Context(), first.cfg)
	require.NoError(t, err)
	defer s.close()
	f := s.embedded.folder
	for _, jump := range []time.Duration{0, time.Hour, day, 3650 * day, -7300 * day, 3651 * day, day, day, time.Hour, day, day} {
		clock.jump(jump)
		require.NoError(t, s.embedded.backUpDaily())
	}
	var want []string
	for i, date := range []string{"2036-02-28", "2016-03-04", "2026-03-03", "2026-03-04", "2026-03-05", "2026-03-06", "2026-03-07"} {
		want = slices.Insert(want, 0, fmt.Sprintf("%06d-%s.jsonl", i+3, date))
	}
	assert.Equal(t, want, f.dailies())
	assertPrivate(t, f.path(dailyFolder, want[0]))
	assert.Equal(t, Restored{Added: 2}, start(t).restoreFrom(f.path(dailyFolder, want[0])))
}

func FuzzBackup(f *testing.F) {
	sample, err := os.ReadFile("testdata/v1-backup.jsonl")
	require.NoError(f, err)
	f.Add(sample)
	f.Fuzz(func(t *testing.T, file []byte) {
		b, _ := readBackup(bytes.NewReader(file))
		var written bytes.Buffer
		require.NoError(t, backup{games: b.games}.write(&written))
		again, err := readBackup(&written)
		require.NoError(t, err)
		assert.Equal(t, b.games, again.games)
	})
}
