package study_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach/study"
)

func TestALineEndsBeforeAnIllegalMove(t *testing.T) {
	from := read(t, "h8").Position
	line := study.NewLine(from, moves(t, "i9 j10 h8 k11"))
	assert.Equal(t, moves(t, "i9 j10"), line.Moves)
	assert.Same(t, from, line.Position(), "none of it is shown at first")
	line.Shown = 2
	assert.Equal(t, "h8 i9 j10", path(line.Position()))
	assert.Same(t, from, line.From())
}

func TestAMoveStepsOnInALineOrBranchesOffIt(t *testing.T) {
	line := study.NewLine(read(t, "h8").Position, moves(t, "i9 j10 k11"))
	assert.Same(t, line, line.Then(moves(t, "i9")[0]))

	other := line.Then(moves(t, "a1")[0])
	assert.Equal(t, moves(t, "i9 a1"), other.Moves)
	assert.Equal(t, "h8 i9 a1", path(other.Position()))
	line.Shown++
	assert.Equal(t, "h8 i9 j10", path(line.Position()), "the first line stays as it was")
	assert.Equal(t, moves(t, "i9 j10 k11"), line.Moves)
}

func TestAtMostFourTravellingPiecesAreShownAtOnce(t *testing.T) {
	assert.Equal(t, 6, study.NewLine(read(t, "h8").Position, moves(t, "a1 b2 a3 b4 a5 b6")).Readable())

	dots := study.NewLine(read(t, "game: gotoku\n\nc3 d4").Position, moves(t, "*a1 *f6 b2 *f5 *a2 *f4 e5"))
	require.Len(t, dots.Moves, 7)
	assert.Equal(t, 5, dots.Readable())
}
