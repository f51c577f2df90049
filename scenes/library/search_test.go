package library_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestMyGamesIsSearchedAndFiltered(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("black: Åsa\nwhite: Ben\nevent: Club cup\n\nh8")
	r.Bring("game: renju\nblack: Ben\n\nh8")
	r.Seat(scenetest.Gotoku6+"c3", logic.White, scenetest.Level(3))
	r.Tap("more", "resign", "yes")
	r.Seat("h8", logic.White, scenetest.Level(0))
	r.Tap("more", "resign", "yes", "menu", "games", "search")
	found := func() (games int) {
		for r.Has("game-" + strconv.Itoa(games+1)) {
			games++
		}
		return games
	}
	for text, want := range map[string]int{"ben": 2, " ASA cup": 1, "renju ben": 1, "fox": 1, "15": 0, "": 4} {
		r.Do(input.Typed{ID: "search-text", Text: text})
		assert.Equal(t, want, found(), text)
	}
	r.Do(input.Typed{ID: "search-text"})
	for filter, want := range map[string]int{"filter-unfinished": 2, "filter-lost": 1, "filter-won": 0} {
		r.Tap("filter", filter, "done")
		assert.Equal(t, want, found(), filter)
	}
	r.Tap("filter", "filter-any-state", "filter-gotoku", "done")
	assert.Equal(t, 1, found())
	r.Tap("end-search")
	assert.Equal(t, 4, found())
}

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

func TestALongFileIsSearchedByNameOrNumber(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Drop(strings.Repeat("(;GM[4]PB[Ada]PW[Ben];B[aa])", 4998) + "(;GM[4]PB[Åsa]PW[Ben];B[hh])(;GM[4];B[aa];W[aa])")
	for text, id := range map[string]string{"4321": "game-4321", "ben asa": "game-4999"} {
		searchFor(r, text)
		assert.Contains(t, r.Text(), "Found: 1 of 5000")
		assert.True(t, r.Has(id), text)
	}
	searchFor(r, "")
	assert.True(t, r.Has("game-1"))
}
