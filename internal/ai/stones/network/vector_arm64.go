//go:build !purego

package network

// Every arm64 processor has NEON.

//go:noescape
func update(sum *Sum, e *embeddings, changes []Change)

//go:noescape
func rate(merits []int32, e *embeddings, weights *Sum, points []Patterns)

//go:noescape
func forward(out *signals, l *layer, in []signals, floor int16)
