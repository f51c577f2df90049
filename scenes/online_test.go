package scenes

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/live"
	"fiverow/internal/live/livetest"
	"fiverow/internal/live/server"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/online"
)

const gotokuGame = "c3 b4 d2 c4 e2 d4 *c4 e4 a1 a4 *e1" // Black's dot uncovers White's five

func TestALiveGameFromInvitationToRematch(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := browser(t, server, "")
	link := anna.hostGame("gotoku")
	code := anna.session.Game.Live.Code
	assert.Equal(t, server.URL+"#live="+code, link)
	assert.Contains(t, anna.text(), strings.Join(strings.Split(code, ""), " "))
	anna.write("name", "Anna <b>%s")
	anna.until("the name", func() bool { return anna.session.Game.Seats[logic.Black].Name == "Anna <b>%s" })

	ben := anna.another("")
	ben.tap("opponent-online", "enter-code")
	ben.write(online.CodeID, strings.ToLower(code[:3]+" "+code[3:]))
	ben.await("Anna <b>%s invites you")
	assert.Contains(t, ben.text(), "Gotoku · 6×6\nYou play White")
	assert.Empty(t, ben.stored(), "a look takes no seat")
	ben.write("name", "Ben")
	down, up := ben.pointer(input.Down, "join"), ben.pointer(input.Up, "join")
	ben.do(down, up, down, up)
	anna.await("Ben has joined")
	anna.await("Ben, White, online")
	ben.awaitScreen(playName)
	ben.tap("a1")
	assert.Zero(t, ben.board().Ply(), "it is not his turn")

	alternate(anna, ben, gotokuGame)
	assert.Contains(t, anna.text(), "Ben wins")
	assert.Contains(t, ben.text(), "You win")
	assert.Contains(t, ben.sounds, audio.Win)
	assert.Contains(t, anna.sounds, audio.Lose)
	anna.tap("rematch")
	ben.await("Anna <b>%s wants a rematch")
	ben.tap("rematch")
	anna.awaitScreen(playName)
	ben.awaitScreen(playName)
	assert.Contains(t, anna.text(), "You play White")
	alternate(anna, ben, "c3")
	ben.tap("more", "resign", "yes") // out of turn
	anna.await("1 : 1")

	games := anna.stored()
	require.Len(t, games, 2, "each round is a game of its own")
	assert.Equal(t, gotokuGame, movesText(games[1].Position))
	server.Stop()
	anna.reload(phone)
	anna.tap("games", "game-2")
	assert.True(t, anna.has("latest"))
	anna.tap("review")
	assert.Equal(t, "review", anna.screen.Name)
}

func TestTheKeyStaysInTheStore(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.meet("gomoku", "Ben")
	alternate(anna, ben, "h8")
	anna.tap("more", "export-file", "more", "export-other", "export-sgf", "more", "invite", "copy", "close", "more", "resign", "yes", "more", "send")
	key := anna.stored()[0].Live.Key
	require.NotEmpty(t, key)
	out := slices.Concat(anna.links, anna.dialled, anna.spoken)
	for _, data := range anna.exports {
		out = append(out, string(data))
	}
	require.Len(t, anna.exports, 2)
	assert.NotContains(t, strings.Join(out, "\n"), key)
	assert.NotContains(t, string(anna.session.Game.Record().Five()), key)
	assert.True(t, anna.session.Game.Has(match.Live), "sending a copy leaves the seats as they are")
}

