package store

import (
	"strings"

	"fiverow/internal/match"
	"fiverow/logic/record"
)

// Arrival says what [Store.Import] did.
type Arrival uint8

// The arrivals.
const (
	Added Arrival = iota // as a new game
	Known                // nothing: the stored game is the same
)

// Import saves a file's game, and returns the game to show. No stored move is ever lost by it. A link goes to [Store.Receive].
func (s *Store) Import(r record.Record, source record.Source) (*Game, Arrival) {
	r.Tags = foreign(r.Tags)
	g := &Game{Match: match.FromLetter(letterOf(r)), Notes: r, ID: randomName(idLength), Unscored: r.Position.Over()}
	if !g.Over() && (g.HasNotes() || r.Result() != record.NoResult) {
		g.Match, g.Study = match.New(r.Position, g.Seats), true
	}
	g.takeNames(r)
	if same := s.twin(g, func(Entry) bool { return true }); same != nil {
		return same, Known
	}
	if original := s.exportedAs(r, source.Format); original != nil {
		return original, Known
	}
	s.save(g)
	return g, Added
}

// twin returns a stored game of a wanted kind that holds g's record, with at most notes added since, or nil.
func (s *Store) twin(g *Game, wanted func(Entry) bool) *Game {
	five := string(g.Record().Five())
	for _, e := range s.Games() {
		if !wanted(e) {
			continue
		}
		body, _ := s.read(e.key)
		if _, stored := readForm(body); !sameButForNotes(stored, five) {
			continue
		}
		if same := s.Load(e); same != nil {
			return same
		}
	}
	return nil
}

// foreign drops the tags of a stored file, and those that would make the game too large to write after every move.
func foreign(tags []record.Tag) []record.Tag {
	kept, _ := sortForeign(tags)
	return kept
}

// ImportWarnings names the tags of a file's game that are too long to be stored.
func ImportWarnings(r record.Record) []record.Warning {
	const mostNamed = 8
	_, tooLong := sortForeign(r.Tags)
	if len(tooLong) == 0 {
		return nil
	}
	return []record.Warning{{Kind: record.FieldsLeftOut, Detail: strings.Join(tooLong[:min(len(tooLong), mostNamed)], ", ")}}
}

// sortForeign returns the tags to store, and the names of those that find no room. The variations stay, however many they are.
func sortForeign(tags []record.Tag) (kept []record.Tag, tooLong []string) {
	room := 64 << 10
	for _, t := range tags {
		switch size := len(t.Name) + len(t.Value); {
		case t.Name == studyTag:
			kept = append(kept, t)
		case strings.HasPrefix(strings.ToLower(t.Name), tagPrefix):
		case size <= room:
			kept = append(kept, t)
			room -= size
		default:
			tooLong = append(tooLong, t.Name)
		}
	}
	return kept, tooLong
}
