package study_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/coach/study"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func read(t require.TestingT, text string) record.Record {
	r, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return r
}

func moves(t require.TestingT, text string) (all []logic.Move) {
	for word := range strings.FieldsSeq(text) {
		m, err := logic.ParseMove(word)
		require.NoError(t, err)
		all = append(all, m)
	}
	return all
}

func point(t require.TestingT, name string) logic.Point { return moves(t, name)[0].To }

// path returns the moves that lead to a position.
func path(p *logic.Position) string { return strings.Trim(fmt.Sprint(p.Moves()), "[]") }

// branch plays moves from the main line's node after some plies, and keeps the tree as the screen does after a change.
func branch(t *testing.T, tree *study.Tree, ply int, text string) {
	t.Helper()
	tree.GoTo(tree.Main(ply))
	for _, m := range moves(t, text) {
		require.NoError(t, tree.Play(m))
	}
	tree.Keep()
}

func TestATreeOpensAtItsEndAndIsWalked(t *testing.T) {
	tree := study.Open(read(t, "h8 i9 j10"), false)
	assert.Same(t, tree.End(), tree.At())
	assert.Nil(t, tree.Next())
	assert.Same(t, tree.Start(), tree.Main(-1))
	assert.Same(t, tree.End(), tree.Main(9))

	branch(t, tree, 1, "h9 g9")
	assert.Same(t, tree.Main(1), tree.Fork())
	tree.GoTo(tree.At().Parent())
	assert.Equal(t, "h8 h9 g9", path(tree.Last().Position()))
	assert.Same(t, tree.Main(2), tree.Sibling(-1))
	assert.Nil(t, tree.Sibling(1))
	tree.GoTo(tree.Main(1))
	assert.Same(t, tree.Main(2), tree.Next(), "a step forward keeps to the line")
}

func TestAKnownOrIllegalMoveChangesNothing(t *testing.T) {
	tree := study.Open(read(t, "h8 i9"), false)
	tree.GoTo(tree.Start())
	require.NoError(t, tree.Play(moves(t, "h8")[0]))
	var illegal *logic.MoveError
	assert.ErrorAs(t, tree.Play(moves(t, "h8")[0]), &illegal)
	assert.Same(t, tree.Main(1), tree.At())
	assert.False(t, tree.Changed() || tree.CanUndo())
}

func TestAMoveAtTheEndLengthensAStudyButNotAPlayedGame(t *testing.T) {
	for played, mainLine := range map[bool]string{false: "h8 i9 j10", true: "h8 i9"} {
		tree := study.Open(read(t, "h8 i9"), played)
		branch(t, tree, 2, "j10")
		assert.Equal(t, "h8 i9 j10", path(tree.At().Position()))
		assert.Equal(t, mainLine, path(tree.Keep().Position))
		assert.Equal(t, played, tree.PromoteChangesGame())
	}
}

func TestAMoveAfterAResignationIsPlayedInItsPlace(t *testing.T) {
	tree := study.Open(read(t, "h8 resign"), true)
	branch(t, tree, 2, "i9")
	assert.Equal(t, "h8 i9", path(tree.At().Position()))
}

func TestPromotingAndDeletingAreUndoneOneByOne(t *testing.T) {
	tree := study.Open(read(t, "h8 i9 j10 resign"), false)
	branch(t, tree, 1, "h9")
	tree.Promote()
	assert.Equal(t, "h8 h9", path(tree.Keep().Position))

	tree.GoTo(tree.Sibling(1))
	assert.Equal(t, 2, tree.Deletable(), "the resignation is no move")
	tree.Delete()
	assert.Same(t, tree.Main(1), tree.At())
	assert.NotContains(t, string(tree.Keep().Five()), "i9")

	tree.Undo()
	assert.Equal(t, "h8 i9", path(tree.At().Position()), "it returns to where the change was made")
	assert.Equal(t, "h8 h9", path(tree.Keep().Position))
	tree.Undo()
	assert.Equal(t, "h8 i9 j10 resign", path(tree.Keep().Position))
}

func TestOneUndoTakesBackAllSinceTheLastKeep(t *testing.T) {
	tree := study.Open(read(t, "h8"), false)
	branch(t, tree, 1, "i9 j10 k11")
	tree.Undo()
	assert.True(t, tree.Changed())
	assert.Equal(t, "h8", path(tree.Keep().Position))
	assert.False(t, tree.CanUndo())
}

