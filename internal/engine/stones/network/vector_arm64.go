//go:build !purego

package network

// Every arm64 processor has NEON.

//go:noescape
func update(sum *Sum, t *tables, changes []Change)

//go:noescape
func send(s *Scratch, t *tables, spots []Spot)

//go:noescape
func rate(merits []int32, t *tables, s *Scratch, spots []Spot)

//go:noescape
func forward(out *signals, l *layer, in []signals, floor int16)
