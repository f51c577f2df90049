package store

import (
	"time"

	"fiverow/internal/match"
	"fiverow/internal/store/internal/form"
	"fiverow/logic"
)

// Card is one of the menu's ways to begin a game. Each remembers options of its own.
type Card uint8

// The cards.
const (
	GomokuCard Card = iota
	SlidingCard
	GobangCard
	GotokuCard
	TournamentCard
	cardCount
)

// String returns the word in stored data.
func (c Card) String() string {
	return [cardCount]string{"gomoku", "sliding", "gobang", "gotoku", "tournament"}[c]
}

// TimeControl is the clock that new games get. The zero value is none.
type TimeControl struct {
	Times     [2]time.Duration // by match.Player
	Increment time.Duration
}

// Options is all that is settled before a game begins, but for who plays.
type Options struct {
	Board
	Opening  match.OpeningRule // it counts only where it suits the board; see [Options.OpeningInUse]
	Clock    TimeControl
	Days     int // for each move, in place of Clock in a live game; 0 for none
	Handicap int // as in [match.Match.Handicap]
}

// mostDays is the longest time that a server takes.
const mostDays = 30

// CardOptions holds each card's options.
type CardOptions [cardCount]Options

// DefaultOptions returns the games as they come in their boxes, and Renju for the tournament forms.
func DefaultOptions() CardOptions {
	all := CardOptions{
		GomokuCard:     {Board: BoardOf(logic.Gomoku.Rules())},
		SlidingCard:    {Board: BoardOf(logic.Gomoku.Rules())},
		GobangCard:     {Board: BoardOf(logic.Gobang.Rules())},
		GotokuCard:     {Board: BoardOf(logic.Gotoku.Rules())},
		TournamentCard: {Board: BoardOf(logic.Renju.Rules())},
	}
	all[SlidingCard].Slide = true
	return all
}

// fields lists just what a card leaves open, so that no stored value can make it start an impossible game.
func (o *Options) fields(f form.Form, card Card) {
	prefix := card.String() + "-"
	if card == TournamentCard {
		form.OneOf(f, prefix+"form", &o.Game, logic.Freestyle, logic.Standard, logic.Renju)
	}
	v := o.Game.Variant()
	form.Number(f, prefix+"size", &o.Size, v.Size.Min, v.Size.Max)
	form.Number(f, prefix+"stones", &o.Stones, v.Stones.Min, v.Stones.Max)
	if v.Slides && card != SlidingCard {
		form.Flag(f, prefix+"slide", &o.Slide)
	}
	if v.Swap2 {
		o.openingFields(f, prefix)
	}
	form.Duration(f, prefix+"time-one", &o.Clock.Times[match.One])
	form.Duration(f, prefix+"time-two", &o.Clock.Times[match.Two])
	form.Duration(f, prefix+"increment", &o.Clock.Increment)
	form.Number(f, prefix+"days", &o.Days, 0, mostDays)
	form.Number(f, prefix+"handicap", &o.Handicap, -match.MaxHandicap, match.MaxHandicap)
}

// openingFields stores Swap2 as a flag, and one of Renju's openings by its name.
func (o *Options) openingFields(f form.Form, prefix string) {
	swap2 := o.Opening == match.Swap2
	form.Flag(f, prefix+"swap2", &swap2)
	if o.Opening.ForRenju() || f.Has(prefix+"opening") {
		form.Text(f, prefix+"opening", &o.Opening)
	}
	if swap2 {
		o.Opening = match.Swap2
	}
}

// OpeningInUse returns the opening rule that a game with these options gets.
func (o Options) OpeningInUse() match.OpeningRule {
	if o.Handicap != 0 || !o.Opening.Suits(o.Rules()) {
		return ""
	}
	return o.Opening
}

// Match returns a game with these options, in which player one holds a colour.
func (o Options) Match(colour logic.Colour, opponent match.Seat) (match.Match, error) {
	start, err := logic.New(o.Rules())
	if err != nil {
		return match.Match{}, err
	}
	seats := match.Seats(colour, opponent)
	if timed := min(o.Clock.Times[match.One], o.Clock.Times[match.Two]) > 0; !timed {
		o.Clock = TimeControl{}
	}
	for c := range seats {
		seats[c].Time = o.Clock.Times[seats[c].Player]
	}
	m := match.New(start, seats)
	m.Clock.Increment = o.Clock.Increment
	if o.Days > 0 && opponent.Holder == match.Live {
		m.SetTimePerMove(time.Duration(o.Days) * match.Day)
	}
	m.UseOpening(o.Opening)
	m.SetHandicap(o.Handicap)
	return m, nil
}
