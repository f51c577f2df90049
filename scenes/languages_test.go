package scenes

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/build/tools"
	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
)

func TestTheLanguageFollowsTheSystemUntilChosen(t *testing.T) {
	r := newRig(t, phone)
	r.locale = "sv_SE"
	r.launch(phone)
	require.Contains(t, r.text(), "Mina partier")
	r.tap("settings", "language", "language-de")
	r.launch(phone)
	assert.Equal(t, "de", r.screen.Language)
	assert.Contains(t, r.text(), "Einstellungen")
	r.tap("settings", "language", "language-auto")
	assert.Equal(t, "sv", r.screen.Language)
}

// troubledShelf is slow or fails, and has a name for Swedish that no font can draw.
type troubledShelf struct {
	catalogues.Shelf
	err error
}

func (s *troubledShelf) Names(code i18n.Code) i18n.Names {
	if code == "sv" {
		return i18n.Names{Own: "\U000DFFF0", InEnglish: "Swedish"}
	}
	return s.Shelf.Names(code)
}

func (s *troubledShelf) Load(code i18n.Code) (*i18n.Language, error) {
	return catalogues.Language(code), s.err
}

func TestALanguageWithoutAFontGivesEnglishAndSaysWhy(t *testing.T) {
	r := newRig(t, phone)
	r.shelf, r.locale = &troubledShelf{}, "sv"
	r.launch(phone)
	assert.Equal(t, "en", r.screen.Language)
	assert.Contains(t, r.text(), "no font for Swedish")
	r.tap("settings", "language")
	assert.Contains(t, r.text(), "Swedish. No font here")
}

func TestALanguageThatIsSlowOrFailsLeavesTheOneBefore(t *testing.T) {
	r, shelf := newRig(t, phone), &troubledShelf{}
	r.shelf, r.locale = shelf, "de"
	r.launch(phone)
	shelf.err = i18n.ErrOnItsWay
	r.tap("settings", "language", "language-pl")
	assert.Equal(t, "de", r.screen.Language)
	shelf.err = errors.New("offline")
	r.wait(1)
	assert.Equal(t, "de", r.screen.Language)
	assert.Contains(t, r.text(), "Polski ließ sich nicht laden")
	r.tap("language")
	assert.Equal(t, []input.ID{"language-auto"}, r.ticked())

	shelf.err = i18n.ErrOnItsWay
	r.tap("language-pl")
	shelf.err = nil
	r.wait(1)
	assert.Equal(t, "pl", r.screen.Language)

	shelf.err = errors.New("offline")
	r.launch(phone)
	r.tap("settings", "language")
	assert.Equal(t, []input.ID{"language-en"}, r.ticked(), "the tick is on the language that the game speaks")
	shelf.err = nil
	r.launch(phone)
	assert.Equal(t, "pl", r.screen.Language, "but the choice is kept")
}

// ticked returns the controls that are switched on or chosen.
func (r *rig) ticked() (ids []input.ID) {
	for _, c := range r.screen.Controls {
		if c.On {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// needFont skips a test of a language that this machine cannot draw.
func needFont(t *testing.T, l *i18n.Language) {
	t.Helper()
	if !paint.CanDraw(l.Names().Own) {
		tools.Missing(t, "a font for "+l.Names().InEnglish)
	}
}

func TestEveryLetterOfEveryLanguageCanBeDrawn(t *testing.T) {
	for _, l := range catalogues.All() {
		t.Run(string(l.Code), func(t *testing.T) {
			needFont(t, l)
			systemFonts := paint.IsSquare([]rune(l.Names().Own)[0])
			for _, letter := range catalogues.File(l.Code) {
				require.True(t, letter < ' ' || paint.CanDraw(string(letter)) && (systemFonts || !paint.IsSquare(letter)), "%c (%[1]U)", letter)
			}
		})
	}
}
