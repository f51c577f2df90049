// Package form reads and writes the text of a stored value: its seal, and its "fiverow-NAME: VALUE" lines.
//
// A stored type lists its fields once, in a function that takes a [Form] and pointers to the fields.
// A form from [New] copies the fields into itself, and one from [Read] copies itself into the fields.
// Reading leaves a field as it is where the text is missing or cannot be parsed.
package form

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Prefix begins every line of a form.
const Prefix = "fiverow-"

// Form is the named values at the start of a body.
type Form struct {
	Values  map[string]string
	reading bool
}

// New returns an empty form to write fields into.
func New() Form { return Form{Values: map[string]string{}} }

// Read returns the form at the start of a body, to read fields from, and the rest of the body.
func Read(body string) (Form, string) {
	f := Form{Values: map[string]string{}, reading: true}
	for strings.HasPrefix(body, Prefix) {
		var line string
		line, body, _ = strings.Cut(body[len(Prefix):], "\n")
		name, value, _ := strings.Cut(line, ":")
		f.Values[name] = strings.TrimSpace(value)
	}
	return f, body
}

// String returns the lines, sorted by name. It leaves out those with no value.
func (f Form) String() string {
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(f.Values)) {
		if f.Has(name) {
			b.WriteString(Prefix + name + ": " + strings.Join(strings.Fields(f.Values[name]), " ") + "\n")
		}
	}
	return b.String()
}

// Has reports whether the form holds a value of that name.
func (f Form) Has(name string) bool { return f.Values[name] != "" }

// Field lists a field of any type.
func Field[T any](f Form, name string, field *T, format func(T) string, parse func(string) (T, error)) {
	if !f.reading {
		f.Values[name] = format(*field)
		return
	}
	if !f.Has(name) {
		return
	}
	if parsed, err := parse(f.Values[name]); err == nil {
		*field = parsed
	}
}

func asText[T ~string](value T) string { return string(value) }

func fromText[T ~string](text string) (T, error) { return T(text), nil }

// Text lists a field that holds one line of text.
func Text[T ~string](f Form, name string, field *T) { Field(f, name, field, asText, fromText) }

// Words lists a field that holds words without spaces.
func Words[T ~string](f Form, name string, field *[]T) { List(f, name, field, asText, fromText) }

// List lists a field that holds several items, each of which is written as one word.
func List[T any](f Form, name string, field *[]T, format func(T) string, parse func(string) (T, error)) {
	formatAll := func(items []T) string {
		words := make([]string, len(items))
		for i, item := range items {
			words[i] = format(item)
		}
		return strings.Join(words, " ")
	}
	parseAll := func(text string) (items []T, err error) {
		for word := range strings.FieldsSeq(text) {
			item, err := parse(word)
			if err != nil {
				return nil, err
			}
			items = append(items, item)
		}
		return items, nil
	}
	Field(f, name, field, formatAll, parseAll)
}

// OneOf lists a field that holds one of some values, which is written by its name.
func OneOf[T fmt.Stringer](f Form, name string, field *T, allowed ...T) {
	Field(f, name, field, T.String, func(text string) (T, error) {
		if i := slices.IndexFunc(allowed, func(value T) bool { return value.String() == text }); i >= 0 {
			return allowed[i], nil
		}
		return *field, strconv.ErrSyntax
	})
}

type yesNo bool

func (b yesNo) String() string {
	if b {
		return "yes"
	}
	return "no"
}

// Flag lists a field that is written as "yes" or "no".
func Flag(f Form, name string, field *bool) { OneOf(f, name, (*yesNo)(field), false, true) }

// Number lists a field that holds a whole number. One that is out of range is not read.
func Number[T ~int | ~int64](f Form, name string, field *T, least, most T) {
	format := func(n T) string { return strconv.FormatInt(int64(n), 10) }
	Field(f, name, field, format, func(text string) (T, error) {
		n, err := strconv.ParseInt(text, 10, 64)
		if n < int64(least) || n > int64(most) {
			err = strconv.ErrRange
		}
		return T(n), err
	})
}

func formatDuration(d time.Duration) string { return d.Round(time.Millisecond).String() }

// Duration lists a field that holds a duration, to the millisecond.
func Duration(f Form, name string, field *time.Duration) {
	Field(f, name, field, formatDuration, time.ParseDuration)
}

// Durations lists a field that holds several durations.
func Durations(f Form, name string, field *[]time.Duration) {
	List(f, name, field, formatDuration, time.ParseDuration)
}
