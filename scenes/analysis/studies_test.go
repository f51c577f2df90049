package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/logic"
	"fiverow/scenes/analysis"
	"fiverow/scenes/scenetest"
)

func TestEveryGameIsAnalysedFromItsResultAndFromMyGames(t *testing.T) {
	for _, game := range logic.Games() {
		r, brain := scenetest.QuietRig(t, scenetest.Phone)
		r.Bring("game: " + game.String() + "\n\nc3 d4 resign")
		for _, way := range []string{"review analyse", "back menu games game-1-more review analyse"} {
			r.Tap(strings.Fields(way)...)
			figures(r, brain, "e5")
			assert.Equal(t, game, brain.Latest(think.Analyse).Position.Rules().Game)
			assert.Contains(t, r.Label("line-1"), "e5: Black 62%")
		}
	}
}

func TestAStudyGrowsItsGraphAndIsPlayedOnAgainstAnyAnimal(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	r.AnalysisOf()
	r.Moves("h8")
	figures(r, brain, "i9")
	assert.Negative(t, analysis.GraphValue(r.Nav.Top(), 0), "the figure favours White")
	r.Tap("first", "g7")
	assert.Equal(t, "To the main line", r.Label("back-to-game"))
	r.Tap("try-again", "opponent-computer", "harder", "start")
	assert.Equal(t, "g7", r.Line())
	assert.Equal(t, animal.Hedgehog, r.Current.Game.Opponent().Animal)
}
