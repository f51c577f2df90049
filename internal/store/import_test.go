package store_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
	"fiverow/logic/record"
)

func arrive(t *testing.T, s *store.Store, text string, want store.Arrival) *store.Game {
	t.Helper()
	r, source, err := record.Read([]byte(text))
	require.NoError(t, err)
	g, arrival := s.Import(r, source)
	require.Equal(t, want, arrival)
	return g
}

func TestAWholeGameByLink(t *testing.T) {
	anna, ben := store.Open(store.Memory{}), store.Open(store.Memory{})
	a := saved(t, anna, "a1")
	a.MarkSent()
	anna.Save(a)
	firstLink := a.Link("")
	b := arrive(t, ben, firstLink, store.Added)
	require.True(t, b.Has(match.ByLink))
	require.Equal(t, logic.White, b.Colour(match.One))
	for _, column := range []string{"b", "c", "d", "e"} {
		play(t, ben, b, column+"5")
		a = arrive(t, anna, b.Link(""), store.Updated)
		require.Equal(t, logic.Black, a.Colour(match.One))
		play(t, anna, a, column+"1")
		b = arrive(t, ben, a.Link(""), store.Updated)
	}
	arrive(t, anna, b.Link(""), store.Known)
	assert.Equal(t, movesOf(a), movesOf(arrive(t, ben, firstLink, store.Stale)))
	assert.Equal(t, []string{"a1 b5 b1 c5 c1 d5 d1 e5 e1"}, list(anna))
	assert.Equal(t, list(anna), list(ben))
	assert.Equal(t, store.Score{Won: 1}, anna.Score(a))
	assert.Equal(t, store.Score{Lost: 1}, ben.Score(b))
}

func TestALinkDestroysNothing(t *testing.T) {
	s, other := store.Open(store.Memory{}), store.Open(store.Memory{})
	theirs := saved(t, other, "h8 i9")
	arrive(t, s, theirs.Link(""), store.Added)
	arrive(t, s, saved(t, other, "h8 i9 j10").Link(""), store.Added)

	theirs.Position = theirs.Position.Prev()
	play(t, other, theirs, "a1")
	arrive(t, s, theirs.Link(""), store.Added)
	play(t, other, theirs, "a2")
	arrive(t, s, theirs.Link(""), store.Added) // someone has moved for us

	theirs.Position = game(t, "game: gobang\nh8 i9 b2").Position
	arrive(t, s, theirs.Link(""), store.Added)
	assert.Equal(t, []string{"h8 i9 b2", "h8 a1 a2", "h8 a1", "h8 i9 j10", "h8 i9"}, list(s))
}

func TestALinkWithNoIDAnswersNoGame(t *testing.T) {
	s := store.Open(store.Memory{})
	mine := saved(t, s, "h8")
	mine.MarkSent()
	s.Save(mine)
	stranger := saved(t, store.Open(store.Memory{}), "h8 i9")
	stranger.Seats = against(animal.Rabbit).Seats
	play(t, s, arrive(t, s, stranger.Link(""), store.Added), "j10")
	arrive(t, s, stranger.Link(""), store.Stale)
	assert.Equal(t, []string{"h8 i9 j10", "h8"}, list(s))
}

func TestAFinishedGameMakesItsReceiverNoPlayer(t *testing.T) {
	g := arrive(t, store.Open(store.Memory{}), saved(t, store.Open(store.Memory{}), blackWins).Link(""), store.Added)
	assert.True(t, g.BothHere() && g.Unscored)
}

func TestALinkCarriesTheOfferTheScoreAndTheOpening(t *testing.T) {
	anna := game(t, "h8 i9 j10")
	anna.Seats[logic.Black].Wins, anna.Draws = 2, 1
	require.True(t, anna.UseSwap2())
	require.NoError(t, anna.Choose(logic.White, match.TakeBlack, time.Time{}))
	anna.MarkSent()
	require.NoError(t, anna.Propose(logic.Black, match.Draw, time.Time{}))
	ben := arrive(t, store.Open(store.Memory{}), anna.Link(""), store.Added)
	assert.Equal(t, match.Offer{Of: match.Draw, By: logic.Black}, ben.Offer)
	assert.Equal(t, []match.Choice{match.TakeBlack}, ben.Opening.Chosen)
	assert.Equal(t, []int{2, 1}, []int{ben.Seats[logic.White].Wins, ben.Draws})
	assert.True(t, ben.IsHere(logic.White))
}

func TestOnesOwnExportedFileAddsNothing(t *testing.T) {
	s := store.Open(store.Memory{})
	g := saved(t, s, "h8 i9")
	assert.Equal(t, g.ID, arrive(t, s, string(g.Record().Five()), store.Known).ID)
}

func TestALinkMaySlideOn(t *testing.T) {
	s, other := store.Open(store.Memory{}), store.Open(store.Memory{})
	theirs := saved(t, other, "game: gomoku\nstones: 5\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9")
	drawn := theirs.Link("")
	over := theirs.Position
	theirs.Position = over.Prev()
	play(t, s, arrive(t, s, theirs.Link(""), store.Added), "b9")
	theirs.Position = over
	var err error
	theirs.Position, err = theirs.Position.SlideOn()
	require.NoError(t, err)
	assert.True(t, arrive(t, s, theirs.Link(""), store.Updated).Position.Sliding())
	assert.True(t, arrive(t, s, drawn, store.Stale).Position.Sliding())
}

func TestFiles(t *testing.T) {
	backend := store.Memory{}
	s := store.Open(backend)
	g := arrive(t, s, "event: final\n"+blackWins, store.Added)
	assert.True(t, g.BothHere())
	assert.Zero(t, s.Score(g))
	arrive(t, s, "event: final\n"+blackWins, store.Known)

	storedFile := backend[onlyKey(t, backend)]
	assert.Equal(t, []record.Tag{{Name: "event", Value: "final"}}, arrive(t, store.Open(store.Memory{}), storedFile, store.Added).Record().Tags)

	bulky := "essay: " + strings.Repeat("x", 1<<20) + "\nblack: Anna\nh8"
	assert.Equal(t, []record.Tag{{Name: "black", Value: "Anna"}}, arrive(t, s, bulky, store.Added).Record().Tags)

	arrive(t, s, "setup-black: h8", store.Added)
	assert.Equal(t, logic.BlackStone, store.Open(backend).Continue().Position.At(logic.Point{Col: 7, Row: 7}))

	arrive(t, s, game(t, "ref: ../../..\nh8").Notes.Link(""), store.Added)
	for key := range backend {
		assert.Regexp(t, `^[a-z0-9-]+\.five$`, key)
	}
}
