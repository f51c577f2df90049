//go:build !js

package main

import (
	"encoding/json"
	"regexp"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/live/server/site"
)

// pageLanguage is what the page needs of a language before it has fetched anything.
type pageLanguage struct {
	i18n.Names
	Page map[string]string
}

// languages is the site's part of every language.
type languages struct {
	// Languages, CatalogueAddresses and Notices are JSON objects by code. The first has English first.
	Languages, CatalogueAddresses, Notices string
	NoScript                               map[i18n.Code]string
	catalogues                             []file
}

var commentOrBlankLine = regexp.MustCompile(`(?m)^(#[^,\n].*|#|#, c-format)?\r?\n`)

func gatherLanguages() languages {
	all := languages{NoScript: map[i18n.Code]string{}}
	addresses := map[i18n.Code]string{}
	notices := map[i18n.Code]map[string]string{}
	list := []string{}
	for _, l := range catalogues.All() {
		page := pageLanguage{l.Names(), map[string]string{}}
		for name, text := range i18n.Page {
			page.Page[name] = l.Say(text)
		}
		notices[l.Code] = map[string]string{}
		for name, text := range i18n.Notices {
			notices[l.Code][name] = l.Say(text)
		}
		notices[l.Code]["against"] = l.Say(i18n.Notices["against"], "%s")
		list = append(list, asJSON(l.Code)+":"+asJSON(page))
		all.NoScript[l.Code] = l.Say(i18n.NoScript)
		if l != i18n.English {
			// File servers know ".txt" and compress it. The last line shows the page that the file is whole.
			f := file{"words-" + string(l.Code) + ".txt", []byte(commentOrBlankLine.ReplaceAllString(catalogues.File(l.Code), "") + "\n# End\n")}
			all.catalogues = append(all.catalogues, f)
			addresses[l.Code] = f.Name + "?" + site.Fingerprint(f.data)
		}
	}
	all.Languages = "{" + strings.Join(list, ",\n") + "}"
	all.CatalogueAddresses = asJSON(addresses)
	all.Notices = asJSON(notices)
	return all
}

// asJSON escapes "<", so the result is safe inside a script element.
func asJSON[T any](value T) string {
	data, _ := json.Marshal(value) // strings, and maps of them
	return string(data)
}
