package event

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
)

// rig is an event whose players are called A, B and so on, and hold keys of those names.
type rig struct {
	*Event
	t    *testing.T
	now  time.Time
	away string
}

func open(t *testing.T, system live.System, rounds int, names string) *rig {
	e, err := New(system, rounds)
	require.NoError(t, err)
	e.Host = "host"
	r := &rig{Event: e, t: t, now: time.Unix(1000, 0)}
	r.enter(names)
	r.command(live.Request{Type: live.StartRound})
	return r
}

func (r *rig) enter(names string) {
	for _, name := range strings.Fields(names) {
		require.NoError(r.t, r.Enter(Holder(name), name, MostPlayers, r.now))
	}
}

func (r *rig) command(req live.Request) {
	require.NoError(r.t, r.Command("host", req, r.now))
	r.Settle(r.now)
}

func (r *rig) present(who Holder) bool { return !strings.Contains(r.away, string(who)) }

// after lets time pass, and returns the games that go on then, such as "AB CD".
func (r *rig) after(wait time.Duration) string {
	r.now = r.now.Add(wait)
	r.PairFree(r.present, r.now)
	var games []string
	for i, g := range r.Games {
		if g.Code == "" {
			r.Games[i].Code = fmt.Sprint("CCCCC", 2+i)
		}
		if g.pending() {
			games = append(games, string(r.Player(min(g.Black, g.White)).Holder+r.Player(max(g.Black, g.White)).Holder))
		}
	}
	return strings.Join(games, " ")
}

// win ends the games of some players in their favour.
func (r *rig) win(names string) {
	r.after(0)
	boards := map[string]Board{}
	for _, g := range r.Current() {
		if strings.Contains(names, string(r.Player(g.Black).Holder)) {
			boards[g.Code] = Board{Result: live.BlackWon}
		} else if strings.Contains(names, string(r.Player(g.White).Holder)) {
			boards[g.Code] = Board{Result: live.WhiteWon}
		}
	}
	r.Count(boards, r.now)
	r.Count(boards, r.now)
}

func (r *rig) table() string {
	var lines []string
	for _, p := range r.View("", r.present, r.now).Players {
		lines = append(lines, fmt.Sprintf("%d.%s %v/%v", p.Place, p.Name, p.Points, p.Tiebreak))
	}
	return strings.Join(lines, ", ")
}

func TestTiesGoByTheOpponentsPoints(t *testing.T) {
	r := open(t, live.Swiss, 2, "A B C D E")
	assert.Equal(t, "AB CD", r.after(time.Minute))
	r.win("A C")
	assert.Equal(t, "1.A 1/0, 1.C 1/0, 1.E 1/0, 4.B 0/1, 4.D 0/1", r.table())
	r.after(time.Minute)
	assert.Equal(t, live.Millis(60_000), r.View("", r.present, r.now).Elapsed, "the time stops with the last result")
	r.command(live.Request{Type: live.StartRound})
	assert.Equal(t, "AC BE", r.after(0))
	r.win("A B")
	assert.Equal(t, "1.A 2/2, 2.B 1/3, 2.C 1/3, 4.D 1/1, 4.E 1/1", r.table())
	assert.True(t, r.Over())
	r.command(live.Request{Type: live.SetResult, Code: r.Games[2].Code, Result: live.CalledOff})
	r.command(live.Request{Type: live.SetResult, Code: r.Games[3].Code, Result: live.Drawn})
	assert.Equal(t, "1.E 1.5/0.5, 2.C 1/1, 2.D 1/1, 4.A 1/0.5, 5.B 0.5/2.5", r.table())
}

func TestAllPlayAllTakesInALatecomer(t *testing.T) {
	r := open(t, live.AllPlayAll, 0, "A B")
	r.enter("C")
	assert.Equal(t, 1, r.View("", r.present, r.now).Rounds)
	r.command(live.Request{Type: live.AdmitPlayer, Player: 3})
	assert.Equal(t, 3, r.View("", r.present, r.now).Rounds)
	for r.win("A B"); !r.Over(); r.win("A B") {
		r.command(live.Request{Type: live.StartRound})
	}
	assert.Len(t, r.Games, 3)
}

