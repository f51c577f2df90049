// Package tags knows the tags of a record that the store gives a meaning, and which tags of a foreign record it can keep.
package tags

import (
	"slices"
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
	Event   = "event"
	Date    = "date"
	Result  = "result"
	Offer   = "offer" // the sender offers a draw
	Opening = "opening"
	Swap2   = "swap2"   // lists the choices in Swap2
	Choices = "choices" // lists those in one of Renju's openings
	Fifths  = "fifths"  // the fifth moves that were offered
)

// StudyHeading begins the lines of a .five file that hold the variations, comments and marks.
const StudyHeading = "study: variations"

// WithMatch returns the record with the tags that follow from a match: the players' names, and the opening.
func WithMatch(r record.Record, m *match.Match) record.Record {
	for _, c := range logic.Colours {
		r = with(r, c.String(), m.Seats[c].Name)
	}
	rule := m.Opening.Rule
	if rule == "" {
		return r
	}
	var chosen []string
	fifths := ""
	for _, choice := range m.Opening.Chosen {
		if choice.Points() != nil {
			fifths = strings.ReplaceAll(string(choice), ",", " ")
		} else {
			chosen = append(chosen, string(choice))
		}
	}
	r = with(r, Opening, string(rule))
	if !rule.ForRenju() {
		return with(r, Swap2, strings.Join(chosen, " "))
	}
	return with(with(r, Choices, strings.Join(chosen, " ")), Fifths, fifths)
}

// OfMatch reports whether a tag is one of those that [WithMatch] writes for a match.
func OfMatch(name string, m *match.Match) bool {
	written := []string{logic.Black.String(), logic.White.String(), Opening, Swap2}
	if m.Opening.Rule.ForRenju() {
		written = append(written, Choices, Fifths)
	}
	return slices.Contains(written, strings.ToLower(name))
}

// IsOccasion reports whether a tag says where or when a game was played.
func IsOccasion(name string) bool {
	return strings.EqualFold(name, Event) || strings.EqualFold(name, Date)
}

// WithOccasion returns the record with its event and its date.
func WithOccasion(r record.Record, event, date string) record.Record {
	return with(with(r, Event, event), Date, date)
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
	opening := openingOf(r)
	l := match.Letter{Position: r.Position, Opening: opening.Rule, Chosen: opening.Chosen}
	if r.Tag(Offer) == string(match.Draw) {
		l.Offer = l.Step()
	}
	for _, c := range logic.Colours {
		l.Names[c] = r.Tag(c.String())
	}
	return l
}

// openingOf returns the opening that a record's game is played under. It has none if the moves do not fit the tags.
func openingOf(r record.Record) match.Opening {
	l := match.Letter{Position: r.Position, Opening: match.ParseOpening(r.Tag(Opening))}
	words := r.Tag(Swap2)
	if l.Opening.ForRenju() {
		words = r.Tag(Choices)
	}
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(words, ",", " "))) {
		l.Chosen = append(l.Chosen, match.Choice(word))
	}
	if l.Opening.ForRenju() && r.Tag(Fifths) != "" {
		l.Chosen = append(l.Chosen, match.Choice(r.Tag(Fifths)))
	}
	// The swaps of a game that was finished elsewhere are not ours to guess.
	if l.Opening == "" || l.Opening.ForRenju() && l.Chosen == nil && r.Result() != record.NoResult {
		return match.Opening{}
	}
	return match.FromLetter(l).Opening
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
