package record

import "syscall/js"

// The browser has the tables of the character sets, so they need not be downloaded.

func lookUpCharset(name string) (set Charset, known bool) {
	// TextDecoder throws for a name that it does not know, and Go turns that into a panic.
	defer func() { known = recover() == nil }()
	return Charset(js.Global().Get("TextDecoder").New(name).Get("encoding").String()), true
}

func decodeBytes(set Charset, raw string) string {
	bytes := js.Global().Get("Uint8Array").New(len(raw))
	js.CopyBytesToJS(bytes, []byte(raw))
	return js.Global().Get("TextDecoder").New(string(set)).Call("decode", bytes).String()
}
