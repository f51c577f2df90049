package collection

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"hash/fnv"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fiverow/internal/store/kv"
)

// format is the version of what a shelf holds.
const format = 1

// Shelf keeps collections in a backend of their own, which only its jobs touch. A collection has the key "ID.about"
// for what a list shows, and "ID.0" and so on for its pages.
type Shelf struct{ Backend kv.Backend }

// shelfJob begins a job that has the shelves to itself, so that a list shows no collection that is half kept or removed.
func shelfJob[T any](work func(progress) (T, error)) *Job[T] {
	return start(false, func(progress progress) (T, error) {
		shelves.Lock()
		defer shelves.Unlock()
		return work(progress)
	})
}

var shelves sync.Mutex

// Kept is a collection on a shelf.
type Kept struct {
	ID, Name   string
	Games, Bad int
	Err        error // why it cannot be opened, if a list can tell; it can still be removed
}

type about struct {
	Format int    `json:"format"`
	Name   string `json:"name"`
	Games  int    `json:"games"`
	Bad    int    `json:"bad"`
	Pages  int    `json:"pages"`
}

func aboutKey(id string) string { return id + ".about" }

func pageKey(id string, i int) string { return id + "." + strconv.Itoa(i) }

// List returns the collections by name.
func (s Shelf) List() *Job[[]Kept] {
	return shelfJob(func(progress) ([]Kept, error) {
		keys, err := s.keys()
		var all []Kept
		for _, id := range slices.Sorted(maps.Keys(keys)) {
			a, err := s.about(id)
			if errors.Is(err, fs.ErrNotExist) {
				err = kv.Damaged // the program was ended while it kept or removed this one
			}
			all = append(all, Kept{ID: id, Name: a.Name, Games: a.Games, Bad: a.Bad, Err: err})
		}
		slices.SortStableFunc(all, func(a, b Kept) int { return strings.Compare(Fold(a.Name), Fold(b.Name)) })
		return all, err
	})
}

// keys returns the keys of each collection.
func (s Shelf) keys() (map[string][]string, error) {
	all, err := s.Backend.Keys()
	byID := map[string][]string{}
	for _, key := range all {
		id, _, _ := strings.Cut(key, ".")
		if _, err := strconv.ParseUint(id, 16, 64); err == nil {
			byID[id] = append(byID[id], key)
		}
	}
	return byID, err
}

func (s Shelf) about(id string) (about, error) {
	data, err := s.Backend.Read(aboutKey(id))
	if err != nil {
		return about{}, err
	}
	var a about
	err = json.Unmarshal(data, &a)
	switch {
	case a.Format > format:
		return a, kv.Newer
	case err != nil || a.Format < 1:
		return about{}, kv.Damaged
	}
	return a, nil
}

// Keep stores a collection wholly or not at all, in place of one with the very same games. With no room, its error is [kv.Full].
func (s Shelf) Keep(name string, c *Collection) *Job[Kept] {
	return shelfJob(func(progress progress) (Kept, error) {
		sum := fnv.New64a()
		for _, p := range c.pages {
			_, _ = sum.Write([]byte(p.data[:crc32.Size] + strconv.Itoa(len(p.data)))) // a hash never fails
		}
		id := strconv.FormatUint(sum.Sum64(), 16)
		a := about{Format: format, Name: oneLine(strings.ToValidUTF8(name, "\uFFFD")), Games: c.games, Bad: c.bad, Pages: len(c.pages)}
		data, err := json.Marshal(a)
		if err != nil {
			return Kept{}, err
		}
		changes := kv.Changes{aboutKey(id): data}
		for i, p := range c.pages {
			err = progress(float64(i) / float64(len(c.pages)))
			if err != nil {
				return Kept{}, err
			}
			changes[pageKey(id, i)] = []byte(p.data)
		}
		return Kept{ID: id, Name: a.Name, Games: a.Games, Bad: a.Bad}, s.Backend.Apply(changes)
	})
}

// Open reads a collection. Its error may be [kv.Damaged], [kv.Newer], or [fs.ErrNotExist] if it has been removed.
func (s Shelf) Open(id string) *Job[*Collection] {
	return shelfJob(func(progress progress) (*Collection, error) {
		a, err := s.about(id)
		c := &Collection{}
		for i := 0; i < a.Pages && err == nil; i++ {
			err = s.addPage(c, pageKey(id, i))
			if err == nil {
				err = progress(float64(i+1) / float64(a.Pages))
			}
		}
		if err == nil && c.games != a.Games {
			err = kv.Damaged
		}
		if err != nil {
			return nil, err
		}
		return c, nil
	})
}

func (s Shelf) addPage(c *Collection, key string) error {
	data, err := s.Backend.Read(key)
	if errors.Is(err, fs.ErrNotExist) {
		return kv.Damaged
	}
	if err != nil {
		return err
	}
	p, err := openPage(data)
	if err == nil {
		c.add(p)
	}
	return err
}

// Remove forgets a collection. It is no error if there is none.
func (s Shelf) Remove(id string) *Job[struct{}] {
	return shelfJob(func(progress) (struct{}, error) {
		keys, err := s.keys()
		// Its name goes last, so that what is left of it after a failure can be told in the list.
		pages := slices.DeleteFunc(keys[id], func(key string) bool { return key == aboutKey(id) })
		for _, key := range append(pages, aboutKey(id)) {
			if err == nil {
				err = s.Backend.Remove(key)
			}
		}
		return struct{}{}, err
	})
}
