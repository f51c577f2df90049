package scenes

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/livetest"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/online"
)

// heal ends a cut or a stall, and has the device try again at once.
func (r *rig) heal() {
	r.offline, r.stall = false, flowing
	r.onSuspend(false)
}

func (r *rig) heard() string { return strings.Join(r.spoken, " | ") }

func (r *rig) awaitHeard(text string) {
	r.Helper()
	r.until(text, func() bool { return strings.Contains(r.heard(), text) })
}

func TestAChoiceAndItsStonesOutlastAStallAndAReload(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.tap("options", "form-freestyle", "swap2", "done")
	ben, _ := anna.meet("gomoku", "Ben")
	alternate(anna, ben, "h8 i9 j8")
	ben.stall = requestsStall
	ben.tap("choose-two")
	ben.moves("a1 a3")
	ben.pass(time.Second)
	assert.Contains(t, ben.text(), "Sending…")
	ben.pass(2 * session.LostAfter)
	assert.Contains(t, ben.text(), "Your move is kept")
	ben.unplug()
	ben.reload(phone)
	ben.tap("continue")
	assert.Equal(t, "h8 i9 j8 a1 a3", movesText(ben.board()))
	ben.tap("menu", "learn")
	ben.heal()
	anna.awaitControl("choose-black")
	assert.Equal(t, 5, anna.board().Ply())

	anna.tap("choose-black", "more", "resign", "yes", "rematch")
	ben.tap("back", "continue")
	ben.awaitControl("decline")
	ben.tap("rematch")
	anna.await("The rematch is on")
	assert.NotContains(t, anna.text(), "You play", "the colours are still open")
}

func TestOnlyTheOpponentSaysNo(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.meet("gotoku", "Ben")
	anna.unplug()
	anna.tap("more", "offer-draw")
	anna.reload(phone)
	anna.tap("continue")
	anna.heal()
	ben.await("Anna offers a draw")

	tab := anna.liveTab()
	tab.tap("continue")
	tab.awaitScreen(playName)
	tab.tap("more", "withdraw")
	anna.until("the offer to go", func() bool { return !anna.session.Asking() })
	assert.NotContains(t, anna.heard()+tab.heard(), "says no")
}

func TestTheClocksAreTheServersWhileAMoveIsOnItsWay(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.tap("options", "options-clock", "clock-5", "done")
	ben, _ := anna.meet("gotoku", "Ben")
	alternate(anna, ben, "c3")
	ben.unplug()
	ben.moves("d4")
	for range 2 {
		ben.pass(time.Minute)
		assert.True(t, ben.session.clockFace(logic.White).Running)
		assert.Equal(t, "5:00", ben.session.clockFace(logic.Black).Digits())
		ben.reload(phone)
		ben.tap("continue")
	}
	assert.InDelta(t, 180, ben.session.clockFace(logic.White).Left.Seconds(), 10)
	ben.pass(4 * time.Minute)
	face := ben.session.clockFace(logic.White)
	assert.Equal(t, "–:––", face.Digits(), "the server may be down, and then no time passes")
	assert.False(t, face.Low)
}

func TestWhatIsRefusedIsToldOnAnyScreen(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.meet("gotoku", "Ben")
	alternate(anna, ben, "c3")
	anna.stall = answersStall
	ben.moves("d4")
	ben.awaitScreen(playName)
	anna.tap("undo")
	anna.heal()
	anna.await("Your offer did not count. The game had changed.")

	anna.unplug()
	anna.moves("a1")
	anna.tap("menu", "learn")
	ben.tap("more", "resign", "yes")
	ben.awaitScreen(resultName)
	anna.heal()
	anna.await("Gotoku · Ben: Your move did not count.")
	anna.reload(phone)
	assert.Contains(t, anna.text(), "Your move did not count", "it stays until the game is opened")
	anna.tap("continue")
	anna.awaitScreen(resultName)
	anna.tap("menu")
	assert.False(t, anna.has("continue"))
}

func TestAnotherPlayersOutboxIsSentToo(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.meet("gotoku", "Ben")
	anna.unplug()
	anna.moves("c3")
	anna.tap("menu")
	anna.roster.Choose(anna.Store.AddPlayer("Cleo", "").ID)
	anna.heal()
	ben.until("the move", ben.session.Game.OurTurn)
	anna.bring(link)
	anna.awaitScreen(playName)
	assert.Equal(t, store.FirstPlayer, anna.Store.Player().ID, "the invitation leads to the seat's holder")
	assert.True(t, anna.session.Game.IsHere(logic.Black))
}

func TestACancelAndAJoinCross(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben := anna.another("Ben")
	ben.bring(anna.hostGame("gotoku"))
	ben.awaitControl("join")
	ben.stall = answersStall
	anna.tap("cancel")
	anna.until("the game to go", func() bool { return len(anna.stored()) == 0 })
	ben.tap("join")
	ben.heal()
	ben.awaitHeard("was withdrawn")
	assert.Equal(t, menuName, ben.screen.Name)
	assert.Empty(t, ben.stored())

	link := anna.hostGame("gotoku")
	anna.unplug()
	anna.tap("cancel")
	ben.accept(link, "join")
	anna.heal()
	anna.await("Your friend had already joined")
	anna.awaitControl("continue")
	anna.tap("continue")
	alternate(anna, ben, "c3 d4")
}

