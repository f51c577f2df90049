package scenes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestWarningsAndHintsAreRead(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("settings", "read-aloud", "back")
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
	r.Tap("learn", "next-lesson")
	assert.False(t, r.Has("listen"))
	r.Tap("back", "back", "settings")
	assert.False(t, r.Has("read-aloud"))
	r.Tap("language", "language-de")
	assert.True(t, r.Has("read-aloud"))
}
