package rooms_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/layout"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

func TestTourOfRooms(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		tourGames(r, stop)
		tourHost(r, stop)
		tourPlayer(r, stop)
		tourWays(r, stop)
	})
}

func showBoards(r *scenetest.Rig) {
	if r.Class() != layout.Wide {
		r.Tap("boards")
		r.Wait(6)
	}
}

func tourHost(r *scenetest.Rig, stop func(name string)) {
	visit := scenetest.Settling(r, stop)
	scenetest.NewStillRoom(r, 0, 0).Show(r)
	stop("host-empty")
	scenetest.NewStillRoom(r, 30, 0).Show(r)
	stop("host-gathering")
	scenetest.NewStillRoom(r, 2, 1).Show(r)
	showBoards(r)
	stop("host-two")
	if r.Class() == layout.Wide {
		scenetest.NewStillRoom(r, 30, 2).Show(r)
		stop("host-class")
		scenetest.NewStillRoom(r, 60, 2).Show(r)
		stop("host-school")
	}

	room := scenetest.NewStillRoom(r, 8, 2)
	room.Waiting = []live.Standing{{ID: 9, Name: "Wilhelmina", Status: live.Waiting}}
	room.Show(r)
	stop("host-round")
	r.Tap("latecomers")
	visit("host-players")
	r.Tap("player-2")
	visit("host-player")
	r.Tap("close", "more")
	visit("host-more")
	r.Tap("invite")
	visit("host-code")
	r.Tap("close")
	showBoards(r)
	r.Tap("board-1")
	visit("watch")
	r.Tap("set-result")
	visit("results")
	r.Tap("result-white")
	visit("results-sure")

	room.Over = true
	room.Show(r)
	r.Wait(60)
	visit("host-podium")
	r.Tap("help")
	r.AwaitControl("miss-3-1")
	visit("help")
	r.Tap("miss-3-1")
	visit("moment")
}

func tourPlayer(r *scenetest.Rig, stop func(name string)) {
	room := scenetest.NewStillRoom(r, 7, 0).As(0)
	room.Key = ""
	room.Show(r)
	stop("door")
	scenetest.NewStillRoom(r, 7, 0).As(2).Show(r)
	stop("player-gathering")
	room = scenetest.NewStillRoom(r, 7, 2).As(7)
	room.Byes = []live.Bye{{Round: 2, Player: 7}}
	room.Show(r)
	stop("player-bye")
	room.Over = true
	for i := 1; i < 5; i++ {
		room.Players[i].Place, room.Players[i].Points = 2, 1.5
	}
	room.Show(r)
	r.Wait(60)
	scenetest.Settling(r, stop)("player-podium")
}

func tourWays(r *scenetest.Rig, stop func(name string)) {
	visit := scenetest.Settling(r, stop)
	scenetest.NewStillRoom(r, 4, 0).Show(r)
	r.Tap("back")
	visit("menu-room")
	r.Tap("friends")
	visit("ways")
	r.Tap("host-room", "playing")
	visit("hosting")
	r.Tap("back")
	r.AwaitControl("quick-match")
	r.Tap("quick-match")
	visit("quick")
}

// tourGames shows a quick match, its end with no first move, and the result of a room's game.
func tourGames(r *scenetest.Rig, stop func(name string)) {
	visit := scenetest.Settling(r, stop)
	for name, ticket := range map[string]store.Live{
		"stranger":   {Stranger: "berry"},
		"called-off": {Stranger: "berry", CalledOff: true, Ruling: live.ByNoShow},
		"ruled":      {Room: scenetest.RoomCode, Ruling: live.ByHost},
	} {
		moves := map[string]string{"called-off": "draw", "ruled": "resign"}[name]
		file, _, err := record.Read([]byte("game: gomoku\n\nh8 " + moves))
		require.NoError(r, err)
		ticket.Server, ticket.Code, ticket.Key, ticket.Round = "https://example.org/", name, "key", 1
		opponent := match.Seat{Holder: match.Live, Name: r.StrangerName(live.Stranger{Picture: "berry", Number: 42})}
		r.OpenGame(&store.Game{Match: match.New(file.Position, match.Seats(logic.Black, opponent)), Live: ticket})
		visit(name)
	}
}
