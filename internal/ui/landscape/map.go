// Package landscape draws the journey's twelve lands: as a map that fills a window of any width, and as the backdrop of a card.
//
// The ground is flat colour. All else is stamps, such as a tree or a piece of a river, each made once for the size in use,
// when it first comes near the view. So a wide window costs few more pixels to make than a narrow one.
package landscape

import (
	"math"
	"slices"
	"sort"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/sketch"
)

// The map's measures, in its own units. Its x is 0 in the middle, and its y is 0 at the lower end and falls toward Dragon.
const (
	pace       = 7.0   // between two points of the road
	stopGap    = 114.0 // the least between two stops, along the road
	approach   = 84.0  // from a border to the road's first bend
	yard       = 236.0 // from a land's last stop to its border
	forecourt  = 110.0 // below the first land
	skyHeight  = 330.0 // above the last
	figureSide = 150.0
)

// Map is the lands, laid out for one window. The places that it returns are in layout units from its top left corner.
type Map struct {
	// Zoom is the number of layout units to one of the map's.
	Zoom float64

	half, height float64
	grand        float64 // how much a wide window enlarges a home and its animal
	road         []paint.Vec
	stops        []int // among the points of the road
	regions      []region
}

// region is a land's part of the map.
type region struct {
	*land
	index            int
	top, bottom      float64
	gate             float64 // the x at which the road leaves it
	host, home, sign paint.Vec
	road             []paint.Vec
	standing, lying  []placed // nil until it is first drawn
}

// placed is a prop with its foot on the map.
type placed struct {
	prop
	at   paint.Vec
	size float64
}

// New lays out a map for a window, with a number of stops in each land.
func New(window paint.Vec, stops []int) *Map {
	m := &Map{Zoom: math.Round(20*max(0.8, min(window.X/360, window.Y/560, 1.05))) / 20}
	m.half = window.X / 2 / m.Zoom
	reach := min(m.half-62, 270)
	m.grand = 1 + math.Round((reach-118)/50)/12
	side, y := -1.0, -forecourt
	for i, count := range stops {
		r := region{land: &lands[i], index: i, bottom: y, sign: paint.Vec{X: -side * min(reach-44, 60), Y: y - 56}}
		first := len(m.road)
		if i == 0 {
			r.bottom, r.sign.Y = 50, y-30
			m.road = []paint.Vec{{X: side * (reach - 90), Y: 20}}
			m.paveThrough(vec(m.road[0]), vec{X: side * (reach - 64), Y: y / 2}, vec{X: side * (reach - 12), Y: y - 10},
				vec{X: side * reach, Y: y - approach})
		}
		m.paveThrough(vec(m.road[len(m.road)-1]), vec{X: side * reach, Y: y - approach})
		begin := len(m.road) + 4
		needed := int(math.Ceil(float64(count-1) * stopGap / (2*reach + 70)))
		sweeps := max(2+i%2, needed) // so that the homes change sides
		bends := slices.Repeat([]float64{side * reach, -side * reach}, sweeps)[:sweeps+1]
		for n := 1; n < sweeps && sweeps > max(2, needed); n++ {
			bends[n] = math.Copysign(max(100, 0.5*reach), bends[n])
		}
		climb := 170 - 80*(m.grand-1)*float64(sweeps-1) // from one bend to the next; a wide window shows a whole land
		m.wind(bends, y-approach, climb, i)
		for n := range count {
			m.stops = append(m.stops, begin+(len(m.road)-1-begin)*n/(count-1))
		}
		side *= float64(1 - 2*(sweeps%2))
		last := paint.Vec{X: side * reach, Y: y - approach - climb*float64(sweeps)}
		r.gate, r.top = last.X, last.Y-yard*m.grand
		r.host = last.Minus(paint.Vec{X: side * 94 * m.grand, Y: 14})
		r.home = last.Minus(paint.Vec{X: side * (204 + 260*(m.grand-1)), Y: 34})
		if r.border.kind != summit {
			m.paveThrough(vec(last), vec{X: last.X + side*12*m.grand, Y: (last.Y + r.top + 70) / 2}, vec{X: last.X, Y: r.top + 70},
				vec{X: last.X, Y: r.top + 50}, vec{X: last.X, Y: r.top})
		}
		r.road = m.road[first:]
		m.regions, y = append(m.regions, r), r.top
	}
	m.height = skyHeight - y
	return m
}

