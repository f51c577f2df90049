//go:build !js

package engine

import "fiverow/internal/engine/gotoku/book"

func init() { GotokuBook = book.Load }
