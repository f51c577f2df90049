package event

import (
	"cmp"
	"math/bits"
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/pairing"
	"fiverow/logic"
)

const (
	// Rest is how long an arena leaves a player with the result of a game.
	Rest = 3 * time.Second
	// patience is how much longer two who have just met wait for someone else.
	patience = 4 * time.Second
)

// startRound pairs the next round, unless the wanted one has begun. In an arena it only lets the pairing begin.
func (e *Event) startRound(wanted int, now time.Time) error {
	players := e.playing()
	switch {
	case wanted > 0 && wanted <= e.Round:
		return nil
	case e.Ended:
		return errOver
	case e.System == live.Arena && e.Round > 0:
		return nil
	case e.pending():
		return &Refusal{live.RoundOpen, "a game of this round has no result yet"}
	case len(players) < 2 && e.System != live.Arena:
		return &Refusal{live.TooFewPlayers, "a round needs two players"}
	}
	e.Round++
	e.Began, e.Stopped = now, time.Time{}
	var round pairing.Round
	switch e.System {
	case live.Swiss:
		e.Rounds = cmp.Or(e.Rounds, bits.Len(uint(len(players)-1)))
		scores := e.scores()
		slices.SortStableFunc(players, func(a, b *Player) int { return scores[b.ID].compare(scores[a.ID]) })
		round = pairing.Swiss(e.histories(players), e.Rounds-e.Round)
	case live.AllPlayAll:
		round = pairing.All(e.histories(players))
	}
	e.addGames(players, round.Pairs)
	for _, i := range round.Byes {
		e.Byes = append(e.Byes, live.Bye{Round: e.Round, Player: players[i].ID})
	}
	return nil
}

// playing returns those who take part, by ID.
func (e *Event) playing() (players []*Player) {
	for i := range e.Players {
		if e.Players[i].Status == live.Playing {
			players = append(players, &e.Players[i])
		}
	}
	return players
}

// histories describes some players for the pairing.
func (e *Event) histories(players []*Player) []pairing.Player {
	scores := e.scores()
	index := map[live.PlayerID]int{}
	list := make([]pairing.Player, len(players))
	for i, p := range players {
		index[p.ID] = i
		list[i].Score = scores[p.ID].halves + p.Rating // a player has just one of the two
	}
	note := func(id, opponent live.PlayerID, c logic.Colour) {
		if i, listed := index[id]; listed {
			list[i].Colours = append(list[i].Colours, c)
			if j, listed := index[opponent]; listed {
				list[i].Met = append(list[i].Met, j)
			}
		}
	}
	for _, g := range e.Games {
		g = g.seated(Board{}) // what evens out is who opens
		note(g.Black, g.White, logic.Black)
		note(g.White, g.Black, logic.White)
	}
	for _, b := range e.Byes {
		if i, listed := index[b.Player]; listed {
			list[i].Byes++
		}
	}
	return list
}

func (e *Event) addGames(players []*Player, pairs []pairing.Pair) {
	for _, pair := range pairs {
		black, white := players[pair.Black], players[pair.White]
		e.Games = append(e.Games, Game{Round: e.Round, Black: black.ID, White: white.ID})
		e.Paired++
		if e.System == live.Arena {
			black.Last, white.Last = white.ID, black.ID
		}
	}
}

// roundsLeft is the number of rounds after this one.
func (e *Event) roundsLeft() int {
	if e.System == live.AllPlayAll && !e.Ended {
		return pairing.RoundsLeft(e.histories(e.playing()))
	}
	return max(0, e.Rounds-e.Round)
}

// Settle stops a round's time when all its results are in, and ends the event after the last round.
func (e *Event) Settle(now time.Time) {
	if e.Round == 0 || e.pending() {
		return
	}
	e.Ended = e.Ended || e.full() || e.System != live.Arena && e.roundsLeft() == 0
	if e.Stopped.IsZero() && (e.Ended || e.System != live.Arena) {
		e.Stopped = now
	}
}

// Pairing reports whether the event is an arena that pairs by itself, as time passes.
func (e *Event) Pairing() bool {
	return e.System == live.Arena && e.Round > 0 && !e.Ended && !e.full()
}

func (e *Event) full() bool { return len(e.Games)+len(e.Byes) >= MostGames }

// PairFree pairs an arena's players who are connected and have no game. Those who have waited longest come first.
// Each time that it pairs some is a round, though others play on.
func (e *Event) PairFree(present func(Holder) bool, now time.Time) {
	if !e.Pairing() {
		return
	}
	busy := e.busy()
	free := slices.DeleteFunc(e.playing(), func(p *Player) bool { return busy[p.ID] || !present(p.Holder) })
	idle := len(free)
	// A wait that is longer than a rest comes from a date that was set back.
	free = slices.DeleteFunc(free, func(p *Player) bool { return p.Free.After(now) && p.Free.Sub(now) <= Rest })
	if len(free) < 2 {
		return
	}
	slices.SortStableFunc(free, func(a, b *Player) int { return a.Free.Compare(b.Free) })
	waited := func(i int) time.Duration { return now.Sub(free[i].Free).Abs() }
	near := func(a, b int) bool {
		return max(free[a].Rating-free[b].Rating, free[b].Rating-free[a].Rating) <= reach(waited(a))
	}
	again := func(a, b int) bool { return free[a].Last == free[b].ID && free[b].Last == free[a].ID }
	histories := e.histories(free)
	pairs := pairing.Nearest(histories, func(a, b int) bool { return near(a, b) && !again(a, b) })
	if pairs == nil && idle == len(free) { // nobody else waits, or will in a moment
		pairs = pairing.Nearest(histories, func(a, b int) bool { return near(a, b) && (len(busy) == 0 || waited(b) >= patience) })
	}
	if pairs != nil && e.Paired > 0 {
		e.Round++
	}
	e.addGames(free, pairs)
}

// busy returns the players whose game goes on.
func (e *Event) busy() map[live.PlayerID]bool {
	busy := map[live.PlayerID]bool{}
	for _, g := range e.Games {
		if g.pending() {
			busy[g.Black], busy[g.White] = true, true
		}
	}
	return busy
}
