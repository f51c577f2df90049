package analysis_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/engine/think"
	"fiverow/internal/ui/input"
	"fiverow/scenes/analysis"
	"fiverow/scenes/scenetest"
)

func hover(r *scenetest.Rig, id string) { r.Do(r.Pointer(input.Move, id)) }

func TestTheEngineRunsJustWhileItIsSeen(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	running := func() bool {
		r.Wait(1)
		return slices.ContainsFunc(brain.Asked, func(q scenetest.Question) bool { return q.Task == think.Analyse && q.Cancelled() == nil })
	}
	r.Drop(scenetest.LostGame)
	r.Tap("previous")
	assert.False(t, running())
	r.Tap("analyse")
	assert.True(t, running())
	assert.NoError(t, brain.Latest(think.Review).Cancelled(), "beside the review")
	r.Tap("lines-more")
	assert.Equal(t, 4, brain.Latest(think.Analyse).Lines)

	r.SetSuspended(true)
	assert.Error(t, brain.Latest(think.Analyse).Cancelled(), "at once, as no frame may follow")
	assert.Error(t, brain.Latest(think.Review).Cancelled())
	assert.False(t, running())
	r.SetSuspended(false)
	assert.True(t, running())
	r.Tap("more")
	assert.False(t, running())
	r.Tap("settings")
	assert.False(t, running())
	r.Tap("back")
	assert.True(t, running())
	r.Tap("engine")
	assert.False(t, running())
	r.Do(input.KeyHint)
	assert.True(t, running())
	r.Tap("back")
	assert.False(t, running())
}

func TestTheRealEngineNamesAWin(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.AnalysisOf()
	r.Moves("h8 a1 i8 a3 j8 a5")
	r.Wait(1)
	best, _ := r.Control("line-1")
	assert.Regexp(t, `^(g8|k8): Black wins in 2\. Depth`, best.Label)
	assert.Equal(t, "+2", r.Panel().Board.Marks.Candidates[0].Figure)
}

func TestPointingAtALineShowsIt(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	r.AnalysisOf()
	r.Moves("h8")
	figures(r, brain, "i9 i8 j8", "h9 g9")
	assert.Contains(t, r.Text(), "i9: White 62%. Depth 14. i8 j8")

	hover(r, "line-1")
	assert.Equal(t, "h8 i9 i8 j8", r.Line())
	assert.Contains(t, r.Text(), "Not the real game")
	hover(r, "line-2")
	assert.Equal(t, "h8 h9 g9", r.Line())
	hover(r, "a1")
	assert.Equal(t, "h8", r.Line())
	assert.Len(t, r.Panel().Board.Marks.Candidates, 2)
	r.Do(input.Focus{ID: "line-2"})
	assert.Equal(t, "h8 h9 g9", r.Line())
	r.Do(input.Focus{})
	assert.Equal(t, "h8", r.Line())

	r.Touch = true
	r.Tap("line-1", "previous")
	figures(r, brain, "a1 a2", "b1")
	assert.Equal(t, "h8 i9 i8", r.Line(), "a chosen line stays while the engine goes on")
	assert.NotContains(t, r.Saved(), "i9")
	r.Tap("keep-line")
	assert.Contains(t, r.Saved(), "\nh8 i9 i8\n")
	assert.Empty(t, r.Panel().Board.Marks.Candidates, "the old figures are not true of this board")
}

func TestPointsAreLeftOutOfOnePositionsSearch(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	leftOut := func() string {
		r.Wait(1)
		return fmt.Sprint(brain.Latest(think.Analyse).LeftOut)
	}
	r.AnalysisOf()
	r.Moves("h8 h9")
	figures(r, brain, "i9 i8")
	r.Tap("leave-out", "i9", "h7", "h8")
	assert.Equal(t, "[i9 g9 h7]", leftOut(), "with its mirror image, and no stone")
	assert.Empty(t, r.Panel().Board.Marks.Candidates, "the old figures are of another search")
	point, _ := r.Control("g9")
	assert.Contains(t, point.Label, "Left out")
	r.Tap("g9")
	assert.Equal(t, "[h7]", leftOut())

	r.Do(input.KeyEscape)
	r.Moves("h7")
	assert.Equal(t, "h8 h9 h7", r.Line(), "the player may still move there")
	assert.Equal(t, "[]", leftOut())
	r.Tap("previous")
	assert.Equal(t, "[h7]", leftOut())
	r.Tap("leave-out", "allow-all")
	assert.Equal(t, "[]", leftOut())
	r.Moves("a1")
	assert.Equal(t, "h8 h9 a1", r.Line())
}

func TestTheEvenestMoveDoesNotJudgeThePosition(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	r.AnalysisOf()
	r.Moves("h8 h9")
	before := analysis.GraphValue(r.Nav.Top(), 1)
	r.Tap("even")
	figures(r, brain, "i9 i8")
	assert.True(t, brain.Latest(think.Analyse).Even)
	assert.Equal(t, before, analysis.GraphValue(r.Nav.Top(), 1))
	r.Tap("even")
	figures(r, brain, "i9 i8")
	assert.False(t, brain.Latest(think.Analyse).Even)
	assert.NotEqual(t, before, analysis.GraphValue(r.Nav.Top(), 1))
}
