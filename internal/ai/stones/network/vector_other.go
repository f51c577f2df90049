//go:build purego || !(amd64 || arm64 || (js && wasmsimd))

package network

func update(sum *Sum, e *embeddings, changes []Change) { updatePlain(sum, e, changes) }

func rate(merits []int32, e *embeddings, weights *Sum, points []Patterns) {
	ratePlain(merits, e, weights, points)
}

func forward(out *signals, l *layer, in []signals, floor int16) {
	forwardPlain(out, l, in, floor)
}
