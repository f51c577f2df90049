package record

import (
	"fmt"
	"hash/fnv"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"fiverow/logic"
	"fiverow/logic/record/internal/bitpack"
	"fiverow/logic/record/internal/plain"
)

// A link is a base, linkMark, a version, and then bits, five to a character: the length of the body,
// the body, and a checksum. It holds only letters and digits, in either case, because chat programs
// drop or restyle punctuation. The length makes every cut noticed, and the checksum other damage.
const (
	linkMark = "#five"
	version1 = '1' // it is read, but no longer written
	version2 = '2'
	alphabet = "abcdefghijklmnopqrstuvwxyz234567"
	sumChars = 5
)

func writeLink(r Record, base string) string {
	p := r.position()
	study := r.Study().lines("")
	for i, line := range study {
		study[i] = strings.TrimSpace(line)
	}
	var body bodyWriter
	body.rules(p.Rules())
	body.moves(p)
	body.tags(r.notes())
	body.Text(strings.Join(study, "\n"))

	base, _, _ = strings.Cut(strings.TrimSpace(base), "#")
	var link []byte
	for _, b := range []byte(base) {
		if b <= ' ' || b > '~' || strings.IndexByte(`"<>`, b) >= 0 {
			link = fmt.Appendf(link, "%%%02X", b)
		} else {
			link = append(link, b)
		}
	}
	return string(link) + fragment(version2, body.Chars)
}

func fragment(version byte, body []byte) string {
	var whole bitpack.Writer
	whole.Number(len(body))
	whole.Chars = append(whole.Chars, body...)
	whole.Put(checksum(version, body), sumChars*bitpack.CharBits)
	for i, c := range whole.Chars {
		whole.Chars[i] = alphabet[c]
	}
	return linkMark + string(version) + string(whole.Chars)
}

func checksum(version byte, chars []byte) int {
	h := fnv.New32a()
	if version != version1 {
		chars = append([]byte{version}, chars...)
	}
	_, _ = h.Write(chars) // a hash never fails
	return int(h.Sum32() >> (32 - sumChars*bitpack.CharBits))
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
		if name := linkMark[1:]; plain.HasPrefixFold(rest, name) && plain.Digits(rest[len(name):]) > 0 {
			return rest[len(name):], true
		}
		text = rest
	}
}

// openLinks returns the games of the links in text, which has one or more.
func openLinks(text string) *File {
	link, _ := findLink(text)
	first := wholeLink(link)
	f := (&sequel{cut: func(text string) stretch { return cutLinks(text, first) }}).open(text)
	f.source.Link = true
	return f
}

// wholeLink returns the link that text begins with, or "" if that is damaged.
func wholeLink(text string) string {
	_, length, _ := linkBody(text) // the length is 0 with an error
	return text[:length]
}

// cutLinks leaves out a link that repeats the one before it, or the file's first.
func cutLinks(text, first string) stretch {
	var links []string
	var latest string
	for link, more := findLink(text); more; link, more = findLink(link) {
		// Mail often shows one link twice, as its text and its target.
		if len(links) > 0 && first != "" && plain.HasPrefixFold(link, first) || latest != "" && plain.HasPrefixFold(link, latest) {
			continue
		}
		links = append(links, link)
		latest = wholeLink(link)
	}
	if len(links) == 0 {
		return stretch{File: fileOf(links, readLink), rest: strings.LastIndexByte(text, '\n') + 1}
	}
	mark := strings.LastIndexAny(text[:len(text)-len(links[len(links)-1])], "#%")
	return stretch{fileOf(links, readLink), len(links) - 1, mark}
}

// linkBody checks what findLink found, and returns its body and its length in characters.
func linkBody(text string) (*bodyReader, int, error) {
	version := text[0]
	if version > version2 {
		return nil, 0, &Error{Cause: NewerVersion}
	}
	whole := bitpack.Reader{Chars: linkChars(text[1:])}
	chars := whole.Take(whole.Number())
	if sum := whole.Get(sumChars * bitpack.CharBits); whole.Short || sum != checksum(version, chars) || version < version1 {
		return nil, 0, &Error{Cause: CutOffLink}
	}
	return &bodyReader{bitpack.Reader{Chars: chars}, version}, 1 + whole.At/bitpack.CharBits, nil
}

func readLink(text string) (game, error) {
	body, _, err := linkBody(text)
	if err != nil {
		return game{}, err
	}
	g, err := body.game()
	if body.Short {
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
		} else if plain.Rune(r) > ' ' && r != '>' && r != '=' {
			break
		}
	}
	return chars
}

// The widths of the rules in a link's body, in bits.
const (
	gameBits   = 3
	sizeBits   = 5
	stonesBits = 6
	stepBits   = 2
)

// A link names a game, or a move that is a word, by its place in these lists. Links are out in the
// world, so a list only ever grows at its end. Version 1 knows the first few of each.
var (
	linkGames = []logic.Game{logic.Freestyle, logic.Standard, logic.Gomoku, logic.Gobang, logic.Gotoku, logic.Renju}
	linkWords = []logic.MoveKind{logic.Resign, logic.AgreeDraw, logic.Pass, logic.OutOfTime, logic.ResignBlack, logic.ResignWhite}
)

const wordsOfVersion1 = 2

