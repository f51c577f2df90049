package session

import (
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/friends"
)

// post is what comes for the current player from the servers on which they have played by invitation, and from no other:
// challenges, and word of each game that has changed.
type post struct {
	owner   *store.Store
	inboxes []*inbox
	waiting []*store.Game

	facts, games uint64 // the store's fingerprints when it was last read
	nextRead     time.Time

	changed    []store.Live // games to visit
	allChanged bool
	unknown    []store.Live // the last game with each friend whom the server has yet to name
}

// inbox is the line to one server.
type inbox struct {
	*client.Line
	server  string
	follow  live.Request
	pushKey string
}

// PostNews is what the post has brought.
type PostNews struct {
	Changed   bool        // the games that wait, or the pushes
	Challenge *store.Game // that has just come
}

// Waiting returns the current player's live games in which it is their turn or they are asked something, the last changed first.
func (d *Device) Waiting() []*store.Game { return d.post.waiting }

// ReadStoreSoon is for after a change to the player's friends or live games.
func (d *Device) ReadStoreSoon() { d.post.nextRead = time.Time{} }

// TakePost takes in what the servers have sent, and what any window has stored.
func (d *Device) TakePost() (news PostNews) {
	p, now := &d.post, d.now()
	if p.owner == nil || !p.owner.SamePlayer(d.store) {
		d.endPushesOfRemoved()
		for _, in := range p.inboxes {
			in.Close()
		}
		d.post, d.pushes, d.askedForMissing = post{owner: d.store.Own()}, pushes{}, false
		news.Changed = true
	}
	for _, in := range p.inboxes {
		for _, h := range in.Update(now) {
			d.hear(in, h, &news)
		}
	}
	if isDue(p.nextRead, now) {
		before := d.pushes.wish
		d.pushes.wish = friends.Of(p.owner).Pushes()
		news.Changed = d.readStore() || before != d.pushes.wish || news.Changed
		p.nextRead = now.Add(LookEvery)
		if len(p.inboxes)+len(p.waiting) > 0 {
			p.nextRead = now.Add(time.Second)
		}
	}
	news.Changed = d.updatePushes() || news.Changed
	return news
}

// readStore reports whether a live game has changed.
func (d *Device) readStore() bool {
	p := &d.post
	facts, games := friends.Of(p.owner).Fingerprint()
	if facts != p.facts || games != 0 && p.games == 0 { // the games may be an earlier release's, with no facts yet
		p.facts = facts
		d.follow()
	}
	if games == p.games {
		return false
	}
	p.games = games
	p.waiting = slices.DeleteFunc(p.owner.Ongoing(), func(game *store.Game) bool { return !asksUs(game) })
	for _, game := range p.owner.Challenges() {
		if in := p.inboxOf(game.Live.Server); in != nil && game.Deleted() && !in.Awaits(live.Follow) {
			in.Send(in.follow) // the answer has it declined
		}
	}
	return true
}

func (p *post) inboxOf(server string) *inbox {
	for _, in := range p.inboxes {
		if in.server == server {
			return in
		}
	}
	return nil
}

// follow tells each server who the player's friends are there.
func (d *Device) follow() {
	const mostTold = 500
	p, book := &d.post, friends.Of(d.post.owner)
	all, removed := book.All()
	known := map[string][]live.Person{}
	p.unknown = nil
	for _, f := range all {
		known[f.Server] = append(known[f.Server], f.People...)
		if len(f.People) == 0 && f.Last.After(d.now().Add(-missingFor)) {
			p.unknown = append(p.unknown, store.Live{Server: f.Server, Code: f.LastCode()})
		}
	}
	for server, secrets := range book.Secrets() {
		people := known[server]
		request := live.Request{Type: live.Follow, FriendFields: live.FriendFields{
			Secrets: secrets, Friends: people[:min(len(people), mostTold)], Removed: removed[:min(len(removed), mostTold)],
		}}
		if in := p.inboxOf(server); in == nil {
			in = &inbox{Line: client.NewLine(d.host.Dial, server, request), server: server, follow: request}
			in.Slowing = slowing
			p.inboxes = append(p.inboxes, in)
		} else {
			in.follow = request
			in.SetEntry(request)
			in.Send(request)
		}
	}
}

func (d *Device) hear(in *inbox, h client.Heard, news *PostNews) {
	p := &d.post
	switch {
	case h.Asked.Type == live.Push:
		d.pushAnswered(h)
		news.Changed = true
	case h.Inbox != nil:
		news.Changed = news.Changed || in.pushKey != h.Inbox.PushKey
		in.pushKey = h.Inbox.PushKey
		p.allChanged = p.allChanged || h.Entered
		d.pushes.told = d.pushes.told && !h.Entered
		d.takeChallenges(in, h.Inbox.Challenges)
	case h.Type == live.IsChanged:
		game := p.owner.FindLive(in.server, h.Changed)
		p.allChanged = p.allChanged || h.Changed == ""
		if game != nil && !game.Live.Challenged() {
			p.changed = append(p.changed, game.Live)
		} else {
			in.Send(in.follow)
		}
	case h.Asked.Type == live.Look && h.State != nil:
		m, err := h.Match(h.Arrived)
		if err == nil && h.Challenge == live.Unanswered && p.owner.FindLive(in.server, h.Code) == nil {
			news.Challenge = d.KeepChallenge(m, store.Live{Server: in.server, Code: h.Code, Round: h.Round})
		}
	}
}

// takeChallenges asks for the challenges that are new, declines those that the player has deleted, and forgets those that are off.
func (d *Device) takeChallenges(in *inbox, codes []string) {
	owner := d.post.owner
	for _, game := range owner.Challenges() {
		if game.Live.Server == in.server && !slices.Contains(codes, game.Live.Code) {
			owner.Undelete(game)
			owner.Forget(game)
			d.ReadStoreSoon()
		}
	}
	for _, code := range codes {
		request := live.Request{Type: live.Look, Code: code, FriendFields: live.FriendFields{Secrets: in.follow.Secrets}}
		if game := owner.FindLive(in.server, code); game == nil {
			in.Send(request)
		} else if game.Live.Challenged() && game.Deleted() {
			request.Type = live.Decline
			in.Send(request)
		}
	}
}

// KeepChallenge stores a challenge, which has come as a watcher sees it, as the game that it would be.
func (d *Device) KeepChallenge(m match.Match, ticket store.Live) *store.Game {
	m.SitAsGuest()
	ticket.Open, ticket.Challenge = true, live.Unanswered
	game := &store.Game{Match: m, Live: ticket, Squares: d.settings.Squares}
	d.store.Save(game)
	d.ReadStoreSoon()
	return game
}

// Decline says no to a challenge. It lies among the deleted games until the server has heard that.
func (d *Device) Decline(challenge *store.Game) {
	d.store.Delete(challenge)
	d.ReadStoreSoon()
}

// WakePost is for when the game is in sight again. A socket that has slept is not trusted.
func (d *Device) WakePost() {
	for _, in := range d.post.inboxes {
		in.Wake()
	}
}
