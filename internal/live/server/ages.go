package server

import (
	"context"
	"errors"
	"time"
)

const agesKey = "ages"

// ages is how old the games are. It counts only time in which a server ran, and never looks at the date.
// Revisions count up through the whole store, so a few marks give the age of every game, whatever wrote it.
type ages struct {
	Version int    `json:"version"`
	Marks   []mark `json:"marks,omitempty"`   // the oldest first
	Expired uint64 `json:"expired,omitempty"` // all below this revision is deleted
}

// mark says that all below a revision has at least this age.
type mark struct {
	Revision uint64        `json:"revision"`
	Age      time.Duration `json:"age"`
}

// marksPerExpiry sets how exact the ages are. A game may outlive its time by about one such part.
const marksPerExpiry = 100

// ageTime is how long a step may take, in which all that outlasts the games is read.
const ageTime = 10 * time.Minute

// ageStep is how often the ages are written. A server that stops drops the step that it has begun.
func ageStep(expiry time.Duration) time.Duration {
	return min(max(expiry/marksPerExpiry, 100*time.Millisecond), 10*time.Minute)
}

func decodeAges(stored []byte) (a ages, err error) {
	if stored != nil {
		err = unmarshalSaved(stored, &a, &a.Version)
	}
	return a, err
}

// pass adds a step to the age of all below a revision, and moves Expired past what has reached the expiry.
func (a ages) pass(step time.Duration, revision uint64, expiry time.Duration) ages {
	marks := a.Marks
	if len(marks) == 0 || marks[len(marks)-1].Age >= expiry/marksPerExpiry {
		marks = append(marks, mark{Revision: revision})
	}
	a.Marks = nil
	for _, m := range marks {
		m.Age += step
		if m.Age >= expiry {
			a.Expired = m.Revision
		} else {
			a.Marks = append(a.Marks, m)
		}
	}
	return a
}

// ager lets the games age on one server's behalf.
type ager struct {
	store  *store
	pulse  *pulse
	expiry time.Duration
	renew  func(ctx context.Context, below uint64) error // stores again what must not be deleted
	seen   uint64                                        // the revision of the ages one step ago
}

// step is called once when the server starts, and then whenever an ageStep has passed.
// It counts that time unless another server has written the ages meanwhile, so that no time counts twice.
func (g *ager) step(ctx context.Context) error {
	seen := g.seen
	g.seen = 0 // time in which the store fails does not count
	stored, err := g.store.get(ctx, agesKey)
	if err != nil {
		return err
	}
	if stored.revision != seen {
		g.seen = stored.revision
		return nil
	}
	before, err := decodeAges(stored.value)
	if err != nil {
		return err
	}
	after := before
	if stored.revision > 0 {
		after = before.pass(ageStep(g.expiry), stored.revision, g.expiry)
	}
	if after.Expired != before.Expired {
		// The beat must not expire with the games.
		if err := g.pulse.beat(ctx, 0, outage); err != nil {
			return err
		}
		if err := g.renew(ctx, after.Expired); err != nil {
			return err
		}
		if err := g.store.deleteBefore(ctx, after.Expired); err != nil {
			return err
		}
	}
	after.Version = formatVersion
	stored, err = g.store.put(ctx, agesKey, marshal(after), stored.revision)
	if errors.Is(err, errConflict) {
		return nil
	}
	g.seen = stored.revision
	return err
}
