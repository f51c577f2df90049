package learn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/scenes/scenetest"
)

func TestEveryLessonPlaysThroughByTouch(t *testing.T) {
	r := scenetest.New(t, scenetest.Smallest)
	r.Touch, r.Locale = true, "de"
	r.Launch(scenetest.Smallest)
	r.Tap("first-lesson")
	for steps := 0; r.Screen.Name == "lesson"; steps++ {
		require.Less(t, steps, 500)
		step := r.Nav.Top().(*learn.Lesson).Step
		legal := step.Position.Legal()
		for _, right := range []bool{false, true} {
			i := slices.IndexFunc(legal, func(m logic.Move) bool { return step.Try(m).Right == right })
			if i < 0 {
				require.False(t, right)
				continue
			}
			require.Same(t, step.Position, r.Board())
			r.Moves(legal[i].String())
			r.Wait(12 * screen.Second)
			result := step.Try(legal[i])
			assert.Contains(t, r.Text(), step.Words(r.Lang, result))
			assert.Equal(t, step.Position.Ply()+1+len(result.Moves), r.Board().Ply(), "what follows is played out")
			assert.Equal(t, !right && result.Moves != nil, r.Panel().Board.Marks.Trial == step.Position, "a punishment is numbered")
			assert.Empty(t, r.UI.Clipped)
			r.Tap("next")
		}
	}
	assert.Len(t, store.Open(r.Backend).Done(store.Lessons), len(coach.Lessons()))
	assert.False(t, r.Has("first-lesson"))
}

func TestTheFirstLessonCanBeSkippedForGood(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("skip-lesson")
	r.Launch(scenetest.Phone)
	assert.False(t, r.Has("first-lesson"))
}

func TestThreatsShowAtTheLowestLevels(t *testing.T) {
	for n, shown := range map[int]bool{0: false, 1: true, 2: true, 3: false} {
		r := scenetest.New(t, scenetest.Phone)
		r.Seat("a1 h8 a3 i8 a5 j8", logic.Black, scenetest.Level(n))
		r.Wait(2)
		cell, _ := r.Control("g8")
		assert.Equal(t, shown, cell.Label == "g8, empty. White: An open three grows here", "level %d: %s", n, cell.Label)
		assert.Equal(t, shown, strings.Contains(r.Text(), "Careful! White has an open three"))
	}
}

func TestAHintComesInSteps(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("g8 h8 a3 i8 a5 j8 a7 k8")
	r.Tap("hint")
	marks := &r.Panel().Board.Marks
	assert.Contains(t, r.Text(), "Look in the marked square")
	assert.True(t, marks.Area != nil && marks.Rows == nil && marks.Move == nil)
	r.Tap("hint")
	assert.Contains(t, r.Text(), "Stop the five!")
	assert.NotContains(t, r.Text(), "l8")
	assert.True(t, marks.Area != nil && marks.Move == nil && !slices.Contains(marks.Rows[0], scenetest.Point("l8")))
	r.Tap("hint", "hint")
	assert.Contains(t, r.Text(), "Try l8: it stops a five")
	assert.True(t, marks.Area == nil && marks.Move.To == scenetest.Point("l8"))

	r.Moves("l8")
	r.Tap("hint")
	assert.Nil(t, marks.Move, "the next hint begins anew")
}

func TestReviewFindsTheLossAndLeavesTheGameAlone(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5")
	stored := r.Store.Games()
	r.Tap("review", "where")
	assert.Contains(t, r.Text(), "8. White: a1. This loses. Better: g5")
	assert.Equal(t, scenetest.Point("g5"), r.Panel().Board.Marks.Move.To)
	r.Wait(4 * screen.Second)
	assert.Equal(t, 7, r.Board().Ply(), "nothing plays by itself")

	r.Tap("try-again")
	r.Moves("g5")
	assert.Len(t, r.Store.Games(), 2)
	assert.Contains(t, r.Store.Games(), stored[0])
}

func TestTryingAgainFromTheEndGoesBackToTheDecidingMove(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Seat("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5", logic.White, scenetest.Level(3))
	r.Tap("review", "where", "previous")
	assert.Nil(t, r.Panel().Board.Marks.Move, "the better move belongs to the move that was left")
	r.Tap("last", "try-again")
	r.Wait(2 * screen.Second)
	assert.Equal(t, 7, r.Board().Ply())
	assert.Equal(t, "play", r.Screen.Name)
}

func TestALessonThatGoesOnReplaysNothingAndShowsTheBrown(t *testing.T) {
	r, continued := scenetest.New(t, scenetest.Phone), 0
	for _, of := range coach.Lessons() {
		r.OpenLesson(of)
		r.Wait(1)
		step := r.Nav.Top().(*learn.Lesson).Step
		assert.Equal(t, step.Position.Due() == logic.Brown, strings.Contains(r.Text(), "You place a brown"), of.ID)
		legal := step.Position.Legal()
		right := legal[slices.IndexFunc(legal, func(m logic.Move) bool { return step.Try(m).Right })]
		if result := step.Try(right); result.Next != nil && result.Next.Position == result.End {
			r.Moves(right.String())
			r.Wait(6 * screen.Second)
			r.Do(input.Activate{ID: "next"})
			assert.False(t, r.Panel().Board.Moving(), of.ID)
			continued++
		}
	}
	assert.Positive(t, continued)
}

func TestTourOfLearn(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		brain, visit := &scenetest.Manual{}, scenetest.Settling(r, stop)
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
	})
}