func TestOffersNeedTheOthersYes(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.Prefs.Threats = store.On
	ben, _ := anna.meet("gomoku", "Ben")
	alternate(anna, ben, "a1 h8 a3 h9 a5 h10")
	anna.wait(2)
	assert.Empty(t, anna.panel().Board.Marks.Badges)
	anna.do(input.KeyHint)
	assert.Nil(t, anna.panel().Board.Marks.Move)
	anna.tap("yes")
	ben.await("Anna wants hints for you both")
	ben.tap("accept")
	anna.await("Hints are on")
	anna.tap("hint", "hint", "hint")
	assert.NotNil(t, anna.panel().Board.Marks.Move)
	assert.NotEmpty(t, anna.panel().Board.Marks.Badges)

	anna.tap("undo")
	assert.False(t, anna.has("undo"))
	ben.await("Anna asks to take back a move")
	ben.tap("decline")
	anna.await("Ben says no")
	assert.Equal(t, 6, anna.board().Ply())
	anna.do(input.KeyUndo)
	ben.awaitControl("accept")
	ben.tap("accept")
	anna.await("taken back")
	assert.Equal(t, "a1 h8 a3 h9", movesText(anna.stored()[0].Position))

	anna.tap("more", "settings")
	ben.awaitScreen(playName)
	ben.tap("more", "offer-draw")
	anna.await("Ben offers a draw")
	anna.tap("back", "accept")
	ben.awaitScreen(resultName)
	assert.Equal(t, logic.ByAgreement, ben.board().Outcome().Reason)
}

func TestSlidingOnAndSwap2Online(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.tap("options", "size-9", "stones-10", "done")
	ben, _ := anna.meet("gomoku", "Ben")
	alternate(anna, ben, slidingMoves)
	ben.tap("slide-on")
	anna.await("Ben wants to slide on")
	anna.tap("slide-on")
	ben.awaitScreen(playName)
	anna.awaitScreen(playName)
	alternate(anna, ben, "e6-e7")
	assert.Len(t, ben.stored(), 1)

	anna.tap("menu", "options", "form-renju", "size-15", "swap2", "done")
	cleo, _ := anna.meet("gomoku", "Cleo")
	anna.moves("h8 i9 j8") // faster than the server answers
	cleo.awaitControl("choose-black")
	cleo.tap("choose-black")
	anna.await("You play White")
	alternate(anna, cleo, "a1 b2")
	assert.Equal(t, logic.White, anna.stored()[0].Colour(match.One))
}

func TestAMoveOutlastsALostConnectionAReloadAndARestart(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := browser(t, server, "Anna")
	ben, _ := anna.meet("gotoku", "Ben")
	anna.unplug()
	ben.await("Anna is away")
	anna.moves("c3")
	anna.pass(2 * session.LostAfter)
	assert.Contains(t, anna.text(), "No connection. Trying again… Your move is kept")
	anna.reload(phone)
	assert.Contains(t, anna.text(), "Not sent yet")
	anna.tap("continue")
	anna.pass(time.Minute)
	anna.offline = false
	anna.onSuspend(false) // no wait for the next attempt
	before := len(anna.dialled)
	anna.wait(1)
	assert.Len(t, anna.dialled, before+1)
	anna.await("Connected again")
	ben.until("the move", func() bool { return ben.board().Ply() == 1 })

	server.Stop()
	ben.moves("d4")
	ben.tap("menu")
	server.Start()
	ben.pass(session.LookEvery)
	anna.pass(8 * time.Second)
	anna.until("the move that the menu sends", func() bool { return movesText(anna.board()) == "c3 d4" })
}

func TestARefusedMoveIsTakenBack(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.meet("gotoku", "Ben")
	tab := anna.liveTab()
	tab.tap("continue")
	tab.awaitScreen(playName)
	tab.unplug()
	alternate(anna, ben, "c3")
	tab.moves("a1")
	assert.Equal(t, "c3", movesText(anna.stored()[0].Position))
	tab.offline = false
	tab.await("did not count")
	assert.Equal(t, "c3", movesText(tab.board()))
}

