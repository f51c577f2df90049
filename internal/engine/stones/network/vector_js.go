//go:build wasmsimd && !purego

package network

import "unsafe"

// Go emits no WebAssembly SIMD, so the vector code is a module of its own. A program
// with the wasmsimd tag must be started by the script of package simd, which links the two.

var hasSIMD = availableSIMD()

func update(sum *Sum, l *Links, t *tables, changes []Change) {
	if hasSIMD {
		updateSIMD(unsafe.Pointer(sum), unsafe.Pointer(t), start(changes), int32(len(changes)), unsafe.Pointer(l))
	} else {
		updatePlain(sum, l, t, changes)
	}
}

func undo(l *Links, t *tables, changes []Change) {
	if hasSIMD {
		undoSIMD(nil, unsafe.Pointer(t), start(changes), int32(len(changes)), unsafe.Pointer(l))
	} else {
		undoPlain(l, t, changes)
	}
}

func rate(merits []int32, l *Links, t *tables, w *view, spots []Spot) {
	if hasSIMD {
		rateSIMD(start(merits), unsafe.Pointer(t), start(spots), int32(len(spots)), unsafe.Pointer(l), unsafe.Pointer(w))
	} else {
		ratePlain(merits, l, t, w, spots)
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
func updateSIMD(sum, t, changes unsafe.Pointer, count int32, links unsafe.Pointer)

//go:wasmimport simd undo
//go:noescape
func undoSIMD(_, t, changes unsafe.Pointer, count int32, links unsafe.Pointer)

//go:wasmimport simd rate
//go:noescape
func rateSIMD(merits, t, spots unsafe.Pointer, count int32, links, weights unsafe.Pointer)

//go:wasmimport simd forward
//go:noescape
func forwardSIMD(out, l, pairs unsafe.Pointer, count, floor int32)
