package animals_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/scenes/scenetest"
)

func TestAnAnimalWorriesAtThePlayersProvedThreatsAlone(t *testing.T) {
	for _, c := range []struct {
		name, game, move string
		want             portrait.Mood
	}{
		{"an open three", scenetest.BlackHasTwo, "j8", portrait.Worried},
		{"a four", scenetest.BlackHasThree, "k8", portrait.Worried},
		{"a quiet move", scenetest.BlackHasTwo, "c3", portrait.Thinking},
		{"a closed three", "h8 g8 i8 a15", "j8", portrait.Thinking},
		{"its own three", "a1 h8 a15 i8 o1 j8", "o15", portrait.Thinking},
		{"a four that comes too late", "h3 h8 i3 i8 j3 j8 a1 k8", "k3", portrait.Thinking},
	} {
		r, brain := scenetest.AnimalRig(t)
		scenetest.StartAgainst(r, animal.Fox, c.game)
		r.Moves(c.move)
		scenetest.NoticeThreats(r, brain)
		assert.Equal(t, c.want, r.Current.Character.Mood(), c.name)
		assert.Equal(t, c.want == portrait.Worried, slices.Contains(r.Spoken, "Fox: Hey, that's my trick!"), c.name)
	}
}

func TestAnAnimalsFaceDoesNotShowThatItMissedAThreat(t *testing.T) {
	for _, reply := range []string{"l8", "o1"} {
		r, brain := scenetest.AnimalRig(t)
		scenetest.StartAgainst(r, animal.Fox, scenetest.BlackHasThree)
		r.Moves("k8")
		scenetest.NoticeThreats(r, brain)
		scenetest.AnswerWith(r, brain, reply)
		assert.Equal(t, portrait.Worried, r.Current.Character.Mood(), reply)
		r.Wait(animals.MoodTicks)
		assert.Equal(t, portrait.Calm, r.Current.Character.Mood(), reply)
	}
}

func TestAnAnimalSpeaksSeldomAndOfWhatHasHappened(t *testing.T) {
	r, brain := scenetest.AnimalRig(t)
	scenetest.StartAgainst(r, animal.Wolf, "h8 g8 i8 a15 j8 o15 h3 g3 i3 m15 j3 k15 h12 g12 i12 c15 j12 e15")
	for _, pair := range [][2]string{{"k8", "l8"}, {"k3", "l3"}, {"a1", "o1"}, {"k12", "l12"}} {
		r.Moves(pair[0])
		scenetest.NoticeThreats(r, brain)
		scenetest.AnswerWith(r, brain, pair[1])
	}
	said := slices.DeleteFunc(r.Spoken, func(line string) bool { return !strings.HasPrefix(line, "Wolf: ") })
	assert.Equal(t, []string{"Wolf: My fur stands on end!", "Wolf: I'm on your trail."}, said)
	r.Tap("undo")
	assert.NotContains(t, r.Text(), "Wolf: ", "the block is gone")

	scenetest.StartAgainst(r, animal.Wolf, scenetest.PairAtRisk)
	r.Moves("b2")
	scenetest.AnswerWith(r, brain, "j8")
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
	r, _ := scenetest.AnimalRig(t)
	scenetest.StartAgainst(r, animal.Fox, scenetest.BlackHasTwo)
	r.Wait(screen.Second)
	whole, face := scenetest.CountFrames(r, animals.WakefulTicks)
	assert.Zero(t, whole)
	assert.True(t, face >= 6 && face <= 16, "%d frames", face)
	assert.Less(t, r.UI.AreaOf(func(n widgets.Node) bool { return n.Blinks }).W, 70.0)

	whole, face = scenetest.CountFrames(r, 20*screen.Second)
	assert.Zero(t, whole+face)
	assert.False(t, r.Current.Character.Blinking(), "it rests with open eyes")

	r.Prefs.ReducedMotion = true
	r.Do(input.Focus{})
	whole, face = scenetest.CountFrames(r, 20*screen.Second)
	assert.Zero(t, whole+face)
}
