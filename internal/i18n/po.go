package i18n

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// entry is one message of a gettext PO file.
type entry struct {
	context, id, plural string
	forms               []string
	fuzzy               bool
}

func (e entry) text() Text {
	if e.context != "" {
		return Text(e.context + "|" + e.id)
	}
	return Text(e.id)
}

// usable reports whether the translation is finished, and uses no argument that the English lacks.
// An older or half-made catalogue thus gives English, and never a garbled line.
func (e entry) usable() bool {
	_, given := readFormat(e.id)
	return !e.fuzzy && len(e.forms) > 0 && !slices.ContainsFunc(e.forms, func(form string) bool {
		_, used := readFormat(form)
		for i, verb := range used {
			if verb != 0 && verb != given[i] {
				return true
			}
		}
		return form == ""
	})
}

// RuleCompiler is the type of pluralrule.Compile, which says why this package does not import it.
type RuleCompiler func(rule string) (formOf func(n uint32) int, err error)

// Parse reads a language's catalogue, which is a gettext PO file in UTF-8.
func Parse(code Code, po string, compile RuleCompiler) (*Language, error) {
	entries, err := readEntries(po)
	if err != nil {
		return nil, fmt.Errorf("catalogue %s: %w", code, err)
	}
	l := &Language{Code: code, forms: make(map[Text][]string, len(entries))}
	l.plural, err = pluralRuleOf(entries, compile)
	if err != nil {
		return nil, fmt.Errorf("catalogue %s: %w", code, err)
	}
	for _, e := range entries[1:] {
		if e.usable() && e.text() != "" {
			for i, form := range e.forms {
				e.forms[i], _ = readFormat(form)
			}
			l.forms[e.text()] = e.forms
		}
	}
	return l, nil
}

// pluralRuleOf returns the rule in a catalogue's header, which says what form of a message goes with a number.
func pluralRuleOf(entries []entry, compile RuleCompiler) (func(n uint32) int, error) {
	if len(entries) == 0 || entries[0].id != "" || len(entries[0].forms) == 0 {
		return nil, errors.New("it has no header")
	}
	_, rule, found := strings.Cut(entries[0].forms[0], "plural=")
	if !found {
		return nil, errors.New("its header has no Plural-Forms")
	}
	rule, _, _ = strings.Cut(rule, "\n")
	return compile(strings.Trim(rule, "; "))
}

// readEntries is our own, because gotext's reader reports no fault in a file, and takes a fuzzy translation for a finished one.
func readEntries(po string) ([]entry, error) {
	var entries []entry
	var e entry
	var field *string // the one that a line with just a string goes on with
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(po, "\ufeff")) {
		number++
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		keyword := line
		quoted := ""
		if i := strings.IndexByte(line, '"'); i >= 0 {
			keyword = strings.TrimSpace(line[:i])
			quoted = line[i:]
		}
		translation := strings.HasPrefix(keyword, "msgstr")
		if e.forms != nil && keyword != "" && !translation {
			entries = append(entries, e)
			e = entry{}
			field = nil
		}
		switch {
		case line[0] == '#':
			// The flags of an entry that is commented out with #~ are not the next one's.
			e.fuzzy = e.fuzzy && !strings.HasPrefix(line, "#~") || strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy")
			continue
		case keyword == "msgctxt":
			field = &e.context
		case keyword == "msgid":
			field = &e.id
		case keyword == "msgid_plural":
			field = &e.plural
		case translation:
			e.forms = append(e.forms, "")
			field = &e.forms[len(e.forms)-1]
		case keyword != "" || field == nil:
			return nil, fmt.Errorf("line %d is no part of a message", number)
		}
		text, err := strconv.Unquote(quoted)
		if err != nil {
			return nil, fmt.Errorf("line %d has no well-formed text in quotes", number)
		}
		*field += text
	}
	if e.forms != nil {
		entries = append(entries, e)
	}
	return entries, nil
}
