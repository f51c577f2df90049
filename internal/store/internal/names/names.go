// Package names makes the short names that keys are built from: IDs, salts and checksums.
package names

import (
	"hash/fnv"
	"math/rand/v2"
	"strings"
)

// Letters are all that a name can hold. They are safe in a file name on every system.
const Letters = "abcdefghijklmnopqrstuvwxyz0123456789"

// StampBase is the base in which a key holds a time, so that it needs only these letters.
const StampBase = 36

const idLength = 8

// Random returns a new name of some length.
func Random(length int) string { return spell(rand.Uint64(), length) }

// NewID returns a new ID for a game, a player or an act.
func NewID() string { return Random(idLength) }

// Digest returns an ID that is always the same for the same text. It also serves as a checksum.
func Digest(text string) string { return spell(Hash(text), idLength) }

// IsID reports whether a text has the form of an ID.
func IsID(text string) bool { return len(text) == idLength && strings.Trim(text, Letters) == "" }

// Hash returns the FNV-1a hash of a text.
func Hash(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text)) // a hash never fails
	return h.Sum64()
}

func spell(n uint64, length int) string {
	name := make([]byte, length)
	for i := range name {
		name[i] = Letters[n%uint64(len(Letters))]
		n /= uint64(len(Letters))
	}
	return string(name)
}
