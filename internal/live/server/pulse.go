package server

import (
	"context"
	"errors"
	"sync/atomic"
	"time"
)

const (
	pulseKey     = "pulse"
	beatInterval = 500 * time.Millisecond
	// overdue is the age at which a beat is late.
	overdue = 2 * beatInterval
	// outage is the silence after which we take it that no server could serve.
	outage = 2 * time.Second
)

// pulse is the shared clock by which games are timed. It is the time of day, less all the time during which no server
// was up. Servers write a beat to the store while they run, and the first one back counts the silence as lost.
// So an outage stops every game's clock without a write to any game.
type pulse struct {
	store   *store
	wall    func() time.Time // the time of day, which may jump
	skipped func()           // called after time was counted as lost

	turn     chan struct{} // held during a beat
	last     atomic.Pointer[beat]
	deadline atomic.Int64 // the latest flag that this server knows of, in Unix milliseconds
}

// beat is the pulse in the store.
type beat struct {
	Version int           `json:"version"`
	At      time.Time     `json:"at"`
	Lost    time.Duration `json:"lost"`
	Until   time.Time     `json:"until,omitzero"` // on the shared clock: after this, no game's clock still runs
}

// clockOf returns the shared clock's reading at a stored beat, or zero if that cannot be read.
func clockOf(stored []byte) time.Time {
	var b beat
	if unmarshalSaved(stored, &b, &b.Version) != nil {
		return time.Time{}
	}
	return b.At.Add(-b.Lost)
}

// startPulse takes up the shared clock. A server that is alone knows that none was up before it, however short the silence.
func startPulse(ctx context.Context, s *store, wall func() time.Time, alone bool, skipped func()) (*pulse, error) {
	p := &pulse{store: s, wall: wall, skipped: skipped, turn: make(chan struct{}, 1)}
	silence := overdue
	if alone {
		silence = 0
	}
	return p, p.beat(ctx, 0, silence)
}

// now reads the shared clock. After a silence it beats first, so that no flag falls for lost time.
func (p *pulse) now(ctx context.Context) (time.Time, error) {
	if p.wall().Sub(p.last.Load().At).Abs() >= overdue {
		if err := p.beat(ctx, overdue, outage); err != nil {
			return time.Time{}, err
		}
	}
	last := p.last.Load()
	// A beat that was slow to be stored may turn out to begin an outage, and the time of day may have jumped just now.
	since := min(max(0, p.wall().Sub(last.At)), outage)
	return last.At.Add(since - last.Lost), nil
}

// beat writes the time, if our last beat is older than age. It counts a longer silence than the given one as lost.
func (p *pulse) beat(ctx context.Context, age, silence time.Duration) error {
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	before := p.last.Load()
	if before != nil && p.wall().Sub(before.At).Abs() < age {
		return nil
	}
	for {
		stored, err := p.store.get(ctx, pulseKey)
		if err != nil {
			return err
		}
		now := p.wall().UTC()
		b := beat{Version: formatVersion, At: now}
		if stored.revision > 0 {
			if err := unmarshalSaved(stored.value, &b, &b.Version); err != nil {
				return err
			}
		} else if before != nil {
			b = *before
		}
		// A time of day that was set back is a silence below zero, and must not move the shared clock either.
		if gap := now.Sub(b.At); gap > silence || gap < -silence {
			b.Lost += gap
		}
		b.At = now
		if deadline := time.UnixMilli(p.deadline.Load()); deadline.After(b.Until) {
			b.Until = deadline.UTC()
		}
		if _, err := p.store.put(ctx, pulseKey, marshal(b), stored.revision); errors.Is(err, errConflict) {
			continue
		} else if err != nil {
			return err
		}
		p.last.Store(&b)
		if before != nil && b.Lost != before.Lost && p.needed() {
			p.skipped()
		}
		return nil
	}
}

// expect notes when a game's flag will fall.
func (p *pulse) expect(flag time.Time) {
	for at := flag.UnixMilli() + 1; ; {
		if known := p.deadline.Load(); known >= at || p.deadline.CompareAndSwap(known, at) {
			return
		}
	}
}

// needed reports whether some game's clock may be running. If none is, an idle server can leave its disk alone.
func (p *pulse) needed() bool {
	last := p.last.Load()
	at := last.At.Add(-last.Lost)
	return at.Before(last.Until) || at.UnixMilli() < p.deadline.Load()
}
