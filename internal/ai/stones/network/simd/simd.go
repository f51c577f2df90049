// Package simd writes the network's vector code for browsers: a WebAssembly module that works in a Go program's memory.
// Its functions are the twins of those in the network's plain.go, and vector_js.go there calls them.
package simd

import (
	_ "embed"
	"encoding/base64"
	"strings"
)

//go:embed link.js
var link string

// Script returns JavaScript that holds the module, and defines instantiateWithSIMD(program, imports).
func Script() string {
	binary := module(function{"update", 4, update()}, function{"rate", 5, rate()}, function{"forward", 5, forward()})
	return strings.Replace(link, "MODULE", base64.StdEncoding.EncodeToString(binary), 1)
}

// The locals are the same in every function. The parameters come first.
const (
	out    local        = iota // where the result goes
	table                      // the embeddings, or a layer
	list                       // the next change, point or pair of inputs
	count                      // how many of those are left
	extra                      // rate's weights, or forward's floor
	rows                       // four: where a point's embeddings are
	totals = rows + 4          // eight vectors: a Sum, or a layer's totals
	spread = totals + 8        // a vector that repeats one value
	end    = spread + 1
)

// The network's figures.
const (
	rowBits   = 6 // an embedding is 64 bytes, or four vectors
	fourLifts = 512
	unitBits  = 10
)

// each joins the code for 0 to n-1.
func each(n int, part func(i int) code) (all code) {
	for i := range n {
		all = append(all, part(i)...)
	}
	return all
}

// sumOf adds up n values from 0 on.
func sumOf(n int, plus code, value func(i int) code) code {
	return seq(value(0), each(n-1, func(i int) code { return seq(value(i+1), plus) }))
}

func total(i int) local { return totals + local(i) }

func loadTotals(from local) code {
	return each(8, func(i int) code { return total(i).set(load(from, 16*i)) })
}

// overList runs a body for each of count items of a size.
func overList(size int, body ...code) code {
	return while(count, seq(body...), list.advance(size), count.advance(-1))
}

// findRows points the rows to the embeddings of the patterns at list+offset, as a colour sees them.
func findRows(offset, colour int) code {
	return each(4, func(axis int) code {
		pattern := seq(load16(list, offset+2*axis), number(colour), i32Xor)
		return (rows + local(axis)).set(pattern, number(rowBits), i32Shl, table.get(), i32Add)
	})
}

// features gives a quarter of those of the rows. It needs the four lifts in spread.
func features(quarter int) code {
	return seq(sumOf(4, i16x8Add, func(axis int) code { return load(rows+local(axis), 16*quarter) }), spread.get(), i16x8SubSatU)
}

func update() code {
	point := func(offset int, op code) code {
		return each(2, func(colour int) code {
			return seq(findRows(offset, colour), each(4, func(i int) code {
				t := total(4*colour + i)
				return t.set(t.get(), features(i), op)
			}))
		})
	}
	return seq(
		spread.set(number(fourLifts), i16x8Splat),
		loadTotals(out),
		overList(16, point(0, i16x8Sub), point(8, i16x8Add)),
		each(8, func(i int) code { return store(out, 16*i, total(i).get()) }),
	)
}

func rate() code {
	products := sumOf(2, i32x4Add, func(colour int) code {
		return seq(findRows(0, colour), sumOf(4, i32x4Add, func(i int) code {
			return seq(features(i), load(extra, 16*(4*colour+i)), i32x4Dot)
		}))
	})
	merit := sumOf(4, i32Add, func(i int) code { return seq(totals.get(), i32x4Lane(i)) })
	return seq(
		spread.set(number(fourLifts), i16x8Splat),
		overList(8, totals.set(products), store32(out, merit), out.advance(4)),
	)
}

func forward() code {
	weigh := func(i int) code {
		return total(i).set(total(i).get(), spread.get(), load(table, 16*i), i32x4Dot, i32x4Add)
	}
	scaled := func(i int) code { return seq(total(i).get(), number(unitBits), i32x4ShrS) }
	return seq(
		loadTotals(table), // the biases, which take as much room as a pair's weights
		overList(4, table.advance(128), spread.set(loadSplat32(list)), each(8, weigh)),
		spread.set(extra.get(), i16x8Splat),
		each(4, func(i int) code {
			return store(out, 16*i, scaled(2*i), scaled(2*i+1), i16x8Narrow, spread.get(), i16x8MaxS)
		}),
	)
}
