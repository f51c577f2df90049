package main

import (
	"bytes"
	"crypto/sha256"
	"debug/macho"
	"encoding/binary"
	"errors"
	"slices"
)

// A Mach-O header is little-endian, and a signature is big-endian. The signature's numbers are those of Apple's cs_blobs.h.
const (
	headerSize       = 32
	signatureCommand = 0x1d
	commandSize      = 16
	pageBits         = 12
)

// directoryHead starts a code directory of version 0x20400. The identifier and the hashes follow it.
type directoryHead struct {
	Magic, Length, Version, Flags            uint32
	HashesAt, IdentifierAt                   uint32
	SpecialSlots, Pages, CodeSize            uint32
	HashSize, HashType, Platform, PageBits   uint8
	_                                        [24]byte // what an ad hoc signature of a small file leaves empty
	SegmentAt, SegmentSize, SegmentIsProgram uint64
}

// sign returns a 64-bit Mach-O program with an ad hoc signature in place of any that it had.
// The signature also covers the app's Info.plist and its list of resources.
// It is written here because Apple's codesign runs only on macOS, and a release is made on any system.
func sign(program, info, resources []byte) ([]byte, error) {
	file, err := macho.NewFile(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	text, last := file.Segment("__TEXT"), file.Segment("__LINKEDIT")
	if file.Magic != macho.Magic64 || text == nil || last == nil || last.Offset+last.Filesz != uint64(len(program)) {
		return nil, errors.New("the program is not laid out as Go's linker does it")
	}
	le := binary.LittleEndian
	codeSize := len(program)
	lastAt := 0
	commandAt := 0
	at := headerSize
	for _, load := range file.Loads {
		if raw := load.Raw(); le.Uint32(raw) == signatureCommand {
			commandAt = at
			codeSize = int(le.Uint32(raw[8:]))
		} else if load == macho.Load(last) {
			lastAt = at
		}
		at += len(load.Raw())
	}
	code := slices.Concat(program[:codeSize], make([]byte, -codeSize&15))
	if commandAt == 0 {
		commandAt = at
		if !bytes.HasPrefix(code[at:], make([]byte, commandSize)) {
			return nil, errors.New("the program's header has no room for a signature")
		}
		le.PutUint32(code[16:], file.Ncmd+1)
		le.PutUint32(code[20:], file.Cmdsz+commandSize)
	}
	// The header is signed too, and holds the signature's size. So a first signature is made only to be measured.
	size := len(signature(code, text, info, resources))
	for i, field := range []int{signatureCommand, commandSize, len(code), size} {
		le.PutUint32(code[commandAt+4*i:], uint32(field))
	}
	const inMemoryAt, inFileAt, largestPage = 32, 48, 16 << 10
	grown := uint64(len(code)+size) - last.Offset
	le.PutUint64(code[lastAt+inMemoryAt:], (grown+largestPage-1)/largestPage*largestPage)
	le.PutUint64(code[lastAt+inFileAt:], grown)
	return append(code, signature(code, text, info, resources)...), nil
}

// signature returns a code directory, with the empty requirements and the empty certificate wrapper of an ad hoc signature.
func signature(code []byte, text *macho.Segment, info, resources []byte) []byte {
	requirements, wrapper := bigEndian(0xfade0c01, 12, 0), bigEndian(0xfade0b01, 8)
	special := [][]byte{resources, requirements, info} // slots -3 to -1
	pages := slices.Collect(slices.Chunk(code, 1<<pageBits))
	const adHoc, withSHA256, identifier = 2, 2, bundleID + "\x00"
	head := directoryHead{
		Magic: 0xfade0c02, Version: 0x20400, Flags: adHoc,
		SpecialSlots: uint32(len(special)), Pages: uint32(len(pages)), CodeSize: uint32(len(code)),
		HashSize: sha256.Size, HashType: withSHA256, PageBits: pageBits,
		SegmentAt: text.Offset, SegmentSize: text.Filesz, SegmentIsProgram: 1,
	}
	head.IdentifierAt = uint32(binary.Size(head))
	head.HashesAt = head.IdentifierAt + uint32(len(identifier)) + head.SpecialSlots*sha256.Size
	head.Length = head.HashesAt + head.Pages*sha256.Size
	directory, _ := binary.Append(nil, binary.BigEndian, head) // every field has a fixed size
	directory = append(directory, identifier...)
	for _, part := range append(special, pages...) {
		sum := sha256.Sum256(part)
		directory = append(directory, sum[:]...)
	}
	// The index has its length and the count of parts, then each part's slot and place.
	const directoryAt = 4 * (3 + 3*2)
	requirementsAt := directoryAt + head.Length
	wrapperAt := requirementsAt + uint32(len(requirements))
	index := bigEndian(0xfade0cc0, wrapperAt+uint32(len(wrapper)), 3, 0, directoryAt, 2, requirementsAt, 0x10000, wrapperAt)
	return slices.Concat(index, directory, requirements, wrapper)
}

func bigEndian(numbers ...uint32) (out []byte) {
	for _, n := range numbers {
		out = binary.BigEndian.AppendUint32(out, n)
	}
	return out
}
