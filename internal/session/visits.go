package session

import (
	"cmp"
	"slices"
	"time"

	"fiverow/internal/live/client"
	"fiverow/internal/store"
	"fiverow/internal/store/outbox"
)

// Games that are not on the screen are visited in rounds, one after another. On every screen a round sends what waits in
// any player's outbox. It also looks where it is the player's turn: while the menu or My games shows, and when the post
// tells of a change.
const (
	LookEvery = 15 * time.Second
	sendEvery = 4 * time.Second // at first, while something could not be sent
	lookLimit = 30              // games, the last changed first
	// Later, the wait is the time spent trying divided by this, since a server may be gone for good.
	slowing = 20
	// A server that did not know a game may have been started on the wrong folder. So it is asked again once in each run.
	missingFor = 60 * 24 * time.Hour
)

// visit is a game to visit, and whose it is.
type visit struct {
	owner  *store.Store
	ticket store.Live
}

// visits is the round that is under way.
type visits struct {
	due             []visit
	client          *client.Client // at the first of them
	lastSend        time.Time      // when the outboxes were last read
	sendingSince    time.Time      // zero if they were empty then
	nextLook        time.Time
	askedForMissing bool
}

// VisitGames takes the round a step further, and leaves out the game that is shown. With listed the player's games are in view.
// It returns the acts of the current player's that did not count, with their game if that is still stored.
func (d *Device) VisitGames(shown store.Live, listed bool) (*store.Game, []client.Refusal) {
	if !listed {
		d.nextLook = time.Time{}
	}
	if len(d.due) == 0 {
		d.plan(listed)
	}
	return d.goOn(shown)
}

// RestartVisits gives up the round, and has the next begin at once.
func (d *Device) RestartVisits() {
	if d.client != nil {
		d.client.Close()
	}
	d.post.allChanged = d.post.allChanged || len(d.due) > 0 && len(d.post.inboxes) > 0
	d.visits = visits{askedForMissing: d.askedForMissing}
}

// isDue also takes a time that is too far ahead as due, since the clock was then set back.
func isDue(at, now time.Time) bool { return !now.Before(at) || at.Sub(now) > LookEvery }

// sendWait is the time from one reading of the outboxes to the next.
func (v *visits) sendWait() time.Duration {
	if v.sendingSince.IsZero() {
		return LookEvery
	}
	return max(sendEvery, v.lastSend.Sub(v.sendingSince)/slowing)
}

func (d *Device) plan(listed bool) {
	now := d.now()
	add := func(owner *store.Store, ticket store.Live) {
		if !slices.ContainsFunc(d.due, func(v visit) bool { return v.ticket.SameGame(ticket) }) {
			d.due = append(d.due, visit{owner, ticket})
		}
	}
	if now.Sub(d.lastSend).Abs() >= d.sendWait() {
		for _, owner := range d.store.Everywhere() {
			for _, act := range outbox.Of(owner).Acts() {
				add(owner, act.Seat)
			}
		}
		d.lastSend = now
		if len(d.due) == 0 {
			d.sendingSince = time.Time{}
		} else if d.sendingSince.IsZero() {
			d.sendingSince = now
		}
	}
	for _, ticket := range d.post.changed {
		add(d.store.Own(), ticket)
	}
	d.post.changed = nil
	if !d.post.allChanged && (!listed || !isDue(d.nextLook, now)) {
		return
	}
	games := slices.DeleteFunc(d.store.Ongoing(), func(game *store.Game) bool { return game.Live.Gone || game.Live.Challenged() })
	if !d.askedForMissing {
		games = slices.Concat(games, d.store.Missing(now.Add(-missingFor)), d.gamesWithUnknown())
	}
	d.nextLook, d.askedForMissing, d.post.allChanged = now.Add(LookEvery), true, false
	for _, game := range games[:min(len(games), lookLimit)] {
		add(d.store.Own(), game.Live)
	}
}

// gamesWithUnknown returns the games in which the server may by now know who the friend is. A visit tells it who we are.
func (d *Device) gamesWithUnknown() (games []*store.Game) {
	for _, ticket := range d.post.unknown {
		if game := d.store.FindLive(ticket.Server, ticket.Code); game != nil && !game.Live.Gone {
			games = append(games, game)
		}
	}
	return games
}

func (d *Device) goOn(shown store.Live) (game *store.Game, refused []client.Refusal) {
	if len(d.due) == 0 {
		return nil, nil
	}
	v := d.due[0]
	stored := func() *store.Game { return v.owner.FindLive(v.ticket.Server, v.ticket.Code) }
	if v.ticket.SameGame(shown) && v.owner.SamePlayer(d.store) {
		d.endVisit()
		return nil, nil
	}
	if d.client == nil {
		d.client = client.Visit(d.host.Dial, v.owner, cmp.Or(stored(), &store.Game{Live: v.ticket}), v.owner.Settings().Name)
	}
	c := d.client
	news := c.Update(d.now())
	if news.Game {
		game = stored()
	}
	if game != nil && !game.Deleted() {
		if len(news.Refused) > 0 {
			game.Live.Refused = RefusedKind(news.Refused[0])
		}
		if isLate(c, game) {
			v.owner.Save(game)
			d.post.allChanged = true // so that it is asked for again
		} else {
			game = d.absorb(v.owner, game, c, true)
		}
	}
	if c.Settled() || c.Failed() {
		d.endVisit()
	}
	if _, ticket := c.Game(); c.Failed() && !ticket.Gone {
		d.due = slices.DeleteFunc(d.due, func(other visit) bool { return other.ticket.Server == v.ticket.Server })
	}
	if !v.owner.SamePlayer(d.store) {
		return nil, nil // they find it on their menu
	}
	return game, news.Refused
}

// isLate reports whether another window has stored more of a round than a visit has heard, and the server has not gone back.
func isLate(c *client.Client, stored *store.Game) bool {
	m, ticket := c.Game()
	if m.Position == nil || c.WentBack || ticket.Gone || ticket.Round != stored.Live.Round {
		return false
	}
	return cmp.Or(cmp.Compare(ticket.Epoch, stored.Live.Epoch), cmp.Compare(m.Position.Ply()-ticket.Unconfirmed, stored.ConfirmedMoves())) < 0
}

func (d *Device) endVisit() {
	if d.client != nil {
		d.client.Close()
	}
	d.client, d.due = nil, d.due[1:]
}
