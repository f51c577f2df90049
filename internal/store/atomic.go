package store

import (
	"io/fs"
	"maps"
	"slices"
)

// Atomically runs a function that changes the store, and then saves all of its changes or none.
// If it returns an error, which is [Full] or [Unwritable], the store is as it was, and games that the function
// saved or returned must not be used.
func (s *Store) Atomically(change func()) error {
	backend, current := s.whole, s.space
	before := map[PlayerID]space{}
	for id, space := range s.spaces {
		before[id] = space.clone()
	}

	staged := newStaging(backend)
	s.use(staged)
	change()
	s.use(backend)

	if len(staged.changes) == 0 {
		return nil
	}
	err := backend.Apply(staged.changes)
	if err == nil {
		return nil
	}
	for id, space := range s.spaces {
		if old, existed := before[id]; existed {
			*space = old
		} else {
			delete(s.spaces, id)
		}
	}
	s.space = current
	s.settings = nil
	return whyRefused(err)
}

// use puts another backend under every player.
func (s *shared) use(backend Backend) {
	s.whole = backend
	for _, space := range s.spaces {
		space.backend.whole = backend
	}
}

func (s *space) clone() space {
	c := *s
	c.unsaved = maps.Clone(s.unsaved)
	c.hidden = maps.Clone(s.hidden)
	c.leftovers = maps.Clone(s.leftovers)
	return c
}

// staging is a [Backend] that collects changes, and shows another backend as if they had been made to it.
type staging struct {
	base    Backend
	keys    []string // those of base
	keysErr error
	changes Changes
}

func newStaging(base Backend) *staging {
	keys, err := base.Keys()
	return &staging{base: base, keys: keys, keysErr: err, changes: Changes{}}
}

func (s *staging) Keys() ([]string, error) {
	keys := slices.DeleteFunc(slices.Clone(s.keys), func(key string) bool {
		_, changed := s.changes[key]
		return changed
	})
	for key, value := range s.changes {
		if value != nil {
			keys = append(keys, key)
		}
	}
	return keys, s.keysErr
}

func (s *staging) Read(key string) ([]byte, error) {
	value, changed := s.changes[key]
	switch {
	case !changed:
		return s.base.Read(key)
	case value == nil:
		return nil, fs.ErrNotExist
	}
	return value, nil
}

func (s *staging) Write(key string, value []byte) error {
	return s.Apply(Changes{key: append([]byte{}, value...)})
}

func (s *staging) Remove(key string) error { return s.Apply(Changes{key: nil}) }

func (s *staging) Apply(changes Changes) error {
	maps.Copy(s.changes, changes)
	return nil
}
