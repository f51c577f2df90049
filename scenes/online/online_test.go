package online_test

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
	"fiverow/scenes"
	"fiverow/scenes/online"
	"fiverow/scenes/scenetest"
)

func TestALiveGameFromInvitationToRematch(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "")
	link := anna.HostGame("gotoku")
	code := anna.Current.Game.Live.Code
	assert.Equal(t, server.URL+"#live="+code, link)
	assert.Contains(t, anna.Text(), strings.Join(strings.Split(code, ""), " "))
	anna.Write("name", "Anna <b>%s")
	anna.Until("the name", func() bool {
		return anna.Current.Game.Seats[logic.Black].Name == "Anna <b>%s" && anna.Current.Status().Settled
	})

	ben := anna.Another("")
	ben.Tap("friends", "enter-code")
	ben.Write("code", strings.ToLower(code[:3]+" "+code[3:]))
	ben.Await("Anna <b>%s invites you")
	assert.Contains(t, ben.Text(), "Gotoku · 6×6\nYou play White")
	assert.Empty(t, ben.Stored(), "a look takes no seat")
	ben.Write("name", "Ben")
	down, up := ben.Pointer(input.Down, "join"), ben.Pointer(input.Up, "join")
	ben.Do(down, up, down, up)
	anna.Await("Ben has joined")
	anna.Await("Ben, White, online")
	ben.AwaitScreen(scenes.PlayName)
	ben.Tap("a1")
	assert.Zero(t, ben.Board().Ply(), "it is not his turn")

	scenetest.Alternate(anna, ben, scenetest.GotokuGame)
	assert.Contains(t, anna.Text(), "Ben wins")
	assert.Contains(t, ben.Text(), "You win")
	assert.Contains(t, ben.Sounds, audio.Win)
	assert.Contains(t, anna.Sounds, audio.Lose)
	anna.Tap("rematch")
	ben.Await("Anna <b>%s wants a rematch")
	ben.Tap("rematch")
	anna.AwaitScreen(scenes.PlayName)
	ben.AwaitScreen(scenes.PlayName)
	assert.Contains(t, anna.Text(), "You play White")
	scenetest.Alternate(anna, ben, "c3")
	ben.Tap("more", "resign", "yes") // out of turn
	anna.Await("1 : 1")

	games := anna.Stored()
	require.Len(t, games, 2, "each round is a game of its own")
	assert.Equal(t, scenetest.GotokuGame, scenetest.MovesText(games[1].Position))
	server.Stop()
	anna.Reload(scenetest.Phone)
	anna.Tap("games", "game-2")
	assert.True(t, anna.Has("latest"))
	anna.Tap("review")
	assert.Equal(t, "review", anna.Screen.Name)
}

func TestTheKeyStaysInTheStore(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gomoku", "Ben")
	scenetest.Alternate(anna, ben, "h8")
	anna.Tap("more", "share", "export-file", "more", "share", "export-sgf", "ok")
	anna.Tap("more", "share", "copy", "close", "more", "resign", "yes", "more", "share", "copy")
	key := anna.Stored()[0].Live.Key
	require.NotEmpty(t, key)
	out := slices.Concat(anna.Links, anna.Dialled, anna.Spoken)
	for _, data := range anna.Exports {
		out = append(out, string(data))
	}
	require.Len(t, anna.Exports, 2)
	assert.NotContains(t, strings.Join(out, "\n"), key)
	assert.NotContains(t, string(anna.Current.Game.Record().Five()), key)
	assert.True(t, anna.Current.Game.Has(match.Live), "sending a copy leaves the seats as they are")
}

func TestOffersNeedTheOthersYes(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	anna.Prefs.Threats = store.On
	ben, _ := anna.Meet("gomoku", "Ben")
	scenetest.Alternate(anna, ben, "a1 h8 a3 h9 a5 h10")
	anna.Wait(2)
	assert.Empty(t, anna.Panel().Board.Marks.Badges)
	anna.Do(input.KeyHint)
	assert.Nil(t, anna.Panel().Board.Marks.Move)
	anna.Tap("yes")
	ben.Await("Anna wants hints for you both")
	ben.Tap("accept")
	anna.Await("Hints are on")
	anna.Tap("hint", "hint", "hint")
	assert.NotNil(t, anna.Panel().Board.Marks.Move)
	assert.NotEmpty(t, anna.Panel().Board.Marks.Badges)

	anna.Tap("undo")
	assert.False(t, anna.Has("undo"))
	ben.Await("Anna asks to take back a move")
	ben.Tap("decline")
	anna.Await("Ben says no")
	assert.Equal(t, 6, anna.Board().Ply())
	anna.Do(input.KeyUndo)
	ben.AwaitControl("accept")
	ben.Tap("accept")
	anna.Await("taken back")
	assert.Equal(t, "a1 h8 a3 h9", scenetest.MovesText(anna.Stored()[0].Position))

	anna.Tap("more", "settings")
	ben.AwaitScreen(scenes.PlayName)
	ben.Tap("more", "offer-draw")
	anna.Await("Ben offers a draw")
	anna.Tap("back", "accept")
	ben.AwaitScreen(scenes.ResultName)
	assert.Equal(t, logic.ByAgreement, ben.Board().Outcome().Reason)
}

