package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/tags"
	"fiverow/logic"
)

// Details is what the player can say about a game. None of it decides whose game it is, or how it is rated.
type Details struct {
	Names       [2]string // by Colour
	Event, Date string
}

// edits is what a game remembers of changes to its details.
type edits struct {
	// aliases stands in for the names in a game with someone far away, by Player. The seats keep those that links and servers give.
	aliases [2]string
	// trail names each change, the last one last, and the tags that they replaced. By it a merge knows which save is the later.
	trail []history.Step
}

// Details returns the game's details as a file of it would have them.
func (g *Game) Details() Details {
	d := Details{Event: g.Notes.Tag(tags.Event), Date: g.Notes.Tag(tags.Date)}
	for c, seat := range g.WithAliases().Seats {
		d.Names[c] = seat.Name
	}
	return d
}

// SetDetails changes the details. Save the game to keep them.
func (g *Game) SetDetails(d Details) {
	old := g.Details()
	for _, text := range []*string{&d.Names[logic.Black], &d.Names[logic.White], &d.Event, &d.Date} {
		*text = strings.TrimSpace(*text)
	}
	if d == old {
		return
	}
	var last history.Step
	if n := len(g.edits.trail); n > 0 {
		last = g.edits.trail[n-1]
	}
	g.edits.trail = append(g.DetailFacts(), last.Then(fmt.Sprintf("%q", d)))
	for c := range g.Seats {
		seat, alias := &g.Seats[c], &g.edits.aliases[g.Seats[c].Player]
		*alias = ""
		if history.PlayedHere(&g.Match) {
			seat.Name = d.Names[c]
		} else if d.Names[c] != seat.Name {
			*alias = d.Names[c]
		}
	}
	g.Notes = tags.WithMatch(tags.WithOccasion(g.Notes, d.Event, d.Date), g.WithAliases())
}

// DetailFacts names the event, the date and all changes to the details. A save has all those of the saves that it descends from.
func (g *Game) DetailFacts() []history.Step {
	facts := slices.Clone(g.edits.trail)
	for _, t := range g.Notes.Tags {
		if !tags.IsOccasion(t.Name) {
			continue
		}
		if fact := history.Step(strings.ToLower(t.Name)).Then(t.Value); !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// WithAliases returns the match with the names that the player has given to those in it.
func (g *Game) WithAliases() *match.Match {
	m := g.Match
	for c, seat := range m.Seats {
		if alias := g.edits.aliases[seat.Player]; alias != "" {
			m.Seats[c].Name = alias
		}
	}
	return &m
}

// takeDetails gives a live game the details of another save of it.
func (g *Game) takeDetails(from *Game) {
	d := from.Details()
	g.edits = from.edits
	g.Notes = tags.WithOccasion(g.Notes, d.Event, d.Date)
}

// detailFields stores a seat's own name where the record has an alias in its place.
func detailFields(f form.Form, g *Game) {
	form.Words(f, "edits", &g.edits.trail)
	for c := range g.Seats {
		seat, colour := &g.Seats[c], logic.Colours[c].String()
		form.Text(f, "alias-"+colour, &g.edits.aliases[seat.Player])
		if g.edits.aliases[seat.Player] == "" {
			continue
		}
		form.Field(f, "seat-"+colour, &seat.Name, strconv.Quote, strconv.Unquote) // in quotes, as it may be empty
	}
}
