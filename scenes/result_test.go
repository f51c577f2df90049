package scenes_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

func winAgainst(r *scenetest.Rig, a animal.Animal) {
	scenetest.StartAgainst(r, a, scenetest.BlackHasFour)
	r.Moves("l8")
}

func TestTheResultWaitsForTheStoneAndTheCelebrationEnds(t *testing.T) {
	r, _ := scenetest.AnimalRig(t)
	scenetest.StartAgainst(r, animal.Fox, scenetest.BlackHasFour)
	r.Do(input.Activate{ID: "l8"})
	for !r.Panel().Board.Landed() {
		require.NotContains(t, r.Text()+strings.Join(r.Spoken, ""), "You win")
		require.Equal(t, []audio.Sound{audio.Place}, r.Sounds)
		r.Wait(1)
	}
	assert.Contains(t, r.Text(), "You win")
	assert.Contains(t, r.Text(), "First win against Fox!")
	assert.Contains(t, r.Text(), "Fox: ")
	whole, _ := scenetest.CountFrames(r, 5*screen.Second)
	assert.Equal(t, scenes.CelebrationTicks, whole)
	assert.Equal(t, []audio.Sound{audio.Place, audio.Win, audio.Badge}, r.Sounds)

	game := r.Current.Game
	r.Tap("menu")
	r.OpenGame(game)
	r.Wait(1)
	assert.False(t, r.Celebrating(), "opened again")
	r.Wait(screen.Second)
	assert.Len(t, r.Sounds, 3)

	winAgainst(r, animal.Fox)
	assert.NotContains(t, r.Text(), "First win")
	r.Tap("rematch")
	assert.Equal(t, scenes.PlayName, r.Screen.Name, "confetti blocks nothing")

	r.Prefs.ReducedMotion = true
	winAgainst(r, animal.Wolf)
	assert.Contains(t, r.Text(), "First win against Wolf!")
	whole, _ = scenetest.CountFrames(r, screen.Second)
	assert.Zero(t, whole)
}

func TestEachEndingHasItsOwnSoundAndJustAWinHasConfetti(t *testing.T) {
	r, brain := scenetest.AnimalRig(t)
	ends := func(sound audio.Sound) {
		t.Helper()
		r.Land()
		assert.Equal(t, sound, r.Sounds[len(r.Sounds)-1])
		assert.Equal(t, sound == audio.Win, r.Celebrating())
	}
	scenetest.StartAgainst(r, animal.Dragon, scenetest.WhiteHasFour)
	r.Moves("b2")
	scenetest.AnswerWith(r, brain, "l8")
	ends(audio.Lose)

	r.Seat(scenetest.WhiteHasFour, logic.Black, match.Seat{})
	r.Moves("b2 l8")
	ends(audio.Win)
	r.Tap("more", "undo", "more", "offer-draw", "yes")
	ends(audio.Draw)

	r.Seat(scenetest.BlackHasThree, logic.Black, match.Seat{Holder: match.ByLink})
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
	scenetest.StartAgainst(r, animal.Fox, scenetest.BlackHasThree)
	r.Moves("k8")
	scenetest.NoticeThreats(r, brain)
	visit("animal-worried")
	scenetest.AnswerWith(r, brain, "o1")
	r.Moves("l8")
	visit("animal-first-win")
	scenetest.StartAgainst(r, animal.Dragon, scenetest.WhiteHasFour)
	r.Moves("b2")
	scenetest.AnswerWith(r, brain, "l8")
	visit("animal-wins")
	scenetest.StartAgainst(r, animal.Wolf, scenetest.PairAtRisk)
	r.Moves("b2")
	scenetest.AnswerWith(r, brain, "j8")
	visit("animal-captures")
}
