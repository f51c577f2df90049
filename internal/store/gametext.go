package store

import (
	"cmp"
	"math"
	"strconv"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/tags"
	"fiverow/logic"
)

// A saved game is a form, and then its record as in a .five file.
// These fields differ between two saves of the same game, as do those of its history.
const (
	changedField  = "changed"
	replacesField = "replaces" // the earlier saves that this one makes obsolete
)

// encodeGame returns the body of a game's save, without the fields that differ from save to save.
func encodeGame(g *Game) string {
	f := form.New()
	writeSeats(f, g)
	commonFields(f, g)
	if g.Study {
		form.Flag(f, "study", &g.Study)
	}
	if g.getsResult() || g.StopID != "" {
		resultFields(f, g)
	}
	if g.StopID != "" {
		stopFields(f, g)
	}
	if g.Timed() {
		clockFields(f, &g.Match)
	}
	if g.Opening.Rule != "" {
		openingFields(f, &g.Match)
	}
	if g.Offer.Waiting() {
		offerFields(f, &g.Offer)
	}
	if g.Has(match.ByLink) || g.Seen.Known {
		seenFields(f, &g.Match)
	}
	if g.IsLive() {
		liveFields(f, g)
	}
	return f.String() + string(g.Record().Five())
}

// decodeGame replays a save.
func decodeGame(e Entry, body string) (*Game, error) {
	f, r, err := upgradeGame(body)
	if err != nil {
		return nil, err
	}
	g := &Game{Match: match.Match{Position: r.Position}, Notes: r, ID: e.ID}
	readSeats(f, g)
	tags.TakeNames(&g.Match, r)
	commonFields(f, g)
	form.Flag(f, "study", &g.Study)
	resultFields(f, g)
	stopFields(f, g)
	clockFields(f, &g.Match)
	if f.Has("opener") {
		g.Opening.Rule = match.Swap2 // unless the save names another
		openingFields(f, &g.Match)
	}
	if f.Has("offer") {
		offerFields(f, &g.Offer)
	}
	seenFields(f, &g.Match)
	if f.Has("live-code") {
		liveFields(f, g)
		g.Live.Unconfirmed = min(g.Live.Unconfirmed, g.Position.Ply())
		seatLivePlayers(g)
	}

	changed := e.Stamp
	form.Number(f, changedField, &changed, 0, math.MaxInt64)
	g.Changed = time.UnixMilli(changed)
	g.history = history.History{Moved: e.Stamp, Saved: g.Match}
	g.history.Fields(f)
	g.last = lastSave{key: e.key, body: encodeGame(g), outcome: g.outcome()}
	return g, nil
}

// writeSeats stores player one's colour, and who holds the other seat. The names are in the record.
func writeSeats(f form.Form, g *Game) {
	opponent := g.Opponent()
	form.OneOf(f, "side", new(g.Colour(match.One)))
	form.Flag(f, "by-link", new(opponent.Holder == match.ByLink))
	if opponent.Animal != 0 {
		animalField(f, &opponent.Animal)
		form.Number(f, "rating", new(cmp.Or(opponent.Rating, opponent.Animal.Rating())), animal.Lowest, animal.Top)
	}
}

func readSeats(f form.Form, g *Game) {
	var side logic.Colour
	var byLink bool
	var computer animal.Animal
	form.OneOf(f, "side", &side, logic.Colours[:]...)
	form.Flag(f, "by-link", &byLink)
	animalField(f, &computer)

	var opponent match.Seat
	if byLink {
		opponent.Holder = match.ByLink
	} else if computer != 0 {
		opponent = match.AnimalSeat(computer)
		form.Number(f, "rating", &opponent.Rating, animal.Lowest, animal.Top)
	}
	g.Seats = match.Seats(side, opponent)
}

// seatLivePlayers gives the server player two's seat, and player one's too if we just watch.
func seatLivePlayers(g *Game) {
	g.Seats[g.Colour(match.Two)].Holder = match.Live
	if !g.Live.Seated() && !g.Live.Challenged() {
		g.Seats[g.Colour(match.One)].Holder = match.Live
	}
}

