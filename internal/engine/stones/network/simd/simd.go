// Package simd writes the network's vector code for browsers: a WebAssembly module that works in a Go program's memory.
// Its functions are the twins of those in the network's plain.go, and vector_js.go there calls them.
package simd

import (
	_ "embed"
	"encoding/base64"
	"strings"

	"fiverow/internal/engine/stones/network"
)

//go:embed link.js
var link string

// Script returns JavaScript that holds the module, and defines instantiateWithSIMD(program, imports).
func Script() string {
	binary := module(
		function{"update", 5, update()},
		function{"undo", 5, undo()},
		function{"rate", 6, rate()},
		function{"forward", 5, forward()},
	)
	return strings.Replace(link, "MODULE", base64.StdEncoding.EncodeToString(binary), 1)
}

// The locals are the same in every function. The parameters come first.
const (
	out     local         = iota // where the result goes
	table                        // the tables, or a layer
	list                         // the next change, spot or pair of inputs
	count                        // how many of those are left
	extra                        // the links, or forward's floor
	weights                      // rate's
	place                        // the first link within earshot
	gateAt                       // a gate
	rows                         // four: where a point's embeddings are
	totals  = rows + 4           // sixteen vectors: a Sum, or a layer's totals
	spread  = totals + 16        // a vector that repeats one value
	spoken  = spread + 1         // two: the features that make a link
	change  = spoken + 2
	others  = change + 1
	end     = others + 1
)

// The network's figures.
const (
	rowBits   = 6 // an embedding is 64 bytes, or four vectors, and so are a place's two links
	fourLifts = 512
	unitBits  = 10
	earshot   = 3

	gateBits    = 5
	speakGates  = network.NumPatterns << rowBits // where in the tables they begin
	listenGates = speakGates + network.NumPatterns<<gateBits

	before, after, changePlaces, changeBytes = 0, 8, 16, 24
	spotPlaces, spotBytes                    = 8, 16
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

func loadTotals(n int, from local) code {
	return each(n, func(i int) code { return total(i).set(load(from, 16*i)) })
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

// features gives a vector of those of the rows. It needs the four lifts in spread.
func features(i int) code {
	return seq(sumOf(4, i16x8Add, func(axis int) code { return load(rows+local(axis), 16*i) }), spread.get(), i16x8SubSatU)
}

// gate gives a half of the gate of the row on an axis, which lies half as far into its table.
func gate(gates, axis, half int) code {
	address := seq((rows + local(axis)).get(), table.get(), i32Sub, number(rowBits-gateBits), i32ShrU, table.get(), i32Add)
	return seq(gateAt.set(address), load(gateAt, gates+16*half))
}

// findPlace points place to the links round that on an axis, among the places at list+offset.
func findPlace(offset, axis int) code {
	return place.set(load16(list, offset+2*axis), number(rowBits), i32Shl, extra.get(), i32Add)
}

// linkAt returns how far from place one of the four vectors of the nth links lies. Black's two come first.
func linkAt(n, vector int) int { return n<<rowBits + 16*vector }

// heard adds up a vector of the links round the place.
func heard(vector int) code {
	return sumOf(2*earshot, i16x8Add, func(i int) code { return load(place, linkAt(i+i/earshot, vector)) })
}

// speak runs a body for each half of a colour's link on each axis, with the code that makes it from spoken.
func speak(colour int, body func(vector int, link code) code) code {
	return each(4, func(axis int) code {
		return seq(findPlace(changePlaces, axis), each(2, func(half int) code {
			return body(2*colour+half, seq((spoken+local(half)).get(), gate(speakGates, axis, half), i16x8MulQ15))
		}))
	})
}

func keepSpoken() code { return seq(spoken.set(features(0)), (spoken + 1).set(features(1))) }

func update() code {
	add := func(i int, op code, value ...code) code { return total(i).set(total(i).get(), seq(value...), op) }
	relink := func(vector int, link code) code {
		own := linkAt(earshot, vector)
		return seq(
			others.set(link), change.set(others.get(), load(place, own), i16x8Sub), store(place, own, others.get()),
			others.set(heard(vector)),
			add(8+2*vector, i32x4Add, change.get(), others.get(), i32x4MulLow),
			add(9+2*vector, i32x4Add, change.get(), others.get(), i32x4MulHigh),
		)
	}
	point := func(colour int) code {
		return seq(
			findRows(before, colour), each(4, func(i int) code { return add(4*colour+i, i16x8Sub, features(i)) }),
			findRows(after, colour), keepSpoken(),
			each(2, func(i int) code { return add(4*colour+i, i16x8Add, (spoken + local(i)).get()) }),
			each(2, func(i int) code { return add(4*colour+2+i, i16x8Add, features(2+i)) }),
			speak(colour, relink),
		)
	}
	return seq(
		spread.set(number(fourLifts), i16x8Splat),
		loadTotals(16, out),
		overList(changeBytes, each(2, point)),
		each(16, func(i int) code { return store(out, 16*i, total(i).get()) }),
	)
}

func undo() code {
	relink := func(vector int, link code) code { return store(place, linkAt(earshot, vector), link) }
	return seq(
		spread.set(number(fourLifts), i16x8Splat),
		list.set(list.get(), count.get(), number(changeBytes), i32Mul, i32Add),
		overList(0, list.advance(-changeBytes), each(2, func(colour int) code {
			return seq(findRows(before, colour), keepSpoken(), speak(colour, relink))
		})),
	)
}

func rate() code {
	weighed := func(vector int, value ...code) code { return seq(seq(value...), load(weights, 16*vector), i32x4Dot) }
	products := sumOf(2, i32x4Add, func(colour int) code {
		listened := func(half int) code {
			return weighed(8+2*colour+half, sumOf(4, i16x8Add, func(axis int) code {
				return seq(findPlace(spotPlaces, axis), heard(2*colour+half), gate(listenGates, axis, half), i16x8MulQ15)
			}))
		}
		seen := func(i int) code { return weighed(4*colour+i, features(i)) }
		return seq(findRows(0, colour), sumOf(4, i32x4Add, seen), sumOf(2, i32x4Add, listened), i32x4Add)
	})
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
		loadTotals(8, table), // the biases, which take as much room as a pair's weights
		overList(4, table.advance(128), spread.set(loadSplat32(list)), each(8, weigh)),
		spread.set(extra.get(), i16x8Splat),
		each(4, func(i int) code {
			return store(out, 16*i, scaled(2*i), scaled(2*i+1), i16x8Narrow, spread.get(), i16x8MaxS)
		}),
	)
}