func TestOneUndoTakesBackAllThatWasTypedInARow(t *testing.T) {
	tree := study.Open(read(t, "h8"), false)
	for _, typed := range []string{"G", "Go", "Good"} {
		tree.SetComment(typed)
		assert.Equal(t, typed, tree.Keep().Study().End().Comment)
	}
	tree.Undo()
	assert.Empty(t, tree.At().Comment)
	assert.False(t, tree.CanUndo())
}

func TestTheLastFiftyChangesAreUndone(t *testing.T) {
	tree := study.Open(read(t, "h8"), false)
	for i := range 60 {
		tree.ToggleShape(logic.Point{Col: i % 10, Row: i / 10}, record.Circle)
		tree.Keep()
	}
	for tree.CanUndo() {
		tree.Undo()
	}
	assert.Len(t, tree.At().Marks(), 10)
}

func TestMarksAreToggled(t *testing.T) {
	tree, corner := study.Open(read(t, "h8"), true), point(t, "a1")
	tree.ToggleShape(corner, record.Circle)
	tree.ToggleShape(corner, record.Cross)
	assert.Equal(t, []record.Mark{{At: corner, Shape: record.Cross}}, tree.At().Marks())
	tree.ToggleShape(corner, record.Cross)
	assert.Empty(t, tree.At().Marks())

	for i := range 28 {
		tree.ToggleLabel(logic.Point{Col: i % 10, Row: i / 10})
	}
	assert.Equal(t, "AB", tree.At().MarkAt(logic.Point{Col: 7, Row: 2}).Label)
	tree.ToggleLabel(logic.Point{Col: 1})
	tree.ToggleLabel(point(t, "h8"))
	assert.Equal(t, "B", tree.At().MarkAt(point(t, "h8")).Label, "a letter that was taken away is used again")
}

func TestReloadingStaysAsNearAsItCanAndForgetsTheUndo(t *testing.T) {
	tree := study.Open(read(t, "h8 i9"), false)
	branch(t, tree, 2, "j10")
	tree.Reload(read(t, "h8 i9 a1 a2"))
	assert.Equal(t, "h8 i9", path(tree.At().Position()))
	assert.False(t, tree.Changed() || tree.CanUndo())
}

// allNodes returns a node and all that follow it.
func allNodes(n *record.Node) []*record.Node {
	all := []*record.Node{n}
	for _, child := range study.Children(n) {
		all = append(all, allNodes(child)...)
	}
	return all
}

// anyRecord returns the first moves of a game of any kind.
func anyRecord(t *rapid.T) record.Record {
	history := gametest.Game(rapid.Uint64Range(0, 300).Draw(t, "game")).History()
	return record.Record{Position: history[min(len(history)-1, rapid.IntRange(0, 8).Draw(t, "plies"))]}
}

// changeAnyhow goes to any node, and tries any change there.
func changeAnyhow(t *rapid.T, tree *study.Tree) {
	tree.GoTo(rapid.SampledFrom(allNodes(tree.Start())).Draw(t, "node"))
	switch rapid.SampledFrom([]string{"play", "play", "play", "promote", "delete", "shape", "label"}).Draw(t, "change") {
	case "play":
		if legal := tree.Base().Position().Legal(); len(legal) > 0 {
			require.NoError(t, tree.Play(rapid.SampledFrom(legal).Draw(t, "move")))
		}
	case "promote":
		tree.Promote()
	case "delete":
		tree.Delete()
	case "shape":
		tree.ToggleShape(logic.Point{}, record.Square)
	case "label":
		tree.ToggleLabel(logic.Point{})
	}
}

func TestUndoGoesBackThroughAllThatWasKeptAndAPlayedGameNeverChanges(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		opened, played := anyRecord(t), rapid.Bool().Draw(t, "played")
		tree := study.Open(opened, played)
		var earlier []string
		for range rapid.IntRange(1, 12).Draw(t, "changes") {
			before := string(tree.Keep().Five())
			changeAnyhow(t, tree)
			if tree.Changed() {
				earlier = append(earlier, before)
			}
			if played {
				require.Equal(t, opened.Position.Moves(), tree.End().Position().Moves())
			}
		}
		for i := len(earlier) - 1; i >= 0; i-- {
			tree.Undo()
			require.Equal(t, earlier[i], string(tree.Keep().Five()))
		}
		require.False(t, tree.CanUndo())
	})
}
