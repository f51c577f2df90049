//go:build purego || !(amd64 || arm64 || (js && wasmsimd))

package network

func update(sum *Sum, t *tables, changes []Change) { updatePlain(sum, t, changes) }

func send(s *Scratch, t *tables, spots []Spot) { sendPlain(s, t, spots) }

func rate(merits []int32, t *tables, s *Scratch, spots []Spot) { ratePlain(merits, t, s, spots) }

func forward(out *signals, l *layer, in []signals, floor int16) { forwardPlain(out, l, in, floor) }
