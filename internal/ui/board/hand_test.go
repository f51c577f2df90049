package board

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// dense is how a finger is guarded among small points.
var dense = Care{Magnify: true, Confirm: QuickTaps}

// ways are the ways to make a move. From is the point of the piece that moves, or "" if it comes from the supply.
var ways = map[string]func(b *table, from, to string) string{
	"taps": func(b *table, from, to string) string {
		if from != "" {
			require.Empty(b.t, b.tap(from))
		}
		return b.tap(to)
	},
	"a drag": func(b *table, from, to string) string {
		if from == "" {
			return b.tap(to)
		}
		return b.drag(b.at(from), b.at(to))
	},
	"confirmed taps": func(b *table, from, to string) string {
		b.touch, b.care = true, dense
		if from != "" {
			require.Empty(b.t, b.tap(from))
		}
		if b.hand.holding == nil {
			require.Empty(b.t, b.tap(to))
		}
		return b.tap(to)
	},
	"the magnifier": func(b *table, from, to string) string {
		b.touch, b.care = true, dense
		at := b.at(cmp.Or(from, to))
		require.Empty(b.t, b.send(input.Down, at, at))
		for range HoldTicks {
			b.Tick(false)
		}
		return b.send(input.Up, at, b.at(to))
	},
	"keys": func(b *table, from, to string) string {
		if from != "" {
			_, moved := b.Choose(point(from))
			require.False(b.t, moved)
		}
		m, moved := b.Choose(point(to))
		require.True(b.t, moved)
		return m.String()
	},
}

func TestEveryMoveOfEveryGameCanBeMadeInEveryWay(t *testing.T) {
	games := map[logic.Game]bool{}
	kinds := map[logic.MoveKind]bool{}
	for seed := range gametest.Cases(300) {
		for _, p := range gametest.Game(seed).History()[1:] {
			want, _ := p.Last()
			if !want.OnBoard() {
				continue
			}
			games[p.Rules().Game] = true
			kinds[want.Kind] = true
			b := tableAt(t, p.Prev())
			for name, way := range ways {
				b.touch, b.care = false, Care{}
				b.hand = hand{}
				from := ""
				if origin, lifted := p.Origin(); lifted {
					from = origin.String()
				} else if want.Kind == logic.Dot {
					b.ToggleDot()
				}
				require.Equal(t, want.String(), way(b, from, want.To.String()), "seed %d, move %d, by %s", seed, p.Ply(), name)
			}
		}
	}
	assert.Len(t, games, len(logic.Games()))
	assert.Len(t, kinds, 3, "stones are placed and slid, and dots moved")
}

func TestAnIllegalMoveIsReturnedSoThatItCanBeExplained(t *testing.T) {
	b := newTable(t, emptyGame+"e5")
	b.touch, b.care = true, dense
	assert.Equal(t, "e5", b.tap("e5"), "it needs no second tap")
}

func TestSlidingOffCancelsAClickButAimsAFinger(t *testing.T) {
	b := newTable(t, emptyGame)
	assert.Empty(t, b.drag(b.at("c3"), b.at("d4")))
	b.touch = true
	assert.Equal(t, "d4", b.drag(b.at("c3"), b.at("d4")))
	assert.Empty(t, b.drag(b.at("c3"), outside))
}

func TestATapThatRollsKeepsItsFirstPoint(t *testing.T) {
	b := newTable(t, emptyGame)
	b.send(input.Down, b.at("c3"), b.at("c3"))
	m, ok := b.Track(widgets.Gesture{Phase: input.Up, From: b.at("c3"), At: b.at("d3"), Touch: true, Held: true}, Care{})
	assert.True(t, ok)
	assert.Equal(t, "c3", m.String())
}

func TestThePreviewMovesUntilItIsTappedAgain(t *testing.T) {
	b := newTable(t, emptyGame)
	b.touch, b.care = true, dense
	assert.Empty(t, b.tap("c3"))
	assert.Empty(t, b.tap("d4"))
	preview, ok := b.Preview()
	assert.True(t, ok)
	assert.Equal(t, point("d4"), preview)
	assert.Equal(t, "d4", b.tap("d4"))
	assert.False(t, b.PutBack(), "no preview is left")
}

