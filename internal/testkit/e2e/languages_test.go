//go:build linux

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/testkit/tools"
	"fiverow/internal/ui/paint"
)

func (p *tab) awaitLanguage(code i18n.Code) {
	p.t.Helper()
	p.await(fmt.Sprintf(`byID("loading").hidden && document.documentElement.lang === %q`, code))
}

func (s *server) cataloguesAskedFor() (codes []i18n.Code) {
	return slices.DeleteFunc(catalogues.Shelf{}.Codes(), func(code i18n.Code) bool { return !s.wasAskedFor("words-" + string(code) + ".txt") })
}

func needJapanese(t *testing.T) {
	if !paint.CanDraw("日本語") {
		tools.Missing(t, "a Japanese font")
	}
}

// strokes is how much more ink the page's fonts take for three than for one.
const strokes = `fonts.has("語") && ["三", "一"].map((letter) =>
	fonts.draw(60, 60, 48, 40, false, "ja", [letter, 30]).
			reduce((sum, value, i) => i % 4 === 3 ? sum + value : sum, 0)).reduce((a, b) => a / b)`

func TestOnlyTheLanguageInUseIsFetchedAndItStaysOffline(t *testing.T) {
	needJapanese(t)
	s := serve(t, site(t))
	p := launch(t, phone, "accept-lang=ja-JP,en").open(s.url)
	assert.Contains(t, p.label("settings"), catalogues.Language("ja").Say(i18n.Settings), "the first frame is in the language")
	p.await(keptOffline)
	assert.Equal(t, []i18n.Code{"ja"}, s.cataloguesAskedFor())
	assert.InDelta(t, 2.6, eval[float64](p, strokes), 0.6, "three strokes, and not a box")

	s.set(site(t), func(w http.ResponseWriter, name string) bool {
		if name == "words-pl.txt" {
			_, _ = w.Write([]byte("<html>Please log in to this network"))
		}
		return name == "words-pl.txt"
	})
	p.press("settings", "language", "language-pl")
	p.await(`byID("announcer").textContent.includes("Polski")`)
	p.awaitLanguage("ja")
	s.set(site(t), nil)
	p.press("language", "language-pl")
	p.awaitLanguage("pl")

	s.set(site(t), unreachable)
	p.send("Network.clearBrowserCache", params{})
	p.reload()
	p.awaitLanguage("pl")
	p.press("settings", "language", "language-auto")
	p.awaitLanguage("ja")
	assert.Equal(t, []i18n.Code{"ja", "pl"}, s.cataloguesAskedFor())
}

func TestABrowserWithoutAChineseFontSaysSoInEnglish(t *testing.T) {
	config := filepath.Join(t.TempDir(), "fonts.conf")
	require.NoError(t, os.WriteFile(config,
		[]byte(`<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>`+t.TempDir()+`</cachedir></fontconfig>`), 0o644))
	t.Setenv("FONTCONFIG_FILE", config)
	s := serve(t, site(t))
	p := launch(t, phone, "accept-lang=zh-CN").open(s.url)
	p.awaitText("no font for Chinese")
	p.awaitLanguage("en")
	assert.Empty(t, s.cataloguesAskedFor())
}
