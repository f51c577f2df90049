package logic

// NamedOpening is one of Renju's 26 ways to set the first three stones: 1 to 13 are the direct ones, and 14 to 26 the indirect.
// 0 is none of them.
type NamedOpening uint8

// NamedOpenings is how many there are.
const NamedOpenings = 26

const (
	namedSize   = 15 // the board on which they are played
	namedDirect = NamedOpenings / 2
)

// namedOpenings has each name with its third stone, counted from the centre. The second stone is h9, or i9 in the indirect ones.
var namedOpenings = [NamedOpenings + 1]struct {
	name  string
	third Point
}{
	{},
	{"Kansei", Point{0, 2}}, {"Keigetsu", Point{1, 2}}, {"Sosei", Point{2, 2}}, {"Kagetsu", Point{1, 1}}, {"Zangetsu", Point{2, 1}},
	{"Ugetsu", Point{1, 0}}, {"Kinsei", Point{2, 0}}, {"Shogetsu", Point{0, -1}}, {"Kyugetsu", Point{1, -1}}, {"Shingetsu", Point{2, -1}},
	{"Zuisei", Point{0, -2}}, {"Sangetsu", Point{1, -2}}, {"Yusei", Point{2, -2}},

	{"Chosei", Point{2, 2}}, {"Kyogetsu", Point{2, 1}}, {"Kosei", Point{2, 0}}, {"Suigetsu", Point{2, -1}}, {"Ryusei", Point{2, -2}},
	{"Ungetsu", Point{1, 0}}, {"Hogetsu", Point{1, -1}}, {"Rangetsu", Point{1, -2}}, {"Gingetsu", Point{0, -1}}, {"Myojo", Point{0, -2}},
	{"Shagetsu", Point{-1, -1}}, {"Meigetsu", Point{-1, -2}}, {"Suisei", Point{-2, -2}},
}

// String returns the opening's name in Latin letters, such as "Kagetsu", and "" for none.
func (o NamedOpening) String() string { return namedOpenings[o].name }

// Direct reports whether the second stone stands beside the first, and not diagonally from it.
func (o NamedOpening) Direct() bool { return o <= namedDirect }

// Number returns the opening's number among the direct or the indirect ones, from 1 to 13.
func (o NamedOpening) Number() int { return int(o-1)%namedDirect + 1 }

// Stones returns the opening's three stones as the books print them.
func (o NamedOpening) Stones() [3]Point {
	centre := Point{namedSize / 2, namedSize / 2}
	second := Point{1, 1}
	if o.Direct() {
		second = Point{0, 1}
	}
	return [3]Point{centre, centre.step(second, 1), centre.step(namedOpenings[o].third, 1)}
}

// NameOpening returns the opening that the first three stones make on 15×15, in any mirror image or turn, or 0.
func NameOpening(stones [3]Point) NamedOpening {
	for s := range Symmetries {
		image := [3]Point{s.Point(stones[0], namedSize), s.Point(stones[1], namedSize), s.Point(stones[2], namedSize)}
		for o := NamedOpening(1); o <= NamedOpenings; o++ {
			if o.Stones() == image {
				return o
			}
		}
	}
	return 0
}

// NamesOpenings reports whether games under these rules have named openings: the tournament forms do, on an empty 15×15 board.
func (r Rules) NamesOpenings() bool {
	return r.Game.Tournament() && r.Size == namedSize && r.First == Black && !r.HasSetup()
}

// NamedOpening returns the opening with which the game began, or 0.
func (p *Position) NamedOpening() NamedOpening {
	var stones [3]Point
	if p.ply < len(stones) || !p.rules.NamesOpenings() {
		return 0
	}
	for i, m := range p.Moves()[:len(stones)] {
		if m.Kind != Place {
			return 0
		}
		stones[i] = m.To
	}
	return NameOpening(stones)
}
