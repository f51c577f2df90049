package analysis_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

func hover(r *scenetest.Rig, id string) { r.Do(r.Pointer(input.Move, id)) }

// reviewLoss opens the review of lostGame, in which the player was White and a2 lost.
func reviewLoss(t *testing.T) *scenetest.Rig {
	r, brain := scenetest.QuietRig(t, scenetest.Phone)
	r.Seat(scenetest.LostGame, logic.White, scenetest.Level(3))
	r.Tap("review", "where")
	assert.Contains(t, r.Text(), "Looking at the moves")
	asked := brain.Latest(think.Review)
	asked.Answers <- think.Answer{Note: coach.Note{Ply: 5, Colour: logic.White, Verdict: coach.Blunder, LosesIn: 2, Best: scenetest.ParseMoves(r, "c3")[0], Line: scenetest.ParseMoves(r, "c3 g7 h8")}}
	r.Wait(5 * screen.Second)
	assert.Contains(t, r.Text(), "Looking at the moves", "a pause is not the end")
	close(asked.Answers)
	r.Wait(1)
	return r
}

func TestTheBetterLineIsSteppedThroughAndTriedFromTheBoardShown(t *testing.T) {
	r := reviewLoss(t)
	assert.Contains(t, r.Text(), "6. White: a2. This loses. Better: c3 |")
	assert.False(t, r.Has("engine") || r.Has("tab-moves"), "the depth is one tap further")
	r.Wait(10 * screen.Second)
	assert.Equal(t, "e5 e6 d4 a1 f6", r.Line())

	r.Tap("next", "next")
	assert.Contains(t, r.Text(), "Not the real game. 2. Black: g7 (2 of 3)")
	assert.Equal(t, 5, r.Panel().Board.Marks.Trial.Ply())
	r.Tap("back-to-game")
	assert.Equal(t, "e5 e6 d4 a1 f6 a2", r.Line())
	assert.Nil(t, r.Panel().Board.Marks.Trial)

	r.Tap("better", "next", "next", "try-again")
	assert.Equal(t, "play", r.Screen.Name)
	assert.Equal(t, "e5 e6 d4 a1 f6 c3 g7", r.Line())
	assert.Equal(t, animal.Fox, r.Current.Game.Opponent().Animal)
}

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

