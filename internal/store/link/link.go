// Package link reads and writes the tags that carry a match in a link.
package link

import (
	"fiverow/internal/store"
	"fiverow/logic/record"
)

type Link = store.Link

func Read(r record.Record) Link { return store.ReadLink(r) }