func TestSlidingOnAndSwap2Online(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gomoku", "Ben", "options", "size-9", "stones-10", "done")
	scenetest.Alternate(anna, ben, scenetest.SlidingMoves)
	ben.Tap("slide-on")
	anna.Await("Ben wants to slide on")
	anna.Tap("slide-on")
	ben.AwaitScreen(scenes.PlayName)
	anna.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(anna, ben, "e6-e7")
	assert.Len(t, ben.Stored(), 1)

	anna.Tap("menu")
	cleo, _ := anna.Meet("tournament", "Cleo", "form-renju", "options", "size-15", "swap2", "done")
	anna.Moves("h8 i9 j8") // faster than the server answers
	cleo.AwaitControl("choose-black")
	cleo.Tap("choose-black")
	anna.Await("You play White")
	scenetest.Alternate(anna, cleo, "a1 b2")
	assert.Equal(t, logic.White, anna.Stored()[0].Colour(match.One))
}

func TestSoosyrvOnlineWithNoConnectionInBetween(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("tournament", "Ben", "options", "soosyrv-8", "done")
	anna.Moves("h8 i9 i7")
	ben.AwaitControl("choose-white")
	ben.Unplug()
	ben.Tap("choose-white")
	ben.Moves("g9")
	ben.Tap("number-less", "number-less", "choose-number")
	ben.Reload(scenetest.Phone)
	ben.Tap("continue")
	ben.Heal()
	ben.Until("all is sent", func() bool { return !ben.Current.Game.Live.Unsent })
	anna.Await("Fifth moves to offer: 2")
	anna.Tap("choose-white")
	ben.Await("pick fifth moves (0 of 2)")
	ben.Tap("h9")
	ben.Reload(scenetest.Phone)
	ben.Tap("continue")
	ben.Until("the server has answered", func() bool { return ben.Current.Status().Settled })
	ben.Tap("j6", "choose-fifths")
	anna.Await("keep one of the fifth moves")
	anna.Moves("h9 a1")
	ben.Until("both moves have come", func() bool { return ben.Line() == "h8 i9 i7 g9 h9 a1" })
	assert.True(t, ben.Current.Game.IsHere(logic.Black) && ben.Current.Game.OurTurn())
}

func TestAMoveOutlastsALostConnectionAReloadAndARestart(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	anna.Unplug()
	ben.Await("Anna is away")
	anna.Moves("c3")
	anna.Pass(2 * session.LostAfter)
	assert.Contains(t, anna.Text(), "No connection. Trying again… Your move is kept")
	anna.Reload(scenetest.Phone)
	assert.Contains(t, anna.Text(), "Not sent yet")
	anna.Tap("continue")
	anna.Pass(time.Minute)
	anna.Offline = false
	anna.SetSuspended(false) // no wait for the next attempt
	before := len(anna.Dialled)
	anna.Wait(1)
	assert.Len(t, anna.Dialled, before+2, "the game and the post")
	anna.Await("Connected again")
	ben.Until("the move", func() bool { return ben.Board().Ply() == 1 })

	server.Stop()
	ben.Moves("d4")
	ben.Tap("menu")
	server.Start()
	ben.Pass(session.LookEvery)
	anna.Pass(8 * time.Second)
	anna.Until("the move that the menu sends", func() bool { return scenetest.MovesText(anna.Board()) == "c3 d4" })
}

func TestARefusedMoveIsTakenBack(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	tab := anna.LiveTab()
	tab.Tap("continue")
	tab.AwaitScreen(scenes.PlayName)
	tab.Unplug()
	scenetest.Alternate(anna, ben, "c3")
	tab.Moves("a1")
	assert.Equal(t, "c3", scenetest.MovesText(anna.Stored()[0].Position))
	tab.Offline = false
	tab.Await("did not count")
	assert.Equal(t, "c3", scenetest.MovesText(tab.Board()))
}

