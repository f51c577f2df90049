package session

import (
	"cmp"
	"slices"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/store"
)

// gameKeeper stores the games in which a server has seated the player, one after another.
type gameKeeper struct {
	device *Device
	owner  *store.Store
	site   string

	latest live.Ticket
	due    []live.Ticket
	client *client.Client // at the first of them
}

// want asks for the player's latest game. The one before it is looked at once more, since it may have ended unseen.
func (k *gameKeeper) want(seat live.Ticket) {
	if seat != k.latest {
		k.add(seat)
		k.add(k.latest)
		k.latest = seat
	}
}

// wantAll asks for the player's games in a room's list.
func (k *gameKeeper) wantAll(room *live.Room) {
	for _, game := range room.Games {
		if room.Me != 0 && (game.Black == room.Me || game.White == room.Me) {
			k.add(live.Ticket{Code: game.Code, Key: room.SeatKey})
		}
	}
}

func (k *gameKeeper) add(seat live.Ticket) {
	if seat.Code != "" && !k.busy(seat.Code) {
		k.due = append(k.due, seat)
	}
}

// busy reports whether a game has yet to be looked at.
func (k *gameKeeper) busy(code string) bool {
	return slices.ContainsFunc(k.due, func(seat live.Ticket) bool { return seat.Code == code })
}

// update goes a step further, and reports whether it is done with a game. The game that is shown has a session to store it.
func (k *gameKeeper) update(shown store.Live) bool {
	if len(k.due) == 0 {
		return false
	}
	ticket := store.Live{Server: k.site, Code: k.due[0].Code, Key: k.due[0].Key}
	stored := func() *store.Game { // one that was just watched has no seat
		if game := k.owner.FindLive(ticket.Server, ticket.Code); game != nil && game.Live.Seated() {
			return game
		}
		return nil
	}
	if k.client == nil {
		game := stored()
		if ticket.SameGame(shown) && shown.Seated() || game != nil && game.Over() && !game.Live.Unsent {
			return k.next()
		}
		k.client = client.Visit(k.device.host.Dial, k.owner, cmp.Or(game, &store.Game{Live: ticket}), "")
	}
	news := k.client.Update(k.device.now())
	m, told := k.client.Game()
	if news.Game && m.Position != nil {
		game := cmp.Or(stored(), &store.Game{Squares: k.device.settings.Squares})
		k.device.absorb(k.owner, game, k.client, false)
	}
	return (k.client.Settled() || told.Gone) && k.next()
}

func (k *gameKeeper) next() bool {
	k.stop()
	k.due = k.due[1:]
	return true
}

func (k *gameKeeper) stop() {
	if k.client != nil {
		k.client.Close()
	}
	k.client = nil
}
