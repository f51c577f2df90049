package live

import (
	"cmp"
	"time"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// OpeningTag is the record's tag that asks for an opening rule.
const OpeningTag = "opening"

// Millis is a duration in milliseconds.
type Millis int64

// MillisOf rounds up, so that only a fallen flag shows 0.
func MillisOf(d time.Duration) Millis { return Millis((d + time.Millisecond - 1) / time.Millisecond) }

// Duration returns the same time as a Duration.
func (m Millis) Duration() time.Duration { return time.Duration(m) * time.Millisecond }

// State is a whole game as one client sees it.
type State struct {
	Code   string  `json:"code"`
	Record string  `json:"record"`
	Ply    int     `json:"ply"`
	Result *string `json:"result"`
	Reason *string `json:"reason"`
	You    *Colour `json:"you"` // nil for someone who watches
	Key    string  `json:"key,omitempty"`
	Clock  *Clock  `json:"clock"`

	Epoch   int      `json:"epoch"` // counts the take-backs and rematches, after which a ply means another position
	Turn    *Colour  `json:"turn"`  // the seat to act; nil when the game is over
	Host    Colour   `json:"host"`  // the colour that the creator holds now
	Open    bool     `json:"open"`  // the other seat is free
	Black   Seat     `json:"black"`
	White   Seat     `json:"white"`
	Round   int      `json:"round"` // from 1
	Draws   int      `json:"draws"` // in the rounds before this one
	Offered *Offered `json:"offer,omitempty"`
	Help    bool     `json:"help,omitempty"`
	SlidOn  bool     `json:"slid_on,omitempty"`

	// A client that knows only Swap2 takes any Opening for that, so Renju's openings have a field of their own.
	Opening      *Opening `json:"opening,omitempty"`
	RenjuOpening *Opening `json:"renju_opening,omitempty"`

	Challenge Challenge `json:"challenge,omitempty"`
	Friend    []Person  `json:"friend,omitempty"` // who the receiver's opponent is, or is to be

	// A game of a room, or a quick match, has fixed names, and no rematch, sliding on or hints.
	InRoom string `json:"room,omitempty"` // the room's code
	Quick  bool   `json:"quick,omitempty"`
	Ruling Ruling `json:"ruling,omitempty"`
	// FirstMove is how long the seat to act has for its first move, before the game is called off. It is 0 if there is no such limit.
	FirstMove Millis `json:"first_move_ms,omitempty"`
}

// Seat is who holds a colour.
type Seat struct {
	Name string `json:"name"`
	Wins int    `json:"wins"` // in the rounds before this one
	Base Millis `json:"base_ms,omitempty"`
	// Declined counts the offers to which this player has said no, in all rounds.
	Declined int `json:"declined,omitempty"`
	// Stranger is the player in a quick match. Name is then the made-up one, in English.
	Stranger *Stranger `json:"stranger,omitempty"`
}

// Clock is the times as the state was sent.
type Clock struct {
	Black     Millis `json:"black_ms"`
	White     Millis `json:"white_ms"`
	Increment Millis `json:"increment_ms"`
	Running   bool   `json:"running"` // for the seat to act
	PerMove   Millis `json:"per_move_ms,omitempty"`
}

// Offered is an offer that waits for its answer.
type Offered struct {
	Of match.Proposal `json:"of"`
	By Colour         `json:"by"`
}

// Opening is how far the opening that the record names has come.
type Opening struct {
	Opener  Colour         `json:"opener"` // the colour that the opener holds now
	Chosen  []match.Choice `json:"chosen,omitempty"`
	Choices []match.Choice `json:"choices,omitempty"` // what the seat to act must choose from
	Square  int            `json:"square,omitempty"`  // the side of the central square in which it must place a stone
	Offer   int            `json:"offer,omitempty"`   // how many fifth moves it must offer
	Fifths  []string       `json:"fifths,omitempty"`  // those of which it must play one
}

// RecordOf returns a match's record, with its opening and names. It is what a create request takes.
func RecordOf(m *match.Match) string {
	game := record.Record{Position: m.Position}.WithTag(OpeningTag, string(m.Opening.Rule))
	for _, c := range logic.Colours {
		game = game.WithTag(c.String(), m.Seats[c].Name)
	}
	return string(game.Five())
}

// ControlOf returns the clock of a match whose player one creates it, or nil if it has none.
func ControlOf(m *match.Match) *TimeControl {
	own := MillisOf(m.Seats[m.Colour(match.One)].Time)
	switch {
	case !m.Timed():
		return nil
	case m.Clock.PerMove:
		return &TimeControl{PerMove: own}
	}
	return &TimeControl{Base: own, OpponentBase: MillisOf(m.Opponent().Time), Increment: MillisOf(m.Clock.Increment)}
}

// StateOf describes a match whose player one is the host. The caller adds Code, You, Key, Epoch, Open and each seat's Declined.
func StateOf(m *match.Match, now time.Time) State {
	seat := func(c logic.Colour) Seat {
		return Seat{Name: m.Seats[c].Name, Wins: m.Seats[c].Wins, Base: MillisOf(m.Seats[c].Time)}
	}
	s := State{
		Record: RecordOf(m), Ply: m.Position.Ply(), Host: Colour(m.Colour(match.One)),
		Black: seat(logic.Black), White: seat(logic.White), Draws: m.Draws, Help: m.Help, SlidOn: m.SlidOn,
	}
	s.Round = 1 + s.Black.Wins + s.White.Wins + s.Draws
	switch outcome := m.Position.Outcome(); {
	case !m.Over():
		s.Turn = new(Colour(m.Turn()))
	case outcome.Won():
		s.Result, s.Reason = new(outcome.Winner.String()), new(outcome.Reason.String())
	default:
		s.Result, s.Reason = new("draw"), new(outcome.Reason.String())
	}
	if m.Timed() {
		s.Clock = &Clock{
			Black: MillisOf(m.Left(logic.Black, now)), White: MillisOf(m.Left(logic.White, now)),
			Increment: MillisOf(m.Clock.Increment), Running: m.Running(), PerMove: ControlOf(m).PerMove,
		}
	}
	if m.Offer.Waiting() {
		s.Offered = &Offered{m.Offer.Of, Colour(m.Offer.By)}
	}
	if m.Opening.Rule.ForRenju() {
		s.RenjuOpening = openingOf(m)
	} else if m.Opening.Rule != "" {
		s.Opening = openingOf(m)
	}
	return s
}

func openingOf(m *match.Match) *Opening {
	due := m.Due()
	o := &Opening{Opener: Colour(m.Colour(m.Opening.Opener)), Chosen: m.Opening.Chosen, Choices: due.Choices, Square: due.Square}
	if due.Duty == match.OfferFifths {
		o.Offer = due.Count
	}
	for _, at := range due.Fifths {
		o.Fifths = append(o.Fifths, at.String())
	}
	return o
}

// CalledOff reports whether the game has ended and counts for nobody.
func (s *State) CalledOff() bool { return s.Result != nil && Result(*s.Result) == CalledOff }

// Seat returns who holds a colour.
func (s *State) Seat(c logic.Colour) *Seat {
	if c == logic.Black {
		return &s.Black
	}
	return &s.White
}

// Match returns the game for the screens, given when the state arrived. The receiver is player one and Here, and the
// opponent Live. For someone who watches, both are Live and the host is player one.
func (s *State) Match(arrived time.Time) (match.Match, error) {
	game, _, err := record.Read([]byte(s.Record))
	if err != nil {
		return match.Match{}, err
	}
	near := logic.Colour(s.Host)
	holder := match.Live
	if s.You != nil {
		near = logic.Colour(*s.You)
		holder = match.Here
	}
	seats := match.Seats(near, match.Seat{Holder: match.Live})
	seats[near].Holder = holder
	for c, seat := range [...]Seat{logic.Black: s.Black, logic.White: s.White} {
		seats[c].Name = seat.Name
		seats[c].Wins = seat.Wins
		seats[c].Time = seat.Base.Duration()
	}
	m := match.New(game.Position, seats)
	m.Draws, m.Help, m.SlidOn = s.Draws, s.Help, s.SlidOn
	if s.Clock != nil {
		m.Seats[logic.Black].Left = s.Clock.Black.Duration()
		m.Seats[logic.White].Left = s.Clock.White.Duration()
		m.Clock.Increment = s.Clock.Increment.Duration()
		m.Clock.PerMove = s.Clock.PerMove > 0
		if s.Clock.Running {
			m.Clock.Since = arrived
		}
	}
	if s.Offered != nil {
		m.Offer = match.Offer{Of: s.Offered.Of, By: logic.Colour(s.Offered.By)}
	}
	if o := cmp.Or(s.Opening, s.RenjuOpening); o != nil {
		m.Opening = match.Opening{Rule: match.ParseOpening(game.Tag(OpeningTag)), Opener: seats[o.Opener].Player, Chosen: o.Chosen}
	}
	return m, nil
}

// Move returns the request to play a move in this position. Like the three below, it is safe to send again.
func (s *State) Move(move logic.Move) Request {
	return Request{Type: Move, Epoch: new(s.Epoch), Ply: new(s.Ply), Move: move.String()}
}

// Choose returns the request to make a choice in the opening.
func (s *State) Choose(choice match.Choice) Request {
	return Request{Type: Choose, Epoch: new(s.Epoch), Ply: new(s.Ply), Choice: choice}
}

// Offer returns the request to make an offer in this position.
func (s *State) Offer(of match.Proposal) Request {
	return Request{Type: Offer, Epoch: new(s.Epoch), Ply: new(s.Ply), Of: of}
}

// Answer returns the request to accept or decline the opponent's offer, or to withdraw one's own.
func (s *State) Answer(of match.Proposal, yes bool) Request {
	return Request{Type: Answer, Epoch: new(s.Epoch), Of: of, Yes: yes}
}
