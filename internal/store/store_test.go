package store_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

const blackWins = "a1 a2 b1 b2 c1 c2 d1 d2 e1"

func game(t *testing.T, five string) *store.Game {
	t.Helper()
	r, _, err := record.Read([]byte(five))
	require.NoError(t, err)
	return &store.Game{Match: match.New(r.Position, match.Seats(logic.Black, match.Seat{})), Notes: r}
}

func against(a animal.Animal) *store.Game {
	return &store.Game{Match: match.Match{Seats: match.Seats(logic.Black, match.AnimalSeat(a))}}
}

func saved(t *testing.T, s *store.Store, five string) *store.Game {
	t.Helper()
	g := game(t, five)
	s.Save(g)
	return g
}

// play saves after each move.
func play(t *testing.T, s *store.Store, g *store.Game, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := logic.ParseMove(text)
		require.NoError(t, err)
		g.Position, err = g.Position.Play(m)
		require.NoError(t, err)
		s.Save(g)
	}
}

func movesOf(g *store.Game) string {
	_, moves, _ := strings.Cut(string(g.Record().Five()), "\n\n")
	return strings.Join(strings.Fields(moves), " ")
}

// list returns the moves of each game that opens.
func list(s *store.Store) []string {
	all := []string{}
	for _, e := range s.Games() {
		if g := s.Load(e); g != nil {
			all = append(all, movesOf(g))
		}
	}
	return all
}

func notices(s *store.Store) []kv.Trouble {
	var all []kv.Trouble
	for trouble, ok := s.Notice(); ok; trouble, ok = s.Notice() {
		all = append(all, trouble)
	}
	return all
}

func onlyKey(t *testing.T, m kv.Memory) string {
	t.Helper()
	require.Len(t, m, 1)
	return slices.Collect(maps.Keys(m))[0]
}

// flaky is a backend that refuses what it is told to, and counts reads.
type flaky struct {
	kv.Memory
	noWrite, noRemove, noRead bool
	reads                     int
}

var errRefused = errors.New("refused")

func (f *flaky) Write(key string, value []byte) error {
	if f.noWrite {
		return errRefused
	}
	return f.Memory.Write(key, value)
}

func (f *flaky) Remove(key string) error {
	if f.noRemove {
		return errRefused
	}
	return f.Memory.Remove(key)
}

func (f *flaky) Read(key string) ([]byte, error) {
	f.reads++
	if f.noRead {
		return nil, errRefused
	}
	return f.Memory.Read(key)
}

func TestEveryGameComesBack(t *testing.T) {
	for seed := range uint64(60) {
		backend, last := kv.Memory{}, gametest.Game(seed)
		ply := last.Ply() * 3 / 4
		opponent := []match.Seat{match.RatedSeat(animal.Rating(400 + 77*seed)), {Holder: match.ByLink, Name: "Åsa"}, {Wins: 3}}[seed%3]
		g := &store.Game{
			Match: match.New(last.History()[ply], match.Seats(logic.Colour(seed%2), opponent)),
			Notes: record.Record{Tags: []record.Tag{{Name: "fiverow-level", Value: "1"}}}, Squares: seed%4 == 0, Unscored: seed%5 == 0,
		}
		g.Redo, g.Draws, g.SlidOn = append(g.Redo, last.Moves()[ply:]...), int(seed%3), seed%7 == 0
		switch {
		case opponent.Holder == match.ByLink:
			g.Seen.Moves, g.Seen.Outdated, g.Offer = ply/2, seed%2 == 0, match.Offer{Of: match.Draw, By: logic.White}
			g.UseSwap2()
		case seed%2 == 0:
			g.Clock = match.Clock{Increment: time.Second, Spent: 1500 * time.Millisecond, Paused: true, Turns: []time.Duration{time.Minute, time.Hour}}
			g.Seats[0].Time, g.Seats[0].Left, g.Seats[1].Time, g.Seats[1].Left = time.Minute, time.Second, time.Hour, time.Minute
		}
		store.Open(backend).Save(g)
		s := store.Open(backend)
		if last.Ply() == 0 {
			continue // an empty game is not kept
		}
		loaded := s.Load(s.Games()[0])
		require.Equal(t, g.Match, loaded.Match)
		require.Equal(t, g.Record().Five(), loaded.Record().Five())
		require.Equal(t, []any{g.Squares, g.Unscored, g.ID, g.Changed}, []any{loaded.Squares, loaded.Unscored, loaded.ID, loaded.Changed})
		assert.WithinDuration(t, time.Now(), g.Changed, time.Hour)
	}
}

