// Package pluralrule reads the rule by which a language picks the form of a message for a number.
//
// It stands apart from i18n because the library links regexp into every program that imports it.
// The web worker has messages but reads no catalogue, and is spared that download.
package pluralrule

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/leonelquinteros/gotext/plurals"
)

// longestRule is far above Arabic's, which is the longest in use, and bounds the parser's depth.
const longestRule = 1000

// divisionByZero matches a rule that the library would take, and then panic on.
var divisionByZero = regexp.MustCompile(`%\D*0`)

// Compile reads the expression of a Plural-Forms header, such as "n != 1".
func Compile(text string) (formOf func(n uint32) int, err error) {
	if len(text) > longestRule {
		return nil, fmt.Errorf("its plural rule is over %d bytes long", longestRule)
	}
	rule, err := plurals.Compile(text)
	balanced := strings.Count(text, "(") == strings.Count(text, ")")
	if err != nil || rule == nil || !balanced || divisionByZero.MatchString(text) {
		return nil, fmt.Errorf("its plural rule %q cannot be read", text)
	}
	return rule.Eval, nil
}
