package trail_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/engine/animal"
	"fiverow/internal/journey"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

// do stores that some stops are done. Their games earn one, two and three stars in turn, but a land's last earns two.
func do(r *scenetest.Rig, stops ...*journey.Stop) {
	own := progress.Of(r.Store)
	for i, stop := range stops {
		game := store.Entry{ID: strconv.Itoa(slices.Index(journey.Stops(), stop))}
		switch {
		case stop.Kind == journey.Lesson:
			own.MarkDone(progress.Lessons, stop.ID)
		case stop.Kind == journey.Puzzles:
			for _, p := range stop.Puzzles() {
				own.MarkDone(progress.Puzzles, p.ID)
			}
		case stop.EndsLand():
			own.AddTry(game, stop.ID, 2)
		default:
			own.AddTry(game, stop.ID, 1+i%journey.MaxStars)
		}
	}
}

// before returns the stops before an animal's last.
func before(a animal.Animal) []*journey.Stop {
	return journey.Stops()[:slices.Index(journey.Stops(), journey.LandOf(a).Last())]
}

func onMap(t *testing.T, done ...*journey.Stop) *scenetest.Rig {
	r := scenetest.New(t, scenetest.Phone)
	r.Prefs.ChildOffered, r.Brain = true, &scenetest.Manual{}
	do(r, done...)
	r.Tap("map")
	r.Wait(screen.Second)
	return r
}

func id(stop *journey.Stop) string { return "stop-" + stop.ID }

// inView reports whether a stop shows between the buttons and the card.
func inView(r *scenetest.Rig, stop *journey.Stop) bool {
	c, _ := r.Control(id(stop))
	tools, _ := r.Control("prizes")
	play, _ := r.Control("play")
	return c.Y >= tools.Y+tools.H && c.Y+c.H <= play.Y
}

func TestTourOfTheMap(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		visit := scenetest.Settling(r, stop)
		r.Tap("map")
		visit("map-new")
		r.Tap("stop-hedgehog")
		visit("map-later")
		r.Nav.Home()
		do(r, before(animal.Fox)...)
		r.OpenJourney()
		visit("map-celebration")
		r.Tap("use-prize")
		r.Wait(screen.Second)
		visit("map-walked")
		r.Tap("prizes")
		visit("map-prizes")
		r.Tap("close", "lessons")
		visit("map-lessons")
		r.Prefs.Dark = store.Off
		r.OpenSettings()
		visit("map-settings")
		r.OpenJourney()
		visit("map-light")
		r.Nav.Home()
		do(r, journey.Stops()...)
		r.OpenJourney()
		visit("map-complete")
		r.Tap("use-prize", "prizes")
		visit("map-all-prizes")
	})
}

func TestTheMapOpensAtTheNextStopAndThenRests(t *testing.T) {
	for _, done := range [][]*journey.Stop{nil, before(animal.Wolf), journey.Stops()} {
		r := onMap(t, done...)
		require.Equal(t, "map", r.Screen.Name, "a stored past is not celebrated")
		next := journey.Of(r.Store).Next()
		assert.True(t, inView(r, next), next.ID)
		assert.Contains(t, r.Label(id(next)), "You are here")
		assert.Contains(t, r.Label("play"), r.Say(next.Title))
		assert.Less(t, strings.Index(r.Text(), r.Label("play")), strings.Index(r.Text(), r.Label(id(journey.Stops()[0]))), "Play is read first")
		r.Frame()
		whole, face := scenetest.CountFrames(r, 5*screen.Second)
		assert.Zero(t, whole+face)
	}
}

func TestBackFromAStopTheStarsSpringUpAndThePictureWalksOn(t *testing.T) {
	for _, still := range []bool{false, true} {
		r := onMap(t, journey.Stops()[:3]...)
		r.Prefs.ReducedMotion = still
		r.Tap("play")
		do(r, journey.Stops()[3])
		r.Do(input.KeyBack)
		require.Equal(t, "map", r.Screen.Name)
		frames, _ := scenetest.CountFrames(r, 4*screen.Second)
		assert.Equal(t, still, frames < 5, frames)
		assert.Contains(t, r.Sounds, audio.Badge)
		assert.Contains(t, r.Label(id(journey.Stops()[3])), "star")
		assert.True(t, inView(r, journey.Stops()[4]))
	}
}

