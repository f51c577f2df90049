// Package collections is what the library and the explorer share: the device's collections of games, the one that is in use,
// the work on them in the background, and the words and pictures for their games.
package collections

import (
	"errors"
	"io/fs"
	"slices"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/screen"
	"fiverow/logic/record"
)

// Source is a collection as a screen holds it: the player's own games, a kept collection, or a file that was just read.
type Source struct {
	Games   *collection.Collection // nil until it is open
	Err     error                  // why it does not open
	Opening *Task
	Keeping *Task

	id      string // on the shelf; "" unless it is kept
	name    string
	own     bool
	entries []store.Entry // of the own games, in their order
}

// FromFile returns the source of a file's games, which are not kept yet.
func FromFile(name string, games *collection.Collection) *Source {
	return &Source{name: name, Games: games}
}

// Own reports whether these are the player's own games.
func (s *Source) Own() bool { return s.own }

// Passing reports whether the games are gone when the app closes.
func (s *Source) Passing() bool { return !s.own && s.id == "" }

// Is reports whether this is a kept collection's source.
func (s *Source) Is(kept collection.Kept) bool { return s.id == kept.ID }

// Shelf has the collections. It holds on to one of them, the chosen one, as a large one takes much memory.
type Shelf struct {
	*screen.Kit
	Kept []collection.Kept // as last listed

	chosen  *Source // nil until one is asked for
	mine    *Source
	own     collection.Own
	ownLang *i18n.Language // in which it has named the animals
	tasks   []*Task
}

// NewShelf returns a host's collections. It reads nothing until it is asked to.
func NewShelf(k *screen.Kit) *Shelf { return &Shelf{Kit: k, mine: &Source{own: true}} }

func (s *Shelf) stored() collection.Shelf { return collection.Shelf{Backend: s.Host.Collections()} }

// ForgetPlayer lets go of what belongs to the player: their games, and their choice.
func (s *Shelf) ForgetPlayer() {
	s.mine.Opening.Cancel()
	s.chosen = nil
	s.mine = &Source{own: true}
}

// List brings Kept up to date, and then calls a function.
func (s *Shelf) List(then func()) {
	When(s, s.stored().List(), func(kept []collection.Kept, err error) {
		if err == nil {
			s.Kept = kept
		}
		then()
	})
}

// Chosen returns the collection that the explorer uses. It is nil until [Shelf.Resume] has found it, or one has been chosen.
func (s *Shelf) Chosen() *Source { return s.chosen }

// Choose gives the explorer a collection, and remembers that.
func (s *Shelf) Choose(source *Source) {
	if s.chosen != nil && s.chosen != source && !s.chosen.own {
		s.chosen.Opening.Cancel()
	}
	s.chosen = source
	if !source.Passing() {
		s.Prefs.Analysis.Collection = source.id
		s.Prefs.Save()
	}
}

// Resume brings the chosen collection up to date. At first that is the one that the player used last, or else their own games.
func (s *Shelf) Resume() {
	if s.chosen == s.mine {
		s.OwnGames()
	}
	s.List(func() {
		if s.chosen != nil {
			return
		}
		if i := slices.IndexFunc(s.Kept, func(k collection.Kept) bool { return k.ID == s.Prefs.Analysis.Collection }); i >= 0 {
			s.chosen = s.Open(s.Kept[i])
		} else {
			s.chosen = s.OwnGames()
		}
	})
}

// OwnGames returns the player's games, and begins to bring them up to date.
func (s *Shelf) OwnGames() *Source {
	mine := s.mine
	mine.Opening.Cancel()
	if s.ownLang != s.Lang {
		s.own, s.ownLang = collection.Own{Name: s.PlayerName}, s.Lang
	}
	s.own.Refresh(s.Store)
	step := func() bool { return s.own.Step(s.Store) }
	mine.Opening = s.run(&Task{step: step, progress: s.own.Progress, cancel: func() {}, then: func() {
		mine.Games = s.own.Collection()
		mine.entries = make([]store.Entry, mine.Games.Len())
		for i := range mine.entries {
			mine.entries[i] = s.own.Entry(i + 1)
		}
	}})
	return mine
}

// Open returns a kept collection, and begins to open it unless it is the chosen one.
func (s *Shelf) Open(kept collection.Kept) *Source {
	if s.chosen != nil && s.chosen.Is(kept) && s.chosen.Err == nil {
		return s.chosen
	}
	source := &Source{id: kept.ID, name: kept.Name}
	source.Opening = When(s, s.stored().Open(kept.ID), func(games *collection.Collection, err error) {
		source.Games, source.Err = games, err
	})
	return source
}

// Keep stores a file's games, and says how that went. It goes on if the player leaves the screen.
func (s *Shelf) Keep(source *Source) {
	s.Host.KeepStorage()
	before := s.chosen
	source.Keeping = When(s, s.stored().Keep(source.name, source.Games), func(kept collection.Kept, err error) {
		switch {
		case errors.Is(err, kv.Full):
			s.Nav.Notify(s.Say(i18n.CollectionTooBig))
		case err != nil:
			s.Nav.Notify(s.Say(i18n.CollectionNotKept))
		default:
			source.id, source.name = kept.ID, kept.Name
			if s.chosen == before || s.chosen == source { // the player may have chosen another meanwhile
				s.Choose(source)
			}
			s.Nav.Mention(s.Say(i18n.CollectionKept))
			s.List(func() {})
		}
	})
}

// Remove takes a collection off the device.
func (s *Shelf) Remove(kept collection.Kept) {
	if s.chosen != nil && s.chosen.Is(kept) {
		s.chosen.Opening.Cancel()
		s.chosen = nil
	}
	When(s, s.stored().Remove(kept.ID), func(_ struct{}, err error) {
		if err != nil {
			s.Nav.Notify(s.Say(i18n.CollectionStays))
		} else {
			s.Announce(s.Say(i18n.CollectionRemoved))
		}
		s.List(func() {})
	})
}

// Game returns a source's nth game. Unless it is one of the player's own, it is stored only when something is added to it.
func (s *Shelf) Game(source *Source, nth int) (*store.Game, []record.Warning, error) {
	if !source.own {
		read, warnings, err := source.Games.Load(nth)
		if err != nil {
			return nil, nil, err
		}
		return inbox.Borrow(read), append(warnings, inbox.ImportWarnings(read)...), nil
	}
	for _, e := range s.Store.Games() { // it may have been saved since
		if e.Origin() != source.entries[nth-1].Origin() {
			continue
		}
		if game := s.Store.Load(e); game != nil {
			return game, nil, nil
		}
	}
	return nil, nil, fs.ErrNotExist
}

// Sample returns the first game that can be read, which tells what kind of games a collection has.
func (s *Source) Sample() (record.Record, bool) {
	for nth := 1; nth <= s.Games.Len(); nth++ {
		if s.Games.Summary(nth).Err == nil {
			read, _, err := s.Games.Load(nth)
			return read, err == nil
		}
	}
	return record.Record{}, false
}