func TestTwoTabsPlayOneGameAndStoreItOnce(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	link := anna.HostGame("gotoku", "options", "clock-5", "done")
	tab := anna.LiveTab()
	tab.Bring(link)
	tab.AwaitScreen(online.InvitationName)
	ben := anna.Another("Ben")
	ben.Accept(link, "join")
	for i, move := range strings.Fields(scenetest.GotokuGame) {
		window := []*scenetest.Rig{anna, tab}[i/2%2]
		window.Until("the last move", func() bool { return window.Screen.Name == scenes.PlayName && window.Board().Ply() == i })
		scenetest.Alternate(window, ben, move)
		require.Len(t, anna.Stored(), 1)
	}
	anna.AwaitScreen(scenes.ResultName)
	tab.Tap("rematch")
	ben.AwaitControl("decline")
	ben.Tap("rematch")
	anna.AwaitScreen(scenes.PlayName)
	tab.AwaitScreen(scenes.PlayName)
	assert.Len(t, anna.Stored(), 2)
}

func TestAThirdPersonWatches(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	link := anna.HostGame("gotoku")
	ben, late, cleo := anna.Another("Ben"), anna.Another("Dan"), anna.Another("Cleo")
	late.Bring(link)
	late.AwaitControl("join")
	ben.Accept(link, "join")
	late.Tap("join")
	late.Await("Both seats are taken")
	cleo.Accept(link, "watch")
	anna.Await("2 are watching")
	scenetest.Alternate(anna, ben, "c3")
	ben.Tap("undo", "say", "say-good_move")
	cleo.Await("Good move!")
	anna.Await("Good move!")
	assert.Contains(t, cleo.Text(), "Ben is thinking… You are watching")
	anna.Tap("undo")
	cleo.Until("the offer", func() bool { return cleo.Current.Game.Offer.Waiting() })
	for _, id := range []string{"accept", "undo", "say", "hint"} {
		assert.False(t, cleo.Has(id), id)
	}
	cleo.Tap("d4")
	assert.Equal(t, 1, cleo.Board().Ply())
	anna.Tap("more", "resign", "yes")
	cleo.Await("Ben wins")
	cleo.Tap("leave", "games")
	assert.Contains(t, cleo.Text(), "Gotoku · Anna – Ben. Ben won")
}

func TestALiveClockIsTheServers(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben", "options", "clock-5", "time-two-less", "done")
	scenetest.Alternate(anna, ben, "c3")
	assert.False(t, ben.Has("clock-white"), "it cannot be paused")
	ben.Unplug()
	ben.SetSuspended(true)
	ben.Clock = ben.Clock.Add(3 * time.Minute)
	ben.SetSuspended(false)
	ben.Wait(1)
	assert.InDelta(t, 60, ben.Current.ClockFace(logic.White).Left.Seconds(), 20)
	ben.Pass(2 * time.Minute)
	assert.Equal(t, scenes.PlayName, ben.Screen.Name, "only the server lets a flag fall")
	ben.Offline = false
	ben.SetSuspended(false)
	ben.AwaitScreen(scenes.PlayName)
	assert.Greater(t, ben.Current.ClockFace(logic.White).Left, 3*time.Minute)

	anna.Prefs.Cards[store.GotokuCard].Clock = store.TimeControl{Times: [2]time.Duration{time.Minute, 100 * time.Millisecond}}
	anna.Tap("menu")
	cleo, _ := anna.Meet("gotoku", "Cleo")
	anna.Moves("c3")
	cleo.Await("White ran out of time")
}

func TestTheMenuShowsWhereItIsYourTurn(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	link := anna.HostGame("gotoku")
	anna.Tap("back")
	assert.Contains(t, anna.Text(), "Invitation is open")
	ben := anna.Another("Ben")
	ben.Accept(link, "join")
	anna.Pass(session.LookEvery)
	anna.Await("Your turn. Gotoku · Ben")
	assert.Contains(t, ben.Text(), "Anna is away", "a look is no visit")
	anna.Tap("continue")
	scenetest.Alternate(anna, ben, "c3")
	anna.Tap("menu")
	assert.Contains(t, anna.Text(), "Ben to move")

	ben.Moves("d4")
	ben.AwaitScreen(scenes.PlayName)
	anna.Clock = anna.Clock.Add(20 * 24 * time.Hour)
	anna.Reload(scenetest.Phone)
	anna.Await("1 online game waits for you")
	anna.Tap("games")
	assert.Contains(t, anna.Text(), "Your turn · 2 moves")

	anna.Tap("game-1", "more", "resign", "yes")
	anna.AwaitScreen(scenes.ResultName)
	anna.Tap("menu", "games")
	ben.AwaitScreen(scenes.ResultName)
	ben.Tap("rematch")
	ben.AwaitScreen(scenes.ResultName)
	anna.Pass(session.LookEvery)
	anna.Await("Ben wants a rematch")
}

