package library_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestMyGamesIsSearchedAndFiltered(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("black: Åsa\nwhite: Ben\nevent: Club cup\n\nh8")
	r.Bring("game: renju\nblack: Ben\n\nh8")
	r.Seat(topics.Gotoku6+"c3", logic.White, scenetest.Level(3))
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
