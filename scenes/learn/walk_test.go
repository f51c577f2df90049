package learn_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/think"
	"fiverow/internal/journey"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/scenes/scenetest"
)

var (
	walkedLands = flag.Int("lands", 1, "how many lands TestAChildWalks walks")
	walkFolder  = flag.String("walk", "", "write a picture of every screen of that walk to this `folder`")
)

// child plays stops through the screens, and looks at each.
type child struct {
	*scenetest.Rig
	look func(name string)
}

// play plays a stop from its first screen to its last. A clumsy child begins each task with a wrong move.
func (c child) play(stop *journey.Stop, clumsy bool) {
	switch stop.Kind {
	case journey.Lesson:
		c.lesson(stop.ID, clumsy)
	case journey.Puzzles:
		c.puzzles(stop.ID, clumsy)
	case journey.Game:
		c.look(stop.ID + "-goal")
		c.Tap("start")
		c.win(stop.ID)
	}
	c.look(stop.ID + "-end")
}

func (c child) lesson(name string, clumsy bool) {
	for i := 1; c.Screen.Name == "lesson"; i++ {
		c.look(fmt.Sprint(name, "-", i))
		step := learn.StepOf(c.Nav.Top())
		legal := step.Position.Legal()
		if wrong := slices.IndexFunc(legal, func(m logic.Move) bool { return !step.Try(m).Right }); clumsy && wrong >= 0 {
			c.Moves(legal[wrong].String())
			c.Wait(6 * screen.Second)
			c.look(fmt.Sprint(name, "-", i, "-wrong"))
			c.Tap("next")
		}
		c.Moves(legal[slices.IndexFunc(legal, func(m logic.Move) bool { return step.Try(m).Right })].String())
		c.Wait(3 * screen.Second)
		if c.Screen.Name == "lesson" {
			c.look(fmt.Sprint(name, "-", i, "-right"))
			c.Tap("next")
		}
	}
}

func (c child) puzzles(name string, clumsy bool) {
	for i := 1; c.Screen.Name == "stop-puzzle"; i++ {
		c.look(fmt.Sprint(name, "-", i))
		if clumsy {
			c.Moves(c.Board().Legal()[0].String())
			c.Wait(6 * screen.Second)
			c.look(fmt.Sprint(name, "-", i, "-wrong"))
			clumsy = false
		}
		for c.Screen.Name == "stop-puzzle" && !openPuzzle(c.Rig).Solved {
			c.Moves(rightMove(c.Rig).String())
			c.Wait(3 * screen.Second)
		}
		if c.Screen.Name == "stop-puzzle" {
			c.look(fmt.Sprint(name, "-", i, "-right"))
			c.Tap("next")
		}
	}
}

// win plays the engine's moves until a game is won.
func (c child) win(name string) {
	for turns := 0; journey.Earned(c.Current.Game) == 0; turns++ {
		require.Less(c, turns, 500)
		switch {
		case c.Current.Game.Over():
			c.Tap("rematch")
		case c.Current.CanMove():
			if ply := c.Board().Ply(); ply == 2 || ply == 3 {
				c.look(name + "-play")
			}
			best := <-scenetest.Prompt{}.Ask(c.Context(), think.Request{Task: think.Hint, Position: c.Board()})
			c.Moves(best.Hint.Move.String())
		}
		c.Wait(2 * screen.Second)
	}
	c.Wait(screen.Second)
}

func TestAChildWalksFromPlayToTheEndOfALand(t *testing.T) {
	windows := []paint.Vec{scenetest.Phone}
	if *walkFolder != "" {
		windows = append(windows, scenetest.Desktop)
	}
	for _, window := range windows {
		t.Run(fmt.Sprint(window.X), func(t *testing.T) {
			r := scenetest.New(t, window)
			r.Touch = window == scenetest.Phone
			seen := 0
			c := child{r, func(name string) {
				assert.Empty(t, r.UI.Clipped, name)
				if *walkFolder != "" {
					r.Wait(screen.Second / 2)
					seen++
					scenetest.WritePNG(t, filepath.Join(*walkFolder, fmt.Sprintf("%v-%03d-%s.png", window.X, seen, name)), r.Frame())
				}
			}}
			r.Tap("play")
			c.look("offer")
			assert.Contains(t, r.Reading, "tap the mouse")
			r.Tap("child-yes")
			require.True(t, r.Has("a1"), "two taps lead to a board")
			for _, land := range journey.Lands()[:*walkedLands] {
				for i, stop := range land.Stops {
					require.Contains(t, r.Reading, r.Say(stop.Say))
					c.play(stop, i < 2)
					stars := journey.Of(r.Store).Stars(stop)
					assert.Positive(t, stars, stop.ID)
					assert.Contains(t, r.Text(), fmt.Sprint(stars, " star"), stop.ID)
					assert.Contains(t, r.Reading, fmt.Sprint(stars, " star"), stop.ID)
					assert.NotContains(t, r.Text(), "ating", stop.ID)
					r.Tap("onward")
				}
				require.True(t, journey.Of(r.Store).Finished(land))
				c.look(land.Animal.ID() + "-celebration")
				r.Tap("walk-on")
				r.Wait(4 * screen.Second)
				c.look(land.Animal.ID() + "-map")
				r.Tap("play")
			}
		})
	}
}
