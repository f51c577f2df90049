package coach

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/engine/search"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// accepted holds each step's right moves. They are empty where they depend on the moves before.
var accepted = map[string][]string{
	"five":       {"g5", "e5", "b2"},
	"block":      {"g4", "e5"},
	"open-three": {"c4 g4", "c2 f5 h7"},
	"open-four":  {"c5 g5", ""},
	"fork":       {"f5", "", ""},
	"stop-fork":  {"f4 c5 f5 g5 f8", "c2 f4 f5 g6 f8"},
	"slide":      {"g6-g5", "f5-g4"},
	"capture":    {"g5", "e3"},
	"safe":       {"g5", "e4"},
	"dot":        {"*b3 *c3 *d3 *e3", "*d4"},
	"brown":      {"*a3 f3 *f3", "*b4 *c4 *d4 *e4 *f4"},
	"lift":       {"*c3 c5", "a2 e2 f2", ""},
	"gotoku":     {"*e4", "d2", "d1", "f5"},

	"make-three":    {"c5 d5 g5 h5", "f4 f5 f8"},
	"marks":         {"f8", "d3 d7", "e3 d6 e6 h6 e7", "e3 e7"},
	"two-fours":     {"f5", ""},
	"four-three":    {"f5", "f4 f8", ""},
	"run-of-fours":  {"e3", "e6", "d6 h6", ""},
	"faster":        {"g5", "c6 g6", "h3"},
	"counter-four":  {"g4", "e6"},
	"right-end":     {"f4", "g5"},
	"middle":        {"d4 e4 f4 d5 e5 f5 d6 e6 f6", "c3 e3 g3 d4 e4 f4 c5 d5 f5 g5 d6 f6 c7 g7"},
	"two-rows":      {"e3 d4 e4 f5 g5 f6", "d5 e5 f6"},
	"block-build":   {"f4", "d7"},
	"aim":           {"d5 g5", "d5", "a8"},
	"capture-win":   {"e3", ""},
	"slide-nearer":  {"h7-g6 h7-h6", ""},
	"slide-guard":   {"g2-f3 g2-g3 g2-h3", ""},
	"dot-tempo":     {"*a1 *e5 *f6", "*c3 *c4"},
	"gotoku-solved": {"b2 e2 b5 e5", "e2 b5", "f1 f6", "", ""},
	"room":          {"b3 f3", "b4 d6 b7 c7 f7 g7 f8"},
	"three-first":   {"f4 g5", "", "", ""},
	"escape":        {"c3", "d8 h8"},
	"one-row":       {"e5", "", "e3 e5 e7"},

	"renju-threes":     {"b4", "f4"},
	"renju-fours":      {"c5", "g5", "c7"},
	"renju-four-three": {"f5", "f4 f8", ""},
	"renju-trap":       {"e4", "f4", "h5", "e4", "f4"},
}

func allLessons() []Lesson { return slices.Concat(Lessons(), ClubLessons()) }

func lessonCalled(id string) Lesson {
	return allLessons()[slices.IndexFunc(allLessons(), func(l Lesson) bool { return l.ID == id })]
}

// quickLessons has a lesson of each game, to play through under -short.
var quickLessons = []string{"block", "open-three", "capture", "slide", "dot", "renju-threes"}

func TestLessons(t *testing.T) {
	require.Len(t, allLessons(), len(accepted))
	for _, l := range allLessons() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			requireText(t, l.Title)
			require.Equal(t, l.rules.Game.Variant().Fouls, l.Club)
			require.Equal(t, l.Club, slices.ContainsFunc(ClubLessons(), func(club Lesson) bool { return club.ID == l.ID }))
			require.Len(t, l.steps, len(accepted[l.ID]))
			if testing.Short() && !slices.Contains(quickLessons, l.ID) {
				t.Skip("playing it through is too slow for -short")
			}
			playThrough(t, l.Start(), accepted[l.ID])
		})
	}
}

// playThrough tries every legal move of a step, and goes on after each right one that makes a difference.
func playThrough(t *testing.T, s *Step, want []string) {
	t.Helper()
	sc := s.steps[0]
	learner := s.Position.Turn()
	requireText(t, s.Say)
	require.True(t, len(s.Rows)+len(s.Rings)+len(s.Threats) > 0 || s.Point != nil, "nothing points the way")
	var right []logic.Move
	for _, m := range s.Position.Legal() {
		r := s.Try(m)
		pos := mustPlay(s.Position, m)
		where := fmt.Sprint(pos.Moves(), r.Moves)
		requireText(t, r.Say)
		end := mustPlay(pos, r.Moves...)
		require.Equal(t, end.Moves(), r.End.Moves())
		require.Same(t, s.Position, r.End.History()[s.Position.Ply()])
		if r.Next != nil && r.Next.steps[0].game == "" {
			require.Same(t, r.End, r.Next.Position, "a screen would replay the last moves")
		}
		if !r.Right {
			require.Nil(t, r.Next)
			checkRefutation(t, sc.goal, pos, end, r, where)
			continue
		}
		if sc.goal.win > 0 {
			require.True(t, provetest.Wins(pos, learner, sc.goal.win-1), where)
		} else if sc.goal.hold < 3 || slices.Contains(parseMoves(sc.answer), m) { // brute force is slow beyond two moves
			require.False(t, provetest.Wins(pos, learner.Other(), sc.goal.hold), where)
		}
		require.Equal(t, len(want) == 1, r.Next == nil, where)
		right = append(right, m)
		if r.Next != nil && (len(right) == 1 || r.Next.steps[0].game == "") {
			playThrough(t, r.Next, want[1:])
		}
	}
	require.NotEmpty(t, right)
	if want[0] != "" {
		require.Equal(t, parseMoves(want[0]), right)
	}
	require.Subset(t, right, parseMoves(sc.answer))
	require.Equal(t, sc.arrow, s.Point != nil && slices.Contains(right, *s.Point))
}

