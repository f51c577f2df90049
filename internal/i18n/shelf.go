package i18n

import (
	"errors"
	"strings"
)

// Code is a language's tag, such as "de" or "pt-BR", and the name of its catalogue.
type Code string

// Base returns the code without a region or script.
func (c Code) Base() string {
	base, _, _ := strings.Cut(string(c), "-")
	return base
}

// Names is what a language is called.
type Names struct{ Own, InEnglish string }

// Names returns what the language is called.
func (l *Language) Names() Names { return Names{l.Say(OwnName), l.Say(NameInEnglish)} }

// Shelf is where a host keeps the languages. No method blocks.
type Shelf interface {
	// Codes lists the languages, English first.
	Codes() []Code
	Names(Code) Names
	// Load returns ErrOnItsWay until the language has come or failed to. After a failure, the next call tries anew.
	Load(Code) (*Language, error)
}

// ErrOnItsWay says that a language is still being fetched.
var ErrOnItsWay = errors.New("the language is on its way")

// Match returns the code that fits the first of the locales, such as "de-AT" or "sv_SE.UTF-8", that any fits, or else English.
// The page must choose the same way before any Go runs (wasm/page/words.js), so this does not use x/text/language.
func Match(codes []Code, locales ...string) Code {
	for _, locale := range locales {
		locale, _, _ = strings.Cut(strings.ToLower(strings.ReplaceAll(locale, "_", "-")), ".")
		var best Code
		for _, c := range codes {
			switch lower := Code(strings.ToLower(string(c))); {
			case lower == Code(locale):
				return c
			case lower.Base() == Code(locale).Base() && (best == "" || len(c) < len(best)):
				best = c
			}
		}
		if best != "" {
			return best
		}
	}
	return English.Code
}
