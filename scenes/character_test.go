package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

const (
	// In these games it is the player's move, as Black.
	blackHasTwo   = "h8 a1 i8 a15"
	blackHasThree = blackHasTwo + " j8 g8"
	blackHasFour  = blackHasThree + " k8 o1"
	whiteHasFour  = "a1 h8 a15 i8 o1 j8 o15 k8"
	pairAtRisk    = "game: gobang\n\nh8 g8 i8 a1"
)

// startAgainst opens a game in which the player holds Black against an animal.
func startAgainst(r *scenetest.Rig, a animal.Animal, text string) {
	r.Helper()
	r.Seat(text, logic.Black, match.AnimalSeat(a))
}

// notice answers the animal's question about threats with what the coach finds.
func notice(r *scenetest.Rig, brain *scenetest.Manual) {
	for _, q := range brain.Asked {
		if q.Task == think.Threats && q.Position == r.Board() {
			q.Answers <- think.Answer{Threats: coach.Threats(q.Position, nil)}
		}
	}
	r.Wait(1)
}

// answerWith has the computer make a move.
func answerWith(r *scenetest.Rig, brain *scenetest.Manual, text string) {
	r.Helper()
	move, err := logic.ParseMove(text)
	require.NoError(r, err)
	before := r.Board()
	brain.Last().Answers <- think.Answer{Move: move}
	for i := 0; r.Board() == before; i++ {
		require.Less(r, i, 5*screen.Second, "%s was not played", text)
		r.Wait(1)
	}
}

func winAgainst(r *scenetest.Rig, a animal.Animal) {
	startAgainst(r, a, blackHasFour)
	r.Moves("l8")
}

// draws counts the frames of some ticks that are drawn whole, and those in which just the face is.
func draws(r *scenetest.Rig, ticks int) (whole, face int) {
	r.TakeUndrawn(paint.Rect{})
	for range ticks {
		r.Wait(1)
		if r.Undrawn()&^screen.Face != 0 {
			whole++
		} else if r.Undrawn() != 0 {
			face++
		}
		r.TakeUndrawn(paint.Rect{})
	}
	return whole, face
}

func withBrain(t *testing.T) (*scenetest.Rig, *scenetest.Manual) {
	r, brain := scenetest.New(t, scenetest.Phone), &scenetest.Manual{}
	r.Brain, r.Prefs.Threats = brain, store.Off
	return r, brain
}

func TestAnAnimalWorriesAtThePlayersProvedThreatsAlone(t *testing.T) {
	for _, c := range []struct {
		name, game, move string
		want             portrait.Mood
	}{
		{"an open three", blackHasTwo, "j8", portrait.Worried},
		{"a four", blackHasThree, "k8", portrait.Worried},
		{"a quiet move", blackHasTwo, "c3", portrait.Thinking},
		{"a closed three", "h8 g8 i8 a15", "j8", portrait.Thinking},
		{"its own three", "a1 h8 a15 i8 o1 j8", "o15", portrait.Thinking},
		{"a four that comes too late", "h3 h8 i3 i8 j3 j8 a1 k8", "k3", portrait.Thinking},
	} {
		r, brain := withBrain(t)
		startAgainst(r, animal.Fox, c.game)
		r.Moves(c.move)
		notice(r, brain)
		assert.Equal(t, c.want, r.Current.Character.Mood(), c.name)
		assert.Equal(t, c.want == portrait.Worried, slices.Contains(r.Spoken, "Fox: Hey, that's my trick!"), c.name)
	}
}

func TestAnAnimalsFaceDoesNotShowThatItMissedAThreat(t *testing.T) {
	for _, reply := range []string{"l8", "o1"} {
		r, brain := withBrain(t)
		startAgainst(r, animal.Fox, blackHasThree)
		r.Moves("k8")
		notice(r, brain)
		answerWith(r, brain, reply)
		assert.Equal(t, portrait.Worried, r.Current.Character.Mood(), reply)
		r.Wait(animals.MoodTicks)
		assert.Equal(t, portrait.Calm, r.Current.Character.Mood(), reply)
	}
}

func TestAnAnimalSpeaksSeldomAndOfWhatHasHappened(t *testing.T) {
	r, brain := withBrain(t)
	startAgainst(r, animal.Wolf, "h8 g8 i8 a15 j8 o15 h3 g3 i3 m15 j3 k15 h12 g12 i12 c15 j12 e15")
	for _, pair := range [][2]string{{"k8", "l8"}, {"k3", "l3"}, {"a1", "o1"}, {"k12", "l12"}} {
		r.Moves(pair[0])
		notice(r, brain)
		answerWith(r, brain, pair[1])
	}
	said := slices.DeleteFunc(r.Spoken, func(line string) bool { return !strings.HasPrefix(line, "Wolf: ") })
	assert.Equal(t, []string{"Wolf: My fur stands on end!", "Wolf: I'm on your trail."}, said)
	r.Tap("undo")
	assert.NotContains(t, r.Text(), "Wolf: ", "the block is gone")

	startAgainst(r, animal.Wolf, pairAtRisk)
	r.Moves("b2")
	answerWith(r, brain, "j8")
	assert.Equal(t, portrait.Pleased, r.Current.Character.Mood())
	assert.Contains(t, r.Text(), "Wolf: Snap!")
}

