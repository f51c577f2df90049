package scenes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/engine/animal"
	"fiverow/internal/journey"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestWarningsAndHintsAreRead(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.BecomeChild()
	r.Seat("a1 h8 a3 i8 a5 j8 g8 k8", logic.Black, scenetest.Level(1))
	r.Wait(2)
	assert.Equal(t, "en: Careful! White can make five", r.Reading)
	r.Tap("hint", "hint")
	assert.Equal(t, "en: Stop the five!", r.Reading)
	r.Reading = ""
	r.Tap("listen")
	assert.Equal(t, "en: Stop the five!", r.Reading)
}

func TestWithNoVoiceForTheLanguageNothingOffersToRead(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Lacks = []string{"en"}
	r.Tap("learn", "lesson-five")
	assert.False(t, r.Has("listen"))
	r.Tap("back", "back", "player", "edit-player")
	assert.True(t, r.Has("child"), "stars need no voice")
}

func TestLinesWaitForEachOtherUntilTheChildActs(t *testing.T) {
	r, brain := scenetest.AnimalRig(t)
	r.BecomeChild()
	r.Prefs.Threats = store.On
	scenetest.StartAgainst(r, animal.Fox, "h8 a1 i8 a2 j8 a3 o1 g8 o15 c15 f1 a4")
	scenetest.NoticeThreats(r, brain)
	assert.Equal(t, "en: Careful! White can make five", r.Reading)
	r.Moves("k8")
	assert.Empty(t, r.Reading, "the warning is out of date")
	scenetest.AnswerWith(r, brain, "a5")
	r.Land()
	assert.Regexp(t, `^en: Fox wins! White made five in a row\. \| .*trick me!$`, r.Reading)
	r.Tap("menu")
	assert.Empty(t, r.Reading)
}

func TestAStoredChoiceToReadAloudIsTheChildsSwitch(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Prefs.Child = true
	r.Prefs.Save()
	assert.Contains(t, r.Backend.(kv.Memory)["settings.txt"], "read-aloud: yes")
	r.Launch(scenetest.Phone)
	r.OpenStop(journey.Stops()[0])
	r.Wait(1)
	assert.Equal(t, "lesson", r.Screen.Name, "nobody is asked")
	assert.NotEmpty(t, r.Reading)
}
