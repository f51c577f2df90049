package record

import (
	"fmt"
	"hash/fnv"
	"strings"
	"unicode"
)

// A link is a base, linkMark, a version, and then bits, five to a character: the length of the body,
// the body, and a checksum. It holds only letters and digits, in either case, because chat programs
// drop or restyle punctuation. The length makes every cut noticed, and the checksum other damage.
const (
	linkMark = "#five"
	version1 = '1' // it is read, but no longer written
	version2 = '2'
	alphabet = "abcdefghijklmnopqrstuvwxyz234567"
	charBits = 5
	sumChars = 5
)

// Link returns the game and its tags as a link on one line. Base is the address of the game's page, and may be empty.
func (r Record) Link(base string) string {
	p, study := r.position(), r.Study().lines("")
	for i, line := range study {
		study[i] = strings.TrimSpace(line)
	}
	var body bodyWriter
	body.rules(p.Rules())
	body.moves(p)
	body.tags(r.notes())
	body.text(strings.Join(study, "\n"))

	base, _, _ = strings.Cut(strings.TrimSpace(base), "#")
	var link []byte
	for _, b := range []byte(base) {
		if b <= ' ' || b > '~' || strings.IndexByte(`"<>`, b) >= 0 {
			link = fmt.Appendf(link, "%%%02X", b)
		} else {
			link = append(link, b)
		}
	}
	return string(link) + fragment(version2, body.chars)
}

func fragment(version byte, body []byte) string {
	var whole bitWriter
	whole.number(len(body))
	whole.chars = append(whole.chars, body...)
	whole.put(checksum(version, body), sumChars*charBits)
	for i, c := range whole.chars {
		whole.chars[i] = alphabet[c]
	}
	return linkMark + string(version) + string(whole.chars)
}

func checksum(version byte, chars []byte) int {
	h := fnv.New32a()
	if version != version1 {
		chars = append([]byte{version}, chars...)
	}
	_, _ = h.Write(chars) // a hash never fails
	return int(h.Sum32() >> (32 - sumChars*charBits))
}

// findLink returns what follows the mark of the first link in text, from its version on.
func findLink(text string) (string, bool) {
	for {
		i := strings.IndexAny(text, "#%")
		if i < 0 {
			return "", false
		}
		rest := text[i+1:]
		if text[i] == '%' {
			// Each pass through a redirect turns "#" into "%23", and "%" into "%25".
			for strings.HasPrefix(rest, "25") {
				rest = rest[2:]
			}
			var isHash bool
			rest, isHash = strings.CutPrefix(rest, "23")
			if !isHash {
				text = rest
				continue
			}
		}
		if name := linkMark[1:]; hasPrefixFold(rest, name) && digits(rest[len(name):]) > 0 {
			return rest[len(name):], true
		}
		text = rest
	}
}

// openLinks returns the games of the links in text, which has one or more.
func openLinks(text string) *File {
	var links []string
	var first, latest string
	for link, more := findLink(text); more; link, more = findLink(link) {
		// Mail often shows one link twice, as its text and its target.
		if first != "" && hasPrefixFold(link, first) || latest != "" && hasPrefixFold(link, latest) {
			continue
		}
		links, latest = append(links, link), ""
		if _, length, err := linkBody(link); err == nil {
			latest = link[:length]
		}
		if len(links) == 1 {
			first = latest
		}
	}
	f := fileOf(links, readLink)
	f.source.Link = true
	return f
}

// linkBody checks what findLink found, and returns its body and its length in characters.
func linkBody(text string) (*bodyReader, int, error) {
	version := text[0]
	if version > version2 {
		return nil, 0, &Error{Cause: NewerVersion}
	}
	whole := bitReader{chars: linkChars(text[1:])}
	chars := whole.take(whole.number())
	if sum := whole.get(sumChars * charBits); whole.short || sum != checksum(version, chars) || version < version1 {
		return nil, 0, &Error{Cause: CutOffLink}
	}
	return &bodyReader{bitReader{chars: chars}, version}, 1 + whole.at/charBits, nil
}

func readLink(text string) (game, error) {
	body, _, err := linkBody(text)
	if err != nil {
		return game{}, err
	}
	g, err := body.game()
	if body.short {
		return game{}, &Error{Cause: CutOffLink}
	}
	return g, err
}

// linkChars returns the values of a link's characters. It reads on past the breaks and quotation
// marks that mail puts into a long line, since the length says where the link ends.
func linkChars(text string) []byte {
	var chars []byte
	for _, r := range text {
		if i := strings.IndexRune(alphabet, unicode.ToLower(r)); i >= 0 {
			chars = append(chars, byte(i))
		} else if plainRune(r) > ' ' && r != '>' && r != '=' {
			break
		}
	}
	return chars
}