// wind lays the road from side to side, upward from y, through the x of each bend.
func (m *Map) wind(bends []float64, y, climb float64, seed int) {
	knots := []vec{{X: bends[0], Y: y + 1}, {X: bends[0], Y: y}}
	for i, x := range bends[1:] {
		from, to := bends[i]+math.Copysign(68, x), x-math.Copysign(68, x)
		knots = append(knots, vec{X: from, Y: y - 0.36*climb})
		if third := (to - from) / 3; math.Abs(third) > 100 { // a long stretch meanders
			sway := 8 + 12*chance(seed, i, 0)
			knots = append(knots, vec{X: from + third, Y: y - 0.45*climb + sway}, vec{X: to - third, Y: y - 0.55*climb - sway})
		}
		y -= climb
		knots = append(knots, vec{X: to, Y: y + 0.36*climb}, vec{X: x, Y: y})
	}
	m.paveThrough(append(knots, vec{X: bends[len(bends)-1], Y: y - 1})...)
}

// paveThrough lengthens the road along a curve, a pace at a time.
func (m *Map) paveThrough(knots ...vec) {
	for _, v := range sketch.Through(knots...) {
		to := paint.Vec(v)
		for end := m.road[len(m.road)-1]; to.Minus(end).Len() >= pace; m.road = append(m.road, end) {
			end = end.Toward(to, pace/to.Minus(end).Len())
		}
	}
}

func (m *Map) place(v paint.Vec) paint.Vec {
	return v.Plus(paint.Vec{X: m.half, Y: m.height}).Times(m.Zoom)
}

// Height returns the length of the whole map.
func (m *Map) Height() float64 { return m.height * m.Zoom }

// step returns the point of the road for a stop, counted through all lands. A fraction lies on the way to the next.
func (m *Map) step(stop float64) float64 {
	i := int(stop)
	from, to := m.stops[i], m.stops[min(i+1, len(m.stops)-1)]
	return float64(from) + float64(to-from)*(stop-float64(i))
}

// Stop returns where a stop lies, counted through all lands. A fraction lies on the road to the next.
func (m *Map) Stop(stop float64) paint.Vec {
	i, part := math.Modf(m.step(stop))
	return m.place(m.road[int(i)].Toward(m.road[min(int(i)+1, len(m.road)-1)], part))
}

// Host returns the square in which a land's animal stands.
func (m *Map) Host(land int) paint.Rect {
	side := figureSide * m.grand
	return m.place(m.regions[land].host.Minus(paint.Vec{Y: 0.44 * side})).Square(side * m.Zoom)
}

// Sign returns the board at a land's beginning, for its name.
func (m *Map) Sign(land int) paint.Rect {
	at := m.place(m.regions[land].sign)
	return paint.Rect{X: at.X - 81*m.Zoom, Y: at.Y - 57*m.Zoom, W: 162 * m.Zoom, H: 40 * m.Zoom}
}

