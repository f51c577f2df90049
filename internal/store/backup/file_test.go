package backup_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
	"fiverow/logic"
)

func backUp(t require.TestingT, s *store.Store) backup.File {
	file, err := backup.Write(s)
	require.NoError(t, err)
	b, err := backup.Read(file)
	require.NoError(t, err)
	return b
}

// summary is what each player has, by name.
func summary(backend kv.Memory) map[string]string {
	s := store.Open(maps.Clone(backend))
	all := map[string]string{}
	for _, p := range s.Players() {
		s.Choose(p.ID)
		rivals := map[string]rating.Score{}
		for _, r := range s.Rivalries() {
			rivals[r.Rival.Name] = r.Score
		}
		lessons := fmt.Sprint(progress.Of(s).Done(progress.Lessons), progress.Of(s).Done(progress.Demos))
		all[p.Name] = fmt.Sprint(p.Picture, List(s), len(s.Deleted()), lessons, s.AnimalScores(), RatingOf(s), rivals)
	}
	return all
}

func packed(body string) []byte {
	file := bytes.NewBufferString("fiverow-backup: 1\n")
	packer, _ := gzip.NewWriterLevel(file, gzip.BestSpeed)
	_, _ = packer.Write([]byte(body))
	_ = packer.Close()
	return file.Bytes()
}

func value(key string) string { return fmt.Sprintf("%s %d\n%s", key, len(EmptyValue), EmptyValue) }

func family(t *testing.T) (*store.Store, kv.Memory) {
	t.Helper()
	s, backend := Device("Åsa")
	ben := s.AddPlayer("Ben", "rocket")
	Finish(t, s, logic.Black, animal.Fox)
	s.Delete(Finish(t, s, logic.White, animal.Owl))
	s.EmptyDeleted()
	s.Delete(Saved(t, s, "c3"))
	Finish(t, s, logic.Black, 0, func(g *store.Game) { g.Seats, g.Rival = match.Seats(logic.Black, match.Seat{}), s.Identity(ben.ID) })
	s.Choose(ben.ID)
	Saved(t, s, "h8 i9")
	progress.Of(s).MarkDone(progress.Lessons, "fork")
	progress.Of(s).MarkDone(progress.Demos, "gotoku")
	return s, backend
}

func TestABackupMovesEverything(t *testing.T) {
	from, source := family(t)
	source["kind-of-tomorrow"], source[".DS_Store"], source["notes.txt"] = EmptyValue, "x", "mine"
	to, target := Device("")
	b := backUp(t, from)
	assert.Equal(t, []backup.Incoming{{Player: from.Players()[0], Games: 2}, {Player: from.Players()[1], Games: 2}}, backup.Preview(to, b))
	assert.Positive(t, backup.Restore(to, b))
	assert.Equal(t, summary(source), summary(target))
	assert.Equal(t, EmptyValue, target["kind-of-tomorrow"])
	assert.Equal(t, "mine", source["notes.txt"])
	assert.NotContains(t, target, "notes.txt")

	before := maps.Clone(target)
	assert.Zero(t, backup.Restore(to, b))
	assert.Equal(t, before, target)
	assert.Zero(t, backup.Restore(from, backUp(t, to)))
	assert.Empty(t, append(Notices(from), Notices(to)...))
}

func TestTwoDevicesMergeBothWays(t *testing.T) {
	a, first := family(t)
	b, second := Device("ben")
	Finish(t, b, logic.Black, animal.Mouse)
	b.Choose(b.AddPlayer("Cleo", "moon").ID)
	Saved(t, b, "d4")
	backup.Restore(b, backUp(t, a), a.Player().ID)
	backup.Restore(a, backUp(t, b))
	assert.Len(t, a.Players(), 3)
	assert.Equal(t, summary(first), summary(second))
	assert.ElementsMatch(t, []string{"h8 i9", BlackWins, BlackWins}, List(a))
	assert.Len(t, a.Results(), 2)
}

func TestOnlyTheUserKnowsWhoAPlayerWithoutANameIs(t *testing.T) {
	for same, want := range map[bool][]string{true: {"Åsa", "Ben"}, false: {"", "Åsa", "Ben"}} {
		from, _ := family(t)
		to, _ := Device("")
		Saved(t, to, "d4")
		b := backUp(t, from)
		require.Equal(t, new(to.Player()), backup.Preview(to, b)[0].Maybe)
		if same {
			backup.Restore(to, b, store.FirstPlayer)
		}
		backup.Restore(to, b)
		assert.Equal(t, want, NamesOf(to.Players()))
	}
}

func TestAGameThatWentOnIsKeptOnce(t *testing.T) {
	a, _ := Device("")
	b, _ := Device("")
	g := Saved(t, a, "a1 a2")
	old := backUp(t, a)
	backup.Restore(b, old)
	Play(t, a, g, "b1 b2")
	assert.Zero(t, backup.Restore(a, old))
	backup.Restore(b, backUp(t, a))
	assert.Equal(t, []string{"a1 a2 b1 b2"}, List(b))

	Play(t, a, g, "c1")
	Play(t, b, b.Continue(), "h8")
	for range 2 {
		backup.Restore(a, backUp(t, b))
		backup.Restore(b, backUp(t, a))
		backup.Restore(a, old)
	}
	assert.ElementsMatch(t, []string{"a1 a2 b1 b2 c1", "a1 a2 b1 b2 h8"}, List(a))
	assert.ElementsMatch(t, List(a), List(b))
}

