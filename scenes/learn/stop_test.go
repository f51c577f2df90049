package learn_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/think"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

// firstStop returns the first stop of a kind, and for a game the first with an aim.
func firstStop(kind journey.Kind, aim journey.Aim) *journey.Stop {
	all := journey.Stops()
	return all[slices.IndexFunc(all, func(s *journey.Stop) bool { return s.Kind == kind && s.Goal.Aim == aim })]
}

func grownUp(r *scenetest.Rig) child {
	r.Prefs.ChildOffered = true
	r.Prefs.Save()
	return child{r, func(string) {}}
}

func (c child) open(stop *journey.Stop) {
	c.OpenStop(stop)
	c.Wait(1)
}

func TestEachPlayerIsAskedOnceWhetherTheyAreAChild(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("play", "close")
	assert.Empty(t, r.Reading)
	r.Tap("play", "child-no")
	assert.Equal(t, "lesson", r.Screen.Name)
	assert.Empty(t, r.Reading)
	r.Launch(scenetest.Phone)
	r.Tap("play", "back")

	r.AddPlayer("Ida")
	r.Tap("play", "child-yes", "back", "player", "player-1", "play")
	assert.Empty(t, r.Reading, "the switch is Ida's")
	r.Tap("back", "player", "player-2", "player", "edit-player", "child", "done", "play")
	assert.Equal(t, "lesson", r.Screen.Name)
	assert.Empty(t, r.Reading, "she has turned it off")

	r.Tap("back", "player", "add-player", "child", "done", "play")
	assert.Contains(t, r.Reading, "Five in a row wins", "a new player's form has the switch too")
}

func TestAPuzzleStopGoesOnAfterAReloadAndASecondVisitEarnsTheMissingStar(t *testing.T) {
	c := grownUp(scenetest.New(t, scenetest.Phone))
	stop := firstStop(journey.Puzzles, journey.Win)
	c.open(stop)
	assert.False(t, c.Has("next"))
	c.Tap("hint")
	solve(c.Rig)
	c.Tap("a1")
	assert.Contains(t, c.Text(), "Step 2 of 3", "a tap on the board goes on")
	c.Launch(scenetest.Phone)
	c.open(stop)
	assert.Contains(t, c.Text(), "Step 2 of 3")
	c.play(stop, false)
	assert.Contains(t, c.Text(), "| 2 stars | Right first time earns a star.")
	c.Tap("again")
	c.play(stop, false)
	assert.Contains(t, c.Text(), "| 3 stars | Mouse's meadow · 1 of ")
	c.Wait(3 * screen.Second)
	whole, face := scenetest.CountFrames(c.Rig, screen.Second)
	assert.Zero(t, whole+face)
	c.Do(input.KeyBack)
	assert.Equal(t, "menu", c.Screen.Name)
}

func TestASmallGoalShowsDuringPlayAndEndsTheGameHappily(t *testing.T) {
	r, brain := scenetest.AnimalRig(t)
	r.BecomeChild()
	c := grownUp(r)
	stop := firstStop(journey.Game, journey.HoldOut)
	c.open(stop)
	assert.Contains(t, r.Reading, "Your goal: Hold out for")
	r.Tap("a1") // the board starts the game too
	for reached := 0; !r.Current.Game.Over(); {
		scattered := r.Board().Legal()[r.Board().Ply()*23%len(r.Board().Legal())].String()
		if r.Current.CanMove() {
			assert.Regexp(t, `Your goal: Hold out for \d+ moves · `+strconv.Itoa(reached)+"/", r.Text())
			r.Moves(scattered)
			r.Launch(scenetest.Phone)
			c.open(stop) // it is the same game
		} else {
			r.Wait(1)
			brain.Latest(think.Move).Answers <- think.Answer{Move: scenetest.ParseMoves(r, scattered)[0]}
			r.Wait(2 * screen.Second)
			reached++
		}
	}
	r.Ends("You did it. You held out for")
	assert.NotContains(t, r.Text()+r.Reading, "resign")
	assert.Contains(t, r.Text(), "3 stars")
	assert.Len(t, r.Store.Games(), 1)
}

func TestHelpAtAStopComesWithTheThirdLoss(t *testing.T) {
	c := grownUp(scenetest.IdleRig(t))
	stop := journey.Lands()[0].Last()
	c.open(stop)
	c.Tap("start")
	for range 2 {
		c.PlayOut(match.One)
		require.False(t, c.Has("suggestion") || c.Has("onward"))
		c.Tap("rematch")
	}
	c.PlayOut(match.One)
	assert.Empty(t, c.Screen.Dialog, "nothing is pressed on the player")
	c.Tap("suggestion", "easier-handicap")
	assert.Positive(t, c.Current.Game.Handicap())
	c.PlayOut(match.One)
	c.Tap("suggestion", "easier-lesson")
	assert.Equal(t, "lesson", c.Screen.Name)

	c.OpenGame(stop.NewGame(1))
	c.PlayOut(match.Two)
	assert.Contains(t, c.Text(), "| 1 star | All by yourself earns three stars.")
	assert.Contains(t, c.Label("onward"), c.Say(journey.Stops()[0].Title), "the land is not finished")
}

// tourStops visits each kind of stop, and each kind of goal.
func tourStops(r *scenetest.Rig, visit func(string)) {
	r.Nav.Home()
	r.Wait(1)
	r.Tap("play")
	visit("child-offer")
	r.Tap("child-yes")
	r.Brain = scenetest.Prompt{}
	c := child{r, visit}
	puzzles := firstStop(journey.Puzzles, journey.Win)
	c.open(puzzles)
	c.play(puzzles, true)
	r.Brain = &scenetest.Manual{}
	for _, stop := range journey.Stops() {
		if min(r.Window.X, r.Window.Y) == scenetest.Smallest.X { // where words are the likeliest not to fit
			c.open(stop)
			assert.Empty(r, r.UI.Clipped, stop.ID)
		}
	}
	for _, aim := range []journey.Aim{journey.Win, journey.WinBySlide, journey.TakePairs, journey.HoldOut} {
		c.open(firstStop(journey.Game, aim))
		r.Tap("start")
		visit(fmt.Sprint("goal-", aim))
		r.Current.TakeHelp()
		r.PlayOut(match.Two)
		visit(fmt.Sprint("goal-", aim, "-won"))
	}
	c.open(journey.Lands()[2].Last())
	for _, id := range []string{"start", "rematch", "rematch"} {
		r.Tap(id)
		r.PlayOut(match.One)
	}
	visit("goal-lost")
	r.Tap("suggestion")
	visit("goal-help")
}
