package web

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
)

// keyPrefix sets our keys apart from those of other pages on the same server.
const keyPrefix = "fiverow/"

// localStorage is a store.Backend. Its writes are synchronous, so a reload straight after a move loses nothing.
type localStorage struct{}

// withStorage fails where the storage is blocked or full.
func withStorage(use func(storage js.Value)) error {
	var storage js.Value
	// Even reading the property throws where it is blocked, and only a call can be caught.
	if err := try(func() { storage = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") }); err != nil {
		return err
	}
	if !storage.Truthy() {
		return errors.New("this browser has no storage")
	}
	return try(func() { use(storage) })
}

func (localStorage) Keys() (keys []string, err error) {
	err = withStorage(func(storage js.Value) {
		for _, key := range stringsFrom(js.Global().Get("Object").Call("keys", storage)) {
			if key, ours := strings.CutPrefix(key, keyPrefix); ours {
				keys = append(keys, key)
			}
		}
	})
	return keys, err
}

func (localStorage) Read(key string) ([]byte, error) {
	var value js.Value
	if err := withStorage(func(storage js.Value) { value = storage.Call("getItem", keyPrefix+key) }); err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (localStorage) Write(key string, value []byte) error {
	return withStorage(func(storage js.Value) { storage.Call("setItem", keyPrefix+key, string(value)) })
}

func (localStorage) Remove(key string) error {
	return withStorage(func(storage js.Value) { storage.Call("removeItem", keyPrefix+key) })
}
