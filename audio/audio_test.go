package audio

import (
	"errors"
	"math"
	"math/cmplx"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSoundsAreAudibleUnclippedAndEndInSilence(t *testing.T) {
	seen := map[string]bool{}
	for s := range soundCount {
		w := s.wave()
		peak := 0.0
		for _, v := range w {
			peak = max(peak, math.Abs(v))
		}
		assert.Greater(t, peak, .15, "sound %d", s)
		assert.Less(t, peak, .7, "sound %d leaves room for another beside it", s)
		assert.InDelta(t, 0, w[0], .001, "sound %d starts with a click", s)
		assert.InDelta(t, 0, w[len(w)-1], .001, "sound %d is cut off", s)
		assert.Less(t, float64(len(w))/sampleRate, restAfter.Seconds())
		seen[string(s.pcm())] = true
	}
	assert.Len(t, seen, int(soundCount))
}

// pitch returns the loudest semitone in the tenth of a second from a time on, counted from the A of 440 Hz.
func pitch(w wave, at float64) (semitone int) {
	loudest := 0.0
	for n := -15; n <= 24; n++ {
		var sum complex128
		for i, v := range w[int(at*sampleRate):][:sampleRate/10] {
			sum += cmplx.Rect(v, 2*math.Pi*440*math.Exp2(float64(n)/12)*float64(i)/sampleRate)
		}
		if cmplx.Abs(sum) > loudest {
			semitone = n
			loudest = cmplx.Abs(sum)
		}
	}
	return semitone
}

func TestAWinRisesALossFallsAndADrawStaysLevel(t *testing.T) {
	win := Win.wave()
	loss := Lose.wave()
	draw := Draw.wave()
	assert.Greater(t, pitch(win, .45), pitch(win, 0))
	assert.Less(t, pitch(loss, .5), pitch(loss, 0))
	assert.Equal(t, pitch(draw, .3), pitch(draw, 0))
}

func TestTheSoundsOfAnEndingDoNotClipTogether(t *testing.T) {
	peak := func(s Sound) float64 { return max(slices.Max(s.wave()), -slices.Min(s.wave())) }
	assert.Less(t, peak(Win)+peak(Badge), 1.0)
	for _, s := range []Sound{Win, Lose, Draw} {
		assert.Less(t, peak(s)+max(peak(Place), peak(Slide), peak(Capture)), 1.0, "sound %d", s)
	}
}

type fakeDevice struct {
	played chan Sound
	awake  chan bool
}

func (d fakeDevice) play(s Sound)        { d.played <- s }
func (d fakeDevice) setAwake(awake bool) { d.awake <- awake }

func next[T any](t *testing.T, from chan T) T {
	t.Helper()
	select {
	case v := <-from:
		return v
	case <-time.After(time.Minute):
		require.FailNow(t, "the device heard nothing")
		panic("unreachable")
	}
}

func TestDeviceOpensAtFirstSoundAndRestsWhenSuspended(t *testing.T) {
	out := fakeDevice{make(chan Sound, 9), make(chan bool, 9)}
	p := Player{open: func() (device, error) { return out, nil }}
	p.Suspend(true)
	p.Play(Refuse)
	p.Suspend(false)
	assert.Nil(t, p.sounds, "nothing has started")

	p.Play(Place)
	assert.True(t, next(t, out.awake))
	assert.Equal(t, Place, next(t, out.played))

	p.Suspend(true)
	assert.False(t, next(t, out.awake))
	p.Play(Refuse)
	p.Suspend(false)
	p.Play(Win)
	assert.Equal(t, Win, next(t, out.played))
}

func TestMissingDeviceIsTriedOnceAndNeverBlocks(t *testing.T) {
	tries := make(chan bool, 100)
	p := Player{open: func() (device, error) {
		tries <- true
		return nil, errors.New("no device")
	}}
	for range 100 {
		p.Play(Place)
	}
	next(t, tries)
	assert.Empty(t, tries)
}
