package main

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"fiverow/internal/engine/stones"
	"fiverow/internal/engine/stones/network"
)

const (
	width    = network.Width
	features = network.Features
	hidden   = network.Hidden
	channels = network.Channels

	headSize = (features+1)*2*hidden + (2*hidden+1)*hidden + (hidden+1)*features + hidden + 2*network.NumOffsets
)

// head is one row of the model's heads, cut up in the order of the file.
type head struct {
	first, second, policy layer
	value, offsets        matrix
}

func headAt(m *matrix, i int) head {
	row := matrix{value: m.row(i), grad: m.gradRow(i)}
	return head{
		first:   layer{row.take(features+1, 2*hidden)},
		second:  layer{row.take(2*hidden+1, hidden)},
		policy:  layer{row.take(hidden+1, features)},
		value:   row.take(1, hidden),
		offsets: row.take(2, network.NumOffsets),
	}
}

// model is the network in floating point. Patterns share a row for each of their traits, and all heads share one.
type model struct {
	embeddings, speak, listen, heads *table // the two in the middle are gates
}

func newModel(rng *rand.Rand) *model {
	var shares [][]int
	rows := map[uint32]int{}
	for _, traits := range stones.Traits() {
		share := []int{0} // the row that all patterns have
		for _, trait := range traits {
			if rows[trait] == 0 {
				rows[trait] = len(rows) + 1
			}
			share = append(share, rows[trait])
		}
		shares = append(shares, share)
	}
	byPattern := func(columns int, unit float32) *table {
		t := newTable(shares, columns, 1, 0.1, math.MaxInt8/unit)
		t.shared.randomise(rng, float64(2/unit))
		return t
	}
	m := &model{byPattern(width, network.EmbeddingUnit), byPattern(channels, network.GateUnit), byPattern(channels, network.GateUnit), nil}
	for i := range channels {
		m.speak.shared.value[i] = 0.3 // a product of two small links would hardly learn
	}
	m.heads = newTable(slices.Repeat([][]int{{0}}, network.NumHeads), headSize, 0.5, 0.02, math.MaxInt16/network.Unit)
	h := headAt(&m.heads.shared.matrix, 0)
	h.first.randomise(rng, 0.12)
	h.second.randomise(rng, 0.14)
	h.policy.randomise(rng, 0.05)
	h.value.randomise(rng, 0.1)
	m.assemble()
	return m
}

func (m *model) tables() []*table { return []*table{m.embeddings, m.speak, m.listen, m.heads} }

func (m *model) assemble() {
	// Points far from all stones must have no features, so that they can be left out.
	common := m.embeddings.shared.row(0)
	for i, x := range common {
		common[i] = min(x, -m.embeddings.start[i])
	}
	clear(m.embeddings.own.value[:2*width])
	for _, t := range m.tables() {
		t.assemble()
	}
}

// step moves all parameters against the gradient that has been gathered.
func (m *model) step(rate float32) {
	for _, t := range m.tables() {
		t.step(rate)
	}
	m.assemble()
}

// whole rounds a number of a table whose limit fills a byte.
func (t *table) whole(x float32) int8 { return int8(math.Round(float64(x / t.limit * math.MaxInt8))) }

// startFrom makes a file's weights the start, towards which the model decays.
func (m *model) startFrom(file []byte) {
	for _, t := range []*table{m.embeddings, m.speak, m.listen} {
		for i := range t.columns {
			for pattern := range network.NumPatterns {
				t.start[pattern*t.columns+i] = float32(int8(file[0])) * t.limit / math.MaxInt8
				file = file[1:]
			}
		}
	}
	for i := range m.heads.start {
		m.heads.start[i] = float32(int16(binary.LittleEndian.Uint16(file[2*i:]))) / network.Unit
	}
	for _, t := range m.tables() {
		clear(t.shared.value)
	}
	m.assemble()
}

// keepOtherGames lets only the patterns and heads of sliding learn.
func (m *model) keepOtherGames() {
	for _, t := range m.tables() {
		t.fixed = network.NumLines
	}
	m.heads.fixed = network.SlidingHeads
}

// file rounds the model to whole numbers, in the order that network.Load reads.
func (m *model) file() (file []byte) {
	for _, t := range []*table{m.embeddings, m.speak, m.listen} {
		for i := range t.columns {
			for pattern := range network.NumPatterns {
				file = append(file, byte(t.whole(t.row(pattern)[i])))
			}
		}
	}
	for _, x := range m.heads.value {
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(x)*network.Unit))))
	}
	return file
}
