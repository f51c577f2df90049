package rooms_test

import (
	"encoding/csv"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/server"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/passes"
	"fiverow/scenes"
	"fiverow/scenes/rooms"
	"fiverow/scenes/scenetest"
)

func savedTable(host *scenetest.Rig, comma rune) [][]string {
	host.AwaitControl("save-table")
	host.Tap("save-table")
	require.Len(host, host.Exports, 1)
	text, marked := strings.CutPrefix(string(slices.Collect(maps.Values(host.Exports))[0]), "\ufeff")
	require.True(host, marked)
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = comma
	rows, err := reader.ReadAll()
	require.NoError(host, err)
	return rows
}

func TestASwissEventGoesToThePodiumThroughReloadsAndARestart(t *testing.T) {
	e := hostEvent(t, twoRounds)
	assert.False(t, e.host.Has("start-round"), "nobody has come")
	e.enter("Anna", "Ben", "Cleo")
	black, white := e.start()
	resting := e.players[slices.IndexFunc(e.players, func(p *scenetest.Rig) bool { return p != black && p != white })]
	resting.Await("You sit out this round")
	resting.Tap("boards")
	resting.AwaitControl("board-1")
	resting.Tap("board-1")

	scenetest.Alternate(black, white, "a1 a6 b1")
	resting.Until("the watched moves", func() bool { return resting.Board().Ply() == 3 })
	e.server.Stop()
	awaitLater(e.host, "No connection")
	e.server.Start()
	reload(e.host)
	reload(white)
	black.Heal()
	resting.Heal()
	white.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(black, white, strings.TrimPrefix(blackWins, "a1 a6 b1"))
	assert.False(t, black.Has("rematch"))
	white.Tap("to-room")
	white.Await("Place 3 of 3 · Points: 0")

	e.host.AwaitControl("start-round")
	assert.NotContains(t, e.host.Text(), "Missed", "the projector shames nobody")
	e.host.Tap("help")
	e.host.Await(white.Prefs.Name + ". Missed fives: 0 · Missed blocks: 2")
	assert.Contains(t, e.host.Text(), black.Prefs.Name+". Missed fives: 1 · Missed blocks: 0")
	e.host.Tap(controlFor(e.host, "miss-", black.Prefs.Name+". Five"))
	assert.Equal(t, "a1 a6 b1 b6 c1 d6 d1 f5", e.host.Line())
	assert.Contains(t, e.host.Text(), "Played: c3. But e1 would have made five.")
	e.host.Tap("back", "back")

	second, _ := e.start()
	require.NotEqual(t, scenes.ResultName, resting.Screen.Name)
	second.Current.Resign(second.Current.Us())
	for _, p := range e.players {
		awaitLater(p, "Podium")
	}
	assert.Len(t, slices.Concat(black.Stored(), white.Stored(), resting.Stored()), 4, "each has their own games, and none that they watched")

	rows := savedTable(e.host, ',')
	require.Len(t, rows, 4)
	assert.Equal(t, []string{"Place", "Name", "Points", "Opponents’ points", "Won", "Drawn", "Lost", "Round 1", "Round 2"}, rows[0])
	for _, row := range rows[1:] {
		want := map[string]string{
			black.Prefs.Name: "Won (" + white.Prefs.Name + ")", white.Prefs.Name: "Lost (" + black.Prefs.Name + ")", resting.Prefs.Name: "Bye",
		}
		assert.Equal(t, want[row[1]], row[7])
	}
}

func TestARoomsPointsFollowThePlayersThroughTaraguchisSwaps(t *testing.T) {
	e := hostEvent(t, append([]string{"card-tournament", "options", "taraguchi-10", "done"}, twoRounds...))
	e.host.Await("Taraguchi-10")
	e.enter("Anna", "Ben")
	opener, other := e.start()
	opener.Moves("h8")
	other.AwaitControl("choose-black")
	other.Tap("choose-black")
	opener.Await("a white stone in the central 3×3")
	opener.Tap("more", "resign", "yes")
	other.AwaitScreen(scenes.ResultName)
	second, _ := e.start()
	assert.Same(t, other, second, "who opens alternates, whatever the colours were")
	second.Current.Resign(second.Current.Us())
	for _, row := range savedTable(e.host, ',')[1:] {
		assert.Equal(t, row[1] == other.Prefs.Name, strings.HasPrefix(row[7], "Won"), row)
	}
}

