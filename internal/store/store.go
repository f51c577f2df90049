// Package store keeps the players of a device, with their games, results and settings, in a [kv.Backend].
//
// Other windows share the backend and nothing locks it, so a game is never changed in place:
// each save goes under a new key, and only then is the key before it removed. Two windows that
// play on from one save each write a key of their own, and the game simply forks.
//
// The methods of [Store] are in three files: store.go for the device and the settings, storeplayers.go and storegames.go.
// All that is known of earlier formats is in oldformats.go. The packages below this one build on it:
// backup, inbox, outbox and progress.
package store

import (
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

// Store is one window's view of a backend. No method fails: what cannot be written is kept in
// memory and tried again, and [Store.Notice] reports it. A Store is for one goroutine.
//
// Games, results and most settings are those of the current [Player].
type Store struct {
	shelf    *shelf.Shelf // the current player's
	settings *Settings    // nil until they are read
	listing  uint64       // a hash of the keys that Changed saw last
}

// Open returns a store for the player who was chosen last.
func Open(backend kv.Backend) *Store {
	players := roster{shelf.Open(backend)}
	makeUpForOldVersions(players)
	return &Store{shelf: players.shelf(players.lastChosen())}
}

// Raw returns the current player's values as they are stored.
func (s *Store) Raw() Raw { return Raw{s.shelf} }

// Notice returns the next trouble to tell of, if there is one. It is cheap enough for every frame.
// Each trouble is told once, but [kv.Unwritable] and [kv.Full] are told again if they end and come back.
func (s *Store) Notice() (kv.Trouble, bool) { return s.shelf.Device.Notice() }

// AllSaved reports whether the backend has taken every change.
func (s *Store) AllSaved() bool { return s.shelf.Device.AllSaved() }

// Retry makes the changes that the backend refused before. Call it now and then, and before closing.
func (s *Store) Retry() { s.shelf.Device.Retry() }

// Changed reports whether any window has saved or removed a game or made progress since the last call.
func (s *Store) Changed() bool {
	before := s.listing
	s.listing = 0
	for _, key := range s.shelf.Keys() {
		s.listing ^= names.Hash(key)
	}
	return s.listing != before
}

// Atomically runs a function that changes the store, and then saves all of its changes or none.
// If it returns an error, which is [kv.Full] or [kv.Unwritable], the store is as it was, and games that the function
// saved or returned must not be used.
func (s *Store) Atomically(change func()) error {
	current := s.shelf
	err := current.Device.Atomically(change)
	if err != nil {
		s.shelf = current
		s.ReloadSettings()
	}
	return err
}

// Settings returns the current player's settings. Only the first call reads them.
func (s *Store) Settings() Settings {
	if s.settings == nil {
		s.settings = new(readSettings(s.shelf))
	}
	return *s.settings
}

// SetSettings saves those settings that differ from [Store.Settings], so another window's changes to the others stay.
func (s *Store) SetSettings(settings Settings) {
	if old := s.Settings(); settings != old {
		s.settings = &settings
		writeSettings(s.shelf, old, settings)
	}
}

// ReloadSettings makes the next call of [Store.Settings] read them again.
func (s *Store) ReloadSettings() { s.settings = nil }

// Window returns the saved window, and false if there is none.
func (s *Store) Window() (Window, bool) {
	var w Window
	f, _ := s.roster().shelf(FirstPlayer).Form(windowKey)
	w.fields(f)
	return w, w.Width > 0 && w.Height > 0
}

// SetWindow saves the window.
func (s *Store) SetWindow(w Window) {
	f := form.New()
	w.fields(f)
	s.roster().shelf(FirstPlayer).SetFields(windowKey, f)
}

// Draft returns what the position editor last held, and false if that is nothing.
func (s *Store) Draft() (logic.Rules, bool) {
	var draft logic.Rules
	f, _ := s.shelf.Form(draftKey)
	draftFields(f, &draft)
	_, err := logic.New(BoardOf(draft).Rules())
	return draft, err == nil
}

// SetDraft saves what the position editor holds.
func (s *Store) SetDraft(draft logic.Rules) {
	if _, writable := s.shelf.Form(draftKey); writable {
		f := form.New()
		draftFields(f, &draft)
		s.shelf.Write(draftKey, f.String())
	}
}
