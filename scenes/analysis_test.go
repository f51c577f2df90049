package scenes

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
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/logic/record"
)

// quietRig is a rig whose thinking the test answers, or leaves running.
func quietRig(tb testing.TB, window paint.Vec) (*rig, *manual) {
	r, brain := newRig(tb, window), &manual{}
	r.thinker = brain
	return r, brain
}

func (r *rig) line() string { return strings.Trim(fmt.Sprint(r.board().Moves()), "[]") }

// saved returns the record of the game that was stored last, as a new window would read it.
func (r *rig) saved() string {
	r.Helper()
	s := store.Open(r.backend)
	require.NotEmpty(r, s.Games())
	return string(s.Load(s.Games()[0]).Record().Five())
}

func (r *rig) hover(id string) { r.do(r.pointer(input.Move, id)) }

func (r *rig) openAnalysis() {
	r.tap("games", "analysis")
}

// reviewLoss opens the review of lostGame, in which the player was White and a2 lost.
func reviewLoss(t *testing.T) *rig {
	r, brain := quietRig(t, phone)
	r.seat(lostGame, logic.White, level(3))
	r.tap("review", "where")
	assert.Contains(t, r.text(), "Looking at the moves")
	asked := brain.latest(think.Review)
	asked.answers <- think.Answer{Note: coach.Note{Ply: 5, Colour: logic.White, Verdict: coach.Blunder, LosesIn: 2, Best: parseMoves(r, "c3")[0], Line: parseMoves(r, "c3 g7 h8")}}
	r.wait(5 * screen.Second)
	assert.Contains(t, r.text(), "Looking at the moves", "a pause is not the end")
	close(asked.answers)
	r.wait(1)
	return r
}

func TestTheBetterLineIsSteppedThroughAndTriedFromTheBoardShown(t *testing.T) {
	r := reviewLoss(t)
	assert.Contains(t, r.text(), "6. White: a2. This loses. Better: c3 |")
	assert.False(t, r.has("engine") || r.has("tab-moves"), "the depth is one tap further")
	r.wait(10 * screen.Second)
	assert.Equal(t, "e5 e6 d4 a1 f6", r.line())

	r.tap("next", "next")
	assert.Contains(t, r.text(), "Not the real game. 2. Black: g7 (2 of 3)")
	assert.Equal(t, 5, r.panel().Board.Marks.Trial.Ply())
	r.tap("back-to-game")
	assert.Equal(t, "e5 e6 d4 a1 f6 a2", r.line())
	assert.Nil(t, r.panel().Board.Marks.Trial)

	r.tap("better", "next", "next", "try-again")
	assert.Equal(t, "play", r.screen.Name)
	assert.Equal(t, "e5 e6 d4 a1 f6 c3 g7", r.line())
	assert.Equal(t, animal.Fox, r.session.Game.Opponent().Animal)
}

func TestLookingStoresNothing(t *testing.T) {
	r, brain := quietRig(t, desktop)
	r.openAnalysis()
	r.figures(brain, "h8 h9")
	r.tap("line-1", "back")
	assert.Empty(t, r.Store.Games())

	r.drop(lostGame)
	stored := r.Store.Games()
	r.tap("first", "e5", "analyse", "move-4", "last", "back")
	r.drop(lostGame)
	assert.Equal(t, stored, r.Store.Games())

	r.tap("first", "analyse", "a9")
	r.drop(lostGame)
	assert.Len(t, r.Store.Games(), 1, "nor does the file come in anew once it has notes")
	assert.True(t, r.has("move-1-1"))
}