func TestListAndContinue(t *testing.T) {
	backend := &flaky{Memory: kv.Memory{}}
	s := store.Open(backend)
	assert.Nil(t, s.Continue())
	first := saved(t, s, "h8")
	saved(t, s, "i9")
	saved(t, s, blackWins)
	saved(t, s, "game: gotoku")
	assert.Equal(t, []string{blackWins, "i9", "h8"}, list(s))

	later := store.Open(backend)
	backend.reads = 0
	assert.Equal(t, "i9", movesOf(later.Continue()))
	assert.Equal(t, 1, backend.reads)

	s.Save(first)
	assert.Equal(t, "i9", movesOf(s.Continue()))
	play(t, s, first, "h9 h10")
	assert.Equal(t, "h8 h9 h10", movesOf(s.Continue()))
	assert.Len(t, backend.Memory, 3)

	another := *first
	another.ID = ""
	play(t, s, &another, "a1")
	assert.Equal(t, []string{"h8 h9 h10 a1", "h8 h9 h10", blackWins, "i9"}, list(s))
	assert.Empty(t, notices(s))
}

func TestAClockThatWentBackKeepsTheOrder(t *testing.T) {
	backend := kv.Memory{}
	saved(t, store.Open(backend), "h8")
	backend = kv.Memory{"game-zzzzzzzzz-abcdefgh-abcd-people-open.five": backend[onlyKey(t, backend)]}
	saved(t, store.Open(backend), "i9")
	assert.Equal(t, []string{"i9", "h8"}, list(store.Open(backend)))
}

func TestTwoWindows(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	inA := saved(t, a, "h8")
	inB, stale := b.Continue(), b.Games()[0]
	play(t, a, inA, "a1 a2")
	assert.Nil(t, b.Load(stale))
	b.Save(inB)
	assert.Equal(t, []string{"h8 a1 a2"}, list(b), "looking at a game does not fork it")

	play(t, b, inB, "b1")
	play(t, a, inA, "a3")
	assert.ElementsMatch(t, []string{"h8 a1 a2 a3", "h8 b1"}, list(store.Open(backend)))

	a.Delete(a.Load(slices.DeleteFunc(a.Games(), func(e store.Entry) bool { return movesOf(a.Load(e)) != "h8 b1" })[0]))
	play(t, b, inB, "b2")
	assert.ElementsMatch(t, []string{"h8 a1 a2 a3", "h8 b1 b2"}, list(a))
	assert.Empty(t, append(notices(a), notices(b)...))
}

func TestASaveThatWasLeftBehindIsClearedAway(t *testing.T) {
	backend := &flaky{Memory: kv.Memory{}, noRemove: true}
	s := store.Open(backend)
	play(t, s, saved(t, s, "h8"), "i9 j10")
	assert.Equal(t, []string{"h8 i9 j10"}, list(s))
	require.Len(t, backend.Memory, 3)
	assert.Empty(t, notices(s), "nothing was lost")

	later := maps.Clone(backend.Memory)
	assert.Equal(t, []string{"h8 i9 j10"}, list(store.Open(later)))
	assert.Len(t, later, 1)
	backend.noRemove = false
	s.Retry()
	assert.Len(t, backend.Memory, 1)
}

// held is a backend in which one key cannot be removed.
type held struct {
	kv.Memory
	key string
}

func (h *held) Remove(key string) error {
	if key == h.key {
		return errRefused
	}
	return h.Memory.Remove(key)
}

func TestOneRefusedRemovalLeavesNoDuplicate(t *testing.T) {
	for _, deleted := range []bool{false, true} {
		backend := &held{Memory: kv.Memory{}}
		s := store.Open(backend)
		g := saved(t, s, "h8")
		backend.key = onlyKey(t, backend.Memory)
		play(t, s, g, "i9 j10 k11")
		want := []string{"h8 i9 j10 k11"}
		if deleted {
			s.Delete(g)
			want = []string{}
		}
		assert.Equal(t, want, list(store.Open(backend.Memory)))
		assert.Empty(t, notices(s))
	}
}

