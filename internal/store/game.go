package store

import (
	"strings"
	"time"

	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/tags"
	"fiverow/internal/store/link"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Game is a match and what is kept with it. Start one as a literal with no ID, and keep
// using that pointer: it remembers which save it came from.
type Game struct {
	match.Match
	Notes    record.Record // the tags and variations; use Record for the whole game
	Squares  bool          // drawn in squares, not on crossings
	Unscored bool          // its result does not count, as for a game that came in finished
	Study    bool          // it is for analysis: nobody continues it, and it counts in no score
	Helped   bool          // by a hint or an undo, so it is not rated
	Matched  bool          // the computer's rating follows the player's from game to game
	Rival    Identity      // player two, if that is another player of this device
	Follows  string        // the ID of the game before it by link, until the friend has answered
	Live     Live
	Picked   []logic.Point // the fifth moves that someone here has picked, and not yet offered

	StopID    string // the ID of the stop of the journey at which it is played
	HeadStart int    // the help that the player was given there after some losses

	ID      string    // given by the first save, and shared by forks and by the friend's copy
	Changed time.Time // set by each save

	forks   []string // links that part from it, until the player has chosen
	edits   edits
	last    lastSave
	history history.History
}

// lastSave is the save that a game was loaded from or written to. It is zero for a new game.
type lastSave struct {
	key     string
	body    string         // without the fields that differ from save to save
	outcome rating.Outcome // "" if the game had no result
}

// NewStudy returns a study that begins with a record. Its moves are free to change, so it has no stated result.
func NewStudy(r record.Record) *Game {
	g := &Game{Match: match.New(r.Position, match.Seats(logic.Black, match.Seat{})), Notes: r.WithTag(tags.Result, ""), Study: true}
	tags.TakeNames(&g.Match, r)
	return g
}

// Record returns the game as a file holds it.
func (g *Game) Record() record.Record {
	return tags.WithMatch(g.Notes.WithPosition(g.Position), g.WithAliases())
}

// Entry returns the save that the game came from. It is zero for a new game.
func (g *Game) Entry() Entry {
	e, _ := parseEntry(g.last.key)
	return e
}

// History returns what the game remembers of its earlier saves.
func (g *Game) History() history.History { return g.history }

// Deleted reports whether the game came from among the deleted ones.
func (g *Game) Deleted() bool { return g.Entry().Deleted() }

// IsLive reports whether the game is played on a server.
func (g *Game) IsLive() bool { return g.Live.Code != "" }

// Watched reports whether the game is one between two others.
func (g *Game) Watched() bool { return g.IsLive() && !g.Has(match.Here) }

// ConfirmedMoves returns how many of a live game's moves the server is known to have.
func (g *Game) ConfirmedMoves() int { return g.Position.Ply() - g.Live.Unconfirmed }

// Played reports whether the moves are those of a game that somebody played, which analysis must leave as they are.
func (g *Game) Played() bool { return !g.Study || g.Notes.Tag(tags.Result) != "" }

// OpeningStones returns how many of the first moves were made under an opening rule, where the strongest is not the best.
func (g *Game) OpeningStones() int {
	const inRenju = 5
	if g.Opening.Rule == "" && match.ParseOpening(g.Notes.Tag(tags.Opening)).ForRenju() { // it was played elsewhere
		return inRenju
	}
	return g.Opening.Stones(g.Position)
}

// HasNotes reports whether the game has variations, or comments or marks on its moves.
func (g *Game) HasNotes() bool { return g.Notes.Tag(tags.Study) != "" }

// Caption returns the first line of the comment before the first move, which serves a study as its name.
func (g *Game) Caption() string {
	line, _, _ := strings.Cut(strings.TrimSpace(g.Notes.Tag(tags.Comment)), "\n")
	return line
}

// Annotated reports whether the game has variations, marks or comments, counting the one before its first move.
func (g *Game) Annotated() bool { return g.HasNotes() || g.Caption() != "" }

// Link returns the link to send to a friend, without the game's notes. Save the game first.
func (g *Game) Link(base string) string {
	return link.Write(&g.Match, link.Origin{ID: g.ID, Follows: g.Follows, Line: g.Entry().Line}, base)
}

// StudyLink returns a link with all the game's notes. It opens as a study, and answers no game.
func (g *Game) StudyLink(base string) string { return link.WriteStudy(g.Record(), base) }

// PartedLinks returns the links that are kept with the game and still part from it, the oldest first.
func (g *Game) PartedLinks() (links []link.Link) {
	for _, text := range g.forks {
		r, _, err := record.Read([]byte(text))
		if err != nil {
			continue // the stored game has a checksum, so this is from a newer version
		}
		l := link.Read(r)
		trial := g.Match
		if relation, _ := trial.Receive(l.Letter); relation == match.Parted {
			links = append(links, l)
		}
	}
	return links
}

// SetPartedLinks keeps these links with the game, in place of any others.
func (g *Game) SetPartedLinks(links []link.Link) {
	g.forks = nil
	for _, l := range links {
		g.forks = append(g.forks, l.Record.Link(""))
	}
}

// Forked reports whether a link has parted from the game, and the player has yet to choose between the two.
func (g *Game) Forked() bool { return len(g.PartedLinks()) > 0 }

// Fork returns the two histories of a game that has [Game.Forked].
func (g *Game) Fork() match.Fork {
	l := g.PartedLinks()[0]
	f := g.Match.Fork(l.Letter)
	f.Branches[match.Theirs] = l.WithScore(f.Branches[match.Theirs])
	return f
}

// Rateable reports whether the game is of a kind that is rated: an even one against the computer or another player here.
func (g *Game) Rateable() bool {
	return g.getsResult() && !g.Position.Rules().HasSetup() && g.Seats[logic.Black].Time == g.Seats[logic.White].Time
}

// EndedAs reports whether a result is that of the game as it now stands. It holds for the results of both players.
func (g *Game) EndedAs(r rating.Result) bool {
	if r.ID != g.ID {
		return false
	}
	if knowsItsMoves(r) {
		return r.Ending == history.Digest(&g.Match)
	}
	if isRivals := r.Animal == 0 && Identity(r.Rival) != g.Rival; isRivals {
		return r.Outcome == g.outcome().ForOpponent()
	}
	return r.Outcome == g.outcome()
}

// getsResult reports whether a result is stored when the game ends.
func (g *Game) getsResult() bool {
	hasKnownOpponent := g.Has(match.Computer) || g.Rival != "" && g.BothHere()
	return hasKnownOpponent && !g.Study && (!g.Unscored || g.Handicap() != 0)
}

// outcome returns how the game has ended for player one, or "" if it has no result.
func (g *Game) outcome() rating.Outcome {
	if !g.Over() || !g.getsResult() {
		return ""
	}
	return rating.Outcome(g.finalState())
}

func (g *Game) state() State {
	switch {
	case g.Study:
		return Studied
	case !g.Over() && !g.Live.Gone:
		return Unfinished
	case !g.Over(), g.Unscored, g.Watched(), g.Live.CalledOff:
		return Unscored
	}
	return g.finalState()
}

// finalState is the state of a game that is over and counts.
func (g *Game) finalState() State {
	switch outcome := g.Position.Outcome(); {
	case !outcome.Won():
		return Drawn
	case outcome.Winner == g.Colour(match.One):
		return Won
	}
	return Lost
}

func (g *Game) opponentKind() opponentKind {
	switch seat := g.Opponent(); seat.Holder {
	case match.ByLink:
		return friendByLink
	case match.Live:
		return friendLive
	case match.Computer:
		return opponentKind(seat.Animal.ID())
	default:
		return personHere
	}
}

// isBlank reports whether a game holds nothing that is worth a place in the list.
func (g *Game) isBlank() bool {
	hasStones := g.Position.Ply() > 0 || len(g.Redo) > 0 || g.Position.Rules().HasSetup()
	isNamedStudy := g.Study && len(g.Notes.Tags) > 0
	return !hasStones && !isNamedStudy && history.PlayedHere(&g.Match)
}
