package store

import (
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A value is a line "fiverow-format: VERSION CHECKSUM" and a body. The checksum keeps a file
// that lost its end from passing for a shorter game.
const (
	tagPrefix     = "fiverow-"
	sealPrefix    = tagPrefix + "format: "
	formatVersion = 1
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
	case !sealed || version != formatVersion || sum != checksum(body):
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

func (f form) flag(name string, field *bool) {
	var on uint8
	if *field {
		on = 1
	}
	word(f, name, &on, "no", "yes")
	*field = on == 1
}

// word stores a small enumeration as one of words. Like number, it leaves the field alone for a value that it cannot have.
func word[T ~uint8](f form, name string, field *T, words ...string) {
	if !f.reading {
		f.values[name] = words[*field]
	} else if i := slices.Index(words, f.values[name]); i >= 0 {
		*field = T(i)
	}
}

func number[T int | int64](f form, name string, field *T, least, most T) {
	if !f.reading {
		f.values[name] = strconv.FormatInt(int64(*field), 10)
	} else if n, err := strconv.ParseInt(f.values[name], 10, 64); err == nil && n >= int64(least) && n <= int64(most) {
		*field = T(n)
	}
}
