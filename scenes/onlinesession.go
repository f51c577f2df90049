package scenes

import (
	"errors"
	"time"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

const (
	// A connection that is back within lostAfter is not worth a word.
	lostAfter     = 2 * time.Second
	reactionTicks = 4 * second
	renameTicks   = second / 2 // after the last letter of a name, before the server hears of it
)

// liveSession is the part of a session that plays on a server, which then has the last word on the match and its clock.
type liveSession struct {
	*client.Client
	online *online
	nav    *navigator

	later *store.Game // the latest round, if this one is past; it then has no connection
	met   bool        // the server has answered, so who is there is known
	lost  bool
	seen  [2]time.Time // by match.Player: when each was last there
	there [2]bool      // they are, or were too lately to speak of it
	said  [2]struct {  // by match.Player
		what  live.Reaction
		ticks int
	}
	name      string
	nameTicks int
}

// connect returns a session's live part, or nil for a game that needs none.
func (o *online) connect(game *store.Game, nav *navigator) *liveSession {
	if !game.IsLive() {
		return nil
	}
	l := &liveSession{Client: client.Join(o.host.Dial, game, o.prefs.Name), online: o, nav: nav, name: o.prefs.Name}
	if latest := o.store.FindLive(game.Live.Server, game.Live.Code); latest != nil && latest.Live.Round > game.Live.Round {
		l.later = latest
		l.Close()
	}
	return l
}

// player is what takes a player's actions: the match itself, or the client of the server that has it.
type player interface {
	Play(by logic.Colour, move logic.Move, now time.Time) error
	Resign(by logic.Colour, now time.Time) error
	Choose(by logic.Colour, choice match.Choice, now time.Time) error
	Propose(by logic.Colour, of match.Proposal, now time.Time) error
	Answer(by logic.Colour, yes bool, now time.Time) error
}

// do is act for what a player may do in a live game too.
func (s *session) do(action func(p player, now time.Time) error) {
	if s.live == nil {
		s.act(func(m *match.Match, now time.Time) error { return action(m, now) })
		return
	}
	err := action(s.live.Client, s.now())
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		s.panel.refuseMove(bad)
	} else if err == nil {
		s.follow(true)
	}
}

func (s *session) updateLive() {
	l, now := s.live, s.now()
	news := l.Update(now)
	if news.Game {
		s.follow(false)
	}
	if news.Refused != "" {
		s.panel.refuse(s.causeWords(news.Refused))
		if s.covered() || s.game.Over() {
			l.nav.notify(s.causeWords(news.Refused))
		}
	}
	for _, r := range news.Reactions {
		s.hear(r)
	}
	switch {
	case l.lost && l.Connected() && l.Away(now) == 0:
		l.lost = false
		s.panel.mention(s.say(i18n.Reconnected))
	case !l.lost && l.Away(now) > lostAfter && !s.game.Live.Gone && l.later == nil:
		if l.lost, s.stale = true, true; !s.game.Over() {
			s.announce(s.lostWords())
		}
	}
	l.met, s.stale = l.met || l.Connected(), s.stale || news.Status
	for c, seat := range s.game.Seats {
		if l.Presence.Has(logic.Colour(c)) {
			l.seen[seat.Player] = now
		}
		there := now.Sub(l.seen[seat.Player]) < lostAfter
		l.there[seat.Player], s.stale = there, s.stale || there != l.there[seat.Player]
	}
	for i := range l.said {
		l.said[i].ticks--
		s.stale = s.stale || l.said[i].ticks == 0
	}
	if l.nameTicks--; l.name != s.prefs.Name {
		l.name, l.nameTicks = s.prefs.Name, renameTicks
	} else if l.nameTicks == 0 {
		l.Rename(l.name, now)
	}
}

