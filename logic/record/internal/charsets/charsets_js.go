package charsets

import "syscall/js"

// LookUp returns the proper name of a set, and reports whether it is a known one.
func LookUp(name string) (set string, known bool) {
	// TextDecoder throws for a name that it does not know, and Go turns that into a panic.
	defer func() { known = recover() == nil }()
	return js.Global().Get("TextDecoder").New(name).Get("encoding").String(), true
}

// Decode returns raw as UTF-8. The set is a name that [LookUp] has returned.
func Decode(set string, raw string) string {
	bytes := js.Global().Get("Uint8Array").New(len(raw))
	js.CopyBytesToJS(bytes, []byte(raw))
	return js.Global().Get("TextDecoder").New(set).Call("decode", bytes).String()
}
