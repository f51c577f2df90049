package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// exploringClub returns a rig in the explorer, with the club's games kept.
func exploringClub(t *testing.T) *scenetest.Rig {
	t.Helper()
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.DropNamed("Club.sgf", scenetest.ClubFile)
	r.Tap("keep", "explore")
	return r
}

func signs(r *scenetest.Rig) (all []string) {
	for _, c := range r.Panel().Board.Marks.Candidates {
		all = append(all, c.Figure+" "+c.Move.String())
	}
	return all
}

func TestTheExplorerListsAndPlaysMoves(t *testing.T) {
	r := exploringClub(t)
	r.Tap("explore-1", "explore-1")
	require.Equal(t, "h8 h9", r.Line())
	assert.Equal(t, "h6. Zuisei. 3 games. Black won 33%, draws 33%, White won 33%", r.Label("explore-1"))
	assert.Contains(t, r.Label("explore-2"), "Kagetsu. 1 game")
	assert.Equal(t, []string{"A h6", "B i9"}, signs(r))
	r.Tap("explore-2")
	assert.Equal(t, "h8 h9 i9", r.Line())

	r.Tap("openings", "opening-zuisei")
	assert.Equal(t, "h8 h9 h6", r.Line())
	assert.Contains(t, r.Label("explore-1"), "9. 2 games. Black won 50%, draws 0%, White won 50%")
	r.Tap("tab-graph")
	assert.Empty(t, signs(r))
	r.Tap("tab-explorer")
	r.Moves("a1")
	assert.Contains(t, r.Text(), "No game of this collection reached this position.")
}

func TestAGameOpensAtThePositionAndBackReturns(t *testing.T) {
	r := exploringClub(t)
	r.Tap("openings", "opening-zuisei")
	stored := len(r.Store.Games())
	r.Tap("game-2")
	require.Equal(t, "h8 i8 f8", r.Line())
	assert.Equal(t, scenetest.Point("h6"), r.Panel().Symmetry.Point(scenetest.Point("f8"), 15), "it looks as it did")
	r.Tap("last")
	assert.Equal(t, 5, r.Board().Ply())
	r.Do(input.KeyBack)
	assert.Equal(t, "h8 h9 h6", r.Line())
	assert.True(t, r.Has("game-3"))
	assert.Len(t, r.Store.Games(), stored)
}

func TestTheExplorerRemembersItsCollectionAndOffersAFittingBoard(t *testing.T) {
	r := exploringClub(t)
	r.Launch(scenetest.Desktop)
	r.Tap("games", "analysis", "tab-explorer")
	assert.Contains(t, r.Text(), "It has games of another kind: Renju")
	r.Tap("fitting-board")
	assert.Contains(t, r.Label("explore-1"), "h8. 4 games")

	r.Tap("back", "collections", "collection-1-remove", "yes", "back", "analysis", "tab-explorer")
	assert.Contains(t, r.Text(), "None of your games reached this position. Open a file of many games")
	r.Tap("openings", "opening-kagetsu")
	assert.Equal(t, logic.Renju, r.Board().Rules().Game)
	assert.Equal(t, "h8 h9 i9", r.Line())
}

func TestAButtonLeadsToTheGames(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.DropMadeUp(100, 4)
	r.Tap("explore", "explore-1", "explore-1")
	top := func(id string) float64 {
		c, _ := r.Control(id)
		return c.Y
	}
	first := top("explore-1")
	r.Tap("to-games")
	assert.InDelta(t, first, top("game-1"), 50, "just their sum stands above them")
	assert.Len(t, signs(r), 5)
	r.Tap("all-moves")
	assert.Greater(t, len(signs(r)), 6)
}

// loseAndWin plays Gotoku against an animal: two losses that begin at c3, and a win that begins in a corner.
func loseAndWin(r *scenetest.Rig) {
	for _, moves := range []string{"c3 d4 resign", "d4 c4 resign", "a1 resign"} {
		r.Seat(scenetest.Gotoku6+moves, logic.Black, scenetest.Level(1))
		r.Store.Save(r.Current.Game)
	}
	r.Nav.Home()
	r.OpenExplorer(logic.Gotoku.Rules(), 0)
	r.Wait(1)
}

func TestOwnGamesShowWhereOneKeepsLosing(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	loseAndWin(r)
	assert.Contains(t, r.Label("explore-1"), "Your score: 0 won, 2 lost")
	assert.Contains(t, r.Label("explore-2"), "Your score: 1 won, 0 lost")
	assert.Equal(t, []string{"A? c3", "B a1"}, signs(r))

	r.Nav.Home()
	r.Wait(1)
	r.AddPlayer("Ben")
	r.OpenExplorer(logic.Gotoku.Rules(), 0)
	r.Wait(1)
	assert.False(t, r.Has("explore-1"), "another player has games of their own")
}

// tourExplorer visits the explorer with no games, with the player's own, and with a collection.
func tourExplorer(r *scenetest.Rig, visit func(string)) {
	r.Nav.Home()
	r.OpenExplorer(logic.Rules{Game: logic.Freestyle, Size: 20}, 0)
	visit("explorer-empty")
	loseAndWin(r)
	visit("explorer-own")
	r.DropMadeUp(200, 6)
	r.Tap("keep", "explore", "explore-1", "explore-1")
	visit("explorer-third")
	r.Tap("openings")
	visit("explorer-openings")
	r.Tap("opening-zuisei")
	visit("explorer")
	r.Tap("collection")
	visit("explorer-choice")
	r.Tap("close")
}
