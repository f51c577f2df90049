package scenes

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/coach"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/scenes/library"
)

func (r *rig) label(id string) string {
	c, _ := r.control(id)
	return c.Label
}

func TestAScreenReaderHearsWhatTheEyeSees(t *testing.T) {
	r := newRig(t, phone)
	assert.Equal(t, "New here? Learn to play in a minute", r.label("first-lesson"))

	first := coach.Lessons()[0].ID
	r.Store.MarkDone(store.Lessons, first)
	r.tap("learn")
	assert.Contains(t, r.label("lesson-"+first), "Lesson 1. Finished")

	r.bring("game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + slidingMoves)
	r.tap("b7")
	assert.Equal(t, "b8, empty, it can go here", r.label("b8"))
	assert.Equal(t, "b9, empty", r.label("b9"))

	r.tap("menu", "games")
	assert.Contains(t, r.label("game-1-more"), "More: Sliding · Two players")
	assert.Empty(t, r.screen.Dialog)
	r.tap("game-1-more")
	assert.Equal(t, "Sliding · Two players", r.screen.Dialog)
}

func TestTabEntersALongListAtItsFirstRow(t *testing.T) {
	r, _ := withGames(t, 40)
	r.tap("games")
	r.do(input.Scroll{By: 1000})
	i := slices.IndexFunc(r.screen.Controls, func(c access.Control) bool { return c.ID == "game-1" })
	r.do(input.Focus{ID: r.screen.Controls[i-1].ID})
	for _, want := range []input.ID{"game-1", "game-1-more", "game-2"} {
		r.do(input.KeyNext)
		assert.Equal(t, want, r.screen.Focus)
	}
}

func TestMyGamesSaysWhoPlaysAndHowItStandsForMe(t *testing.T) {
	r := newRig(t, phone)
	r.bring("black: Åsa\nwhite: Ben\n\nh8")
	for _, colour := range logic.Colours {
		r.seat("h8", colour, level(3))
		r.tap("more", "resign", "yes")
	}
	r.seat("h8 a1 i8 a2 j8 a3 k8 a5", logic.Black, level(1))
	r.moves("l8")
	_, friend := friends(t, "h8")
	friend.moves("i9")
	friend.sendTo(r)
	r.tap("menu", "games")
	assert.Contains(t, r.label("game-1"), "Freestyle · By link. Your turn")
	assert.Contains(t, r.label("game-2"), "Mouse. You won")
	assert.Contains(t, r.label("game-3"), "Fox. You lost")
	assert.Contains(t, r.label("game-5"), "Freestyle · Åsa – Ben. Ben to move")
}

func TestMyGamesIsSearchedAndFiltered(t *testing.T) {
	r := newRig(t, phone)
	r.bring("black: Åsa\nwhite: Ben\nevent: Club cup\n\nh8")
	r.bring("game: renju\nblack: Ben\n\nh8")
	r.seat(topics.Gotoku6+"c3", logic.White, level(3))
	r.tap("more", "resign", "yes")
	r.seat("h8", logic.White, level(0))
	r.tap("more", "resign", "yes", "menu", "games", "search")
	found := func() int { return len(r.Nav.Top().(*library.List).Entries) }
	for text, want := range map[string]int{"ben": 2, " ASA cup": 1, "renju ben": 1, "fox": 1, "15": 0, "": 4} {
		r.do(input.Typed{ID: "search-text", Text: text})
		assert.Equal(t, want, found(), text)
	}
	r.do(input.Typed{ID: "search-text"})
	for filter, want := range map[string]int{"filter-unfinished": 2, "filter-lost": 1, "filter-won": 0} {
		r.tap("filter", filter, "done")
		assert.Equal(t, want, found(), filter)
	}
	r.tap("filter", "filter-any-state", "filter-gotoku", "done")
	assert.Equal(t, 1, found())
	r.tap("end-search")
	assert.Equal(t, 4, found())
}
