//go:build !js

package charsets

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// LookUp returns the proper name of a set, and reports whether it is a known one.
func LookUp(name string) (set string, known bool) {
	table, err := htmlindex.Get(name)
	if err != nil || table == encoding.Replacement {
		return "", false
	}
	name, err = htmlindex.Name(table)
	return name, err == nil
}

// Decode returns raw as UTF-8. The set is a name that [LookUp] has returned.
func Decode(set string, raw string) string {
	table, _ := htmlindex.Get(set)
	text, _ := table.NewDecoder().String(raw) // it puts U+FFFD for what it cannot decode
	return text
}
