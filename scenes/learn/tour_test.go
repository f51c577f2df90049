package learn_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/store/progress"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestTourOfLearn(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		brain := &scenetest.Manual{}
		visit := scenetest.Settling(r, stop)
		r.Brain = brain
		tourMoments(r, brain, visit)
		r.Nav.Home()
		r.Wait(1)
		r.Tap("learn")
		visit("learn")
		for _, lesson := range slices.Concat(coach.Lessons(), coach.ClubLessons()) {
			r.Tap("lesson-" + lesson.ID)
			visit("lesson-" + lesson.ID)
			r.Tap("back")
		}
		tourPuzzles(r, visit)
		tourStops(r, visit)
	})
}

func tourMoments(r *scenetest.Rig, brain *scenetest.Manual, visit func(string)) {
	r.Bring(openThreeLost)
	r.Tap("review", "practise")
	visit("moments-looking")
	brain.Last().Answers <- twoMoments(r)
	visit("moments-asking")
	r.Tap("why", "step", "step")
	visit("moments-punished")
	r.Tap("again")
	r.Moves("g4")
	visit("moments-solved")
	r.Tap("next")
	visit("moments-missed")
	r.Tap("back", "practise")
	close(brain.Last().Answers)
	visit("moments-none")
	r.Tap("next")
}

// tourPuzzles begins and ends in Learn.
func tourPuzzles(r *scenetest.Rig, visit func(string)) {
	brain := r.Brain
	defer func() { r.Brain = brain }()
	r.Brain = scenetest.Prompt{}
	pos, err := logic.Replay(coach.GomokuTheme.Rules(), scenetest.ParseMoves(r, "e5 a1 d5 i1 f5 a9"))
	require.NoError(r, err)
	progress.Of(r.Store).AddMissedWin("mine", pos, 2)
	r.Tap("daily")
	visit("puzzle-daily")
	solve(r)
	visit("puzzle-solved")
	r.Tap("back", "puzzles")
	visit("puzzles")
	r.Tap("missed-wins")
	visit("puzzle-missed")
	r.Tap("back", "topic-gomoku15", "defend", "puzzle-1")
	visit("puzzle-defence")
	r.Tap("back", "topic-gotoku", "win-in-2", "puzzle-10")
	visit("puzzle")
	r.Nav.Home()
	visit("puzzle-menu")
	r.Tap("learn")
}
