package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/ai/prove/provetest"
	"fiverow/internal/i18n"
	"fiverow/logic"
)

// accepted holds each step's right moves. They are empty where they depend on the moves before.
var accepted = map[string][]string{
	"five":       {"g5", "e5", "b2"},
	"block":      {"g4", "e5"},
	"open-three": {"c4 g4", "c2 f5 h7"},
	"open-four":  {"c5 g5", ""},
	"fork":       {"f5", "", ""},
	"stop-fork":  {"f4 c5 f5 g5 f8", "a2 c2 b3 c4 f4 f5 g6 f8"},
	"slide":      {"g6-g5", "f5-g4"},
	"capture":    {"g5", "e3"},
	"safe":       {"g5", "e4"},
	"dot":        {"*b3 *c3 *d3 *e3", "*d4"},
	"brown":      {"*a3 f3 *f3", "*b4 *c4 *d4 *e4 *f4"},
	"lift":       {"*c3 c5", "a2 e2 f2", ""},
	"gotoku":     {"*b3", "e4", "a5", "c4"},
}

func TestLessons(t *testing.T) {
	require.Len(t, Lessons(), len(accepted))
	for _, l := range Lessons() {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			requireText(t, l.Title)
			require.Len(t, l.steps, len(accepted[l.ID]))
			playThrough(t, l.Start(), accepted[l.ID])
		})
	}
}

// playThrough tries every legal move of a step, and goes on after each right one that makes a difference.
func playThrough(t *testing.T, s *Step, want []string) {
	t.Helper()
	sc := s.steps[0]
	require.Equal(t, logic.Black, s.Position.Turn())
	requireText(t, s.Say)
	require.NotEmpty(t, len(s.Rows)+len(s.Rings), "nothing points the way")
	var right []logic.Move
	for _, m := range s.Position.Legal() {
		r, pos := s.Try(m), mustPlay(s.Position, m)
		where := fmt.Sprint(pos.Moves(), r.Moves)
		requireText(t, r.Say)
		end := mustPlay(pos, r.Moves...)
		if !r.Right {
			require.Nil(t, r.Next)
			checkRefutation(t, sc.goal, pos, end, r, where)
			continue
		}
		if sc.goal.win > 0 {
			require.True(t, provetest.Wins(pos, logic.Black, sc.goal.win-1), where)
		} else if sc.goal.hold < 3 || slices.Contains(parseMoves(sc.answer), m) { // brute force is slow beyond two moves
			require.False(t, provetest.Wins(pos, logic.White, sc.goal.hold), where)
		}
		require.Equal(t, len(want) == 1, r.Next == nil, where)
		if right = append(right, m); r.Next != nil && (len(right) == 1 || r.Next.steps[0].game == "") {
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
	require.Equal(t, r.Say == handsOverFive, len(r.Moves) == 0, where)
	switch r.Say {
	case handsOverFive, whiteWins:
		require.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: logic.White}, end.Outcome(), where)
		require.NotEmpty(t, r.Rows, where)
	case noFiveYet, timeToDefend:
		require.False(t, pos.Over() || provetest.Wins(end, logic.Black, g.win-1), where)
	case pairEscapes:
		require.False(t, slices.ContainsFunc(end.Legal(), func(m logic.Move) bool { return mustPlay(end, m).Taken() != nil }), where)
	case pairTaken:
		require.NotEmpty(t, end.Taken(), where)
	case noFourMade, plainKept:
		require.False(t, provetest.Wins(pos, logic.White, 1) || provetest.Wins(end, logic.Black, 1), where)
	default:
		require.Fail(t, "unchecked words", r.Say)
	}
}

func requireText(t *testing.T, text i18n.Text) {
	t.Helper()
	for _, l := range i18n.Languages {
		require.NotEmpty(t, text[l], "%s lacks %s", text, l.Name())
		require.LessOrEqual(t, len(strings.Fields(text[l])), 12, text[l])
		require.False(t, l != i18n.English && text[l] == text[i18n.English], "%s is not translated", text)
	}
}

func TestGotokuLessonFollowsTheRuleSheet(t *testing.T) {
	s := Lessons()[len(Lessons())-1].Start()
	var story []string
	tell := func(pos *logic.Position) {
		m, _ := pos.Last()
		story = append(story, fmt.Sprint(pos.At(m.To), pos.Under(m.To), outlookOf(pos, pos.Prev().Turn(), nil).fours() != nil))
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
	for _, m := range parseMoves("e5 z9 *c3 resign draw") {
		require.Equal(t, Result{Say: s.Say}, s.Try(m))
	}
}

// BenchmarkLessons reports the slowest answer to any first move, which a screen waits for within a frame.
func BenchmarkLessons(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for _, l := range Lessons() {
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
