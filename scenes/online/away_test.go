package online_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/live/livetest"
	"fiverow/internal/store/kv"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

func TestAMoveIsSentWhileAnEarlierRoundShows(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Tap("more", "resign", "yes", "rematch")
	ben.AwaitControl("decline")
	ben.Tap("rematch")
	ben.AwaitScreen(scenes.PlayName)
	anna.AwaitScreen(scenes.PlayName)
	ben.Unplug()
	ben.Moves("c3")
	ben.OpenGame(ben.Stored()[1])
	ben.AwaitControl("latest")
	ben.Heal()
	anna.Until("the move", anna.Current.Game.OurTurn)
}

func TestHavingWatchedDoesNotHideAKeptSeat(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	cookies := map[string]string{}
	anna.Cookies = cookies
	ben, link := anna.Meet("gotoku", "Ben")
	anna.Backend = kv.Memory{}
	anna.Cookies = nil // the request for the key fails this once
	anna.Reload(scenetest.Phone)
	anna.Accept(link, "watch")
	anna.Tap("menu")
	anna.Cookies = cookies
	anna.Bring(link)
	anna.AwaitScreen(scenes.PlayName)
	assert.False(t, anna.Current.Game.Watched())
	scenetest.Alternate(anna, ben, "c3")
	assert.Len(t, anna.Stored(), 1)
}

func TestAServerThatNeverAnswersIsTriedLessAndLess(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Unplug()
	anna.Moves("c3")
	anna.Tap("menu", "learn")
	anna.Clock = anna.Clock.Add(24 * time.Hour)
	anna.Pass(time.Minute)
	anna.Dialled = nil
	anna.Pass(10 * time.Minute)
	assert.Empty(t, anna.Dialled)
	anna.Offline = false
	anna.Clock = anna.Clock.Add(2 * time.Hour)
	ben.Until("the move", ben.Current.Game.OurTurn)
}

func TestAJoinAndACancelOutlastAReload(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	anna.HostGame("gotoku")
	anna.Unplug()
	anna.Tap("cancel")
	anna.Reload(scenetest.Phone)
	anna.Heal()
	anna.Until("the game to go", func() bool { return len(anna.Stored()) == 0 })

	ben := anna.Another("Ben")
	ben.Bring(anna.HostGame("gotoku"))
	ben.AwaitControl("join")
	ben.Unplug()
	ben.Tap("join")
	ben.Reload(scenetest.Phone)
	ben.Heal()
	anna.AwaitScreen(scenes.PlayName)
	ben.Tap("continue")
	scenetest.Alternate(anna, ben, "c3 d4")
}

func TestAResignationThatCrossesATakeBackIsToldOf(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3")
	anna.Tap("undo")
	ben.AwaitControl("decline")
	anna.Unplug()
	anna.Tap("more", "resign", "yes")
	ben.Current.Answer(true)
	ben.AwaitScreen(scenes.PlayName)
	anna.Heal()
	anna.AwaitHeard("Your resignation did not count")
	anna.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(anna, ben, "d4")
}

func TestAMoveArrivesThoughItsGameIsDeletedAndItsPlayerRemoved(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Unplug()
	anna.Moves("c3")
	anna.Tap("menu")
	anna.Store.Delete(anna.Stored()[0])
	player := anna.Store.Player()
	anna.Roster.SwitchTo(anna.Store.AddPlayer("Cleo", ""))
	player.Removed = true
	anna.Store.SetPlayer(player)
	anna.Heal()
	ben.Until("the move", ben.Current.Game.OurTurn)
}
