// Package record reads and writes games: as .five records, SGF, Piskvork .psq and links.
// It also reads move lists, and the files of PlayOK, RenjuNet and other programs.
package record

import (
	"slices"
	"strings"

	"fiverow/logic"
)

// MaxBytes is the size of the largest input that [Read] takes.
const MaxBytes = 8 << 20

// Record is a game and what is noted about it. One with no Position is written as an empty freestyle game.
type Record struct {
	Position *logic.Position // after the last move; it holds the rules and the history
	Tags     []Tag           // all but those that state the rules; one of them carries the [Study], if there is one
}

// Tag is a note about a game, such as "black: Anna". Letter case does not matter in its name.
type Tag struct{ Name, Value string }

// Source says what [Read] found.
type Source struct {
	Games  int  // how many games the input held; [Read] returns the first
	Link   bool // the game came in a link
	Format Format
}

// Tag returns the value of the first tag of that name, or "".
func (r Record) Tag(name string) string {
	for _, t := range r.Tags {
		if strings.EqualFold(t.Name, name) {
			return t.Value
		}
	}
	return ""
}

// WithTag returns a copy of r with the tag set to value, or without it if value is empty.
func (r Record) WithTag(name, value string) Record {
	r.Tags = slices.DeleteFunc(slices.Clone(r.Tags), func(t Tag) bool { return strings.EqualFold(t.Name, name) })
	if value != "" {
		r.Tags = append(r.Tags, Tag{name, value})
	}
	return r
}

// position returns the game's last position, also for the zero Record.
func (r Record) position() *logic.Position {
	if r.Position != nil {
		return r.Position
	}
	empty, _ := logic.New(logic.Freestyle.Rules()) // a game's default rules are possible
	return empty
}