func TestAFinishedLandIsCelebratedOnceAndItsPrizeIsKept(t *testing.T) {
	r := onMap(t, before(animal.Mouse)...)
	r.Tap("play")
	do(r, journey.LandOf(animal.Mouse).Last())
	r.CelebrateLand(animal.Mouse)
	r.Wait(screen.Second)
	require.Equal(t, "land-finished", r.Screen.Name)
	assert.Contains(t, r.Heard(), "Flower stones")
	assert.Contains(t, r.Sounds, audio.Win)
	r.Tap("use-prize")
	r.Wait(4 * screen.Second)
	assert.True(t, inView(r, journey.LandOf(animal.Rabbit).Stops[0]))

	r.Tap("back", "map")
	r.Wait(screen.Second)
	assert.Equal(t, "map", r.Screen.Name)
	r.Launch(scenetest.Phone)
	assert.EqualValues(t, "flowers", r.Prefs.Theme().Stones)
	r.Tap("settings")
	assert.False(t, r.Has("stone-set-beetles"))
	r.Tap("stone-set-")
	assert.Empty(t, r.Prefs.Theme().Stones)
}

func TestAWonPictureIsJustItsWinners(t *testing.T) {
	r := onMap(t, before(animal.Hedgehog)...)
	r.Tap("prizes", "prize-fox")
	assert.Empty(t, r.Store.Player().Picture)
	r.Tap("prize-rabbit")
	assert.Equal(t, "carrot", r.Store.Player().Picture)
	r.Tap("close", "back", "player", "edit-player")
	assert.True(t, r.Has("picture-carrot"))
	r.Tap("done")

	r.Nav.Home()
	r.AddPlayer("Ida")
	r.Tap("player", "edit-player")
	assert.False(t, r.Has("picture-carrot"))
	r.Tap("done")
	r.SwitchTo(r.Store.Players()[1])
	r.OpenJourney()
	r.Wait(1)
	r.SwitchTo(r.Store.Players()[0])
	r.OpenJourney()
	r.Wait(screen.Second)
	assert.Equal(t, "map", r.Screen.Name, "another player's lands are not celebrated")
}

func TestALaterStopIsShownAndItsAnimalCanBeChallenged(t *testing.T) {
	r := onMap(t)
	wolf := journey.LandOf(animal.Wolf)
	r.Tap(id(wolf.Stops[0]))
	assert.Contains(t, r.Text(), "beat Wolf")
	r.Tap("my-stop")
	assert.True(t, inView(r, journey.Stops()[0]))
	r.Tap(id(wolf.Stops[0]), "challenge")
	assert.NotEqual(t, "map", r.Screen.Name)
	assert.Contains(t, r.Text(), r.Say(wolf.Last().Say))
}

func TestTheMapFollowsKeysWheelAndFinger(t *testing.T) {
	r := onMap(t)
	r.Do(input.KeyNext)
	require.EqualValues(t, "play", r.Screen.Focus)
	for _, stop := range journey.Stops() {
		r.Do(input.KeyUp)
		require.EqualValues(t, id(stop), r.Screen.Focus)
		require.True(t, inView(r, stop), stop.ID)
	}
	r.Do(input.KeyFirst)
	y := func() float64 {
		c, _ := r.Control(id(journey.Stops()[0]))
		return c.Y
	}
	start := y()
	r.Do(input.Scroll{By: -100})
	assert.InDelta(t, start+100, y(), 0.01)

	finger := input.Pointer{Phase: input.Down, Touch: true, X: 180, Y: 200}
	for range 5 {
		r.Do(finger)
		finger.Phase, finger.Y = input.Move, finger.Y+30
	}
	finger.Phase = input.Up
	r.Do(finger)
	dropped := y()
	r.Wait(screen.Second)
	assert.Greater(t, y(), dropped+100, "a fling runs on")
	assert.Empty(t, r.Screen.Dialog)

	r.LayoutF(scenetest.Desktop.X, scenetest.Desktop.Y)
	r.Wait(1)
	assert.True(t, inView(r, journey.Stops()[0]))
}

func TestTheMapLeadsToAllLessonsAndPuzzles(t *testing.T) {
	r := scenetest.New(t, paint.Vec{X: 640, Y: 360})
	r.Tap("map", "lessons")
	for _, control := range []string{"daily", "rules", "lesson-gotoku", "analysis", "editor"} {
		assert.True(t, r.Has(control), control)
	}
	r.Tap("back", "puzzles")
	assert.True(t, r.Has("daily") && r.Has("next-puzzle"))
}
