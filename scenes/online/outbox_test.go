package online_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/live/livetest"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/outbox"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

func TestAChoiceAndItsStonesOutlastAStallAndAReload(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("tournament", "Ben", "form-freestyle", "options", "swap2", "done")
	scenetest.Alternate(anna, ben, "h8 i9 j8")
	ben.Stall = scenetest.RequestsStall
	ben.Tap("choose-two")
	ben.Moves("a1 a3")
	ben.Pass(time.Second)
	assert.Contains(t, ben.Text(), "Sending…")
	ben.Pass(2 * session.LostAfter)
	assert.Contains(t, ben.Text(), "Your move is kept")
	ben.Unplug()
	ben.Reload(scenetest.Phone)
	ben.Tap("continue")
	assert.Equal(t, "h8 i9 j8 a1 a3", scenetest.MovesText(ben.Board()))
	ben.Tap("menu", "learn")
	ben.Heal()
	anna.AwaitControl("choose-black")
	assert.Equal(t, 5, anna.Board().Ply())

	anna.Tap("choose-black", "more", "resign", "yes", "rematch")
	ben.Tap("back", "continue")
	ben.AwaitControl("decline")
	ben.Tap("rematch")
	anna.Await("The rematch is on")
	assert.NotContains(t, anna.Text(), "You play", "the colours are still open")
}

func TestOnlyTheOpponentSaysNo(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Unplug()
	anna.Tap("more", "offer-draw")
	anna.Reload(scenetest.Phone)
	anna.Tap("continue")
	anna.Heal()
	ben.Await("Anna offers a draw")

	tab := anna.LiveTab()
	tab.Tap("continue")
	tab.AwaitScreen(scenes.PlayName)
	tab.Tap("more", "withdraw")
	anna.Until("the offer to go", func() bool { return !anna.Current.Asking() })
	assert.NotContains(t, anna.Heard()+tab.Heard(), "says no")
}

func TestTheClocksAreTheServersWhileAMoveIsOnItsWay(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben", "options", "clock-5", "done")
	scenetest.Alternate(anna, ben, "c3")
	ben.Unplug()
	ben.Moves("d4")
	for range 2 {
		ben.Pass(time.Minute)
		assert.True(t, ben.Current.ClockFace(logic.White).Running)
		assert.Contains(t, ben.Text(), ben.Say(i18n.ClockOf, i18n.Black, "5:00"))
		ben.Reload(scenetest.Phone)
		ben.Tap("continue")
	}
	assert.InDelta(t, 180, ben.Current.ClockFace(logic.White).Left.Seconds(), 10)
	ben.Pass(4 * time.Minute)
	face := ben.Current.ClockFace(logic.White)
	assert.Contains(t, ben.Text(), ben.Say(i18n.ClockOf, i18n.White, "–:––"), "the server may be down, and then no time passes")
	assert.False(t, face.Low)
}

func TestWhatIsRefusedIsToldOnAnyScreen(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3")
	anna.Stall = scenetest.AnswersStall
	ben.Moves("d4")
	ben.AwaitScreen(scenes.PlayName)
	anna.Tap("undo")
	anna.Heal()
	anna.Await("Your offer did not count. The game had changed.")

	anna.Unplug()
	anna.Moves("a1")
	anna.Tap("menu", "learn")
	ben.Tap("more", "resign", "yes")
	ben.AwaitScreen(scenes.ResultName)
	anna.Heal()
	anna.Await("Gotoku · Ben: Your move did not count.")
	anna.Reload(scenetest.Phone)
	assert.Contains(t, anna.Text(), "Your move did not count", "it stays until the game is opened")
	anna.Tap("continue")
	anna.AwaitScreen(scenes.ResultName)
	anna.Tap("menu")
	assert.False(t, anna.Has("continue"))
}

func TestAnotherPlayersOutboxIsSentToo(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.Meet("gotoku", "Ben")
	anna.Unplug()
	anna.Moves("c3")
	anna.Tap("menu")
	anna.Roster.SwitchTo(anna.Store.AddPlayer("Cleo", ""))
	anna.Heal()
	ben.Until("the move", ben.Current.Game.OurTurn)
	anna.Bring(link)
	anna.AwaitScreen(scenes.PlayName)
	assert.Equal(t, store.FirstPlayer, anna.Store.Player().ID, "the invitation leads to the seat's holder")
	assert.True(t, anna.Current.Game.IsHere(logic.Black))
}

func TestACancelAndAJoinCross(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben := anna.Another("Ben")
	ben.Bring(anna.HostGame("gotoku"))
	ben.AwaitControl("join")
	ben.Stall = scenetest.AnswersStall
	anna.Tap("cancel")
	anna.Until("the game to go", func() bool { return len(anna.Stored()) == 0 })
	ben.Tap("join")
	ben.Heal()
	ben.AwaitHeard("was withdrawn")
	assert.Equal(t, scenes.MenuName, ben.Screen.Name)
	assert.Empty(t, ben.Stored())

	link := anna.HostGame("gotoku")
	anna.Unplug()
	anna.Tap("cancel")
	ben.Accept(link, "join")
	anna.Heal()
	anna.Await("Your friend had already joined")
	anna.AwaitControl("continue")
	anna.Tap("continue")
	scenetest.Alternate(anna, ben, "c3 d4")
}

