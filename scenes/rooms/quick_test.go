package rooms_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/livetest"
	"fiverow/internal/live/server"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

func seek(r *scenetest.Rig, card string) {
	r.Tap("friends", "card-"+card)
	r.AwaitControl("quick-match")
	r.Tap("quick-match")
}

// meetStrangers returns two who have found each other, Black first.
func meetStrangers(a, b *scenetest.Rig) (black, white *scenetest.Rig) {
	a.AwaitScreen(scenes.PlayName)
	b.AwaitScreen(scenes.PlayName)
	if a.Current.Game.OurTurn() {
		return a, b
	}
	return b, a
}

func TestStrangersMeetAndLearnNoTypedName(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Secret Anna")
	ben := anna.Another("Secret Ben")
	seek(anna, "gotoku")
	anna.Await("Others waiting: 0")
	tab := anna.LiveTab()
	seek(tab, "gotoku")
	tab.Await("Others waiting: 0")
	tab.Tap("back")
	seek(ben, "gomoku")
	ben.Await("Looking for an opponent")
	ben.Tap("card-gotoku")
	black, white := meetStrangers(anna, ben)
	assert.Regexp(t, `^\w+ \d+$`, black.Current.OpponentName())

	scenetest.Alternate(black, white, "a1 a6")
	black.Reload(scenetest.Phone)
	black.Tap("continue")
	black.AwaitScreen(scenes.PlayName)
	black.Prefs.Name = "Secret again"
	black.Wait(60)
	scenetest.Alternate(black, white, strings.TrimPrefix(blackWins, "a1 a6"))
	for _, r := range []*scenetest.Rig{black, white} {
		assert.NotContains(t, strings.Join(r.Sent, " "), "Secret")
		assert.NotContains(t, r.Saved(), "Secret")
		assert.False(t, r.Has("rematch"))
	}
	assert.Equal(t, store.Won, black.Store.Games()[0].State)
	black.Tap("next-stranger")
	black.Await("Gotoku")
	black.Await("Looking for an opponent")
}

func TestAGameWithNoFirstMoveIsCalledOff(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t, func(c *server.Config) { c.Limits.FirstMove = 2 * time.Second }), "Anna")
	ben := anna.Another("Ben")
	seek(anna, "sliding")
	seek(ben, "sliding")
	for _, r := range []*scenetest.Rig{anna, ben} {
		r.Await("A first move did not come, so the game counts for nobody.")
		assert.True(t, r.Board().Rules().Slide)
		assert.Contains(t, r.Text(), "Called off")
		assert.NotContains(t, r.Text(), "draw")
		assert.Empty(t, r.Stored())
	}
}

func TestTakingTheAnimalLeavesTheQueue(t *testing.T) {
	t.Parallel()
	anna := scenetest.Browser(t, livetest.Serve(t), "Anna")
	seek(anna, "gobang")
	anna.Await("Looking for an opponent")
	assert.Contains(t, anna.Label("computer"), "This is the computer")
	anna.Tap("computer")
	require.True(t, anna.Current.Game.Has(match.Computer))
	anna.Until("the server's answer", func() bool { return !anna.Busy() })

	ben := anna.Another("Ben")
	seek(ben, "gobang")
	ben.Await("Others waiting: 0 · Playing now: 0")
}

func TestQuickMatchIsNotOfferedToAChildOrWhereItIsOff(t *testing.T) {
	t.Parallel()
	child := scenetest.Browser(t, livetest.Serve(t), "Mia")
	child.Prefs.Child = true
	pupil := scenetest.Browser(t, livetest.Serve(t, func(c *server.Config) { c.Limits.QuickMatch = false }), "Ben")
	for _, r := range []*scenetest.Rig{child, pupil} {
		r.Tap("friends")
		r.AwaitControl("host-room")
		assert.False(t, r.Has("quick-match"))
	}
}
