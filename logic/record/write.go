package record

import (
	"fmt"
	"slices"

	"fiverow/logic"
)

// Format tells the formats of other programs that we write from all the others.
type Format uint8

// The formats.
const (
	OtherFormat Format = iota
	SGFFormat
	PSQFormat
)

// Five returns the game as a .five record, which holds every game and its study exactly.
func (r Record) Five() []byte { return writeFive(r) }

// Link returns the game and its tags as a link on one line. Base is the address of the game's page, and may be empty.
func (r Record) Link(base string) string { return writeLink(r, base) }

// SGF returns the game and its study as SGF, or a [CannotHold] error if that would change the board.
// [Record.Export] also says what other programs will miss.
func (r Record) SGF() ([]byte, error) { return writeSGF(r) }

// PSQ returns the main line as a Piskvork file, or a [CannotHold] error if that would change the board.
// [Record.Export] also says what is left out.
func (r Record) PSQ() ([]byte, error) { return writePSQ(r) }

// Export writes the game as [Record.SGF] or [Record.PSQ] does, or else as [Record.Five], and says what that leaves out.
func (r Record) Export(format Format) (data []byte, warnings []Warning, err error) {
	switch format {
	case SGFFormat:
		data, err = r.SGF()
		warnings = sgfWarnings(r)
	case PSQFormat:
		data, err = r.PSQ()
		warnings = psqWarnings(r)
	default:
		data = r.Five()
	}
	if err != nil {
		return nil, nil, err
	}
	return data, warnings, nil
}

func sgfWarnings(r Record) []Warning {
	game := r.position().Rules().Game
	if game.Tournament() {
		return nil
	}
	return []Warning{{Kind: RulesNotKnown, Game: game}}
}

func psqWarnings(r Record) []Warning {
	var warnings []Warning
	p := r.position()
	if p.Rules().Game != logic.Freestyle {
		warnings = append(warnings, Warning{Kind: RulesNotKnown, Game: p.Rules().Game})
	}
	last, moved := p.Last()
	if r.Result() != NoResult && (!p.Over() || moved && !last.OnBoard()) {
		warnings = append(warnings, Warning{Kind: EndLeftOut})
	}
	if r.startComment() != "" || len(r.Study().lines("")) > 0 {
		warnings = append(warnings, Warning{Kind: StudyLeftOut})
	}
	var tags leftOut
	for _, t := range r.notes() {
		// A result that we understand is shown by the moves, or was warned of above.
		isResult := t.isResult() && parseResult(t.Value) == r.Result() && r.Result() != NoResult
		if t.Value != "" && !t.namesPlayer() && !t.isComment() && !isResult {
			tags.add(t.Name)
		}
	}
	return slices.Concat(warnings, tags.warnings())
}

// checkPlacement returns a CannotHold error unless p follows by a move that other programs know: a stone that is placed in turn, and stays.
func checkPlacement(p *logic.Position) error {
	m, moved := p.Last()
	switch {
	case p.Variant().Dots:
		return cannotHold(p.Variant().Name + "'s board, browns and dots")
	case !moved && p.Pairs(logic.Black)+p.Pairs(logic.White) > 0:
		return cannotHold("pairs that were taken")
	case m.Kind == logic.Slide:
		return cannotHold(fmt.Sprintf("the slide at move %d (%s)", p.Ply(), m))
	case len(p.Taken()) > 0:
		return cannotHold(fmt.Sprintf("the capture at move %d (%s)", p.Ply(), m))
	case m.OnBoard() && p.Ply() > 1 && p.Prev().Turn() == p.Prev().Prev().Turn():
		return cannotHold(fmt.Sprintf("a second move in a row at move %d (%s)", p.Ply(), m))
	}
	return nil
}

func cannotHold(what string) error { return &Error{Cause: CannotHold, Detail: what} }
