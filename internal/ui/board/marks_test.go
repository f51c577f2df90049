package board

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/store/looks"
	"fiverow/internal/ui/theme"
	"fiverow/logic"
	"fiverow/logic/record"
)

// onEveryBoard runs a test on wood, slate and paper.
func onEveryBoard(t *testing.T, test func(t *testing.T)) {
	defer func() { canvas.Theme = theme.Theme{} }()
	for _, board := range looks.Boards {
		canvas.Theme.Board = board
		t.Run(board.String(), test)
	}
}

// marksOn returns one of each kind of mark that stands on a single point.
func marksOn(p logic.Point) map[string]Marks {
	move := logic.Move{To: p}
	return map[string]Marks{
		"move":      {Move: &move},
		"area":      {Area: &Area{p, p}},
		"badge":     {Badges: []Badge{{At: p, Sign: "4"}}},
		"danger":    {Badges: []Badge{{At: p, Sign: "4", Danger: true}}},
		"shape":     {Notes: []record.Mark{{At: p, Shape: record.Triangle}}},
		"label":     {Notes: []record.Mark{{At: p, Label: "A"}}},
		"candidate": {Candidates: []Candidate{{Move: move, Figure: "+3"}}},
		"left out":  {LeftOut: []logic.Point{p}},
		"branch":    {Branches: []logic.Move{move}},
		"loose":     {Loose: []Loose{{p, logic.WhiteStone}}},
	}
}

func TestEveryMarkShowsOnItsPointAndNotFarFromIt(t *testing.T) {
	near := []string{"b2", "c2", "d2", "b3", "c3", "d3", "b4", "c4", "d4"}
	onEveryBoard(t, func(t *testing.T) {
		b := newTable(t, emptyGame)
		bare := b.picture()
		for name, marks := range marksOn(point("c3")) {
			b.Marks = marks
			changed := b.changed(bare)
			assert.Contains(t, changed, "c3", name)
			assert.Subset(t, near, changed, name)
		}
	})
}

func TestARowRunsThroughItsPointsAndADangerLooksDifferent(t *testing.T) {
	b := newTable(t, emptyGame)
	bare := b.picture()
	b.Marks.Rows = []Row{{point("b2"), point("c2"), point("d2")}}
	assert.Equal(t, []string{"b2", "c2", "d2"}, b.changed(bare))
	chance := b.picture()
	b.Marks.Danger = true
	assert.NotEmpty(t, b.changed(chance))
}

func TestANewPositionClearsTheMarks(t *testing.T) {
	b := newTable(t, emptyGame)
	b.Marks.Rings = []logic.Point{point("c3")}
	b.Show(after(t, b.Position(), "e5"))
	assert.Zero(t, b.Marks)
}

func TestTheLastMoveLeavesItsTraces(t *testing.T) {
	onEveryBoard(t, func(t *testing.T) {
		for game, want := range map[string][]string{
			emptyGame + "c3 e5":                {"e5"},
			emptyGame + "c3 e5 pass":           {"e5"},
			slidingGame + " e5-f5 a1-a2 f5-e5": {"e5", "f5"},
			captureGame + " d1":                {"b1", "c1", "d1"},
		} {
			b := newTable(t, game)
			marked := b.picture()
			b.Look.Unmarked = true
			assert.Equal(t, want, b.changed(marked), game)
		}
	})
}

func TestAForbiddenPointHasItsSignOnlyForBlack(t *testing.T) {
	b := newTable(t, foulGame)
	assert.True(t, b.IsForbidden(point("e5")))
	marked := b.picture()
	b.Look.Unmarked = true
	assert.Contains(t, b.changed(marked), "e5")

	assert.False(t, newTable(t, foulGame+" i1").IsForbidden(point("e5")))
	assert.True(t, newTable(t, foulGame+" e5").IsForbidden(point("e5")), "the stone that lost keeps it")
}

func TestNoBadgeAsksForAStoneOnAForbiddenPoint(t *testing.T) {
	b := newTable(t, foulGame)
	bare := b.picture()
	b.Marks.Badges = []Badge{{At: point("e5"), Sign: "3"}}
	assert.Empty(t, b.changed(bare))
}

func TestAHiddenPieceStaysHiddenWhenItsDotIsPicked(t *testing.T) {
	looksAlike := func(hide, pick bool) bool {
		var boards []*table
		for _, covered := range []string{"setup-black: c3", "setup-white: c3"} {
			b := newTable(t, "game: gotoku\nsetup-black-dot: c3\n"+covered)
			b.Look.HideUnder = hide
			if pick {
				b.tap("c3")
			}
			boards = append(boards, b)
		}
		return len(boards[0].changed(boards[1].picture())) == 0
	}
	assert.False(t, looksAlike(false, false))
	assert.True(t, looksAlike(true, false))
	assert.True(t, looksAlike(true, true))
}

func TestALooseDotCoversThePieceBeforeIt(t *testing.T) {
	b := newTable(t, dotGame)
	b.Marks.Loose = []Loose{{point("a1"), logic.Brown}, {point("a1"), logic.WhiteDot}}
	top, under := b.Pieces(point("a1"))
	assert.Equal(t, logic.WhiteDot, top)
	assert.Equal(t, logic.Brown, under)
}
