package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/analysis"
	"fiverow/scenes/scenetest"
)

// listed returns the titles of the rows of My games.
func listed(r *scenetest.Rig) (titles []string) {
	for _, id := range []string{"game-1", "game-2", "game-3", "game-4", "game-5"} {
		if title, _, ok := strings.Cut(r.Label(id), ". "); ok {
			titles = append(titles, title)
		}
	}
	return titles
}

func searchFor(r *scenetest.Rig, text string) {
	r.Tap("search-text")
	r.Do(input.Typed{ID: "search-text", Text: text})
}

func TestMyGamesTellsStudiesFromGames(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop("black: Ada\nwhite: Ben\n\nh8 i9")
	r.Drop("black: Cleo\nwhite: Dan\nresult: 0-1\n\nh8 h9")
	r.Drop("(;GM[4]PB[Eva]PW[Finn]RE[B+R];B[hh]C[zugzwang](;W[ii])(;W[hi]))")
	r.Launch(scenetest.Desktop)
	assert.False(t, r.Has("analysis") || r.Has("editor"), "the menu does not lead there")
	r.AnalysisOf()
	r.Tap("comment")
	r.Do(input.Typed{ID: "comment", Text: "Kagetsu\nA sure win."}, input.KeyEscape)
	r.Moves("h8")
	r.Launch(scenetest.Desktop)
	r.Tap("games", "search")
	assert.Contains(t, r.Label("game-1"), "Gomoku · Kagetsu. Study · 1 move")
	assert.Contains(t, r.Label("game-2"), "with notes")
	assert.Contains(t, r.Label("game-3"), "White won")

	for filter, want := range map[string][]string{
		"studies":    {"Gomoku · Kagetsu", "Freestyle · Eva – Finn"},
		"finished":   {"Freestyle · Eva – Finn", "Freestyle · Cleo – Dan"},
		"unfinished": {"Freestyle · Ada – Ben"},
	} {
		r.Tap("filter", "filter-"+filter, "done")
		assert.Equal(t, want, listed(r), filter)
	}
	r.Tap("filter", "filter-any-state", "done")
	for text, found := range map[string]int{"study": 1, "kagetsu": 1, "finn": 1, "zugzwang": 0, "variations": 0, "five1": 0} {
		searchFor(r, text)
		assert.Len(t, listed(r), found, text)
	}
}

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

func TestALongFileIsSearchedByNameOrNumber(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Drop(strings.Repeat("(;GM[4]PB[Ada]PW[Ben];B[aa])", 4998) + "(;GM[4]PB[Åsa]PW[Ben];B[hh])(;GM[4];B[aa];W[aa])")
	for text, id := range map[string]string{"4321": "nth-4321", "ben asa": "nth-4999"} {
		searchFor(r, text)
		for ticks := 0; !strings.Contains(r.Text(), "Found: 1 of 5000"); ticks++ {
			require.Less(t, ticks, 5000, r.Text())
			r.Wait(1)
		}
		assert.True(t, r.Has(id), text)
	}
	searchFor(r, "")
	assert.True(t, r.Has("nth-1"))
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
