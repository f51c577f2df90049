package audio

import (
	"encoding/binary"
	"math"
)

// Sound is one of the game's sounds.
type Sound uint8

// The sounds.
const (
	Place   Sound = iota // a stone clicks on the board
	Slide                // a stone brushes over the wood and stops
	Capture              // two stones are picked up and dropped in a bowl
	Refuse               // two dull knocks
	LowTime              // three quick, high ticks
	Win                  // five rising marimba notes
	Lose                 // three soft, falling notes that come to rest
	Draw                 // one note, and the same in answer
	Badge                // a glitter of small bells
	Sliding              // stones brush to and fro, and two notes call
	soundCount
)

const sampleRate = 48000

// mode is one way in which a struck body rings: a multiple of its pitch, how loud, and for how many seconds.
type mode struct{ ratio, gain, decay float64 }

var (
	board   = []mode{{1, 1, .030}, {1.59, .7, .022}, {2.71, .6, .014}, {4.2, .5, .009}, {6.9, .35, .005}}
	pebble  = []mode{{1, 1, .010}, {1.47, .6, .007}, {2.3, .35, .004}}
	knuckle = []mode{{1, 1, .040}, {1.9, .5, .024}, {3.1, .25, .012}}
	marimba = []mode{{1, 1, .220}, {3.98, .22, .055}, {9.2, .05, .015}}
	felt    = []mode{{1, 1, .240}, {2, .3, .150}, {3, .1, .080}}
	bell    = []mode{{1, 1, .160}, {2.76, .25, .070}, {5.4, .08, .030}}
)

// wave is mono sound at sampleRate, from -1 to 1.
type wave []float64

func silence(seconds float64) wave { return make(wave, int(seconds*sampleRate)) }

// strike adds a body that is hit at a time in seconds.
func (w wave) strike(at float64, body []mode, pitch, gain float64) {
	const attack = .0006 // without it the onset is a digital tick
	tail := w[int(at*sampleRate):]
	for _, m := range body {
		// A decaying sine by recurrence: calling Sin and Exp for each sample would stall a browser's frame.
		step := 2 * math.Pi * pitch * m.ratio / sampleRate
		fade := math.Exp(-1 / (m.decay * sampleRate))
		a, b := 2*fade*math.Cos(step), fade*fade
		now := 0.0
		next := gain * m.gain * fade * math.Sin(step)
		for i := range min(len(tail), int(12*m.decay*sampleRate)) {
			tail[i] += now * min(1, float64(i)/(attack*sampleRate))
			now, next = next, a*next-b*now
		}
	}
}

// brush adds soft noise that swells and fades, as of a stone pushed over wood.
func (w wave) brush(seconds, gain float64) {
	n := int(seconds * sampleRate)
	seed := uint32(5)
	low := 0.0
	lower := 0.0
	for i := range n {
		seed = seed*1664525 + 1013904223
		low += .16 * (float64(int32(seed))/(1<<31) - low)
		lower += .04 * (low - lower)
		w[i] += gain * (low - lower) * math.Sin(math.Pi*float64(i)/float64(n))
	}
}

func (s Sound) wave() wave {
	var w wave
	switch s {
	case Place:
		w = silence(.25)
		w.strike(0, board, 410, .19)
		w.strike(0, pebble, 2350, .13)
		w.strike(.021, pebble, 2500, .03)
	case Slide:
		w = silence(.42)
		w.brush(.19, .3)
		w.strike(.17, board, 370, .11)
	case Capture:
		w = silence(.5)
		w.strike(0, board, 410, .16)
		w.strike(.10, pebble, 1900, .22)
		w.strike(.18, pebble, 2250, .2)
		w.strike(.24, pebble, 2600, .08)
		w.strike(.24, board, 560, .08)
	case Refuse:
		w = silence(.42)
		w.strike(0, knuckle, 230, .22)
		w.strike(.11, knuckle, 185, .22)
	case LowTime:
		w = silence(.7)
		for i := range 3 {
			w.strike(.14*float64(i), knuckle, 1320, .16)
		}
	case Lose:
		w = silence(2.4)
		for i, pitch := range []float64{392, 329.63, 261.63} {
			w.strike(.24*float64(i), felt, pitch, .15)
		}
		w.strike(.48, felt, 196, .07)
	case Draw:
		w = silence(1.8)
		for _, at := range []float64{0, .28} {
			w.strike(at, marimba, 440, .15)
			w.strike(at, marimba, 293.66, .08)
		}
	case Sliding:
		w = silence(2.2)
		for i, pitch := range []float64{392, 587.33} {
			at := .3 * float64(i)
			w[int(at*sampleRate):].brush(.28, .45)
			w.strike(at+.24, marimba, pitch, .18)
		}
	case Badge:
		w = silence(1.3)
		for i, pitch := range []float64{1046.5, 1318.5, 1568, 2093, 1568, 2093} {
			w.strike(.06*float64(i), bell, pitch, .09)
		}
	default:
		w = silence(2)
		for i, pitch := range []float64{523.25, 587.33, 659.26, 783.99, 1046.5} {
			w.strike(.11*float64(i), marimba, pitch, .17)
		}
		w.strike(.44, marimba, 261.63, .12)
	}
	return w
}

// pcm returns the sound as little-endian 32-bit floats.
func (s Sound) pcm() []byte {
	w := s.wave()
	out := make([]byte, 0, 4*len(w))
	for _, v := range w {
		out = binary.LittleEndian.AppendUint32(out, math.Float32bits(float32(v)))
	}
	return out
}
