package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

func TestLookingStoresNothing(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	r.AnalysisOf()
	figures(r, brain, "h8 h9")
	r.Tap("line-1", "back")
	assert.Empty(t, r.Store.Games())

	r.Drop(scenetest.LostGame)
	stored := r.Store.Games()
	r.Tap("first", "e5", "analyse", "move-4", "last", "back")
	r.Drop(scenetest.LostGame)
	assert.Equal(t, stored, r.Store.Games())

	r.Tap("first", "analyse", "a9")
	r.Drop(scenetest.LostGame)
	assert.Len(t, r.Store.Games(), 1, "nor does the file come in anew once it has notes")
	assert.True(t, r.Has("move-1-1"))
}

func TestAStudyCountsInNoScoreAndIsNeverPlayedByLink(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.AnalysisOf()
	r.Moves("h8 a1")
	r.Tap("more", "share", "copy", "close")
	r.Moves("i8 a3 j8 a5 k8 a7 l8")
	game := r.Store.Load(r.Store.Games()[0])
	assert.True(t, game.Over() && game.BothHere())
	assert.Zero(t, r.Store.Score(game))
}

func TestAGameInProgressKeepsItsMovesAndItsVariations(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Seat("h8", logic.White, match.Seat{Holder: match.ByLink})
	r.Moves("i9")
	r.Tap("menu", "games", "game-1-more", "review", "analyse")
	r.Moves("j8 i8 i7")
	assert.Contains(t, r.Text(), "Variation")
	r.Tap("move-2")
	assert.False(t, r.Has("delete") || r.Has("promote"))
	r.Tap("back", "game-1")
	assert.Equal(t, "h8 i9", r.Line())
	r.Tap("send")
	assert.NotContains(t, r.Saved()[:strings.Index(r.Saved(), "study")], "j8")
	sent, _, err := record.Read([]byte(r.Links[0]))
	require.NoError(t, err)
	assert.Empty(t, sent.Study().End().Variations(), "the friend does not see the analysis")

	sent.Position, _ = sent.Position.Play(scenetest.ParseMoves(r, "j8")[0])
	r.Drop(sent.Link(""))
	assert.Equal(t, "h8 i9 j8", r.Line())
	assert.Contains(t, r.Saved(), "(4. i8 5. i7)", "what was foreseen stays")
	assert.Len(t, r.Store.Games(), 1)
}

func TestKeysAndTheWheelStep(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop(scenetest.RenjuStudy)
	r.Do(input.KeyFirst, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyLeft)
	assert.Equal(t, "h8 i9", r.Line())
	hover(r, "h8")
	r.Do(input.Scroll{By: 120}, input.Scroll{By: 56}, input.Scroll{By: 15}, input.Scroll{By: 15})
	assert.Equal(t, "h8 i9 i7 g9", r.Line())
	r.Do(input.Scroll{By: 15}, input.KeyDown, input.KeyLast)
	assert.Equal(t, "h8 i9 i7 g9 f9 h10 j8", r.Line())

	var stops []input.ID
	for range 40 {
		r.Do(input.KeyNext)
		stops = append(stops, r.Screen.Focus)
	}
	assert.Contains(t, stops, input.ID("move-7-1"))
	assert.NotContains(t, stops, input.ID("move-1"), "the list is one stop")
	r.Do(input.Focus{ID: "move-7-1"}, input.KeyLeft, input.KeyLeft, input.KeyUp)
	assert.Equal(t, input.ID("move-5"), r.Screen.Focus)
	r.Do(input.Focus{ID: "h8"}, input.KeyLeft, input.KeyConfirm)
	assert.Equal(t, "h8 i9 i7 g9 h9 g8", r.Line())
	r.Do(input.KeyDelete)
	assert.Equal(t, "h8 i9 i7 g9 h9", r.Line())
	r.Do(input.KeyUndo)
	assert.Equal(t, "h8 i9 i7 g9 h9 g8", r.Line())
}

func TestFilesOpenWhereTheyBelong(t *testing.T) {
	for text, screen := range map[string]string{
		"h8 i9": "play", scenetest.LostGame: "review", "(;GM[4]RE[B+R];B[hh])": "review", "(;GM[4];B[hh](;W[ii])(;W[hi]))": "review",
	} {
		r, _ := scenetest.QuietRig(t, scenetest.Phone)
		r.Drop(text)
		assert.Equal(t, screen, r.Screen.Name, text)
		assert.Equal(t, screen == "play", r.Store.Continue() != nil, text)
	}
}

func TestReviewShowsTheSupplies(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Drop(scenetest.Gobang9 + "c5 d5 e7 e5 f5 resign")
	assert.Contains(t, r.Text(), "Black: 37 stones, 1 pair taken. White: 38 stones, 0 pairs taken")
	r.Drop(scenetest.Gotoku6 + "c3 *c3 resign")
	assert.Contains(t, r.Text(), "Black: 4 stones, dot in hand. White: 5 stones. Shared browns: 10")
}

func TestTwoWindowsWorkOnOneStudy(t *testing.T) {
	a, _ := scenetest.QuietRig(t, scenetest.Desktop)
	a.AnalysisOf()
	a.Moves("h8 i9")
	b, _ := scenetest.QuietRig(t, scenetest.Desktop)
	b.Backend = a.Backend
	b.Launch(scenetest.Desktop)
	b.Tap("games", "game-1", "previous", "h9")
	a.Tap("previous", "g9")
	b.Wait(screen.Second)
	assert.Len(t, a.Store.Games(), 1)
	assert.Contains(t, a.Saved(), "(2. h9)")
	assert.True(t, b.Has("move-2-2"))
	assert.Equal(t, "h8 h9", b.Line())
}
