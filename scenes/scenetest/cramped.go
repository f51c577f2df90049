package scenetest

import (
	"testing"

	"fiverow/internal/store/kv"
)

// Cramped is a backend that refuses any change of more than so many bytes.
type Cramped struct {
	kv.Memory
	most    int
	refusal error
}

// Write implements [kv.Backend].
func (c *Cramped) Write(key string, value []byte) error { return c.Apply(kv.Changes{key: value}) }

// Apply makes all the changes, or none if together they are too large.
func (c *Cramped) Apply(changes kv.Changes) error {
	size := 0
	for _, value := range changes {
		size += len(value)
	}
	if size > c.most {
		return c.refusal
	}
	return c.Memory.Apply(changes)
}

// CrampedRig returns a phone whose storage answers a change of more than so many bytes with an error.
func CrampedRig(t *testing.T, most int, refusal error) (*Rig, *Cramped) {
	r := New(t, Phone)
	backend := &Cramped{kv.Memory{}, most, refusal}
	r.Backend = backend
	r.Launch(Phone)
	return r, backend
}
