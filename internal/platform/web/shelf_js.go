package web

import (
	"errors"
	"syscall/js"

	"fiverow/internal/i18n"
	"fiverow/internal/i18n/pluralrule"
)

// shelf is an i18n.Shelf whose catalogues the page fetches, in wasm/page/words.js.
type shelf struct{ page js.Value }

func (s shelf) Codes() (codes []i18n.Code) {
	for _, code := range stringsFrom(js.Global().Get("Object").Call("keys", s.page.Call("languages"))) {
		codes = append(codes, i18n.Code(code))
	}
	return codes
}

func (s shelf) Names(code i18n.Code) i18n.Names {
	language := s.page.Call("languages").Get(string(code))
	return i18n.Names{Own: language.Get("Own").String(), InEnglish: language.Get("InEnglish").String()}
}

func (s shelf) Load(code i18n.Code) (*i18n.Language, error) {
	if code == i18n.English.Code {
		return i18n.English, nil
	}
	switch text := s.page.Call("catalogue", string(code)); {
	case text.IsNull():
		return nil, i18n.ErrOnItsWay
	case text.Truthy():
		return i18n.Parse(code, text.String(), pluralrule.Compile)
	}
	return nil, errors.New("the catalogue could not be fetched")
}
