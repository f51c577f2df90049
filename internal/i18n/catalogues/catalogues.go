// Package catalogues holds a PO file for each language but English. Every program carries them but the site's,
// which fetches the one that it needs.
package catalogues

import (
	"embed"
	"strings"
	"sync"

	"fiverow/internal/i18n"
	"fiverow/internal/i18n/pluralrule"
)

//go:embed *.po
var files embed.FS

// Shelf is the [i18n.Shelf] of the catalogues in this folder.
type Shelf struct{}

// Codes implements [i18n.Shelf].
func (Shelf) Codes() []i18n.Code {
	codes := []i18n.Code{i18n.English.Code}
	entries, _ := files.ReadDir(".") // they are compiled in
	for _, e := range entries {
		codes = append(codes, i18n.Code(strings.TrimSuffix(e.Name(), ".po")))
	}
	return codes
}

// Names implements [i18n.Shelf].
func (Shelf) Names(code i18n.Code) i18n.Names { return Language(code).Names() }

// Load implements [i18n.Shelf].
func (Shelf) Load(code i18n.Code) (*i18n.Language, error) { return Language(code), nil }

// File returns a language's catalogue, and nothing for English.
func File(code i18n.Code) string {
	data, _ := files.ReadFile(string(code) + ".po")
	return string(data)
}

var parsed sync.Map

// Language returns one of the shelf's languages.
func Language(code i18n.Code) *i18n.Language {
	if code == i18n.English.Code {
		return i18n.English
	}
	parse, _ := parsed.LoadOrStore(code, sync.OnceValue(func() *i18n.Language {
		l, err := i18n.Parse(code, File(code), pluralrule.Compile)
		if err != nil {
			panic(err) // the catalogues are compiled in, and tested
		}
		return l
	}))
	return parse.(func() *i18n.Language)()
}

// All returns every language, English first.
func All() (all []*i18n.Language) {
	for _, code := range (Shelf{}).Codes() {
		all = append(all, Language(code))
	}
	return all
}
