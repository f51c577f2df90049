package store

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A value is a line "fiverow-format: VERSION CHECKSUM" and a body. The checksum keeps a file
// that lost its end from passing for a shorter game.
const (
	tagPrefix     = "fiverow-"
	sealPrefix    = tagPrefix + "format: "
	formatVersion = 3
)

func seal(body string) []byte {
	return []byte(sealPrefix + strconv.Itoa(formatVersion) + " " + checksum(body) + "\n" + body)
}

// unseal returns a value's body, or else [Damaged] or [Newer].
func unseal(value []byte) (string, error) {
	// A copy by way of Windows may have changed the line ends, which harms nothing.
	first, body, _ := strings.Cut(strings.ReplaceAll(string(value), "\r\n", "\n"), "\n")
	first, sealed := strings.CutPrefix(first, sealPrefix)
	number, sum, _ := strings.Cut(first, " ")
	version, err := strconv.Atoi(number)
	switch {
	case sealed && err == nil && version > formatVersion:
		return "", Newer
	case !sealed || version < 1 || sum != checksum(body):
		return "", Damaged
	}
	return body, nil
}

func checksum(text string) string { return nameFrom(hash(text), 8) }

func hash(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text)) // a hash never fails
	return h.Sum64()
}

// form is a body's "fiverow-NAME: VALUE" lines. Each stored type lists its fields once, in a method
// that takes a form, and that list serves both for reading and for writing.
type form struct {
	values  map[string]string
	reading bool
}

func newForm() form { return form{values: map[string]string{}} }

// readForm returns the lines at the start of a body, and the rest.
func readForm(body string) (form, string) {
	f := form{values: map[string]string{}, reading: true}
	for strings.HasPrefix(body, tagPrefix) {
		var line string
		line, body, _ = strings.Cut(body[len(tagPrefix):], "\n")
		name, value, _ := strings.Cut(line, ":")
		f.values[name] = strings.TrimSpace(value)
	}
	return f, body
}

func (f form) String() string {
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(f.values)) {
		if value := f.values[name]; value != "" {
			b.WriteString(tagPrefix + name + ": " + strings.Join(strings.Fields(value), " ") + "\n")
		}
	}
	return b.String()
}

func (f form) text(name string, field *string) {
	if !f.reading {
		f.values[name] = *field
	} else if value, ok := f.values[name]; ok {
		*field = value
	}
}

// has reports whether a form that is being read holds the field.
func (f form) has(name string) bool { return f.reading && f.values[name] != "" }

// field stores a value as text. Reading leaves it alone where the text is missing or cannot be parsed.
func field[T any](f form, name string, value *T, format func(T) string, parse func(string) (T, error)) {
	if !f.reading {
		f.values[name] = format(*value)
	} else if parsed, err := parse(f.values[name]); f.has(name) && err == nil {
		*value = parsed
	}
}

func list[T any](f form, name string, values *[]T, format func(T) string, parse func(string) (T, error)) {
	field(f, name, values, func(items []T) string {
		words := make([]string, len(items))
		for i, item := range items {
			words[i] = format(item)
		}
		return strings.Join(words, " ")
	}, func(text string) (items []T, err error) {
		for word := range strings.FieldsSeq(text) {
			item, err := parse(word)
			if err != nil {
				return nil, err
			}
			items = append(items, item)
		}
		return items, nil
	})
}

// named stores one of some values by its name.
func named[T fmt.Stringer](f form, name string, value *T, choices ...T) {
	field(f, name, value, T.String, func(text string) (T, error) {
		if i := slices.IndexFunc(choices, func(c T) bool { return c.String() == text }); i >= 0 {
			return choices[i], nil
		}
		return *value, strconv.ErrSyntax
	})
}

type yesNo bool

func (b yesNo) String() string {
	if b {
		return "yes"
	}
	return "no"
}

func (f form) flag(name string, value *bool) { named(f, name, (*yesNo)(value), false, true) }

func (f form) duration(name string, value *time.Duration) {
	field(f, name, value, formatDuration, time.ParseDuration)
}

func formatDuration(d time.Duration) string { return d.Round(time.Millisecond).String() }

func number[T ~int | ~int64](f form, name string, value *T, least, most T) {
	field(f, name, value, func(n T) string { return strconv.FormatInt(int64(n), 10) }, func(text string) (T, error) {
		n, err := strconv.ParseInt(text, 10, 64)
		if n < int64(least) || n > int64(most) {
			err = strconv.ErrRange
		}
		return T(n), err
	})
}
