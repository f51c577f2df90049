package i18n

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/leonelquinteros/gotext/plurals"
)

// longestRule is far above Arabic's, which is the longest in use, and bounds the parser's depth.
const longestRule = 1000

// divisionByZero matches a rule that the library would take, and then panic on.
var divisionByZero = regexp.MustCompile(`%\D*0`)

// pluralRuleOf returns the rule in a catalogue's header, such as "n != 1", which says what form of a message goes with a number.
func pluralRuleOf(entries []entry) (plurals.Expression, error) {
	if len(entries) == 0 || entries[0].id != "" || len(entries[0].forms) == 0 {
		return nil, errors.New("it has no header")
	}
	_, text, found := strings.Cut(entries[0].forms[0], "plural=")
	if !found {
		return nil, errors.New("its header has no Plural-Forms")
	}
	text, _, _ = strings.Cut(text, "\n")
	text = strings.Trim(text, "; ")
	if len(text) > longestRule {
		return nil, fmt.Errorf("its plural rule is over %d bytes long", longestRule)
	}
	rule, err := plurals.Compile(text)
	balanced := strings.Count(text, "(") == strings.Count(text, ")")
	if err != nil || rule == nil || !balanced || divisionByZero.MatchString(text) {
		return nil, fmt.Errorf("its plural rule %q cannot be read", text)
	}
	return rule, nil
}
