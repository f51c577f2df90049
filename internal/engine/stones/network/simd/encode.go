package simd

import (
	"encoding/binary"
	"slices"
)

// code is a piece of WebAssembly's binary format. Instructions take their operands from a stack.
type code []byte

func seq(parts ...code) code { return slices.Concat(parts...) }

func unsigned(n int) code { return binary.AppendUvarint(nil, uint64(n)) }

func signed(n int) code {
	if n >= -64 && n < 64 {
		return code{byte(n) & 0x7f}
	}
	return seq(code{byte(n) | 0x80}, signed(n>>7))
}

func vectorOp(opcode int) code { return seq(code{0xfd}, unsigned(opcode)) }

var (
	i32Add, i32Sub, i32Mul  = code{0x6a}, code{0x6b}, code{0x6c}
	i32Xor, i32Shl, i32ShrU = code{0x73}, code{0x74}, code{0x76}

	i16x8Splat   = vectorOp(16)
	i16x8MulQ15  = vectorOp(130) // the product >> 15, rounded
	i16x8Narrow  = vectorOp(133) // two vectors of 32-bit lanes into one, saturated
	i16x8Add     = vectorOp(142)
	i16x8Sub     = vectorOp(145)
	i16x8SubSatU = vectorOp(147) // the difference, or 0
	i16x8MaxS    = vectorOp(152)
	i32x4ShrS    = vectorOp(172)
	i32x4Add     = vectorOp(174)
	i32x4Dot     = vectorOp(186) // multiplies 16-bit lanes, and adds the products in pairs
	i32x4MulLow  = vectorOp(188) // the products of the low four 16-bit lanes
	i32x4MulHigh = vectorOp(189)
)

func i32x4Lane(i int) code { return append(vectorOp(27), byte(i)) }

func number(n int) code { return seq(code{0x41}, signed(n)) }

// local is a function's variable: a 32-bit number if it is below totals, and otherwise a vector.
type local byte

func (l local) get() code              { return code{0x20, byte(l)} }
func (l local) set(value ...code) code { return append(seq(value...), 0x21, byte(l)) }
func (l local) advance(by int) code    { return l.set(l.get(), number(by), i32Add) }

// access is an instruction on memory, with no promise of alignment.
func access(op code, address local, offset int, value ...code) code {
	return seq(address.get(), seq(value...), op, code{0}, unsigned(offset))
}

func load(from local, offset int) code   { return access(vectorOp(0), from, offset) }
func load16(from local, offset int) code { return access(code{0x2f}, from, offset) }
func loadSplat32(from local) code        { return access(vectorOp(9), from, 0) }
func store32(to local, value code) code  { return access(code{0x36}, to, 0, value) }

func store(to local, offset int, value ...code) code {
	return access(vectorOp(11), to, offset, value...)
}

// while repeats a body as long as a number is not 0.
func while(l local, body ...code) code {
	const loop, when, noResult, branch, done = 0x03, 0x04, 0x40, 0x0c, 0x0b
	return seq(code{loop, noResult}, l.get(), code{when, noResult}, seq(body...), code{branch, 1, done, done})
}

// function takes 32-bit numbers and returns nothing.
type function struct {
	name   string
	params int
	body   code
}

// module returns one that exports some functions, and imports go.mem as its memory.
func module(functions ...function) code {
	const (
		typeSection, importSection, functionSection, exportSection, codeSection = 1, 2, 3, 7, 10
		i32, v128, functionType, aFunction, aMemory, done                       = 0x7f, 0x7b, 0x60, 0, 2, 0x0b
	)
	sized := func(c code) code { return seq(unsigned(len(c)), c) }
	section := func(id byte, entries int, entry func(i int) code) code {
		return seq(code{id}, sized(seq(unsigned(entries), each(entries, entry))))
	}
	n := len(functions)
	return seq(
		code("\x00asm\x01\x00\x00\x00"),
		section(typeSection, n, func(i int) code {
			return seq(code{functionType}, sized(slices.Repeat(code{i32}, functions[i].params)), sized(nil))
		}),
		section(importSection, 1, func(int) code { return seq(sized(code("go")), sized(code("mem")), code{aMemory, 0, 0}) }), // of any size
		section(functionSection, n, unsigned),
		section(exportSection, n, func(i int) code { return seq(sized(code(functions[i].name)), code{aFunction}, unsigned(i)) }),
		section(codeSection, n, func(i int) code {
			locals := code{2, byte(totals) - byte(functions[i].params), i32, byte(end - totals), v128} // two runs
			return sized(seq(locals, functions[i].body, code{done}))
		}),
	)
}
