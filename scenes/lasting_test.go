package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/live/livetest"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
)

func TestLastingStorageIsAskedForWithTheFirstMove(t *testing.T) {
	r := newRig(t, phone)
	r.tap("opponent-friend", "card-gomoku")
	r.wait(2 * screen.Second)
	assert.Zero(t, r.askedToKeep, "there is nothing to lose")
	r.moves("h8")
	r.wait(3 * screen.Second)
	assert.Equal(t, 1, r.askedToKeep)

	r.launch(phone)
	r.tap("opponent-computer")
	r.wait(2 * screen.Second)
	assert.Equal(t, 1, r.askedToKeep, "not on the menu")
	r.launch(phone)
	r.drop("h8 i9")
	r.wait(2 * screen.Second)
	assert.Equal(t, 1, r.askedToKeep, "nor on a first screen that a link or a file has opened")
	r.moves("a1")
	r.wait(screen.Second)
	assert.Equal(t, 2, r.askedToKeep)
}

func TestARefusalIsToldOnceThereIsEnoughToLose(t *testing.T) {
	const warning = "This browser may clear"
	r := idleRig(t)
	r.tap("card-gomoku")
	r.moves("h8")
	r.do(input.StorageAtRisk{})
	r.tap("menu")
	assert.NotContains(t, r.text(), warning)

	r.tap("card-gomoku")
	for range 3 {
		r.playOut(match.Two)
		r.tap("rematch")
	}
	assert.NotContains(t, r.text(), warning)
	r.tap("menu")
	assert.Contains(t, r.text(), warning)
	r.Nav.Toasts = nil
	r.tap("learn", "back")
	assert.NotContains(t, r.text(), warning)
}

func TestLastingStorageIsAskedForWithASeat(t *testing.T) {
	anna := browser(t, livetest.Serve(t), "Anna")
	anna.hostGame("gomoku")
	anna.wait(screen.Second)
	assert.Equal(t, 1, anna.askedToKeep)
}
