package players_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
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
	file, err := backup.Write(r.Store)
	require.NoError(r, err)
	return string(file)
}

func TestARestoreJoinsNobodyUnasked(t *testing.T) {
	from, to := scenetest.IdleRig(t), scenetest.IdleRig(t)
	for _, r := range []*scenetest.Rig{from, to} {
		rename(r, "Anna")
		r.Start("gomoku")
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
	assert.Equal(t, store.FirstPlayer, to.Store.Player().ID)
	assert.Equal(t, "Anna", to.Roster.Name())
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
	assert.Equal(t, "Ben", fresh.Roster.Name())
	assert.True(t, fresh.Prefs.Dark == store.On && !fresh.Prefs.Sound)

	r.Drop(before)
	assert.Contains(t, r.Text(), "Removed here, comes back")
	r.Tap("restore")
	assert.Len(t, r.Store.Players(), 2)
}

func TestABackupGoesToAnotherDevice(t *testing.T) {
	from, to := scenetest.IdleRig(t), scenetest.IdleRig(t)
	from.Start("gomoku")
	for range 3 {
		from.PlayOut(match.Two)
		from.Tap("rematch")
	}
	from.Tap("menu", "player", "backup", "save-backup")
	file := string(from.Exports["fiverow-2026-12-25.fivebackup"])

	to.Start("gotoku")
	to.Moves("c3")
	to.Drop(file[:len(file)-9])
	assert.Contains(t, to.Text(), "damaged or incomplete")
	to.Drop(file)
	assert.Contains(t, to.Text(), "3 games · New here")
	to.Tap("same-person-1")
	assert.Contains(t, to.Text(), "3 games · Is Player 1 here")
	to.Tap("restore")
	assert.Len(t, to.Store.Games(), 4)
	assert.Equal(t, from.Store.Results(), to.Store.Results())
	to.Nav.Toasts = nil
	to.Drop(file)
	to.Tap("restore")
	assert.Contains(t, to.Text(), "is here already")
}

func TestARefusedRestoreNamesTheCauseAndChangesNothing(t *testing.T) {
	from := scenetest.New(t, scenetest.Phone)
	from.AddPlayer("Anna")
	from.Drop("(;GM[4]SZ[15];B[hh]C[" + strings.Repeat("A long thought. ", 200) + "](;W[ih])(;W[ii]))")
	file, err := backup.Write(from.Store)
	require.NoError(t, err)

	for message, refusal := range map[string]error{"too full for this file": kv.Full, "nothing was restored": assert.AnError} {
		r, backend := scenetest.CrampedRig(t, 1000, refusal)
		before := maps.Clone(backend.Memory)
		players := r.Store.Players()
		r.Drop(string(file))
		r.Tap("restore")
		r.Wait(2 * screen.Second)
		assert.Contains(t, r.Text(), message)
		assert.Equal(t, before, backend.Memory)
		assert.Equal(t, players, r.Store.Players())
	}
}
