package strip

import (
	"encoding/binary"
	"slices"
)

type opcode byte

// The opcodes that have operands, or that are rewritten. Those between a first and a last are of the same kind.
const (
	opNop          opcode = 0x01
	opBlock        opcode = 0x02
	opLoop         opcode = 0x03
	opIf           opcode = 0x04
	opEnd          opcode = 0x0b
	opBr           opcode = 0x0c
	opBrIf         opcode = 0x0d
	opBrTable      opcode = 0x0e
	opCall         opcode = 0x10
	opCallIndirect opcode = 0x11
	opLocalGet     opcode = 0x20
	opLocalSet     opcode = 0x21
	opGlobalSet    opcode = 0x24
	opFirstLoad    opcode = 0x28
	opLastLoad     opcode = 0x35
	opLastStore    opcode = 0x3e
	opI32Const     opcode = 0x41
	opI64Const     opcode = 0x42
	opF32Const     opcode = 0x43
	opF64Const     opcode = 0x44
	opI32IsZero    opcode = 0x45
	opI64IsZero    opcode = 0x50
	opI32Add       opcode = 0x6a
	opI64Add       opcode = 0x7c
	opWrap         opcode = 0xa7 // to 32 bits
	opExtend       opcode = 0xad // to 64 bits, with zeros
	opPrefix       opcode = 0xfc
)

// What can follow opPrefix and has operands of its own.
const (
	memoryCopy = 10
	memoryFill = 11
)

func (op opcode) loads() bool  { return opFirstLoad <= op && op <= opLastLoad }
func (op opcode) stores() bool { return opLastLoad < op && op <= opLastStore }

// instruction is an opcode and the bytes of its operands.
type instruction []byte

func newInstruction(op opcode, operands ...int) instruction {
	in := instruction{byte(op)}
	for _, n := range operands {
		in = binary.AppendUvarint(in, uint64(n))
	}
	return in
}

func (in instruction) op() opcode { return opcode(in[0]) }

// as returns another instruction with the same operands.
func (in instruction) as(op opcode) instruction { return slices.Concat(instruction{byte(op)}, in[1:]) }

// operands reads them as numbers without a sign.
func (in instruction) operands() (all []int) {
	for rest := in[1:]; len(rest) > 0; {
		n, size := binary.Uvarint(rest)
		all = append(all, int(n))
		rest = rest[size:]
	}
	return all
}

// isSmall reports whether a constant is not negative, and fits 28 bits.
func (in instruction) isSmall() bool { return len(in) <= 5 && in[len(in)-1] < 0x40 }

// instruction takes one of those that Go 1.26 writes.
func (r *reader) instruction() instruction {
	from := r.data
	r.take(1)
	switch op := opcode(from[0]); {
	case op == opBrTable:
		r.skip(r.number() + 1)
	case op == opCallIndirect, op.loads(), op.stores():
		r.skip(2)
	case opBlock <= op && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		opLocalGet <= op && op <= opGlobalSet, opLastStore < op && op <= opI32Const:
		r.skip(1)
	case op == opI64Const: // which may be too long for a number without a sign
		r.take(1 + slices.IndexFunc(r.data, func(b byte) bool { return b < 0x80 }))
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opPrefix:
		r.skip(map[int]int{memoryCopy: 2, memoryFill: 1}[r.number()])
	}
	return from[:len(from)-len(r.data)]
}

func (r *reader) skip(numbers int) {
	for ; numbers > 0 && !r.failed; numbers-- {
		_, size := binary.Uvarint(r.data)
		if size <= 0 {
			*r = reader{failed: true}
			return
		}
		r.take(size)
	}
}
