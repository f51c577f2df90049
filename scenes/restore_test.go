package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
)

func (r *rig) rename(name string) {
	r.Helper()
	r.tap("player", "edit-player")
	r.do(input.Typed{ID: "player-name", Text: name})
	r.tap("done")
}

func (r *rig) backupFile() string {
	r.Helper()
	file, err := r.Store.Backup()
	require.NoError(r, err)
	return string(file)
}

func TestARestoreJoinsNobodyUnasked(t *testing.T) {
	from, to := idleRig(t), idleRig(t)
	for _, r := range []*rig{from, to} {
		r.rename("Anna")
		r.tap("card-gomoku")
		r.playOut(match.Two)
		r.tap("menu")
	}
	to.drop(from.backupFile())
	assert.Contains(t, to.text(), "Same person as Anna here")
	to.tap("restore", "player")
	assert.Contains(t, to.text(), "Anna (2)")
	players := to.Store.Players()
	require.Len(t, players, 2)
	assert.NotEqual(t, players[0].Picture, players[1].Picture)
	assert.Len(t, to.Store.Games(), 1)

	to.tap("player-2")
	to.drop(from.backupFile())
	assert.Contains(t, to.text(), "1 game · Is Anna (2) here")
	to.tap("same-person-1", "restore")
	assert.Len(t, to.Store.Players(), 1)
	assert.Len(t, to.Store.Games(), 2)
	assert.Equal(t, store.FirstPlayer, to.roster.Current.ID)
}

func TestTheRestoreDialogTellsOfRemovedPlayers(t *testing.T) {
	r := idleRig(t)
	r.rename("Anna")
	r.Prefs.Dark, r.Prefs.Sound = store.On, false
	r.Prefs.Save()
	r.addPlayer("Ben")
	before := r.backupFile()
	r.tap("player", "player-1", "player", "edit-player", "remove-player", "yes", "close")

	fresh := idleRig(t)
	fresh.drop(r.backupFile())
	assert.Contains(t, fresh.text(), "Kept under “Removed players”")
	fresh.tap("restore")
	assert.Equal(t, "Ben", fresh.roster.Current.Name)
	assert.True(t, fresh.Prefs.Dark == store.On && !fresh.Prefs.Sound)

	r.drop(before)
	assert.Contains(t, r.text(), "Removed here, comes back")
	r.tap("restore")
	assert.Len(t, r.Store.Players(), 2)
}

func TestAPlayerWhoIsBroughtBackLooksLikeNoOther(t *testing.T) {
	r := idleRig(t)
	r.addPlayer("Ben")
	picture := r.roster.Current.Picture
	r.tap("player", "edit-player", "remove-player", "yes", "add-player")
	r.do(input.Typed{ID: "player-name", Text: "Ben"})
	r.tap("picture-" + picture)
	assert.Contains(t, r.text(), "Another player has this picture.")
	r.tap("picture-moon", "done", "player", "removed", "removed-1")
	assert.Contains(t, r.text(), "Ben (2)")
}

func TestAResignationIsNoMoveInMyGames(t *testing.T) {
	r := idleRig(t)
	r.addPlayer("Ben")
	r.tap("opponent-friend", "rival", "player-1", "card-gomoku")
	r.playOut(match.Two)
	r.tap("menu", "player", "player-1", "games")
	assert.Contains(t, r.text(), "Ben won · 2 moves", "and the game is in the list of the one who did not start it")
}
