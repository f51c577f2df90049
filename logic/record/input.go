package record

import (
	"cmp"
	"strings"
)

const byteOrderMark = '\uFEFF'

var markedSets = map[string]Charset{"\xef\xbb\xbf": utf8Set, "\xff\xfe": utf16LE, "\xfe\xff": utf16BE}

// input is a file's bytes with "\n" for every line end. They wait to be decoded until the format is known, since
// SGF and XML name their own set.
type input struct {
	raw     string
	set     Charset // the byte order mark's, or else the user's, or else ""
	marked  bool    // it has a byte order mark, so no other set can be chosen
	damaged Charset // a set such as UTF-16 that had to be decoded at once, if the bytes were not valid in it
}

func newInput(data []byte, chosen Charset) input {
	in := input{raw: string(data), set: chosen}
	for mark, set := range markedSets {
		if strings.HasPrefix(in.raw, mark) {
			in.set = set
			in.marked = true
		}
	}
	if !in.set.keepsASCII() {
		text, valid := in.set.decode(in.raw)
		if !valid {
			in.damaged = in.set
		}
		in.raw = text
		in.set = utf8Set
	}
	// Files that were joined have a mark before each part.
	in.raw = strings.ReplaceAll(in.raw, string(byteOrderMark), "")
	in.raw = strings.TrimRight(in.raw, "\x00\x1a")
	for _, end := range [...]string{"\r\n", "\r", "\u2028"} {
		in.raw = strings.ReplaceAll(in.raw, end, "\n")
	}
	return in
}

// charset returns the set to read in: the byte order mark's, else the user's, else the one that the file names, else UTF-8.
func (in input) charset(declared Charset) Charset { return cmp.Or(in.set, declared, utf8Set) }

// from returns the input from a byte on.
func (in input) from(at int) input {
	in.raw = in.raw[at:]
	return in
}

// open decodes a format that has one set for the whole file, and opens the text with that format's reader.
func (in input) open(declared Charset, reader func(text string) (*File, error)) (*File, error) {
	set := in.charset(declared)
	text, valid := set.decode(in.raw)
	f, err := reader(text)
	if f != nil && !valid {
		f.invalidIn = set
		f.samples = lineSamples(in.raw)
	}
	return f, err
}
