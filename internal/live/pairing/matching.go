package pairing

import "slices"

// graph says which two may be paired.
type graph [][]bool

func newGraph(n int, joins func(a, b int) bool) graph {
	g := make(graph, n)
	for a := range g {
		g[a] = make([]bool, n)
		for b := range a {
			g[a][b] = joins(b, a)
			g[b][a] = g[a][b]
		}
	}
	return g
}

// What a matching has in place of a partner.
const (
	single = -1
	gone   = -2 // from the graph
)

// matching is as many pairs as a graph allows.
type matching struct {
	graph
	mate []int
	size int
}

// match returns a largest matching. Those early in the order have a partner rather than later ones.
func (g graph) match(order []int) matching {
	m := matching{graph: g, mate: slices.Repeat([]int{single}, len(g))}
	for _, v := range order {
		if m.mate[v] == single {
			m.augment(v)
		}
	}
	return m
}

// after returns the matching of the rest once two are paired, and false if that costs a pair that the graph allows.
func (m matching) after(a, b int) (matching, bool) {
	wanted := m.size
	if m.graph[a][b] {
		wanted--
	}
	m.mate = slices.Clone(m.mate)
	for _, v := range [...]int{a, b} {
		if partner := m.mate[v]; partner != single {
			m.mate[partner] = single
			m.size--
		}
		m.mate[v] = gone
	}
	for v := 0; v < len(m.mate) && m.size < wanted; v++ {
		if m.mate[v] == single {
			m.augment(v)
		}
	}
	return m, m.size == wanted
}

// partners returns, by one search, all with whom [matching.after] can pair someone. It is nil unless everyone has a partner.
func (m matching) partners(a int) []bool {
	if slices.Contains(m.mate, single) {
		return nil
	}
	left := m.mate[a]
	m.mate = slices.Clone(m.mate)
	m.mate[a], m.mate[left] = gone, single
	spare := m.augment(left)
	for b := range spare {
		spare[b] = spare[b] && m.graph[a][b]
	}
	return spare
}

// augment finds a partner for a single, if others can change theirs so that nobody loses one. It is Edmonds's blossom algorithm.
// If there is none, it returns all who could be the single in its place.
func (m *matching) augment(root int) (spare []bool) {
	n := len(m.mate)
	t := tree{mate: m.mate, parent: slices.Repeat([]int{single}, n), base: everyone(n), queued: make([]bool, n)}
	t.push(root)
	for i := 0; i < len(t.queue); i++ {
		v := t.queue[i]
		for w, joined := range m.graph[v] { // this finds most partners, before any blossom has to be shrunk
			if joined && w != root && m.mate[w] == single {
				t.parent[w] = v
				t.flip(w)
				m.size++
				return nil
			}
		}
		for w, joined := range m.graph[v] {
			switch {
			case !joined || m.mate[w] == gone || m.mate[v] == w || t.base[v] == t.base[w]:
			case w == root || t.parent[m.mate[w]] != single:
				t.shrink(v, w)
			case t.parent[w] == single:
				t.parent[w] = v
				t.push(m.mate[w])
			}
		}
	}
	return t.queued
}

// tree is the paths from a single on which pairs and possible pairs alternate.
type tree struct {
	mate, parent []int
	base         []int // of the blossom that each lies in
	queue        []int
	queued       []bool
}

func (t *tree) push(v int) {
	if !t.queued[v] {
		t.queued[v] = true
		t.queue = append(t.queue, v)
	}
}

// flip changes the partners along the path from another single to the root.
func (t *tree) flip(w int) {
	for w != single {
		v := t.parent[w]
		next := t.mate[v]
		t.mate[v], t.mate[w] = w, v
		w = next
	}
}

// shrink makes one vertex of the odd cycle that an edge closes.
func (t *tree) shrink(v, w int) {
	base := t.fork(v, w)
	inside := make([]bool, len(t.mate))
	for _, ends := range [...][2]int{{v, w}, {w, v}} {
		for at, from := ends[0], ends[1]; t.base[at] != base; at = t.parent[from] {
			inside[t.base[at]] = true
			inside[t.base[t.mate[at]]] = true
			t.parent[at] = from
			from = t.mate[at]
		}
	}
	for u := range t.base {
		if inside[t.base[u]] {
			t.base[u] = base
			t.push(u)
		}
	}
}

// fork returns where the paths of two vertices to the root meet.
func (t *tree) fork(v, w int) int {
	passed := make([]bool, len(t.mate))
	for v = t.base[v]; t.mate[v] != single; v = t.base[t.parent[t.mate[v]]] {
		passed[v] = true
	}
	passed[v] = true
	w = t.base[w]
	for !passed[w] {
		w = t.base[t.parent[t.mate[w]]]
	}
	return w
}
