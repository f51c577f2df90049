package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// rulesOf opens the rules from a game.
func rulesOf(r *scenetest.Rig, game string) *scenetest.Rig {
	r.Seat(game, logic.Black, scenetest.Level(0))
	r.Tap("more", "rules")
	return r
}

// draws reports whether anything is drawn within two seconds.
func draws(r *scenetest.Rig) bool {
	r.TakeUndrawn(paint.Rect{})
	r.Wait(2 * screen.Second)
	return r.Undrawn() != 0
}

func TestTheRulesOpenAtTheGameThatIsPlayed(t *testing.T) {
	for game, topic := range map[string]string{
		"gomoku": "gomoku", "gomoku\nslide: yes": "sliding", "gobang": "gobang", "gotoku": "gotoku", "standard": "tournament", "renju": "renju",
	} {
		tab, _ := rulesOf(scenetest.New(t, scenetest.Phone), "game: "+game).Control("topic-" + topic)
		assert.True(t, tab.On, game)
	}
}

func TestGomokusSheetIsInItsOrderWithTheHouseRulesFolded(t *testing.T) {
	r := rulesOf(scenetest.New(t, scenetest.Phone), "game: gomoku")
	order := []string{
		"Variant A: Sliding", "Variant B: Gobang", "Gotoku", "40 stones", "Crossings or squares", "Five in a row", "Tips", "cannot be stopped",
		"open row of three", "fork point", "starter has the advantage", "House rules", "Tournament forms",
	}
	assert.Regexp(t, strings.Join(order, ".*"), r.Text())
	assert.NotContains(t, r.Text(), "Six or more")
	r.Tap("house-rules")
	assert.Contains(t, r.Text(), "Six or more")
}

func TestJustWhatIsInViewMovesAndItComesToRest(t *testing.T) {
	r := rulesOf(scenetest.New(t, scenetest.Phone), "game: gobang")
	r.Wait(2 * screen.Second)
	require.True(t, draws(r))
	r.Wait(6 * screen.Second)
	require.False(t, draws(r), "the cards below wait")
	r.Do(input.Scroll{By: 500})
	assert.True(t, draws(r))
	r.Wait(6 * screen.Second)
	require.False(t, draws(r))
	r.Tap("show-2")
	r.Wait(screen.Second / 2)
	assert.True(t, draws(r), "it plays again")
}

func TestWithoutMotionEachTapShowsTheNextStep(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Prefs.ReducedMotion = true
	rulesOf(r, "game: gomoku")
	require.False(t, draws(r))
	first := r.Frame().Pix
	r.Spoken = nil
	r.Tap("show-3", "show-3")
	assert.False(t, draws(r))
	assert.False(t, assert.ObjectsAreEqual(first, r.Frame().Pix))
	r.Tap("show-3")
	assert.Equal(t, []string{"The row may also run down the board…", "…or slant, but it must have no gap.", "Five in a row wins."}, r.Spoken)
}

func TestListenReadsACardAloud(t *testing.T) {
	r := rulesOf(scenetest.New(t, scenetest.Phone), "game: gotoku")
	r.Tap("listen-2")
	assert.Regexp(t, "10 shared browns.*Brown counts for both", r.Reading)
	r.Tap("topic-gomoku")
	assert.Empty(t, r.Reading)
}

func TestAnotherPageBeginsAtItsTop(t *testing.T) {
	r := rulesOf(scenetest.New(t, scenetest.Smallest), "game: gomoku")
	require.True(t, r.UI.Scroll(100))
	r.Do(input.Activate{ID: "topic-gotoku"})
	assert.False(t, r.UI.Scroll(-100))
}

func TestTourOfRules(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		rulesOf(r, "game: gomoku")
		for _, topic := range []string{"gomoku", "sliding", "gobang", "gotoku", "tournament", "renju"} {
			r.Do(input.Activate{ID: input.ID("topic-" + topic)})
			r.Do(input.Activate{ID: "house-rules"}, input.Scroll{By: -1e6})
			r.Wait(screen.EntryTicks)
			stop("rules-" + topic)
		}
		r.SkipsDemos = false
		for _, game := range []string{"gomoku\nslide: yes", "gobang", "renju"} {
			r.Seat("game: "+game, logic.Black, scenetest.Level(0))
			r.Wait(screen.Second + screen.EntryTicks)
			stop("demo-" + strings.Fields(game)[0])
		}
	})
}
