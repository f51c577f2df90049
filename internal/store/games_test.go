package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func TestEveryGameComesBack(t *testing.T) {
	for seed := range uint64(60) {
		backend := kv.Memory{}
		last := gametest.Game(seed)
		ply := last.Ply() * 3 / 4
		opponent := []match.Seat{match.RatedSeat(animal.Rating(400 + 77*seed)), {Holder: match.ByLink, Name: "Åsa"}, {Wins: 3}}[seed%3]
		g := &store.Game{
			Match: match.New(last.History()[ply], match.Seats(logic.Colour(seed%2), opponent)),
			Notes: record.Record{Tags: []record.Tag{{Name: "fiverow-level", Value: "1"}}}, Squares: seed%4 == 0, Unscored: seed%5 == 0,
		}
		g.Redo = append(g.Redo, last.Moves()[ply:]...)
		g.Draws = int(seed % 3)
		g.SlidOn = seed%7 == 0
		switch {
		case opponent.Holder == match.ByLink:
			g.Seen.Moves = ply / 2
			g.Seen.Outdated = seed%2 == 0
			g.Offer = match.Offer{Of: match.Draw, By: logic.White}
			g.UseOpening(match.Swap2)
		case seed%2 == 0:
			g.Clock = match.Clock{Increment: time.Second, Spent: 1500 * time.Millisecond, Paused: true}
			g.Clock.Turns = []time.Duration{time.Minute, time.Hour}
			g.Seats[0].Time, g.Seats[0].Left = time.Minute, time.Second
			g.Seats[1].Time, g.Seats[1].Left = time.Hour, time.Minute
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
	backend := &Flaky{Memory: kv.Memory{}}
	s := store.Open(backend)
	assert.Nil(t, s.Continue())
	first := Saved(t, s, "h8")
	Saved(t, s, "i9")
	Saved(t, s, BlackWins)
	Saved(t, s, "game: gotoku")
	assert.Equal(t, []string{BlackWins, "i9", "h8"}, List(s))

	later := store.Open(backend)
	backend.Reads = 0
	assert.Equal(t, "i9", MovesOf(later.Continue()))
	assert.Equal(t, 1, backend.Reads)

	s.Save(first)
	assert.Equal(t, "i9", MovesOf(s.Continue()))
	Play(t, s, first, "h9 h10")
	assert.Equal(t, "h8 h9 h10", MovesOf(s.Continue()))
	assert.Len(t, backend.Memory, 3)

	another := *first
	another.ID = ""
	Play(t, s, &another, "a1")
	assert.Equal(t, []string{"h8 h9 h10 a1", "h8 h9 h10", BlackWins, "i9"}, List(s))
	assert.Empty(t, Notices(s))
}

func TestAClockThatWentBackKeepsTheOrder(t *testing.T) {
	backend := kv.Memory{}
	Saved(t, store.Open(backend), "h8")
	backend = kv.Memory{"game-zzzzzzzzz-abcdefgh-abcd-people-open.five": backend[OnlyKey(t, backend)]}
	Saved(t, store.Open(backend), "i9")
	assert.Equal(t, []string{"i9", "h8"}, List(store.Open(backend)))
}

func TestTwoWindows(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	inA := Saved(t, a, "h8")
	inB := b.Continue()
	stale := b.Games()[0]
	Play(t, a, inA, "a1 a2")
	assert.Nil(t, b.Load(stale))
	b.Save(inB)
	assert.Equal(t, []string{"h8 a1 a2"}, List(b), "looking at a game does not fork it")

	Play(t, b, inB, "b1")
	Play(t, a, inA, "a3")
	assert.ElementsMatch(t, []string{"h8 a1 a2 a3", "h8 b1"}, List(store.Open(backend)))

	a.Delete(a.Load(slices.DeleteFunc(a.Games(), func(e store.Entry) bool { return MovesOf(a.Load(e)) != "h8 b1" })[0]))
	Play(t, b, inB, "b2")
	assert.ElementsMatch(t, []string{"h8 a1 a2 a3", "h8 b1 b2"}, List(a))
	assert.Empty(t, append(Notices(a), Notices(b)...))
}

func TestAWindowFollowsAnother(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	inA := Saved(t, a, "h8")
	inB, listed := b.Continue(), b.Continue()
	b.Changed()
	assert.False(t, b.Changed() || b.Refresh(inB))

	Play(t, a, inA, "i9")
	assert.True(t, b.Changed() && b.Refresh(inB))
	assert.Equal(t, "h8 i9", MovesOf(inB))

	Play(t, a, inA, "j10")
	Play(t, b, inB, "j10")
	assert.Equal(t, []string{"h8 i9 j10"}, List(a), "the same move in both is one game")
	b.Delete(listed)
	assert.Empty(t, List(a))
	assert.Equal(t, "h8 i9 j10", MovesOf(a.Load(a.Deleted()[0])))
}

func TestDeleteAndUndelete(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	Saved(t, s, "h8")
	g := Saved(t, s, BlackWins)
	Saved(t, s, "i9")
	s.Delete(g)
	assert.Equal(t, []string{"i9", "h8"}, List(store.Open(backend)))
	assert.Equal(t, rating.Score{Won: 1}, s.Score(g))

	s = store.Open(backend)
	g = s.Load(s.Deleted()[0])
	s.Undelete(g)
	assert.Equal(t, []string{"i9", BlackWins, "h8"}, List(store.Open(backend)))
	assert.Equal(t, rating.Score{Won: 1}, s.Score(g))

	s.Delete(g)
	s.EmptyDeleted()
	s.Undelete(g)
	assert.Empty(t, s.Deleted())
	assert.Equal(t, []string{"i9", "h8"}, List(s))
	assert.Equal(t, rating.Score{Won: 1}, s.Score(g))
}

func TestScore(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	g := Saved(t, s, BlackWins)
	s.Save(g)
	rematch := NewGame(t, BlackWins)
	rematch.Seats = match.Seats(logic.White, match.Seat{})
	s.Save(rematch)
	drawn := Saved(t, s, "game: gomoku\nstones: 5\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9")
	computer := NewGame(t, "h8 resign")
	computer.Seats = Against(animal.Fox).Seats
	s.Save(computer)
	assert.Equal(t, rating.Score{Won: 1, Lost: 1, Drawn: 1}, store.Open(backend).Score(g))
	assert.Equal(t, rating.Score{Won: 1}, s.Score(Against(animal.Fox)))
	assert.Zero(t, s.Score(Against(animal.Rabbit)))
	assert.Zero(t, s.Score(&store.Game{Match: match.Match{Seats: match.Seats(logic.Black, match.Seat{Holder: match.ByLink})}}))

	var err error
	drawn.Position, err = drawn.Position.SlideOn()
	require.NoError(t, err)
	s.Save(drawn)
	g.Position = g.Position.Prev()
	s.Save(g)
	assert.Equal(t, rating.Score{Lost: 1}, s.Score(g))
	Play(t, s, g, "e1")
	assert.Equal(t, rating.Score{Won: 1, Lost: 1}, s.Score(g))
}

func TestAGameBetweenTwoPlayersIsInBothLists(t *testing.T) {
	anna, backend := Device("Anna")
	ben := store.Open(backend)
	ben.Choose(anna.AddPlayer("Ben", "").ID)
	g := NewGame(t, "a1")
	g.Rival = anna.Identity(ben.Player().ID)
	anna.Save(g)
	Play(t, anna, g, "a2 b1 b2 c1 c2 d1 d2")
	require.Equal(t, []string{BlackToWin}, List(ben))

	Play(t, ben, ben.Continue(), "e1")
	assert.Equal(t, []string{BlackWins}, List(anna))
	assert.Equal(t, []store.State{store.Won, store.Lost}, []store.State{anna.Games()[0].State, ben.Games()[0].State})
	assert.Equal(t, rating.Score{Won: 1}, anna.Rivalries()[0].Score)
	rival, results := anna.RivalResults(Latest(anna))
	assert.Equal(t, "Ben", rival.Name)
	assert.True(t, Latest(anna).EndedAs(results[0]) && results[0].Outcome == rating.Lost)

	ben.Delete(Latest(ben))
	AddComment(anna, Latest(anna), "Sunday")
	assert.Empty(t, List(ben))
	ben.EmptyDeleted()
	assert.Len(t, anna.Games(), 1)
	assert.Empty(t, store.Open(backend).Games(), "Ben was chosen last")

	Undo(t, anna, Latest(anna))
	assert.Equal(t, []string{BlackToWin}, List(ben))
	assert.Empty(t, append(anna.Results(), ben.Results()...))
}