func TestAPickedStoneShowsItsTargets(t *testing.T) {
	b := newTable(t, slidingGame)
	b.tap("a9")
	var targets []string
	for p := range b.Position().Points() {
		if b.IsTarget(p) {
			targets = append(targets, p.String())
		}
	}
	assert.ElementsMatch(t, []string{"a8", "b8", "b9"}, targets)

	b.tap("e5")
	assert.Equal(t, "e5-e6", b.tap("e6"), "another stone takes its place")
}

func TestAPickedStoneIsPutBack(t *testing.T) {
	for name, putBack := range map[string]func(b *table){
		"by a second tap":        func(b *table) { b.tap("e5") },
		"by a second key":        func(b *table) { b.Choose(point("e5")) },
		"by a drag off the edge": func(b *table) { b.drag(b.at("e5"), outside) },
		"by a lock":              func(b *table) { b.Lock(true) },
		"by a new position":      func(b *table) { b.Show(after(t, b.Position(), "a9-a8")) },
	} {
		b := newTable(t, slidingGame)
		b.tap("e5")
		require.Equal(t, logic.Slide, b.Holding())
		putBack(b)
		assert.Equal(t, logic.Place, b.Holding(), name)
	}
}

func TestOnlyTheMoversPiecesCanBePicked(t *testing.T) {
	for game, name := range map[string]string{slidingGame: "a1", dotGame + " e5": "c3", emptyGame + "e5 e6": "e5"} {
		b := newTable(t, game)
		b.tap(name)
		assert.Equal(t, logic.Place, b.Holding(), game)
	}
}

func TestACancelledPressLeavesNothing(t *testing.T) {
	b := newTable(t, slidingGame)
	b.send(input.Down, b.at("e5"), b.at("e5"))
	assert.Empty(t, b.send(input.Cancel, b.at("e5"), b.at("e6")))
	assert.Equal(t, logic.Place, b.Holding())
	assert.Empty(t, b.send(input.Up, b.at("e5"), b.at("e6")))
}

func TestAPressDoesNotOutliveItsPosition(t *testing.T) {
	b := newTable(t, emptyGame)
	b.send(input.Down, b.at("c3"), b.at("c3"))
	b.Show(after(t, b.Position(), "e5"))
	assert.Empty(t, b.send(input.Up, b.at("c3"), b.at("c3")))
}

func TestTheDotIsDraggedFromTheStrip(t *testing.T) {
	b := newTable(t, "game: gotoku\n\nc3 d4")
	b.TrackDot(widgets.Gesture{Phase: input.Down, From: outside, At: outside, Held: true})
	m, ok := b.TrackDot(widgets.Gesture{Phase: input.Up, From: outside, At: b.at("d4"), Held: true, Dragged: true})
	assert.True(t, ok)
	assert.Equal(t, "*d4", m.String())
}

func TestNothingIsPickedOnALockedBoard(t *testing.T) {
	b := newTable(t, dotGame)
	b.Lock(true)
	b.tap("c3")
	b.ToggleDot()
	b.TrackDot(widgets.Gesture{Phase: input.Down, Held: true})
	assert.Equal(t, logic.Place, b.Holding())
}

func TestOnlyAMouseHovers(t *testing.T) {
	b := newTable(t, emptyGame)
	hovered := func(at paint.Vec, touch bool) bool {
		b.Track(widgets.Gesture{Phase: input.Move, At: at, Touch: touch}, Care{})
		p, ok := b.Hovered()
		return ok && p == point("c3")
	}
	assert.True(t, hovered(b.at("c3"), false))
	assert.False(t, hovered(outside, false))
	assert.False(t, hovered(b.at("c3"), true))
}

func TestATapOnAPointEndsWhereItBegan(t *testing.T) {
	b := newTable(t, emptyGame)
	p, ok := b.Tapped(widgets.Gesture{Phase: input.Up, From: b.at("c3"), At: b.at("c3")})
	assert.True(t, ok)
	assert.Equal(t, point("c3"), p)
	for _, g := range []widgets.Gesture{
		{Phase: input.Down, From: b.at("c3"), At: b.at("c3")},
		{Phase: input.Up, From: b.at("c3"), At: b.at("d4"), Dragged: true},
		{Phase: input.Up, From: outside, At: outside},
	} {
		_, ok := b.Tapped(g)
		assert.False(t, ok, g)
	}
}
