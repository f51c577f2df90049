package store

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Game is a match and what is kept with it. Start one as a literal with no ID, and keep
// using that pointer: it remembers which save it came from.
type Game struct {
	match.Match
	Notes    record.Record // the tags and variations; use Record for the whole game
	Squares  bool          // drawn in squares, not on crossings
	Unscored bool          // its result does not count, as for a game that came in finished
	Study    bool          // it is for analysis: nobody continues it, and it counts in no score
	Helped   bool          // by a hint or an undo, so it is not rated
	Matched  bool          // the computer's rating follows the player's from game to game
	Rival    Identity      // player two, if that is another player of this device
	Live     Live

	ID      string    // given by the first save, and shared by forks and by the friend's copy
	Changed time.Time // set by each save

	follows string   // the ID of the game before it by link, until the friend has answered
	forks   []string // links that part from it, until the player has chosen

	key         string // of the save that it came from
	saved       string // what that save holds, but for the time
	savedResult State
	history     history
}

// Record returns the game as a file holds it.
func (g *Game) Record() record.Record {
	r := g.Notes.WithPosition(g.Position)
	for _, c := range logic.Colours {
		r = withTag(r, c.String(), g.Seats[c].Name)
	}
	if g.Opening.Swap2 {
		r = withTag(withTag(r, openingTag, swap2), swap2, joinWords(g.Opening.Chosen))
	}
	return r
}

// withTag leaves a tag in its place if it has the value already.
func withTag(r record.Record, name, value string) record.Record {
	if r.Tag(name) == value {
		return r
	}
	return r.WithTag(name, value)
}

func (g *Game) takeNames(r record.Record) {
	for _, c := range logic.Colours {
		g.Seats[c].Name = r.Tag(c.String())
	}
}

func (g *Game) opponent() string {
	switch seat := g.Opponent(); seat.Holder {
	case match.ByLink:
		return "link"
	case match.Live:
		return liveOpponent
	case match.Computer:
		return seat.Animal.ID()
	default:
		return peopleOpponent
	}
}

func (g *Game) state() State {
	switch {
	case g.Study:
		return Studied
	case !g.Over() && !g.Live.Gone:
		return Unfinished
	case !g.Over(), g.Unscored, g.Watched():
		return Unscored
	}
	return g.ending()
}

// ending is the state of a game that is over and counts.
func (g *Game) ending() State {
	switch outcome := g.Position.Outcome(); {
	case !outcome.Won():
		return Drawn
	case outcome.Winner == g.Colour(match.One):
		return Won
	}
	return Lost
}

// fields reads or writes all but the record. Format 1 had the side, a level, three flags and the undone moves.
func (g *Game) fields(f form) form {
	side, opponent := g.Colour(match.One), g.Opponent()
	byLink := opponent.Holder == match.ByLink
	named(f, "side", &side, logic.Colours[:]...)
	f.animal(&opponent.Animal)
	if opponent.Animal != 0 {
		opponent.Rating = cmp.Or(opponent.Rating, opponent.Animal.Rating())
		number(f, "rating", &opponent.Rating, animal.Lowest, animal.Top)
	}
	f.flag("by-link", &byLink)
	f.flag("squares", &g.Squares)
	f.flag("unscored", &g.Unscored)
	if f.reading || g.Study {
		f.flag("study", &g.Study)
	}
	if f.reading || g.hasResult() {
		f.flag("helped", &g.Helped)
		f.flag("matched", &g.Matched)
		f.text("rival", (*string)(&g.Rival))
	}
	if f.reading {
		if byLink {
			opponent.Holder, opponent.Animal, opponent.Rating = match.ByLink, 0, 0
		} else if opponent.Animal != 0 {
			opponent.Holder = match.Computer
		}
		g.Seats = match.Seats(side, opponent)
	}
	list(f, "redo", &g.Redo, logic.Move.String, logic.ParseMove)
	f.flag("slid-on", &g.SlidOn)
	number(f, "draws", &g.Draws, 0, math.MaxInt32)
	for _, c := range logic.Colours {
		number(f, "wins-"+c.String(), &g.Seats[c].Wins, 0, math.MaxInt32)
	}
	if f.reading || g.Timed() {
		g.clockFields(f)
	}
	if f.has("opener") || g.Opening.Swap2 {
		opener := g.Colour(g.Opening.Opener)
		named(f, "opener", &opener, logic.Colours[:]...)
		g.Opening.Swap2, g.Opening.Opener = true, g.Seats[opener].Player
		list(f, "chosen", &g.Opening.Chosen, func(c match.Choice) string { return string(c) }, parseChoice)
	}
	if f.has("offer") || g.Offer.Waiting() {
		f.text("offer", (*string)(&g.Offer.Of))
		named(f, "offer-by", &g.Offer.By, logic.Colours[:]...)
	}
	g.linkFields(f)
	if f.has("live-code") || g.IsLive() {
		g.liveFields(f)
	}
	return f
}

// clockFields leaves out since when the clock runs: a game is stored with the time spent so far, and opens standing.
func (g *Game) clockFields(f form) {
	for _, c := range logic.Colours {
		f.duration("time-"+c.String(), &g.Seats[c].Time)
		f.duration("left-"+c.String(), &g.Seats[c].Left)
	}
	f.duration("increment", &g.Clock.Increment)
	f.duration("spent", &g.Clock.Spent)
	f.flag("paused", &g.Clock.Paused)
	list(f, "turns", &g.Clock.Turns, formatDuration, time.ParseDuration)
}

func (g *Game) encode() string { return g.fields(newForm()).String() + string(g.Record().Five()) }

func decode(e Entry, body string) (*Game, error) {
	f, five := readForm(body)
	r, err := readStored(five)
	if err != nil {
		return nil, err
	}
	g := &Game{Match: match.Match{Position: r.Position}, Notes: r, ID: e.id, key: e.key}
	g.fields(f)
	g.takeNames(r)
	changed := e.stamp
	number(f, changedField, &changed, 0, math.MaxInt64)
	g.Changed = time.UnixMilli(changed)
	g.history = history{moved: e.stamp, saved: g.Match}
	g.history.fields(f)
	g.saved, g.savedResult = g.encode(), g.result()
	return g, nil
}

func parseChoice(word string) (match.Choice, error) { return match.Choice(word), nil }

func joinWords[T ~string](words []T) string {
	var b strings.Builder
	for _, word := range words {
		b.WriteString(" " + string(word))
	}
	return strings.TrimSpace(b.String())
}

// isBlank reports whether a game holds nothing that is worth a place in the list.
func (g *Game) isBlank() bool {
	return g.Position.Ply() == 0 && len(g.Redo) == 0 && !g.Position.Rules().HasSetup() && (!g.Study || len(g.Notes.Tags) == 0) &&
		!slices.ContainsFunc([]match.Holder{match.ByLink, match.Live}, g.Has)
}
