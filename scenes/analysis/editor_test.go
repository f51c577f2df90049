package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach/study"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/analysis"
	"fiverow/scenes/scenetest"
)

func TestAPositionIsSetUpPlayedSavedAndSentInEveryGame(t *testing.T) {
	for _, game := range logic.Games() {
		r, _ := scenetest.QuietRig(t, scenetest.Phone)
		r.Touch = true
		r.EditorFor(game)
		r.Tap("c3", "d4", "piece-white", "e5", "turn-white")
		if game.Variant().Dots {
			r.Tap("piece-white-dot", "a1", "c3")
		}
		if game.Variant().Captures {
			r.Tap("change-game", "pairs-white-more", "stones-10", "slide", "done")
			assert.Contains(t, r.Text(), "Black: 6 stones, 0 pairs taken. White: 9 stones, 1 pair taken")
		}
		set := r.Board().Rules()
		assert.Equal(t, [2][]logic.Point{{scenetest.Point("c3"), scenetest.Point("d4")}, {scenetest.Point("e5")}}, set.Setup)

		r.Tap("play", "opponent-friend", "start")
		assert.Contains(t, r.Saved(), "setup-black: c3 d4", "it is kept before the first move")
		r.Moves("f6")
		r.Tap("more", "share", "export-file", "more", "share", "copy", "done")
		require.Len(t, r.Exports, 1)
		texts := r.Links
		for _, data := range r.Exports {
			texts = append(texts, string(data))
		}
		for _, text := range append(texts, r.Saved()) {
			friend, _ := scenetest.QuietRig(t, scenetest.Phone)
			friend.Drop(text)
			assert.True(t, set.Equal(friend.Board().Rules()), text)
			assert.Equal(t, logic.WhiteStone, friend.Board().At(scenetest.Point("f6")))
			friend.Moves("a2")
		}
	}
}

func TestAnyAnimalPlaysEitherColourFromASetUpPosition(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	r.EditorFor(logic.Renju)
	r.Tap("h8", "play", "harder", "colour-black", "start")
	r.Wait(1)
	asked := brain.Latest(think.Move)
	assert.Equal(t, animal.Hedgehog.Rating(), asked.Rating)
	assert.Equal(t, logic.White, asked.Position.Turn(), "the turn follows the count of stones")
	assert.Equal(t, logic.Black, r.Current.Game.Colour(match.One))
	r.Tap("more", "resign", "yes", "rematch", "more", "resign", "yes")
	assert.Zero(t, r.Store.Score(r.Current.Game))
}

func TestTheEditorSaysWhyAPositionIsImpossible(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.EditorFor(logic.Gotoku)
	r.Tap("piece-brown", "f6")
	assert.Contains(t, r.Text(), "Not possible. No brown before one side has placed all 5")
	r.Tap("piece-white", "a1", "a2", "b1", "b2", "c1", "c2", "piece-black-dot", "c2")
	assert.Contains(t, r.Text(), "White has used 6, but has just 5")
	assert.False(t, r.Has("play") || r.Has("analyse"))

	r.Launch(scenetest.Phone)
	r.Tap("games", "editor")
	cell, _ := r.Control("c2")
	assert.Equal(t, "c2, black dot, on top of white", cell.Label, "it is still there after a reload")
	r.Tap("piece-white", "c2")
	assert.True(t, r.Has("play"))
	assert.Equal(t, logic.BlackDot, r.Board().At(scenetest.Point("c2")))
	r.Tap("clear")
	assert.False(t, r.Board().Rules().HasSetup())
	r.Do(input.KeyUndo, input.Focus{ID: "f6"}, input.KeyLeft, input.KeyConfirm)
	assert.Contains(t, r.Text(), "Not possible")
}

func TestEveryReasonShapeAndPieceHasItsWords(t *testing.T) {
	for _, lang := range catalogues.All() {
		for why := range scenetest.Constants(t, "logic", "Impossible") {
			assert.NotEmpty(t, analysis.ImpossibleWords(words.Words{Lang: lang}, logic.Impossible(why+1), study.Draft{}))
		}
	}
	assert.Len(t, analysis.ShapeTexts, scenetest.Constants(t, "logic/record", "Shape")-1)
	assert.Len(t, analysis.PieceIDs, scenetest.Constants(t, "logic", "Piece"))
}

func TestGoingToAndFroLeavesOneStudyOfEachPosition(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.EditorFor(logic.Standard)
	r.Tap("h8", "i9", "analyse", "back", "analyse")
	require.Len(t, r.Store.Games(), 1)
	r.Moves("a1")
	r.Tap("back", "analyse")
	assert.Equal(t, "a1", r.Line())

	r.Tap("more", "edit", "piece-none", "h8", "analyse", "more", "edit")
	assert.Len(t, r.Store.Games(), 2, "a study that has moves is not overwritten")
	assert.Equal(t, 3, r.Screen.Depth)
	read, _, err := record.Read([]byte(r.Saved()))
	require.NoError(t, err)
	assert.Equal(t, [2][]logic.Point{{scenetest.Point("i9")}, {scenetest.Point("a1")}}, read.Position.Rules().Setup)
}

func TestTheAnalysisBoardRemembersItsGame(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.AnalysisOf()
	r.Tap("change-game", "rules-gotoku", "rules-renju", "size-more", "done")
	r.Launch(scenetest.Phone)
	r.AnalysisOf()
	assert.Contains(t, r.Text(), "Renju 16×16")
}
