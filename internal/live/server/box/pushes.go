package box

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"fiverow/internal/live"
	"fiverow/internal/live/server/push"
)

// KeysKey is where the store has the keys that sign pushes. All servers of a cluster share them.
const KeysKey = "push"

const (
	longestQueue = 10000
	senders      = 16 // so that one slow service does not hold up the others
	errandTime   = time.Minute
)

// keyring is the keys in the store. New subscriptions get the first pair. Any others have come with a restore.
type keyring struct {
	Version int         `json:"version"`
	Pairs   []push.Keys `json:"pairs"`
}

func decodeKeys(value []byte) (k keyring, err error) {
	if value != nil {
		err = json.Unmarshal(value, &k)
	}
	return k, err
}

// Restored returns what to store under a key of this package, given the store's value and a backup's.
// A box that the store has is the later one. Keys are all kept, since a subscription works only with the pair that it was made for.
func Restored(key string, stored, saved []byte) ([]byte, error) {
	if stored == nil {
		return saved, nil
	} else if key != KeysKey {
		return stored, nil
	}
	ours, err := decodeKeys(stored)
	theirs, savedErr := decodeKeys(saved)
	if err := errors.Join(err, savedErr); err != nil {
		return nil, err
	}
	ours.Pairs = append(ours.Pairs, slices.DeleteFunc(theirs.Pairs, func(k push.Keys) bool { return slices.Contains(ours.Pairs, k) })...)
	return json.Marshal(ours)
}

// PushKey returns the key to subscribe with, or "" if no pushes are sent. The first server that is asked makes it.
func (b *Boxes) PushKey(ctx context.Context) (public string, err error) {
	if b.Pushes == 0 {
		return "", nil
	}
	err = b.Store.Change(ctx, KeysKey, func(value []byte) ([]byte, error) {
		ring, err := decodeKeys(value)
		if err != nil {
			return nil, err
		} else if len(ring.Pairs) > 0 {
			public = ring.Pairs[0].Public
			return value, nil
		}
		pair, err := push.NewKeys()
		if err != nil {
			return nil, err
		}
		public = pair.Public
		return json.Marshal(keyring{version, []push.Keys{pair}})
	})
	return public, err
}

func (b *Boxes) keysFor(ctx context.Context, to live.Subscription) (push.Keys, error) {
	value, err := b.Store.Value(ctx, KeysKey)
	if err != nil {
		return push.Keys{}, err
	}
	ring, err := decodeKeys(value)
	if err != nil {
		return push.Keys{}, err
	}
	i := slices.IndexFunc(ring.Pairs, func(k push.Keys) bool { return k.Public == to.ServerKey })
	if i < 0 || b.Pushes == 0 {
		return push.Keys{}, ErrNoPushes
	}
	return ring.Pairs[i], nil
}

// Subscribe has a device get a player's pushes. The contact is as for [push.Sender.Send].
func (b *Boxes) Subscribe(ctx context.Context, people []live.Person, to live.Subscription, contact string, mayAdd func() error) error {
	if err := b.Sender.Check(to); err != nil {
		return err
	}
	if _, err := b.keysFor(ctx, to); err != nil {
		return err
	}
	return b.change(ctx, people, mayAdd, func(c *contents) error {
		switch i := slices.IndexFunc(c.Devices, func(d device) bool { return d.Endpoint == to.Endpoint }); {
		case i >= 0:
			c.Devices[i] = device{to, contact}
		case len(c.Devices) >= b.Devices:
			return ErrTooManyDevices
		default:
			c.Devices = append(c.Devices, device{to, contact})
		}
		return nil
	})
}

// Unsubscribe ends a player's pushes to a device.
func (b *Boxes) Unsubscribe(ctx context.Context, people []live.Person, endpoint string) error {
	return b.change(ctx, people, nil, func(c *contents) error {
		c.Devices = slices.DeleteFunc(c.Devices, func(d device) bool { return d.Endpoint == endpoint })
		return nil
	})
}

// errand is a notice on its way to all devices of one player.
type errand struct {
	to     []live.Person
	notice live.Notice
}

// Notify has a notice pushed to a player's devices. It never waits.
func (b *Boxes) Notify(to []live.Person, notice live.Notice) {
	if len(to) == 0 || b.Pushes == 0 {
		return
	}
	select {
	case b.queue <- errand{to, notice}:
	default:
		b.Count("failed")
	}
}

// Deliver sends the notices until the context ends.
func (b *Boxes) Deliver(ctx context.Context) {
	var all sync.WaitGroup
	for range senders {
		all.Go(func() {
			for {
				select {
				case e := <-b.queue:
					b.deliver(ctx, e)
				case <-ctx.Done():
					return
				}
			}
		})
	}
	all.Wait()
}

func (b *Boxes) deliver(ctx context.Context, e errand) {
	ctx, cancel := context.WithTimeout(ctx, errandTime)
	defer cancel()
	devices := map[string]device{} // by endpoint
	for _, p := range e.to {
		c, err := b.read(ctx, p)
		if err != nil {
			b.Count("failed")
		}
		for _, d := range c.Devices {
			devices[d.Endpoint] = d
		}
	}
	for _, d := range devices {
		b.Count(b.send(ctx, e, d))
	}
}

// send returns what became of a push.
func (b *Boxes) send(ctx context.Context, e errand, d device) (outcome string) {
	if !b.allow(d.Endpoint) {
		return "limited"
	}
	keys, err := b.keysFor(ctx, d.Subscription)
	if err == nil {
		err = b.Sender.Send(ctx, keys, d.Contact, d.Subscription, e.notice)
	}
	switch {
	case err == nil:
		return "sent"
	case errors.Is(err, push.ErrGone) && b.Unsubscribe(ctx, e.to, d.Endpoint) == nil:
		return "gone"
	}
	b.Log.Warn("a push failed", "error", err)
	return "failed"
}

func (b *Boxes) allow(endpoint string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.allowed[endpoint] == nil {
		b.allowed[endpoint] = rate.NewLimiter(rate.Limit(float64(b.Pushes)/time.Hour.Seconds()), b.Pushes)
	}
	return b.allowed[endpoint].Allow()
}

// Forget drops the devices' allowances that are full again.
func (b *Boxes) Forget() {
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.allowed, func(_ string, left *rate.Limiter) bool { return left.Tokens() >= float64(left.Burst()) })
}
