package session

import (
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

const (
	// An answer that comes within slowAfter, or a connection that is back within lostAfter, is not worth a word.
	slowAfter     = 500 * time.Millisecond
	LostAfter     = 2 * time.Second
	ReactionTicks = 4 * ticksPerSecond
	RenameTicks   = ticksPerSecond / 2 // after the last letter of a name, before the server hears of it
)

// liveSide is the [side] of a game on a server, which has the last word on the match and its clock.
type liveSide struct {
	*Session
	client *client.Client

	later   *store.Game // the latest round, if this one is past; it then has no connection
	met     bool        // the server has answered, so who is there is known
	settled time.Time   // when the server last owed no answer
	slow    bool
	lost    bool
	players [2]distantPlayer // by match.Player

	name      string // as the settings had it in the last tick
	nameTicks int    // until it is sent
}

// distantPlayer is what is known of a player beside the match.
type distantPlayer struct {
	seen      time.Time // when they were last there
	there     bool      // they are, or were too lately to speak of it
	said      live.Reaction
	saidTicks int
}

// newLiveSide connects to a game's server. What was news of the game is now seen.
func newLiveSide(s *Session) *liveSide {
	d, game := s.device, s.Game
	if game.Live.HasNews() {
		game.Live.Ended, game.Live.Refused = false, ""
		d.store.Save(game)
	}
	l := &liveSide{Session: s, settled: d.now(), name: d.settings.Name, nameTicks: RenameTicks}
	l.client = client.Join(d.host.Dial, d.store, game, d.settings.Name)
	if latest := d.store.FindLive(game.Live.Server, game.Live.Code); latest != nil && latest.Live.Round > game.Live.Round {
		l.later = latest
		l.client.Close()
	}
	return l
}

func (l *liveSide) closed() bool { return l.Game.Watched() || l.Game.Live.Gone || l.later != nil }

func (l *liveSide) Status() Status {
	s := Status{
		Clocks: l.client.Clocks, Closed: l.closed(), Later: l.later, Settled: l.client.Settled(), Slow: l.slow,
		Cancel: func() { l.acted(l.client.Cancel(l.device.now())) },
	}
	s.Resting = l.client.Resting()
	if !s.Closed {
		s.React = func(what live.Reaction) bool { return l.client.React(what, l.device.now()) }
	}
	if l.lost {
		s.Lost, s.TurnedAway = true, l.client.TurnedAway
		s.noClocks = !l.met && !s.Clocks[match.One].Running()
	}
	known := l.met && !l.lost && !l.Game.Live.Gone
	if known {
		s.Watchers, s.MustBegin = l.client.Presence.Watchers, l.client.MustBegin
	}
	for p, player := range l.players {
		switch {
		case !known || l.Game.IsHere(l.Game.Colour(match.Player(p))):
		case player.there:
			s.presence[p] = Present
		default:
			s.presence[p] = Away
		}
		if player.saidTicks > 0 {
			s.Said[p] = player.said
		}
	}
	return s
}

func (l *liveSide) Act(_ logic.Colour, act match.Act) bool {
	return !l.closed() && l.acted(l.client.Do(act, l.device.now()))
}

// acted follows something that the player has done, and reports whether the game allowed it.
func (l *liveSide) acted(err error) bool {
	l.takeState(true) // also after an error, which may come from what another window has done
	l.tellIfIllegal(err)
	return err == nil
}

func (*liveSide) change(func(*match.Match, time.Time) bool) bool { return false }

func (l *liveSide) CanRequest(of match.Proposal) bool {
	allowed := !l.Game.Live.Paired() || of == match.Draw || of == match.TakeBack
	return allowed && !l.closed() && !l.Game.Offer.Waiting() && l.Game.CanOffer(l.Us(), of)
}

func (l *liveSide) Request(of match.Proposal) {
	if l.CanRequest(of) {
		l.Act(l.Us(), match.Offering{Of: of})
	}
}

// CatchUp has nothing to do, as all windows hear the same from the server.
func (*liveSide) CatchUp() bool { return false }

// SetHidden leaves a game that is yet to begin, so that the server starts no clock on a board which nobody sees.
// A player who wants pushes leaves any game with a friend, as the server sends none to one who is there.
func (l *liveSide) SetHidden(hidden bool) {
	switch {
	case !hidden && l.later == nil:
		l.settled = l.device.now()
		l.client.Wake(l.settled)
	case hidden && l.nameTicks > 0:
		l.sendName()
	}
	if hidden && (l.Game.Live.Open || l.Game.Over() || l.Game.Live.WithFriend() && l.device.Pushes().On) {
		l.client.Close()
	}
}

func (l *liveSide) Close() {
	l.SetHidden(true)
	l.client.Close()
	l.device.RestartVisits()
}

func (l *liveSide) advance() {
	now := l.device.now()
	news := l.client.Update(now)
	if news.Game {
		l.takeState(false)
	}
	if len(news.Refused) > 0 {
		l.tell(Refused{news.Refused})
	}
	for _, r := range news.Reactions {
		l.hear(r)
	}
	if news.Status {
		l.tell(statusChanged)
	}
	l.watchConnection(now)
	l.watchPlayers(now)
	l.watchName()
}

func (l *liveSide) watchConnection(now time.Time) {
	c, over := l.client, l.Game.Live.Gone || l.later != nil
	l.met = l.met || c.Connected()
	if c.Settled() || over {
		l.settled = now
	}
	if slow := now.Sub(l.settled) > slowAfter; slow != l.slow {
		l.slow = slow
		l.tell(statusChanged)
	}
	switch {
	case l.lost && over:
		l.lost = false
		l.tell(statusChanged)
	case l.lost && c.Connected() && c.Away(now) == 0:
		l.lost = false
		l.tell(Reconnected)
	case !l.lost && !over && c.Away(now) > LostAfter:
		l.lost = true
		l.tell(ConnectionLost)
	}
}

func (l *liveSide) watchPlayers(now time.Time) {
	for c, seat := range l.Game.Seats {
		player := &l.players[seat.Player]
		if l.client.Presence.Has(logic.Colour(c)) {
			player.seen = now
		}
		there := now.Sub(player.seen) < LostAfter
		player.saidTicks--
		if there != player.there || player.saidTicks == 0 {
			player.there = there
			l.tell(statusChanged)
		}
	}
}

// watchName sends the player's name once the typing has paused.
func (l *liveSide) watchName() {
	l.nameTicks--
	if l.name != l.device.settings.Name {
		l.name, l.nameTicks = l.device.settings.Name, RenameTicks
	} else if l.nameTicks == 0 {
		l.sendName()
	}
}

func (l *liveSide) sendName() {
	name, _ := live.CleanName(l.device.settings.Name)
	l.nameTicks = 0
	if !l.closed() && !l.Game.Live.Paired() && name != l.Game.Seats[l.Us()].Name {
		l.acted(l.client.Rename(name, l.device.now()))
	}
}

// takeState stores the game as the client now has it, and tells of it. With own the change is the player's doing.
func (l *liveSide) takeState(own bool) {
	was := *l.Game
	l.Game = l.device.Keep(l.Game, l.client)
	game := l.Game
	rematch := game.Live.Round != was.Live.Round
	if rematch {
		was.Match = game.Match
	}
	// A state that confirms what is shown must not wipe a hint, or say the same again.
	played := game.Position != was.Position || len(game.Opening.Chosen) != len(was.Opening.Chosen)
	ruled := game.Live.CalledOff != was.Live.CalledOff
	reseated := game.Live.Open != was.Live.Open || game.Live.Gone != was.Live.Gone || game.Watched() != was.Watched()
	if rematch || played || ruled || reseated || game.Help != was.Help {
		l.tell(MatchChanged{Before: &was.Match, NewRound: rematch})
	}
	if own {
		l.tell(statusChanged)
	} else {
		l.tell(l.newsSince(&was))
	}
}

// newsSince returns what the other player has done, other than a move.
func (l *liveSide) newsSince(was *store.Game) News {
	switch game := l.Game; {
	case game.Live.Round > was.Live.Round:
		return RematchAgreed
	case was.Live.Open && !game.Live.Open:
		return FriendJoined
	case game.Live.Epoch > was.Live.Epoch:
		return TakenBack
	case game.Help && !was.Help:
		return HelpAgreed
	case game.Watched():
	case game.Offer != was.Offer && l.Asked():
		return Offered
	case game.Live.Declined > was.Live.Declined && was.Offer.Waiting() && !l.Asking():
		return OfferDeclined
	}
	return statusChanged
}

func (l *liveSide) hear(r client.Reaction) {
	if !slices.Contains(live.Reactions, r.What) {
		return // it is a later version's
	}
	player := &l.players[l.Game.Seats[r.By].Player]
	player.said, player.saidTicks = r.What, ReactionTicks
	l.tell(Reacted{r.By, r.What})
}