func TestTwoTabsPlayOneGameAndStoreItOnce(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.tap("options", "options-clock", "clock-5", "done")
	link := anna.hostGame("gotoku")
	tab := anna.liveTab()
	tab.bring(link)
	tab.awaitScreen(online.InvitationName)
	ben := anna.another("Ben")
	ben.accept(link, "join")
	for i, move := range strings.Fields(gotokuGame) {
		window := []*rig{anna, tab}[i/2%2]
		window.until("the last move", func() bool { return window.screen.Name == playName && window.board().Ply() == i })
		alternate(window, ben, move)
		require.Len(t, anna.stored(), 1)
	}
	anna.awaitScreen(resultName)
	tab.tap("rematch")
	ben.awaitControl("decline")
	ben.tap("rematch")
	anna.awaitScreen(playName)
	tab.awaitScreen(playName)
	assert.Len(t, anna.stored(), 2)
}

func TestAThirdPersonWatches(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	link := anna.hostGame("gotoku")
	ben, late, cleo := anna.another("Ben"), anna.another("Dan"), anna.another("Cleo")
	late.bring(link)
	late.awaitControl("join")
	ben.accept(link, "join")
	late.tap("join")
	late.await("Both seats are taken")
	cleo.accept(link, "watch")
	anna.await("2 are watching")
	alternate(anna, ben, "c3")
	ben.tap("undo", "say", "say-good_move")
	cleo.await("Good move!")
	anna.await("Good move!")
	assert.Contains(t, cleo.text(), "Ben is thinking… You are watching")
	anna.tap("undo")
	cleo.until("the offer", func() bool { return cleo.session.Game.Offer.Waiting() })
	for _, id := range []string{"accept", "undo", "say", "hint"} {
		assert.False(t, cleo.has(id), id)
	}
	cleo.tap("d4")
	assert.Equal(t, 1, cleo.board().Ply())
	anna.tap("more", "resign", "yes")
	cleo.await("Ben wins")
	cleo.tap("leave", "games")
	assert.Contains(t, cleo.text(), "Gotoku · Anna – Ben. Ben won")
}

func TestALiveClockIsTheServers(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.tap("options", "options-clock", "clock-5", "time-two-less", "done")
	ben, _ := anna.meet("gotoku", "Ben")
	alternate(anna, ben, "c3")
	assert.False(t, ben.has("clock-white"), "it cannot be paused")
	ben.unplug()
	ben.onSuspend(true)
	ben.clock = ben.clock.Add(3 * time.Minute)
	ben.onSuspend(false)
	ben.wait(1)
	assert.InDelta(t, 60, ben.session.clockFace(logic.White).Left.Seconds(), 20)
	ben.pass(2 * time.Minute)
	assert.Equal(t, playName, ben.screen.Name, "only the server lets a flag fall")
	ben.offline = false
	ben.onSuspend(false)
	ben.awaitScreen(playName)
	assert.Greater(t, ben.session.clockFace(logic.White).Left, 3*time.Minute)

	anna.Prefs.Clock = store.TimeControl{Times: [2]time.Duration{time.Minute, 100 * time.Millisecond}}
	anna.tap("menu")
	cleo, _ := anna.meet("gotoku", "Cleo")
	anna.moves("c3")
	cleo.await("White ran out of time")
}

func TestTheMenuShowsWhereItIsYourTurn(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	link := anna.hostGame("gotoku")
	anna.tap("back")
	assert.Contains(t, anna.text(), "Invitation is open")
	ben := anna.another("Ben")
	ben.accept(link, "join")
	anna.pass(session.LookEvery)
	anna.await("Your turn. Gotoku · Ben")
	assert.Contains(t, ben.text(), "Anna is away", "a look is no visit")
	anna.tap("continue")
	alternate(anna, ben, "c3")
	anna.tap("menu")
	assert.Contains(t, anna.text(), "Ben to move")

	ben.moves("d4")
	ben.awaitScreen(playName)
	anna.clock = anna.clock.Add(20 * 24 * time.Hour)
	anna.reload(phone)
	anna.await("1 online game waits for you")
	anna.tap("games")
	assert.Contains(t, anna.text(), "Your turn · 2 moves")

	anna.tap("game-1", "more", "resign", "yes")
	anna.awaitScreen(resultName)
	anna.tap("menu", "games")
	ben.awaitScreen(resultName)
	ben.tap("rematch")
	ben.awaitScreen(resultName)
	anna.pass(session.LookEvery)
	anna.await("Ben wants a rematch")
}

