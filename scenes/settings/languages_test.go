package settings_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/scenes/scenetest"
)

func TestTheLanguageFollowsTheSystemUntilChosen(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Locale = "sv_SE"
	r.Launch(scenetest.Phone)
	require.Contains(t, r.Text(), "Mina partier")
	r.Tap("settings", "language", "language-de")
	r.Launch(scenetest.Phone)
	assert.Equal(t, "de", r.Screen.Language)
	assert.Contains(t, r.Text(), "Einstellungen")
	r.Tap("settings", "language", "language-auto")
	assert.Equal(t, "sv", r.Screen.Language)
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
	r := scenetest.New(t, scenetest.Phone)
	r.Shelf = &troubledShelf{}
	r.Locale = "sv"
	r.Launch(scenetest.Phone)
	assert.Equal(t, "en", r.Screen.Language)
	assert.Contains(t, r.Text(), "no font for Swedish")
	r.Tap("settings", "language")
	assert.Contains(t, r.Text(), "Swedish. No font here")
}

func TestALanguageThatIsSlowOrFailsLeavesTheOneBefore(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	shelf := &troubledShelf{}
	r.Shelf = shelf
	r.Locale = "de"
	r.Launch(scenetest.Phone)
	shelf.err = i18n.ErrOnItsWay
	r.Tap("settings", "language", "language-pl")
	assert.Equal(t, "de", r.Screen.Language)
	shelf.err = errors.New("offline")
	r.Wait(1)
	assert.Equal(t, "de", r.Screen.Language)
	assert.Contains(t, r.Text(), "Polski ließ sich nicht laden")
	r.Tap("language")
	assert.Equal(t, []input.ID{"language-auto"}, ticked(r))

	shelf.err = i18n.ErrOnItsWay
	r.Tap("language-pl")
	shelf.err = nil
	r.Wait(1)
	assert.Equal(t, "pl", r.Screen.Language)

	shelf.err = errors.New("offline")
	r.Launch(scenetest.Phone)
	r.Tap("settings", "language")
	assert.Equal(t, []input.ID{"language-en"}, ticked(r), "the tick is on the language that the game speaks")
	shelf.err = nil
	r.Launch(scenetest.Phone)
	assert.Equal(t, "pl", r.Screen.Language, "but the choice is kept")
}

// ticked returns the controls that are switched on or chosen.
func ticked(r *scenetest.Rig) (ids []input.ID) {
	for _, c := range r.Screen.Controls {
		if c.On {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func TestEveryLetterOfEveryLanguageCanBeDrawn(t *testing.T) {
	for _, l := range catalogues.All() {
		t.Run(string(l.Code), func(t *testing.T) {
			scenetest.NeedFont(t, l)
			systemFonts := paint.IsSquare([]rune(l.Names().Own)[0])
			for _, letter := range catalogues.File(l.Code) {
				require.True(t, letter < ' ' || paint.CanDraw(string(letter)) && (systemFonts || !paint.IsSquare(letter)), "%c (%[1]U)", letter)
			}
		})
	}
}