func TestInEveryonePlaysEveryoneEachPairMeetsOnce(t *testing.T) {
	e := hostEvent(t, []string{"system-" + string(live.AllPlayAll)})
	e.enter("Anna", "Ben", "Cleo")
	var pairs []string
	for range 3 {
		black, white := e.start()
		pairs = append(pairs, min(black.Prefs.Name, white.Prefs.Name)+" "+max(black.Prefs.Name, white.Prefs.Name))
		black.Current.Resign(black.Current.Us())
		white.AwaitScreen(scenes.ResultName)
	}
	assert.ElementsMatch(t, []string{"Anna Ben", "Anna Cleo", "Ben Cleo"}, pairs)
	assert.Len(t, savedTable(e.host, ','), 4)
}

func TestAResultStaysForAMomentAndThenTheNextRoundBegins(t *testing.T) {
	e := hostEvent(t, twoRounds)
	e.enter("Anna", "Ben")
	black, white := e.start()
	first := black.Current.Game.Live.Code
	scenetest.Alternate(black, white, blackWins)
	white.Tap("review")
	e.host.AwaitControl("start-round")
	e.host.Tap("start-round")
	black.AwaitHeard("Your next game is about to begin")
	assert.Equal(t, scenes.ResultName, black.Screen.Name)
	for _, p := range e.players {
		p.Pass(rooms.ResultTime)
		p.AwaitScreen(scenes.PlayName)
		assert.NotEqual(t, first, p.Current.Game.Live.Code)
	}

	black.Nav.Back()
	black.Wait(10)
	require.Equal(t, rooms.Name, black.Screen.Name, "one may look at the standings")
	black.Tap("to-board", "menu", "continue")
	black.AwaitScreen(scenes.PlayName)
	black.Tap("menu", "games", "game-1")
	assert.Equal(t, "#live="+e.code(), black.Screen.Fragment, "the room is beneath its game, however that is opened")

	tab := black.LiveTab()
	tab.Drop(e.link)
	tab.AwaitScreen(scenes.PlayName)
	assert.NotContains(t, e.host.Text(), black.Prefs.Name+" 2")
}

func TestASleepingTabletKeepsItsPlaceAndGetsItsGames(t *testing.T) {
	e := hostEvent(t, twoRounds)
	sleeper := e.enter("Anna", "Ben")
	sleeper.SetSuspended(true)
	e.host.Await("Ben. away")
	e.host.Tap("start-round")
	e.players[0].AwaitScreen(scenes.PlayName)
	e.host.AwaitControl("board-1")
	e.host.Tap("board-1", "set-result")
	e.host.Tap(controlFor(e.host, "result-", "Anna won"))
	assert.Contains(t, e.host.Text(), "That ends the game.")
	e.host.Tap("yes")
	e.players[0].Await("The host has set the result.")
	e.host.Tap("back")
	e.host.AwaitControl("start-round")
	e.host.Tap("start-round")
	e.host.Await("Round 2 of 2")

	sleeper.SetSuspended(false)
	sleeper.AwaitScreen(scenes.PlayName)
	sleeper.Until("both games", func() bool { return len(sleeper.Stored()) == 2 })
	assert.True(t, slices.ContainsFunc(sleeper.Store.Games(), func(e store.Entry) bool { return e.State == store.Lost }))
}

func TestTheHostRenamesRemovesAdmitsAndEnds(t *testing.T) {
	e := hostEvent(t, nil, func(c *server.Config) { c.URL = "http://192.168.1.20:8055/" })
	e.host.Await("http://192.168.1.20:8055")
	e.enter("Anna")
	e.enter("Anna").Await("You are in, Anna 2!")
	rude := e.enter("Poo")
	e.host.Tap(controlFor(e.host, "player-", "Poo"), "remove")
	e.host.Tap("yes")
	rude.Await("The host has removed you")
	e.host.Until("the name to go", func() bool { return !strings.Contains(e.host.Text(), "Poo") })
	reload(rude)
	rude.Await("The host has removed you")

	black, white := e.start()
	e.host.Tap(controlFor(e.host, "player-", "Anna 2"))
	e.host.Write("player-name", `=SUM(A1;"x")`)
	e.host.Tap("rename")
	e.players[0].Await("=SUM(A1")
	late := e.enter("Late")
	late.Await("Waiting for the host to let you in.")
	e.host.AwaitControl("latecomers")
	e.host.Tap("latecomers")
	e.host.Tap(controlFor(e.host, "admit-", ""), "close")
	late.Await("1 game is still on.")

	scenetest.Alternate(black, white, "a1 a6")
	black.Tap("more", "offer-draw")
	white.AwaitControl("accept")
	white.Tap("accept")
	e.host.Await("Points: ½")
	e.host.Tap("start-round")
	e.host.Await("Round 2 of 4")
	late.Until("a game or a bye", func() bool { return late.Current != nil || strings.Contains(late.Text(), "sit out") })
	e.host.Tap("more", "end")
	assert.Contains(t, e.host.Text(), "1 game that is still on counts for nobody.")
	e.host.Tap("yes")
	e.host.Await("Podium")

	e.host.Locale = "de"
	reload(e.host)
	rows := savedTable(e.host, ';')
	i := slices.IndexFunc(rows, func(row []string) bool { return row[1] == `'=SUM(A1;"x")` })
	require.Positive(t, i, rows)
	assert.Contains(t, rows[i][2], ",5")
}

