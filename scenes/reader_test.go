package scenes_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/coach"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestAScreenReaderHearsWhatTheEyeSees(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	assert.Equal(t, "Gobang. Variant B", r.Label("card-gobang"))

	first := coach.Lessons()[0].ID
	progress.Of(r.Store).MarkDone(progress.Lessons, first)
	r.Tap("learn")
	assert.Contains(t, r.Label("lesson-"+first), "Five in a row. Finished")

	r.Bring("game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + scenetest.SlidingMoves)
	r.Tap("b7")
	assert.Equal(t, "b8, empty, it can go here", r.Label("b8"))
	assert.Equal(t, "b9, empty", r.Label("b9"))

	r.Tap("menu", "games")
	assert.Contains(t, r.Label("game-1-more"), "More: Short sliding · Two players")
	assert.Empty(t, r.Screen.Dialog)
	r.Tap("game-1-more")
	assert.Equal(t, "Short sliding · Two players", r.Screen.Dialog)
}

func TestTabEntersALongListAtItsFirstRow(t *testing.T) {
	r, _ := scenetest.WithGames(t, 40)
	r.Tap("games")
	r.Do(input.Scroll{By: 1000})
	i := slices.IndexFunc(r.Screen.Controls, func(c access.Control) bool { return c.ID == "game-1" })
	r.Do(input.Focus{ID: r.Screen.Controls[i-1].ID})
	for _, want := range []input.ID{"game-1", "game-1-more", "game-2"} {
		r.Do(input.KeyNext)
		assert.Equal(t, want, r.Screen.Focus)
	}
}

func TestMyGamesSaysWhoPlaysAndHowItStandsForMe(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("black: Åsa\nwhite: Ben\n\nh8")
	for _, colour := range logic.Colours {
		r.Seat("h8", colour, scenetest.Level(3))
		r.Tap("more", "resign", "yes")
	}
	r.Seat("h8 a1 i8 a2 j8 a3 k8 a5", logic.Black, scenetest.Level(1))
	r.Moves("l8")
	_, friend := friends(t, "h8")
	friend.Moves("i9")
	sendTo(friend, r)
	r.Tap("menu", "games")
	assert.Contains(t, r.Label("game-1"), "Freestyle · By link. Your turn")
	assert.Contains(t, r.Label("game-2"), "Mouse. You won")
	assert.Contains(t, r.Label("game-3"), "Fox. You lost")
	assert.Contains(t, r.Label("game-5"), "Freestyle · Åsa – Ben. Ben to move")
}
