package web

import (
	"io/fs"
	"syscall/js"

	"fiverow/internal/store/kv"
)

// storage is a kv.Backend on the page's, in wasm/page/storage.js.
//
// A write that goes to IndexedDB waits for it, as one to a folder waits for the disk. The browser answers only once
// its present event is handled, so a function that the page calls must leave all writing to another goroutine.
type storage struct{ page js.Value }

func (s storage) Keys() ([]string, error) {
	var keys []string
	if array := s.page.Call("keys"); array.Length() > 0 {
		keys = stringsFrom(array)
	}
	if s.page.Call("isMissingValues").Bool() {
		return keys, kv.Unreadable
	}
	return keys, nil
}

func (s storage) Read(key string) ([]byte, error) {
	value := s.page.Call("read", key)
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (s storage) Write(key string, value []byte) error {
	changes := js.Global().Get("Map").New()
	changes.Call("set", key, string(value))
	return s.apply(changes)
}

func (s storage) Remove(key string) error {
	s.page.Call("remove", key)
	return nil
}

func (s storage) Apply(all kv.Changes) error {
	changes := js.Global().Get("Map").New()
	for key, value := range all {
		if value == nil {
			changes.Call("set", key, js.Null())
		} else {
			changes.Call("set", key, string(value))
		}
	}
	return s.apply(changes)
}

func (s storage) apply(changes js.Value) error {
	answer := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, a []js.Value) any {
		answer <- a[0]
		return nil
	})
	defer done.Release()
	s.page.Call("apply", changes, done)

	refusal := <-answer
	if refusal.IsNull() {
		return nil
	}
	return refusalError(refusal)
}
