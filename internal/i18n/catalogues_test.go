package i18n

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"fiverow/internal/i18n/pluralrule"
	"fiverow/internal/testkit/tools"
)

func entriesOf(t *testing.T, path string) []entry {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	entries, err := readEntries(string(data))
	require.NoError(t, err)
	return entries
}

// eachCatalogue runs a test for every catalogue in the folder, so that a new one is checked without being listed.
func eachCatalogue(t *testing.T, test func(t *testing.T, path string, l *Language)) {
	for _, path := range catalogueFiles(t) {
		code := strings.TrimSuffix(filepath.Base(path), ".po")
		t.Run(code, func(t *testing.T) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			l, err := Parse(Code(code), string(data), pluralrule.Compile)
			require.NoError(t, err)
			test(t, path, l)
		})
	}
}

func TestEveryMessageIsInEveryLanguageWithItsArguments(t *testing.T) {
	template := entriesOf(t, templateFile)[1:]
	require.Greater(t, len(template), 1000)
	eachCatalogue(t, func(t *testing.T, path string, l *Language) {
		translated := map[Text]entry{}
		for _, e := range entriesOf(t, path)[1:] {
			translated[e.text()] = e
		}
		assert.Equal(t, len(template), len(translated), "the number of messages")
		for _, english := range template {
			e := translated[english.text()]
			if !assert.True(t, e.usable(), "%q is missing, fuzzy or has an argument too many", english.text()) {
				continue
			}
			_, want := readFormat(english.id)
			for _, form := range e.forms {
				_, got := readFormat(form)
				assert.Equal(t, want, got, "%q has other arguments than %q", form, english.id)
			}
		}
		assert.NotEqual(t, English.Names().InEnglish, l.Names().InEnglish)
	})
}

func TestPluralsFollowCLDR(t *testing.T) {
	eachCatalogue(t, func(t *testing.T, path string, l *Language) {
		tag := language.MustParse(string(l.Code))
		indexOf := map[plural.Form]int{}
		formOf := map[int]plural.Form{}
		for n := range 2000 {
			form := plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)
			index := l.plural(uint32(n))
			if _, seen := indexOf[form]; !seen {
				require.NotContains(t, formOf, index, "%d needs a form of its own", n)
				indexOf[form], formOf[index] = index, form
			}
			require.Equal(t, indexOf[form], index, "the form for %d", n)
		}
		for _, e := range entriesOf(t, path) {
			for index := range formOf {
				assert.True(t, e.plural == "" || index < len(e.forms), "%q lacks form %d", e.id, index)
			}
		}
	})
}

func TestDatesKeepAllTheirParts(t *testing.T) {
	when := time.Date(2031, time.November, 23, 19, 48, 0, 0, time.UTC)
	eachCatalogue(t, func(t *testing.T, _ string, l *Language) {
		for layout, want := range map[Text]time.Time{DateLayout: when, DayLayout: when.Truncate(24 * time.Hour)} {
			got, err := time.Parse(l.Say(layout), when.Format(l.Say(layout)))
			require.NoError(t, err)
			assert.Equal(t, want, got)
			assert.NotContains(t, when.Format(l.Say(layout)), "Nov", "Go names the months in English")
		}
	})
}

func TestGettextAcceptsTheCatalogues(t *testing.T) {
	msgfmt := tools.Need(t, "msgfmt")
	eachCatalogue(t, func(t *testing.T, path string, _ *Language) {
		out, err := exec.Command(msgfmt, "--check", "--output-file", filepath.Join(t.TempDir(), "out.mo"), path).CombinedOutput()
		assert.NoError(t, err, "%s", out)
	})
}
