package scenes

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
)

// russianFile is in Windows-1251, and does not say so.
const russianFile = "(;GM[4]PB[\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2]PW[\xce\xeb\xfc\xe3\xe0];B[hh];W[ig])"

func tourFiles(r *rig, visit func(name string)) {
	r.drop(russianFile)
	visit("file-charset")
	r.drop("(;RU[Renju]RE[B+]KM[5.5]EV[Final];B[hh]BL[9]C[Good];W[ag];B[ih];W[ai];B[jg];W[ak];B[jf];W[am];B[jh];AE[jh])")
	visit("file-warnings")
	r.tap("ok")
	share.New(r.Kit).OfferFormats(r.Store.Load(r.Store.Games()[0]))
	visit("formats-left-out")
	r.tap("close")
	r.Nav.Home()
}

func TestTheCharacterSetIsChosenBeforeAGameIsStored(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.drop(russianFile)
	assert.Contains(t, r.text(), "Иван Петров – Ольга")
	assert.Contains(t, r.text(), "Èâàí Ïåòðîâ – Îëüãà")
	assert.False(t, r.has("charset-utf-8") || r.has("charset-utf-16le"), "just sets in which the text is valid are offered")
	r.tap("close")
	assert.Empty(t, r.Store.Games())

	r.drop(russianFile)
	r.tap("charset-windows-1251")
	assert.Empty(t, r.Nav.DialogTitle())
	assert.Equal(t, "game: freestyle\nsize: 15\nblack: Иван Петров\nwhite: Ольга\n\nh8 i9\n", r.saved())
}

func TestTheChoiceHoldsForEveryGameOfAFile(t *testing.T) {
	r, _ := quietRig(t, desktop)
	const polish = "(;PB[Pawe\xb3];B[hh])(;PB[\xafak];B[aa])"
	r.drop(polish)
	assert.False(t, r.has("charset-iso-8859-2"), "it reads the same as the other Polish set")
	r.tap("charset-windows-1250")
	assert.Contains(t, r.text(), "1. Paweł")
	r.tap("nth-2")
	assert.Contains(t, r.saved(), "black: Żak\n")

	r.do(input.Open{Data: []byte(polish), Charset: "windows-1250", Nth: 1})
	assert.Contains(t, r.saved(), "black: Paweł\n")
	r.do(input.Open{Data: []byte(polish + "(;PB[Åsa];B[bb])"), Nth: 3})
	assert.Contains(t, r.saved(), "black: Åsa\n", "a game that is whole is not asked about")
}

func TestAGarbledFileOpensAsItIsUnlessMovesMayBeMissing(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.drop("(;PB[Ren\xe9];B[hh])")
	r.tap("charset-none")
	assert.Contains(t, r.text(), "Some letters are missing")
	assert.Equal(t, "h8", r.line())

	r.drop("(;PB[\x95\x5c];B[aa];W[bb])")
	assert.False(t, r.has("charset-none"))
	r.tap("charset-shift_jis")
	assert.Contains(t, r.saved(), "black: 表\n\na15 b14\n")

	r.drop("c\x003\x00")
	r.tap("charset-utf-16le")
	assert.Equal(t, "c3", r.line())
}

func TestAPlayersOwnScriptComesFirst(t *testing.T) {
	file, err := record.Open([]byte(russianFile))
	require.NoError(t, err)
	assert.Equal(t, []string{"Иван Петров", "Ольга"}, library.CharsetReadings(file, "ru")[0].Texts)
	assert.Equal(t, i18n.WesternEuropean, library.CharsetReadings(file, "de")[0].Script)
}

func TestOpeningAndExportingSayWhatIsLeftOut(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.drop("(;RU[Renju]KM[5.5]EV[Final];B[hh];W[ig])")
	assert.Contains(t, r.text(), "These entries are left out: KM")
	r.tap("ok", "more", "export-other")
	assert.Contains(t, r.text(), "Other programs will not see the rules (Renju).")
	assert.Contains(t, r.text(), "These entries are left out: event")
	r.tap("export-psq", "more", "export-other", "export-sgf")
	require.Len(t, r.exports, 2)
	for _, data := range r.exports {
		r.drop(string(data))
		assert.Empty(t, r.Nav.DialogTitle())
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestEveryWarningHasItsWords(t *testing.T) {
	for kind := range constants(t, "logic/record", "WarningKind") {
		warning := record.Warning{Kind: record.WarningKind(kind + 1)}
		assert.NotEmpty(t, words.Words{Lang: i18n.English}.WarningLine(warning), warning.Kind)
		assert.NotEmpty(t, warning.String(), warning.Kind)
	}
}

func TestTourOfFiles(t *testing.T) {
	walkTour(t, func(r *rig, stop func(name string)) {
		r.thinker = &manual{}
		tourFiles(r, settling(r, stop))
	})
}