func TestAWindowFollowsAnother(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	inA := saved(t, a, "h8")
	inB, listed := b.Continue(), b.Continue()
	b.Changed()
	assert.False(t, b.Changed() || b.Follow(inB))

	play(t, a, inA, "i9")
	assert.True(t, b.Changed() && b.Follow(inB))
	assert.Equal(t, "h8 i9", movesOf(inB))

	play(t, a, inA, "j10")
	play(t, b, inB, "j10")
	assert.Equal(t, []string{"h8 i9 j10"}, list(a), "the same move in both is one game")
	b.Delete(listed)
	assert.Empty(t, list(a))
	assert.Equal(t, "h8 i9 j10", movesOf(a.Load(a.Deleted()[0])))
}

func TestEachFullSpellIsToldAndMadeUpFor(t *testing.T) {
	backend := &flaky{Memory: kv.Memory{}}
	s := store.Open(backend)
	g := saved(t, s, "h8")
	for _, moves := range []string{"a1 a2 a3", "b1 b2"} {
		backend.noWrite = true
		play(t, s, g, moves)
		s.Retry()
		assert.False(t, s.AllSaved())
		assert.Equal(t, []kv.Trouble{kv.Unwritable}, notices(s))
		backend.noWrite = false
		s.Retry()
		assert.True(t, s.AllSaved())
		assert.Equal(t, []string{movesOf(g)}, list(store.Open(backend)))
	}
}

func TestDeleteAndUndelete(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	saved(t, s, "h8")
	g := saved(t, s, blackWins)
	saved(t, s, "i9")
	s.Delete(g)
	assert.Equal(t, []string{"i9", "h8"}, list(store.Open(backend)))
	assert.Equal(t, store.Score{Won: 1}, s.Score(g))

	s = store.Open(backend)
	g = s.Load(s.Deleted()[0])
	s.Undelete(g)
	assert.Equal(t, []string{"i9", blackWins, "h8"}, list(store.Open(backend)))
	assert.Equal(t, store.Score{Won: 1}, s.Score(g))

	s.Delete(g)
	s.EmptyDeleted()
	s.Undelete(g)
	assert.Empty(t, s.Deleted())
	assert.Equal(t, []string{"i9", "h8"}, list(s))
	assert.Equal(t, store.Score{Won: 1}, s.Score(g))
}

func TestScore(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	g := saved(t, s, blackWins)
	s.Save(g)
	rematch := game(t, blackWins)
	rematch.Seats = match.Seats(logic.White, match.Seat{})
	s.Save(rematch)
	drawn := saved(t, s, "game: gomoku\nstones: 5\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9")
	computer := game(t, "h8 resign")
	computer.Seats = against(animal.Fox).Seats
	s.Save(computer)
	assert.Equal(t, store.Score{Won: 1, Lost: 1, Drawn: 1}, store.Open(backend).Score(g))
	assert.Equal(t, store.Score{Won: 1}, s.Score(against(animal.Fox)))
	assert.Zero(t, s.Score(against(animal.Rabbit)))
	assert.Zero(t, s.Score(&store.Game{Match: match.Match{Seats: match.Seats(logic.Black, match.Seat{Holder: match.ByLink})}}))

	var err error
	drawn.Position, err = drawn.Position.SlideOn()
	require.NoError(t, err)
	s.Save(drawn)
	g.Position = g.Position.Prev()
	s.Save(g)
	assert.Equal(t, store.Score{Lost: 1}, s.Score(g))
	play(t, s, g, "e1")
	assert.Equal(t, store.Score{Won: 1, Lost: 1}, s.Score(g))
}

func TestDamageIsSetAside(t *testing.T) {
	whole := kv.Memory{}
	saved(t, store.Open(whole), "h8 i9 h9 h10")
	key := onlyKey(t, whole)
	damages := []string{"\xff\x00", strings.Replace(whole[key], "h9", "g9", 1)}
	for n := range len(whole[key]) {
		damages = append(damages, whole[key][:n])
	}
	for _, damaged := range damages {
		backend := kv.Memory{}
		saved(t, store.Open(backend), "a1")
		backend[key] = damaged
		s := store.Open(backend)
		require.Equal(t, "a1", movesOf(s.Continue()))
		require.Equal(t, []string{"a1"}, list(s))
		require.Equal(t, []kv.Trouble{kv.Damaged}, notices(s))
		require.Contains(t, slices.Collect(maps.Values(backend)), damaged)
		require.Len(t, store.Open(backend).Games(), 1)
	}
}

func TestWhatChangesUnderAGameInPlayIsKept(t *testing.T) {
	for _, value := range []string{"scribble", "fiverow-format: 99\nanything"} {
		backend := kv.Memory{}
		s := store.Open(backend)
		g := saved(t, s, "h8")
		backend[onlyKey(t, backend)] = value
		play(t, s, g, "i9")
		assert.Equal(t, []string{"h8 i9"}, list(s))
		assert.Contains(t, slices.Collect(maps.Values(backend)), value)
	}
}

