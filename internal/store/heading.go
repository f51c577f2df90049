package store

import (
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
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

// Heading reads the lines above a game's moves. It has no tags if the save is gone.
func (s *Store) Heading(e Entry) Heading {
	body, _ := s.read(e.key)
	_, five := readForm(body)
	h := Heading{Opponent: e.seat()}
	tags, rest, _ := strings.Cut(five, "\n\n")
	h.Notes = strings.Contains(rest, studyHeading)
	if _, comment, ok := strings.Cut(rest, "\nstudy: start {"); ok { // one of several lines is no tag, but begins with the caption
		caption, _, _ := strings.Cut(comment, "}")
		h.Tags = caption + "\n"
	}
	for line := range strings.Lines(tags) {
		switch name, value, _ := strings.Cut(line, ": "); name {
		case "game":
			h.Game, _ = logic.ParseGame(strings.TrimSpace(value)) // we wrote it
		case "slide":
			h.Slide = true
		case resultTag:
			h.Result = true
		case "size", "stones", "first":
		default:
			h.Tags += value
		}
	}
	return h
}

// seat reads the opponent from a key.
func (e Entry) seat() match.Seat {
	if a, ok := animal.ByID(e.opponent); ok {
		return match.AnimalSeat(a)
	}
	return match.Seat{Holder: map[string]match.Holder{"link": match.ByLink, "live": match.Live}[e.opponent]}
}
