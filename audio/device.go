//go:build !js

package audio

import (
	"bytes"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// otoDevice uses Oto directly, because Ebitengine's own audio package ends the game where there is no device.
type otoDevice struct {
	context *oto.Context
	pcm     [soundCount][]byte
	playing []*oto.Player // held so that the collector does not close them in mid-sound
}

func openDevice() (device, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      40 * time.Millisecond,
		ApplicationName: "Fiverow",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &otoDevice{context: context}, context.Err()
}

func (d *otoDevice) play(s Sound) {
	if d.context.Err() != nil {
		return // the device was lost, and would never finish the sound
	}
	if d.pcm[s] == nil {
		d.pcm[s] = s.pcm()
	}
	player := d.context.NewPlayer(bytes.NewReader(d.pcm[s]))
	player.Play()
	d.playing = append(slices.DeleteFunc(d.playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
}

// setAwake ignores errors: a device that fails is as good as none.
func (d *otoDevice) setAwake(awake bool) {
	if awake {
		_ = d.context.Resume()
		return
	}
	for _, p := range d.playing {
		p.Pause()
	}
	d.playing = nil
	_ = d.context.Suspend()
}
