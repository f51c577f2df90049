package online_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/livetest"
	"fiverow/internal/session"
	"fiverow/internal/store/backup"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

func backupOf(r *scenetest.Rig) backup.File {
	data, err := backup.Write(r.Store)
	require.NoError(r, err)
	file, err := backup.Read(data)
	require.NoError(r, err)
	return file
}

func TestARestoredGameCatchesUpBesideItsDeletedCopy(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	file := backupOf(anna)
	ben.Tap("more", "resign", "yes")
	anna.AwaitScreen(scenes.ResultName)
	anna.Tap("menu")
	anna.Store.Delete(anna.Stored()[0])
	backup.Restore(anna.Store, file)
	anna.Reload(scenetest.Phone)
	anna.Await("You won")
}

func TestAMoveInABackupCountsOnce(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Unplug()
	anna.Moves("c3")
	file := backupOf(anna)
	anna.Heal()
	ben.Until("the move", ben.Current.Game.OurTurn)
	scenetest.Alternate(anna, ben, "d4")
	tablet := anna.Another("Anna")
	backup.Restore(tablet.Store, file)
	tablet.Reload(scenetest.Phone)
	tablet.Await("Your turn")
	tablet.Tap("continue")
	tablet.AwaitScreen(scenes.PlayName)
	assert.Equal(t, "c3 d4", scenetest.MovesText(tablet.Board()))
	assert.NotContains(t, tablet.Heard(), "did not count")
}

func TestARematchPassesASleepingTabAndAWatcher(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.Meet("gotoku", "Ben")
	cleo := anna.Another("Cleo")
	cleo.Accept(link, "watch")
	tab := anna.LiveTab()
	tab.Tap("continue")
	tab.AwaitScreen(scenes.PlayName)
	tab.Unplug()
	anna.Tap("more", "resign", "yes", "rematch")
	ben.AwaitControl("decline")
	cleo.AwaitScreen(scenes.ResultName)
	ben.Tap("rematch")
	ben.AwaitScreen(scenes.PlayName)
	cleo.AwaitScreen(scenes.PlayName)
	tab.Heal()
	tab.AwaitHeard("The rematch is on")
	for _, device := range []*scenetest.Rig{tab, cleo} {
		device.Tap("menu")
		device.Pass(session.LookEvery)
		games := device.Stored()
		require.Len(t, games, 2)
		assert.NotEqual(t, games[0].Over(), games[1].Over())
		assert.False(t, games[0].Live.Gone || games[1].Live.Gone)
	}
}
