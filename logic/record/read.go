package record

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"fiverow/logic"
)

// Open tells the format of data by its content, and finds its games. Its error is an [*Error].
func Open(data []byte) (*File, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Cause: TooLarge}
	}
	f, err := openData(data)
	// A short text can have the shape of a .pos file by chance.
	if moves, ok := posMoves(data); ok && (err != nil || !isPlainText(data)) {
		f, err = fileOf([][]logic.Move{moves}, readPos), nil
	}
	return f, err
}

func openData(data []byte) (*File, error) {
	if name := binaryFormat(string(data[:min(len(data), 8)])); name != "" {
		return nil, &Error{Cause: UnknownFormat, Detail: name}
	}
	return openText(toText(data))
}

// openText chooses the reader. Any format may have text around it, and a tag of a .five record may
// quote SGF or a link. So those win where they stand on their own, and in a tag only if no record does.
func openText(text string) (*File, error) {
	if strings.TrimSpace(text) == "" {
		return nil, &Error{Cause: Empty}
	}
	// A record may have a bracketed title, or quote anything in a tag.
	lines := sync.OnceValue(func() page { return classify(decodeLines(text, "")) })
	isRecord := sync.OnceValue(func() bool { return lines().isRecord() })
	tree := findTree(text)
	linkAlone, xmlTried, at := false, false, 0
	for raw := range strings.Lines(text) {
		if !xmlTried && strings.HasPrefix(strings.TrimLeft(raw, ">"+spaces), "<") {
			if f := openRIF(text[at:]); f != nil {
				return f, nil
			}
			xmlTried = true
		}
		_, linkHere := findLink(raw)
		treeHere := tree >= 0 && tree < at+len(raw) && (tree >= at || startsTreeWithin(text[at:], len(raw)))
		switch {
		case isPSQHeader(raw):
			return openPSQ(text[at:]), nil
		case !linkAlone && isPGNTag(raw) && !isRecord():
			return openPGN(text[at:]), nil
		case (treeHere || linkHere) && isQuoting(raw):
		case treeHere:
			return openSGF(text[tree:])
		case linkHere:
			linkAlone = true
		}
		at += len(raw)
	}
	switch _, hasLink := findLink(text); {
	case linkAlone:
		return openLinks(text), nil
	case isRecord() && !strings.ContainsRune(text, 0):
		return lines().open(), nil
	case isRecord():
		return nil, &Error{Cause: UnknownFormat}
	case tree >= 0:
		return openSGF(text[tree:])
	case hasLink:
		return openLinks(text), nil
	}
	return openUnmarked(decodeLines(text, ""), lines())
}

// openUnmarked chooses among the formats that have no mark of their own.
func openUnmarked(text string, lines page) (*File, error) {
	if name := textFormat(text); name != "" || strings.ContainsRune(text, 0) {
		return nil, &Error{Cause: UnknownFormat, Detail: name}
	}
	if f := openAddresses(text); f != nil {
		return f, nil
	}
	if f := openRec(text, lines); f != nil {
		return f, nil
	}
	if moves, ok := findBarePGN(text); ok {
		return openPGN(moves), nil
	}
	if !lines.mayBeRecord() {
		return nil, unknown(text)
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

// unknown returns the error for text in which no game was found.
func unknown(text string) error {
	text = strings.TrimSpace(text)
	hash := strings.LastIndexByte(text, '#')
	addresses, _ := findAddresses(text)
	switch id := slices.IndexFunc(addresses, address.holdsID); {
	case id >= 0 && (hash < 0 || !hasPrefixFold(text[hash:], "#fi")):
		return &Error{Cause: OnlyAnID, Detail: excerpt(addresses[id].site)}
	case hash >= 0 && hasPrefixFold(linkMark, text[hash:]), strings.Contains(text, "://") && !strings.Contains(text, "\n"):
		return &Error{Cause: CutOffLink}
	}
	return &Error{Cause: UnknownFormat}
}

type signature struct{ prefix, name string }

func binaryFormat(start string) string {
	return match(start, []signature{
		{"\xffRenLib", "RenLib"}, {"PK\x03\x04", "ZIP"}, {"\x1f\x8b", "gzip"}, {"Rar!\x1a", "RAR"}, {"7z\xbc\xaf", "7z"},
		{"\x89PNG", "PNG"}, {"\xff\xd8\xff", "JPEG"}, {"GIF89a", "GIF"}, {"%PDF-", "PDF"}, {`{\rtf`, "RTF"},
		{"\xd0\xcf\x11\xe0", "Microsoft Office"}, {"SQLite f", "SQLite"},
	})
}

func textFormat(text string) string {
	return match(strings.TrimSpace(text), []signature{
		{"<!doctype html", "HTML"}, {"<html", "HTML"}, {"<?xml", "XML"}, {"<svg", "SVG"},
		{`{"`, "JSON"}, {"{\n", "JSON"}, {"[{", "JSON"},
	})
}

func match(text string, signatures []signature) string {
	for _, s := range signatures {
		if strings.HasPrefix(text, s.prefix) || s.prefix[0] == '<' && hasPrefixFold(text, s.prefix) {
			return s.name
		}
	}
	return ""
}
