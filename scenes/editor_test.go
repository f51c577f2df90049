package scenes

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
)

func (r *rig) openEditor(game logic.Game, choices ...string) {
	r.tap("learn", "editor", "change-game", "rules-"+game.String())
	r.tap(append(choices, "done")...)
}

func TestAPositionIsSetUpPlayedSavedAndSentInEveryGame(t *testing.T) {
	for _, game := range logic.Games() {
		r, _ := quietRig(t, phone)
		r.touch = true
		r.openEditor(game)
		r.tap("c3", "d4", "piece-white", "e5", "turn-white")
		if game.Variant().Dots {
			r.tap("piece-white-dot", "a1", "c3")
		}
		if game.Variant().Captures {
			r.tap("change-game", "pairs-white-more", "stones-10", "slide", "done")
			assert.Contains(t, r.text(), "Black: 6 stones, 0 pairs taken. White: 9 stones, 1 pair taken")
		}
		set := r.board().Rules()
		assert.Equal(t, [2][]logic.Point{{point("c3"), point("d4")}, {point("e5")}}, set.Setup)

		r.tap("play", "opponent-friend", "start")
		assert.Contains(t, r.saved(), "setup-black: c3 d4", "it is kept before the first move")
		r.moves("f6")
		r.tap("more", "export-file", "more", "send", "done")
		require.Len(t, r.exports, 1)
		texts := r.links
		for _, data := range r.exports {
			texts = append(texts, string(data))
		}
		for _, text := range append(texts, r.saved()) {
			friend, _ := quietRig(t, phone)
			friend.drop(text)
			assert.True(t, set.Equal(friend.board().Rules()), text)
			assert.Equal(t, logic.WhiteStone, friend.board().At(point("f6")))
			friend.moves("a2")
		}
	}
}

func TestAnyAnimalPlaysEitherColourFromASetUpPosition(t *testing.T) {
	r, brain := quietRig(t, desktop)
	r.openEditor(logic.Renju)
	r.tap("h8", "play", "harder", "colour-black", "start")
	r.wait(1)
	asked := brain.latest(think.Move)
	assert.Equal(t, animal.Hedgehog.Rating(), asked.Rating)
	assert.Equal(t, logic.White, asked.Position.Turn(), "the turn follows the count of stones")
	assert.Equal(t, logic.Black, r.session.Game.Colour(match.One))
	r.tap("more", "resign", "yes", "rematch", "more", "resign", "yes")
	assert.Zero(t, r.Store.Score(r.session.Game))
}

func TestTheEditorSaysWhyAPositionIsImpossible(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.openEditor(logic.Gotoku)
	r.tap("piece-brown", "f6")
	assert.Contains(t, r.text(), "Not possible. No brown before one side has placed all 5")
	r.tap("piece-white", "a1", "a2", "b1", "b2", "c1", "c2", "piece-black-dot", "c2")
	assert.Contains(t, r.text(), "White has used 6, but has just 5")
	assert.False(t, r.has("play") || r.has("analyse"))

	r.launch(phone)
	r.tap("games", "editor")
	cell, _ := r.control("c2")
	assert.Equal(t, "c2, black dot, on top of white", cell.Label, "it is still there after a reload")
	r.tap("piece-white", "c2")
	assert.True(t, r.has("play"))
	assert.Equal(t, logic.BlackDot, r.board().At(point("c2")))
	r.tap("clear")
	assert.False(t, r.board().Rules().HasSetup())
	r.do(input.KeyUndo, input.Focus{ID: "f6"}, input.KeyLeft, input.KeyConfirm)
	assert.Contains(t, r.text(), "Not possible")

	for _, lang := range catalogues.All() {
		for why := range constants(t, "logic", "Impossible") {
			assert.NotEmpty(t, analysis.ImpossibleWords(words.Words{Lang: lang}, logic.Impossible(why+1), study.Draft{}))
		}
	}
	assert.Len(t, analysis.ShapeTexts, constants(t, "logic/record", "Shape")-1)
	assert.Len(t, analysis.PieceIDs, constants(t, "logic", "Piece"))
}

func TestGoingToAndFroLeavesOneStudyOfEachPosition(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.openEditor(logic.Standard)
	r.tap("h8", "i9", "analyse", "back", "analyse")
	require.Len(t, r.Store.Games(), 1)
	r.moves("a1")
	r.tap("back", "analyse")
	assert.Equal(t, "a1", r.line())

	r.tap("more", "edit", "piece-none", "h8", "analyse", "more", "edit")
	assert.Len(t, r.Store.Games(), 2, "a study that has moves is not overwritten")
	assert.Equal(t, 3, r.screen.Depth)
	read, _, err := record.Read([]byte(r.saved()))
	require.NoError(t, err)
	assert.Equal(t, [2][]logic.Point{{point("i9")}, {point("a1")}}, read.Position.Rules().Setup)
}

func TestTheAnalysisBoardRemembersItsGame(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.openAnalysis()
	r.tap("change-game", "rules-gotoku", "rules-renju", "size-more", "done")
	r.launch(phone)
	r.openAnalysis()
	assert.Contains(t, r.text(), "Renju 16×16")
}
