package record

import (
	"slices"
	"strings"
)

// samples holds some pieces of a file that were not valid in its character set, so that a person can try them in others.
type samples struct {
	names, others []sample
}

// sample reads one piece of a file in a set, and reports whether it is valid there.
type sample func(Charset) (string, bool)

func (s *samples) add(piece sample, isName bool) {
	const enough = 16
	switch {
	case isName && len(s.names) < enough:
		s.names = append(s.names, piece)
	case !isName && len(s.others) < enough:
		s.others = append(s.others, piece)
	}
}

func (s *samples) addAll(more samples) {
	for _, piece := range more.names {
		s.add(piece, true)
	}
	for _, piece := range more.others {
		s.add(piece, false)
	}
}

func bytesSample(raw string) sample {
	return func(set Charset) (string, bool) {
		// Nearly any bytes pass for UTF-16, but the text of a game has a zero with each ASCII letter there, and only there.
		if strings.Contains(raw, "\x00") != (set == utf16LE || set == utf16BE) {
			return "", false
		}
		return set.decode(raw)
	}
}

// lineSamples takes what is not ASCII from between the signs of tags and of XML, which are no part of a character in any set.
func lineSamples(raw string) samples {
	var s samples
	for line := range strings.Lines(raw) {
		if isASCII(line) {
			continue
		}
		head := strings.TrimLeft(line, "[<"+spaces)
		isName := hasPrefixFold(head, "black") || hasPrefixFold(head, "white") || hasPrefixFold(head, "player")
		for piece := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("\"<>=:\n", r) }) {
			if !isASCII(piece) {
				s.add(bytesSample(piece), isName)
			}
		}
	}
	return s
}

// Garbled reports whether some text is not valid in the file's character set, and [OpenAs] could read it in another.
func (f *File) Garbled() bool { return len(f.samples.names)+len(f.samples.others) > 0 }

// Sample returns some of a [File.Garbled] file's text as another set would read it, the players' names first and each
// on one line. It reports false if that text is not valid in that set either.
func (f *File) Sample(set Charset) (texts []string, valid bool) {
	set, known := ParseCharset(string(set))
	if !known {
		return nil, false
	}
	for _, piece := range slices.Concat(f.samples.names, f.samples.others) {
		text, valid := piece(set)
		if !valid {
			return nil, false
		}
		text = oneLine(text)
		if !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts, true
}

// openUnreadable returns a file that asks for its character set, if data is a game in a set that hides even its moves
// from a reader of UTF-8: UTF-16 with no byte order mark, or a list with a wide comma between its moves. Else it returns nil.
func openUnreadable(data []byte) *File {
	const enough = 2048
	head := data[:min(len(data), enough)]
	if isPlainText(head) {
		return nil
	}
	for _, set := range [...]Charset{utf16LE, utf16BE, "windows-1252", "gbk", shiftJIS} {
		_, err := openText(newInput(head, set))
		if err != nil {
			continue
		}
		f := fileOf([]Charset{utf8Set}, func(set Charset) (game, error) { return game{}, badText(set) })
		f.samples.add(bytesSample(string(head)), false)
		return f
	}
	return nil
}