func TestAGameThatTheServerHasLostGoesOnHere(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := browser(t, server, "Anna")
	ben, _ := anna.meet("gotoku", "Ben")
	alternate(anna, ben, "c3 d4")
	ben.tap("menu")
	server.Stop()
	server.Config.Data = t.TempDir()
	server.Start()
	anna.onSuspend(false)
	anna.await("no longer has this game")
	anna.tap("play-here")
	anna.moves("a1 a2")
	ben.onSuspend(false)
	ben.await("No longer online")
	ben.tap("continue", "menu")
	assert.False(t, ben.has("continue"))
	ben.tap("games")
	assert.Contains(t, ben.text(), "No longer online")
}

func TestAnInvitationCanBeWithdrawn(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	link := anna.hostGame("gobang")
	anna.unplug()
	anna.offline = false
	anna.tap("cancel")
	assert.Equal(t, menuName, anna.screen.Name)
	assert.False(t, anna.has("continue"))
	anna.until("the game to go", func() bool { return len(anna.stored()) == 0 })
	ben := anna.another("Ben")
	ben.bring("Shall we? " + link + " See you!")
	ben.await("was withdrawn")
	ben.bring(link[:len(link)-2])
	ben.await("not a whole code")
	ben.bring("https://example.org/#live=222222")
	ben.await("another site")
	ben.tap("enter-code")
	ben.write(online.CodeID, "222222")
	ben.await("No game has this code")
	ben.tap("back")
	assert.Equal(t, menuName, ben.screen.Name)
}

func TestWithNoServerThereIsPlayByLink(t *testing.T) {
	r := newRig(t, phone)
	r.page = "https://example.org/fiverow/index.html"
	r.tap("opponent-online", "games", "back", "settings")
	assert.False(t, r.has("server"))
	r.tap("back")
	r.pass(time.Minute)
	assert.Empty(t, r.dialled, "nothing is contacted unasked")
	r.tap("card-gobang")
	assert.Equal(t, []string{"wss://example.org/fiverow/live"}, r.dialled)
	assert.Contains(t, r.text(), "needs a server")
	r.tap("by-link")
	r.moves("h8")
	assert.True(t, r.session.Game.Unsent())
	r.tap("menu")
	r.pass(time.Minute)
	assert.Len(t, r.dialled, 1)
}

func TestAWindowHasItsOwnServerAndAsksBeforeAnother(t *testing.T) {
	t.Parallel()
	const public = "http://192.168.1.5:8055/"
	home := livetest.Serve(t)
	anna := browser(t, home, "Anna")
	anna.page, anna.noAddress = "", true
	anna.tap("opponent-online", "card-gotoku")
	assert.Contains(t, anna.text(), "needs a server's address")
	anna.write("server", " "+strings.TrimPrefix(home.URL, "http://"))
	anna.tap("again")
	anna.awaitScreen(online.InvitationName)
	anna.tap("copy")

	ben := anna.another("Ben")
	ben.noAddress = true
	ben.bring(anna.links[0])
	ben.pass(time.Minute)
	assert.Contains(t, ben.text(), strings.Trim(strings.TrimPrefix(home.URL, "http:"), "/"))
	assert.Empty(t, ben.dialled, "he is shown the server before it hears of him")
	ben.tap("contact")
	ben.awaitControl("join")
	ben.tap("join")
	ben.awaitScreen(playName)
	assert.Empty(t, ben.Prefs.Server, "nor does it become his own")

	cleo := browser(t, livetest.Serve(t, func(c *server.Config) { c.URL = public }), "Cleo")
	link := cleo.hostGame("gotoku")
	assert.True(t, strings.HasPrefix(link, public+"#live="), link)
}