func TestAStudyIsBranchedPromotedDeletedAndFoundAgain(t *testing.T) {
	for _, window := range []paint.Vec{scenetest.Phone, scenetest.Desktop} {
		r, _ := scenetest.QuietRig(t, window)
		r.Touch = window == scenetest.Phone
		r.AnalysisOf()
		openTab(r, "moves")
		r.Moves("h8 i9 j10")
		r.Tap("move-1")
		r.Moves("h9 g9")
		assert.Contains(t, r.Saved(), "\nh8 i9 j10\n\nstudy: variations and notes\nstudy: 2. i9\nstudy:   (2. h9 3. g9)")

		r.Tap("promote")
		assert.Contains(t, r.Saved(), "\nh8 h9 g9\n")
		r.Tap("move-2-1", "delete")
		assert.Contains(t, r.Text(), "Delete i9 and all that follows? That is 2 moves.")
		r.Tap("yes")
		assert.NotContains(t, r.Saved(), "i9")
		r.Tap("undo")
		assert.Equal(t, "h8 i9", r.Line())

		r.Launch(window)
		assert.False(t, r.Has("continue"), "a study is not a game to go on with")
		r.Tap("games")
		assert.Contains(t, r.Text(), "Gomoku 15×15. Study · 3 moves")
		r.Tap("game-1")
		openTab(r, "moves")
		r.Tap("move-3-1")
		assert.Equal(t, "h8 i9 j10", r.Line())
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestAStudyCountsInNoScoreAndIsNeverPlayedByLink(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.AnalysisOf()
	r.Moves("h8 a1")
	r.Tap("more", "send", "done")
	r.Moves("i8 a3 j8 a5 k8 a7 l8")
	game := r.Store.Load(r.Store.Games()[0])
	assert.True(t, game.Over() && game.BothHere())
	assert.Zero(t, r.Store.Score(game))
}

func TestEveryKindOfMoveBranches(t *testing.T) {
	for text, moves := range map[string]string{
		"game: renju\n\nh8": "i9", "game: standard\n\nh8": "a1", "h8": "h9", topics.Gotoku6 + "c3 d4": "*d4 e5",
		topics.Gobang9 + "c5 d5 e7 e5": "f5", topics.Sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7": "d5-e6",
	} {
		r, _ := scenetest.QuietRig(t, scenetest.Desktop)
		r.Drop(text + " resign")
		r.Tap("analyse", "previous")
		r.Moves(moves)
		if passes := r.Board().Variant().Passes; assert.Equal(t, passes, r.Has("pass")) && passes {
			r.Tap("pass")
			assert.Contains(t, r.Saved(), "pass)")
		}
		assert.Contains(t, r.Saved(), " resign\n")
		assert.Contains(t, r.Saved(), ". "+strings.Fields(moves)[0])
	}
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

func TestPromotingOverAPlayedGameMakesACopy(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop(scenetest.RenjuStudy)
	before := r.Saved()
	r.Tap("move-7-1", "promote", "yes")
	r.Wait(screen.Second)
	assert.Contains(t, r.Saved(), "\nh8 i9 i7 g9 f9 h10 j8\n")
	assert.Equal(t, 1, r.Screen.Depth)
	require.Len(t, r.Store.Games(), 2)
	assert.Equal(t, before, string(r.Store.Load(r.Store.Games()[1]).Record().Five()))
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

func TestCommentsAndMarksAreSavedShownAndExported(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Touch = true
	r.Drop("(;GM[4]SZ[15];B[hh]LB[aa:old]C[From the file.](;W[ii])(;W[hi]TR[hh]))")
	r.Tap("move-1", "tab-notes")
	cell, _ := r.Control("a15")
	assert.Contains(t, cell.Label, "old")
	r.Tap("mark-circle", "h8", "b2", "b2", "mark-letter", "c3", "d4", "comment")
	r.Do(input.Typed{ID: "comment", Text: "Größer"})
	r.Do(input.Typed{ID: "comment", Text: "Größer ] {x}\nals"}, input.KeyEscape)
	assert.Equal(t, "h8", r.Line(), "marking plays no move")

	r.Tap("more", "export-other", "export-sgf", "more", "export-file", "more", "export-other", "export-psq")
	require.Len(t, r.Exports, 3)
	for name, data := range r.Exports {
		read, _, err := record.Read(data)
		require.NoError(t, err)
		if strings.HasSuffix(name, ".psq") {
			continue
		}
		first := read.Study().Start().Next()
		assert.Equal(t, "Größer ] {x}\nals", first.Comment, name)
		assert.Equal(t, []record.Mark{{At: scenetest.Point("a15"), Label: "old"}, {At: scenetest.Point("c3"), Label: "A"}, {At: scenetest.Point("d4"), Label: "B"}, {At: scenetest.Point("h8"), Shape: record.Circle}}, first.Marks())
		assert.Equal(t, record.Triangle, first.Variations()[0].MarkAt(scenetest.Point("h8")).Shape)
	}
	r.Do(input.KeyUndo)
	assert.Contains(t, r.Saved(), "From the file.")
	r.Tap("tab-moves")
	r.Moves("a1")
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

func TestAMoveOnALineKeepsWhatLedToIt(t *testing.T) {
	r := reviewLoss(t)
	r.Tap("next", "next", "analyse", "b8", "tab-graph")
	assert.Equal(t, "e5 e6 d4 a1 f6 c3 g7 b8", r.Line())
	r.Tap("back-to-game")
	assert.Equal(t, "e5 e6 d4 a1 f6", r.Line())
}

func TestReviewShowsTheSupplies(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Drop(topics.Gobang9 + "c5 d5 e7 e5 f5 resign")
	assert.Contains(t, r.Text(), "Black: 37 stones, 1 pair taken. White: 38 stones, 0 pairs taken")
	r.Drop(topics.Gotoku6 + "c3 *c3 resign")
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

// bigStudy returns a file with about so many moves, in lines that branch at random.
func bigStudy(tb testing.TB, moves int) string {
	start, err := logic.New(logic.Freestyle.Rules())
	require.NoError(tb, err)
	rng, s := rand.New(rand.NewPCG(1, 2)), record.Record{Position: start}.Study()
	nodes := []*record.Node{s.Start()}
	for len(nodes) < moves {
		n := nodes[rng.IntN(len(nodes))]
		for range 10 {
			if next, err := s.Play(n, logic.Move{To: logic.Point{Col: rng.IntN(15), Row: rng.IntN(15)}}); err == nil {
				n, nodes = next, append(nodes, next)
			}
		}
	}
	return string(s.Record().Five())
}

func TestABigStudyComesInWholeAndIsSavedOnLeaving(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	file := bigStudy(t, 9000)
	require.Greater(t, len(file), 64<<10)
	r.Drop(file)
	assert.Equal(t, len(file), len(r.Saved()))
	assert.Less(t, len(r.Screen.Controls), 15*15+120, "just the rows in view are described")
	current, _ := r.Control(fmt.Sprint("move-", r.Board().Ply()))
	assert.True(t, current.On && current.Y > 0 && current.Y < scenetest.Desktop.Y, "the list shows the move")

	r.Tap("pass")
	r.SetSuspended(true)
	assert.Contains(t, r.Saved(), "pass")
}

// BenchmarkBigStudy reports the longest update while stepping through a study, while adding a move, and when that is saved.
func BenchmarkBigStudy(b *testing.B) {
	for _, moves := range []int{1000, 10_000, 90_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			r, _ := scenetest.QuietRig(b, scenetest.Desktop)
			r.Drop(bigStudy(b, moves))
			longest := map[string]time.Duration{}
			frame := func(kind string, events ...input.Event) {
				began := time.Now()
				r.Do(events...)
				longest[kind] = max(longest[kind], time.Since(began))
			}
			for b.Loop() {
				frame("step", input.KeyLeft)
				frame("step", input.KeyRight)
				frame("move", input.Activate{ID: "pass"})
				frame("move", input.Activate{ID: "delete"})
				for range 4 * screen.Second {
					frame("save")
				}
			}
			b.ReportMetric(0, "ns/op")
			for kind, d := range longest {
				b.ReportMetric(d.Seconds()*1000, "ms-"+kind)
			}
		})
	}
}