// plant scatters a region's props: sights first, then trees, which are thicker far from the road, and then what fits between.
func (m *Map) plant(r *region) {
	r.standing = []placed{{r.land.home(), r.home, m.grand}, {prop{drawing: signboard}, r.sign, 1}}
	if x := -1.3 * r.gate; r.border.kind == cliff && m.grand > 1 {
		r.standing = append(r.standing, placed{prop{waterfall, water, 0}, paint.Vec{X: x, Y: r.top + r.wave(x) + 56}, 1})
	}
	m.scatter(r, r.sights, 1, 50, 1, 1.25)
	m.scatter(r, r.trees, 2, 46, 0.8, 1, 1.2)
	m.scatter(r, r.plants, 3, 44, 0.85, 1.05)
	sort.Slice(r.standing, func(a, b int) bool { return r.standing[a].at.Y < r.standing[b].at.Y })
	r.spots(m.half, 4, 52, func(at paint.Vec, luck float64) {
		t := append([]prop{r.grass(), r.grass()}, r.litter...)[int(4*luck)]
		if r.clear(at, 30) {
			r.lying = append(r.lying, placed{t, at, 1})
		}
	})
}

// spots visits a place in each cell of a grid over the region, in no order, with a number from 0 to 1.
func (r *region) spots(half float64, seed int, cell float64, visit func(at paint.Vec, luck float64)) {
	seed += 8 * r.index
	columns, rows := 2*int(half/cell+1), int((r.bottom-r.top-110)/cell)
	const stride = 7919 // a prime, so that every cell comes once
	for n := range columns * rows {
		i := (n + seed) * stride % (columns * rows)
		col, row := i%columns-columns/2, i/columns
		at := paint.Vec{X: float64(col) + chance(col, row, seed), Y: float64(row) + chance(row, col, seed+100)}.Times(cell)
		visit(paint.Vec{X: at.X, Y: r.bottom - 46 - at.Y}, chance(col, row, seed+200))
	}
}

// scatter sets props wherever they have room, as far as their rank lets them: 1 is rare, 2 grows in groves, and 3 fills gaps.
func (m *Map) scatter(r *region, props []prop, rank int, cell float64, sizes ...float64) {
	count := 0
	r.spots(m.half, rank, cell, func(at paint.Vec, luck float64) {
		t := placed{props[count%len(props)], at, sizes[int(luck*997)%len(sizes)]}
		grove := math.Sin(at.X/95+float64(r.index)) * math.Sin(at.Y/80)
		wanted := [...]bool{
			1: count < min(len(props), int(m.half/130+1)) && math.Abs(at.X) < m.half-30,
			2: luck < 0.1+0.45*grove+0.8*math.Pow(math.Abs(at.X)/m.half, 3),
			3: luck < 0.42,
		}
		if wanted[rank] && r.hasRoom(t, m.grand) {
			r.standing = append(r.standing, t)
			count++
		}
	})
}

// body returns the middle of what a prop covers, and how far that reaches.
func (t placed) body() (paint.Vec, float64) {
	return t.at.Minus(paint.Vec{Y: t.size * t.height / 2}), t.size * (t.reach + t.height/2) / 2
}

// hasRoom reports whether a prop would hide neither the road nor the animal, and stand in no other. Trees may hide each other.
func (r *region) hasRoom(t placed, grand float64) bool {
	middle, reach := t.body()
	top := t.at.Minus(paint.Vec{Y: t.size * t.height * 0.85})
	if !r.clear(middle, t.size*t.reach+26) || !r.clear(t.at, 40) || !r.clear(top, 30) ||
		middle.Minus(r.host).Plus(paint.Vec{Y: 50}).Len() < reach+60*grand {
		return false
	}
	return !slices.ContainsFunc(r.standing, func(other placed) bool {
		at, far := other.body()
		crowding := 0.98
		if slices.Contains(r.trees, t.prop) && slices.Contains(r.trees, other.prop) {
			crowding = 0.5
		}
		return at.Minus(middle).Len() < crowding*(reach+far)
	})
}

// clear reports whether the road keeps its distance from a place.
func (r *region) clear(at paint.Vec, distance float64) bool {
	for i := 0; i < len(r.road); i += 3 {
		if d := r.road[i].Minus(at); d.X*d.X+d.Y*d.Y < distance*distance {
			return false
		}
	}
	return true
}