func TestDamagedSettingsAreNeverOverwritten(t *testing.T) {
	for _, canSetAside := range []bool{true, false} {
		backend := &flaky{Memory: kv.Memory{"settings.txt": "scribble"}, noWrite: !canSetAside}
		s := store.Open(backend)
		settings := s.Settings()
		backend.noWrite = false
		settings.Animal = animal.Owl
		s.SetSettings(settings)
		assert.Equal(t, animal.Owl, store.Open(backend).Settings().Animal)
		assert.Contains(t, slices.Collect(maps.Values(backend.Memory)), "scribble")
		assert.Equal(t, []kv.Trouble{kv.Damaged}, notices(s))
	}
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	const newer = "fiverow-format: 99\nanything"
	before := kv.Memory{"settings.txt": newer, "window.txt": newer, "game-zzzzzzzz-abcdefgh-abcd-people-open.five": newer, "other": "x"}
	backend := maps.Clone(before)
	s := store.Open(backend)
	assert.Nil(t, s.Continue())
	assert.Empty(t, s.Games())
	settings := s.Settings()
	settings.Sound = false
	s.SetSettings(settings)
	s.SetWindow(store.Window{Width: 5, Height: 5})
	assert.Equal(t, before, backend)
	assert.Equal(t, settings, s.Settings())
	assert.Equal(t, []kv.Trouble{kv.Newer}, notices(s))
}

func TestUnreadableDataIsLeftUntouched(t *testing.T) {
	backend := &flaky{Memory: kv.Memory{"settings.txt": "locked"}}
	saved(t, store.Open(backend), "h8")
	before := maps.Clone(backend.Memory)
	backend.noRead = true
	s := store.Open(backend)
	assert.Nil(t, s.Continue())
	s.SetSettings(store.Settings{})
	assert.Equal(t, before, backend.Memory)
	assert.Contains(t, notices(s), kv.Unreadable)
}

func TestPlayGoesOnWhenNothingCanBeWritten(t *testing.T) {
	for _, readOnly := range []bool{false, true} {
		backend := &flaky{Memory: kv.Memory{}}
		s := store.Open(backend)
		g := saved(t, s, "h8")
		backend.noWrite, backend.noRemove = true, readOnly
		play(t, s, g, "i9 j10")
		saved(t, s, blackWins)
		s.Delete(saved(t, s, "a1"))
		s.MarkDone(store.Lessons, "fork")
		settings := s.Settings()
		settings.Animal = animal.Dragon
		s.SetSettings(settings)

		assert.Equal(t, []kv.Trouble{kv.Unwritable}, notices(s))
		assert.Equal(t, []string{blackWins, "h8 i9 j10"}, list(s))
		assert.Equal(t, store.Score{Won: 1}, s.Score(g))
		assert.True(t, s.Done(store.Lessons)["fork"])
		assert.Equal(t, []string{"h8"}, list(store.Open(backend)), "the last good save stays")

		backend.noWrite, backend.noRemove = false, false
		play(t, s, g, "k11")
		later := store.Open(backend)
		assert.Equal(t, []string{"h8 i9 j10 k11", blackWins}, list(later))
		assert.Equal(t, settings, later.Settings())
		assert.True(t, later.Done(store.Lessons)["fork"])
		assert.Empty(t, notices(s))
	}
}

func TestWindowsMergeSettingsAndProgress(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	defaults := store.Settings{Sound: true, Coordinates: true, Opponent: store.Opponent{Holder: match.Computer, Animal: animal.Rabbit}, Size: 15, Stones: 40, Form: logic.Gomoku}
	inA, inB := a.Settings(), b.Settings()
	require.Equal(t, defaults, inA)
	inA.Language, inB.Sound = "sv", false
	a.SetSettings(inA)
	b.SetSettings(inB)
	inB.Language = "sv"
	assert.Equal(t, inB, store.Open(backend).Settings())
	inA.Language, inB.Language = "", ""
	a.SetSettings(inA)
	assert.Equal(t, inB, store.Open(backend).Settings())

	a.MarkDone(store.Puzzles, "A/1")
	b.MarkDone(store.Puzzles, "a/1")
	b.MarkDone(store.Lessons, "fork")
	assert.Equal(t, map[string]bool{"A/1": true, "a/1": true}, a.Done(store.Puzzles))
}
