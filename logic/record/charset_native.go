//go:build !js

package record

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

func lookUpCharset(name string) (set Charset, known bool) {
	table, err := htmlindex.Get(name)
	if err != nil || table == encoding.Replacement {
		return "", false
	}
	name, err = htmlindex.Name(table)
	return Charset(name), err == nil
}

// decodeBytes takes a set that lookUpCharset has returned.
func decodeBytes(set Charset, raw string) string {
	table, _ := htmlindex.Get(string(set))
	text, _ := table.NewDecoder().String(raw) // it puts U+FFFD for what it cannot decode
	return text
}
