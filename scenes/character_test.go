package scenes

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
)

const (
	// In these games it is the player's move, as Black.
	blackHasTwo   = "h8 a1 i8 a15"
	blackHasThree = blackHasTwo + " j8 g8"
	blackHasFour  = blackHasThree + " k8 o1"
	whiteHasFour  = "a1 h8 a15 i8 o1 j8 o15 k8"
	pairAtRisk    = "game: gobang\n\nh8 g8 i8 a1"
)

// against opens a game in which the player holds Black against an animal.
func (r *rig) against(a animal.Animal, text string) {
	r.Helper()
	r.seat(text, logic.Black, match.AnimalSeat(a))
}

// notice answers the animal's question about threats with what the coach finds.
func (r *rig) notice(brain *manual) {
	for _, q := range brain.asked {
		if q.Task == think.Threats && q.Position == r.board() {
			q.answers <- think.Answer{Threats: coach.Threats(q.Position, nil)}
		}
	}
	r.wait(1)
}

// reply has the computer make a move.
func (r *rig) reply(brain *manual, text string) {
	r.Helper()
	move, err := logic.ParseMove(text)
	require.NoError(r, err)
	before := r.board()
	brain.last().answers <- think.Answer{Move: move}
	for i := 0; r.board() == before; i++ {
		require.Less(r, i, 5*screen.Second, "%s was not played", text)
		r.wait(1)
	}
}

func (r *rig) winAgainst(a animal.Animal) {
	r.against(a, blackHasFour)
	r.moves("l8")
}

// draws counts the frames of some ticks that are drawn whole, and those in which just the face is.
func (r *rig) draws(ticks int) (whole, face int) {
	r.TakeUndrawn(paint.Rect{})
	for range ticks {
		r.wait(1)
		if r.Undrawn()&^screen.Face != 0 {
			whole++
		} else if r.Undrawn() != 0 {
			face++
		}
		r.TakeUndrawn(paint.Rect{})
	}
	return whole, face
}

func withBrain(t *testing.T) (*rig, *manual) {
	r, brain := newRig(t, phone), &manual{}
	r.thinker, r.Prefs.Threats = brain, store.Off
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
		r.against(animal.Fox, c.game)
		r.moves(c.move)
		r.notice(brain)
		assert.Equal(t, c.want, r.session.character.Mood(), c.name)
		assert.Equal(t, c.want == portrait.Worried, slices.Contains(r.spoken, "Fox: Hey, that's my trick!"), c.name)
	}
}

func TestAnAnimalsFaceDoesNotShowThatItMissedAThreat(t *testing.T) {
	for _, reply := range []string{"l8", "o1"} {
		r, brain := withBrain(t)
		r.against(animal.Fox, blackHasThree)
		r.moves("k8")
		r.notice(brain)
		r.reply(brain, reply)
		assert.Equal(t, portrait.Worried, r.session.character.Mood(), reply)
		r.wait(animals.MoodTicks)
		assert.Equal(t, portrait.Calm, r.session.character.Mood(), reply)
	}
}

func TestAnAnimalSpeaksSeldomAndOfWhatHasHappened(t *testing.T) {
	r, brain := withBrain(t)
	r.against(animal.Wolf, "h8 g8 i8 a15 j8 o15 h3 g3 i3 m15 j3 k15 h12 g12 i12 c15 j12 e15")
	for _, pair := range [][2]string{{"k8", "l8"}, {"k3", "l3"}, {"a1", "o1"}, {"k12", "l12"}} {
		r.moves(pair[0])
		r.notice(brain)
		r.reply(brain, pair[1])
	}
	said := slices.DeleteFunc(r.spoken, func(line string) bool { return !strings.HasPrefix(line, "Wolf: ") })
	assert.Equal(t, []string{"Wolf: My fur stands on end!", "Wolf: I'm on your trail."}, said)
	r.tap("undo")
	assert.NotContains(t, r.text(), "Wolf: ", "the block is gone")

	r.against(animal.Wolf, pairAtRisk)
	r.moves("b2")
	r.reply(brain, "j8")
	assert.Equal(t, portrait.Pleased, r.session.character.Mood())
	assert.Contains(t, r.text(), "Wolf: Snap!")
}

