package store_test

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
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

func backUp(t require.TestingT, s *store.Store) store.Backup {
	file, err := s.Backup()
	require.NoError(t, err)
	b, err := store.ReadBackup(file)
	require.NoError(t, err)
	return b
}

func device(name string) (*store.Store, kv.Memory) {
	backend := kv.Memory{}
	s := store.Open(backend)
	if name != "" {
		s.SetPlayer(store.Player{Name: name})
	}
	return s, backend
}

// summary is what each player has, by name.
func summary(backend kv.Memory) map[string]string {
	s, all := store.Open(maps.Clone(backend)), map[string]string{}
	for _, p := range s.Players() {
		s.Choose(p.ID)
		rivals := map[string]store.Score{}
		for _, r := range s.Rivalries() {
			rivals[r.Rival.Name] = r.Score
		}
		all[p.Name] = fmt.Sprint(p.Picture, list(s), len(s.Deleted()), s.Done(store.Lessons), s.AnimalScores(), rating(s), rivals)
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

const emptyValue = "fiverow-format: 2 fe74et9r\n"

func value(key string) string { return fmt.Sprintf("%s %d\n%s", key, len(emptyValue), emptyValue) }

func family(t *testing.T) (*store.Store, kv.Memory) {
	t.Helper()
	s, backend := device("Åsa")
	ben := s.AddPlayer("Ben", "rocket")
	finish(t, s, logic.Black, animal.Fox)
	s.Delete(finish(t, s, logic.White, animal.Owl))
	s.EmptyDeleted()
	s.Delete(saved(t, s, "c3"))
	finish(t, s, logic.Black, 0, func(g *store.Game) { g.Seats, g.Rival = match.Seats(logic.Black, match.Seat{}), s.Identity(ben.ID) })
	s.Choose(ben.ID)
	saved(t, s, "h8 i9")
	s.MarkDone(store.Lessons, "fork")
	return s, backend
}

func TestABackupMovesEverything(t *testing.T) {
	from, source := family(t)
	source["kind-of-tomorrow"], source[".DS_Store"], source["notes.txt"] = emptyValue, "x", "mine"
	to, target := device("")
	b := backUp(t, from)
	assert.Equal(t, []store.Incoming{{Player: from.Players()[0], Games: 2}, {Player: from.Players()[1], Games: 2}}, to.Preview(b))
	assert.Positive(t, to.Restore(b))
	assert.Equal(t, summary(source), summary(target))
	assert.Equal(t, emptyValue, target["kind-of-tomorrow"])
	assert.Equal(t, "mine", source["notes.txt"])
	assert.NotContains(t, target, "notes.txt")

	before := maps.Clone(target)
	assert.Zero(t, to.Restore(b))
	assert.Equal(t, before, target)
	assert.Zero(t, from.Restore(backUp(t, to)))
	assert.Empty(t, append(notices(from), notices(to)...))
}

func TestTwoDevicesMergeBothWays(t *testing.T) {
	a, first := family(t)
	b, second := device("ben")
	finish(t, b, logic.Black, animal.Mouse)
	b.Choose(b.AddPlayer("Cleo", "moon").ID)
	saved(t, b, "d4")
	b.Restore(backUp(t, a), a.Player().ID)
	a.Restore(backUp(t, b))
	assert.Len(t, a.Players(), 3)
	assert.Equal(t, summary(first), summary(second))
	assert.ElementsMatch(t, []string{"h8 i9", blackWins, blackWins}, list(a))
	assert.Len(t, a.Results(), 2)
}

func TestOnlyTheUserKnowsWhoAPlayerWithoutANameIs(t *testing.T) {
	for same, want := range map[bool][]string{true: {"Åsa", "Ben"}, false: {"", "Åsa", "Ben"}} {
		from, _ := family(t)
		to, _ := device("")
		saved(t, to, "d4")
		b := backUp(t, from)
		require.Equal(t, new(to.Player()), to.Preview(b)[0].Maybe)
		if same {
			to.Restore(b, store.FirstPlayer)
		}
		to.Restore(b)
		assert.Equal(t, want, names(to.Players()))
	}
}

func TestAGameThatWentOnIsKeptOnce(t *testing.T) {
	a, _ := device("")
	b, _ := device("")
	g := saved(t, a, "a1 a2")
	old := backUp(t, a)
	b.Restore(old)
	play(t, a, g, "b1 b2")
	assert.Zero(t, a.Restore(old))
	b.Restore(backUp(t, a))
	assert.Equal(t, []string{"a1 a2 b1 b2"}, list(b))

	play(t, a, g, "c1")
	play(t, b, b.Continue(), "h8")
	for range 2 {
		a.Restore(backUp(t, b))
		b.Restore(backUp(t, a))
		a.Restore(old)
	}
	assert.ElementsMatch(t, []string{"a1 a2 b1 b2 c1", "a1 a2 b1 b2 h8"}, list(a))
	assert.ElementsMatch(t, list(a), list(b))
}

func TestABackupBringsBackWhatWasDeletedForGood(t *testing.T) {
	s, backend := family(t)
	g := finish(t, s, logic.Black, animal.Wolf)
	b, want := backUp(t, s), summary(backend)
	s.Delete(g)
	s.EmptyDeleted()
	s.Erase(store.FirstPlayer)
	assert.Equal(t, []string{"Ben"}, names(s.Players()))
	assert.Empty(t, s.Removed())
	s.Restore(b)
	assert.Equal(t, want, summary(backend))
}

func TestAFullDeviceKeepsWhatItRestoredInMemory(t *testing.T) {
	from, source := family(t)
	backend := &flaky{Memory: kv.Memory{}, noWrite: true}
	s := store.Open(backend)
	s.Restore(backUp(t, from))
	assert.False(t, s.AllSaved())
	assert.Len(t, s.Preview(backUp(t, s)), 2)
	backend.noWrite = false
	s.Retry()
	assert.Equal(t, summary(source), summary(backend.Memory))
}

func TestBadBackupsAreRefusedWhole(t *testing.T) {
	good := packed(value("lesson-00"))
	_, err := store.ReadBackup(good)
	require.NoError(t, err)
	crowd := ""
	for i := range 101 {
		crowd += value(fmt.Sprintf("p-%08d.lesson-00", i))
	}
	bad := map[string]error{
		string(good[:len(good)-1]): kv.Damaged, "fiverow-backup: 2\n": kv.Newer, "h8": kv.Damaged,
		string(packed("lesson-00 99\nx")): kv.Damaged, string(packed("lesson-00 1\nx")): kv.Damaged,
		string(packed(crowd)): store.ErrTooLarge, string(packed(strings.Repeat(" ", 32<<20+1))): store.ErrTooLarge,
	}
	for _, key := range []string{
		"../x", "a/b", `a\b`, "/etc", "c:x", "..", ".writing-1", "x.", "", "nul", "com1.txt", "Lesson", strings.Repeat("a", 241), "window.txt",
		"p-aaaaaaaa../x", "p-aaaaaaaa.p-bbbbbbbb.x", "game-9tv0000000-aaaaaaaa-aaaaaaaa-people-open.five",
	} {
		bad[string(packed(value("lesson-00")+value(key)))] = kv.Damaged
	}
	for file, want := range bad {
		_, err := store.ReadBackup([]byte(file))
		assert.ErrorIs(t, err, want, "%.60q", file)
	}
}

// Players have files in this form, so the sample must never change.
func TestBackupFormatOne(t *testing.T) {
	file, err := os.ReadFile("testdata/format1.fivebackup")
	require.NoError(t, err)
	b, err := store.ReadBackup(file)
	require.NoError(t, err)
	s, _ := device("")
	s.Restore(b)
	assert.Equal(t, []string{"Åsa", "Ben"}, names(s.Players()))
	assert.Equal(t, []string{blackWins, blackWins}, list(s))
	assert.Equal(t, map[animal.Animal]store.Score{animal.Fox: {Won: 1}, animal.Owl: {Lost: 1}}, s.AnimalScores())
	assert.InDelta(t, 1113, rating(s), 1)
	assert.Equal(t, store.Score{Won: 1}, s.Rivalries()[0].Score)
	s.Choose(s.Players()[1].ID)
	assert.Equal(t, []string{blackWins, "h8 i9"}, list(s))
	assert.True(t, s.Done(store.Lessons)["fork"])
}

// The fuzzer changes what is inside the packing, which it could not get past.
func FuzzBackup(f *testing.F) {
	file, err := os.ReadFile("testdata/format1.fivebackup")
	require.NoError(f, err)
	_, stream, _ := bytes.Cut(file, []byte("\n"))
	unpacker, err := gzip.NewReader(bytes.NewReader(stream))
	require.NoError(f, err)
	body, err := io.ReadAll(unpacker)
	require.NoError(f, err)
	f.Add(string(body))
	f.Add(value("p-aaaaaaaa.result-1-aaaaaaaa-gomoku-won-fox-1000-50-4") + value("identity-aaaaaaaa"))
	f.Fuzz(func(t *testing.T, body string) {
		b, err := store.ReadBackup(packed(body))
		if err != nil {
			return
		}
		s, backend := device("Cleo")
		saved(t, s, "d4")
		s.Restore(b)
		for key := range backend {
			require.True(t, filepath.IsLocal(key) && filepath.Base(key) == key, key)
		}
		require.Contains(t, list(s), "d4")
		require.NotEmpty(t, summary(backend))
	})
}