func TestEveryLineIsOneAnimalsOwnAndFitsAPhone(t *testing.T) {
	r, seen := scenetest.New(t, scenetest.Phone), map[string]bool{}
	for _, a := range animal.All {
		v := animals.Voices[a]
		lines := slices.Concat([]i18n.Text{v.Hello, v.Worry, v.Block, v.Capture, v.Drawn}, v.Won[:], v.Lost[:])
		if a == animal.Dragon {
			lines = append(lines, i18n.SureWin)
		}
		for _, line := range lines {
			for _, r.Lang = range catalogues.All() {
				assert.False(t, seen[string(r.Lang.Code)+r.Say(line)] || r.Say(line) == "", "%s: %q", a.ID(), r.Say(line))
				seen[string(r.Lang.Code)+r.Say(line)] = true
				c := animals.Character{Kit: r.Kit, Animal: a}
				c.DescribeSpeech(paint.Rect{X: 60, W: 130, H: 42}, paint.Rect{W: 50, H: 50}, line)
			}
		}
	}
	assert.Empty(t, r.UI.Clipped)
}

func TestABlinkDrawsJustTheFaceAndStopsWhenNobodyPlays(t *testing.T) {
	r, _ := withBrain(t)
	startAgainst(r, animal.Fox, blackHasTwo)
	r.Wait(screen.Second)
	whole, face := draws(r, animals.WakefulTicks)
	assert.Zero(t, whole)
	assert.True(t, face >= 6 && face <= 16, "%d frames", face)
	assert.Less(t, r.UI.AreaOf(func(n widgets.Node) bool { return n.Blinks }).W, 70.0)

	whole, face = draws(r, 20*screen.Second)
	assert.Zero(t, whole+face)
	assert.False(t, r.Current.Character.Blinking(), "it rests with open eyes")

	r.Prefs.ReducedMotion = true
	r.Do(input.Focus{})
	whole, face = draws(r, 20*screen.Second)
	assert.Zero(t, whole+face)
}

func TestTheResultWaitsForTheStoneAndTheCelebrationEnds(t *testing.T) {
	r, _ := withBrain(t)
	startAgainst(r, animal.Fox, blackHasFour)
	r.Do(input.Activate{ID: "l8"})
	for !r.Panel().Board.Landed() {
		require.NotContains(t, r.Text()+strings.Join(r.Spoken, ""), "You win")
		require.Equal(t, []audio.Sound{audio.Place}, r.Sounds)
		r.Wait(1)
	}
	assert.Contains(t, r.Text(), "You win")
	assert.Contains(t, r.Text(), "First win against Fox!")
	assert.Contains(t, r.Text(), "Fox: ")
	whole, _ := draws(r, 5*screen.Second)
	assert.Equal(t, scenes.CelebrationTicks, whole)
	assert.Equal(t, []audio.Sound{audio.Place, audio.Win, audio.Badge}, r.Sounds)

	game := r.Current.Game
	r.Tap("menu")
	r.OpenGame(game)
	r.Wait(1)
	assert.False(t, r.Nav.Top().(*scenes.Result).Celebrating(), "opened again")
	r.Wait(screen.Second)
	assert.Len(t, r.Sounds, 3)

	winAgainst(r, animal.Fox)
	assert.NotContains(t, r.Text(), "First win")
	r.Tap("rematch")
	assert.Equal(t, scenes.PlayName, r.Screen.Name, "confetti blocks nothing")

	r.Prefs.ReducedMotion = true
	winAgainst(r, animal.Wolf)
	assert.Contains(t, r.Text(), "First win against Wolf!")
	whole, _ = draws(r, screen.Second)
	assert.Zero(t, whole)
}

func TestEachEndingHasItsOwnSoundAndJustAWinHasConfetti(t *testing.T) {
	r, brain := withBrain(t)
	ends := func(sound audio.Sound) {
		t.Helper()
		r.Land()
		assert.Equal(t, sound, r.Sounds[len(r.Sounds)-1])
		assert.Equal(t, sound == audio.Win, r.Nav.Top().(*scenes.Result).Celebrating())
	}
	startAgainst(r, animal.Dragon, whiteHasFour)
	r.Moves("b2")
	answerWith(r, brain, "l8")
	ends(audio.Lose)

	r.Seat(whiteHasFour, logic.Black, match.Seat{})
	r.Moves("b2 l8")
	ends(audio.Win)
	r.Tap("undo", "more", "offer-draw", "yes")
	ends(audio.Draw)

	r.Seat(blackHasThree, logic.Black, match.Seat{Holder: match.ByLink})
	r.Moves("k8")
	r.Tap("send", "done")
	friend := scenetest.New(t, scenetest.Phone)
	friend.Drop(r.Links[0])
	friend.Tap("more", "resign", "yes", "send")
	assert.Contains(t, friend.Sounds, audio.Lose)
	r.Drop(friend.Links[0])
	ends(audio.Win)
	r.Sounds = nil
	r.Drop(friend.Links[0])
	r.Wait(screen.Second)
	assert.Empty(t, r.Sounds, "the same link again")
}

func tourCharacters(r *scenetest.Rig, brain *scenetest.Manual, visit func(string)) {
	startAgainst(r, animal.Fox, blackHasThree)
	r.Moves("k8")
	notice(r, brain)
	visit("animal-worried")
	answerWith(r, brain, "o1")
	r.Moves("l8")
	visit("animal-first-win")
	startAgainst(r, animal.Dragon, whiteHasFour)
	r.Moves("b2")
	answerWith(r, brain, "l8")
	visit("animal-wins")
	startAgainst(r, animal.Wolf, pairAtRisk)
	r.Moves("b2")
	answerWith(r, brain, "j8")
	visit("animal-captures")
}
