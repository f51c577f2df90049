package scenes

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/platform"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

// parrot is a voice that keeps what it is reading.
type parrot struct {
	lacks   []string // languages
	reading string
}

func (p *parrot) Voice() platform.Voice         { return p }
func (p *parrot) CanSpeak(language string) bool { return !slices.Contains(p.lacks, language) }

func (p *parrot) Speak(language, text string) {
	p.reading = ""
	if text != "" {
		p.reading = language + ": " + text
	}
}

func TestALessonIsReadOnRequestOrByItself(t *testing.T) {
	r := newRig(t, phone)
	r.locale = "sv"
	r.launch(phone)
	r.tap("first-lesson")
	assert.Empty(t, r.reading)
	r.tap("listen")
	assert.Equal(t, "sv: Fem i rad vinner. Lägg den femte!", r.reading)
	r.tap("back")
	assert.Empty(t, r.reading, "leaving stops it")

	r.tap("settings", "read-aloud")
	r.launch(phone)
	r.tap("learn", "lesson-five")
	assert.Equal(t, "sv: Fem i rad vinner. Lägg den femte!", r.reading)
	r.moves("g5")
	r.wait(3 * screen.Second)
	assert.Equal(t, "sv: Fem i rad. Du vann!", r.reading)
	r.onSuspend(true)
	r.wait(1)
	assert.Empty(t, r.reading)
}

func TestWarningsAndHintsAreRead(t *testing.T) {
	r := newRig(t, phone)
	r.tap("settings", "read-aloud", "back")
	r.seat("a1 h8 a3 i8 a5 j8 g8 k8", logic.Black, level(1))
	r.wait(2)
	assert.Equal(t, "en: Careful! White can make five", r.reading)
	r.tap("hint", "hint")
	assert.Equal(t, "en: Stop the five!", r.reading)
	r.reading = ""
	r.tap("listen")
	assert.Equal(t, "en: Stop the five!", r.reading)
}

func TestWithNoVoiceForTheLanguageNothingOffersToRead(t *testing.T) {
	r := newRig(t, phone)
	r.lacks = []string{"en"}
	r.tap("first-lesson")
	assert.False(t, r.has("listen"))
	r.tap("back", "settings")
	assert.False(t, r.has("read-aloud"))
	r.tap("language", "language-de")
	assert.True(t, r.has("read-aloud"))
}