func TestAHostPlaysInAnArenaAndAPlayerLeavesAndComesBack(t *testing.T) {
	e := hostEvent(t, []string{"system-arena", "playing"})
	e.players = append(e.players, e.host)
	anna := e.enter("Anna")
	e.host.Await("2 players")
	e.host.Tap("start-round")
	anna.AwaitScreen(scenes.PlayName)
	e.host.AwaitScreen(scenes.PlayName)
	scenetest.Alternate(anna, e.host, "a1 a6")
	anna.Nav.Back()
	anna.Wait(1)
	anna.Tap("more", "leave")
	assert.Contains(t, anna.Text(), "You give up the game that is on.")
	anna.Tap("yes")
	e.host.Await("A player has left the room.")
	anna.AwaitControl("take-part")
	anna.Tap("back")
	assert.NotContains(t, anna.Text(), "Back to the room")
	anna.Tap("friends")
	anna.AwaitControl("host-room") // the rows below it have their places
	anna.Tap("room-1")
	anna.AwaitControl("take-part")
	anna.Tap("take-part")
	anna.Await("Waiting for your next opponent.")
}

func TestAnEntryWhoseAnswerIsLostTakesOnePlace(t *testing.T) {
	e := hostEvent(t, nil)
	anna := e.host.Another("")
	anna.Tap("friends", "enter-code")
	anna.Write("code", strings.ToLower(e.code()))
	anna.AwaitControl("enter")
	anna.Tap("enter")
	anna.Await("Type your name first.")
	anna.Write("name", "Anna")
	anna.Stall = scenetest.AnswersStall
	anna.Tap("enter")
	e.host.Await("1 player")
	anna.Unplug()
	anna.Offline = false
	reload(anna)
	anna.Await("You are in, Anna!")
	assert.Contains(t, anna.Text(), "1 player")
	assert.Len(t, passes.Of(anna.Store).All(), 1)
}

func TestABackupTakesTheHostToAnotherDevice(t *testing.T) {
	e := hostEvent(t, nil)
	e.enter("Anna", "Ben")
	data, err := backup.Write(e.host.Store)
	require.NoError(t, err)
	file, err := backup.Read(data)
	require.NoError(t, err)
	spare := e.host.Another("")
	backup.Restore(spare.Store, file)
	spare.Reload(scenetest.Phone)
	assert.Contains(t, spare.Text(), "Your room "+e.code())
	spare.Tap("continue")
	spare.AwaitControl("start-round")
}

func TestRefusalsAreToldAndLeaveNoPass(t *testing.T) {
	e := hostEvent(t, nil, func(c *server.Config) { c.Limits.RoomPlayers, c.Limits.NewRooms = 2, 1 })
	e.enter("Anna", "Ben")
	cleo := e.host.Another("Cleo")
	cleo.Drop(e.link)
	cleo.AwaitControl("enter")
	cleo.Tap("enter")
	cleo.Await("This room is full.")
	cleo.Tap("back", "friends")
	cleo.AwaitControl("host-room")
	cleo.Tap("host-room", "open-room")
	cleo.Await("Too many rooms")
	assert.Empty(t, passes.Of(cleo.Store).All())

	e.host.AwaitControl("start-round")
	e.host.Unplug()
	e.host.Tap("start-round")
	e.host.Await("nothing was changed")

	e.server.Stop()
	e.server.Config.Data = t.TempDir()
	e.server.Start()
	e.host.Heal()
	e.host.Await("The server has no room with this code")
	assert.Len(t, passes.Of(e.host.Store).All(), 1, "the server may have been started on the wrong folder")
}

func TestAKeyThatTheRoomDoesNotKnowLeadsBackToTheDoor(t *testing.T) {
	e := hostEvent(t, nil)
	anna := e.host.Another("Anna")
	pass := passes.Pass{Server: anna.Page, Code: e.code(), Key: "lost with the server's disk", Entry: live.Request{Token: "token"}}
	passes.Of(anna.Store).Save(pass, anna.Clock)
	anna.Drop(e.link)
	anna.AwaitControl("enter")
	anna.Tap("enter")
	anna.Await("You are in, Anna!")
}
