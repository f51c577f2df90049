//go:build !purego

package network

import "golang.org/x/sys/cpu"

var hasAVX512 = cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VNNI

func update(sum *Sum, l *Links, t *tables, changes []Change) {
	switch {
	case hasAVX512:
		updateAVX512(sum, l, t, changes)
	case cpu.X86.HasAVX2:
		updateAVX2(sum, l, t, changes)
	default:
		updatePlain(sum, l, t, changes)
	}
}

func undo(l *Links, t *tables, changes []Change) {
	switch {
	case hasAVX512:
		undoAVX512(l, t, changes)
	case cpu.X86.HasAVX2:
		undoAVX2(l, t, changes)
	default:
		undoPlain(l, t, changes)
	}
}

func rate(merits []int32, l *Links, t *tables, w *view, spots []Spot) {
	switch {
	case hasAVX512:
		rateAVX512(merits, l, t, w, spots)
	case cpu.X86.HasAVX2:
		rateAVX2(merits, l, t, w, spots)
	default:
		ratePlain(merits, l, t, w, spots)
	}
}

func forward(out *signals, l *layer, in []signals, floor int16) {
	switch {
	case hasAVX512:
		forwardAVX512(out, l, in, floor)
	case cpu.X86.HasAVX2:
		forwardAVX2(out, l, in, floor)
	default:
		forwardPlain(out, l, in, floor)
	}
}

//go:noescape
func updateAVX2(sum *Sum, l *Links, t *tables, changes []Change)

//go:noescape
func undoAVX2(l *Links, t *tables, changes []Change)

//go:noescape
func rateAVX2(merits []int32, l *Links, t *tables, w *view, spots []Spot)

//go:noescape
func forwardAVX2(out *signals, l *layer, in []signals, floor int16)

//go:noescape
func updateAVX512(sum *Sum, l *Links, t *tables, changes []Change)

//go:noescape
func undoAVX512(l *Links, t *tables, changes []Change)

//go:noescape
func rateAVX512(merits []int32, l *Links, t *tables, w *view, spots []Spot)

//go:noescape
func forwardAVX512(out *signals, l *layer, in []signals, floor int16)
