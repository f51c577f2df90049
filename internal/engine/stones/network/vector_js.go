//go:build wasmsimd && !purego

package network

import "unsafe"

// Go emits no WebAssembly SIMD, so the vector code is a module of its own. A program
// with the wasmsimd tag must be started by the script of package simd, which links the two.

var hasSIMD = availableSIMD()

func update(sum *Sum, t *tables, changes []Change) {
	if hasSIMD {
		updateSIMD(unsafe.Pointer(sum), unsafe.Pointer(t), start(changes), int32(len(changes)))
	} else {
		updatePlain(sum, t, changes)
	}
}

func send(s *Scratch, t *tables, spots []Spot) {
	if hasSIMD {
		sendSIMD(unsafe.Pointer(s), unsafe.Pointer(t), start(spots), int32(len(spots)))
	} else {
		sendPlain(s, t, spots)
	}
}

func rate(merits []int32, t *tables, s *Scratch, spots []Spot) {
	if hasSIMD {
		rateSIMD(start(merits), unsafe.Pointer(t), start(spots), int32(len(spots)), unsafe.Pointer(s))
	} else {
		ratePlain(merits, t, s, spots)
	}
}

func forward(out *signals, l *layer, in []signals, floor int16) {
	if hasSIMD {
		forwardSIMD(unsafe.Pointer(out), unsafe.Pointer(l), start(in), int32(len(in)*Hidden/2), int32(floor))
	} else {
		forwardPlain(out, l, in, floor)
	}
}

func start[T any](list []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(list)) }

//go:wasmimport simd available
func availableSIMD() bool

//go:wasmimport simd update
//go:noescape
func updateSIMD(sum, t, changes unsafe.Pointer, count int32)

//go:wasmimport simd send
//go:noescape
func sendSIMD(scratch, t, spots unsafe.Pointer, count int32)

//go:wasmimport simd rate
//go:noescape
func rateSIMD(merits, t, spots unsafe.Pointer, count int32, scratch unsafe.Pointer)

//go:wasmimport simd forward
//go:noescape
func forwardSIMD(out, l, pairs unsafe.Pointer, count, floor int32)
