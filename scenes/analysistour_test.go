package scenes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
)

const renjuStudy = `(;GM[4]SZ[15]RU[Renju]PB[Åsa Lindqvist]PW[Maximilian Oberhuber]RE[W+R]
;B[hh];W[ig];B[ii];W[gg](;B[hg]C[The usual move.];W[hi](;B[jh];W[ih];B[jj];W[kk];B[ji];W[jg]
C[White blocks on the side where the own stones are, and keeps the attack. On A, Black has a three and then a fork at the triangle, which is allowed since one of its rows is a four.]
LB[jk:A][fg:B]TR[ki]CR[ig]SQ[gi]MA[hh]SL[ff])(;B[gh];W[ih](;B[fh])(;B[ij];W[if])))(;B[fg];W[hf];B[jh]))`

func parseMoves(r *rig, text string) (moves []logic.Move) {
	for word := range strings.FieldsSeq(text) {
		m, err := logic.ParseMove(word)
		require.NoError(r, err)
		moves = append(moves, m)
	}
	return moves
}

// latest returns the last request for a task.
func (m *manual) latest(task think.Task) question {
	for i := len(m.asked) - 1; i >= 0; i-- {
		if m.asked[i].Task == task {
			return m.asked[i]
		}
	}
	return question{}
}

// figures answers the running analysis with lines of falling chances, of which a fifth loses.
func (r *rig) figures(brain *manual, lines ...string) {
	r.wait(1)
	var answer think.Answer
	for i, line := range lines {
		answer.Lines = append(answer.Lines, think.Line{Moves: parseMoves(r, line), Depth: 14, Chance: 0.62 - 0.11*float64(i), LosesIn: 12 * (i / 4)})
	}
	brain.latest(think.Analyse).answers <- answer
	r.wait(1)
}

// openTab shows a part of the analysis, unless the window shows it already.
func (r *rig) openTab(name string) {
	if r.has("tab-" + name) {
		r.tap("tab-" + name)
	}
}

func tourAnalysis(r *rig, brain *manual, visit func(string)) {
	r.drop(renjuStudy)
	visit("analysis-reviewing")
	for ply, value := range []int{100, 60, 220, 180, 300, 420, 350, -80, -200, -420, -380, -600} {
		note := coach.Note{Ply: ply, Value: value, Best: r.board().Moves()[0]}
		if ply == 6 {
			note.Verdict = coach.Mistake
		}
		brain.latest(think.Review).answers <- think.Answer{Note: note}
		r.wait(1)
	}
	close(brain.latest(think.Review).answers)
	r.openTab("engine")
	r.tap("lines-more", "lines-more")
	r.figures(brain, "k7 l7 i10 k9 l9 h10 g11 k8 m10 l6 f6 f8", "j5 j4 k7", "i10 k9", "g8 f8 g6", "k9 i10 i11")
	visit("analysis-engine")
	r.tap("line-1")
	visit("analysis-line")
	r.tap("leave-line")
	r.openTab("notes")
	r.tap("mark-triangle")
	visit("analysis-notes")
	if r.has("whole-comment") {
		r.tap("whole-comment")
		visit("analysis-comment")
		r.tap("close")
	}
	r.tap("mark-none")
	r.openTab("graph")
	visit("analysis-graph")
	r.openTab("moves")
	r.tap("first")
	r.do(input.KeyRight, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyDown, input.KeyRight)
	visit("analysis-moves")
	r.tap("promote")
	visit("analysis-promote")
	r.tap("no", "delete")
	visit("analysis-delete")
	r.tap("no", "more")
	visit("analysis-more")
	r.tap("play-from")
	r.tap("opponent-computer")
	visit("analysis-play")
	r.tap("close")

	r.drop("game: gotoku\n\n" + gotokuMoves + " resign")
	visit("review-gotoku")
	r.tap("analyse")
	r.figures(brain, "*c5 *d3 d5 *b5", "d5 e4", "*d5 b4")
	visit("analysis-gotoku")
	r.tap("line-1")
	visit("analysis-gotoku-line")
	r.drop(topics.Gotoku6 + "c3 d4 d3 resign")
	r.tap("previous")
	visit("review-dot")
	r.tap("analyse", "dot")
	visit("analysis-dot")
	r.drop("game: gobang\nsize: 9\nstones: 10\nslide: yes\n\n" + slidingMoves + " resign")
	visit("review-gobang")
	r.tap("analyse")
	r.openTab("moves")
	visit("analysis-gobang")
	r.drop(topics.Sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7 resign")
	r.tap("analyse")
	r.figures(brain, "d5-e6 c5-d4 e6-e7 d4-e3", "d7-e7 c5-d4", "f7-e7 c5-d4")
	visit("analysis-slides")
	r.tap("line-1")
	visit("analysis-slides-line")
	r.tap("leave-line", "engine")
	visit("analysis-off")
	r.tap("engine")

	r.drop(strings.Repeat("(;GM[4]PB[Åsa]PW[Ben];B[hh])(;GM[4]PB[Cleo]PW[Dan];B[hh])", 10))
	r.tap("search-text")
	r.do(input.Typed{ID: "search-text", Text: "cleo"})
	visit("file-search")
	r.Nav.Home()
	r.wait(1)
	r.tap("games", "search", "filter", "filter-studies", "done")
	visit("games-studies")
	r.tap("end-search", "analysis")
	visit("analysis-empty")
	r.tap("back", "editor")
	visit("editor-empty")
	r.tap("change-game", "rules-gobang")
	visit("editor-game")
	r.tap("rules-gotoku", "done", "c3", "d4", "piece-white", "c4", "piece-black-dot", "c4", "piece-brown", "e5")
	visit("editor-impossible")
	r.tap("piece-black", "a2", "b2", "f1")
	visit("editor")
}

func TestTourOfAnalysis(t *testing.T) {
	walkTour(t, func(r *rig, stop func(name string)) {
		brain := &manual{}
		r.thinker = brain
		r.tap("learn")
		tourAnalysis(r, brain, settling(r, stop))
	})
}
