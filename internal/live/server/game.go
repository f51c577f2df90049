package server

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// game is a match, and who may play in it. Player one created it.
type game struct {
	match.Match
	keys    [2]string  // the hash of each player's key, or "" while the seat is free
	conduct [2]conduct // by match.Player
	epoch   int
	ties
	acting [2]bool // whose request is at hand; it is not stored
	bond   *bond   // nil unless a room or a quick match made the game
}

// conduct is what the server remembers of a player beside the match.
type conduct struct {
	Acts     []string `json:"acts,omitempty"`     // the latest that were carried out, so that a repeat does nothing
	Declined int      `json:"declined,omitempty"` // offers
	Awaited  bool     `json:"awaited,omitempty"`  // was away when the game began, and has not seen its board yet
}

// actsRemembered is more than a window can be behind another of the same player.
const actsRemembered = 8

// longestClock keeps every sum of times far from overflowing.
const longestClock = 30 * 24 * time.Hour

// newGame returns the game that a create request asks for, with both seats free.
func newGame(req live.Request, maxMoves int) (*game, error) {
	start, _, err := record.Read([]byte(req.Record))
	switch {
	case err != nil:
		return nil, refuse(live.BadRecord, "the record cannot be read: %v", err)
	case start.Position.Over():
		return nil, refuse(live.BadRecord, "that game is already over")
	case start.Position.Ply() > maxMoves:
		return nil, refuse(live.BadRecord, "a game may start from %d moves at most", maxMoves)
	}
	var host live.Colour
	if colour := strings.ToLower(cmp.Or(req.Colour, logic.Black.String())); colour == "random" {
		host = live.Colour(logic.Colours[rand.N(len(logic.Colours))])
	} else if host.UnmarshalText([]byte(colour)) != nil {
		return nil, refuse(live.BadMessage, "the colour must be black, white or random")
	}
	var clock live.TimeControl
	if req.Clock != nil {
		clock = *req.Clock
	}
	if times := []live.Millis{clock.Base, clock.OpponentBase, clock.Increment}; slices.Min(times) < 0 ||
		slices.Max(times) > live.MillisOf(longestClock) || clock.Base == 0 && slices.Max(times) > 0 {
		return nil, refuse(live.BadClock, "a clock needs a base time, and its times must lie between 0 and 30 days")
	}
	if clock.PerMove < 0 || clock.PerMove > live.MillisOf(longestClock) || clock.PerMove > 0 && clock.Base > 0 {
		return nil, refuse(live.BadClock, "a time for each move may be up to 30 days, and takes no other time beside it")
	}
	seats := match.Seats(logic.Colour(host), match.Seat{Holder: match.Live, Time: cmp.Or(clock.OpponentBase, clock.Base).Duration()})
	seats[host].Holder = match.Live
	seats[host].Time = clock.Base.Duration()
	g := &game{Match: match.New(start.Position, seats)}
	g.Clock.Increment = clock.Increment.Duration()
	if clock.PerMove > 0 {
		g.SetTimePerMove(clock.PerMove.Duration())
	}
	if err := g.openBy(start.Tag(live.OpeningTag)); err != nil {
		return nil, err
	}
	return g, nil
}

// openBy gives a new game the opening rule that its record names. Where the moves so far do not fit it, the tag is just a note.
func (g *game) openBy(tag string) error {
	switch rule := match.ParseOpening(tag); {
	case tag == "" || g.UseOpening(rule):
	case rule == match.Swap2 && !rule.Suits(g.Position.Rules()):
		return refuse(live.BadRecord, "this game cannot open with Swap2")
	case g.Position.Ply() > 0:
	case rule == "":
		return refuse(live.BadRecord, "the opening must be one of %v", match.OpeningRules)
	default:
		return refuse(live.BadRecord, "%s is for renju on an empty board of size %d", rule, match.RenjuSize)
	}
	return nil
}

// codeFor returns the code to try for a new game. It follows from the token, so a repeated create finds its game.
func codeFor(token string, attempt int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "code %d %s", attempt, token))
	n := binary.BigEndian.Uint64(sum[:])
	code := make([]byte, live.CodeLength)
	for i := range code {
		code[i] = live.CodeAlphabet[n%uint64(len(live.CodeAlphabet))]
		n = n / uint64(len(live.CodeAlphabet))
	}
	return string(code)
}

