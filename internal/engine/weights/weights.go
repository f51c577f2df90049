// Package weights holds what the engine's networks have learned. They are built into every program, except the web site's game
// and worker. Those two are built with the tag lateweights, and share one file that is fetched after the first frame.
package weights

import (
	"encoding/binary"
	"sync"
)

// Pack returns the site's file: the length of Stones in four bytes, Stones, and Gotoku.
func Pack() []byte {
	return append(binary.LittleEndian.AppendUint32(nil, uint32(len(Stones))), Stones+Gotoku...)
}

// Unpack takes the weights from the site's file, whose hash the browser has checked.
func Unpack(file []byte) {
	end := 4 + binary.LittleEndian.Uint32(file)
	Stones, Gotoku = string(file[4:end]), string(file[end:])
}

// Network returns a function that loads a network once. Until its weights have come, that gives a blank one,
// with which a search is weak, though its proofs are as sound.
func Network[N any](weights *string, load func(string) *N) func() *N {
	blank := sync.OnceValue(func() *N { return new(N) })
	loaded := sync.OnceValue(func() *N { return load(*weights) })
	return func() *N {
		if *weights == "" {
			return blank()
		}
		return loaded()
	}
}