func TestAGameThatEndsWhileYouAreAwayIsNews(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.Meet("gotoku", "Ben")
	cleo := anna.Another("Cleo")
	cleo.Accept(link, "watch")
	cleo.Tap("menu")
	anna.Tap("menu")
	ben.Tap("more", "resign", "yes")
	ben.AwaitScreen(scenes.ResultName)
	anna.Pass(session.LookEvery)
	anna.Await("You won")
	cleo.Pass(session.LookEvery)
	cleo.Until("the watched game to leave the menu", func() bool { return !cleo.Has("continue") })
	anna.Reload(scenetest.Phone)
	anna.Tap("continue")
	anna.AwaitScreen(scenes.ResultName)
	anna.Tap("menu")
	assert.False(t, anna.Has("continue"))
}

func TestAHiddenInvitationStartsNoClock(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben := anna.Another("Ben")
	ben.Bring(anna.HostGame("gotoku", "play-white", "options", "clock-5", "done"))
	ben.AwaitControl("join")
	anna.SetSuspended(true)
	ben.Until("her to leave", func() bool {
		look := client.Look(ben.Dial, anna.Current.Game.Live)
		defer look.Close()
		ben.Until("an answer", func() bool { return look.Update(ben.Clock).Game })
		return !look.Presence.White
	})
	ben.Tap("join")
	ben.AwaitScreen(scenes.PlayName)
	ben.Moves("c3")
	ben.AwaitScreen(scenes.PlayName)
	assert.False(t, ben.Current.ClockFace(logic.White).Running)
	anna.SetSuspended(false)
	ben.Until("her clock", func() bool { return ben.Current.ClockFace(logic.White).Running })
}

func TestASeatOutlastsAServerOnTheWrongFolder(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "Anna")
	ben, link := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3 d4")
	restart := func(folder string) {
		server.Stop()
		server.Config.Data = folder
		server.Start()
		anna.Heal()
		ben.Heal()
	}
	right := server.Config.Data
	restart(t.TempDir())
	anna.Await("no longer has this game")
	ben.Await("no longer has this game")
	anna.Tap("menu")
	ben.Tap("menu", "learn")
	restart(right)
	ben.Bring(link)
	ben.AwaitScreen(scenes.PlayName)
	anna.Reload(scenetest.Phone)
	anna.Await("Your turn")
	anna.Tap("continue")
	scenetest.Alternate(anna, ben, "a1 a2")
}

func TestWatchingNeverTakesThePlaceOfASeat(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.ShowLive("gone")
	seat := r.Current.Game
	watched := &store.Game{Match: seat.Match, Live: store.Live{Server: seat.Live.Server, Code: seat.Live.Code, Round: 1, Epoch: 3}}
	r.Store.Save(watched)
	assert.Equal(t, "key", r.Store.FindLive(seat.Live.Server, seat.Live.Code).Live.Key)
}

func TestTheInvitationGivesTheSeatBackAfterStorageIsErased(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	anna.Cookies = map[string]string{}
	ben, link := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3 d4")
	anna.Backend = kv.Memory{}
	anna.Reload(scenetest.Phone)
	anna.Bring(link)
	anna.AwaitScreen(scenes.PlayName)
	anna.Wait(session.RenameTicks)
	scenetest.Alternate(anna, ben, "a1")
	assert.Equal(t, "Anna", ben.Current.Game.Opponent().Name)
}

func TestAnInvitationStaysInTheAddressAndANameCanBeCleared(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.Another("Ben"), anna.HostGame("gotoku")
	ben.Bring(link)
	ben.Await("Anna invites you")
	assert.Equal(t, link, ben.Page+ben.Screen.Fragment)
	ben.Tap("join")
	assert.Empty(t, ben.Screen.Fragment)
	anna.AwaitScreen(scenes.PlayName)
	anna.Tap("more", "settings")
	anna.Do(input.Typed{ID: "name"})
	ben.Until("her name to go", func() bool { return ben.Current.Game.Opponent().Name == "" })
}

func TestAnUnconfirmedMoveWithNoOutboxIsSent(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Unplug()
	anna.Moves("c3")
	require.Len(t, outbox.Of(anna.Store).Acts(), 1)
	outbox.Of(anna.Store).Remove(outbox.Of(anna.Store).Acts()[0]) // as format 2 stored it
	anna.Offline = false
	anna.Reload(scenetest.Phone)
	ben.Until("the move", ben.Current.Game.OurTurn)
}

func TestAMoveThatCannotBeStoredIsNotCalledKept(t *testing.T) {
	r, d := scenetest.New(t, scenetest.Phone), &scenetest.Disk{Memory: kv.Memory{}}
	r.Backend = d
	r.Launch(scenetest.Phone)
	r.ShowLive("play")
	d.Full = true
	r.Current.Act(logic.Black, match.Moving{Move: logic.Move{To: scenetest.Point("a1")}})
	r.Pass(2 * session.LostAfter)
	assert.Contains(t, r.Text(), "Keep Fiverow open")
}
