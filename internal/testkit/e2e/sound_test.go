//go:build linux

package e2e

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
)

const sampleRate = 48000

// recording is what a desk's programs play, in one channel. It is in floating point, so that a peak over full scale shows.
type recording struct {
	t    *testing.T
	path string
}

// record gives the desk a PulseAudio server with no device behind it, and records that.
func (d *desk) record(t *testing.T) recording {
	// A socket's path has to be short.
	dir, err := os.MkdirTemp("", "pulse")
	require.NoError(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	socket := filepath.Join(dir, "socket")
	parec := tools.Need(t, "parec")
	d.env = append(d.env, "XDG_RUNTIME_DIR="+dir, "PULSE_SERVER=unix:"+socket)
	start(t, d.command(tools.Need(t, "pulseaudio"), "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"--load=module-null-sink sink_name=speaker format=float32le rate=48000 channels=1",
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+socket))
	eventually(t, "PulseAudio", func() bool { return d.command("pactl", "info").Run() == nil })

	file, err := os.Create(filepath.Join(dir, "sound.raw"))
	require.NoError(t, err)
	defer file.Close()
	recorder := d.command(parec, "--device=speaker.monitor", "--format=float32le", "--rate=48000", "--channels=1", "--latency-msec=50")
	recorder.Stdout = file
	start(t, recorder)
	return recording{t, file.Name()}
}

// levels returns the peak of each hundredth of a second so far.
func (r recording) levels() (peaks []float64) {
	const slice = 4 * sampleRate / 100
	data, err := os.ReadFile(r.path)
	require.NoError(r.t, err)
	for ; len(data) >= slice; data = data[slice:] {
		peak := 0.0
		for i := 0; i < slice; i += 4 {
			peak = max(peak, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(data[i:])))))
		}
		peaks = append(peaks, peak)
	}
	return peaks
}

// hear does something, waits for a sound and the quiet after it, and returns its peak and for how many seconds it was audible.
func (r recording) hear(what string, cause func()) (peak, seconds float64) {
	const audible, quietAfter = 0.01, 70
	from := len(r.levels())
	cause()
	eventually(r.t, "the sound of "+what, func() bool {
		quiet := 0
		peak, seconds = 0, 0
		for _, level := range r.levels()[from:] {
			peak = max(peak, level)
			quiet++
			if level > audible {
				seconds += 0.01
				quiet = 0
			}
		}
		return seconds > 0 && quiet > quietAfter
	})
	r.t.Logf("%s: peak %.2f, %.2f s", what, peak, seconds)
	return peak, seconds
}

func TestTheWindowsSoundsAreHeardAndDoNotClip(t *testing.T) {
	d := newDesk(t)
	sound := d.record(t)
	d.open(program(t))
	w := d.startGame()
	hear := func(what string, cause func()) (seconds float64) {
		peak, seconds := sound.hear(what, cause)
		assert.Greater(t, peak, 0.05, "%s is too faint", what)
		assert.Less(t, peak, 0.99, "%s clips", what)
		return seconds
	}
	play := func(from, to int) func() {
		return func() {
			for i := from; i < to; i++ {
				d.click(w.press(shortGame[i]))
				d.awaitMoves(shortGame[:i+1]...)
			}
		}
	}
	eventually(t, "the recording", func() bool { return len(sound.levels()) > 0 })
	stone := hear("a stone", play(0, 1))
	hear("a refused move", func() { d.click(w.press(shortGame[0])) })
	hear("quick moves", play(1, 8))
	assert.Greater(t, hear("the win", play(8, 9)), 2*stone, "a win has more than the stone's sound")
}