func TestAGameThatTheServerHasLostGoesOnHere(t *testing.T) {
	t.Parallel()
	server := livetest.Serve(t)
	anna := scenetest.Browser(t, server, "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3 d4")
	ben.Tap("menu")
	server.Stop()
	server.Config.Data = t.TempDir()
	server.Start()
	anna.SetSuspended(false)
	anna.Await("no longer has this game")
	anna.Tap("play-here")
	anna.Moves("a1 a2")
	ben.SetSuspended(false)
	ben.Await("No longer online")
	ben.Tap("continue", "menu")
	assert.False(t, ben.Has("continue"))
	ben.Tap("games")
	assert.Contains(t, ben.Text(), "No longer online")
}

func TestAnInvitationCanBeWithdrawn(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	link := anna.HostGame("gobang")
	anna.Unplug()
	anna.Offline = false
	anna.Tap("cancel")
	assert.Equal(t, scenes.MenuName, anna.Screen.Name)
	assert.False(t, anna.Has("continue"))
	anna.Until("the game to go", func() bool { return len(anna.Stored()) == 0 })
	ben := anna.Another("Ben")
	ben.Bring("Shall we? " + link + " See you!")
	ben.Await("was withdrawn")
	ben.Bring(link[:len(link)-2])
	ben.Await("not a whole code")
	ben.Bring("https://example.org/#live=222222")
	ben.Await("another site")
	ben.Tap("enter-code")
	ben.Write("code", "222222")
	ben.Await("No game has this code")
	ben.Tap("back")
	assert.Equal(t, scenes.MenuName, ben.Screen.Name)
}

func TestWithNoServerThereIsPlayByLink(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Page = "https://example.org/fiverow/index.html"
	r.Tap("card-gobang", "opponent-online", "back", "games", "back", "settings")
	assert.False(t, r.Has("server"))
	r.Tap("back")
	r.Pass(time.Minute)
	assert.Empty(t, r.Dialled, "nothing is contacted unasked")
	r.Start("gobang")
	assert.Equal(t, []string{"wss://example.org/fiverow/live"}, r.Dialled)
	assert.Contains(t, r.Text(), "No server answers, so you send each other every move as a link")
	r.Moves("h8")
	assert.True(t, r.Current.Game.Unsent())
	r.Tap("menu")
	r.Pass(time.Minute)
	assert.Len(t, r.Dialled, 1)
}

func TestPlayAFriendSaysWhetherItIsLive(t *testing.T) {
	t.Parallel()
	r := scenetest.Browser(t, livetest.Serve(t), "Anna")
	r.Tap("friends")
	r.Await("You play live")
	r.Tap("card-gobang", "by-link")
	assert.True(t, r.Current.Game.Has(match.ByLink) && r.Board().Variant().Captures)

	r.Stall = scenetest.RequestsStall
	r.Tap("menu", "friends")
	assert.Contains(t, r.Text(), "Connecting")
	r.Pass(5 * time.Second)
	assert.Contains(t, r.Text(), "No server answers")
	r.Tap("back")
	r.Start("gotoku", "opponent-online", "options", "clock-5", "done")
	r.Pass(5 * time.Second)
	assert.True(t, r.Current.Game.Has(match.ByLink))
	assert.Contains(t, r.Text(), "as a link. There is no clock.")
}

func TestAWindowHasItsOwnServerAndAsksBeforeAnother(t *testing.T) {
	t.Parallel()
	const public = "http://192.168.1.5:8055/"
	home := livetest.Serve(t)
	anna := scenetest.Browser(t, home, "Anna")
	anna.Page, anna.NoAddress = "", true
	anna.Tap("friends")
	assert.Equal(t, "Play by link", anna.Label("invite"))
	anna.Write("server", " "+strings.TrimPrefix(home.URL, "http://"))
	anna.Do(input.Focus{ID: "server"}, input.KeyConfirm)
	anna.Await("You play live")
	anna.Tap("card-gotoku", "invite")
	anna.AwaitScreen(online.InvitationName)
	anna.Tap("copy")

	ben := anna.Another("Ben")
	ben.NoAddress = true
	ben.Bring(anna.Links[0])
	ben.Pass(time.Minute)
	assert.Contains(t, ben.Text(), strings.Trim(strings.TrimPrefix(home.URL, "http:"), "/"))
	assert.Empty(t, ben.Dialled, "he is shown the server before it hears of him")
	ben.Tap("contact")
	ben.AwaitControl("join")
	ben.Tap("join")
	ben.AwaitScreen(scenes.PlayName)
	assert.Empty(t, ben.Prefs.Server, "nor does it become his own")

	cleo := scenetest.Browser(t, livetest.Serve(t, func(c *server.Config) { c.URL = public }), "Cleo")
	link := cleo.HostGame("gotoku")
	assert.True(t, strings.HasPrefix(link, public+"#live="), link)
}

