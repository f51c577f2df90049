// Package audio synthesises the game's sounds and plays them on a device that may be missing.
package audio

import (
	"sync"
	"sync/atomic"
	"time"
)

// restAfter is how long the device stays awake after a sound starts. An awake device mixes silence, which costs CPU.
const restAfter = 4 * time.Second

// device is the system's sound output.
type device interface {
	play(Sound)
	setAwake(bool)
}

// Player plays sounds. Its zero value is ready, and opens no device until the first Play.
// Where there is no device it stays silent. No method blocks. A process can have only one Player that plays.
type Player struct {
	open      func() (device, error) // nil for the system's device
	start     sync.Once
	sounds    chan Sound
	rest      chan struct{}
	suspended atomic.Bool
}

// Play starts a sound, over any that are still ringing.
func (p *Player) Play(s Sound) {
	if p.suspended.Load() {
		return
	}
	p.start.Do(func() {
		// A short queue, so that a device which is slow to open does not start with a clatter of old sounds.
		p.sounds = make(chan Sound, 2)
		p.rest = make(chan struct{}, 1)
		go p.run()
	})
	select {
	case p.sounds <- s:
	default:
	}
}

// Suspend silences the player and rests the device while the game is in the background.
// It is called from the same goroutine as Play.
func (p *Player) Suspend(suspended bool) {
	p.suspended.Store(suspended)
	if suspended {
		select {
		case p.rest <- struct{}{}:
		default:
		}
	}
}

func (p *Player) run() {
	open := p.open
	if open == nil {
		open = openDevice
	}
	out, err := open()
	if err != nil {
		return
	}
	idle := time.NewTimer(restAfter)
	for {
		select {
		case s := <-p.sounds:
			if !p.suspended.Load() {
				out.setAwake(true)
				out.play(s)
				idle.Reset(restAfter)
			}
		case <-p.rest:
			out.setAwake(false)
		case <-idle.C:
			out.setAwake(false)
		}
	}
}