// keyFor returns the key of the seat that is taken with a token.
func keyFor(token, code string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "key %s %s", code, token))
	return base32.StdEncoding.EncodeToString(sum[:20])
}

func hashOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// owner returns the player whose key this is.
func (g *game) owner(key string) (match.Player, bool) {
	hash := []byte(hashOf(key))
	for p, stored := range g.keys {
		if subtle.ConstantTimeCompare(hash, []byte(stored)) == 1 {
			return match.Player(p), true
		}
	}
	return match.One, false
}

// open reports whether the invited player's seat is still free.
func (g *game) open() bool { return g.keys[match.Two] == "" }

// sit gives a player's seat to the holder of a key, who then sees the board.
func (g *game) sit(p match.Player, key, name string, present headcount, now time.Time) {
	g.acting[p] = true
	if name != "" && g.bond == nil {
		g.Seats[g.Colour(p)].Name = name
	}
	if g.keys[p] == "" {
		g.keys[p] = hashOf(key)
		g.begin(present)
	}
	g.conduct[p].Awaited = false
	g.setClock(now)
}

// begin notes who is away as play begins. A time for each move is meant for players who are, so it waits for nobody.
func (g *game) begin(present headcount) {
	for p := range g.conduct {
		g.conduct[p].Awaited = g.Timed() && !g.Clock.PerMove && present[p] == 0
	}
}

// setClock holds the clock until both players have seen the board.
func (g *game) setClock(now time.Time) {
	if g.open() || g.conduct[match.One].Awaited || g.conduct[match.Two].Awaited {
		g.Stop(now)
	} else if !g.Running() {
		g.Run(now)
	}
}

func (g *game) state(code string, now time.Time) live.State {
	s := live.StateOf(&g.Match, now)
	s.Code = code
	s.Epoch = g.epoch
	s.Open = g.open()
	s.Challenge = g.challenge()
	for _, c := range logic.Colours {
		s.Seat(c).Declined = g.conduct[g.Seats[c].Player].Declined
	}
	if g.bond != nil {
		g.bond.describe(&s, now)
	}
	return s
}

// timeLeft returns how long it takes until the game ends by itself, and false if it never does.
func (g *game) timeLeft(now time.Time) (time.Duration, bool) {
	var ends []time.Duration
	if g.Running() {
		ends = append(ends, g.Left(g.Turn(), now))
	}
	if g.bond != nil && !g.bond.Due.IsZero() && !g.Over() {
		ends = append(ends, g.bond.Due.Sub(now))
	}
	if ends == nil {
		return 0, false
	}
	return slices.Min(ends), true
}

// tick ends the game if a player's time, or the time for a first move, has run out. It reports whether it did.
func (g *game) tick(now time.Time) bool {
	if g.Tick(now) {
		return true
	}
	if left, limited := g.timeLeft(now); !limited || left > 0 {
		return false
	}
	g.bond.Absent = g.Seats[g.Turn()].Player
	g.rule(live.CalledOff, live.ByNoShow, now)
	return true
}

// act carries out what a player has done. A request that was carried out before changes nothing.
func (g *game) act(p match.Player, req live.Request, present headcount, now time.Time) error {
	g.acting[p] = true
	own := &g.conduct[p]
	before := g.Match
	if slices.Contains(own.Acts, req.Act) {
		return nil
	}
	if err := g.carryOut(p, req, now); err != nil {
		return err
	}
	if req.Act != "" {
		own.Acts = append(own.Acts[max(0, len(own.Acts)+1-actsRemembered):], req.Act)
	}
	rematched := g.Draws+g.Seats[0].Wins+g.Seats[1].Wins > before.Draws+before.Seats[0].Wins+before.Seats[1].Wins
	if rematched || g.Position.Ply() < before.Position.Ply() || len(g.Opening.Chosen) < len(before.Opening.Chosen) {
		g.epoch++
	}
	if before.Over() && !g.Over() {
		g.begin(present)
	} else if g.Position != before.Position {
		own.Awaited = false
	}
	if g.bond != nil && (g.Position != before.Position || len(g.Opening.Chosen) > len(before.Opening.Chosen)) {
		g.noteMove(p, g.Position.Ply() < before.Position.Ply(), now)
	}
	g.setClock(now)
	return nil
}

