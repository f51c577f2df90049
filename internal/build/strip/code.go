package strip

import (
	"encoding/binary"
	"slices"
)

// Go's compiler gives each function these two locals.
var (
	getPlace = newInstruction(opLocalGet, 0) // where in the function to go on
	setPlace = newInstruction(opLocalSet, 0)
	getStack = newInstruction(opLocalGet, 1)
)

// shortenCode returns a code section that does the same in fewer instructions.
func shortenCode(section []byte) ([]byte, error) {
	r := reader{data: section}
	count := r.number()
	out := binary.AppendUvarint(nil, uint64(count))
	for range count {
		whole := r.take(r.number())
		body := reader{data: whole}
		body.skip(2 * body.number())
		locals := instruction(whole[:len(whole)-len(body.data)])
		var f function
		for len(body.data) > 0 {
			if in := body.instruction(); !body.failed {
				f.add(in)
			}
		}
		if r.failed || body.failed {
			return nil, errDamaged
		}
		short := slices.Concat(locals, slices.Concat(f.code...))
		out = append(binary.AppendUvarint(out, uint64(len(short))), short...)
	}
	return out, nil
}

// function is a body that is shortened at its end while it is read.
//
// Go makes every jump by setting the place and going round a loop, at whose head a table leads past the end of one of many blocks.
// A jump forward can leave that block at once. Then a browser no longer takes long functions that run once for hot loops.
type function struct {
	code   []instruction
	depth  int   // of the blocks that are open
	loop   int   // the depth of that loop
	places []int // the depth of the block that ends before each place
	open   int   // the depth down to which those blocks have yet to end
}

func (f *function) add(in instruction) {
	f.code = append(f.code, in)
	switch op := in.op(); {
	case op == opNop:
		f.replace(1)
	case op == opBlock, op == opLoop, op == opIf:
		f.depth++
		if f.endsIn(opI32IsZero, opI32IsZero, opIf) {
			f.replace(3, in)
		}
	case op == opEnd:
		f.depth--
		f.open = min(f.open, f.depth)
		if f.endsIn(opIf, opBr, opEnd) && f.back(2).operands()[0] > 0 {
			f.replace(3, newInstruction(opBrIf, f.back(2).operands()[0]-1))
		}
	case op == opBrTable:
		f.readTable()
	case op == opBr:
		f.jumpForward()
	case op.loads():
		f.foldOffset(len(f.code) - 1)
	case op.stores():
		f.foldOffset(f.startOfValue())
	case f.endsIn(opExtend, opI64Const, opI64Add, opWrap) && f.back(3).isSmall():
		f.replace(4, f.back(3).as(opI32Const), newInstruction(opI32Add))
	case f.endsIn(opI64Const, opWrap) && f.back(2).isSmall():
		f.replace(2, f.back(2).as(opI32Const))
	case f.endsIn(opExtend, opWrap):
		f.replace(2)
	case f.endsIn(opExtend, opI64IsZero):
		f.replace(2, newInstruction(opI32IsZero))
	}
}

// back returns the nth instruction from the end.
func (f *function) back(n int) instruction { return f.code[len(f.code)-n] }

// replace puts others in place of the last n.
func (f *function) replace(n int, others ...instruction) {
	f.code = append(f.code[:len(f.code)-n], others...)
}

func (f *function) endsIn(ops ...opcode) bool { return endsIn(f.code, ops...) }

func endsIn(code []instruction, ops ...opcode) bool {
	return slices.EqualFunc(code[max(0, len(code)-len(ops)):], ops, func(in instruction, op opcode) bool { return in.op() == op })
}

// readTable notes where the table leads, if it is that at the loop's head.
func (f *function) readTable() {
	if !f.endsIn(opBlock, opLocalGet, opBrTable) || !slices.Equal(f.back(2), getPlace) {
		return
	}
	blocks := 1
	for 3+blocks <= len(f.code) && f.back(3+blocks).op() == opBlock {
		blocks++
	}
	if !endsIn(f.code[:len(f.code)-2-blocks], opLoop) {
		return
	}
	f.loop = f.depth - blocks
	f.open = f.depth
	for _, label := range f.back(1).operands()[1:] {
		f.places = append(f.places, f.depth-label)
	}
}

func (f *function) jumpForward() {
	if !f.endsIn(opI32Const, opLocalSet, opBr) || !slices.Equal(f.back(2), setPlace) || f.depth-f.back(1).operands()[0] != f.loop {
		return
	}
	if place := f.back(3).operands()[0]; f.back(3).isSmall() && place < len(f.places) && f.places[place] <= f.open {
		f.replace(3, newInstruction(opBr, f.depth-f.places[place]))
	}
}

// startOfValue returns where the code begins that works out what the last instruction stores, or 0 if that is not plain to see.
func (f *function) startOfValue() int {
	start := len(f.code) - 1
	for wanted := 1; wanted > 0 && start > 0; {
		start--
		switch op := f.code[start].op(); {
		case op == opLocalGet, opI32Const <= op && op <= opF64Const:
			wanted--
		case op == opI64Add, op == opI32Add:
			wanted++
		case op != opWrap && op != opExtend && !op.loads():
			return 0
		}
	}
	return start
}

// foldOffset moves what is added to the stack pointer, just before code[at], into the offset of the last instruction.
// The two are the same because that sum is an address, and so never wraps round.
func (f *function) foldOffset(at int) {
	if !endsIn(f.code[:at], opLocalGet, opI32Const, opI32Add) || !slices.Equal(f.code[at-3], getStack) || !f.code[at-2].isSmall() {
		return
	}
	access := f.back(1).operands()
	f.replace(1, newInstruction(f.back(1).op(), access[0], access[1]+f.code[at-2].operands()[0]))
	f.code = slices.Delete(f.code, at-2, at)
}