// checkRefutation checks that what is said of the wrong move that led to pos is true.
func checkRefutation(t *testing.T, g goal, pos, end *logic.Position, r Result, where string) {
	t.Helper()
	learner := pos.Prev().Turn()
	opponent := learner.Other()
	if m, _ := pos.Last(); learner == logic.Black && pos.Prev().Foul(m.To) != logic.NoFoul {
		require.Equal(t, Result{End: r.End, Say: foulWords[pos.Prev().Foul(m.To)]}, r, where)
		return
	}
	if g.calm && len(r.Moves) == 0 && !pos.Over() {
		require.Equal(t, g.miss, r.Say, where)
		return
	}
	words := []i18n.Text{handsOverFive, opponentWins, noFiveYet, timeToDefend, pairEscapes, pairTaken, noFourMade, plainKept}
	said := slices.Index(words, r.Say)
	require.GreaterOrEqual(t, said, 0, "unchecked words: %v", r.Say)
	require.Equal(t, pos.Over(), len(r.Moves) == 0, where)
	switch words[said] {
	case handsOverFive, opponentWins:
		require.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: opponent}, end.Outcome(), where)
		require.NotEmpty(t, r.Rows, where)
	case noFiveYet, timeToDefend:
		require.False(t, pos.Over() || provetest.Wins(end, learner, g.win-1), where)
	case pairEscapes:
		require.False(t, slices.ContainsFunc(end.Legal(), func(m logic.Move) bool { return mustPlay(end, m).Taken() != nil }), where)
	case pairTaken:
		require.NotEmpty(t, end.Taken(), where)
	case noFourMade, plainKept:
		require.False(t, provetest.Wins(pos, opponent, 1) || provetest.Wins(end, learner, 1), where)
	}
}

func requireText(t *testing.T, text i18n.Text) {
	t.Helper()
	for _, l := range catalogues.All() {
		said := l.Say(text, i18n.White)
		require.NotEmpty(t, said)
		assert.LessOrEqual(t, len(regexp.MustCompile(`\S*[\pL\pN]\S*`).FindAllString(said, -1)), 12, said)
		assert.False(t, l != i18n.English && said == i18n.English.Say(text, i18n.White), "%s is not translated", text)
	}
}

var deepNodes = flag.Int("deep", 20_000, "the nodes with which each praised move of a lesson is attacked")

// A move that meets a step's goal may still lose later, and must not be praised then.
func TestNoPraisedMoveLoses(t *testing.T) {
	tools.Slow(t, "it takes long")
	for _, l := range allLessons() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			attackPraisedMoves(t, &engine.Engine{Memory: 4 << 20}, l.Start())
		})
	}
}

func attackPraisedMoves(t *testing.T, searcher *engine.Engine, s *Step) {
	t.Helper()
	first := true
	for _, m := range s.Position.Legal() {
		pos := mustPlay(s.Position, m)
		if !s.steps[0].goal.met(pos) {
			continue
		}
		if !pos.Over() {
			reply := must(searcher.Analyse(pos, engine.Options{Nodes: *deepNodes}))
			assert.LessOrEqual(t, reply.Score, search.MaxEval, "%v loses to %v", pos.Moves(), reply.Line)
		}
		if next := s.Try(m).Next; next != nil && (first || next.steps[0].game == "") {
			attackPraisedMoves(t, searcher, next)
		}
		first = false
	}
}

func TestGotokuLessonFollowsTheRuleSheet(t *testing.T) {
	s := lessonCalled("gotoku").Start()
	var story []string
	tell := func(pos *logic.Position) {
		m, _ := pos.Last()
		story = append(story, fmt.Sprint(pos.At(m.To), pos.Under(m.To), attackerIn(pos, pos.Prev().Turn(), nil).fours() != nil))
	}
	tell(s.Position)
	for _, text := range accepted["gotoku"][:3] {
		m := parseMoves(text)[0]
		tell(mustPlay(s.Position, m))
		s = s.Try(m).Next
		tell(s.Position)
	}
	// The piece moved, what it covers, and whether its mover then has a four.
	require.Equal(t, []string{"n . true", "B w true", "W b true", "b . false", "n . false", "n . true", "W n false"}, story)
}

func TestTryIgnoresWhatIsNoMove(t *testing.T) {
	s := Lessons()[0].Start()
	for _, m := range parseMoves("e5 z9 *c3 resign draw pass time") {
		require.Equal(t, Result{End: s.Position, Say: s.Say}, s.Try(m))
	}
}

// BenchmarkLessons reports the slowest answer to any first move, which a screen waits for within a frame.
func BenchmarkLessons(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for _, l := range allLessons() {
			s := l.Start()
			for _, m := range s.Position.Legal() {
				began := time.Now()
				s.Try(m)
				slowest = max(slowest, time.Since(began))
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
}
