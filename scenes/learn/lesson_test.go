package learn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/scenes/scenetest"
)

func TestEveryLessonPlaysThroughByTouch(t *testing.T) {
	r := scenetest.New(t, scenetest.Smallest)
	r.Touch = true
	r.Locale = "de"
	r.Launch(scenetest.Smallest)
	r.Tap("learn", "lesson-five")
	for steps := 0; r.Screen.Name == "lesson"; steps++ {
		require.Less(t, steps, 500)
		step := learn.StepOf(r.Nav.Top())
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
	assert.Len(t, progress.Of(store.Open(r.Backend)).Done(progress.Lessons), len(coach.Lessons()))
}

func TestALessonThatGoesOnReplaysNothingAndShowsTheBrown(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	continued := 0
	for _, of := range coach.Lessons() {
		r.OpenLesson(of)
		r.Wait(1)
		step := learn.StepOf(r.Nav.Top())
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

func TestATapAfterAWrongMoveMakesTheNext(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Tap("learn", "puzzles", "puzzle-1", "hint")
	right := *r.Panel().Board.Marks.Move
	r.Moves(r.Board().Legal()[0].String())
	r.Wait(screen.Second / 2)
	require.Contains(t, r.Text(), "That is not five yet.")
	r.Tap(right.To.String())
	r.Wait(screen.Second)
	assert.Contains(t, r.Text(), "Solved")

	r.Tap("back", "back", "lesson-five")
	step := learn.StepOf(r.Nav.Top())
	r.Moves("a1")
	r.Wait(3 * screen.Second)
	r.Tap("a2")
	last, _ := r.Board().Last()
	assert.Equal(t, scenetest.Point("a2"), last.To)
	assert.Same(t, step.Position, r.Board().Prev())
}

func TestALessonIsReadOnRequestOrByItself(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Locale = "sv"
	r.Launch(scenetest.Phone)
	r.Tap("learn", "lesson-five")
	assert.Empty(t, r.Reading)
	r.Tap("listen")
	assert.Equal(t, "sv: Fem i rad vinner. Lägg den femte!", r.Reading)
	r.Tap("back", "back")
	assert.Empty(t, r.Reading, "leaving stops it")

	r.Nav.Home()
	r.Wait(1)
	r.BecomeChild()
	r.Launch(scenetest.Phone)
	r.Tap("learn", "lesson-five")
	assert.Equal(t, "sv: Fem i rad vinner. Lägg den femte!", r.Reading)
	r.Moves("g5")
	r.Wait(3 * screen.Second)
	assert.Equal(t, "sv: Fem i rad. Du vann!", r.Reading)
	r.SetSuspended(true)
	r.Wait(1)
	assert.Empty(t, r.Reading)
}
