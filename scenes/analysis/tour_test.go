package analysis_test

import (
	"strings"
	"testing"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/ui/input"
	"fiverow/scenes/scenetest"
)

// figures answers the running analysis with lines of falling chances, of which a fifth loses.
func figures(r *scenetest.Rig, brain *scenetest.Manual, lines ...string) {
	r.Wait(1)
	var answer think.Answer
	for i, line := range lines {
		moves := scenetest.ParseMoves(r, line)
		answer.Lines = append(answer.Lines, think.Line{Moves: moves, Depth: 14, Chance: 0.62 - 0.11*float64(i), LosesIn: 12 * (i / 4)})
	}
	brain.Latest(think.Analyse).Answers <- answer
	r.Wait(1)
}

// openTab shows a part of the analysis, unless the window shows it already.
func openTab(r *scenetest.Rig, name string) {
	if r.Has("tab-" + name) {
		r.Tap("tab-" + name)
	}
}

// tourReview visits the plain review of a lost game.
func tourReview(r *scenetest.Rig, brain *scenetest.Manual, visit func(string)) {
	r.Drop(scenetest.LostGame)
	moves := r.Board().Moves()
	for ply, move := range moves {
		note := coach.Note{Ply: ply, Colour: r.Board().History()[ply].Turn(), Move: move, Best: move, Value: min(ply*ply*30, coach.MaxValue)}
		if ply == 5 {
			note.Verdict, note.LosesIn = coach.Blunder, 2
			note.Best, note.Line, note.Punishment = moves[6], moves[6:], moves[5:]
		}
		brain.Latest(think.Review).Answers <- think.Answer{Note: note}
		r.Wait(1)
	}
	close(brain.Latest(think.Review).Answers)
	visit("review")
	r.Tap("where")
	visit("review-better")
	r.Tap("next", "next")
	visit("review-line")
	r.Tap("back-to-game", "why", "last")
	visit("review-why")
	r.Tap("back-to-game", "first")
	r.Do(input.Activate{ID: "b7"})
	visit("review-trial")
}

// tourAnalysis visits each pane and dialog of the analysis.
func tourAnalysis(r *scenetest.Rig, brain *scenetest.Manual, visit func(string)) {
	r.Drop(scenetest.RenjuStudy)
	visit("analysis-reviewing")
	for ply, value := range []int{100, 60, 220, 180, 300, 420, 350, -80, -200, -420, -380, -600} {
		note := coach.Note{Ply: ply, Value: value, Best: r.Board().Moves()[0]}
		if ply == 6 {
			note.Verdict = coach.Mistake
		}
		brain.Latest(think.Review).Answers <- think.Answer{Note: note}
		r.Wait(1)
	}
	close(brain.Latest(think.Review).Answers)
	openTab(r, "engine")
	r.Tap("lines-more", "lines-more")
	figures(r, brain, "k7 l7 i10 k9 l9 h10 g11 k8 m10 l6 f6 f8", "j5 j4 k7", "i10 k9", "g8 f8 g6", "k9 i10 i11")
	visit("analysis-engine")
	r.Tap("line-1")
	visit("analysis-line")
	r.Tap("leave-line", "even", "leave-out")
	r.Do(input.Activate{ID: "k7"}, input.Activate{ID: "i10"})
	figures(r, brain, "j5 j4 k7", "g8 f8 g6")
	visit("analysis-leave-out")
	r.Tap("left-out")
	r.Wait(1)
	visit("analysis-even")
	r.Tap("even")
	openTab(r, "notes")
	r.Tap("mark-triangle")
	visit("analysis-notes")
	if r.Has("whole-comment") {
		r.Tap("whole-comment")
		visit("analysis-comment")
		r.Tap("close")
	}
	r.Tap("mark-none")
	openTab(r, "graph")
	visit("analysis-graph")
	openTab(r, "moves")
	r.Tap("first")
	r.Do(input.KeyRight, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyDown, input.KeyRight)
	visit("analysis-moves")
	r.Tap("promote")
	visit("analysis-promote")
	r.Tap("no", "delete")
	visit("analysis-delete")
	r.Tap("no", "more")
	visit("analysis-more")
	r.Tap("turn")
	visit("analysis-turned")
	r.Tap("more")
	r.Tap("play-from")
	r.Tap("opponent-computer")
	visit("analysis-play")
	r.Tap("close")
}

// tourOtherGames visits the games that have supplies, dots and slides.
func tourOtherGames(r *scenetest.Rig, brain *scenetest.Manual, visit func(string)) {
	r.Drop("game: gotoku\n\n" + scenetest.GotokuMoves + " resign")
	visit("review-gotoku")
	r.Tap("analyse")
	figures(r, brain, "*c5 *d3 d5 *b5", "d5 e4", "*d5 b4")
	visit("analysis-gotoku")
	r.Tap("line-1")
	visit("analysis-gotoku-line")
	r.Drop(scenetest.Gotoku6 + "c3 d4 d3 resign")
	r.Tap("previous")
	visit("review-dot")
	r.Tap("analyse", "dot")
	visit("analysis-dot")
	r.Drop("game: gobang\nsize: 9\nstones: 10\nslide: yes\n\n" + scenetest.SlidingMoves + " resign")
	visit("review-gobang")
	r.Tap("analyse")
	openTab(r, "moves")
	visit("analysis-gobang")
	r.Drop(scenetest.Sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7 resign")
	r.Tap("analyse")
	figures(r, brain, "d5-e6 c5-d4 e6-e7 d4-e3", "d7-e7 c5-d4", "f7-e7 c5-d4")
	visit("analysis-slides")
	r.Tap("line-1")
	visit("analysis-slides-line")
	r.Tap("leave-line", "engine")
	visit("analysis-off")
	r.Tap("engine")
}

// tourStudies visits the ways to a study: a file, My games, the empty board and the editor.
func tourStudies(r *scenetest.Rig, visit func(string)) {
	r.Drop(strings.Repeat("(;GM[4]PB[Åsa]PW[Ben];B[hh])(;GM[4]PB[Cleo]PW[Dan];B[hh])", 10))
	r.Tap("search-text")
	r.Do(input.Typed{ID: "search-text", Text: "cleo"})
	visit("file-search")
	r.Nav.Home()
	r.Wait(1)
	r.Tap("games", "search", "filter", "filter-studies", "done")
	visit("games-studies")
	r.Tap("end-search", "analysis")
	visit("analysis-empty")
	r.Tap("back", "editor")
	visit("editor-empty")
	r.Tap("change-game", "rules-gobang")
	visit("editor-game")
	r.Tap("rules-gotoku", "done", "c3", "d4", "piece-white", "c4", "piece-black-dot", "c4", "piece-brown", "e5")
	visit("editor-impossible")
	r.Tap("piece-black", "a2", "b2", "f1")
	visit("editor")
}

func TestTourOfAnalysis(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		brain := &scenetest.Manual{}
		r.Brain = brain
		visit := scenetest.Settling(r, stop)
		tourReview(r, brain, visit)
		tourAnalysis(r, brain, visit)
		tourOtherGames(r, brain, visit)
		tourStudies(r, visit)
		tourPaper(r, visit)
		tourExplorer(r, visit)
		tourWins(r, brain, visit)
	})
}
