//go:build !js

package ai

import "fiverow/internal/ai/gotoku/book"

func init() { GotokuBook = book.Load }
