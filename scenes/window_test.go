package scenes_test

import (
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// once is a game that runs a function in its first update. A process can run just one.
type once func()

func (o once) Update() error {
	o()
	return ebiten.Termination
}

func (once) Draw(*ebiten.Image) {}

func (once) Layout(_, _ int) (w, h int) { return 1, 1 }

func inWindow(tb testing.TB, run func()) {
	tb.Helper()
	if os.Getenv("DISPLAY") == "" {
		tb.Skip("needs a display: run it under xvfb-run")
	}
	require.NoError(tb, ebiten.RunGame(once(run)))
}

// pose opens a record with the player as Black, and waits until all is still.
func pose(r *scenetest.Rig, text string, against int) {
	r.Seat(text, logic.Black, scenetest.Level(against))
	r.Wait(2 * screen.Second)
}

// BenchmarkFrame times Update and Draw while stones are placed and taken back on a full 19×19 board.
// The renderer's work, which reading a pixel forces, is not timed.
func BenchmarkFrame(b *testing.B) {
	inWindow(b, func() {
		r := scenetest.New(b, scenetest.Desktop)
		var stones [2][]string
		for i := range 19 * 19 {
			p := logic.Point{Col: i % 19, Row: i / 19}
			side := (p.Col/2 + p.Row) % 2
			stones[side] = append(stones[side], p.String())
		}
		text := "size: 19\n\n"
		for i := range min(len(stones[0]), len(stones[1])) {
			text += stones[0][i] + " " + stones[1][i] + " "
		}
		pose(r, text, 0)
		require.Greater(b, r.Board().Ply(), 355)
		screen := ebiten.NewImage(r.Layout(int(scenetest.Desktop.X), int(scenetest.Desktop.Y)))
		r.Draw(screen)
		var spent time.Duration
		for key := input.KeyUndo; b.Loop(); {
			if !r.Panel().Board.Moving() {
				r.Queue.Push(key)
				key = input.KeyUndo + input.KeyRedo - key
			}
			start := time.Now()
			r.Wait(1)
			r.Draw(screen)
			spent += time.Since(start)
			screen.At(0, 0)
		}
		b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N), "ns/op")
	})
}
