//go:build !purego

package network

import "golang.org/x/sys/cpu"

func update(sum *Sum, t *tables, changes []Change) {
	if cpu.X86.HasAVX2 {
		updateAVX2(sum, t, changes)
	} else {
		updatePlain(sum, t, changes)
	}
}

func send(s *Scratch, t *tables, spots []Spot) {
	if cpu.X86.HasAVX2 {
		sendAVX2(s, t, spots)
	} else {
		sendPlain(s, t, spots)
	}
}

func rate(merits []int32, t *tables, s *Scratch, spots []Spot) {
	if cpu.X86.HasAVX2 {
		rateAVX2(merits, t, s, spots)
	} else {
		ratePlain(merits, t, s, spots)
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
func updateAVX2(sum *Sum, t *tables, changes []Change)

//go:noescape
func sendAVX2(s *Scratch, t *tables, spots []Spot)

//go:noescape
func rateAVX2(merits []int32, t *tables, s *Scratch, spots []Spot)

//go:noescape
func forwardAVX2(out *signals, l *layer, in []signals, floor int16)
