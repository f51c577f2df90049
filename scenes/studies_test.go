package scenes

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
)

// listed returns the titles of the rows of My games.
func (r *rig) listed() (titles []string) {
	for _, id := range []string{"game-1", "game-2", "game-3", "game-4", "game-5"} {
		if title, _, ok := strings.Cut(r.label(id), ". "); ok {
			titles = append(titles, title)
		}
	}
	return titles
}

func (r *rig) searchFor(text string) {
	r.tap("search-text")
	r.do(input.Typed{ID: "search-text", Text: text})
}

func TestMyGamesTellsStudiesFromGames(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.drop("black: Ada\nwhite: Ben\n\nh8 i9")
	r.drop("black: Cleo\nwhite: Dan\nresult: 0-1\n\nh8 h9")
	r.drop("(;GM[4]PB[Eva]PW[Finn]RE[B+R];B[hh]C[zugzwang](;W[ii])(;W[hi]))")
	r.launch(desktop)
	assert.False(t, r.has("analysis") || r.has("editor"), "the menu does not lead there")
	r.openAnalysis()
	r.tap("comment")
	r.do(input.Typed{ID: "comment", Text: "Kagetsu\nA sure win."}, input.KeyEscape)
	r.moves("h8")
	r.launch(desktop)
	r.tap("games", "search")
	assert.Contains(t, r.label("game-1"), "Gomoku · Kagetsu. Study · 1 move")
	assert.Contains(t, r.label("game-2"), "with notes")
	assert.Contains(t, r.label("game-3"), "White won")

	for filter, want := range map[string][]string{
		"studies":    {"Gomoku · Kagetsu", "Freestyle · Eva – Finn"},
		"finished":   {"Freestyle · Eva – Finn", "Freestyle · Cleo – Dan"},
		"unfinished": {"Freestyle · Ada – Ben"},
	} {
		r.tap("filter", "filter-"+filter, "done")
		assert.Equal(t, want, r.listed(), filter)
	}
	r.tap("filter", "filter-any-state", "done")
	for text, found := range map[string]int{"study": 1, "kagetsu": 1, "finn": 1, "zugzwang": 0, "variations": 0, "five1": 0} {
		r.searchFor(text)
		assert.Len(t, r.listed(), found, text)
	}
}

func TestEveryGameIsAnalysedFromItsResultAndFromMyGames(t *testing.T) {
	for _, game := range logic.Games() {
		r, brain := quietRig(t, phone)
		r.bring("game: " + game.String() + "\n\nc3 d4 resign")
		for _, way := range []string{"review analyse", "back menu games game-1-more review analyse"} {
			r.tap(strings.Fields(way)...)
			r.figures(brain, "e5")
			assert.Equal(t, game, brain.latest(think.Analyse).Position.Rules().Game)
			assert.Contains(t, r.label("line-1"), "e5: Black 62%")
		}
	}
}

func TestALongFileIsSearchedByNameOrNumber(t *testing.T) {
	r := newRig(t, phone)
	r.drop(strings.Repeat("(;GM[4]PB[Ada]PW[Ben];B[aa])", 4998) + "(;GM[4]PB[Åsa]PW[Ben];B[hh])(;GM[4];B[aa];W[aa])")
	for text, id := range map[string]string{"4321": "nth-4321", "ben asa": "nth-4999"} {
		r.searchFor(text)
		for ticks := 0; !strings.Contains(r.text(), "Found: 1 of 5000"); ticks++ {
			require.Less(t, ticks, 5000, r.text())
			r.wait(1)
		}
		assert.True(t, r.has(id), text)
	}
	r.searchFor("")
	assert.True(t, r.has("nth-1"))
}

func TestAStudyGrowsItsGraphAndIsPlayedOnAgainstAnyAnimal(t *testing.T) {
	r, brain := quietRig(t, desktop)
	r.openAnalysis()
	r.moves("h8")
	r.figures(brain, "i9")
	assert.Negative(t, r.Nav.Top().(*analysis.Review).Verdicts.Values[0], "the figure favours White")
	r.tap("first", "g7")
	assert.Equal(t, "To the main line", r.label("back-to-game"))
	r.tap("try-again", "opponent-computer", "harder", "start")
	assert.Equal(t, "g7", r.line())
	assert.Equal(t, animal.Hedgehog, r.session.Game.Opponent().Animal)
}
