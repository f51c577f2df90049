// Package store keeps games, settings, scores and progress in a [Backend].
//
// Other windows share the backend and nothing locks it, so a game is never changed in place:
// each save goes under a new key, and only then is the key before it removed. Two windows that
// play on from one save each write a key of their own, and the game simply forks.
package store

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
)

// Trouble is something about the store that the player should hear once. Play goes on regardless.
type Trouble uint8

// The troubles.
const (
	Unwritable Trouble = iota + 1 // full, read-only or blocked: changes last only until the program ends
	Unreadable                    // something could not be read, and was left as it is
	Damaged                       // something was damaged, and has been set aside
	Newer                         // something comes from a newer version, and was left as it is
)

func (t Trouble) Error() string {
	return [...]string{
		Unwritable: "nothing can be saved",
		Unreadable: "saved data cannot be read",
		Damaged:    "damaged data was set aside",
		Newer:      "data from a newer version was left alone",
	}[t]
}

// Store is one window's view of a backend. No method fails: what cannot be written is kept in
// memory and tried again, and [Store.Notice] reports it. A Store is for one goroutine.
type Store struct {
	backend Backend
	unsaved map[string]change // writes that the backend refused
	hidden  map[string]bool   // keys that are still in the backend, but no longer ours to show
	met     []Trouble
	told    int   // how many of met Notice has returned
	latest  int64 // the highest stamp seen in a game's key

	settings *Settings
}

// change is a value to write, and the key, if any, that it makes obsolete.
type change struct {
	value    []byte
	replaces string
}

// Open returns a store. It reads nothing yet.
func Open(backend Backend) *Store {
	return &Store{backend: backend, unsaved: map[string]change{}, hidden: map[string]bool{}}
}

// Notice returns a trouble that it has not returned before, if there is one. It is cheap enough for every frame.
func (s *Store) Notice() (Trouble, bool) {
	if s.told == len(s.met) {
		return 0, false
	}
	s.told++
	return s.met[s.told-1], true
}

func (s *Store) meet(t Trouble) {
	if !slices.Contains(s.met, t) {
		s.met = append(s.met, t)
	}
}

func (s *Store) keys() []string {
	// A backend that cannot be listed cannot be written either, and the first save says so.
	keys, _ := s.backend.Keys()
	keys = slices.DeleteFunc(keys, func(key string) bool {
		_, unsaved := s.unsaved[key]
		return unsaved || s.hidden[key]
	})
	for key := range s.unsaved {
		keys = append(keys, key)
	}
	return keys
}

// read returns the body of a sound value. Otherwise its error is [fs.ErrNotExist] if the key is now free,
// or the [Trouble] for which the key must be left alone.
func (s *Store) read(key string) (string, error) {
	if c, ok := s.unsaved[key]; ok {
		return unseal(c.value)
	}
	value, err := s.backend.Read(key)
	if errors.Is(err, fs.ErrNotExist) {
		return "", err
	} else if err != nil {
		return "", Unreadable
	}
	body, err := unseal(value)
	if errors.Is(err, Damaged) {
		return "", s.setAside(key)
	} else if err != nil {
		s.meet(Newer)
	}
	return body, err
}

// setAside moves a damaged value to a key that nothing reads or writes. Its error is as for read.
func (s *Store) setAside(key string) error {
	s.meet(Damaged)
	value, err := s.backend.Read(key)
	if err != nil || s.backend.Write("damaged-"+randomName(4)+"-"+key, value) != nil || s.backend.Remove(key) != nil {
		s.hidden[key] = true
		return Damaged
	}
	return fs.ErrNotExist
}

func (s *Store) write(key string, c change) {
	delete(s.hidden, key)
	if !s.commit(key, c) {
		s.unsaved[key] = c
		s.hidden[c.replaces] = true
		s.meet(Unwritable)
		return
	}
	s.retry()
}

// retry writes what was refused before, for as long as the backend takes it.
func (s *Store) retry() {
	for key, c := range s.unsaved {
		if !s.commit(key, c) {
			return
		}
	}
}

func (s *Store) commit(key string, c change) bool {
	if s.backend.Write(key, c.value) != nil {
		return false
	}
	delete(s.unsaved, key)
	if c.replaces != "" {
		s.discard(c.replaces)
	}
	return true
}

// discard removes a value, unless it has meanwhile become damaged or a newer version's.
func (s *Store) discard(key string) {
	key = s.withdraw(key)
	if key == "" {
		return
	}
	if _, err := s.read(key); err == nil && s.backend.Remove(key) != nil {
		s.hidden[key] = true
		s.meet(Unwritable)
	}
}

// withdraw forgets an unsaved value, and returns the key under which the backend has its last saved state.
func (s *Store) withdraw(key string) string {
	if c, ok := s.unsaved[key]; ok {
		delete(s.unsaved, key)
		return c.replaces
	}
	return key
}

const nameLetters = "abcdefghijklmnopqrstuvwxyz0123456789"

func randomName(length int) string { return nameFrom(rand.Uint64(), length) }

func nameFrom(n uint64, length int) string {
	name := make([]byte, length)
	for i := range name {
		name[i] = nameLetters[n%uint64(len(nameLetters))]
		n /= uint64(len(nameLetters))
	}
	return string(name)
}
