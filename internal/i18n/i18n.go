// Package i18n holds the game's messages in English, and says them in any language that has a catalogue.
// The lessons keep their English in package coach. See docs/dev/map.md.
package i18n

import (
	"fmt"
	"strings"
)

// Text is a message in English, with arguments as in C: %s, %d, and %2$s to take them in another order.
// What stands before a "|" is not shown. It tells two messages apart that read the same in English.
type Text string

// Counted is a message with one number among its arguments, in English for one and for any other number.
type Counted struct{ One, Other Text }

// Language says messages in one language, and in English where it lacks one.
type Language struct {
	Code   Code
	forms  map[Text][]string // as fmt takes them; a Counted has several, under its One
	plural func(n uint32) int
}

// English needs no catalogue.
var English = &Language{Code: "en"}

// Say returns the message with its arguments filled in, and leaves out any that it has no place for.
// An argument may itself be a Text.
func (l *Language) Say(t Text, args ...any) string {
	if forms := l.forms[t]; forms != nil {
		return l.fill(forms[0], args)
	}
	return l.fill(t.format(), args)
}

// Count is Say for the form that goes with the number.
func (l *Language) Count(c Counted, args ...any) string {
	n := 0
	for _, arg := range args {
		if number, ok := arg.(int); ok {
			n = number
		}
	}
	if forms := l.forms[c.One]; forms != nil {
		form := l.plural(uint32(max(n, -n)))
		return l.fill(forms[min(max(form, 0), len(forms)-1)], args)
	}
	if n == 1 {
		return l.fill(c.One.format(), args)
	}
	return l.fill(c.Other.format(), args)
}

func (l *Language) fill(format string, args []any) string {
	if strings.Count(format, "%") == 2*strings.Count(format, "%%") { // it has no arguments
		return strings.ReplaceAll(format, "%%", "%")
	}
	filled := make([]any, len(args))
	for i, arg := range args {
		if inner, ok := arg.(Text); ok {
			arg = l.Say(inner)
		}
		filled[i] = arg
	}
	return fmt.Sprintf(format, filled...)
}

func (t Text) split() (context, english string) {
	if context, english, ok := strings.Cut(string(t), "|"); ok {
		return context, english
	}
	return "", string(t)
}

func (t Text) format() string {
	_, english := t.split()
	format, _ := readFormat(english)
	return format
}

// arguments holds the verb of each argument that a message uses, by its number from 1 to 9.
type arguments [10]byte

// readFormat turns a message into a format for fmt. It numbers every argument, so that fmt minds none that is left over.
// A percent sign that begins no argument stands for itself.
func readFormat(message string) (string, arguments) {
	var format []byte
	var used arguments
	for next := byte(1); ; {
		before, rest, found := strings.Cut(message, "%")
		if !found && format == nil {
			return message, used
		}
		format = append(format, before...)
		if !found {
			return string(format), used
		}
		number, verb := next, rest
		if len(verb) > 2 && verb[0] > '0' && verb[0] <= '9' && verb[1] == '$' {
			number = verb[0] - '0'
			verb = verb[2:]
		}
		verb, signed := strings.CutPrefix(verb, "+")
		if verb == "" || verb[0] != 's' && verb[0] != 'd' || int(number) >= len(used) {
			format = append(format, "%%"...)
			message = strings.TrimPrefix(rest, "%")
			continue
		}
		format = append(format, '%')
		if signed {
			format = append(format, '+')
		}
		format = append(format, '[', '0'+number, ']', verb[0])
		if used[number] != 0 && used[number] != verb[0] {
			used[0] = '!' // one argument as both a number and a text fits no message
		}
		used[number] = verb[0]
		next++
		message = verb[1:]
	}
}
