package scenes

import (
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
	// An answer that comes within slowAfter, or a connection that is back within lostAfter, is not worth a word.
	slowAfter     = 500 * time.Millisecond
	lostAfter     = 2 * time.Second
	reactionTicks = 4 * second
	renameTicks   = second / 2 // after the last letter of a name, before the server hears of it
)

// liveSide is the [side] of a game on a server, which has the last word on the match and its clock.
type liveSide struct {
	*session
	client *client.Client
	online *online
	nav    *navigator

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

// presence is whether a distant player has the game open.
type presence uint8

const (
	unknown presence = iota // also for those who are not distant
	there
	away
)

// enter connects a session to its game's server, and tells of what did not count while the game was closed.
func (o *online) enter(s *session, nav *navigator) *liveSide {
	game := s.game
	refused := game.Live.Refused
	if game.Live.HasNews() {
		game.Live.Ended, game.Live.Refused = false, ""
		o.store.Save(game)
	}
	if refused != "" {
		nav.notify(s.lostActWords(refused))
	}
	l := &liveSide{session: s, online: o, nav: nav, settled: o.now(), name: o.prefs.Name, nameTicks: renameTicks}
	l.client = client.Join(o.host.Dial, o.store, game, o.prefs.Name)
	if latest := o.store.FindLive(game.Live.Server, game.Live.Code); latest != nil && latest.Live.Round > game.Live.Round {
		l.later = latest
		l.client.Close()
	}
	return l
}

func (l *liveSide) closed() bool { return l.game.Watched() || l.game.Live.Gone || l.later != nil }

func (l *liveSide) status() status {
	s := status{
		clocks: l.client.Clocks, closed: l.closed(), later: l.later, slow: l.slow,
		invitation: invitationLink(l.game), cancel: func() { l.show(l.client.Cancel(l.now())) },
	}
	if !s.closed {
		s.react = l.react
	}
	if l.lost {
		s.trouble = l.lostWords()
		s.noClocks = !l.met && !s.clocks[match.One].Running()
	}
	known := l.met && !l.lost && !l.game.Live.Gone
	if known {
		s.watchers = l.client.Presence.Watchers
	}
	for p, player := range l.players {
		switch {
		case !known || l.game.IsHere(l.game.Colour(match.Player(p))):
		case player.there:
			s.presence[p] = there
		default:
			s.presence[p] = away
		}
		if player.saidTicks > 0 {
			s.said[p] = player.said
		}
	}
	return s
}

func (l *liveSide) act(_ logic.Colour, act match.Act) bool {
	return !l.closed() && l.show(l.client.Do(act, l.now()))
}

// show follows something that the player has done, and reports whether the game allowed it.
func (l *liveSide) show(err error) bool {
	l.follow(true) // also after an error, which may come from what another window has done
	l.showRefusal(err)
	return err == nil
}

func (*liveSide) change(func(*match.Match, time.Time) bool) bool { return false }

func (l *liveSide) canRequest(of match.Proposal) bool {
	return !l.closed() && !l.game.Offer.Waiting() && l.game.CanOffer(l.us(), of)
}

func (l *liveSide) request(of match.Proposal) {
	if l.canRequest(of) {
		l.act(l.us(), match.Offering{Of: of})
	}
}

func (l *liveSide) react(what live.Reaction) {
	if !l.client.React(what, l.now()) {
		l.nav.notify(l.lostWords())
	}
}

// catchUp has nothing to do, as all windows hear the same from the server.
func (*liveSide) catchUp() bool { return false }

// setHidden leaves a game that is yet to begin, so that the server starts no clock on a board which nobody sees.
func (l *liveSide) setHidden(hidden bool) {
	l.panel.board.Lock(!l.canMove())
	switch {
	case !hidden && l.later == nil:
		l.settled = l.now()
		l.client.Wake(l.settled)
	case hidden && l.nameTicks > 0:
		l.sendName()
	}
	if hidden && (l.game.Live.Open || l.game.Over()) {
		l.client.Close()
	}
}

func (l *liveSide) stop() {
	l.setHidden(true)
	l.client.Close()
	l.online.stopLooking()
}

func (l *liveSide) advance() {
	now := l.now()
	news := l.client.Update(now)
	if news.Game {
		l.follow(false)
	}
	l.report(news.Refused)
	for _, r := range news.Reactions {
		l.hear(r)
	}
	l.stale = l.stale || news.Status
	l.watchConnection(now)
	l.watchPlayers(now)
	l.watchName()
}

func (l *liveSide) report(refused []client.Refusal) {
	if len(refused) == 0 {
		return
	}
	text := l.refusalWords(refused, l.game)
	l.panel.refuse(text)
	if l.covered() || l.game.Over() || l.closed() || l.game.Live.Open || l.asked() || l.game.Choices() != nil {
		l.nav.notify(text) // the line below the board is hidden, or puts a question
	}
}

func (l *liveSide) watchConnection(now time.Time) {
	c, over := l.client, l.game.Live.Gone || l.later != nil
	l.met = l.met || c.Connected()
	if c.Settled() || over {
		l.settled = now
	}
	if slow := now.Sub(l.settled) > slowAfter; slow != l.slow {
		l.slow, l.stale = slow, true
	}
	switch {
	case l.lost && over:
		l.lost, l.stale = false, true
	case l.lost && c.Connected() && c.Away(now) == 0:
		l.lost = false
		l.panel.mention(l.say(i18n.Reconnected))
	case !l.lost && !over && c.Away(now) > lostAfter:
		l.lost, l.stale = true, true
		if !l.game.Over() {
			l.announce(l.lostWords())
		}
	}
}

func (l *liveSide) watchPlayers(now time.Time) {
	for c, seat := range l.game.Seats {
		player := &l.players[seat.Player]
		if l.client.Presence.Has(logic.Colour(c)) {
			player.seen = now
		}
		there := now.Sub(player.seen) < lostAfter
		player.saidTicks--
		l.stale = l.stale || there != player.there || player.saidTicks == 0
		player.there = there
	}
}

// watchName sends the player's name once the typing has paused.
func (l *liveSide) watchName() {
	l.nameTicks--
	if l.name != l.prefs.Name {
		l.name, l.nameTicks = l.prefs.Name, renameTicks
	} else if l.nameTicks == 0 {
		l.sendName()
	}
}

func (l *liveSide) sendName() {
	name, _ := live.CleanName(l.prefs.Name)
	l.nameTicks = 0
	if !l.closed() && name != l.game.Seats[l.us()].Name {
		l.show(l.client.Rename(name, l.now()))
	}
}

// follow shows and stores the game as the client now has it. With own the change is the player's doing.
func (l *liveSide) follow(own bool) {
	was := *l.game
	l.game = l.online.absorb(l.store, l.game, l.client, false)
	game := l.game
	rematch := game.Live.Round != was.Live.Round
	if rematch {
		was.Match = game.Match
		l.panel.jump(game.Position)
		if at := l.nav.index(playName, resultName); at >= 0 && !l.onTop() {
			l.nav.change(at + 1) // the clock may soon run
		}
	}
	// A state that confirms what is shown must not wipe a hint, or say the same again.
	played := game.Position != was.Position || len(game.Opening.Chosen) != len(was.Opening.Chosen)
	reseated := game.Live.Open != was.Live.Open || game.Live.Gone != was.Live.Gone || game.Watched() != was.Watched()
	if rematch || played || reseated || game.Help != was.Help {
		l.changed(&was.Match)
	}
	l.stale = true
	if !own {
		l.tell(&was, rematch)
	}
}

// tell says what the other player has done, other than a move.
func (l *liveSide) tell(was *store.Game, rematch bool) {
	game, opponent := l.game, l.opponentName()
	mention := l.panel.mention
	if l.covered() || game.Over() {
		mention = l.nav.mention
	}
	switch {
	case rematch && (game.Watched() || game.InOpening()):
		mention(l.say(i18n.RematchOn))
	case rematch:
		mention(l.say(i18n.RematchOn) + l.say(i18n.FullStop) + l.say(i18n.YouPlay, colourText(l.us())))
	case was.Live.Open && !game.Live.Open:
		l.prefs.sound(audio.Capture)
		l.nav.mention(l.joinedWords(game))
	case game.Live.Epoch > was.Live.Epoch:
		mention(l.say(i18n.TakenBack))
	case game.Help && !was.Help:
		mention(l.say(i18n.HelpIsOn))
	case game.Watched():
	case game.Offer != was.Offer && l.asked() && l.covered():
		l.prefs.sound(audio.Slide)
		mention(l.offerWords())
	case game.Offer != was.Offer && l.asked():
		l.prefs.sound(audio.Slide)
		l.announce(l.offerWords())
	case game.Live.Declined > was.Live.Declined && was.Offer.Waiting() && !l.asking():
		mention(l.say(i18n.SaysNo, opponent))
	}
}

// covered reports whether a dialog or another screen hides the line below the board.
func (l *liveSide) covered() bool { return !l.onTop() || l.nav.dialog != nil }

func (l *liveSide) onTop() bool {
	return l.nav.index(playName, resultName, inviteName) == len(l.nav.stack)-1
}

func (l *liveSide) hear(r client.Reaction) {
	words, known := reactions[r.What]
	if !known {
		return
	}
	player := &l.players[l.game.Seats[r.By].Player]
	player.said, player.saidTicks, l.stale = r.What, reactionTicks, true
	l.announce(l.playerName(&l.game.Match, r.By) + ": " + l.say(words.text))
	if !l.game.IsHere(r.By) {
		l.prefs.sound(audio.Slide)
	}
}

func (l *liveSide) lostWords() string {
	if cause := l.client.TurnedAway; cause != "" {
		return l.causeWords(cause)
	}
	return l.say(i18n.Reconnecting)
}
