// Package tags knows the tags of a record that the store gives a meaning, and which tags of a foreign record it can keep.
package tags

import (
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store/internal/form"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The names of tags.
const (
	Study   = "#study" // carries the variations, comments and marks
	Comment = "comment"
	Result  = "result"
	Offer   = "offer" // the sender offers a draw
	Opening = "opening"
	Swap2   = "swap2" // lists the choices, and is also the value of Opening
)

// StudyHeading begins the lines of a .five file that hold the variations, comments and marks.
const StudyHeading = "study: variations"

// WithMatch returns the record with the tags that follow from a match: the players' names, and the opening.
func WithMatch(r record.Record, m *match.Match) record.Record {
	for _, c := range logic.Colours {
		r = with(r, c.String(), m.Seats[c].Name)
	}
	if !m.Opening.Swap2 {
		return r
	}
	var chosen []string
	for _, choice := range m.Opening.Chosen {
		chosen = append(chosen, string(choice))
	}
	r = with(r, Opening, Swap2)
	return with(r, Swap2, strings.Join(chosen, " "))
}

// with sets a tag, and leaves it in its place if it has the value already.
func with(r record.Record, name, value string) record.Record {
	if r.Tag(name) == value {
		return r
	}
	return r.WithTag(name, value)
}

// TakeNames gives a match's seats the names that a record states.
func TakeNames(m *match.Match, r record.Record) {
	for _, c := range logic.Colours {
		m.Seats[c].Name = r.Tag(c.String())
	}
}

// Letter returns what any record says of a match. It is not signed.
func Letter(r record.Record) match.Letter {
	l := match.Letter{Position: r.Position, Swap2: strings.EqualFold(r.Tag(Opening), Swap2)}
	for word := range strings.FieldsSeq(strings.ToLower(r.Tag(Swap2))) {
		l.Chosen = append(l.Chosen, match.Choice(word))
	}
	if r.Tag(Offer) == string(match.Draw) {
		l.Offer = l.Step()
	}
	for _, c := range logic.Colours {
		l.Names[c] = r.Tag(c.String())
	}
	return l
}

// Storable returns the tags of a foreign record that are kept, and the names of those that find no room:
// a game is written after every move, so it must stay small. The variations are kept however many they are.
// The store's own lines, which someone may open as a file, are dropped.
func Storable(all []record.Tag) (kept []record.Tag, tooLong []string) {
	room := 64 << 10
	for _, t := range all {
		switch size := len(t.Name) + len(t.Value); {
		case t.Name == Study:
			kept = append(kept, t)
		case strings.HasPrefix(strings.ToLower(t.Name), form.Prefix):
		case size <= room:
			kept = append(kept, t)
			room -= size
		default:
			tooLong = append(tooLong, t.Name)
		}
	}
	return kept, tooLong
}
