package scenes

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
)

func TestEveryLessonPlaysThroughByTouch(t *testing.T) {
	r := newRig(t, smallest)
	r.touch, r.locale = true, "de"
	r.launch(smallest)
	r.tap("first-lesson")
	for steps := 0; r.screen.Name == "lesson"; steps++ {
		require.Less(t, steps, 500)
		step := r.Nav.Top().(*learn.Lesson).Step
		legal := step.Position.Legal()
		for _, right := range []bool{false, true} {
			i := slices.IndexFunc(legal, func(m logic.Move) bool { return step.Try(m).Right == right })
			if i < 0 {
				require.False(t, right)
				continue
			}
			require.Same(t, step.Position, r.board())
			r.moves(legal[i].String())
			r.wait(12 * screen.Second)
			result := step.Try(legal[i])
			assert.Contains(t, r.text(), step.Words(r.Lang, result))
			assert.Equal(t, step.Position.Ply()+1+len(result.Moves), r.board().Ply(), "what follows is played out")
			assert.Equal(t, !right && result.Moves != nil, r.panel().Board.Marks.Trial == step.Position, "a punishment is numbered")
			assert.Empty(t, r.UI.Clipped)
			r.tap("next")
		}
	}
	assert.Len(t, store.Open(r.backend).Done(store.Lessons), len(coach.Lessons()))
	assert.False(t, r.has("first-lesson"))
}

func TestTheFirstLessonCanBeSkippedForGood(t *testing.T) {
	r := newRig(t, phone)
	r.tap("skip-lesson")
	r.launch(phone)
	assert.False(t, r.has("first-lesson"))
}

func TestThreatsShowAtTheLowestLevels(t *testing.T) {
	for n, shown := range map[int]bool{0: false, 1: true, 2: true, 3: false} {
		r := newRig(t, phone)
		r.seat("a1 h8 a3 i8 a5 j8", logic.Black, level(n))
		r.wait(2)
		cell, _ := r.control("g8")
		assert.Equal(t, shown, cell.Label == "g8, empty. White: An open three grows here", "level %d: %s", n, cell.Label)
		assert.Equal(t, shown, strings.Contains(r.text(), "Careful! White has an open three"))
	}
}

func TestAHintComesInSteps(t *testing.T) {
	r := newRig(t, phone)
	r.bring("g8 h8 a3 i8 a5 j8 a7 k8")
	r.tap("hint")
	marks := &r.panel().Board.Marks
	assert.Contains(t, r.text(), "Look in the marked square")
	assert.True(t, marks.Area != nil && marks.Rows == nil && marks.Move == nil)
	r.tap("hint")
	assert.Contains(t, r.text(), "Stop the five!")
	assert.NotContains(t, r.text(), "l8")
	assert.True(t, marks.Area != nil && marks.Move == nil && !slices.Contains(marks.Rows[0], point("l8")))
	r.tap("hint", "hint")
	assert.Contains(t, r.text(), "Try l8: it stops a five")
	assert.True(t, marks.Area == nil && marks.Move.To == point("l8"))

	r.moves("l8")
	r.tap("hint")
	assert.Nil(t, marks.Move, "the next hint begins anew")
}

func TestReviewFindsTheLossAndLeavesTheGameAlone(t *testing.T) {
	r := newRig(t, phone)
	r.bring("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5")
	stored := r.Store.Games()
	r.tap("review", "where")
	assert.Contains(t, r.text(), "8. White: a1. This loses. Better: g5")
	assert.Equal(t, point("g5"), r.panel().Board.Marks.Move.To)
	r.wait(4 * screen.Second)
	assert.Equal(t, 7, r.board().Ply(), "nothing plays by itself")

	r.tap("try-again")
	r.moves("g5")
	assert.Len(t, r.Store.Games(), 2)
	assert.Contains(t, r.Store.Games(), stored[0])
}

func TestTryingAgainFromTheEndGoesBackToTheDecidingMove(t *testing.T) {
	r := newRig(t, phone)
	r.seat("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5", logic.White, level(3))
	r.tap("review", "where", "previous")
	assert.Nil(t, r.panel().Board.Marks.Move, "the better move belongs to the move that was left")
	r.tap("last", "try-again")
	r.wait(2 * screen.Second)
	assert.Equal(t, 7, r.board().Ply())
	assert.Equal(t, "play", r.screen.Name)
}

func TestALessonThatGoesOnReplaysNothingAndShowsTheBrown(t *testing.T) {
	r, continued := newRig(t, phone), 0
	for _, of := range coach.Lessons() {
		r.openLesson(of)
		r.wait(1)
		step := r.Nav.Top().(*learn.Lesson).Step
		assert.Equal(t, step.Position.Due() == logic.Brown, strings.Contains(r.text(), "You place a brown"), of.ID)
		legal := step.Position.Legal()
		right := legal[slices.IndexFunc(legal, func(m logic.Move) bool { return step.Try(m).Right })]
		if result := step.Try(right); result.Next != nil && result.Next.Position == result.End {
			r.moves(right.String())
			r.wait(6 * screen.Second)
			r.do(input.Activate{ID: "next"})
			assert.False(t, r.panel().Board.Moving(), of.ID)
			continued++
		}
	}
	assert.Positive(t, continued)
}

func TestTourOfLearn(t *testing.T) {
	walkTour(t, func(r *rig, stop func(name string)) {
		brain, visit := &manual{}, settling(r, stop)
		r.thinker = brain
		tourMoments(r, brain, visit)
		r.Nav.Home()
		r.wait(1)
		r.tap("learn")
		visit("learn")
		for _, lesson := range slices.Concat(coach.Lessons(), coach.ClubLessons()) {
			r.tap("lesson-" + lesson.ID)
			visit("lesson-" + lesson.ID)
			r.tap("back")
		}
		tourPuzzles(r, visit)
	})
}
