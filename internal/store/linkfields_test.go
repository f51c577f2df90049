package store

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// format2Game reads a game by link in which the player is White, with the fields that format 2 had.
func format2Game(t *testing.T, fields, moves string) *Game {
	t.Helper()
	g, err := decode(Entry{id: "abcdefgh"}, "fiverow-by-link: yes\nfiverow-side: white\n"+fields+"game: freestyle\nsize: 15\n\n"+moves+"\n")
	require.NoError(t, err)
	return g
}

func TestARematchOfFormat2IsStillToBeSent(t *testing.T) {
	assert.True(t, format2Game(t, "fiverow-seen-moves: 0\n", "").Unsent())
	assert.False(t, format2Game(t, "fiverow-seen-moves: 2\n", "h8 i9").Unsent())
}

func TestAnOfferOfFormat2CanBeDeclinedForGood(t *testing.T) {
	g := format2Game(t, "fiverow-seen-moves: 1\nfiverow-offer: draw\nfiverow-offer-by: black\n", "h8")
	require.NoError(t, g.Answer(logic.White, false, time.Time{}))
	again := ReadLink(record.Record{Position: g.Position}.WithTag(idTag, g.ID).WithTag(offerTag, "draw"))
	relation, _ := g.Receive(again.letter)
	assert.Equal(t, match.Same, relation)
	assert.False(t, g.Offer.Waiting())
}
