package board

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

// steps names the moves that are still to be animated, with "undo" before those that run backwards.
func (b *table) steps() []string {
	var names []string
	for _, s := range b.motion.steps {
		m, _ := s.after.Last()
		if s.backwards {
			names = append(names, "undo "+m.String())
		} else {
			names = append(names, m.String())
		}
	}
	return names
}

func TestTheAnimationIsTheWayFromOnePositionToTheOther(t *testing.T) {
	start := position(t, emptyGame+"e5")
	shown := after(t, start, "d4 c3")
	for name, c := range map[string]struct {
		to   *logic.Position
		want []string
	}{
		"a move":        {after(t, shown, "b2"), []string{"b2"}},
		"two undos":     {start, []string{"undo c3", "undo d4"}},
		"a variation":   {after(t, shown.Prev(), "f6 g7"), []string{"undo c3", "f6", "g7"}},
		"a pass":        {after(t, shown, "pass b2 resign"), []string{"b2"}},
		"no change":     {shown, nil},
		"a long jump":   {after(t, shown, "a1 a2 a3 a4 a5"), nil},
		"a second game": {position(t, emptyGame+"e5 d4 c3 b2"), nil},
	} {
		b := tableAt(t, shown)
		b.Show(c.to)
		assert.Equal(t, c.want, b.steps(), name)
		assert.Same(t, c.to, b.Position(), "the position changes at once")
	}
}

func TestAMoveFromAnAdoptedCopyIsAnimated(t *testing.T) {
	b := newTable(t, emptyGame+"e5 d4 c3")
	b.Adopt(position(t, emptyGame+"e5 d4 c3"))
	b.Show(after(t, b.Position(), "b2"))
	assert.Equal(t, []string{"b2"}, b.steps())
}

func TestEachKindOfMoveAnimatesBothWaysAndEndsInThePlainPicture(t *testing.T) {
	for _, c := range []struct {
		game, move string
		ticks      int
	}{
		{emptyGame, "e5", placeTicks},
		{slidingGame, "e5-f6", slideTicks},
		{dotGame, "*d4", dotTicks},
		{captureGame, "d1", placeTicks + flightTicks},
	} {
		b := newTable(t, c.game)
		for _, to := range []*logic.Position{after(t, b.Position(), c.move), b.Position()} {
			plain := tableAt(t, to).picture()
			b.Show(to)
			start := b.picture()
			const some = 5
			for range some {
				b.Tick(false)
			}
			assert.NotEmpty(t, b.changed(start), c.move)
			assert.NotEmpty(t, b.changed(plain), c.move)
			assert.Equal(t, c.ticks, some+b.settle(), c.move)
			assert.Empty(t, b.changed(plain), c.move)
		}
	}
}

func TestADelayHoldsTheAnimationBack(t *testing.T) {
	b := newTable(t, emptyGame)
	b.Show(after(t, b.Position(), "e5"))
	b.Delay(7)
	assert.Equal(t, 7+placeTicks, b.settle())
}

func TestAFiveLightsUpAfterItsStoneHasLanded(t *testing.T) {
	b := newTable(t, emptyGame+"a1 a9 b1 b9 c1 c9 d1 d9")
	b.Show(after(t, b.Position(), "e1"))
	for range placeTicks {
		require.False(t, b.Landed())
		b.Tick(false)
	}
	assert.True(t, b.Landed())
	unlit := b.picture()
	assert.Positive(t, b.settle())
	assert.Subset(t, b.changed(unlit), []string{"a1", "b1", "c1", "d1", "e1"})
	assert.NotContains(t, b.changed(unlit), "a9")
}

func TestWithoutMotionOneTickEndsItAll(t *testing.T) {
	b := newTable(t, captureGame)
	b.Show(after(t, b.Position(), "d1 i9"))
	assert.True(t, b.Tick(true))
	assert.False(t, b.Moving())
	assert.False(t, b.Tick(true), "nothing is left to draw")
}

func TestADroppedPieceGoesOnFromWhereItWasLetGo(t *testing.T) {
	b := newTable(t, slidingGame)
	drop := b.at("f6")
	drop.X += 4
	b.Show(after(t, b.Position(), b.drag(b.at("e5"), drop)))
	assert.Equal(t, &drop, b.motion.launch)
}

func TestAnAnimationDropsNoInput(t *testing.T) {
	b := newTable(t, emptyGame)
	b.Show(after(t, b.Position(), "e5"))
	require.True(t, b.Moving())
	assert.Equal(t, "d4", b.tap("d4"))
}
