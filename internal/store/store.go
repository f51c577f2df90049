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

// Store is one window's view of a backend. No method fails: what cannot be written is kept in
// memory and tried again, and [Store.Notice] reports it. A Store is for one goroutine.
//
// Games, scores, progress and most settings are those of the current [Player].
type Store struct {
	*shared
	*space // the current player's

	settings *Settings
}

// shared is what all players of a window have in common.
type shared struct {
	whole   Backend
	spaces  map[PlayerID]*space
	met     map[Trouble]bool
	notices []Trouble
	listing uint64 // a hash of the keys that Changed saw last
}

// space is one player's part of the backend. The keys in it are without the player's prefix.
type space struct {
	player    PlayerID
	backend   playerBackend
	unsaved   map[string]change // writes that the backend refused
	hidden    map[string]bool   // keys that are still in the backend, but no longer ours to show
	leftovers map[string]bool   // obsolete keys that the backend would not remove
	latest    int64             // the highest stamp seen in a game's key
}

// change is a value to write, and the keys that it makes obsolete.
type change struct {
	value    []byte
	replaces []string
}

// Open returns a store for the player who was chosen last.
func Open(backend Backend) *Store {
	s := (&shared{whole: backend, spaces: map[PlayerID]*space{}, met: map[Trouble]bool{}}).of(FirstPlayer)
	s.upgrade()
	s.space = s.of(s.lastChosen()).space
	return s
}

// of returns the store as a player sees it.
func (s *shared) of(id PlayerID) *Store {
	if s.spaces[id] == nil {
		s.spaces[id] = &space{
			player: id, backend: playerBackend{s.whole, id},
			unsaved: map[string]change{}, hidden: map[string]bool{}, leftovers: map[string]bool{},
		}
	}
	return &Store{shared: s, space: s.spaces[id]}
}

// Notice returns the next trouble to tell of, if there is one. Each is told once, but [Unwritable] and [Full] once for each spell.
// It is cheap enough for every frame.
func (s *Store) Notice() (Trouble, bool) {
	if len(s.notices) == 0 {
		return 0, false
	}
	next := s.notices[0]
	s.notices = s.notices[1:]
	return next, true
}

func (s *Store) meet(t Trouble) {
	if !s.met[t] {
		s.met[t], s.notices = true, append(s.notices, t)
	}
}

// AllSaved reports whether the backend has taken every change.
func (s *Store) AllSaved() bool {
	for _, space := range s.spaces {
		if len(space.unsaved) > 0 {
			return false
		}
	}
	return true
}

// Changed reports whether any window has saved or removed a game or made progress since the last call.
func (s *Store) Changed() bool {
	before := s.listing
	s.listing = 0
	for _, key := range s.keys() {
		s.listing ^= hash(key)
	}
	return s.listing != before
}

func (s *Store) keys() []string {
	// A backend that cannot be listed at all cannot be written either, and the first save says so.
	keys, err := s.backend.Keys()
	if errors.Is(err, Unreadable) {
		s.meet(Unreadable)
	}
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

const damagedPrefix = "damaged-"

// setAside moves a damaged value to a key that nothing reads or writes. Its error is as for read.
func (s *Store) setAside(key string) error {
	s.meet(Damaged)
	value, err := s.backend.Read(key)
	if err != nil || s.backend.Write(damagedPrefix+randomName(4)+"-"+key, value) != nil || s.backend.Remove(key) != nil {
		s.hidden[key] = true
		return Damaged
	}
	return fs.ErrNotExist
}

func (s *Store) write(key string, c change) {
	delete(s.hidden, key)
	err := s.commit(key, c)
	if err == nil {
		s.Retry()
		return
	}
	s.unsaved[key] = c
	for _, old := range c.replaces {
		s.hidden[old] = true
	}
	s.meet(whyRefused(err))
}

// whyRefused returns the trouble that a backend's refusal to write stands for.
func whyRefused(err error) Trouble {
	if errors.Is(err, Full) {
		return Full
	}
	return Unwritable
}

// Retry does what the backend refused before, for as long as it now agrees. Call it now and then, and before closing.
func (s *Store) Retry() {
	for id, space := range s.spaces {
		for key := range space.leftovers {
			s.of(id).discard(key)
		}
		for key, c := range space.unsaved {
			if s.of(id).commit(key, c) != nil {
				return
			}
		}
	}
	delete(s.met, Unwritable)
	delete(s.met, Full)
}

func (s *Store) commit(key string, c change) error {
	if err := s.backend.Write(key, c.value); err != nil {
		return err
	}
	delete(s.unsaved, key)
	for _, old := range c.replaces {
		s.discard(old)
	}
	return nil
}

// discard removes a value, unless it has meanwhile become damaged or a newer version's. A refusal loses nothing,
// and often passes, as when a virus scanner holds the file: so it is no trouble, and is tried again.
func (s *Store) discard(key string) {
	for _, key := range s.withdraw(key) {
		delete(s.leftovers, key)
		if _, err := s.read(key); errors.Is(err, Unreadable) || err == nil && s.backend.Remove(key) != nil {
			s.hidden[key], s.leftovers[key] = true, true
		}
	}
}

// withdraw forgets an unsaved value, and returns the keys under which the backend has its last saved state.
func (s *Store) withdraw(key string) []string {
	if c, ok := s.unsaved[key]; ok {
		delete(s.unsaved, key)
		return c.replaces
	}
	if key == "" {
		return nil
	}
	return []string{key}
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