func animalField(f form.Form, field *animal.Animal) {
	form.Field(f, "animal", field, animal.Animal.ID, func(id string) (animal.Animal, error) {
		if a, ok := animal.ByID(id); ok {
			return a, nil
		}
		return 0, strconv.ErrSyntax
	})
}

func commonFields(f form.Form, g *Game) {
	form.Flag(f, "squares", &g.Squares)
	form.Flag(f, "unscored", &g.Unscored)
	form.List(f, "redo", &g.Redo, logic.Move.String, logic.ParseMove)
	form.List(f, "picked", &g.Picked, logic.Point.String, logic.ParsePoint)
	form.Flag(f, "slid-on", &g.SlidOn)
	form.Number(f, "draws", &g.Draws, 0, math.MaxInt32)
	for _, c := range logic.Colours {
		form.Number(f, "wins-"+c.String(), &g.Seats[c].Wins, 0, math.MaxInt32)
	}
	form.Text(f, "follows", &g.Follows)
	form.Words(f, "forks", &g.forks)
	detailFields(f, g)
}

func resultFields(f form.Form, g *Game) {
	form.Flag(f, "helped", &g.Helped)
	form.Flag(f, "matched", &g.Matched)
	form.Text(f, "rival", &g.Rival)
}

func stopFields(f form.Form, g *Game) {
	form.Text(f, "stop", &g.StopID)
	form.Number(f, "head-start", &g.HeadStart, 0, len(animal.All))
}

// clockFields leaves out since when the clock runs: a game is stored with the time spent so far, and opens with its clock stopped.
func clockFields(f form.Form, m *match.Match) {
	for _, c := range logic.Colours {
		form.Duration(f, "time-"+c.String(), &m.Seats[c].Time)
		form.Duration(f, "left-"+c.String(), &m.Seats[c].Left)
	}
	form.Duration(f, "increment", &m.Clock.Increment)
	if m.Clock.PerMove || f.Has("per-move") {
		form.Flag(f, "per-move", &m.Clock.PerMove)
	}
	form.Duration(f, "spent", &m.Clock.Spent)
	form.Flag(f, "paused", &m.Clock.Paused)
	form.Durations(f, "turns", &m.Clock.Turns)
}

// openingFields stores the opener by the colour that they now hold.
func openingFields(f form.Form, m *match.Match) {
	if m.Opening.Rule != match.Swap2 || f.Has("opening") {
		form.Text(f, "opening", &m.Opening.Rule)
	}
	opener := m.Colour(m.Opening.Opener)
	form.OneOf(f, "opener", &opener, logic.Colours[:]...)
	m.Opening.Opener = m.Seats[opener].Player
	form.Words(f, "chosen", &m.Opening.Chosen)
}

func offerFields(f form.Form, o *match.Offer) {
	form.Text(f, "offer", &o.Of)
	form.OneOf(f, "offer-by", &o.By, logic.Colours[:]...)
}

// seenSuffixes end the names of the fields that [match.Seen] has for each player.
var seenSuffixes = [...]string{match.One: "ours", match.Two: "theirs"}

func seenFields(f form.Form, m *match.Match) {
	form.Number(f, "seen-moves", &m.Seen.Moves, 0, m.Position.Ply())
	form.Number(f, "seen-choices", &m.Seen.Choices, 0, len(m.Opening.Chosen))
	form.Flag(f, "seen-outdated", &m.Seen.Outdated)
	form.Flag(f, "seen-known", &m.Seen.Known)
	for p, whose := range seenSuffixes {
		form.Number(f, "seen-offered-"+whose, &m.Seen.Offered[p], 0, math.MaxInt32)
		form.Number(f, "seen-closed-"+whose, &m.Seen.Closed[p], 0, math.MaxInt32)
		form.Number(f, "seen-renamed-"+whose, &m.Seen.Renamed[p], 0, math.MaxInt32)
	}
}

func liveFields(f form.Form, g *Game) {
	g.Live.fields(f)
	form.Flag(f, "help", &g.Help)
}