func TestAReactionTakesThePlaceOfTheName(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.meet("gotoku", "Ben")
	alternate(anna, ben, "c3")
	ben.tap("more", "resign", "yes")
	anna.awaitScreen(resultName)
	ben.awaitControl("rematch")
	assert.Contains(t, anna.text(), "You | 1 : 0 | Ben |")
	ben.tap("say", "say-good_move")
	anna.await("Good move!")
	assert.Contains(t, anna.text(), "You | 1 : 0 | Rematch |")
	anna.wait(session.ReactionTicks)
	assert.Contains(t, anna.text(), "You | 1 : 0 | Ben |")
}

func TestALimitIsSaidInASentence(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t, func(c *server.Config) { c.Limits.NewGames, c.Limits.Watchers, c.Limits.Reactions = 1, 0, 1 }), "Anna")
	_, link := anna.meet("gotoku", "Ben")
	anna.tap("say", "say-hello", "say", "say-hello")
	anna.await("Not so fast")
	cleo := anna.another("Cleo")
	cleo.bring(link)
	cleo.awaitControl("watch")
	cleo.tap("watch")
	cleo.await("no room for more watchers")
	anna.tap("menu", "card-gotoku")
	anna.await("Too many games")
}

func TestEveryLiveValueHasItsWords(t *testing.T) {
	for _, cause := range live.Causes {
		assert.NotZero(t, words.CauseSentences[cause], cause)
	}
	for _, of := range match.Proposals {
		assert.NotZero(t, words.OfferTexts[of], of)
	}
	for _, what := range live.Reactions {
		assert.NotZero(t, words.Reactions[what], what)
	}
}

func TestASetUpPositionIsPlayedOnline(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.OpenEditor()
	anna.wait(1)
	anna.tap("h8", "play", "opponent-online", "start")
	anna.awaitScreen(online.InvitationName)
	anna.tap("copy")
	ben := anna.another("Ben")
	ben.accept(anna.links[0], "join")
	anna.awaitScreen(playName)
	assert.Equal(t, logic.BlackStone, ben.board().At(point("h8")))
	assert.True(t, anna.session.Game.OurTurn(), "she took White, which is to move")
	alternate(anna, ben, "a1 a2")
	assert.Len(t, anna.stored(), 1)
}

func TestRenjusFoulsAndPassesOnline(t *testing.T) {
	t.Parallel()
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.tap("options", "form-renju", "done")
	ben, _ := anna.meet("gomoku", "Ben")
	alternate(anna, ben, "g8 a1 i8 a3 h7 a5 h9 a9")
	anna.tap("h8", "yes")
	ben.await("You win")
	anna.tap("rematch")
	ben.awaitControl("decline")
	ben.tap("rematch")
	anna.awaitScreen(playName)
	ben.awaitScreen(playName)
	alternate(anna, ben, "h8")
	anna.tap("more", "pass")
	ben.until("the pass", ben.session.Game.OurTurn)
	ben.tap("more", "pass", "yes")
	anna.awaitScreen(resultName)
	assert.False(t, anna.board().Outcome().Won())
}

func TestReviewGivesNoHelpWhileTheGameIsPlayed(t *testing.T) {
	for state, helped := range map[string]bool{"play": false, "gone": true, "over": true} {
		r, brain := newRig(t, desktop), &manual{}
		r.thinker = brain
		r.showLive(state)
		brain.asked = nil
		r.tap("menu", "games", "game-1-more", "review", "analyse", "previous", "more")
		assert.Equal(t, helped, len(brain.asked) > 0, state)
		for _, id := range []string{"play-from", "edit"} {
			c, _ := r.control(id)
			assert.Equal(t, helped, !c.Disabled, "%s: %s", state, id)
		}
	}
}

func TestTourOfLivePlay(t *testing.T) {
	server := livetest.Serve(t)
	walkTour(t, func(r *rig, stop func(name string)) { onlineTour(r, server, stop) })
}
