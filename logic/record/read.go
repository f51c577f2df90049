package record

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
	"fiverow/logic/record/internal/renlib"
)

// Open tells the format of data by its content, and finds its games. Its error is an [*Error].
// The character set is that of a byte order mark, or else the one that the file names, or else UTF-8.
func Open(data []byte) (*File, error) { return OpenAs(data, "") }

// OpenAs is [Open] with a character set that goes before the one that the file names. An empty one changes nothing.
func OpenAs(data []byte, set Charset) (*File, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Cause: TooLarge}
	}
	chosen, known := ParseCharset(string(set))
	if set != "" && !known {
		return nil, &Error{Cause: UnknownFormat, Detail: "text in " + plain.Excerpt(string(set))}
	}
	f, err := openData(data, chosen)
	if f != nil {
		f.size = int64(len(data))
	}
	// A short text can have the shape of a .pos file by chance, so text that another reader takes goes to that one.
	isOtherFormat := f != nil && isPlainText(data)
	if moves, isPos := posMoves(data); isPos && !isOtherFormat {
		f = fileOf([][]logic.Move{moves}, readPos)
		f.size = int64(len(data))
		return f, nil
	}
	if hasCause(err, UnknownFormat) && isCutOffPos(data) {
		return nil, &Error{Cause: CutOffFile}
	}
	return f, err
}

func openData(data []byte, chosen Charset) (*File, error) {
	if bytes.HasPrefix(data, []byte(renlib.Signature)) {
		return openLibrary(string(data), chosen)
	}
	if name := binaryFormat(string(data[:min(len(data), 8)])); name != "" {
		return nil, &Error{Cause: UnknownFormat, Detail: name}
	}
	in := newInput(data, chosen)
	f, err := openText(in)
	if hasCause(err, UnknownFormat) && in.set == "" {
		f = openUnreadable(data)
	}
	if f == nil {
		return nil, err
	}
	if in.marked {
		f.samples = samples{}
	}
	f.invalidIn = cmp.Or(in.damaged, f.invalidIn)
	return f, nil
}

// openText chooses the reader. Any format may have text around it, and a tag of a .five record may
// quote SGF or a link. So those win where they stand on their own, and in a tag only if no record does.
func openText(in input) (*File, error) {
	text := in.raw
	if strings.TrimSpace(text) == "" {
		return nil, &Error{Cause: Empty}
	}
	// A record may have a bracketed title, or quote anything in a tag.
	lines := sync.OnceValue(func() page {
		decoded, _ := in.charset("").decode(text)
		return classify(decoded)
	})
	isRecord := sync.OnceValue(func() bool { return lines().isRecord() })
	tree := findTree(text)
	linkAlone := false
	xmlTried := false
	at := 0
	for raw := range strings.Lines(text) {
		if !xmlTried && strings.HasPrefix(strings.TrimLeft(raw, ">"+plain.Spaces), "<") {
			f, err := in.from(at).open(xmlCharset(text[at:]), openRIF)
			if err == nil {
				return f, nil
			}
			xmlTried = true
		}
		_, linkHere := findLink(raw)
		treeHere := tree >= 0 && tree < at+len(raw) && (tree >= at || startsTreeWithin(text[at:], len(raw)))
		switch {
		case isPSQHeader(raw):
			return in.from(at).open("", openPSQ)
		case !linkAlone && isPGNTag(raw) && !isRecord():
			return in.from(at).open("", openPGN)
		case (treeHere || linkHere) && isQuoting(raw):
		case treeHere:
			return openSGF(in.from(tree))
		case linkHere:
			linkAlone = true
		}
		at += len(raw)
	}
	switch _, hasLink := findLink(text); {
	case linkAlone:
		return openLinks(text), nil
	case isRecord() && !strings.ContainsRune(text, 0):
		return in.open("", func(string) (*File, error) { return lines().open(), nil })
	case isRecord():
		return nil, &Error{Cause: UnknownFormat}
	case tree >= 0:
		return openSGF(in.from(tree))
	case hasLink:
		return openLinks(text), nil
	}
	return in.open("", func(decoded string) (*File, error) { return openUnmarked(decoded, lines()) })
}

// openUnmarked chooses among the formats that have no mark of their own.
func openUnmarked(text string, lines page) (*File, error) {
	if name := textFormat(text); name != "" || strings.ContainsRune(text, 0) {
		return nil, &Error{Cause: UnknownFormat, Detail: name}
	}
	if f := openAddresses(text); f != nil {
		return f, nil
	}
	if f := openToolCodes(text); f != nil {
		return f, nil
	}
	if f := openYixin(text, lines); f != nil {
		return f, nil
	}
	if f := openRec(text, lines); f != nil {
		return f, nil
	}
	if moves, ok := findBarePGN(text); ok {
		return openPGN(moves)
	}
	if !lines.mayBeRecord() {
		return nil, noGameError(text)
	}
	if title := lines[0]; title.kind == proseLine && namesOtherGame(title.text) {
		return nil, otherGame(title.text)
	}
	return lines.open(), nil
}

