package topics

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/logic"
	"fiverow/logic/record"
)

func TestEveryPictureIsALegalRecord(t *testing.T) {
	for _, topic := range All {
		pictures := []string{topic.Picture}
		for _, rule := range Pages[topic] {
			pictures = append(pictures, rule.Picture)
		}
		for _, picture := range slices.DeleteFunc(pictures, func(p string) bool { return p == "" }) {
			_, _, err := record.Read([]byte(picture))
			assert.NoError(t, err, picture)
		}
	}
}

func TestACardStartsAGameOfItsOwnTopic(t *testing.T) {
	settings := store.Settings{Form: logic.Gomoku, Size: 13, Stones: 20}
	for _, card := range Cards {
		rules := card.Rules(settings)
		_, err := logic.New(rules)
		require.NoError(t, err, card.ID)
		assert.Same(t, card, Of(rules), card.ID)
	}
	assert.Equal(t, logic.Gomoku, Forms[0], "the classic form comes first")
}

func TestAnIllustrationShowsEveryPiece(t *testing.T) {
	for moves, want := range map[string]int{"e5": 5, "c3 g7": 5, "e5 b5": 7, "e5 h5": 7, "e5 e2": 7, "e5 e9": 9} {
		r, _, err := record.Read([]byte(gomoku9 + moves))
		require.NoError(t, err)
		assert.Equal(t, want, middleOf(r.Position), moves)
	}
}
