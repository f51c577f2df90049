package study_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/coach/study"
	"fiverow/internal/testkit/gametest"
)

func TestAVariationStandsBelowTheMoveThatItReplaces(t *testing.T) {
	tree := study.Open(read(t, "h8 i9 j10 k11"), false)
	branch(t, tree, 1, "a1 a2 a3 a4")
	branch(t, tree, 1, "a1 b2")
	var rows []string
	for _, row := range tree.Rows(3) {
		text := fmt.Sprintf("line %d, depth %d, first %t:", row.Line, row.Depth, row.First)
		for _, n := range row.Moves {
			text += " " + study.MoveOf(n).String()
		}
		rows = append(rows, text)
	}
	assert.Equal(t, []string{
		"line 0, depth 0, first true: h8 i9",
		"line 1, depth 1, first true: a1 a2",
		"line 2, depth 2, first true: b2",
		"line 1, depth 1, first false: a3 a4",
		"line 0, depth 0, first false: j10 k11",
	}, rows)
}

func TestTheListHasEachMoveOnceAfterAnyChange(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		tree := study.Open(anyRecord(t), rapid.Bool().Draw(t, "played"))
		for range rapid.IntRange(1, 12).Draw(t, "changes") {
			changeAnyhow(t, tree)
			columns := rapid.IntRange(1, 3).Draw(t, "columns")
			rows, nodes, listed := tree.Rows(columns), allNodes(tree.Start()), 0
			for _, row := range rows {
				require.NotEmpty(t, row.Moves)
				require.LessOrEqual(t, len(row.Moves), columns)
				listed += len(row.Moves)
			}
			require.Equal(t, len(nodes)-1, listed, "all but the start")
			for _, n := range nodes[1:] {
				row, column, ok := study.Find(rows, n)
				require.True(t, ok)
				require.Same(t, n, rows[row].Moves[column])
				require.Equal(t, n.OnMainLine(), rows[row].Line == 0)
			}
		}
	})
}
