//go:build !purego

package network

import "golang.org/x/sys/cpu"

func update(sum *Sum, l *Links, t *tables, changes []Change) {
	if cpu.X86.HasAVX2 {
		updateAVX2(sum, l, t, changes)
	} else {
		updatePlain(sum, l, t, changes)
	}
}

func undo(l *Links, t *tables, changes []Change) {
	if cpu.X86.HasAVX2 {
		undoAVX2(l, t, changes)
	} else {
		undoPlain(l, t, changes)
	}
}

func rate(merits []int32, l *Links, t *tables, w *view, spots []Spot) {
	if cpu.X86.HasAVX2 {
		rateAVX2(merits, l, t, w, spots)
	} else {
		ratePlain(merits, l, t, w, spots)
	}
}

func forward(out *signals, l *layer, in []signals, floor int16) {
	if cpu.X86.HasAVX2 {
		forwardAVX2(out, l, in, floor)
	} else {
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
