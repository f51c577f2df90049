//go:build !js

package record

import "golang.org/x/text/encoding/htmlindex"

// decodeTable decodes a character set that takes a table, and reports whether it is a known one.
func decodeTable(c charset, text string) (string, bool) {
	encoding, err := htmlindex.Get(string(c))
	if err != nil {
		return "", false
	}
	decoded, err := encoding.NewDecoder().String(text)
	return decoded, err == nil
}
