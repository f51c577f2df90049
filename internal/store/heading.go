package store

import (
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store/internal/tags"
	"fiverow/logic"
)

// Heading is what a search can know of a game without replaying it.
type Heading struct {
	Game     logic.Game
	Slide    bool
	Opponent match.Seat // without a name
	Tags     string     // the values of the free tags, such as the players' names, a line each
	Result   bool       // a tag states how it ended
	Notes    bool       // it has variations, comments or marks, none of which are among the tags
}

// readHeading reads the lines above the moves in a record.
func readHeading(e Entry, five string) Heading {
	h := Heading{Opponent: e.opponent.seat()}
	head, rest, _ := strings.Cut(five, "\n\n")
	h.Notes = strings.Contains(rest, tags.StudyHeading)
	// A comment of several lines is stored with the study and not as a tag, but it still begins with the game's caption.
	if _, comment, ok := strings.Cut(rest, "\nstudy: start {"); ok {
		caption, _, _ := strings.Cut(comment, "}")
		h.Tags = caption + "\n"
	}
	for line := range strings.Lines(head) {
		switch name, value, _ := strings.Cut(line, ": "); name {
		case "game":
			h.Game, _ = logic.ParseGame(strings.TrimSpace(value)) // we wrote it
		case "slide":
			h.Slide = true
		case tags.Result:
			h.Result = true
		case "size", "stones", "first":
		default:
			h.Tags += value
		}
	}
	return h
}
