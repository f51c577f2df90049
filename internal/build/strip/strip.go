// Package strip makes a Go program for the browser smaller, and quicker to start.
//
// It shortens the code that Go's compiler writes at length. It also takes out the tables that say in which file and line
// a piece of code stood, which Go's linker has no flag to leave out. A panic still names the functions on the stack.
package strip

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// What is needed of WebAssembly's binary format.
const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11
)

// gap is the shortest run of zeros that parts two data segments. Go's linker takes 8, but zeros compress far better than
// the addresses of 100,000 segments.
const gap = 256

var errDamaged = errors.New("strip: this is no WebAssembly from Go's linker")

// Program returns a smaller program. goVersion is that of its toolchain, such as "go1.26.8".
// The code and tables of a version whose layout is not known here are left as they are.
func Program(program []byte, goVersion string) ([]byte, error) {
	rest, ok := bytes.CutPrefix(program, []byte(header))
	if !ok {
		return nil, errDamaged
	}
	out := []byte(header)
	for r := (reader{data: rest}); len(r.data) > 0; {
		id := r.number()
		section := r.take(r.number())
		if r.failed {
			return nil, errDamaged
		}
		var err error
		switch {
		case id == codeSection && knownLayout(goVersion):
			section, err = shortenCode(section)
		case id == dataSection:
			section, err = shortenData(section, goVersion)
		}
		if err != nil {
			return nil, err
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	return out, nil
}

func shortenData(section []byte, goVersion string) ([]byte, error) {
	memory, err := memoryOf(section)
	if err == nil && knownLayout(goVersion) {
		err = dropDebugTables(memory)
	}
	return segmentsOf(memory), err
}

// memoryOf returns the memory that a data section fills.
func memoryOf(section []byte) (memory []byte, err error) {
	r := reader{data: section}
	for range r.number() {
		start := r.take(2)
		address := r.number() // it is signed, but never negative
		stop := r.take(1)
		data := r.take(r.number())
		if r.failed || start[0] != 0 || opcode(start[1]) != opI32Const || opcode(stop[0]) != opEnd {
			return nil, errDamaged
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// segmentsOf returns the data section that fills a memory.
func segmentsOf(memory []byte) []byte {
	var segments []byte
	var count uint64
	zeros := make([]byte, gap)
	for rest := memory; ; count++ {
		rest = bytes.TrimLeft(rest, "\x00")
		if len(rest) == 0 {
			return append(binary.AppendUvarint(nil, count), segments...)
		}
		data, _, _ := bytes.Cut(rest, zeros)
		segments = append(appendSigned(append(segments, 0, byte(opI32Const)), len(memory)-len(rest)), byte(opEnd))
		segments = append(binary.AppendUvarint(segments, uint64(len(data))), data...)
		rest = rest[len(data):]
	}
}

// appendSigned appends a number that is not negative as signed LEB128, in which the last byte's bit 6 is the sign.
func appendSigned(out []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}

// reader takes numbers and bytes from the front of its data. Once it has failed, it gives nothing.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.data)
	if size <= 0 || n >= 1<<31 {
		*r = reader{failed: true}
		return 0
	}
	r.data = r.data[size:]
	return int(n)
}

func (r *reader) take(n int) (taken []byte) {
	if n > len(r.data) {
		*r = reader{failed: true}
		return nil
	}
	taken, r.data = r.data[:n], r.data[n:]
	return taken
}