func TestABackupBringsBackWhatWasDeletedForGood(t *testing.T) {
	s, backend := family(t)
	g := Finish(t, s, logic.Black, animal.Wolf)
	b := backUp(t, s)
	want := summary(backend)
	s.Delete(g)
	s.EmptyDeleted()
	s.Erase(store.FirstPlayer)
	assert.Equal(t, []string{"Ben"}, NamesOf(s.Players()))
	assert.Empty(t, s.Removed())
	backup.Restore(s, b)
	assert.Equal(t, want, summary(backend))
}

func TestAFullDeviceKeepsWhatItRestoredInMemory(t *testing.T) {
	from, source := family(t)
	backend := &Flaky{Memory: kv.Memory{}, NoWrite: true}
	s := store.Open(backend)
	backup.Restore(s, backUp(t, from))
	assert.False(t, s.AllSaved())
	assert.Len(t, backup.Preview(s, backUp(t, s)), 2)
	backend.NoWrite = false
	s.Retry()
	assert.Equal(t, summary(source), summary(backend.Memory))
}

func TestBadBackupsAreRefusedWhole(t *testing.T) {
	good := packed(value("lesson-00"))
	_, err := backup.Read(good)
	require.NoError(t, err)
	crowd := ""
	for i := range 101 {
		crowd += value(fmt.Sprintf("p-%08d.lesson-00", i))
	}
	bad := map[string]error{
		string(good[:len(good)-1]): kv.Damaged, "fiverow-backup: 2\n": kv.Newer, "h8": kv.Damaged,
		string(packed("lesson-00 99\nx")): kv.Damaged, string(packed("lesson-00 1\nx")): kv.Damaged,
		string(packed(crowd)): backup.ErrTooLarge, string(packed(strings.Repeat(" ", 32<<20+1))): backup.ErrTooLarge,
	}
	for _, key := range []string{
		"../x", "a/b", `a\b`, "/etc", "c:x", "..", ".writing-1", "x.", "", "nul", "com1.txt", "Lesson", strings.Repeat("a", 241), "window.txt",
		"p-aaaaaaaa../x", "p-aaaaaaaa.p-bbbbbbbb.x", "game-9tv0000000-aaaaaaaa-aaaaaaaa-people-open.five",
	} {
		bad[string(packed(value("lesson-00")+value(key)))] = kv.Damaged
	}
	for file, want := range bad {
		_, err := backup.Read([]byte(file))
		assert.ErrorIs(t, err, want, "%.60q", file)
	}
}

// Players have files in this form, so the sample must never change.
func TestBackupFormatOne(t *testing.T) {
	file, err := os.ReadFile("../testdata/format1.fivebackup")
	require.NoError(t, err)
	b, err := backup.Read(file)
	require.NoError(t, err)
	s, _ := Device("")
	backup.Restore(s, b)
	assert.Equal(t, []string{"Åsa", "Ben"}, NamesOf(s.Players()))
	assert.Equal(t, []string{BlackWins, BlackWins}, List(s))
	assert.Equal(t, map[animal.Animal]rating.Score{animal.Fox: {Won: 1}, animal.Owl: {Lost: 1}}, s.AnimalScores())
	assert.InDelta(t, 1113, RatingOf(s), 1)
	assert.Equal(t, rating.Score{Won: 1}, s.Rivalries()[0].Score)
	s.Choose(s.Players()[1].ID)
	assert.Equal(t, []string{BlackWins, "h8 i9"}, List(s))
	assert.True(t, progress.Of(s).Done(progress.Lessons)["fork"])
}

// The fuzzer changes what is inside the packing, which it could not get past.
func FuzzBackup(f *testing.F) {
	file, err := os.ReadFile("../testdata/format1.fivebackup")
	require.NoError(f, err)
	_, stream, _ := bytes.Cut(file, []byte("\n"))
	unpacker, err := gzip.NewReader(bytes.NewReader(stream))
	require.NoError(f, err)
	body, err := io.ReadAll(unpacker)
	require.NoError(f, err)
	f.Add(string(body))
	f.Add(value("p-aaaaaaaa.result-1-aaaaaaaa-gomoku-won-fox-1000-50-4") + value("identity-aaaaaaaa"))
	f.Fuzz(func(t *testing.T, body string) {
		b, err := backup.Read(packed(body))
		if err != nil {
			return
		}
		s, backend := Device("Cleo")
		Saved(t, s, "d4")
		backup.Restore(s, b)
		for key := range backend {
			require.True(t, filepath.IsLocal(key) && filepath.Base(key) == key, key)
		}
		require.Contains(t, List(s), "d4")
		require.NotEmpty(t, summary(backend))
	})
}
