package library_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestMyGamesKeepsResumesAndDeletes(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("card-gotoku", "opponent-friend", "start", "c3", "menu", "card-gomoku", "start", "h8", "more", "restart", "a1", "menu", "games")
	require.True(t, r.Has("game-3"))
	r.Tap("game-3-more", "delete")
	assert.False(t, r.Has("game-3"))
	r.Tap("undelete", "game-3")
	assert.Equal(t, logic.Gotoku, r.Board().Rules().Game)
	r.Do(input.KeyBack)
	assert.Equal(t, "games", r.Screen.Name)
}

func TestMyGamesOpensJustTheRowsInView(t *testing.T) {
	r, backend := scenetest.WithGames(t, 5000)
	r.Tap("games")
	r.Do(input.Scroll{By: 1e9})
	r.Tap("game-5000")
	assert.Equal(t, "play", r.Screen.Name)
	assert.Less(t, backend.Reads, 100)
}

func TestMyGamesFillsAWindowThatGrows(t *testing.T) {
	r, _ := scenetest.WithGames(t, 30)
	r.Tap("games")
	r.Do(input.Scroll{By: 1e9})
	r.LayoutF(scenetest.Phone.X, 3*scenetest.Phone.Y)
	r.Wait(1)
	assert.True(t, r.Has("game-14"))
}

func BenchmarkOpenMyGamesWith5000(b *testing.B) {
	r, _ := scenetest.WithGames(b, 5000)
	for b.Loop() {
		r.Do(input.Activate{ID: "games"})
		r.Do(input.KeyBack)
	}
}

func TestAResignationIsNoMoveInMyGames(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.AddPlayer("Ben")
	r.Start("gomoku", "opponent-friend", "rival", "player-1")
	r.PlayOut(match.Two)
	r.Tap("menu", "player", "player-1", "games")
	assert.Contains(t, r.Text(), "Ben won · 2 moves", "and the game is in the list of the one who did not start it")
}

func TestAWideWindowShowsGamesSideBySide(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	for _, moves := range []string{"h8", "h9", "h10"} {
		r.Bring(moves)
	}
	r.Tap("menu", "games")
	first, _ := r.Control("game-1")
	third, _ := r.Control("game-3")
	assert.Equal(t, first.Y, third.Y)
	assert.Less(t, first.X, third.X)
}

func TestDeletedGamesAreBroughtBackOrErased(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("black: Ada\n\nh8")
	r.Bring("black: Ben\n\nh9")
	r.Tap("menu", "games", "game-1-more", "delete", "game-1-more", "delete")
	assert.False(t, r.Has("game-1") || r.Has("search"))
	r.Tap("deleted", "game-1")
	assert.Len(t, r.Store.Games(), 1)
	assert.False(t, r.Has("game-2"))
	r.Tap("empty", "yes")
	assert.Equal(t, "games", r.Screen.Name)
	assert.True(t, r.Has("game-1"))
	assert.False(t, r.Has("deleted") || r.Has("undelete"))
}

func TestMyGamesReadsItsButtonsBeforeTheList(t *testing.T) {
	r, _ := scenetest.WithGames(t, 2)
	r.Tap("games", "game-1-more", "delete", "search")
	var ids []input.ID
	for _, c := range r.Screen.Controls {
		if c.ID != "" {
			ids = append(ids, c.ID)
		}
	}
	assert.Equal(t, []input.ID{"back", "end-search", "search-text", "filter", "deleted", "undelete", "game-1", "game-1-more"}, ids)
}
