package scenes

import (
	"cmp"
	"slices"
	"time"

	"fiverow/internal/live/client"
	"fiverow/internal/store"
)

// Games that are not on the screen are visited in rounds, one after another. On every screen a round sends what waits in
// any player's outbox. While the menu or My games shows, it also looks where it is the player's turn.
const (
	lookEvery = 15 * time.Second
	sendEvery = 4 * time.Second // while something could not be sent
	lookLimit = 30              // games, the last changed first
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
	due                []visit
	client             *client.Client // at the first of them
	nextSend, nextLook time.Time
	askedForMissing    bool
}

func (r *router) updateOnline() {
	var shown store.Live
	if r.session != nil {
		shown = r.session.game.Live
	}
	name := r.nav.top().name()
	browsing := name == menuName || name == libraryName
	if !browsing {
		r.online.nextLook = time.Time{}
	}
	if len(r.online.due) == 0 {
		r.online.plan(browsing)
	}
	if game, refused := r.online.goOn(shown); len(refused) > 0 {
		r.nav.notify(r.awayRefusalWords(refused, game))
	}
}

// stopLooking gives up the round, and has the next begin at once.
func (o *online) stopLooking() {
	if o.client != nil {
		o.client.Close()
	}
	o.visits = visits{askedForMissing: o.askedForMissing}
}

// isDue also takes a time that is too far ahead as due, since the clock was then set back.
func isDue(at, now time.Time) bool { return !now.Before(at) || at.Sub(now) > lookEvery }

func (o *online) plan(browsing bool) {
	now := o.now()
	add := func(owner *store.Store, ticket store.Live) {
		if !slices.ContainsFunc(o.due, func(v visit) bool { return v.ticket.SameGame(ticket) }) {
			o.due = append(o.due, visit{owner, ticket})
		}
	}
	if isDue(o.nextSend, now) {
		for _, owner := range o.store.Everywhere() {
			for _, act := range owner.Outbox() {
				add(owner, act.Seat)
			}
		}
		o.nextSend = now.Add(lookEvery)
		if len(o.due) > 0 {
			o.nextSend = now.Add(sendEvery)
		}
	}
	if !browsing || !isDue(o.nextLook, now) {
		return
	}
	games := slices.DeleteFunc(o.store.Ongoing(), func(game *store.Game) bool { return game.Live.Gone })
	if !o.askedForMissing {
		games = append(games, o.store.Missing(now.Add(-missingFor))...)
	}
	o.nextLook, o.askedForMissing = now.Add(lookEvery), true
	for _, game := range games[:min(len(games), lookLimit)] {
		add(o.store.Own(), game.Live)
	}
}

// goOn takes the round a step further, and leaves out the game that is shown. It returns what the current player should be told of.
func (o *online) goOn(shown store.Live) (game *store.Game, refused []client.Refusal) {
	if len(o.due) == 0 {
		return nil, nil
	}
	v := o.due[0]
	stored := func() *store.Game { return v.owner.FindLive(v.ticket.Server, v.ticket.Code) }
	if v.ticket.SameGame(shown) && v.owner.SamePlayer(o.store) {
		o.endVisit()
		return nil, nil
	}
	if o.client == nil {
		o.client = client.Visit(o.host.Dial, v.owner, cmp.Or(stored(), &store.Game{Live: v.ticket}), v.owner.Settings().Name)
	}
	c := o.client
	news := c.Update(o.now())
	if news.Game {
		game = stored()
	}
	if game != nil && !game.Deleted() {
		if len(news.Refused) > 0 {
			game.Live.Refused = refusedKind(news.Refused[0])
		}
		game = o.absorb(v.owner, game, c, true)
	}
	if c.Settled() || c.Failed() {
		o.endVisit()
	}
	if _, ticket := c.Game(); c.Failed() && !ticket.Gone {
		o.due = slices.DeleteFunc(o.due, func(other visit) bool { return other.ticket.Server == v.ticket.Server })
	}
	if !v.owner.SamePlayer(o.store) {
		return nil, nil // they find it on their menu
	}
	return game, news.Refused
}

func (o *online) endVisit() {
	if o.client != nil {
		o.client.Close()
	}
	o.client, o.due = nil, o.due[1:]
}
