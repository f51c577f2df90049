// Package book holds the book of Black's win in Gotoku, which cmd/solve writes. It is a package of its own so that
// the web game's first load can leave it out.
package book

import (
	_ "embed"
	"sync"

	"fiverow/internal/engine/gotoku"
)

//go:embed book.gz
var file []byte

// Load returns the book. It is unpacked when it is first needed.
var Load = sync.OnceValue(func() *gotoku.Book {
	b, err := gotoku.DecodeBook(file)
	if err != nil {
		panic(err)
	}
	return b
})
