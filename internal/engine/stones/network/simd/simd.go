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
	binary := module(
		function{"update", 4, update()},
		function{"send", 4, send()},
		function{"rate", 5, rate()},
		function{"forward", 5, forward()},
	)
	return strings.Replace(link, "MODULE", base64.StdEncoding.EncodeToString(binary), 1)
}

// The locals are the same in every function. The parameters come first.
const (
	out    local        = iota // where the result goes
	table                      // the tables, or a layer
	list                       // the next change, spot or pair of inputs
	count                      // how many of those are left
	extra                      // rate's scratch, or forward's floor
	place                      // a spot's place, in bytes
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

	voices      = 7666 << rowBits // where in the tables they begin
	messages    = 128             // and where in the scratch those do
	messageBits = 5               // a message is two vectors
	spotBytes   = 16
	stride      = 24
	earshot     = 3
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

// features gives a vector of those of the rows, or of their message. It needs the four lifts in spread.
func features(offset int) code {
	return seq(sumOf(4, i16x8Add, func(axis int) code { return load(rows+local(axis), offset) }), spread.get(), i16x8SubSatU)
}

func update() code {
	point := func(offset int, op code) code {
		return each(2, func(colour int) code {
			return seq(findRows(offset, colour), each(4, func(i int) code {
				t := total(4*colour + i)
				return t.set(t.get(), features(16*i), op)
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

// findPlace points place to the message of the next spot in a scratch, less some bytes.
func findPlace(scratch local, less int) code {
	return place.set(load16(list, 8), number(messageBits), i32Shl, scratch.get(), i32Add, number(messages-less), i32Add)
}

func send() code {
	return seq(
		spread.set(number(fourLifts), i16x8Splat),
		overList(spotBytes, findRows(0, 0), findPlace(out, 0), each(2, func(i int) code { return store(place, 16*i, features(voices+16*i)) })),
	)
}

// heard gives a half of what a spot hears. An offset cannot be negative, so place is as far back as it can hear.
func heard(half int) code {
	return sumOf(4, i16x8Add, func(axis int) code {
		step := [4]int{1, stride, stride + 1, 1 - stride}[axis]
		sum := sumOf(2*earshot, i16x8Add, func(i int) code {
			return load(place, farthest+(i-earshot+i/earshot)*step<<messageBits+16*half)
		})
		return seq(sum, load(rows+local(axis), voices+32+16*half), i16x8MulQ15)
	})
}

const farthest = earshot * (stride + 1) << messageBits

func rate() code {
	weighed := func(first, n int, value func(i int) code) code {
		return sumOf(n, i32x4Add, func(i int) code { return seq(value(i), load(extra, 16*(first+i)), i32x4Dot) })
	}
	quarter := func(i int) code { return features(16 * i) }
	products := seq(
		findPlace(extra, farthest), findRows(0, 0), weighed(6, 2, heard), weighed(0, 4, quarter), i32x4Add,
		findRows(0, 1), weighed(4, 2, quarter), i32x4Add,
	)
	merit := sumOf(4, i32Add, func(i int) code { return seq(totals.get(), i32x4Lane(i)) })
	return seq(
		spread.set(number(fourLifts), i16x8Splat),
		overList(spotBytes, totals.set(products), store32(out, merit), out.advance(4)),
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
