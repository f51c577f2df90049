package audio

import (
	"errors"
	"syscall/js"
)

// webDevice hands whole sounds to Web Audio. Oto would mix them on the page's one thread, where a long frame
// makes them crackle, and would lose the first sound while it waits for a second gesture.
type webDevice struct {
	context js.Value
	buffers [soundCount]js.Value
	awake   bool
}

func openDevice() (device, error) {
	class := js.Global().Get("AudioContext")
	if !class.Truthy() {
		return nil, errors.New("this browser has no Web Audio")
	}
	d := &webDevice{context: class.New()}
	// Safari starts a context only from inside a gesture.
	unlock := js.FuncOf(func(js.Value, []js.Value) any {
		if d.awake {
			d.setAwake(true)
		}
		return nil
	})
	for _, gesture := range []string{"pointerup", "keydown"} {
		js.Global().Call("addEventListener", gesture, unlock, true)
	}
	return d, nil
}

func (d *webDevice) play(s Sound) {
	if !d.buffers[s].Truthy() {
		pcm := s.pcm()
		d.buffers[s] = d.context.Call("createBuffer", 1, len(pcm)/4, sampleRate)
		samples := d.buffers[s].Call("getChannelData", 0)
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(samples.Get("buffer"), samples.Get("byteOffset")), pcm)
	}
	source := d.context.Call("createBufferSource")
	source.Set("buffer", d.buffers[s])
	source.Call("connect", d.context.Get("destination"))
	source.Call("start")
}

func (d *webDevice) setAwake(awake bool) {
	d.awake = awake
	if awake {
		d.context.Call("resume")
	} else {
		d.context.Call("suspend")
	}
}
