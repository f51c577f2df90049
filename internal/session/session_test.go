package session_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/journey"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/outbox"
	"fiverow/logic"
)

// window is a session with no screen, on a host whose computer plays the first legal move and whose network is down.
type window struct {
	*session.Session
	store  *store.Store
	now    time.Time
	events []session.Event
}

func open(backend kv.Backend, game *store.Game) *window {
	w := &window{store: store.Open(backend), now: time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)}
	if game == nil {
		game = w.store.Continue()
	}
	device := session.NewDevice(w, w.store, &store.Settings{}, func() time.Time { return w.now })
	w.Session = device.OpenSession(game, func(e session.Event) { w.events = append(w.events, e) })
	return w
}

func (w *window) Abilities() platform.Abilities { return platform.Abilities{} }
func (w *window) Thinker() think.Thinker        { return w }

func (w *window) Dial(_ string, inbox *client.Inbox) client.Socket {
	inbox.End()
	return deadSocket{}
}

type deadSocket struct{}

func (deadSocket) Send([]byte) {}
func (deadSocket) Close()      {}

func (w *window) Ask(_ context.Context, r think.Request) <-chan think.Answer {
	answers := make(chan think.Answer, 1)
	answers <- think.Answer{Move: r.Position.Legal()[0]}
	return answers
}

func (w *window) run(d time.Duration) {
	for end := w.now.Add(d); w.now.Before(end); w.now = w.now.Add(time.Second / 60) {
		w.Update()
	}
}

func against(opponent match.Seat, clock time.Duration) *store.Game {
	start, _ := logic.New(logic.Gomoku.Rules())
	seats := match.Seats(logic.Black, opponent)
	seats[logic.Black].Time, seats[logic.White].Time = clock, clock
	return &store.Game{Match: match.New(start, seats)}
}

var centre = logic.Move{To: logic.Point{Col: 7, Row: 7}}

func TestEachChangeIsStoredBeforeItIsTold(t *testing.T) {
	backend := kv.Memory{}
	w := open(backend, against(match.AnimalSeat(animal.Fox), 0))
	assert.Empty(t, w.events, "nothing is told before the session is there")
	w.Play(centre)
	assert.Equal(t, 1, store.Open(backend).Continue().Position.Ply())
	assert.False(t, w.CanMove())
	w.run(time.Second)
	assert.Equal(t, 2, store.Open(backend).Continue().Position.Ply())

	w.events = nil
	w.Play(centre)
	require.Len(t, w.events, 1)
	assert.Equal(t, logic.Occupied, w.events[0].(session.Illegal).Why.Rule)
	w.Undo()
	assert.Subset(t, w.events, []session.Event{session.BecamePractice, session.Undone})
	assert.Zero(t, w.Game.Position.Ply())
}

func TestAStopEndsWithItsGoalAndEarnsStarsThatUndoLeaves(t *testing.T) {
	stop := journey.ByID("rabbit-chase")
	w := open(kv.Memory{}, stop.NewGame(0))
	w.run(time.Second)
	w.TakeHelp()
	for _, m := range coach.Replay(w.Game.Position.Rules(), "e1 a9 c9 e9 g9 a7 c7").Moves() {
		assert.Zero(t, journey.Of(w.store).Stars(stop))
		w.Play(m)
		w.run(time.Second)
	}
	assert.Equal(t, logic.Outcome{Reason: logic.ByResignation, Winner: logic.White}, w.Game.Position.Outcome())
	assert.NotContains(t, w.events, session.BecamePractice, "it was never rated")
	assert.Empty(t, w.store.Results())
	w.Undo()
	assert.False(t, w.Game.Over())
	assert.Equal(t, 2, journey.Of(w.store).Stars(stop))
}

func TestAClockWarnsOnceStandsOutOfSightAndRunsOut(t *testing.T) {
	w := open(kv.Memory{}, against(match.Seat{}, 30*time.Second))
	w.Play(centre)
	w.SetHidden(true)
	w.run(time.Minute)
	w.SetHidden(false)
	assert.Equal(t, 30*time.Second, w.Clock(logic.White).Left)
	w.run(31 * time.Second)
	warnings := 0
	for _, e := range w.events {
		if e == (session.TimeIsLow{Of: logic.White, Left: 10 * time.Second}) {
			warnings++
		}
	}
	assert.Equal(t, 1, warnings)
	assert.Equal(t, logic.Outcome{Reason: logic.ByTime, Winner: logic.Black}, w.Game.Position.Outcome())
}

func TestALiveSideKeepsWhatItCannotSendAndAllowsNoChangeOfItsOwn(t *testing.T) {
	backend, game := kv.Memory{}, against(match.Seat{Holder: match.Live}, 0)
	game.Live = store.Live{Server: "https://example.org/", Code: "K7PX3M", Key: "key", Round: 1}
	w := open(backend, game)
	w.Play(centre)
	w.Undo()
	w.run(3 * time.Second)
	assert.Contains(t, w.events, session.ConnectionLost)
	w.Edit((*match.Match).PlayHere)
	assert.True(t, w.Game.Has(match.Live))

	w = open(backend, nil)
	assert.Len(t, outbox.Of(w.store).Acts(), 2)
	assert.Equal(t, 1, w.Game.Position.Ply())
	assert.True(t, w.Asking(), "an undo is an offer there")
}
