package record

import (
	"slices"
	"strings"
)

// leftOut gathers the names of the properties or tags that are not kept, each once.
type leftOut []string

const mostLeftOut = 8

func (l *leftOut) add(name string) {
	name = excerpt(name)
	if len(*l) <= mostLeftOut && !slices.Contains(*l, name) {
		*l = append(*l, name)
	}
}

// warnings returns one warning that lists the names, or none.
func (l leftOut) warnings() []Warning {
	if len(l) == 0 {
		return nil
	}
	list := strings.Join(l[:min(len(l), mostLeftOut)], ", ")
	if len(l) > mostLeftOut {
		list += ", ..."
	}
	return []Warning{{Kind: FieldsLeftOut, Detail: list}}
}
