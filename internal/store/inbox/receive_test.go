package inbox_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/link"
	"fiverow/logic"
	"fiverow/logic/record"
)

func linkOf(t *testing.T, text string) link.Link {
	t.Helper()
	r, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return link.Read(r)
}

func receive(t *testing.T, s *store.Store, text string, want match.Relation) *store.Game {
	t.Helper()
	receipt := inbox.Receive(s, linkOf(t, text))
	require.Equal(t, want, receipt.Relation)
	return receipt.Game
}

func TestAWholeGameByLink(t *testing.T) {
	anna, ben := store.Open(kv.Memory{}), store.Open(kv.Memory{})
	a := Saved(t, anna, "a1")
	a.MarkSent()
	anna.Save(a)
	firstLink := a.Link("")
	b := receive(t, ben, firstLink, match.Unrelated)
	require.True(t, b.Has(match.ByLink))
	require.Equal(t, logic.White, b.Colour(match.One))
	for _, column := range []string{"b", "c", "d", "e"} {
		Play(t, ben, b, column+"5")
		a = receive(t, anna, b.Link(""), match.Reply)
		require.Equal(t, logic.Black, a.Colour(match.One))
		Play(t, anna, a, column+"1")
		b = receive(t, ben, a.Link(""), match.Reply)
	}
	receive(t, anna, b.Link(""), match.Same)
	assert.Equal(t, MovesOf(a), MovesOf(receive(t, ben, firstLink, match.Older)))
	assert.Equal(t, []string{"a1 b5 b1 c5 c1 d5 d1 e5 e1"}, List(anna))
	assert.Equal(t, List(anna), List(ben))
	assert.Equal(t, rating.Score{Won: 1}, anna.Score(a))
	assert.Equal(t, rating.Score{Lost: 1}, ben.Score(b))
}

func TestALinkWithNoIDAnswersNoGame(t *testing.T) {
	s := store.Open(kv.Memory{})
	mine := Saved(t, s, "h8")
	mine.MarkSent()
	s.Save(mine)
	stranger := Saved(t, store.Open(kv.Memory{}), "h8 i9")
	stranger.Seats = Against(animal.Rabbit).Seats
	Play(t, s, receive(t, s, stranger.Link(""), match.Unrelated), "j10")
	receive(t, s, stranger.Link(""), match.Older)
	assert.Equal(t, []string{"h8 i9 j10", "h8"}, List(s))
}

func TestAFinishedGameMakesItsReceiverNoPlayer(t *testing.T) {
	g := receive(t, store.Open(kv.Memory{}), Saved(t, store.Open(kv.Memory{}), BlackWins).Link(""), match.Unrelated)
	assert.True(t, g.BothHere() && g.Unscored)
}

func TestALinkCarriesTheOfferTheScoreAndTheOpening(t *testing.T) {
	anna := NewGame(t, "h8 i9 j10")
	anna.Seats[logic.Black].Wins = 2
	anna.Draws = 1
	require.True(t, anna.UseOpening(match.Swap2))
	require.NoError(t, anna.Choose(logic.White, match.TakeBlack, time.Time{}))
	anna.MarkSent()
	require.NoError(t, anna.Propose(logic.Black, match.Draw, time.Time{}))
	ben := receive(t, store.Open(kv.Memory{}), anna.Link(""), match.Unrelated)
	assert.Equal(t, match.Offer{Of: match.Draw, By: logic.Black}, ben.Offer)
	assert.Equal(t, []match.Choice{match.TakeBlack}, ben.Opening.Chosen)
	assert.Equal(t, []int{2, 1}, []int{ben.Seats[logic.White].Wins, ben.Draws})
	assert.True(t, ben.IsHere(logic.White))
}

func TestALinkMaySlideOn(t *testing.T) {
	s, other := store.Open(kv.Memory{}), store.Open(kv.Memory{})
	theirs := Saved(t, other, "game: gomoku\nstones: 5\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9")
	drawn := theirs.Link("")
	over := theirs.Position
	theirs.Position = over.Prev()
	Play(t, s, receive(t, s, theirs.Link(""), match.Unrelated), "b9")
	theirs.Position = over
	var err error
	theirs.Position, err = theirs.Position.SlideOn()
	require.NoError(t, err)
	assert.True(t, receive(t, s, theirs.Link(""), match.Reply).Position.Sliding())
	assert.True(t, receive(t, s, drawn, match.Older).Position.Sliding())
}

func TestALinkCannotChooseTheNameOfAFile(t *testing.T) {
	backend := kv.Memory{}
	receive(t, store.Open(backend), NewGame(t, "ref: ../../..\nh8").Notes.Link(""), match.Unrelated)
	assert.Regexp(t, `^[a-z0-9-]+\.five$`, OnlyKey(t, backend))
}
