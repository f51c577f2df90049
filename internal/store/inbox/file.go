package inbox

import (
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/tags"
	"fiverow/logic/record"
)

// Import saves a file's game, unless the same is stored already, and returns the game to show. A link goes to [Receive].
func Import(s *store.Store, r record.Record, source record.Source) *store.Game {
	r.Tags, _ = tags.Storable(r.Tags)
	g := gameOf(r, r.Tag(tags.Study) != "" || r.Result() != record.NoResult)
	if same := twin(s, g, func(store.Entry) bool { return true }); same != nil {
		return same
	}
	if original := exportedAs(s, r, source.Format); original != nil {
		return original
	}
	s.Add(g)
	return g
}

// Borrow returns a collection's game to be looked at. It is not stored until something saves it, and nobody continues it.
func Borrow(r record.Record) *store.Game {
	r.Tags, _ = tags.Storable(r.Tags)
	return gameOf(r, true)
}

// gameOf returns a record as a new game. With asStudy it is a study, unless its moves end it.
func gameOf(r record.Record, asStudy bool) *store.Game {
	g := &store.Game{Match: match.FromLetter(tags.Letter(r)), Notes: r, ID: names.NewID(), Unscored: r.Position.Over()}
	if !g.Over() && asStudy {
		g.Match = match.New(r.Position, g.Seats)
		g.Study = true
	}
	tags.TakeNames(&g.Match, r)
	return g
}

// twin returns a stored game of a wanted kind that holds g's record, with at most notes added since, or nil.
func twin(s *store.Store, g *store.Game, wanted func(store.Entry) bool) *store.Game {
	five := string(g.Record().Five())
	for _, e := range s.Games() {
		if !wanted(e) || !sameButForNotes(s.Raw().RecordText(e), five) {
			continue
		}
		if same := s.Load(e); same != nil {
			return same
		}
	}
	return nil
}

// ImportWarnings names the tags of a file's game that are too long to be stored.
func ImportWarnings(r record.Record) []record.Warning {
	const mostNamed = 8
	_, tooLong := tags.Storable(r.Tags)
	if len(tooLong) == 0 {
		return nil
	}
	return []record.Warning{{Kind: record.FieldsLeftOut, Detail: strings.Join(tooLong[:min(len(tooLong), mostNamed)], ", ")}}
}

// AddStudy saves a study and returns it, or else the stored one that is the same.
func AddStudy(s *store.Store, g *store.Game) *store.Game {
	if same := twin(s, g, func(e store.Entry) bool { return e.State == store.Studied }); same != nil {
		return same
	}
	s.Save(g)
	return g
}

// sameButForNotes reports whether a stored record is a file's, with at most a study added since.
func sameButForNotes(stored, file string) bool {
	added, ok := strings.CutPrefix(stored, file)
	return ok && (added == "" || strings.HasPrefix(strings.TrimPrefix(added, "\n"), tags.StudyHeading))
}

// exportedAs returns the stored game that a file was exported from, or nil. Other programs' formats leave things out,
// so the file is compared with what each likely game would read back as.
func exportedAs(s *store.Store, file record.Record, format record.Format) *store.Game {
	if format == record.OtherFormat {
		return nil
	}
	five := string(file.Five())
	opening := firstMoves(file)
	for _, e := range s.Games() {
		if !strings.Contains(s.Raw().RecordText(e), opening) {
			continue
		}
		g := s.Load(e)
		if g == nil {
			continue
		}
		data, _, err := g.Record().Export(format)
		if err != nil {
			continue
		}
		back, _, err := record.Read(data)
		if err == nil && sameButForNotes(string(back.Five()), five) {
			return g
		}
	}
	return nil
}

// firstMoves returns the first line of a game's moves as they are stored, with the line end before it.
func firstMoves(r record.Record) string {
	_, moves, _ := strings.Cut(string(record.Record{Position: r.Position}.Five()), "\n\n")
	line, _, _ := strings.Cut(moves, "\n")
	return "\n" + line
}
