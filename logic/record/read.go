package record

import (
	"strings"

	"fiverow/logic"
)

// Read reads the first game in data, and tells the format by the content.
// Its error is an [*Error], or a [*logic.MoveError] for an illegal move.
func Read(data []byte) (Record, Source, error) {
	if len(data) > MaxBytes {
		return Record{}, Source{}, &Error{Cause: TooLarge}
	}
	if link, ok := findLink(string(data)); ok {
		r, n, err := readLink(link)
		return r, Source{n, true}, err
	}
	var r Record
	var rules []Tag
	var words []string
	for line := range strings.Lines(string(data)) {
		if name, value, ok := strings.Cut(line, ":"); !ok {
			words = append(words, strings.Fields(line)...)
		} else if t := (Tag{name, strings.TrimSpace(value)}); ruleName(name) != "" {
			rules = append(rules, t)
		} else {
			r.Tags = append(r.Tags, t)
		}
	}
	p, err := startOf(rules)
	for i := 0; err == nil && i < len(words); i++ {
		m, bad := logic.ParseMove(words[i])
		if bad != nil {
			return Record{}, Source{}, badMove(i+1, words[i])
		}
		p, err = p.Play(m)
	}
	r.Position = p
	return r, Source{Games: 1}, err
}
