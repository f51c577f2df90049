// Package box keeps a small box on the server for each player who has met a friend: who may challenge them, the challenges
// that wait, and the devices that want pushes. A box is named by a [live.Person], and only that person's secret opens it.
package box

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"fiverow/internal/live"
)

// Store is where the boxes lie. A key that has no value has nil.
type Store interface {
	Value(ctx context.Context, key string) ([]byte, error)
	// Change replaces a value by what edit makes of it, and runs edit again if another server was quicker.
	Change(ctx context.Context, key string, edit func([]byte) ([]byte, error)) error
}

const (
	// prefix begins the key of each box.
	prefix = "box."
	// version is that of the server's whole store.
	version = 2
	// lifetime is how long a box lasts whose owner does not come.
	lifetime = 400 * 24 * time.Hour

	personBytes    = 16
	mostFriends    = 500 // the earliest give way
	mostChallenges = 50  // likewise
	mostFromOne    = 5
)

// Why a challenge or a subscription is refused.
var (
	ErrNotFriends        = errors.New("that player cannot be challenged; send them an invitation")
	ErrTooManyChallenges = fmt.Errorf("%d challenges of yours already wait for that player", mostFromOne)
	ErrTooManyDevices    = errors.New("too many devices get this player's pushes; switch them off on one")
	ErrNoPushes          = errors.New("this server sends no pushes, or not with that key")
)

// contents is a box in the store.
type contents struct {
	Version    int           `json:"version"`
	Friends    []live.Person `json:"friends,omitempty"`
	Challenges []string      `json:"challenges,omitempty"` // codes, some of which may wait no longer
	Devices    []device      `json:"devices,omitempty"`
	Idle       time.Duration `json:"idle,omitempty"` // since its owner last came, counted at each renewal
}

type device struct {
	live.Subscription
	Contact string `json:"contact"` // the site, as its push service is told
}

// People returns who the holder of some secrets is.
func People(secrets []live.Secret) (people []live.Person) {
	for _, secret := range secrets {
		sum := sha256.Sum256([]byte("person " + secret))
		people = With(people, live.Person(hex.EncodeToString(sum[:personBytes])))
	}
	return people
}

// IsPerson reports whether People could have returned it.
func IsPerson(p live.Person) bool {
	return len(p) == 2*personBytes && strings.Trim(string(p), "0123456789abcdef") == ""
}

// IsKey reports whether a key of the store is a box's.
func IsKey(key string) bool {
	owner, ok := strings.CutPrefix(key, prefix)
	return ok && IsPerson(live.Person(owner))
}

// With returns the people and those of the others that are not among them.
func With(people []live.Person, others ...live.Person) []live.Person {
	for _, p := range others {
		if !slices.Contains(people, p) {
			people = append(slices.Clip(people), p)
		}
	}
	return people
}

// Overlap reports whether two lists have a person in common.
func Overlap(a, b []live.Person) bool {
	return slices.ContainsFunc(a, func(p live.Person) bool { return slices.Contains(b, p) })
}

func decode(value []byte) (c contents, err error) {
	if value == nil {
		return contents{Version: version}, nil
	}
	err = json.Unmarshal(value, &c)
	if c.Version > version {
		err = fmt.Errorf("a box has format version %d, and this server reads up to %d", c.Version, version)
	}
	return c, err
}

func (b *Boxes) read(ctx context.Context, p live.Person) (contents, error) {
	value, err := b.Store.Value(ctx, prefix+string(p))
	if err != nil {
		return contents{}, err
	}
	return decode(value)
}

// change edits the box of each of the people. Before it makes a new one it asks mayAdd, if that is not nil.
func (b *Boxes) change(ctx context.Context, people []live.Person, mayAdd func() error, edit func(*contents) error) error {
	for _, p := range people {
		err := b.Store.Change(ctx, prefix+string(p), func(value []byte) ([]byte, error) {
			c, err := decode(value)
			if err == nil {
				err = edit(&c)
			}
			if err != nil || value == nil && len(c.Friends)+len(c.Devices) == 0 {
				return nil, err
			}
			if value == nil && mayAdd != nil {
				if err := mayAdd(); err != nil {
					return nil, err
				}
			}
			return json.Marshal(c)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *contents) befriend(people []live.Person) {
	c.Friends = With(c.Friends, people...)
	c.Friends = c.Friends[max(0, len(c.Friends)-mostFriends):]
}

// Meet lets two players challenge each other.
func (b *Boxes) Meet(ctx context.Context, one, other []live.Person) error {
	add := func(to, friend []live.Person) error {
		return b.change(ctx, to, nil, func(c *contents) error {
			c.befriend(friend)
			return nil
		})
	}
	return errors.Join(add(one, other), add(other, one))
}

// Open brings a player's friends up to date, and returns the codes of the games to which the player may be challenged.
func (b *Boxes) Open(ctx context.Context, req live.FriendFields, mayAdd func() error) (codes []string, err error) {
	err = b.change(ctx, People(req.Secrets), mayAdd, func(c *contents) error {
		c.befriend(req.Friends[max(0, len(req.Friends)-mostFriends):])
		c.Friends = slices.DeleteFunc(c.Friends, func(p live.Person) bool { return slices.Contains(req.Removed, p) })
		c.Idle = 0
		codes = append(codes, c.Challenges...)
		return nil
	})
	slices.Sort(codes)
	return slices.Compact(codes), err
}

// Challenge puts the code of a game that is about to be stored in a friend's boxes. It returns those of the friend's names whose
// boxes took it.
func (b *Boxes) Challenge(ctx context.Context, from, to []live.Person, code string, waiting Challenger) (reached []live.Person, err error) {
	for _, p := range to {
		err := b.change(ctx, []live.Person{p}, nil, func(c *contents) error { return c.challenge(from, code, waiting) })
		if err == nil {
			reached = append(reached, p)
		} else if !errors.Is(err, ErrNotFriends) {
			return nil, err
		}
	}
	if len(reached) == 0 {
		return nil, ErrNotFriends
	}
	return reached, nil
}

// Challenger returns who waits in a game for an answer to their challenge, and whether the store has that game.
type Challenger func(code string) (who []live.Person, stored bool, err error)

func (c *contents) challenge(from []live.Person, code string, waiting Challenger) error {
	if !Overlap(c.Friends, from) {
		return ErrNotFriends
	}
	var kept []string
	own := 0
	for _, earlier := range c.Challenges {
		who, stored, err := waiting(earlier)
		if err != nil {
			return err
		}
		if Overlap(who, from) {
			own++
		}
		if earlier != code && (len(who) > 0 || !stored) { // another server may be about to store it
			kept = append(kept, earlier)
		}
	}
	if own >= mostFromOne {
		return ErrTooManyChallenges
	}
	c.Challenges = append(kept[max(0, len(kept)+1-mostChallenges):], code)
	return nil
}

// Renewed returns a box that has lain unchanged for a time as it is to be stored again, or nil if its lifetime is over.
func Renewed(value []byte, unchanged time.Duration) []byte {
	c, err := decode(value)
	if err != nil {
		return value
	}
	c.Idle += unchanged
	if c.Idle >= lifetime {
		return nil
	}
	value, _ = json.Marshal(c) // it was read from JSON
	return value
}
