package scenes_test

import (
	"context"
	"image"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

// hasty answers every request at once with some legal move, so that a long run is spent in the scenes.
type hasty struct{ *rand.Rand }

func (h hasty) Ask(ctx context.Context, r think.Request) <-chan think.Answer {
	if r.Task == think.Threats || r.Task == think.PuzzleReply && r.MovesLeft < 2 {
		return scenetest.Prompt{}.Ask(ctx, r)
	}
	answers := make(chan think.Answer, r.Position.Ply()+1)
	defer close(answers)
	positions := r.Position.History()
	if r.Task != think.Review {
		positions = positions[len(positions)-1:]
	}
	for _, p := range positions {
		if legal := p.Legal(); len(legal) > 0 && (p != r.Position || r.Task != think.Review) {
			m := legal[h.IntN(len(legal))]
			note := coach.Note{
				Ply: p.Ply(), Colour: p.Turn(), Best: m, Line: append(legal[:0], m),
				Verdict: coach.Verdict(h.IntN(4)), Value: h.IntN(2001) - 1000,
			}
			lines := []think.Line{{Moves: legal[:min(len(legal), 3)]}}
			answers <- think.Answer{Move: m, Accept: h.IntN(2) == 0, Hint: coach.Hint{Move: m}, Note: note, Lines: lines}
		}
	}
	return answers
}

// act makes one random tap, drag, key press or resize.
func act(r *scenetest.Rig, rng *rand.Rand) {
	anywhere := func(phase input.Phase) input.Pointer {
		return input.Pointer{Phase: phase, Touch: r.Touch, X: rng.Float64() * r.Window.X, Y: rng.Float64() * r.Window.Y}
	}
	var buttons, cells []string
	for _, c := range r.Screen.Controls {
		if c.Role == access.Cell {
			cells = append(cells, string(c.ID))
		} else if c.ID != "" && c.ID != "export-picture" { // slow, and tested by itself
			buttons = append(buttons, string(c.ID))
		}
	}
	require.NotEmpty(r, buttons, "%s is a dead end", r.Screen.Name)
	switch n := rng.IntN(100); {
	case n < 45 && cells != nil:
		cell := cells[rng.IntN(len(cells))]
		down, up := r.Pointer(input.Down, cell), r.Pointer(input.Up, cell)
		r.Do(down, up, down, up)
	case n < 62:
		r.Tap(buttons[rng.IntN(len(buttons))])
	case n < 70:
		down := anywhere(input.Down)
		up := down
		up.Phase = input.Up
		r.Do(down, up)
	case n < 78:
		r.Do(anywhere(input.Down), anywhere(input.Move))
		endings := []input.Phase{input.Up, input.Up, input.Cancel}
		r.Do(input.Key(rng.IntN(int(input.KeyHint)+1)), anywhere(input.Move), anywhere(endings[rng.IntN(3)]))
	case n < 91:
		r.Do(input.Key(rng.IntN(int(input.KeyHint) + 1)))
	case n < 93:
		r.Fit.Scale = []float64{0.5, 1, 1.25}[rng.IntN(3)]
		r.Touch = rng.IntN(2) == 0
		r.LayoutF(float64(rng.IntN(1000)), float64(rng.IntN(1000)))
		r.Wait(1)
	case n < 95:
		r.Do(input.Scroll{By: rng.NormFloat64() * 300})
	case n < 96:
		const stonesRunOut = "game: gobang\nsize: 9\nstones: 10\n\n" + scenetest.SlidingMoves
		r.Bring([]string{scenetest.GotokuGift, scenetest.LostGame, "h8 h8", stonesRunOut}[rng.IntN(4)])
	default:
		r.Wait(rng.IntN(screen.Second))
	}
}

// heap returns the live heap without the stored games, which rightly grow, the pictures, and the test's own records.
func heap(r *scenetest.Rig) int {
	r.Spoken, r.Sounds, r.Links = nil, nil, nil
	stored := 0
	for key, value := range r.Backend.(kv.Memory) {
		stored += len(key) + len(value)
	}
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc) - stored - r.PictureBytes()
}

// TestALittleRandomInput is what a short run has of TestRandomInput. It draws nothing.
func TestALittleRandomInput(t *testing.T) {
	rng := rand.New(rand.NewPCG(*scenetest.RandomSeed, 1))
	r := scenetest.New(t, scenetest.Phone)
	r.Brain = hasty{rng}
	for range 5 {
		for range 80 {
			act(r, rng)
		}
		backToMenu(r)
	}
}

func backToMenu(r *scenetest.Rig) {
	for depth := r.Screen.Depth; depth > 0; depth-- {
		r.Do(input.KeyBack)
	}
	require.Equal(r, "menu", r.Screen.Name, "Back leads to the menu")
}

func TestRandomInput(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of steps to see whether the heap grows")
	}
	rng := rand.New(rand.NewPCG(*scenetest.RandomSeed, 0))
	r := scenetest.New(t, scenetest.Phone)
	r.Brain = hasty{rng}
	// Drawing into one pixel makes every sprite and runs all the drawing code, without the cost of filling a screen.
	pixel := paint.Image{RGBA: image.NewRGBA(image.Rect(0, 0, 1, 1))}
	// The catalogues and the system's fonts are read once, whenever they are first needed, and so are no part of the growth.
	for _, l := range catalogues.All() {
		c := paint.Canvas{Scale: 1, Language: l.Code.Base()}
		for _, bold := range []bool{false, true} {
			c.Frame(pixel, func() { c.Text(l.Names().Own, paint.Font{Size: 12, Bold: bold}, paint.Vec{}, paint.Left, paint.Plain) })
		}
	}
	visited := map[string]bool{}
	atStart := heap(r)
	var peaks [4]int
	for step := range *scenetest.RandomSteps {
		act(r, rng)
		r.Paint(pixel)
		visited[r.Screen.Name] = true
		if step%80 == 79 {
			require.Less(t, r.PictureBytes()>>20, 32, "MB of pictures: the cache's limit, and one screen's")
			backToMenu(r)
			quarter := step * len(peaks) / *scenetest.RandomSteps
			peaks[quarter] = max(peaks[quarter], (heap(r)-atStart)>>20)
		}
	}
	t.Logf("peak growth of the heap in each quarter of the run: %v MB, from %d MB", peaks, atStart>>20)
	assert.GreaterOrEqual(t, len(visited), 11, visited)
	assert.Less(t, peaks[3], max(peaks[0], peaks[1])+5, "the heap keeps growing")
}
