package rooms_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/livetest"
	"fiverow/internal/live/server"
	"fiverow/scenes"
	"fiverow/scenes/rooms"
	"fiverow/scenes/scenetest"
)

// blackWins is a game of Gotoku in which White misses a block, Black then a five, and White the block again.
const blackWins = "a1 a6 b1 b6 c1 d6 d1 f5 c3 f3 e1"

// event is a room on a real server, with its host and its players.
type event struct {
	server  *livetest.Server
	host    *scenetest.Rig
	link    string
	players []*scenetest.Rig
}

// hostEvent opens a room for Gotoku on a projector, after some choices.
func hostEvent(t *testing.T, choices []string, changes ...func(*server.Config)) *event {
	t.Parallel()
	e := &event{server: livetest.Serve(t, changes...)}
	e.host = scenetest.Browser(t, e.server, "Teacher")
	e.host.Launch(scenetest.Desktop)
	e.host.Tap("friends", "card-gotoku")
	e.host.AwaitControl("host-room")
	e.host.Tap("host-room")
	e.host.Tap(append(choices, "open-room")...)
	e.host.AwaitControl("more")
	e.link = e.server.URL + e.host.Screen.Fragment
	return e
}

// twoRounds are the choices for a Swiss room of two rounds.
var twoRounds = []string{"rounds-less", "rounds-less"}

// enter has a further browser come in by the link, for each name.
func (e *event) enter(names ...string) (last *scenetest.Rig) {
	for _, name := range names {
		last = e.host.Another(name)
		last.Drop(e.link)
		last.AwaitControl("enter")
		last.Tap("enter")
		last.AwaitControl("more")
		e.players = append(e.players, last)
	}
	return last
}

func (e *event) code() string {
	_, code, _ := live.ParseLink(e.link)
	return code
}

// start begins a round, and returns its first two players, Black first, once they are at their board.
func (e *event) start() (black, white *scenetest.Rig) {
	e.host.AwaitControl("start-round")
	e.host.Tap("start-round")
	return e.seated()
}

func (e *event) seated() (black, white *scenetest.Rig) {
	e.host.Await("still on")
	for _, p := range e.players {
		if p.Screen.Name == scenes.ResultName {
			p.Pass(rooms.ResultTime)
		}
	}
	e.host.Until("two at a board", func() bool {
		for _, p := range e.players {
			for _, other := range e.players {
				atBoards := p.Screen.Name == scenes.PlayName && other.Screen.Name == scenes.PlayName && p != other
				if atBoards && p.Current.Game.OurTurn() && p.Current.Game.Live.SameGame(other.Current.Game.Live) {
					black, white = p, other
					return p.Current.Status().Settled && other.Current.Status().Settled
				}
			}
		}
		return false
	})
	return black, white
}

// reload starts a page anew at its address.
func reload(r *scenetest.Rig) {
	address := r.Page + r.Screen.Fragment
	require.Contains(r, address, "#live=")
	r.Reload(r.Window)
	r.Drop(address)
}

// controlFor returns the ID of the first control with a prefix whose label has a text.
func controlFor(r *scenetest.Rig, prefix, text string) (id string) {
	r.Until(prefix+text, func() bool {
		for _, c := range r.Screen.Controls {
			if strings.HasPrefix(string(c.ID), prefix) && strings.Contains(c.Label, text) {
				id = string(c.ID)
				return true
			}
		}
		return false
	})
	return id
}

// awaitLater waits for a text that takes some seconds to come, with the device's clock going fast.
func awaitLater(r *scenetest.Rig, text string) {
	r.Until(text, func() bool {
		r.Pass(20 * time.Millisecond)
		return strings.Contains(r.Text(), text)
	})
}
