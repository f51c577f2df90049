package record

import (
	"math/bits"
	"slices"
	"strings"

	"fiverow/logic"
)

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
type bodyWriter struct{ bitWriter }

func (w *bodyWriter) rules(r logic.Rules) {
	w.number(slices.Index(linkGames, r.Game))
	w.put(r.Size, sizeBits)
	w.put(r.Stones, stonesBits)
	w.flag(r.Slide)
	w.flag(r.First == logic.White)
	for _, points := range setupLists(&r, version2) {
		w.number(len(*points))
		for _, at := range *points {
			w.put(at.Row*r.Size+at.Col, pointBits(r.Size))
		}
	}
	w.number(r.SetupPairs[logic.Black])
	w.number(r.SetupPairs[logic.White])
}

func (w *bodyWriter) moves(last *logic.Position) {
	size := last.Rules().Size
	width := pointBits(size)
	w.number(last.Ply())
	for _, m := range last.Moves() {
		if !m.OnBoard() {
			w.put(size*size, width)
			w.number(slices.Index(linkWords, m.Kind))
			continue
		}
		w.put(m.To.Row*size+m.To.Col, width)
		if last.Variant().Dots {
			w.flag(m.Kind == logic.Dot)
		} else if m.Kind == logic.Slide {
			w.put(m.From.Col-m.To.Col+1, stepBits)
			w.put(m.From.Row-m.To.Row+1, stepBits)
		}
	}
}

func (w *bodyWriter) tags(tags []Tag) {
	w.number(len(tags))
	for _, t := range tags {
		w.text(t.Name)
		w.text(t.Value)
	}
}

// bodyReader reads what a bodyWriter wrote.
type bodyReader struct {
	bitReader
	version byte
}

// start returns the position before the first move.
func (r *bodyReader) start() (*logic.Position, error) {
	var code int
	if r.version == version1 {
		code = r.get(gameBits)
	} else {
		code = r.number()
	}
	if code >= len(linkGames) {
		return nil, &Error{Cause: NewerVersion}
	}
	rules := logic.Rules{Game: linkGames[code], Size: max(1, r.get(sizeBits)), Stones: r.get(stonesBits), Slide: r.get(1) == 1}
	if r.get(1) == 1 {
		rules.First = logic.White
	}
	for _, points := range setupLists(&rules, r.version) {
		for n := min(r.number(), rules.Size*rules.Size); n > 0; n-- {
			*points = append(*points, r.point(rules.Size))
		}
	}
	if r.version != version1 {
		rules.SetupPairs[logic.Black], rules.SetupPairs[logic.White] = r.number(), r.number()
	}
	return begin(rules)
}

func (r *bodyReader) point(size int) logic.Point {
	n := r.get(pointBits(size))
	return logic.Point{Col: n % size, Row: n / size}
}

// play reads one move, and plays it.
func (r *bodyReader) play(p *logic.Position, size int) (*logic.Position, error) {
	m := logic.Move{To: r.point(size)}
	switch {
	case r.version == version1 && m.To.Row == size && m.To.Col < wordsOfVersion1:
		m = logic.Move{Kind: linkWords[m.To.Col]}
	case m.To == logic.Point{Row: size}:
		word := r.number()
		if word >= len(linkWords) {
			return nil, &Error{Cause: NewerVersion}
		}
		m = logic.Move{Kind: linkWords[word]}
	case p.Variant().Dots && r.get(1) == 1:
		m.Kind = logic.Dot
	case p.Sliding():
		m.Kind = logic.Slide
		m.From = logic.Point{Col: m.To.Col + r.get(stepBits) - 1, Row: m.To.Row + r.get(stepBits) - 1}
	}
	return p.Play(m)
}

func (r *bodyReader) game() (game, error) {
	p, err := r.start()
	if err != nil {
		return game{}, err
	}
	for n, size := r.number(), p.Rules().Size; n > 0; n-- {
		p, err = r.play(p, size)
		if err != nil {
			return game{}, err
		}
	}
	g := game{Record: Record{Position: p}}
	for n := r.number(); n > 0 && !r.short; n-- {
		if t := (Tag{r.text(), r.text()}); !strings.EqualFold(t.Name, heldStudyTag) {
			g.Tags = append(g.Tags, t)
		}
	}
	if r.version != version1 {
		study := r.text()
		g.study = func(b *builder) { b.readLines(study) }
	}
	return g, g.checkOpening()
}