func TestAStudyIsBranchedPromotedDeletedAndFoundAgain(t *testing.T) {
	for _, window := range []paint.Vec{phone, desktop} {
		r, _ := quietRig(t, window)
		r.touch = window == phone
		r.openAnalysis()
		r.openTab("moves")
		r.moves("h8 i9 j10")
		r.tap("move-1")
		r.moves("h9 g9")
		assert.Contains(t, r.saved(), "\nh8 i9 j10\n\nstudy: variations and notes\nstudy: 2. i9\nstudy:   (2. h9 3. g9)")

		r.tap("promote")
		assert.Contains(t, r.saved(), "\nh8 h9 g9\n")
		r.tap("move-2-1", "delete")
		assert.Contains(t, r.text(), "Delete i9 and all that follows? That is 2 moves.")
		r.tap("yes")
		assert.NotContains(t, r.saved(), "i9")
		r.tap("undo")
		assert.Equal(t, "h8 i9", r.line())

		r.launch(window)
		assert.False(t, r.has("continue"), "a study is not a game to go on with")
		r.tap("games")
		assert.Contains(t, r.text(), "Gomoku 15×15. Study · 3 moves")
		r.tap("game-1")
		r.openTab("moves")
		r.tap("move-3-1")
		assert.Equal(t, "h8 i9 j10", r.line())
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestAStudyCountsInNoScoreAndIsNeverPlayedByLink(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.openAnalysis()
	r.moves("h8 a1")
	r.tap("more", "send", "done")
	r.moves("i8 a3 j8 a5 k8 a7 l8")
	game := r.Store.Load(r.Store.Games()[0])
	assert.True(t, game.Over() && game.BothHere())
	assert.Zero(t, r.Store.Score(game))
}

func TestEveryKindOfMoveBranches(t *testing.T) {
	for text, moves := range map[string]string{
		"game: renju\n\nh8": "i9", "game: standard\n\nh8": "a1", "h8": "h9", topics.Gotoku6 + "c3 d4": "*d4 e5",
		topics.Gobang9 + "c5 d5 e7 e5": "f5", topics.Sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7": "d5-e6",
	} {
		r, _ := quietRig(t, desktop)
		r.drop(text + " resign")
		r.tap("analyse", "previous")
		r.moves(moves)
		if passes := r.board().Variant().Passes; assert.Equal(t, passes, r.has("pass")) && passes {
			r.tap("pass")
			assert.Contains(t, r.saved(), "pass)")
		}
		assert.Contains(t, r.saved(), " resign\n")
		assert.Contains(t, r.saved(), ". "+strings.Fields(moves)[0])
	}
}

func TestAGameInProgressKeepsItsMovesAndItsVariations(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.seat("h8", logic.White, match.Seat{Holder: match.ByLink})
	r.moves("i9")
	r.tap("menu", "games", "game-1-more", "review", "analyse")
	r.moves("j8 i8 i7")
	assert.Contains(t, r.text(), "Variation")
	r.tap("move-2")
	assert.False(t, r.has("delete") || r.has("promote"))
	r.tap("back", "game-1")
	assert.Equal(t, "h8 i9", r.line())
	r.tap("send")
	assert.NotContains(t, r.saved()[:strings.Index(r.saved(), "study")], "j8")
	sent, _, err := record.Read([]byte(r.links[0]))
	require.NoError(t, err)
	assert.Empty(t, sent.Study().End().Variations(), "the friend does not see the analysis")

	sent.Position, _ = sent.Position.Play(parseMoves(r, "j8")[0])
	r.drop(sent.Link(""))
	assert.Equal(t, "h8 i9 j8", r.line())
	assert.Contains(t, r.saved(), "(4. i8 5. i7)", "what was foreseen stays")
	assert.Len(t, r.Store.Games(), 1)
}

func TestPromotingOverAPlayedGameMakesACopy(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.drop(renjuStudy)
	before := r.saved()
	r.tap("move-7-1", "promote", "yes")
	r.wait(screen.Second)
	assert.Contains(t, r.saved(), "\nh8 i9 i7 g9 f9 h10 j8\n")
	assert.Equal(t, 1, r.screen.Depth)
	require.Len(t, r.Store.Games(), 2)
	assert.Equal(t, before, string(r.Store.Load(r.Store.Games()[1]).Record().Five()))
}

func TestKeysAndTheWheelStep(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.drop(renjuStudy)
	r.do(input.KeyFirst, input.KeyRight, input.KeyRight, input.KeyRight, input.KeyLeft)
	assert.Equal(t, "h8 i9", r.line())
	r.hover("h8")
	r.do(input.Scroll{By: 120}, input.Scroll{By: 56}, input.Scroll{By: 15}, input.Scroll{By: 15})
	assert.Equal(t, "h8 i9 i7 g9", r.line())
	r.do(input.Scroll{By: 15}, input.KeyDown, input.KeyLast)
	assert.Equal(t, "h8 i9 i7 g9 f9 h10 j8", r.line())

	var stops []input.ID
	for range 40 {
		r.do(input.KeyNext)
		stops = append(stops, r.screen.Focus)
	}
	assert.Contains(t, stops, input.ID("move-7-1"))
	assert.NotContains(t, stops, input.ID("move-1"), "the list is one stop")
	r.do(input.Focus{ID: "move-7-1"}, input.KeyLeft, input.KeyLeft, input.KeyUp)
	assert.Equal(t, input.ID("move-5"), r.screen.Focus)
	r.do(input.Focus{ID: "h8"}, input.KeyLeft, input.KeyConfirm)
	assert.Equal(t, "h8 i9 i7 g9 h9 g8", r.line())
	r.do(input.KeyDelete)
	assert.Equal(t, "h8 i9 i7 g9 h9", r.line())
	r.do(input.KeyUndo)
	assert.Equal(t, "h8 i9 i7 g9 h9 g8", r.line())
}

func TestCommentsAndMarksAreSavedShownAndExported(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.touch = true
	r.drop("(;GM[4]SZ[15];B[hh]LB[aa:old]C[From the file.](;W[ii])(;W[hi]TR[hh]))")
	r.tap("move-1", "tab-notes")
	cell, _ := r.control("a15")
	assert.Contains(t, cell.Label, "old")
	r.tap("mark-circle", "h8", "b2", "b2", "mark-letter", "c3", "d4", "comment")
	r.do(input.Typed{ID: "comment", Text: "Größer"})
	r.do(input.Typed{ID: "comment", Text: "Größer ] {x}\nals"}, input.KeyEscape)
	assert.Equal(t, "h8", r.line(), "marking plays no move")

	r.tap("more", "export-other", "export-sgf", "more", "export-file", "more", "export-other", "export-psq")
	require.Len(t, r.exports, 3)
	for name, data := range r.exports {
		read, _, err := record.Read(data)
		require.NoError(t, err)
		if strings.HasSuffix(name, ".psq") {
			continue
		}
		first := read.Study().Start().Next()
		assert.Equal(t, "Größer ] {x}\nals", first.Comment, name)
		assert.Equal(t, []record.Mark{{At: point("a15"), Label: "old"}, {At: point("c3"), Label: "A"}, {At: point("d4"), Label: "B"}, {At: point("h8"), Shape: record.Circle}}, first.Marks())
		assert.Equal(t, record.Triangle, first.Variations()[0].MarkAt(point("h8")).Shape)
	}
	r.do(input.KeyUndo)
	assert.Contains(t, r.saved(), "From the file.")
	r.tap("tab-moves")
	r.moves("a1")
}

func TestFilesOpenWhereTheyBelong(t *testing.T) {
	for text, screen := range map[string]string{
		"h8 i9": "play", lostGame: "review", "(;GM[4]RE[B+R];B[hh])": "review", "(;GM[4];B[hh](;W[ii])(;W[hi]))": "review",
	} {
		r, _ := quietRig(t, phone)
		r.drop(text)
		assert.Equal(t, screen, r.screen.Name, text)
		assert.Equal(t, screen == "play", r.Store.Continue() != nil, text)
	}
}

func TestTheEngineRunsJustWhileItIsSeen(t *testing.T) {
	r, brain := quietRig(t, desktop)
	running := func() bool {
		r.wait(1)
		return slices.ContainsFunc(brain.asked, func(q question) bool { return q.Task == think.Analyse && q.cancelled() == nil })
	}
	r.drop(lostGame)
	r.tap("previous")
	assert.False(t, running())
	r.tap("analyse")
	assert.True(t, running())
	assert.NoError(t, brain.latest(think.Review).cancelled(), "beside the review")
	r.tap("lines-more")
	assert.Equal(t, 4, brain.latest(think.Analyse).Lines)

	r.onSuspend(true)
	assert.Error(t, brain.latest(think.Analyse).cancelled(), "at once, as no frame may follow")
	assert.Error(t, brain.latest(think.Review).cancelled())
	assert.False(t, running())
	r.onSuspend(false)
	assert.True(t, running())
	r.tap("more")
	assert.False(t, running())
	r.tap("settings")
	assert.False(t, running())
	r.tap("back")
	assert.True(t, running())
	r.tap("engine")
	assert.False(t, running())
	r.do(input.KeyHint)
	assert.True(t, running())
	r.tap("back")
	assert.False(t, running())
}

func TestTheRealEngineNamesAWin(t *testing.T) {
	r := newRig(t, desktop)
	r.openAnalysis()
	r.moves("h8 a1 i8 a3 j8 a5")
	r.wait(1)
	best, _ := r.control("line-1")
	assert.Regexp(t, `^(g8|k8): Black wins in 2\. Depth`, best.Label)
	assert.Equal(t, "+2", r.panel().Board.Marks.Candidates[0].Figure)
}

func TestPointingAtALineShowsIt(t *testing.T) {
	r, brain := quietRig(t, desktop)
	r.openAnalysis()
	r.moves("h8")
	r.figures(brain, "i9 i8 j8", "h9 g9")
	assert.Contains(t, r.text(), "i9: White 62%. Depth 14. i8 j8")

	r.hover("line-1")
	assert.Equal(t, "h8 i9 i8 j8", r.line())
	assert.Contains(t, r.text(), "Not the real game")
	r.hover("line-2")
	assert.Equal(t, "h8 h9 g9", r.line())
	r.hover("a1")
	assert.Equal(t, "h8", r.line())
	assert.Len(t, r.panel().Board.Marks.Candidates, 2)
	r.do(input.Focus{ID: "line-2"})
	assert.Equal(t, "h8 h9 g9", r.line())
	r.do(input.Focus{})
	assert.Equal(t, "h8", r.line())

	r.touch = true
	r.tap("line-1", "previous")
	r.figures(brain, "a1 a2", "b1")
	assert.Equal(t, "h8 i9 i8", r.line(), "a chosen line stays while the engine goes on")
	assert.NotContains(t, r.saved(), "i9")
	r.tap("keep-line")
	assert.Contains(t, r.saved(), "\nh8 i9 i8\n")
	assert.Empty(t, r.panel().Board.Marks.Candidates, "the old figures are not true of this board")
}

func TestAMoveOnALineKeepsWhatLedToIt(t *testing.T) {
	r := reviewLoss(t)
	r.tap("next", "next", "analyse", "b8", "tab-graph")
	assert.Equal(t, "e5 e6 d4 a1 f6 c3 g7 b8", r.line())
	r.tap("back-to-game")
	assert.Equal(t, "e5 e6 d4 a1 f6", r.line())
}

func TestReviewShowsTheSupplies(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.drop(topics.Gobang9 + "c5 d5 e7 e5 f5 resign")
	assert.Contains(t, r.text(), "Black: 37 stones, 1 pair taken. White: 38 stones, 0 pairs taken")
	r.drop(topics.Gotoku6 + "c3 *c3 resign")
	assert.Contains(t, r.text(), "Black: 4 stones, dot in hand. White: 5 stones. Shared browns: 10")
}

func TestTwoWindowsWorkOnOneStudy(t *testing.T) {
	a, _ := quietRig(t, desktop)
	a.openAnalysis()
	a.moves("h8 i9")
	b, _ := quietRig(t, desktop)
	b.backend = a.backend
	b.launch(desktop)
	b.tap("games", "game-1", "previous", "h9")
	a.tap("previous", "g9")
	b.wait(screen.Second)
	assert.Len(t, a.Store.Games(), 1)
	assert.Contains(t, a.saved(), "(2. h9)")
	assert.True(t, b.has("move-2-2"))
	assert.Equal(t, "h8 h9", b.line())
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
	r, _ := quietRig(t, desktop)
	file := bigStudy(t, 9000)
	require.Greater(t, len(file), 64<<10)
	r.drop(file)
	assert.Equal(t, len(file), len(r.saved()))
	assert.Less(t, len(r.screen.Controls), 15*15+120, "just the rows in view are described")
	current, _ := r.control(fmt.Sprint("move-", r.board().Ply()))
	assert.True(t, current.On && current.Y > 0 && current.Y < desktop.Y, "the list shows the move")

	r.tap("pass")
	r.onSuspend(true)
	assert.Contains(t, r.saved(), "pass")
}

// BenchmarkBigStudy reports the longest update while stepping through a study, while adding a move, and when that is saved.
func BenchmarkBigStudy(b *testing.B) {
	for _, moves := range []int{1000, 10_000, 90_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			r, _ := quietRig(b, desktop)
			r.drop(bigStudy(b, moves))
			longest := map[string]time.Duration{}
			frame := func(kind string, events ...input.Event) {
				began := time.Now()
				r.do(events...)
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
