//go:build !purego

package network

import "golang.org/x/sys/cpu"

func update(sum *Sum, e *embeddings, changes []Change) {
	if cpu.X86.HasAVX2 {
		updateAVX2(sum, e, changes)
	} else {
		updatePlain(sum, e, changes)
	}
}

func rate(merits []int32, e *embeddings, weights *Sum, points []Patterns) {
	if cpu.X86.HasAVX2 {
		rateAVX2(merits, e, weights, points)
	} else {
		ratePlain(merits, e, weights, points)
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
func updateAVX2(sum *Sum, e *embeddings, changes []Change)

//go:noescape
func rateAVX2(merits []int32, e *embeddings, weights *Sum, points []Patterns)

//go:noescape
func forwardAVX2(out *signals, l *layer, in []signals, floor int16)
