package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/scenes/scenetest"
)

func rename(r *scenetest.Rig, name string) {
	r.Helper()
	r.Tap("player", "edit-player")
	r.Do(input.Typed{ID: "player-name", Text: name})
	r.Tap("done")
}

func backupFile(r *scenetest.Rig) string {
	r.Helper()
	file, err := r.Store.Backup()
	require.NoError(r, err)
	return string(file)
}

func TestARestoreJoinsNobodyUnasked(t *testing.T) {
	from, to := scenetest.IdleRig(t), scenetest.IdleRig(t)
	for _, r := range []*scenetest.Rig{from, to} {
		rename(r, "Anna")
		r.Tap("card-gomoku")
		r.PlayOut(match.Two)
		r.Tap("menu")
	}
	to.Drop(backupFile(from))
	assert.Contains(t, to.Text(), "Same person as Anna here")
	to.Tap("restore", "player")
	assert.Contains(t, to.Text(), "Anna (2)")
	players := to.Store.Players()
	require.Len(t, players, 2)
	assert.NotEqual(t, players[0].Picture, players[1].Picture)
	assert.Len(t, to.Store.Games(), 1)

	to.Tap("player-2")
	to.Drop(backupFile(from))
	assert.Contains(t, to.Text(), "1 game · Is Anna (2) here")
	to.Tap("same-person-1", "restore")
	assert.Len(t, to.Store.Players(), 1)
	assert.Len(t, to.Store.Games(), 2)
	assert.Equal(t, store.FirstPlayer, to.Roster.Current.ID)
}

func TestTheRestoreDialogTellsOfRemovedPlayers(t *testing.T) {
	r := scenetest.IdleRig(t)
	rename(r, "Anna")
	r.Prefs.Dark, r.Prefs.Sound = store.On, false
	r.Prefs.Save()
	r.AddPlayer("Ben")
	before := backupFile(r)
	r.Tap("player", "player-1", "player", "edit-player", "remove-player", "yes", "close")

	fresh := scenetest.IdleRig(t)
	fresh.Drop(backupFile(r))
	assert.Contains(t, fresh.Text(), "Kept under “Removed players”")
	fresh.Tap("restore")
	assert.Equal(t, "Ben", fresh.Roster.Current.Name)
	assert.True(t, fresh.Prefs.Dark == store.On && !fresh.Prefs.Sound)

	r.Drop(before)
	assert.Contains(t, r.Text(), "Removed here, comes back")
	r.Tap("restore")
	assert.Len(t, r.Store.Players(), 2)
}

func TestAPlayerWhoIsBroughtBackLooksLikeNoOther(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.AddPlayer("Ben")
	picture := r.Roster.Current.Picture
	r.Tap("player", "edit-player", "remove-player", "yes", "add-player")
	r.Do(input.Typed{ID: "player-name", Text: "Ben"})
	r.Tap("picture-" + picture)
	assert.Contains(t, r.Text(), "Another player has this picture.")
	r.Tap("picture-moon", "done", "player", "removed", "removed-1")
	assert.Contains(t, r.Text(), "Ben (2)")
}

func TestAResignationIsNoMoveInMyGames(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.AddPlayer("Ben")
	r.Tap("opponent-friend", "rival", "player-1", "card-gomoku")
	r.PlayOut(match.Two)
	r.Tap("menu", "player", "player-1", "games")
	assert.Contains(t, r.Text(), "Ben won · 2 moves", "and the game is in the list of the one who did not start it")
}
