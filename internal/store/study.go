package store

import (
	"math"
	"strings"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

const (
	// studyTag is the tag in which a record carries its variations, comments and marks.
	studyTag = "#study"
	// studyHeading begins the lines that hold them in a .five file.
	studyHeading = "study: variations"
	resultTag    = "result"
	commentTag   = "comment"
	draftKey     = "editor.txt"
)

// NewStudy returns a study that begins with a record. Its moves are free to change, so it has no stated result.
func NewStudy(r record.Record) *Game {
	g := &Game{Match: match.New(r.Position, match.Seats(logic.Black, match.Seat{})), Notes: r.WithTag(resultTag, ""), Study: true}
	g.takeNames(r)
	return g
}

// AddStudy saves a study and returns it, or else the stored one that is the same.
func (s *Store) AddStudy(g *Game) *Game {
	if same := s.twin(g, func(e Entry) bool { return e.State == Studied }); same != nil {
		return same
	}
	s.Save(g)
	return g
}

// Played reports whether the moves are those of a game that somebody played, which analysis must leave as they are.
func (g *Game) Played() bool { return !g.Study || g.Notes.Tag(resultTag) != "" }

// HasNotes reports whether the game has variations, or comments or marks on its moves.
func (g *Game) HasNotes() bool { return g.Notes.Tag(studyTag) != "" }

// Caption returns the first line of the comment before the first move, which serves a study as its name.
func (g *Game) Caption() string {
	line, _, _ := strings.Cut(strings.TrimSpace(g.Notes.Tag(commentTag)), "\n")
	return line
}

// sameButForNotes reports whether a stored record is a file's, with at most a study added since.
func sameButForNotes(stored, file string) bool {
	added, ok := strings.CutPrefix(stored, file)
	return ok && (added == "" || strings.HasPrefix(strings.TrimPrefix(added, "\n"), studyHeading))
}

// Analysis is what the player has chosen on the analysis board.
type Analysis struct {
	EngineOff bool
	Lines     int // how many of the best moves are shown; 0 for the usual number
	Board     Board
}

// Board is the rules of an empty board, in a form that can be compared. With a Size of 0 none has been chosen.
type Board struct {
	Game         logic.Game
	Size, Stones int
	Slide        bool
}

// BoardOf returns the rules without their set-up position.
func BoardOf(r logic.Rules) Board { return Board{r.Game, r.Size, r.Stones, r.Slide} }

// Rules returns the board's rules.
func (b Board) Rules() logic.Rules {
	return logic.Rules{Game: b.Game, Size: b.Size, Stones: b.Stones, Slide: b.Slide}
}

func (a *Analysis) fields(f form) {
	f.flag("analysis-engine-off", &a.EngineOff)
	number(f, "analysis-lines", &a.Lines, 1, math.MaxInt8)
	a.Board.fields(f, "analysis-")
}

func (b *Board) fields(f form, prefix string) {
	named(f, prefix+"game", &b.Game, logic.Games()...)
	number(f, prefix+"size", &b.Size, 0, logic.MaxSize)
	number(f, prefix+"stones", &b.Stones, 0, math.MaxInt8)
	f.flag(prefix+"slide", &b.Slide)
}

// draftFields holds a set-up position point by point, since a record cannot hold one that is still impossible.
func draftFields(f form, r logic.Rules) logic.Rules {
	board := BoardOf(r)
	board.fields(f, "")
	r.Game, r.Size, r.Stones, r.Slide = board.Game, board.Size, board.Stones, board.Slide
	named(f, "first", &r.First, logic.Colours[:]...)
	list(f, "brown", &r.SetupBrowns, logic.Point.String, logic.ParsePoint)
	for _, c := range logic.Colours {
		list(f, c.String(), &r.Setup[c], logic.Point.String, logic.ParsePoint)
		list(f, "dot-"+c.String(), &r.SetupDots[c], logic.Point.String, logic.ParsePoint)
		number(f, "pairs-"+c.String(), &r.SetupPairs[c], 0, math.MaxInt8)
	}
	return r
}

// Draft returns what the position editor last held, and false if that is nothing.
func (s *Store) Draft() (logic.Rules, bool) {
	f, _ := s.form(draftKey)
	r := draftFields(f, logic.Rules{})
	_, err := logic.New(BoardOf(r).Rules())
	return r, err == nil
}

// SetDraft saves what the position editor holds.
func (s *Store) SetDraft(r logic.Rules) {
	if _, writable := s.form(draftKey); writable {
		f := newForm()
		draftFields(f, r)
		s.write(draftKey, change{value: seal(f.String())})
	}
}
