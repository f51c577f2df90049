package store

import (
	"strings"

	"fiverow/logic/record"
)

// exportedAs returns the stored game that a file was exported from, or nil. Other programs' formats leave things out,
// so the file is compared with what each likely game would read back as.
func (s *Store) exportedAs(file record.Record, format record.Format) *Game {
	if format == record.OtherFormat {
		return nil
	}
	five, opening := string(file.Five()), firstMoves(file)
	for _, e := range s.Games() {
		body, _ := s.read(e.key)
		if !strings.Contains(body, opening) {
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
