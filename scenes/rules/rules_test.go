package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/topics"
	"fiverow/logic/record"
)

func TestAnIllustrationShowsEveryPiece(t *testing.T) {
	for moves, want := range map[string]int{"e5": 5, "c3 g7": 5, "e5 b5": 7, "e5 h5": 7, "e5 e2": 7, "e5 e9": 9} {
		r, _, err := record.Read([]byte(topics.Gomoku9 + moves))
		require.NoError(t, err)
		assert.Equal(t, want, topics.MiddleOf(r.Position), moves)
	}
}
