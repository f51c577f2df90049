package event

import (
	"cmp"
	"slices"
	"time"

	"fiverow/internal/live"
)

// score counts in half points.
type score struct{ halves, opponents int }

func (s score) compare(other score) int {
	return cmp.Or(cmp.Compare(s.halves, other.halves), cmp.Compare(s.opponents, other.opponents))
}

// blackHalves is what Black gets by each result that counts. White gets the rest of a point.
var blackHalves = map[live.Result]int{live.BlackWon: 2, live.Drawn: 1, live.WhiteWon: 0}

// scores adds up the results. No points are stored, so none can be counted twice.
func (e *Event) scores() map[live.PlayerID]score {
	halves := map[live.PlayerID]int{}
	for _, b := range e.Byes {
		halves[b.Player] += 2
	}
	for _, g := range e.Games {
		if black, counts := blackHalves[g.Result]; counts {
			halves[g.Black] += black
			halves[g.White] += 2 - black
		}
	}
	opponents := map[live.PlayerID]int{}
	for _, g := range e.Games {
		if _, counts := blackHalves[g.Result]; counts {
			opponents[g.Black] += halves[g.White]
			opponents[g.White] += halves[g.Black]
		}
	}
	scores := make(map[live.PlayerID]score, len(halves))
	for id := range halves {
		scores[id] = score{halves[id], opponents[id]}
	}
	return scores
}

// View returns the room as all see it, with this round's games.
func (e *Event) View(code string, present func(Holder) bool, now time.Time) live.RoomView {
	v := live.RoomView{
		Code: code, Record: e.Record, Clock: e.Clock, System: e.System, Rounds: e.Rounds, Round: e.Round, Over: e.Over(),
		Games: []live.Pairing{},
	}
	if e.System == live.AllPlayAll {
		v.Rounds = e.Round + e.roundsLeft()
	}
	if e.Round > 0 {
		v.Elapsed = live.MillisOf(max(0, cmp.Or(e.Stopped, now).Sub(e.Began)))
	}
	v.Players, v.Waiting = e.standings(present)
	for _, g := range e.Current() {
		v.Games = append(v.Games, live.Pairing{Code: g.Code, Black: g.Black, White: g.White, Result: g.Result})
	}
	v.Byes = slices.DeleteFunc(slices.Clone(e.Byes), func(b live.Bye) bool { return b.Round != e.Round })
	return v
}

// History returns the view with the games and byes of all rounds.
func (e *Event) History(v live.RoomView) live.RoomView {
	v.Games, v.Byes = []live.Pairing{}, e.Byes
	for _, g := range e.Games {
		v.Games = append(v.Games, live.Pairing{Round: g.Round, Code: g.Code, Black: g.Black, White: g.White, Result: g.Result})
	}
	return v
}

func (e *Event) standings(present func(Holder) bool) (ranked, waiting []live.Standing) {
	scores := e.scores()
	paired := e.paired()
	ranked = []live.Standing{}
	var removed []live.Standing
	for _, p := range e.Players {
		s := scores[p.ID]
		line := live.Standing{
			ID: p.ID, Name: p.Name, Points: float64(s.halves) / 2, Tiebreak: float64(s.opponents) / 2, Status: p.Status, Away: !present(p.Holder),
		}
		switch {
		case p.gone() && !paired[p.ID]:
		case p.Status == live.Waiting:
			waiting = append(waiting, line)
		case p.Status == live.Removed:
			removed = append(removed, line)
		default:
			ranked = append(ranked, line)
		}
	}
	slices.SortStableFunc(ranked, func(a, b live.Standing) int { return scores[b.ID].compare(scores[a.ID]) })
	for i := range ranked {
		ranked[i].Place = i + 1
		if i > 0 && scores[ranked[i].ID] == scores[ranked[i-1].ID] {
			ranked[i].Place = ranked[i-1].Place
		}
	}
	return append(ranked, removed...), waiting
}

// Viewer returns what the holder of a key is told beside a view of these current games, but for the keys.
func (e *Event) Viewer(who Holder, current []Game) live.Viewer {
	v := live.Viewer{Hosting: who == e.Host}
	if p := e.PlayerOf(who); p != nil {
		v.Me, v.Status, v.Game = p.ID, p.Status, ticket(current, p.ID)
	}
	return v
}

func ticket(games []Game, id live.PlayerID) *live.Ticket {
	if i := slices.IndexFunc(games, func(g Game) bool { return g.has(id) }); i >= 0 {
		return &live.Ticket{Code: games[i].Code}
	}
	return nil
}
