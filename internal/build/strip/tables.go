package strip

import (
	"bytes"
	"encoding/binary"
	"errors"
	"go/version"
	"maps"
	"slices"
)

// knownLayout reports whether a toolchain's tables are laid out as below, and its code as in code.go. For a new one, compare with
// runtime/symtab.go, runtime/runtime2.go, internal/abi/symtab.go and cmd/internal/obj/wasm/wasmobj.go in its source.
func knownLayout(goVersion string) bool { return version.Lang(goVersion) == "go1.26" }

// tablesMagic begins the runtime's pcHeader.
const tablesMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// The words of the runtime's moduledata. A slice takes three, of which the second is its length.
const (
	compileUnits = 4
	fileNames    = 7
	pcTables     = 10
	records      = 13
	recordIndex  = 16
	buckets      = 19
	funcData     = 40
	tablesEnd    = 41
)

// The bytes of a function's record, the runtime's _func. After them come the offsets of its PC tables, and those of its data.
const (
	stackTable  = 16
	fileTable   = 20
	lineTable   = 24
	tableCount  = 28
	compileUnit = 32
	startLine   = 36
	functionID  = 40
	dataCount   = 43
	recordSize  = 44
)

// The kinds of PC tables and of data that only tracebacks, debuggers and preemption by signals read.
const (
	unsafePointTable = 0
	inlineTable      = 2
	liveArgsTable    = 3

	inlineData   = 3
	argsData     = 5
	liveArgsData = 6
)

const (
	// wrapperID marks a function that the compiler wrote. What was inlined into one decides whether recover works.
	wrapperID = 23
	// A function has up to 16 buckets of 20 bytes for finding its record, of which the runtime reads the first one's index.
	bucketBytes = 16 * 20
	indexBytes  = 4
)

var order = binary.LittleEndian

// dropDebugTables clears all that the runtime does not need to collect garbage, grow stacks, defer and recover.
func dropDebugTables(memory []byte) error {
	module, err := findModule(memory)
	if err != nil {
		return err
	}
	word := func(i int) uint64 { return order.Uint64(module[8*i:]) }
	slice := func(i int) []byte { return memory[word(i):][:word(i+1)] }
	tables := area{bytes: slice(pcTables), absent: 0, align: 1}
	data := area{bytes: memory[word(funcData):word(buckets)], absent: 1<<32 - 1, align: 4}
	for i := range word(recordIndex+1) - 1 {
		record := slice(records)[order.Uint32(memory[word(recordIndex)+8*i+4:]):]
		isWrapper := record[functionID] == wrapperID
		tables.refer(record[stackTable:], true)
		tables.refer(record[fileTable:], false)
		tables.refer(record[lineTable:], false)
		order.PutUint32(record[compileUnit:], 0)
		order.PutUint32(record[startLine:], 0)
		offsets := record[recordSize:]
		for kind := range order.Uint32(record[tableCount:]) {
			tables.refer(offsets, kind != unsafePointTable && kind != liveArgsTable && (kind != inlineTable || isWrapper))
			offsets = offsets[4:]
		}
		for kind := range record[dataCount] {
			data.refer(offsets, kind != argsData && kind != liveArgsData && (kind != inlineData || isWrapper))
			offsets = offsets[4:]
		}
	}
	for ofFunction := range slices.Chunk(memory[word(buckets):word(tablesEnd)], bucketBytes) {
		clear(ofFunction[indexBytes:])
	}
	tables.compact()
	data.compact()
	clear(memory[word(compileUnits):word(fileNames)])
	clear(slice(fileNames))
	return nil
}

// findModule returns the memory from the runtime's moduledata on. That begins with the addresses of the header and the names.
func findModule(memory []byte) ([]byte, error) {
	const namesOffset = 32 // in the header
	for at := 0; at+namesOffset+8 <= len(memory); at += 8 {
		if string(memory[at:at+8]) != tablesMagic {
			continue
		}
		start := order.AppendUint64(order.AppendUint64(nil, uint64(at)), uint64(at)+order.Uint64(memory[at+namesOffset:]))
		if i := bytes.Index(memory, start); i >= 0 {
			return memory[i:], nil
		}
	}
	return nil, errors.New("strip: the program has no table of its functions")
}

// area is a run of pieces to which the functions' records refer by offsets. Each piece ends where the next begins.
type area struct {
	bytes  []byte
	absent uint32 // the offset that stands for no piece
	align  uint32
	kept   map[uint32][][]byte // by each piece's offset, the references that stay
}

// refer notes the reference in the first four bytes of at, and removes it unless it is to be kept.
func (a *area) refer(at []byte, keep bool) {
	offset := order.Uint32(at)
	if offset == a.absent {
		return
	}
	if a.kept == nil {
		a.kept = map[uint32][][]byte{}
	}
	references := a.kept[offset]
	if keep {
		references = append(references, at)
	} else {
		order.PutUint32(at, a.absent)
	}
	a.kept[offset] = references
}

// compact moves the pieces that are still referred to to the front, and clears the rest.
func (a *area) compact() {
	starts := append(slices.Sorted(maps.Keys(a.kept)), uint32(len(a.bytes)))
	old := slices.Clone(a.bytes)
	free := starts[0]
	clear(a.bytes[free:])
	for i, start := range starts[:len(starts)-1] {
		if len(a.kept[start]) == 0 {
			continue
		}
		free += (start - free) % a.align
		for _, at := range a.kept[start] {
			order.PutUint32(at, free)
		}
		free += uint32(copy(a.bytes[free:], old[start:starts[i+1]]))
	}
}
