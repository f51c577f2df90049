package record

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"strings"
	"unicode"

	"fiverow/logic"
)

// A link is a base, linkMark, linkVersion, and then bits, five to a character: the length of the body,
// the body, and a checksum. It holds only letters and digits, in either case, because chat programs
// drop or restyle punctuation. The length makes every cut noticed, and the checksum other damage.
const (
	linkMark    = "#five"
	linkVersion = '1'
	alphabet    = "abcdefghijklmnopqrstuvwxyz234567"
	charBits    = 5
	sumChars    = 5
)

// The widths of the rules in a link's body, in bits.
const (
	gameBits   = 3
	sizeBits   = 5
	stonesBits = 6
	stepBits   = 2
)

// Link returns the game and its tags as a link on one line. Base is the address of the game's page, and may be empty.
func (r Record) Link(base string) string {
	var body bitWriter
	body.rules(r.Position.Rules())
	body.moves(r.Position)
	body.tags(r.notes())

	base, _, _ = strings.Cut(strings.TrimSpace(base), "#")
	var link []byte
	for _, b := range []byte(base) {
		if b <= ' ' || b > '~' || strings.IndexByte(`"<>`, b) >= 0 {
			link = fmt.Appendf(link, "%%%02X", b)
		} else {
			link = append(link, b)
		}
	}
	return string(link) + fragment(body.chars)
}

func fragment(body []byte) string {
	var whole bitWriter
	whole.number(len(body))
	whole.chars = append(whole.chars, body...)
	whole.put(checksum(body), sumChars*charBits)
	for i, c := range whole.chars {
		whole.chars[i] = alphabet[c]
	}
	return linkMark + string(linkVersion) + string(whole.chars)
}

func checksum(chars []byte) int {
	h := fnv.New32a()
	_, _ = h.Write(chars) // a hash never fails
	return int(h.Sum32() >> (32 - sumChars*charBits))
}

// pointBits is the width of a point's number. Two numbers past the last point stand for resign and draw.
func pointBits(size int) int { return bits.Len(uint(size*size + 1)) }

func (w *bitWriter) rules(r logic.Rules) {
	w.put(int(r.Game), gameBits)
	w.put(r.Size, sizeBits)
	w.put(r.Stones, stonesBits)
	w.flag(r.Slide)
	w.put(int(r.First), 1)
	for _, points := range r.Setup {
		w.number(len(points))
		for _, at := range points {
			w.put(at.Row*r.Size+at.Col, pointBits(r.Size))
		}
	}
}

func (w *bitWriter) moves(last *logic.Position) {
	rules := last.Rules()
	size, width := rules.Size, pointBits(rules.Size)
	w.number(last.Ply())
	for _, m := range last.Moves() {
		if !m.OnBoard() {
			w.put(size*size+int(m.Kind-logic.Resign), width)
			continue
		}
		w.put(m.To.Row*size+m.To.Col, width)
		if rules.Game == logic.Gotoku {
			w.flag(m.Kind == logic.Dot)
		} else if m.Kind == logic.Slide {
			w.put(m.From.Col-m.To.Col+1, stepBits)
			w.put(m.From.Row-m.To.Row+1, stepBits)
		}
	}
}

func (w *bitWriter) tags(tags []Tag) {
	w.number(len(tags))
	for _, t := range tags {
		w.text(t.Name)
		w.text(t.Value)
	}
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
			if rest, isHash = strings.CutPrefix(rest, "23"); !isHash {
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

// readLink reads what findLink found.
func readLink(text string) (Record, Source, error) {
	if text[0] > linkVersion {
		return Record{}, Source{}, &Error{Cause: NewerVersion}
	}
	whole := bitReader{chars: linkChars(text[1:])}
	body := bitReader{chars: whole.take(whole.number())}
	if sum := whole.get(sumChars * charBits); whole.short || sum != checksum(body.chars) || text[0] != linkVersion {
		return Record{}, Source{}, &Error{Cause: CutOffLink}
	}
	p, err := begin(body.rules())
	for n := body.number(); n > 0 && err == nil; n-- {
		p, err = p.Play(body.move(p))
	}
	r := Record{Position: p}
	for n := body.number(); n > 0 && !body.short; n-- {
		r.Tags = append(r.Tags, Tag{body.text(), body.text()})
	}
	if body.short {
		err = &Error{Cause: CutOffLink}
	}
	games := 1
	for rest, more := findLink(text); more; rest, more = findLink(rest) {
		// Mail often shows one link twice, as its text and its target.
		if !hasPrefixFold(rest, text[:1+whole.at/charBits]) {
			games++
		}
	}
	return r, Source{Games: games, Link: true}, err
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

func (r *bitReader) rules() logic.Rules {
	rules := logic.Rules{Game: logic.Game(r.get(gameBits)), Size: max(1, r.get(sizeBits)), Stones: r.get(stonesBits)}
	rules.Slide, rules.First = r.get(1) == 1, logic.Colour(r.get(1))
	for c := range rules.Setup {
		for n := min(r.number(), rules.Size*rules.Size); n > 0; n-- {
			rules.Setup[c] = append(rules.Setup[c], r.point(rules.Size))
		}
	}
	return rules
}

func (r *bitReader) point(size int) logic.Point {
	n := r.get(pointBits(size))
	return logic.Point{Col: n % size, Row: n / size}
}

func (r *bitReader) move(p *logic.Position) logic.Move {
	rules := p.Rules()
	m := logic.Move{To: r.point(rules.Size)}
	switch {
	case m.To.Row == rules.Size && m.To.Col <= 1:
		return logic.Move{Kind: logic.Resign + logic.MoveKind(m.To.Col)}
	case rules.Game == logic.Gotoku && r.get(1) == 1:
		m.Kind = logic.Dot
	case p.Sliding():
		m.Kind = logic.Slide
		m.From = logic.Point{Col: m.To.Col + r.get(stepBits) - 1, Row: m.To.Row + r.get(stepBits) - 1}
	}
	return m
}