// follow shows and stores the game as the client now has it. With own the change is the player's doing.
func (s *session) follow(own bool) {
	l, was := s.live, *s.game
	s.game = l.online.absorb(s.game, l.Client)
	rematch := s.game.Live.Round != was.Live.Round
	if rematch {
		was.Match = s.game.Match
		s.panel.jump(s.game.Position)
		if at := l.nav.index(playName, resultName); at >= 0 && s.onChange == nil {
			l.nav.change(at + 1) // the clock may soon run
		}
	}
	// A state that confirms what is shown must not wipe a hint, or say the same again.
	if s.stale = true; rematch || s.game.Position != was.Position || s.game.Help != was.Help || len(s.game.Opening.Chosen) != len(was.Opening.Chosen) ||
		s.game.Live.Open != was.Live.Open || s.game.Live.Gone != was.Live.Gone || s.game.Watched() != was.Watched() {
		s.changed(&was.Match)
	}
	if !own {
		s.tell(&was, rematch)
	}
}

// tell says what the other player has done, other than a move.
func (s *session) tell(was *store.Game, rematch bool) {
	game, opponent := s.game, s.opponentName()
	mention := s.panel.mention
	if s.covered() || game.Over() {
		mention = s.live.nav.notify
	}
	switch {
	case game.Watched() && !was.Watched():
		s.live.nav.notify(s.say(i18n.SeatsTaken))
	case rematch && game.Watched():
		mention(s.say(i18n.RematchOn))
	case rematch:
		mention(s.say(i18n.RematchOn) + s.say(i18n.FullStop) + s.say(i18n.YouPlay, colourText(s.us())))
	case was.Live.Open && !game.Live.Open:
		if s.prefs.sound(audio.Capture); game.Opponent().Name == "" {
			s.live.nav.mention(s.say(i18n.FriendJoined))
		} else {
			s.live.nav.mention(s.say(i18n.HasJoined, opponent))
		}
	case game.Live.Epoch != was.Live.Epoch:
		mention(s.say(i18n.TakenBack))
	case game.Help && !was.Help:
		mention(s.say(i18n.HelpIsOn))
	case game.Watched():
	case game.Offer != was.Offer && s.asked():
		if s.prefs.sound(audio.Slide); s.covered() {
			mention(s.offerWords())
		} else {
			s.announce(s.offerWords())
		}
	case was.Offer.Waiting() && was.IsHere(was.Offer.By) && !game.Offer.Waiting() && game.Position == was.Position:
		mention(s.say(i18n.SaysNo, opponent))
	}
}

// covered reports whether a dialog or another screen hides the line below the board.
func (s *session) covered() bool { return s.onChange == nil || s.live.nav.dialog != nil }

// asked reports whether the opponent's offer waits for the player's answer.
func (s *session) asked() bool {
	return s.game.Offer.Waiting() && !s.game.IsHere(s.game.Offer.By) && !s.game.Watched()
}

// asking reports whether the player's own offer waits.
func (s *session) asking() bool { return s.game.Offer.Waiting() && s.game.IsHere(s.game.Offer.By) }

// canAsk reports whether the player of a live game may make a proposal now.
func (s *session) canAsk(of match.Proposal) bool {
	return s.seated() && !s.game.Offer.Waiting() && s.game.CanOffer(s.us(), of)
}

// seated reports whether the player has a seat in a live game that is still on its server.
func (s *session) seated() bool {
	return !s.game.Watched() && !s.game.Live.Gone && s.live.later == nil
}

func (s *session) hear(r client.Reaction) {
	words, known := reactions[r.What]
	if !known {
		return
	}
	said := &s.live.said[s.game.Seats[r.By].Player]
	said.what, said.ticks, s.stale = r.What, reactionTicks, true
	if s.announce(s.playerName(&s.game.Match, r.By) + ": " + s.say(words.text)); !s.game.IsHere(r.By) {
		s.prefs.sound(audio.Slide)
	}
}

// presence is whether a distant player has the game open.
type presence uint8

const (
	unknown presence = iota // also for those who are not distant
	there
	away
)

func (s *session) presence(c logic.Colour) presence {
	switch l := s.live; {
	case l == nil || s.game.IsHere(c) || !l.met || l.lost || s.game.Live.Gone:
		return unknown
	case l.there[s.game.Seats[c].Player]:
		return there
	}
	return away
}