func (g *game) carryOut(p match.Player, req live.Request, now time.Time) error {
	by := g.Colour(p)
	switch {
	case g.bond != nil && req.Type == live.Rename:
		return nil
	case g.bond != nil && req.Type == live.Offer && slices.Contains(barredOffers, req.Of):
		return match.CannotOffer
	case req.Type == live.Rename:
		g.Seats[by].Name = req.Name
		return nil
	case req.Type == live.Cancel:
		return g.cancel(by, now)
	case req.Epoch != nil && *req.Epoch != g.epoch:
		return errStale
	case req.Type == live.Move:
		return g.move(by, req, now)
	case req.Type == live.Choose:
		return g.choose(by, req, now)
	}
	return g.negotiate(by, req, now)
}

// cancel withdraws an invitation, which is then a game that is over with a seat still free.
func (g *game) cancel(by logic.Colour, now time.Time) error {
	switch {
	case !g.open():
		return refuse(live.Begun, "the other player has joined")
	case g.Over():
		return nil
	}
	return g.Resign(by, now)
}

func (g *game) move(by logic.Colour, req live.Request, now time.Time) error {
	move, err := logic.ParseMove(strings.TrimSpace(req.Move))
	switch {
	case req.Ply == nil || *req.Ply < 0:
		return refuse(live.BadMessage, "a move needs its ply, the number of moves before it")
	case err != nil:
		return refuse(live.IllegalMove, "that is no move")
	case *req.Ply == g.Position.Ply():
		return g.Play(by, move, now)
	case *req.Ply > g.Position.Ply():
		return refuse(live.Stale, "the game has only %d moves", g.Position.Ply())
	}
	history := g.Position.History()
	if move.Kind == logic.Resign && req.Epoch != nil {
		// The epoch shows that this game is meant, so a resignation may cross the opponent's move.
		if g.Position.Outcome() == (logic.Outcome{Reason: logic.ByResignation, Winner: by.Other()}) {
			return nil
		}
		return g.Resign(by, now)
	}
	if move.Kind == logic.Resign {
		move = history[*req.Ply].Resignation(by)
	}
	stored, _ := history[*req.Ply+1].Last()
	mover, _ := history[*req.Ply+1].Mover()
	own := mover == by
	if *req.Ply < g.Opening.Stones(g.Position) { // a stone's colour does not say who placed it
		own = g.hasDone(by, "", req.Ply)
	}
	if stored == move && own {
		return nil
	}
	return errStale
}

// hasDone reports whether a seat's player has made a choice in the opening, or with none placed a stone. A nil ply is any.
func (g *game) hasDone(by logic.Colour, choice match.Choice, ply *int) bool {
	return slices.ContainsFunc(g.Opening.Deeds(g.Position), func(d match.Deed) bool {
		return d.By == g.Seats[by].Player && d.Choice == choice && (ply == nil || d.Ply == *ply)
	})
}

func (g *game) choose(by logic.Colour, req live.Request, now time.Time) error {
	if points := req.Choice.Points(); points != nil {
		req.Choice = match.Fifths(points) // as it is stored
	}
	// One word may be chosen again after a later move. Without a ply, it is a repeat unless it is open to the sender now.
	isOpen := req.Ply == nil && by == g.Turn() && slices.Contains(g.Due().Choices, req.Choice)
	if req.Choice != "" && !isOpen && g.hasDone(by, req.Choice, req.Ply) {
		return nil
	}
	if req.Ply != nil && *req.Ply != g.Position.Ply() {
		return errStale
	}
	return g.Choose(by, req.Choice, now)
}

func (g *game) negotiate(by logic.Colour, req live.Request, now time.Time) error {
	switch {
	case !slices.Contains(match.Proposals, req.Of):
		return refuse(live.BadMessage, `"of" must be one of %v`, match.Proposals)
	case req.Ply != nil && *req.Ply != g.Position.Ply():
		return errStale
	case req.Type == live.Offer:
		return g.Propose(by, req.Of, now)
	case g.Offer.Of != req.Of:
		return match.NoOffer
	case !req.Yes && g.Offer.By != by:
		g.conduct[g.Seats[by].Player].Declined++
	}
	return g.Answer(by, req.Yes, now)
}
