package library_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/words"
	"fiverow/logic/record"
	"fiverow/scenes/library"
	"fiverow/scenes/scenetest"
)

// russianFile is in Windows-1251, and does not say so.
const russianFile = "(;GM[4]PB[\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2]PW[\xce\xeb\xfc\xe3\xe0];B[hh];W[ig])"

func tourFiles(r *scenetest.Rig, visit func(name string)) {
	r.Drop(russianFile)
	visit("file-charset")
	r.Drop("(;RU[Renju]RE[B+]KM[5.5]EV[Final];B[hh]BL[9]C[Good];W[ag];B[ih];W[ai];B[jg];W[ak];B[jf];W[am];B[jh];AE[jh])")
	visit("file-warnings")
	r.Tap("ok")
	share.New(r.Kit).OfferFormats(r.Store.Load(r.Store.Games()[0]))
	visit("formats-left-out")
	r.Tap("close")
	r.Nav.Home()
}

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
	r.Tap("nth-2")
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

func TestAPlayersOwnScriptComesFirst(t *testing.T) {
	file, err := record.Open([]byte(russianFile))
	require.NoError(t, err)
	assert.Equal(t, []string{"Иван Петров", "Ольга"}, library.CharsetReadings(file, "ru")[0].Texts)
	assert.Equal(t, i18n.WesternEuropean, library.CharsetReadings(file, "de")[0].Script)
}

func TestOpeningAndExportingSayWhatIsLeftOut(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop("(;RU[Renju]KM[5.5]EV[Final];B[hh];W[ig])")
	assert.Contains(t, r.Text(), "These entries are left out: KM")
	r.Tap("ok", "more", "export-other")
	assert.Contains(t, r.Text(), "Other programs will not see the rules (Renju).")
	assert.Contains(t, r.Text(), "These entries are left out: event")
	r.Tap("export-psq", "more", "export-other", "export-sgf")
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

func TestTourOfFiles(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		r.Brain = &scenetest.Manual{}
		tourFiles(r, scenetest.Settling(r, stop))
	})
}
