//go:build wasmsimd && !purego

package network

import "unsafe"

// Go emits no WebAssembly SIMD, so the vector code is a module of its own. A program
// with the wasmsimd tag must be started by the script of package simd, which links the two.

var hasSIMD = availableSIMD()

func update(sum *Sum, e *embeddings, changes []Change) {
	if hasSIMD {
		updateSIMD(unsafe.Pointer(sum), unsafe.Pointer(e), start(changes), int32(len(changes)))
	} else {
		updatePlain(sum, e, changes)
	}
}

func rate(merits []int32, e *embeddings, weights *Sum, points []Patterns) {
	if hasSIMD {
		rateSIMD(start(merits), unsafe.Pointer(e), start(points), int32(len(points)), unsafe.Pointer(weights))
	} else {
		ratePlain(merits, e, weights, points)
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
func updateSIMD(sum, e, changes unsafe.Pointer, count int32)

//go:wasmimport simd rate
//go:noescape
func rateSIMD(merits, e, points unsafe.Pointer, count int32, weights unsafe.Pointer)

//go:wasmimport simd forward
//go:noescape
func forwardSIMD(out, l, pairs unsafe.Pointer, count, floor int32)
