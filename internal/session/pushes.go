package session

import (
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/platform"
	"fiverow/internal/store/friends"
)

// pushes is how the current player's wish for pushes is getting to the server. Only a browser has any, and so from one server.
type pushes struct {
	wish     friends.Pushes // as it is stored
	told     bool           // on this connection
	language string         // that it was told
	answer   <-chan live.Subscription
	asked    bool       // the player has just switched them on, and the server has yet to say yes
	trouble  live.Cause // why that came to nothing
}

// NoSubscription is the trouble when the browser gives none.
const NoSubscription live.Cause = "no_subscription"

// PushStatus is what a screen says about pushes.
type PushStatus struct {
	Ability  platform.PushAbility // NoPushes also where no server is known to send any
	On, Busy bool
	Trouble  live.Cause
}

// pushLine returns the host's side of pushes and the server's, or nil if either has none.
func (d *Device) pushLine() (platform.Pusher, *inbox) {
	pusher, ok := d.host.(platform.Pusher)
	if !ok || len(d.post.inboxes) == 0 {
		return nil, nil
	}
	site, _ := d.Site()
	return pusher, d.post.inboxOf(site)
}

// Pushes returns how the current player's pushes stand.
func (d *Device) Pushes() PushStatus {
	pusher, in := d.pushLine()
	if in == nil {
		return PushStatus{}
	}
	s := PushStatus{Ability: pusher.PushAbility(), Busy: d.pushes.asked, Trouble: d.pushes.trouble}
	s.On = s.Busy || s.Ability == platform.PushesAllowed && d.pushes.wish.On
	if !s.On && in.pushKey == "" && s.Trouble == "" {
		return PushStatus{}
	}
	return s
}

// SetPushes switches the current player's pushes on or off. Call it during a tap, as the browser may have to ask.
func (d *Device) SetPushes(on bool) {
	pusher, in := d.pushLine()
	if in == nil {
		return
	}
	d.pushes = pushes{wish: d.pushes.wish, told: on, asked: on, language: d.Language}
	if on {
		d.pushes.answer = pusher.Subscribe(in.pushKey, true)
		return
	}
	d.storeWish(friends.Pushes{Endpoint: d.pushes.wish.Endpoint})
	for _, own := range d.store.Everywhere() {
		if friends.Of(own).Pushes().On {
			return
		}
	}
	pusher.Unsubscribe() // which ends them at once, also with no server in reach
}

// updatePushes tells the server of the wish on each connection, as the browser may have changed the subscription.
// It reports whether a screen may have something new to say.
func (d *Device) updatePushes() bool {
	p := &d.pushes
	if p.answer == nil && p.told && p.language == d.Language {
		return false
	}
	pusher, in := d.pushLine()
	if in == nil {
		return false
	}
	select {
	case to := <-p.answer:
		p.answer = nil
		d.subscribed(in, to)
		return true
	default:
	}
	if p.answer == nil && in.Connected() {
		p.told, p.language = true, d.Language
		if wish := p.wish; !wish.On && wish.Endpoint != "" {
			in.Send(in.pushRequest(live.Subscription{Endpoint: wish.Endpoint}, false))
		} else if wish.On && in.pushKey != "" {
			p.answer = pusher.Subscribe(in.pushKey, false)
		}
	}
	return false
}

func (d *Device) subscribed(in *inbox, to live.Subscription) {
	if to.Endpoint == "" {
		if d.pushes.asked {
			d.pushes.asked, d.pushes.trouble = false, NoSubscription
		}
		return
	}
	if old := d.pushes.wish.Endpoint; old != "" && old != to.Endpoint {
		in.Send(in.pushRequest(live.Subscription{Endpoint: old}, false))
	}
	d.storeWish(friends.Pushes{On: true, Endpoint: to.Endpoint})
	to.Language, to.Player = d.Language, string(d.store.Identity(d.store.Player().ID))
	in.Send(in.pushRequest(to, true))
}

func (in *inbox) pushRequest(to live.Subscription, yes bool) live.Request {
	return live.Request{Type: live.Push, Yes: yes, FriendFields: live.FriendFields{Secrets: in.follow.Secrets, Subscription: &to}}
}

// endPushesOfRemoved is for when the post's owner is no longer the current player. One who was removed could not switch them off.
func (d *Device) endPushesOfRemoved() {
	if _, in := d.pushLine(); in != nil && d.pushes.wish.On && d.post.owner.Player().Removed {
		d.SetPushes(false)
		in.Close(in.pushRequest(live.Subscription{Endpoint: d.pushes.wish.Endpoint}, false))
	}
}

func (d *Device) pushAnswered(h client.Heard) {
	refused := h.Type == live.IsError
	if h.Asked.Yes {
		d.pushes.asked, d.pushes.trouble = false, h.Cause
	}
	if h.Asked.Yes && refused || !h.Asked.Yes && !refused && !d.pushes.wish.On {
		d.storeWish(friends.Pushes{})
	}
}

func (d *Device) storeWish(wish friends.Pushes) {
	d.pushes.wish = wish
	friends.Of(d.post.owner).SetPushes(wish)
}