// setsUpSupplies reports whether a game with limited supplies has a start of its own, which the first release refused.
func setsUpSupplies(r logic.Rules) bool {
	return !r.Game.Variant().Unlimited() && (r.HasSetup() || r.First != logic.Black)
}

// isLaterWord reports whether a move is a word that the first release did not have.
func isLaterWord(m logic.Move) bool { return slices.Contains(linkWords[wordsOfVersion1:], m.Kind) }

// pointBits is the width of a point's number, with room for two numbers past the last point.
func pointBits(size int) int { return bits.Len(uint(size*size + 1)) }

// setupLists returns the lists of set-up points that a version holds, in its order.
func setupLists(r *logic.Rules, version byte) []*[]logic.Point {
	lists := []*[]logic.Point{&r.Setup[logic.Black], &r.Setup[logic.White]}
	if version == version1 {
		return lists
	}
	return append(lists, &r.SetupBrowns, &r.SetupDots[logic.Black], &r.SetupDots[logic.White])
}

// bodyWriter writes the body of a link.
type bodyWriter struct{ bitpack.Writer }

func (w *bodyWriter) rules(r logic.Rules) {
	w.Number(slices.Index(linkGames, r.Game))
	w.Put(r.Size, sizeBits)
	w.Put(r.Stones, stonesBits)
	w.Flag(r.Slide)
	w.Flag(r.First == logic.White)
	for _, points := range setupLists(&r, version2) {
		w.Number(len(*points))
		for _, at := range *points {
			w.Put(at.Row*r.Size+at.Col, pointBits(r.Size))
		}
	}
	w.Number(r.SetupPairs[logic.Black])
	w.Number(r.SetupPairs[logic.White])
}

func (w *bodyWriter) moves(last *logic.Position) {
	size := last.Rules().Size
	width := pointBits(size)
	w.Number(last.Ply())
	for _, m := range last.Moves() {
		if !m.OnBoard() {
			w.Put(size*size, width)
			w.Number(slices.Index(linkWords, m.Kind))
			continue
		}
		w.Put(m.To.Row*size+m.To.Col, width)
		if last.Variant().Dots {
			w.Flag(m.Kind == logic.Dot)
		} else if m.Kind == logic.Slide {
			w.Put(m.From.Col-m.To.Col+1, stepBits)
			w.Put(m.From.Row-m.To.Row+1, stepBits)
		}
	}
}

func (w *bodyWriter) tags(tags []Tag) {
	w.Number(len(tags))
	for _, t := range tags {
		w.Text(t.Name)
		w.Text(t.Value)
	}
}

// bodyReader reads what a bodyWriter wrote.
type bodyReader struct {
	bitpack.Reader
	version byte
}

// start returns the position before the first move.
func (r *bodyReader) start() (*logic.Position, error) {
	var code int
	if r.version == version1 {
		code = r.Get(gameBits)
	} else {
		code = r.Number()
	}
	if code >= len(linkGames) {
		return nil, &Error{Cause: NewerVersion}
	}
	rules := logic.Rules{Game: linkGames[code], Size: max(1, r.Get(sizeBits)), Stones: r.Get(stonesBits), Slide: r.Get(1) == 1}
	if r.Get(1) == 1 {
		rules.First = logic.White
	}
	for _, points := range setupLists(&rules, r.version) {
		for n := min(r.Number(), rules.Size*rules.Size); n > 0; n-- {
			*points = append(*points, r.point(rules.Size))
		}
	}
	if r.version != version1 {
		rules.SetupPairs[logic.Black], rules.SetupPairs[logic.White] = r.Number(), r.Number()
	}
	return begin(rules)
}

func (r *bodyReader) point(size int) logic.Point {
	n := r.Get(pointBits(size))
	return logic.Point{Col: n % size, Row: n / size}
}

// play reads one move, and plays it.
func (r *bodyReader) play(p *logic.Position, size int) (*logic.Position, error) {
	m := logic.Move{To: r.point(size)}
	switch {
	case r.version == version1 && m.To.Row == size && m.To.Col < wordsOfVersion1:
		m = logic.Move{Kind: linkWords[m.To.Col]}
	case m.To == logic.Point{Row: size}:
		word := r.Number()
		if word >= len(linkWords) {
			return nil, &Error{Cause: NewerVersion}
		}
		m = logic.Move{Kind: linkWords[word]}
	case p.Variant().Dots && r.Get(1) == 1:
		m.Kind = logic.Dot
	case p.Sliding():
		m.Kind = logic.Slide
		m.From = logic.Point{Col: m.To.Col + r.Get(stepBits) - 1, Row: m.To.Row + r.Get(stepBits) - 1}
	}
	return p.Play(m)
}

func (r *bodyReader) game() (game, error) {
	p, err := r.start()
	if err != nil {
		return game{}, err
	}
	for n, size := r.Number(), p.Rules().Size; n > 0; n-- {
		p, err = r.play(p, size)
		if err != nil {
			return game{}, err
		}
	}
	g := game{Record: Record{Position: p}}
	for n := r.Number(); n > 0 && !r.Short; n-- {
		if t := (Tag{r.Text(), r.Text()}); !strings.EqualFold(t.Name, heldStudyTag) {
			g.Tags = append(g.Tags, t)
		}
	}
	if r.version != version1 {
		study := r.Text()
		g.study = func(b *builder) { b.readLines(study) }
	}
	return g, g.checkOpening()
}
