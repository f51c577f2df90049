package online_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/livetest"
	"fiverow/internal/session"
	"fiverow/scenes"
	"fiverow/scenes/online"
	"fiverow/scenes/scenetest"
)

const wentBack = "The server has gone back to an earlier point of this game"

// backUp copies a server's folder, and returns the function that starts the server on the copy.
func backUp(t *testing.T, server *livetest.Server, devices ...*scenetest.Rig) (restore func()) {
	start := func() {
		server.Start()
		for _, device := range devices {
			device.Unplug()
			device.Heal()
		}
	}
	older := t.TempDir()
	server.Stop()
	require.NoError(t, os.CopyFS(older, os.DirFS(server.Config.Data)))
	start()
	return func() {
		server.Stop()
		server.Config.Data = older
		start()
	}
}

func TestMovesThatARestoredServerLacksAreToldOf(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3 d4")
	restore := backUp(t, server, anna, ben)
	scenetest.Alternate(anna, ben, "a1 a2")
	ben.Tap("menu")
	restore()
	anna.AwaitHeard(wentBack)
	ben.AwaitHeard(wentBack)
	ben.Reload(scenetest.Phone)
	assert.Contains(t, ben.Text(), "Moves were lost", "it stays until the game is opened")
	ben.Tap("continue")
	scenetest.Alternate(anna, ben, "b1 b2")
	assert.Equal(t, "c3 d4 b1 b2", scenetest.MovesText(ben.Board()))
}

func TestAServerThatIsRestoredToAnEarlierRoundPlaysOn(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3 d4")
	restore := backUp(t, server, anna, ben)
	anna.Tap("more", "resign", "yes", "rematch")
	ben.AwaitControl("decline")
	ben.Tap("rematch")
	ben.AwaitScreen(scenes.PlayName)
	anna.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(anna, ben, "e5")
	ben.Tap("menu")
	anna.Spoken = nil
	restore()
	anna.Until("the first round", func() bool { return anna.Current.Game.Live.Round == 1 })
	assert.NotContains(t, anna.Heard(), "The rematch is on")
	anna.AwaitHeard(wentBack)
	ben.AwaitHeard(wentBack)
	for _, device := range []*scenetest.Rig{anna, ben} {
		device.Reload(scenetest.Phone)
		device.Tap("continue")
		device.AwaitScreen(scenes.PlayName)
	}
	scenetest.Alternate(anna, ben, "b1 b2")
	assert.Len(t, ben.Stored(), 3, "the second round is kept, and the first as it had ended")
	ben.Tap("menu")
	ben.Spoken = nil
	scenetest.Alternate(anna, anna, "a5")
	ben.Pass(session.LookEvery)
	ben.Await("Your turn")
	assert.NotContains(t, ben.Heard(), wentBack, "it is told once")
}

func TestAServerThatIsRestoredToAnOpenInvitationShowsIt(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "Anna")
	link := anna.HostGame("gotoku")
	restore := backUp(t, server, anna)
	ben := anna.Another("Ben")
	ben.Accept(link, "join")
	anna.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(anna, ben, "c3 d4")
	ben.Tap("menu")
	restore()
	anna.AwaitScreen(online.InvitationName)
	anna.AwaitHeard(wentBack)
	ben.Pass(session.LookEvery)
	ben.Await("No longer online")
	ben.Accept(link, "join")
	anna.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(anna, ben, "a1 a2")
}

func TestAFinishedGameOutlastsAServerThatGoesBack(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3 d4")
	restore := backUp(t, server, anna, ben)
	anna.Tap("more", "resign", "yes")
	anna.AwaitScreen(scenes.ResultName)
	restore()
	anna.AwaitHeard(wentBack)
	scenetest.Alternate(anna, ben, "a1")
	var kept []string
	for _, game := range anna.Stored() {
		kept = append(kept, scenetest.MovesText(game.Position))
	}
	assert.Equal(t, []string{"c3 d4 a1", "c3 d4 resign"}, kept)
}