func TestAGameThatEndsWhileYouAreAwayIsNews(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.meet("gotoku", "Ben")
	cleo := anna.another("Cleo")
	cleo.accept(link, "watch")
	cleo.tap("menu")
	anna.tap("menu")
	ben.tap("more", "resign", "yes")
	ben.awaitScreen(resultName)
	anna.pass(session.LookEvery)
	anna.await("You won")
	cleo.pass(session.LookEvery)
	cleo.until("the watched game to leave the menu", func() bool { return !cleo.has("continue") })
	anna.reload(phone)
	anna.tap("continue")
	anna.awaitScreen(resultName)
	anna.tap("menu")
	assert.False(t, anna.has("continue"))
}

func TestAHiddenInvitationStartsNoClock(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.tap("opponent-online", "play-white", "options", "options-clock", "clock-5", "done")
	ben := anna.another("Ben")
	ben.bring(anna.hostGame("gotoku"))
	ben.awaitControl("join")
	anna.onSuspend(true)
	ben.until("her to leave", func() bool {
		ben.clock = ben.clock.Add(time.Second) // so that he looks again
		return !ben.Nav.Top().(*online.Lobby).Client.Presence.White
	})
	ben.tap("join")
	ben.awaitScreen(playName)
	ben.moves("c3")
	ben.awaitScreen(playName)
	assert.False(t, ben.session.clockFace(logic.White).Running)
	anna.onSuspend(false)
	ben.until("her clock", func() bool { return ben.session.clockFace(logic.White).Running })
}

func TestASeatOutlastsAServerOnTheWrongFolder(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := browser(t, server, "Anna")
	ben, link := anna.meet("gotoku", "Ben")
	alternate(anna, ben, "c3 d4")
	restart := func(folder string) {
		server.Stop()
		server.Config.Data = folder
		server.Start()
		anna.heal()
		ben.heal()
	}
	right := server.Config.Data
	restart(t.TempDir())
	anna.await("no longer has this game")
	ben.await("no longer has this game")
	anna.tap("menu")
	ben.tap("menu", "learn")
	restart(right)
	ben.bring(link)
	ben.awaitScreen(playName)
	anna.reload(phone)
	anna.await("Your turn")
	anna.tap("continue")
	alternate(anna, ben, "a1 a2")
}

func TestWatchingNeverTakesThePlaceOfASeat(t *testing.T) {
	r := newRig(t, phone)
	r.showLive("gone")
	seat := r.session.Game
	watched := &store.Game{Match: seat.Match, Live: store.Live{Server: seat.Live.Server, Code: seat.Live.Code, Round: 1, Epoch: 3}}
	r.Store.Save(watched)
	assert.Equal(t, "key", r.Store.FindLive(seat.Live.Server, seat.Live.Code).Live.Key)
}

func TestTheInvitationGivesTheSeatBackAfterStorageIsErased(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.cookies = map[string]string{}
	ben, link := anna.meet("gotoku", "Ben")
	alternate(anna, ben, "c3 d4")
	anna.backend = store.Memory{}
	anna.reload(phone)
	anna.bring(link)
	anna.awaitScreen(playName)
	anna.wait(session.RenameTicks)
	alternate(anna, ben, "a1")
	assert.Equal(t, "Anna", ben.session.Game.Opponent().Name)
}

func TestAnInvitationStaysInTheAddressAndANameCanBeCleared(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, link := anna.another("Ben"), anna.hostGame("gotoku")
	ben.bring(link)
	ben.await("Anna invites you")
	assert.Equal(t, link, ben.page+ben.screen.Fragment)
	ben.tap("join")
	assert.Empty(t, ben.screen.Fragment)
	anna.awaitScreen(playName)
	anna.tap("more", "settings")
	anna.do(input.Typed{ID: "name"})
	ben.until("her name to go", func() bool { return ben.session.Game.Opponent().Name == "" })
}

func TestAnUnconfirmedMoveWithNoOutboxIsSent(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.meet("gotoku", "Ben")
	anna.unplug()
	anna.moves("c3")
	require.Len(t, anna.Store.Outbox(), 1)
	anna.Store.RemoveAct(anna.Store.Outbox()[0]) // as format 2 stored it
	anna.offline = false
	anna.reload(phone)
	ben.until("the move", ben.session.Game.OurTurn)
}

func TestAMoveThatCannotBeStoredIsNotCalledKept(t *testing.T) {
	r, d := newRig(t, phone), &disk{Memory: store.Memory{}}
	r.backend = d
	r.launch(phone)
	r.showLive("play")
	d.full = true
	r.session.Act(logic.Black, match.Moving{Move: logic.Move{To: point("a1")}})
	r.pass(2 * session.LostAfter)
	assert.Contains(t, r.text(), "Keep Fiverow open")
}
