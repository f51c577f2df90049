package library_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

// russianFile is in Windows-1251, and does not say so.
const russianFile = "(;GM[4]PB[\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2]PW[\xce\xeb\xfc\xe3\xe0];B[hh];W[ig])"

func TestTheCharacterSetIsChosenBeforeAGameIsStored(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Drop(russianFile)
	assert.Contains(t, r.Text(), "Иван Петров – Ольга")
	assert.Contains(t, r.Text(), "Èâàí Ïåòðîâ – Îëüãà")
	assert.False(t, r.Has("charset-utf-8") || r.Has("charset-utf-16le"), "just sets in which the text is valid are offered")
	r.Tap("close")
	assert.Empty(t, r.Store.Games())

	r.Drop(russianFile)
	r.Tap("charset-windows-1251")
	assert.Empty(t, r.Nav.DialogTitle())
	assert.Equal(t, "game: freestyle\nsize: 15\nblack: Иван Петров\nwhite: Ольга\n\nh8 i9\n", r.Saved())
}

func TestTheChoiceHoldsForEveryGameOfAFile(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	const polish = "(;PB[Pawe\xb3];B[hh])(;PB[\xafak];B[aa])"
	r.Drop(polish)
	assert.False(t, r.Has("charset-iso-8859-2"), "it reads the same as the other Polish set")
	r.Tap("charset-windows-1250")
	assert.Contains(t, r.Text(), "1. Paweł")
	r.Tap("game-2")
	assert.Contains(t, r.Saved(), "black: Żak\n")

	r.Do(input.Open{Data: []byte(polish), Charset: "windows-1250", Nth: 1})
	assert.Contains(t, r.Saved(), "black: Paweł\n")
	r.Do(input.Open{Data: []byte(polish + "(;PB[Åsa];B[bb])"), Nth: 3})
	assert.Contains(t, r.Saved(), "black: Åsa\n", "a game that is whole is not asked about")
}

func TestAGarbledFileOpensAsItIsUnlessMovesMayBeMissing(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop("(;PB[Ren\xe9];B[hh])")
	r.Tap("charset-none")
	assert.Contains(t, r.Text(), "Some letters are missing")
	assert.Equal(t, "h8", r.Line())

	r.Drop("(;PB[\x95\x5c];B[aa];W[bb])")
	assert.False(t, r.Has("charset-none"))
	r.Tap("charset-shift_jis")
	assert.Contains(t, r.Saved(), "black: 表\n\na15 b14\n")

	r.Drop("c\x003\x00")
	r.Tap("charset-utf-16le")
	assert.Equal(t, "c3", r.Line())
}

func TestOpeningAndExportingSayWhatIsLeftOut(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop("(;RU[Renju]KM[5.5]EV[Final];B[hh];W[ig])")
	assert.Contains(t, r.Text(), "These entries are left out: komi (from the game of Go)")
	r.Tap("ok", "more", "share", "export-psq")
	assert.Contains(t, r.Text(), "Other programs will not see the rules (Renju).")
	assert.Contains(t, r.Text(), "These entries are left out: the event")
	r.Tap("ok", "more", "share", "export-sgf")
	require.Len(t, r.Exports, 2)
	for _, data := range r.Exports {
		r.Drop(string(data))
		assert.Empty(t, r.Nav.DialogTitle())
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestEveryWarningHasItsWords(t *testing.T) {
	for kind := range scenetest.Constants(t, "logic/record", "WarningKind") {
		warning := record.Warning{Kind: record.WarningKind(kind + 1)}
		assert.NotEmpty(t, words.Words{Lang: i18n.English}.WarningLine(warning), warning.Kind)
		assert.NotEmpty(t, warning.String(), warning.Kind)
	}
}

func TestABadFileLeavesTheGameAlone(t *testing.T) {
	for text, why := range map[string]string{
		"h8 i9 h8":                      "Move 3 (h8) is against the rules. That point is taken.",
		"game: gotoku\nsize: 15\n\n":    "size 15",
		"\x89PNG\r\n\x1a\n\x00\x00\x00": "not a format that Fiverow reads",
		"  ":                            "It is empty",
		strings.Repeat("h8 ", 3<<20):    "larger than 8 MB",
	} {
		r := scenetest.New(t, scenetest.Phone)
		r.Bring("a1")
		before := r.Board()
		r.Bring(text)
		assert.Contains(t, r.Text(), why)
		r.Tap("ok")
		assert.Same(t, before, r.Board())
	}
}

func TestAFileOfSeveralGamesListsThem(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("(;GM[4]PB[Åsa]PW[Ben]RE[W+R];B[hh])(;GM[4];B[aa];W[aa])" + strings.Repeat("(;GM[4];B[aa];W[bb])", 4998))
	assert.Contains(t, r.Text(), "5000 games · 1 game could not be read.")
	assert.Equal(t, "1. Åsa – Ben. Freestyle · White won · 1 move", r.Label("game-1"))
	assert.Less(t, len(r.Screen.Controls), 30)
	r.Tap("game-2")
	assert.Contains(t, r.Text(), "That point is taken")
	r.Tap("ok", "game-5000")
	assert.Equal(t, logic.BlackStone, r.Board().At(scenetest.Point("a15")))
	r.Do(input.KeyBack)
	assert.Equal(t, "collection", r.Screen.Name)
	assert.Len(t, r.Store.Games(), 1)
}

var longStudy = "(;GM[4]SZ[15];B[hh]C[" + strings.Repeat("A long thought. ", 200) + "](;W[ih])(;W[ii]))"

func TestAStudyThatDoesNotFitChangesNothing(t *testing.T) {
	r, backend := scenetest.CrampedRig(t, 1000, kv.Full)
	r.Start("gomoku", "opponent-friend")
	r.Moves("d4")
	before := maps.Clone(backend.Memory)
	r.Drop(longStudy)
	assert.Contains(t, r.Text(), "too full for this file")
	assert.Equal(t, before, backend.Memory)

	r.Nav.CloseDialog()
	r.Wait(screen.Second)
	r.Moves("e5")
	assert.Equal(t, 2, store.Open(backend).Continue().Position.Ply())
	assert.Len(t, r.Store.Games(), 1)
	assert.True(t, r.Store.AllSaved())
}

func TestAFileStillOpensWhereNothingCanBeStored(t *testing.T) {
	r, _ := scenetest.CrampedRig(t, 0, assert.AnError)
	r.Drop(longStudy)
	require.Equal(t, "review", r.Screen.Name)
	assert.Contains(t, strings.Join(r.Spoken, "\n"), "cannot be saved")
}

func TestAPlayersOwnScriptComesFirst(t *testing.T) {
	for locale, first := range map[string]input.ID{"ru": "charset-windows-1251", "de": "charset-windows-1252"} {
		r := scenetest.New(t, scenetest.Phone)
		r.Locale = locale
		r.Launch(scenetest.Phone)
		r.Drop(russianFile)
		i := slices.IndexFunc(r.Screen.Controls, func(c access.Control) bool { return c.ID != "" })
		assert.Equal(t, first, r.Screen.Controls[i].ID)
	}
}