func TestAReactionOnTheResultPassesAndCoversNoName(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("gotoku", "Ben")
	scenetest.Alternate(anna, ben, "c3")
	ben.Tap("more", "resign", "yes")
	anna.AwaitScreen(scenes.ResultName)
	ben.AwaitControl("rematch")
	assert.Contains(t, anna.Text(), "You | 1 : 0 | Ben |")
	ben.Tap("say", "say-good_move")
	anna.Await("Good move!")
	assert.Contains(t, anna.Text(), "You | 1 : 0 | Ben |")
	anna.Wait(session.ReactionTicks)
	assert.NotContains(t, anna.Text(), "Good move!")
}

func TestALimitIsSaidInASentence(t *testing.T) {
	t.Parallel()
	strict := livetest.Serve(t, func(c *server.Config) { c.Limits.NewGames, c.Limits.Watchers, c.Limits.Reactions = 1, 0, 1 })
	anna := scenetest.Browser(t, strict, "Anna")
	_, link := anna.Meet("gotoku", "Ben")
	anna.Tap("say", "say-hello", "say", "say-hello")
	anna.Await("Not so fast")
	cleo := anna.Another("Cleo")
	cleo.Bring(link)
	cleo.AwaitControl("watch")
	cleo.Tap("watch")
	cleo.Until("the refusal", func() bool {
		cleo.Pass(100 * time.Millisecond)
		return cleo.Current.Status().TurnedAway != ""
	})
	cleo.Await("no room for more watchers")
	anna.Tap("menu", "card-gotoku", "start")
	anna.Await("Too many games")
}

func TestEveryLiveValueHasItsWords(t *testing.T) {
	for _, cause := range slices.Concat(live.Causes, live.RoomCauses) {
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
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	anna.OpenEditor()
	anna.Wait(1)
	anna.Tap("h8", "play", "opponent-online", "start")
	anna.AwaitScreen(online.InvitationName)
	anna.Tap("copy")
	ben := anna.Another("Ben")
	ben.Accept(anna.Links[0], "join")
	anna.AwaitScreen(scenes.PlayName)
	assert.Equal(t, logic.BlackStone, ben.Board().At(scenetest.Point("h8")))
	assert.True(t, anna.Current.Game.OurTurn(), "she took White, which is to move")
	scenetest.Alternate(anna, ben, "a1 a2")
	assert.Len(t, anna.Stored(), 1)
}

func TestRenjusFoulsAndPassesOnline(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	ben, _ := anna.Meet("tournament", "Ben", "form-renju")
	scenetest.Alternate(anna, ben, "g8 a1 i8 a3 h7 a5 h9 a9")
	anna.Tap("h8", "yes")
	ben.Await("You win")
	anna.Tap("rematch")
	ben.AwaitControl("decline")
	ben.Tap("rematch")
	anna.AwaitScreen(scenes.PlayName)
	ben.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(anna, ben, "h8")
	anna.Tap("more", "pass")
	ben.Until("the pass", ben.Current.Game.OurTurn)
	ben.Tap("more", "pass", "yes")
	anna.AwaitScreen(scenes.ResultName)
	assert.False(t, anna.Board().Outcome().Won())
}

func TestReviewGivesNoHelpWhileTheGameIsPlayed(t *testing.T) {
	for state, helped := range map[string]bool{"play": false, "gone": true, "over": true} {
		r, brain := scenetest.New(t, scenetest.Desktop), &scenetest.Manual{}
		r.Brain = brain
		r.ShowLive(state)
		brain.Asked = nil
		r.Tap("menu", "games", "game-1-more", "review", "analyse", "previous", "more")
		assert.Equal(t, helped, len(brain.Asked) > 0, state)
		for _, id := range []string{"play-from", "edit"} {
			c, _ := r.Control(id)
			assert.Equal(t, helped, !c.Disabled, "%s: %s", state, id)
		}
	}
}

func TestTourOfLivePlay(t *testing.T) {
	server := livetest.Serve(t)
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) { onlineTour(r, server, stop) })
}
