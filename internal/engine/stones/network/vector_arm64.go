//go:build !purego

package network

// Every arm64 processor has NEON.

//go:noescape
func update(sum *Sum, l *Links, t *tables, changes []Change)

//go:noescape
func undo(l *Links, t *tables, changes []Change)

//go:noescape
func rate(merits []int32, l *Links, t *tables, w *view, spots []Spot)

//go:noescape
func forward(out *signals, l *layer, in []signals, floor int16)
