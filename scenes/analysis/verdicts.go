package analysis

import (
	"maps"
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
)

// verdicts is what is known of the main line's moves. The coach's pane fills it, and other panes may read it.
// Its maps are keyed by the ply of the position before the move.
type verdicts struct {
	moves  []logic.Move // the main line
	notes  map[int]coach.Note
	values map[int]int // how well Black stood after the move: by the coach's note, or else by an estimate
}

func newVerdicts() *verdicts {
	return &verdicts{notes: map[int]coach.Note{}, values: map[int]int{}}
}

// setMoves forgets what was said of moves that the main line no longer has.
func (v *verdicts) setMoves(moves []logic.Move) {
	shared := 0
	for shared < min(len(moves), len(v.moves)) && moves[shared] == v.moves[shared] {
		shared++
	}
	maps.DeleteFunc(v.notes, func(ply int, _ coach.Note) bool { return ply >= shared })
	maps.DeleteFunc(v.values, func(ply, _ int) bool { return ply >= shared })
	v.moves = moves
}

// add takes the coach's note. Of a game's opening stones it keeps just the value: they are meant to leave an even game.
func (v *verdicts) add(note coach.Note, openingStones int) {
	if note.Ply >= openingStones {
		v.notes[note.Ply] = note
	}
	v.values[note.Ply] = note.Value
}

// estimate gives a move that has no note a value, from the chance of the side that is to move after it.
// So the graph grows with a study whose moves have not been reviewed.
func (v *verdicts) estimate(n *record.Node, chance float64) {
	p := n.Position()
	if _, reviewed := v.notes[p.Ply()-1]; reviewed || p.Ply() == 0 || !n.OnMainLine() {
		return
	}
	value := int((2*chance - 1) * coach.MaxValue)
	if p.Turn() == logic.White {
		value = -value
	}
	v.values[p.Ply()-1] = value
}

// noteOn returns the coach's note on a node's move. Just the main line has them.
func (v *verdicts) noteOn(n *record.Node) (coach.Note, bool) {
	note, ok := v.notes[n.Position().Ply()-1]
	return note, ok && n.OnMainLine()
}

// deciding returns the move by which a colour lost the game, if there is one.
func (v *verdicts) deciding(loser logic.Colour) (coach.Note, bool) {
	return coach.Deciding(slices.Collect(maps.Values(v.notes)), loser)
}

func verdictWords(w words.Words, note coach.Note) string {
	best := coach.MoveName(w.Lang, note.Best)
	switch {
	case note.Verdict == coach.MissedWin:
		return w.Count(i18n.WouldWinIn, note.Verdict.Text(), best, note.WinsIn)
	case note.Verdict != coach.Good:
		return w.Say(i18n.BetterWas, note.Verdict.Text(), best)
	case note.WinsIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(note.Colour), note.WinsIn)
	case note.LosesIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(note.Colour.Other()), note.LosesIn)
	}
	return w.Say(note.Verdict.Text())
}
