package layout_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
)

func TestASquareComesFirstAndTheOthersGrowTogether(t *testing.T) {
	var head, board, foot paint.Rect
	screen := layout.Column(10, layout.Into(&head).Heights(40, 60), layout.Into(&board).Square().First(), layout.Into(&foot).Heights(40, 100))
	screen.Place(paint.Rect{W: 300, H: 440})
	assert.Equal(t, []paint.Rect{{W: 300, H: 50}, {Y: 60, W: 300, H: 300}, {Y: 370, W: 300, H: 70}}, []paint.Rect{head, board, foot})

	screen.Place(paint.Rect{W: 300, H: 300})
	assert.Equal(t, paint.Rect{X: 50, Y: 50, W: 200, H: 200}, board, "the others keep their least")

	screen.Place(paint.Rect{W: 300, H: 600})
	assert.Equal(t, paint.Rect{Y: 60, W: 300, H: 60}, head, "what nobody can use lies round the whole")
}

func TestNothingTakesNoGap(t *testing.T) {
	var last paint.Rect
	nothing := layout.If(false, layout.Space()).Width(50).Pad(4, 4)
	layout.Row(10, layout.Space().Width(20), nothing, layout.Column(5, nothing), layout.Into(&last)).Place(paint.Rect{W: 100, H: 30})
	assert.Equal(t, paint.Rect{X: 30, W: 70, H: 30}, last)
}

func TestAHeightFollowsTheWidthThatARowGives(t *testing.T) {
	text := layout.Space().HeightFor(func(width float64) layout.Span { return layout.Exactly(6000 / width) })
	row := layout.Row(10, layout.Space().Size(30, 30), text).Pad(5, 2)
	assert.Equal(t, layout.Exactly(64), row.Measure(150))
	assert.Equal(t, layout.Exactly(34), row.Measure(650))
}

func TestAGridHasEqualCellsAndAFlowFillsTheShortestColumn(t *testing.T) {
	var a, b, c paint.Rect
	boxes := []layout.Box{layout.Into(&a).Height(50), layout.Into(&b).Height(20), layout.Into(&c).Height(10)}
	layout.Grid(2, 10, boxes...).Top().Place(paint.Rect{W: 210, H: 500})
	assert.Equal(t, paint.Rect{Y: 60, W: 100, H: 10}, c)
	layout.Flow(100, 10, boxes...).Top().Place(paint.Rect{W: 210, H: 500})
	assert.Equal(t, paint.Rect{X: 110, Y: 25, W: 100, H: 10}, c)
}

func TestBoxesStayInsideTheirAreaAndApart(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		var placed []paint.Rect
		length := func() float64 { return float64(rapid.IntRange(0, 120).Draw(t, "length")) }
		var tree func(depth int) layout.Box
		tree = func(depth int) layout.Box {
			leaf := layout.Of(func(r paint.Rect) { placed = append(placed, r) })
			least := length()
			switch rapid.IntRange(0, 3+2*min(depth, 1)).Draw(t, "kind") {
			case 0:
				return leaf.Square().First()
			case 1:
				return leaf.Widths(least, least+length())
			case 2:
				return leaf.Heights(least, least+length()).Top()
			case 3:
				return leaf
			case 4:
				return layout.Row(0, tree(depth-1), tree(depth-1), tree(depth-1))
			}
			return layout.Column(0, tree(depth-1), tree(depth-1))
		}
		area := paint.Rect{X: 7, Y: 9, W: 1 + 5*length(), H: 1 + 5*length()}
		tree(3).Place(area)
		const slack = 1e-6
		for i, r := range placed {
			require.True(t, r.X > area.X-slack && r.Y > area.Y-slack && r.Right() < area.Right()+slack && r.Bottom() < area.Bottom()+slack, r)
			for _, s := range placed[:i] {
				overlap := min(min(r.Right(), s.Right())-max(r.X, s.X), min(r.Bottom(), s.Bottom())-max(r.Y, s.Y))
				require.Less(t, overlap, slack, "%v and %v", r, s)
			}
		}
	})
}

func TestWindowsHaveThreeClasses(t *testing.T) {
	for window, class := range map[paint.Rect]layout.Class{
		{W: 360, H: 640}: layout.Upright, {W: 768, H: 1024}: layout.Upright, {W: 640, H: 360}: layout.Low, {W: 1280, H: 800}: layout.Wide,
	} {
		assert.Equal(t, class, layout.ClassOf(window), window)
	}
}
