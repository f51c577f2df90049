package journey

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/prove"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/match"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// Players have progress and games stored under these.
func TestStopsKeepTheirIDs(t *testing.T) {
	pinned, err := os.ReadFile("testdata/stops.txt")
	require.NoError(t, err)
	var ids []string
	for _, s := range Stops() {
		assert.Regexp(t, `^[a-z]+(-[a-z]+)*$`, s.ID)
		assert.Same(t, s, ByID(s.ID), "two stops are called %s", s.ID)
		ids = append(ids, s.ID)
	}
	assert.ElementsMatch(t, strings.Fields(string(pinned)), ids)
	assert.Nil(t, ByID(""))
}

func TestEachLandTeachesPractisesAndEndsWithItsAnimal(t *testing.T) {
	require.Len(t, Lands(), len(animal.All))
	require.GreaterOrEqual(t, len(Stops()), 80)
	for i, land := range Lands() {
		require.Equal(t, animal.All[i], land.Animal)
		require.Same(t, land, LandOf(land.Animal))
		assert.Equal(t, Lesson, land.Stops[0].Kind, land.Name)
		assert.True(t, slices.ContainsFunc(land.Stops, func(s *Stop) bool { return s.Kind == Puzzles }), land.Name)
		last := land.Last().NewGame(0)
		assert.True(t, last.Rateable() && land.Last().Goal == win, land.Name)
		assert.Equal(t, match.Seats(logic.Black, match.AnimalSeat(land.Animal)), last.Seats)
	}
	for _, l := range coach.Lessons() {
		assert.NotNil(t, ByID(l.ID), "no stop teaches %s", l.ID)
	}
	assert.NotNil(t, Stops()[0].Lesson.Start().Point, "the first move needs no reading")
}

// firstBoard returns the position with which a stop begins.
func firstBoard(s *Stop) *logic.Position {
	switch s.Kind {
	case Lesson:
		return s.Lesson.Picture()
	case Puzzles:
		return s.Puzzles()[0].Position()
	}
	return s.NewGame(0).Position
}

func TestARuleIsTaughtBeforeItIsNeededAndTheBoardGrows(t *testing.T) {
	type kindOfGame struct {
		game  logic.Game
		slide bool
	}
	taught := map[kindOfGame]bool{}
	var sizes []int
	for _, s := range Stops() {
		rules := firstBoard(s).Rules()
		kind := kindOfGame{rules.Game, rules.Slide}
		taught[kind] = taught[kind] || s.Kind == Lesson
		assert.True(t, taught[kind], s.ID)
		if s.Kind == Game && kind == (kindOfGame{game: logic.Gomoku}) {
			sizes = append(sizes, rules.Size)
		}
	}
	assert.Len(t, taught, 4)
	assert.Equal(t, []int{9, 11, 13, 15}, slices.Compact(sizes))
}

func TestSentencesAreShortAndAllDiffer(t *testing.T) {
	word := regexp.MustCompile(`\S*[\pL\pN]\S*`)
	said := map[i18n.Text]bool{}
	for _, s := range Stops() {
		assert.False(t, said[s.Say], s.ID)
		said[s.Say] = true
		assert.LessOrEqual(t, len(word.FindAllString(i18n.English.Say(s.Title), -1)), 4, s.ID)
		for _, l := range catalogues.All() {
			assert.LessOrEqual(t, len(word.FindAllString(l.Say(s.Say), -1)), 12, l.Say(s.Say))
		}
	}
}

func TestPuzzlesBeginSmallAndAreNotRepeated(t *testing.T) {
	seen := map[string]bool{}
	for _, s := range Stops() {
		if s.Kind != Puzzles {
			continue
		}
		require.Len(t, s.Puzzles(), MaxStars, s.ID)
		assert.True(t, slices.IsSortedFunc(s.Puzzles(), func(a, b coach.Puzzle) int { return a.Rating - b.Rating }), s.ID)
		for _, p := range s.Puzzles() {
			assert.False(t, seen[p.ID], p)
			seen[p.ID] = true
			if s.Land.Animal <= animal.Fox {
				assert.True(t, p.Position().Ply() <= 10 && p.Theme == coach.GomokuTheme && p.Position().Turn() == logic.Black, p)
			}
		}
	}
}

// The lessons are played through, with every legal move, by package coach's tests.
func TestEveryPuzzleIsSolvable(t *testing.T) {
	tools.Slow(t, "it takes long")
	searcher := &engine.Engine{Memory: 4 << 20}
	for _, s := range Stops() {
		for _, p := range s.Puzzles() {
			pos := p.Position()
			if !p.Defence() {
				assert.Equal(t, p.Moves, coach.QuickWin(pos, p.Moves, nil), p)
				continue
			}
			for _, m := range pos.Legal() {
				next := after(t, pos, m)
				if slices.Contains(p.Holds, m) {
					assert.True(t, coach.Holds(searcher, next, coach.HoldNodes), "%v: %v", p, m)
				} else {
					assert.Positive(t, coach.QuickWin(next, coach.LongestWin, nil), "%v: %v", p, m)
				}
			}
		}
	}
}

func after(t *testing.T, pos *logic.Position, m logic.Move) *logic.Position {
	t.Helper()
	next, err := pos.Play(m)
	require.NoError(t, err)
	return next
}

func TestEverySetUpGameCanBeWonAgainstAnyDefence(t *testing.T) {
	const nodes = 30_000
	for _, s := range Stops() {
		if s.game.from == "" {
			continue
		}
		g := s.NewGame(0)
		require.True(t, g.OurTurn(), s.ID)
		assert.Equal(t, s.Goal.Aim == WinBySlide, g.Position.Sliding(), s.ID)
		require.NotEqual(t, HoldOut, s.Goal.Aim, "%s needs a proof that it can be held", s.ID)
		if s.Goal.Aim == TakePairs {
			assert.True(t, takesPairs(t, g.Position, s.Goal.Count, 3), s.ID)
			continue
		}
		best, err := (&engine.Engine{Memory: 4 << 20}).Analyse(g.Position, engine.Options{Nodes: nodes})
		require.NoError(t, err)
		assert.True(t, best.Score.Won(), s.ID) // which the engine says only with a proof
		_, atOnce := prove.New(g.Position, nil).Needs(g.Turn(), 1)
		assert.False(t, atOnce, "%s is over with its first move", s.ID)
	}
}

// takesPairs reports whether the side to move reaches a count of pairs within so many moves, each of which takes one, whatever the replies.
func takesPairs(t *testing.T, pos *logic.Position, pairs, moves int) bool {
	t.Helper()
	return moves > 0 && slices.ContainsFunc(pos.Legal(), func(m logic.Move) bool {
		next := after(t, pos, m)
		escapes := func(reply logic.Move) bool { return !takesPairs(t, after(t, next, reply), pairs, moves-1) }
		return next.Taken() != nil && (next.Pairs(pos.Turn()) >= pairs || !slices.ContainsFunc(next.Legal(), escapes))
	})
}
