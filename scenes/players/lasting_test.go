package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/live/livetest"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

func TestLastingStorageIsAskedForWithTheFirstMove(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Start("gomoku", "opponent-friend")
	r.Wait(2 * screen.Second)
	assert.Zero(t, r.AskedToKeep, "there is nothing to lose")
	r.Moves("h8")
	r.Wait(3 * screen.Second)
	assert.Equal(t, 1, r.AskedToKeep)

	r.Launch(scenetest.Phone)
	r.Tap("card-gomoku", "animal-rabbit", "back")
	r.Wait(2 * screen.Second)
	assert.Equal(t, 1, r.AskedToKeep, "not on the menu")
	r.Launch(scenetest.Phone)
	r.Drop("h8 i9")
	r.Wait(2 * screen.Second)
	assert.Equal(t, 1, r.AskedToKeep, "nor on a first screen that a link or a file has opened")
	r.Moves("a1")
	r.Wait(screen.Second)
	assert.Equal(t, 2, r.AskedToKeep)
}

func TestARefusalIsToldOnceThereIsEnoughToLose(t *testing.T) {
	const warning = "This browser may clear"
	r := scenetest.IdleRig(t)
	r.Start("gomoku")
	r.Moves("h8")
	r.Do(input.StorageAtRisk{})
	r.Tap("menu")
	assert.NotContains(t, r.Text(), warning)

	r.Start("gomoku")
	for range 3 {
		r.PlayOut(match.Two)
		r.Tap("rematch")
	}
	assert.NotContains(t, r.Text(), warning)
	r.Tap("menu")
	assert.Contains(t, r.Text(), warning)
	r.Nav.Toasts = nil
	r.Tap("learn", "back")
	assert.NotContains(t, r.Text(), warning)
}

func TestLastingStorageIsAskedForWithASeat(t *testing.T) {
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	anna.HostGame("gomoku")
	anna.Wait(screen.Second)
	assert.Equal(t, 1, anna.AskedToKeep)
}
