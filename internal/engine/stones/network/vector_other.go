//go:build purego || !(amd64 || arm64 || (js && wasmsimd))

package network

func update(sum *Sum, l *Links, t *tables, changes []Change) { updatePlain(sum, l, t, changes) }

func undo(l *Links, t *tables, changes []Change) { undoPlain(l, t, changes) }

func rate(merits []int32, l *Links, t *tables, w *view, spots []Spot) {
	ratePlain(merits, l, t, w, spots)
}

func forward(out *signals, l *layer, in []signals, floor int16) { forwardPlain(out, l, in, floor) }