func TestEveryLineIsOneAnimalsOwnAndFitsAPhone(t *testing.T) {
	r, seen := newRig(t, phone), map[string]bool{}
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
	r.against(animal.Fox, blackHasTwo)
	r.wait(screen.Second)
	whole, face := r.draws(animals.WakefulTicks)
	assert.Zero(t, whole)
	assert.True(t, face >= 6 && face <= 16, "%d frames", face)
	assert.Less(t, r.UI.AreaOf(func(n widgets.Node) bool { return n.Blinks }).W, 70.0)

	whole, face = r.draws(20 * screen.Second)
	assert.Zero(t, whole+face)
	assert.False(t, r.session.character.Blinking(), "it rests with open eyes")

	r.Prefs.ReducedMotion = true
	r.do(input.Focus{})
	whole, face = r.draws(20 * screen.Second)
	assert.Zero(t, whole+face)
}

func TestTheResultWaitsForTheStoneAndTheCelebrationEnds(t *testing.T) {
	r, _ := withBrain(t)
	r.against(animal.Fox, blackHasFour)
	r.do(input.Activate{ID: "l8"})
	for !r.panel().Board.Landed() {
		require.NotContains(t, r.text()+strings.Join(r.spoken, ""), "You win")
		require.Equal(t, []audio.Sound{audio.Place}, r.sounds)
		r.wait(1)
	}
	assert.Contains(t, r.text(), "You win")
	assert.Contains(t, r.text(), "First win against Fox!")
	assert.Contains(t, r.text(), "Fox: ")
	whole, _ := r.draws(5 * screen.Second)
	assert.Equal(t, celebrationTicks, whole)
	assert.Equal(t, []audio.Sound{audio.Place, audio.Win, audio.Badge}, r.sounds)

	game := r.session.Game
	r.tap("menu")
	r.OpenGame(game)
	r.wait(1)
	assert.False(t, r.Nav.Top().(*result).celebrating(), "opened again")
	r.wait(screen.Second)
	assert.Len(t, r.sounds, 3)

	r.winAgainst(animal.Fox)
	assert.NotContains(t, r.text(), "First win")
	r.tap("rematch")
	assert.Equal(t, playName, r.screen.Name, "confetti blocks nothing")

	r.Prefs.ReducedMotion = true
	r.winAgainst(animal.Wolf)
	assert.Contains(t, r.text(), "First win against Wolf!")
	whole, _ = r.draws(screen.Second)
	assert.Zero(t, whole)
}

func TestEachEndingHasItsOwnSoundAndJustAWinHasConfetti(t *testing.T) {
	r, brain := withBrain(t)
	ends := func(sound audio.Sound) {
		t.Helper()
		r.land()
		assert.Equal(t, sound, r.sounds[len(r.sounds)-1])
		assert.Equal(t, sound == audio.Win, r.Nav.Top().(*result).celebrating())
	}
	r.against(animal.Dragon, whiteHasFour)
	r.moves("b2")
	r.reply(brain, "l8")
	ends(audio.Lose)

	r.seat(whiteHasFour, logic.Black, match.Seat{})
	r.moves("b2 l8")
	ends(audio.Win)
	r.tap("undo", "more", "offer-draw", "yes")
	ends(audio.Draw)

	r.seat(blackHasThree, logic.Black, match.Seat{Holder: match.ByLink})
	r.moves("k8")
	r.tap("send", "done")
	friend := newRig(t, phone)
	friend.drop(r.links[0])
	friend.tap("more", "resign", "yes", "send")
	assert.Contains(t, friend.sounds, audio.Lose)
	r.drop(friend.links[0])
	ends(audio.Win)
	r.sounds = nil
	r.drop(friend.links[0])
	r.wait(screen.Second)
	assert.Empty(t, r.sounds, "the same link again")
}

func tourCharacters(r *rig, brain *manual, visit func(string)) {
	r.against(animal.Fox, blackHasThree)
	r.moves("k8")
	r.notice(brain)
	visit("animal-worried")
	r.reply(brain, "o1")
	r.moves("l8")
	visit("animal-first-win")
	r.against(animal.Dragon, whiteHasFour)
	r.moves("b2")
	r.reply(brain, "l8")
	visit("animal-wins")
	r.against(animal.Wolf, pairAtRisk)
	r.moves("b2")
	r.reply(brain, "j8")
	visit("animal-captures")
}