// namesOtherGame reports whether text names a game whose moves could pass for ours, and none of ours.
func namesOtherGame(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(otherGames, w) }) &&
		!slices.ContainsFunc(logic.Games(), func(g logic.Game) bool { return slices.Contains(words, g.String()) })
}

var otherGames = []string{"pente", "keryo", "connect6", "ninuki", "reversi", "othello"}

// noGameError returns the error for text in which no game was found.
func noGameError(text string) error {
	text = strings.TrimSpace(text)
	hash := strings.LastIndexByte(text, '#')
	addresses, _ := findAddresses(text)
	switch id := slices.IndexFunc(addresses, address.holdsID); {
	case id >= 0 && (hash < 0 || !plain.HasPrefixFold(text[hash:], "#fi")):
		return &Error{Cause: OnlyAnID, Detail: plain.Excerpt(addresses[id].site)}
	case hash >= 0 && plain.HasPrefixFold(linkMark, text[hash:]), strings.Contains(text, "://") && !strings.Contains(text, "\n"):
		return &Error{Cause: CutOffLink}
	}
	return &Error{Cause: UnknownFormat}
}

type signature struct{ prefix, name string }

func binaryFormat(start string) string {
	return formatByPrefix(start, []signature{
		{"PK\x03\x04", "ZIP"}, {"\x1f\x8b", "gzip"}, {"Rar!\x1a", "RAR"}, {"7z\xbc\xaf", "7z"},
		{"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF89a", "GIF"}, {"%PDF-", "PDF"}, {`{\rtf`, "RTF"},
		{"\xd0\xcf\x11\xe0", "Microsoft Office"}, {"SQLite f", "SQLite"}, {"\xff\xfe\x00\x00", "UTF-32"}, {"\x00\x00\xfe\xff", "UTF-32"},
	})
}

func textFormat(text string) string {
	return formatByPrefix(strings.TrimSpace(text), []signature{
		{"<!doctype html", "HTML"}, {"<html", "HTML"}, {"<?xml", "XML"}, {"<svg", "SVG"},
		{`{"`, "JSON"}, {"{\n", "JSON"}, {"[{", "JSON"},
	})
}

func formatByPrefix(text string, signatures []signature) string {
	for _, s := range signatures {
		if strings.HasPrefix(text, s.prefix) || s.prefix[0] == '<' && plain.HasPrefixFold(text, s.prefix) {
			return s.name
		}
	}
	return ""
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

func isPlainText(data []byte) bool {
	return utf8.Valid(data) && !bytes.ContainsFunc(data, func(r rune) bool {
		return unicode.IsControl(r) && !strings.ContainsRune("\t\n\r", r)
	})
}

const (
	posSize = 15 // of the board in every .pos file
	posPass = 0xf0
)

// posMoves reads a .pos file: a count, then a byte for each move, 15 × row + column from the top left.
// It has no signature, so it is known by a count that fits, and by no point being played twice.
func posMoves(data []byte) ([]logic.Move, bool) {
	if len(data) == 0 || data[0] == 0 || int(data[0]) >= len(data) {
		return nil, false
	}
	points, padding := data[1:1+int(data[0])], data[1+int(data[0]):]
	if len(bytes.Trim(padding, "\x00\x1a\r\n")) > 0 {
		return nil, false
	}
	moves := make([]logic.Move, len(points))
	for i, b := range points {
		if b == posPass {
			moves[i].Kind = logic.Pass
			continue
		}
		if b >= posSize*posSize || bytes.IndexByte(points, b) < i {
			return nil, false
		}
		moves[i].To = logic.Point{Col: int(b % posSize), Row: posSize - 1 - int(b/posSize)}
	}
	return moves, true
}

// isCutOffPos reports whether data is the start of a .pos file whose game begins in the centre.
func isCutOffPos(data []byte) bool {
	if len(data) < 2 || int(data[0]) < len(data) || data[1] != posSize*posSize/2 || isPlainText(data) {
		return false
	}
	_, fits := posMoves(append([]byte{byte(len(data) - 1)}, data[1:]...))
	return fits
}

func readPos(moves []logic.Move) (game, error) {
	return statement{rules: logic.Rules{Game: logic.Freestyle, Size: posSize}}.play(nil, moves, nil)
}
