package record

import "strings"

// Open tells the format of data by its content, and finds its games. Its error is an [*Error].
func Open(data []byte) (*File, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Cause: TooLarge}
	}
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
	tree := findTree(text)
	_, hasLink := findLink(text)
	linkAlone, at := false, 0
	for raw := range strings.Lines(text) {
		_, linkHere := findLink(raw)
		treeHere := tree >= 0 && tree < at+len(raw) && (tree >= at || startsTreeWithin(text[at:], len(raw)))
		switch {
		case isPSQHeader(raw):
			return openPSQ(text[at:]), nil
		case (treeHere || linkHere) && isQuoting(raw):
		case treeHere:
			return openSGF(text[tree:])
		case linkHere:
			linkAlone = true
		}
		at += len(raw)
	}
	if linkAlone {
		return openLinks(text), nil
	}
	page := classify(decodeLines(text, ""))
	switch {
	case page.isRecord():
	case tree >= 0:
		return openSGF(text[tree:])
	case hasLink:
		return openLinks(text), nil
	}
	if name := textFormat(text); name != "" && !page.isRecord() || strings.ContainsRune(text, 0) {
		return nil, &Error{Cause: UnknownFormat, Detail: name}
	}
	if !page.mayBeRecord() {
		return nil, unknown(text)
	}
	return page.open(), nil
}

// unknown returns the error for text in which no game was found.
func unknown(text string) error {
	text = strings.TrimSpace(text)
	if hash := strings.LastIndexByte(text, '#'); hash >= 0 && hasPrefixFold(linkMark, text[hash:]) ||
		strings.Contains(text, "://") && !strings.Contains(text, "\n") {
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
		{`{"`, "JSON"}, {"{\n", "JSON"}, {"[{", "JSON"}, {`[Event "`, "PGN"},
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
