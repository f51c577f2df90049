// Package shelf keeps sealed values in a backend, on a [Shelf] for each player. It does not know what the values mean.
//
// Nothing here fails. What the backend refuses is held in memory and tried again, what is damaged is set aside,
// and [Device.Notice] tells of both.
package shelf

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/kv"
)

// Owner is the player whom a shelf belongs to: an ID, or [First].
type Owner string

// First owns all keys that name no other owner.
const First Owner = ""

const ownerPrefix = "p-"

// FullKey returns the backend's key for a key on an owner's shelf: "p-OWNER.KEY", or just the key for [First].
func FullKey(owner Owner, key string) string {
	if owner == First {
		return key
	}
	return ownerPrefix + string(owner) + "." + key
}

// SplitKey undoes [FullKey].
func SplitKey(full string) (Owner, string) {
	rest, hasPrefix := strings.CutPrefix(full, ownerPrefix)
	owner, key, hasDot := strings.Cut(rest, ".")
	if hasPrefix && hasDot && names.IsID(owner) {
		return Owner(owner), key
	}
	return First, full
}

// Device is one window's view of a backend: all the shelves, and the troubles that they have met.
type Device struct {
	backend kv.Backend
	shelves map[Owner]*Shelf
	met     map[kv.Trouble]bool
	notices []kv.Trouble
}

// Open returns the shelves in a backend. It reads nothing yet.
func Open(backend kv.Backend) *Device {
	return &Device{backend: backend, shelves: map[Owner]*Shelf{}, met: map[kv.Trouble]bool{}}
}

// Of returns an owner's shelf, which may be empty.
func (d *Device) Of(owner Owner) *Shelf {
	if d.shelves[owner] == nil {
		d.shelves[owner] = &Shelf{
			Device: d, Owner: owner,
			unsaved: map[string]change{}, hidden: map[string]bool{}, leftovers: map[string]bool{},
		}
	}
	return d.shelves[owner]
}

// Owners returns [First] and all who have something on their shelf, in any order.
func (d *Device) Owners() []Owner {
	owners := map[Owner]bool{First: true}
	keys, _ := d.backend.Keys() // a backend that cannot be listed has just the first
	for _, full := range keys {
		if owner, key := SplitKey(full); !IsSetAside(key) {
			owners[owner] = true
		}
	}
	for owner, s := range d.shelves {
		if len(s.unsaved) > 0 {
			owners[owner] = true
		}
	}
	return slices.Collect(maps.Keys(owners))
}

// Tell queues a trouble for [Device.Notice], unless it has been told already.
func (d *Device) Tell(t kv.Trouble) {
	if !d.met[t] {
		d.met[t] = true
		d.notices = append(d.notices, t)
	}
}

// Notice takes the next trouble from the queue, if there is one.
func (d *Device) Notice() (kv.Trouble, bool) {
	if len(d.notices) == 0 {
		return 0, false
	}
	next := d.notices[0]
	d.notices = d.notices[1:]
	return next, true
}

// AllSaved reports whether the backend has taken every change.
func (d *Device) AllSaved() bool {
	for _, s := range d.shelves {
		if len(s.unsaved) > 0 {
			return false
		}
	}
	return true
}

// Retry makes the changes that the backend refused before, and stops at the first write that it still refuses.
// Once all are made, a later refusal is told anew.
func (d *Device) Retry() {
	for _, s := range d.shelves {
		for key := range s.leftovers {
			s.Discard(key)
		}
		for key, c := range s.unsaved {
			if s.commit(key, c) != nil {
				return
			}
		}
	}
	delete(d.met, kv.Unwritable)
	delete(d.met, kv.Full)
}

// Atomically runs a function that changes shelves, and then saves all of its changes or none.
// If it returns an error, which is [kv.Full] or [kv.Unwritable], the shelves are as they were.
func (d *Device) Atomically(change func()) error {
	before := map[Owner]Shelf{}
	for owner, s := range d.shelves {
		before[owner] = s.clone()
	}

	backend := d.backend
	staged := newStaging(backend)
	d.backend = staged
	change()
	d.backend = backend

	if len(staged.changes) == 0 {
		return nil
	}
	err := backend.Apply(staged.changes)
	if err == nil {
		return nil
	}
	for owner, s := range d.shelves {
		if old, existed := before[owner]; existed {
			*s = old
		} else {
			delete(d.shelves, owner)
		}
	}
	return whyRefused(err)
}

// whyRefused returns the trouble that a backend's refusal to write stands for.
func whyRefused(err error) kv.Trouble {
	if errors.Is(err, kv.Full) {
		return kv.Full
	}
	return kv.Unwritable
}
