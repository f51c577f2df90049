package store_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
	a.ByLink = true
	anna.Save(a)
	firstLink := a.Link("")
	b := arrive(t, ben, firstLink, store.Added)
	require.True(t, b.ByLink)
	require.Equal(t, logic.White, b.Side)
	for _, column := range []string{"b", "c", "d", "e"} {
		play(t, ben, b, column+"5")
		a = arrive(t, anna, b.Link(""), store.Updated)
		require.Equal(t, logic.Black, a.Side)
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
	arrive(t, s, theirs.Link(""), store.Updated)

	theirs.Record = game(t, "game: gobang\nh8 i9 b2").Record
	arrive(t, s, theirs.Link(""), store.Added)
	assert.Equal(t, []string{"h8 i9 b2", "h8 a1 a2", "h8 i9 j10", "h8 i9"}, list(s))
}

func TestALinkWithNoIDContinuesOnlyGamesByLink(t *testing.T) {
	s := store.Open(store.Memory{})
	link := func(five string) string { return game(t, five).Record.Link("") }
	saved(t, s, "h8")
	play(t, s, arrive(t, s, link("h8 i9"), store.Added), "j10")
	arrive(t, s, link("h8 i9 j10 k11"), store.Updated)
	arrive(t, s, link("h8 i9"), store.Stale)
	arrive(t, s, "h8 i9 j10 k11 a1", store.Added)
	assert.Equal(t, []string{"h8 i9 j10 k11 a1", "h8 i9 j10 k11", "h8"}, list(s))
}

func TestALinkMaySlideOn(t *testing.T) {
	s, other := store.Open(store.Memory{}), store.Open(store.Memory{})
	theirs := saved(t, other, "game: gomoku\nstones: 5\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9")
	drawn := theirs.Link("")
	arrive(t, s, drawn, store.Added)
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
	assert.False(t, g.ByLink)
	assert.Zero(t, s.Score(g))
	arrive(t, s, "event: final\n"+blackWins, store.Known)

	storedFile := backend[onlyKey(t, backend)]
	assert.Equal(t, []record.Tag{{Name: "event", Value: "final"}}, arrive(t, store.Open(store.Memory{}), storedFile, store.Added).Tags)

	bulky := "essay: " + strings.Repeat("x", 1<<20) + "\nblack: Anna\nh8"
	assert.Equal(t, []record.Tag{{Name: "black", Value: "Anna"}}, arrive(t, s, bulky, store.Added).Tags)

	arrive(t, s, "setup-black: h8", store.Added)
	assert.Equal(t, logic.BlackStone, store.Open(backend).Continue().Position.At(logic.Point{Col: 7, Row: 7}))

	arrive(t, s, game(t, "ref: ../../..\nh8").Record.Link(""), store.Added)
	for key := range backend {
		assert.Regexp(t, `^[a-z0-9-]+\.five$`, key)
	}
}
