package shelf

import (
	"io/fs"
	"maps"
	"slices"

	"fiverow/internal/store/kv"
)

// staging is a [kv.Backend] that collects changes, and shows another backend as if they had been made to it.
type staging struct {
	base    kv.Backend
	keys    []string // those of base
	keysErr error
	changes kv.Changes
}

func newStaging(base kv.Backend) *staging {
	keys, err := base.Keys()
	return &staging{base: base, keys: keys, keysErr: err, changes: kv.Changes{}}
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
	return s.Apply(kv.Changes{key: append([]byte{}, value...)})
}

func (s *staging) Remove(key string) error { return s.Apply(kv.Changes{key: nil}) }

func (s *staging) Apply(changes kv.Changes) error {
	maps.Copy(s.changes, changes)
	return nil
}
