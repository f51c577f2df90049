package shelf

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/kv"
)

// Shelf is one player's part of the backend. Its keys are without the player's prefix.
type Shelf struct {
	Device *Device
	Owner  Owner
	// LatestStamp is the highest time that its user has seen in a key, so that a new key can get a later one.
	LatestStamp int64

	unsaved   map[string]change // writes that the backend refused
	hidden    map[string]bool   // keys that are still in the backend, but are no longer listed
	leftovers map[string]bool   // obsolete keys that the backend would not remove
}

// change is a value to write, and the keys that it makes obsolete.
type change struct {
	value    []byte
	replaces []string
}

func (s *Shelf) clone() Shelf {
	c := *s
	c.unsaved = maps.Clone(s.unsaved)
	c.hidden = maps.Clone(s.hidden)
	c.leftovers = maps.Clone(s.leftovers)
	return c
}

func (s *Shelf) full(key string) string { return FullKey(s.Owner, key) }

// Keys lists the shelf's keys in any order, with those that are not saved yet.
func (s *Shelf) Keys() []string {
	// A backend that cannot be listed at all cannot be written either, and the first write says so.
	all, err := s.Device.backend.Keys()
	if errors.Is(err, kv.Unreadable) {
		s.Device.Tell(kv.Unreadable)
	}
	keys := all[:0]
	for _, full := range all {
		owner, key := SplitKey(full)
		_, unsaved := s.unsaved[key]
		if owner == s.Owner && !unsaved && !s.hidden[key] {
			keys = append(keys, key)
		}
	}
	return slices.AppendSeq(keys, maps.Keys(s.unsaved))
}

// ReadSealed returns a value as it is stored, with the backend's own error. It checks nothing, and sets nothing aside.
func (s *Shelf) ReadSealed(key string) ([]byte, error) {
	if c, ok := s.unsaved[key]; ok {
		return c.value, nil
	}
	return s.Device.backend.Read(s.full(key))
}

// Read returns the body of a sound value. Otherwise its error is [fs.ErrNotExist] if the key is now free,
// or the [kv.Trouble] for which the key must be left alone.
func (s *Shelf) Read(key string) (string, error) {
	value, err := s.ReadSealed(key)
	if errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if err != nil {
		return "", kv.Unreadable
	}
	body, err := form.Unseal(value)
	if errors.Is(err, kv.Damaged) {
		return "", s.SetAside(key)
	}
	if err != nil {
		s.Device.Tell(kv.Newer)
	}
	return body, err
}

// Form reads a value that is all fields, and reports whether its key may be written. The form of a missing value is empty.
func (s *Shelf) Form(key string) (f form.Form, writable bool) {
	body, err := s.Read(key)
	f, _ = form.Read(body)
	return f, err == nil || errors.Is(err, fs.ErrNotExist)
}

// SetFields changes some fields of a value that is all fields, and leaves the others.
func (s *Shelf) SetFields(key string, changed form.Form) {
	if len(changed.Values) == 0 {
		return
	}
	if stored, writable := s.Form(key); writable {
		maps.Copy(stored.Values, changed.Values)
		s.Write(key, stored.String())
	}
}

// Write seals and stores a body. Only when that has worked does it remove the keys that the value replaces.
func (s *Shelf) Write(key, body string, replaces ...string) {
	s.WriteSealed(key, form.Seal(body), replaces...)
}

// WriteSealed is Write for a value that has its seal already.
func (s *Shelf) WriteSealed(key string, value []byte, replaces ...string) {
	delete(s.hidden, key)
	c := change{value, replaces}
	err := s.commit(key, c)
	if err == nil {
		s.Device.Retry()
		return
	}
	s.unsaved[key] = c
	for _, old := range replaces {
		s.Hide(old)
	}
	s.Device.Tell(whyRefused(err))
}

func (s *Shelf) commit(key string, c change) error {
	if err := s.Device.backend.Write(s.full(key), c.value); err != nil {
		return err
	}
	delete(s.unsaved, key)
	for _, old := range c.replaces {
		s.Discard(old)
	}
	return nil
}

// Discard removes a value, unless it has meanwhile become damaged or a newer version's. A refusal loses nothing,
// and often passes, as when a virus scanner holds the file. So the player is not told, and it is tried again.
func (s *Shelf) Discard(key string) {
	for _, saved := range s.Withdraw(key) {
		delete(s.leftovers, saved)
		_, err := s.Read(saved)
		refused := errors.Is(err, kv.Unreadable)
		if err == nil {
			refused = s.Device.backend.Remove(s.full(saved)) != nil
		}
		if refused {
			s.Hide(saved)
			s.leftovers[saved] = true
		}
	}
}

// Withdraw prepares for replacing a value, and returns the keys under which the backend has it.
// That is the key itself, unless the value was never saved. Then it is forgotten, and the keys are those that it was to replace.
func (s *Shelf) Withdraw(key string) []string {
	if c, ok := s.unsaved[key]; ok {
		delete(s.unsaved, key)
		return c.replaces
	}
	if key == "" {
		return nil
	}
	return []string{key}
}

// Leftovers returns the obsolete keys that the backend has refused to remove.
func (s *Shelf) Leftovers() []string { return slices.Collect(maps.Keys(s.leftovers)) }

// Hide leaves a key out of [Shelf.Keys] in this window.
func (s *Shelf) Hide(key string) { s.hidden[key] = true }

const asidePrefix = "damaged-"

// SetAside moves a damaged value to the key "damaged-SALT-KEY", which nothing overwrites. Its error is as for [Shelf.Read].
func (s *Shelf) SetAside(key string) error {
	s.Device.Tell(kv.Damaged)
	backend := s.Device.backend
	value, err := backend.Read(s.full(key))
	if err == nil {
		err = backend.Write(s.full(asidePrefix+names.Random(4)+"-"+key), value)
	}
	if err == nil {
		err = backend.Remove(s.full(key))
	}
	if err != nil {
		s.Hide(key)
		return kv.Damaged
	}
	return fs.ErrNotExist
}

// IsSetAside reports whether a key is that of a value that was set aside.
func IsSetAside(key string) bool { return strings.HasPrefix(key, asidePrefix) }

// KeyBeforeAside returns the key that a value had before it was set aside.
func KeyBeforeAside(aside string) string {
	_, key, _ := strings.Cut(strings.TrimPrefix(aside, asidePrefix), "-")
	return key
}
