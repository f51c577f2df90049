package record

import "syscall/js"

// decodeTable decodes a character set that takes a table, and reports whether it is a known one.
// The browser has the tables, so they need not be downloaded.
func decodeTable(c charset, text string) (decoded string, ok bool) {
	// TextDecoder throws for a name that it does not know, and Go turns that into a panic.
	defer func() { ok = recover() == nil }()
	bytes := js.Global().Get("Uint8Array").New(len(text))
	js.CopyBytesToJS(bytes, []byte(text))
	return js.Global().Get("TextDecoder").New(string(c)).Call("decode", bytes).String(), true
}
