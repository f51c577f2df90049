package web

import (
	"errors"
	"io"
	"io/fs"
	"syscall/js"
	"time"

	"fiverow/internal/store/kv"
)

// await waits for a promise. The browser answers only once its present event is handled, as for [storage].
func await(promise js.Value) (js.Value, error) {
	var value js.Value
	settled := make(chan error, 1)
	fulfil := js.FuncOf(func(_ js.Value, a []js.Value) any {
		value = a[0]
		settled <- nil
		return nil
	})
	defer fulfil.Release()
	reject := js.FuncOf(func(_ js.Value, a []js.Value) any {
		settled <- refusalError(a[0])
		return nil
	})
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	err := <-settled
	return value, err
}

func refusalError(refusal js.Value) error {
	if refusal.Get("name").String() == "QuotaExceededError" {
		return kv.Full
	}
	return errors.New(refusal.Get("message").String())
}

// collections is a kv.Backend on the page's, in wasm/page/collections.js. Every method waits for IndexedDB.
type collections struct{ page js.Value }

func (h *host) Collections() kv.Backend { return collections{h.page.Get("collections")} }

func (c collections) Keys() ([]string, error) {
	keys, err := await(c.page.Call("keys"))
	if err != nil || keys.Length() == 0 {
		return nil, err
	}
	return stringsFrom(keys), nil
}

func (c collections) Read(key string) ([]byte, error) {
	value, err := await(c.page.Call("read", key))
	switch {
	case err != nil:
		return nil, err
	case value.IsUndefined():
		return nil, fs.ErrNotExist
	}
	return bytesFrom(value), nil
}

func (c collections) Write(key string, value []byte) error {
	return c.Apply(kv.Changes{key: append([]byte{}, value...)})
}

func (c collections) Remove(key string) error { return c.Apply(kv.Changes{key: nil}) }

func (c collections) Apply(all kv.Changes) error {
	const valuesPerFrame = 8
	changes := js.Global().Get("Map").New()
	for key, value := range all {
		bytes := js.Null()
		if value != nil {
			bytes = bytesTo(value)
		}
		if changes.Call("set", key, bytes).Get("size").Int()%valuesPerFrame == 0 {
			time.Sleep(time.Millisecond)
		}
	}
	_, err := await(c.page.Call("change", changes))
	return err
}

// blob is a record.Stream on a file that was dropped or picked. It reads ahead, as each read waits for the browser.
type blob struct {
	file  js.Value
	size  int64
	at    int64
	ahead []byte // the bytes from there on
}

func (b *blob) Size() int64 { return b.size }

func (b *blob) ReadAt(into []byte, at int64) (int, error) {
	const aheadBytes = 512 << 10
	from, ahead := b.at, b.ahead
	if at < from || min(at+int64(len(into)), b.size) > from+int64(len(ahead)) || at >= b.size {
		buffer, err := await(b.file.Call("slice", at, at+int64(max(len(into), aheadBytes))).Call("arrayBuffer"))
		if err != nil {
			return 0, err
		}
		from, ahead = at, bytesFrom(js.Global().Get("Uint8Array").New(buffer))
		b.at, b.ahead = from, ahead
	}
	n := copy(into, ahead[at-from:])
	if n < len(into) {
		return n, io.EOF
	}
	return n, nil
}
