package form

import (
	"strconv"
	"strings"

	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/kv"
)

const (
	sealPrefix = Prefix + "format: "
	version    = 3
)

// Seal returns the value to store for a body: a line "fiverow-format: VERSION CHECKSUM", and then the body.
// The checksum keeps a file that lost its end from passing for a shorter game.
func Seal(body string) []byte {
	return []byte(sealPrefix + strconv.Itoa(version) + " " + names.Digest(body) + "\n" + body)
}

// Unseal returns a stored value's body. Its error is [kv.Damaged] or [kv.Newer].
func Unseal(value []byte) (string, error) {
	// A copy by way of Windows may have changed the line ends, which harms nothing.
	first, body, _ := strings.Cut(strings.ReplaceAll(string(value), "\r\n", "\n"), "\n")
	first, sealed := strings.CutPrefix(first, sealPrefix)
	number, sum, _ := strings.Cut(first, " ")
	written, err := strconv.Atoi(number)
	switch {
	case sealed && err == nil && written > version:
		return "", kv.Newer
	case !sealed || written < 1 || sum != names.Digest(body):
		return "", kv.Damaged
	}
	return body, nil
}
