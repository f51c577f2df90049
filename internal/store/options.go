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
	Swap2    bool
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
		form.Flag(f, prefix+"swap2", &o.Swap2)
	}
	form.Duration(f, prefix+"time-one", &o.Clock.Times[match.One])
	form.Duration(f, prefix+"time-two", &o.Clock.Times[match.Two])
	form.Duration(f, prefix+"increment", &o.Clock.Increment)
	form.Number(f, prefix+"days", &o.Days, 0, mostDays)
	form.Number(f, prefix+"handicap", &o.Handicap, -match.MaxHandicap, match.MaxHandicap)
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
	if o.Swap2 {
		m.UseSwap2()
	}
	m.SetHandicap(o.Handicap)
	return m, nil
}
