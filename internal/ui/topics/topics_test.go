package topics

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/logic"
	"fiverow/logic/record"
)

func TestEachCardStartsItsOwnGameAndHasALegalPicture(t *testing.T) {
	defaults := store.DefaultOptions()
	require.Len(t, Cards, len(defaults))
	for i, card := range Cards {
		rules := defaults[i].Rules()
		_, err := logic.New(rules)
		require.NoError(t, err, card)
		assert.Same(t, card, CardOf(rules), card)
		_, _, err = record.Read([]byte(card.picture))
		assert.NoError(t, err, card)
	}
}

func TestAnIllustrationShowsEveryPiece(t *testing.T) {
	for moves, want := range map[string]int{"e5": 5, "c3 g7": 5, "e5 b5": 7, "e5 h5": 7, "e5 e2": 7, "e5 e9": 9} {
		r, _, err := record.Read([]byte(gomoku9 + moves))
		require.NoError(t, err)
		assert.Equal(t, want, middleOf(r.Position), moves)
	}
}
