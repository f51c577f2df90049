package i18n

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n/pluralrule"
)

const sample = `# A comment.
msgid ""
msgstr ""
"Language: ru\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

#, c-format
msgid "%s beats %s by %+d%%"
msgstr ""
"%3$+d %%: %2$s уступает, "
"\"%1$s\""

msgid "%d move"
msgid_plural "%d moves"
msgstr[0] "%d ход"
msgstr[1] "%d хода"
msgstr[2] "много ходов"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Нет"
msgctxt "verb"
msgid "Draw"
msgstr "Рисуй"
msgid "Draw"
msgstr "Ничья"

#, fuzzy, c-format
msgid "Unsure"
msgstr "Может быть"

msgid "Untranslated"
msgstr ""

msgid "Try %s"
msgstr "Попробуй %d"

msgid "Hello"
msgstr "Привет, %s"
`

func TestACatalogueReadsAsEditorsSaveIt(t *testing.T) {
	for _, po := range []string{sample, "\ufeff" + strings.ReplaceAll(sample, "\n", " \r\n"), strings.TrimSpace(sample)} {
		l, err := Parse("ru", po, pluralrule.Compile)
		require.NoError(t, err)
		assert.Equal(t, `+5 %: Ничья уступает, "100%d"`, l.Say("%s beats %s by %+d%%", "100%d", Text("Draw"), 5))
		assert.Equal(t, "Рисуй", l.Say("verb|Draw"))
		for n, want := range map[int]string{1: "1 ход", 21: "21 ход", 3: "3 хода", -2: "-2 хода", 11: "много ходов", 112: "много ходов"} {
			assert.Equal(t, want, l.Count(Moves, n))
		}
	}
}

func TestWhatACatalogueLacksOrGetsWrongIsSaidInEnglish(t *testing.T) {
	l, err := Parse("ru", sample, pluralrule.Compile)
	require.NoError(t, err)
	for _, text := range []Text{"Gone", "Unsure", "Untranslated", "Hello", ""} {
		assert.Equal(t, string(text), l.Say(text))
	}
	assert.Equal(t, "Try h8", l.Say("Try %s", "h8"))
	assert.Equal(t, "Finished", l.Say(FilterFinished))
	assert.Equal(t, "21 stones", l.Count(Stones, 21))
	assert.Equal(t, "You played h8, but you could win in 1 move. Find the move!", l.Count(MomentMissed, 1, "h8"))
}

func TestABrokenCatalogueIsRefusedWithItsCause(t *testing.T) {
	header := "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=%s;\"\n"
	for po, cause := range map[string]string{
		"":                          "no header",
		"<html>Please log in":       "line 1",
		"msgid \"\"\nmsgstr \"\"\n": "no Plural-Forms",
		sample + "msgid \"Cut":      "line 41",
		strings.Replace(header, "%s", "n ? 1", 1):                   "cannot be read",
		strings.Replace(header, "%s", "n == 1 ? 0 : x", 1):          "cannot be read",
		strings.Replace(header, "%s", "n % 0 == 1", 1):              "cannot be read",
		strings.Replace(header, "%s", "(n != 1", 1):                 "cannot be read",
		strings.Replace(header, "%s", strings.Repeat("(", 9999), 1): "over 1000",
	} {
		_, err := Parse("xx", po, pluralrule.Compile)
		assert.ErrorContains(t, err, cause)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample, 3)
	f.Add(strings.ReplaceAll(sample, "n%10", "!n%0"), -1)
	f.Fuzz(func(t *testing.T, po string, n int) {
		l, err := Parse("xx", po, pluralrule.Compile)
		if err != nil {
			return
		}
		for _, said := range []string{l.Count(Moves, n), l.Say("%s beats %s by %+d%%", "a", "b", n), l.Say("Hello")} {
			require.NotEmpty(t, said)
			require.NotRegexp(t, `%!\w?\((BAD|MISSING|EXTRA|NOVERB|int=|string=)`, said)
		}
	})
}

func TestMatchTakesTheFirstKnownLocale(t *testing.T) {
	codes := []Code{"en", "de", "pt-BR", "pt", "sv", "zh"}
	assert.EqualValues(t, "de", Match(codes, "de-AT"))
	assert.EqualValues(t, "sv", Match(codes, "", "fi", "sv_SE.UTF-8", "de"))
	assert.EqualValues(t, "de", Match(codes, "DE.utf8"))
	assert.EqualValues(t, "zh", Match(codes, "zh-Hans-CN"))
	assert.EqualValues(t, "pt-BR", Match(codes, "pt_BR.UTF-8"))
	assert.EqualValues(t, "pt", Match(codes, "pt-AO"))
	assert.EqualValues(t, "en", Match(codes, "fr", "C", "den"))
}
