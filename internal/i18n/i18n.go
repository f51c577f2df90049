// Package i18n holds the game's messages in English, German and Swedish. The lessons keep theirs in package coach,
// and the web page's loading screen in wasm/page/words.js.
package i18n

import (
	"fmt"
	"strings"
)

// Language is one of the languages that the game speaks.
type Language uint8

// The languages.
const (
	English Language = iota
	German
	Swedish
)

// Languages lists every language.
var Languages = [...]Language{English, German, Swedish}

// Code returns the language's two-letter code.
func (l Language) Code() string { return [...]string{"en", "de", "sv"}[l] }

// Name returns what the language calls itself.
func (l Language) Name() string { return [...]string{"English", "Deutsch", "Svenska"}[l] }

// Match returns the first of the locales, such as "de-AT" or "sv_SE.UTF-8", that the game speaks, or else English.
func Match(locales ...string) Language {
	for _, locale := range locales {
		code, _, _ := strings.Cut(strings.NewReplacer("_", "-", ".", "-").Replace(locale), "-")
		for _, l := range Languages {
			if strings.EqualFold(code, l.Code()) {
				return l
			}
		}
	}
	return English
}

// Text is one message in every language, in the order of [Languages].
type Text [len(Languages)]string

// Say returns the message in the language, with its fmt verbs filled in. An argument may itself be a Text.
func (l Language) Say(t Text, args ...any) string {
	if len(args) == 0 {
		return t[l]
	}
	filled := make([]any, len(args))
	for i, arg := range args {
		if inner, ok := arg.(Text); ok {
			arg = inner[l]
		}
		filled[i] = arg
	}
	return fmt.Sprintf(t[l], filled...)
}

// Counted is a message with a number in it: for one, and for any other number.
type Counted struct{ One, Other Text }

// Count returns the right form with n filled in.
func (l Language) Count(c Counted, n int) string {
	if n == 1 {
		return l.Say(c.One, n)
	}
	return l.Say(c.Other, n)
}