func TestTheHostsResultStaysWithThePlayerThroughSwap2(t *testing.T) {
	r := open(t, live.Swiss, 1, "A B")
	r.after(0)
	r.command(live.Request{Type: live.SetResult, Code: r.Games[0].Code, Result: live.BlackWon})
	order, due := r.Order(r.Games[0], Board{Swapped: true, Names: [2]string{"B", "A"}})
	assert.True(t, due)
	assert.Equal(t, Order{[2]string{"B", "A"}, live.WhiteWon, live.ByHost}, order)
}

func TestAnArenaAvoidsTheSameTwoAgain(t *testing.T) {
	r := open(t, live.Arena, 0, "A B")
	assert.Equal(t, "AB", r.after(0))
	r.win("A")
	assert.Empty(t, r.after(Rest-1))
	assert.Equal(t, "AB", r.after(1), "there is nobody else")
	assert.Equal(t, r.Games[0].Black, r.Games[1].White)

	r.enter("C D")
	assert.Equal(t, "AB CD", r.after(0))
	r.win("A")
	assert.Equal(t, "CD", r.after(Rest+patience-time.Second))
	r.win("C")
	assert.Empty(t, r.after(Rest-1), "the others are free in a moment")
	assert.Equal(t, "AC BD", r.after(1), "by points")
	r.win("A")
	assert.Equal(t, "BD AC", r.after(Rest+patience), "the others play on")

	r.away = "B"
	r.win("A B")
	r.Leave("C")
	assert.Equal(t, "AD", r.after(Rest))
	assert.Equal(t, 6, r.Round)
}

func TestQuickMatchWidensWithTheWait(t *testing.T) {
	r := &rig{Event: NewQuick("", ""), t: t, now: time.Unix(1000, 0)}
	seek := func(who Holder, rating int) {
		require.NoError(t, r.Seek(who, live.Request{Rating: rating}, r.present, r.now))
	}
	seek("A", 600)
	seek("B", 1500)
	seek("C", 2000)
	seek("D", 1400)
	assert.Equal(t, "BD", r.after(0))
	assert.Equal(t, "BD", r.after(23*time.Second))
	seek("A", 600) // from a second tab
	assert.Equal(t, "BD AC", r.after(time.Second))

	r.away = "ABCD"
	r.win("A B")
	r.after(memory + time.Minute)
	seek("E", 0)
	assert.Len(t, r.Players, 1)
	assert.Empty(t, r.Games)
}

func TestALongNameThatIsTakenStaysShortEnough(t *testing.T) {
	r := open(t, live.Arena, 0, "")
	long := strings.Repeat("é", live.MaxName)
	for i, name := range []string{long, long, ""} {
		require.NoError(t, r.Enter(Holder(fmt.Sprint(i)), name, 3, r.now))
	}
	assert.Equal(t, fmt.Sprintf("1.%s 0/0, 1.%s 2 0/0, 1.#3 0/0", long, long[4:]), r.table())
}

func TestTheLargestEventFitsTheStoreAndAMessage(t *testing.T) {
	r := open(t, live.Arena, 0, "")
	for i := range MostPlayers {
		p := r.add(Holder(strings.Repeat("f", 64)))
		p.Name, p.Status, p.Last = strings.Repeat("<", live.MaxName), live.Removed, live.PlayerID(i)
		p.Free = time.Date(2030, 1, 1, 0, 0, 0, 123e6, time.UTC)
	}
	for i := range MostGames + MostPlayers/2 {
		r.Games = append(r.Games, Game{i, "CCCCCC", 999, 1000, true, live.BlackWon})
	}
	r.Record = strings.Repeat("h10-h11 ", 1000)
	stored, err := json.Marshal(r.Event)
	require.NoError(t, err)
	assert.Less(t, len(stored), 1<<20-1000, "NATS takes 1 MB")
	sent, err := json.Marshal(r.History(r.View("", r.present, r.now)))
	require.NoError(t, err)
	assert.Less(t, len(sent), live.MaxServerMessage)
}
