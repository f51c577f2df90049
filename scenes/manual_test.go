package scenes_test

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

var picturesDir = flag.String("pictures", "", "write the manual's pictures to this `folder`")

func TestPictures(t *testing.T) {
	if *picturesDir == "" {
		t.Skip("makes the manual's pictures when given -pictures")
	}
	inWindow(t, func() {
		photographPhone(t)
		photographAnalysis(t)
		photographExplorer(t)
		film(scenetest.New(t, paint.Vec{X: 640, Y: 400}), filepath.Join(*picturesDir, "play.gif"))
	})
}

func photographPhone(t *testing.T) {
	r := scenetest.New(t, paint.Vec{X: 390, Y: 700})
	r.Fit.Scale = 1.5
	photograph(r, "menu")
	r.Tap("map")
	photograph(r, "learn")
	r.Tap("lessons")
	r.Tap("lesson-open-three")
	photograph(r, "lesson")

	pose(r, "game: gomoku\n\n"+scenetest.GomokuMoves+" l5", 4)
	photograph(r, "gomoku")
	pose(r, "game: gobang\nsize: 9\n\ne5 f5 d6 f4 f6 e6 d7 g5 d5 d4 e4 c7 h5 e7 g3 f3 c6 b5", 2)
	photograph(r, "gobang")
	pose(r, scenetest.Gotoku6+scenetest.GotokuMoves, 3)
	photograph(r, "gotoku")

	r.Prefs.Language = "zh"
	r.Prefs.Board = looks.Paper
	pose(r, "game: gomoku\nsize: 13\n\ng7 h8 h6 f8 g8 g6 i7 h7 i5 j4", 3)
	photograph(r, "paper-zh")

	r.Prefs.Language = "es"
	r.Prefs.Board = looks.Wood
	r.Prefs.Dark = store.Off
	r.Bring(scenetest.LostGame)
	r.Wait(3 * screen.Second)
	photograph(r, "result-es")
}

func photographAnalysis(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Drop(scenetest.RenjuStudy)
	r.Wait(screen.Second)
	photograph(r, "analysis")
}

func photographExplorer(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.DropMadeUp(5000, 12)
	r.Tap("keep", "explore", "openings", "opening-zuisei")
	photograph(r, "explorer")
}

// photograph lets the screen come to rest, and saves its picture.
func photograph(r *scenetest.Rig, name string) {
	r.Wait(screen.Second)
	scenetest.WritePNG(r, filepath.Join(*picturesDir, name+".png"), shot(r))
}

// shot draws the screen through Ebitengine.
func shot(r *scenetest.Rig) *image.RGBA {
	shown := ebiten.NewImage(r.Layout(int(r.Window.X), int(r.Window.Y)))
	defer shown.Deallocate()
	r.Invalidate(screen.Picture)
	for r.Undrawn() != 0 { // large pictures come over several frames
		r.Draw(shown)
	}
	img := image.NewRGBA(shown.Bounds())
	shown.ReadPixels(img.Pix)
	return img
}

// film records a capture and a dot's travels, each played to a five.
func film(r *scenetest.Rig, path string) {
	const ticksAFrame = 3
	var frames []*image.RGBA
	roll := func(ticks int) {
		for range ticks / ticksAFrame {
			r.Wait(ticksAFrame)
			frames = append(frames, shot(r))
		}
	}
	for _, scene := range [][2]string{
		{scenetest.Gobang9 + "c5 d5 d6 e4 d4 c3", "e7 e5 f5 g5 f8 b4 d5 g9 e5 d3 b5"},
		{scenetest.Gotoku6 + "c3 b4 d2 c4 e2", "d4 *c4 e4 b2 a4 *c2"},
	} {
		pose(r, scene[0], 0)
		for move := range strings.FieldsSeq(scene[1]) {
			if strings.HasPrefix(move, "*") {
				r.Tap("dot")
				roll(screen.Second / 2)
			}
			roll(screen.Second * 6 / 10)
			r.Do(input.Activate{ID: input.ID(strings.TrimPrefix(move, "*"))})
		}
		roll(3 * screen.Second)
		require.Equal(r, "result", r.Screen.Name)
	}
	file, err := os.Create(path)
	require.NoError(r, err)
	require.NoError(r, gif.EncodeAll(file, animation(frames, ticksAFrame*100/screen.Second)))
	require.NoError(r, file.Close())
}

// animation gives the frames one palette, and keeps of each just the pixels that changed.
func animation(frames []*image.RGBA, delay int) *gif.GIF {
	out := &gif.GIF{}
	colours := palette(frames)
	unchanged := uint8(len(colours))
	nearest := map[color.RGBA]uint8{}
	before := image.NewRGBA(frames[0].Rect)
	for _, frame := range frames {
		changes := image.NewPaletted(frame.Rect, append(slices.Clone(colours), color.Transparent))
		var changed image.Rectangle
		for i := range changes.Pix {
			x, y := i%changes.Stride, i/changes.Stride
			c := frame.RGBAAt(x, y)
			changes.Pix[i] = unchanged
			if c == before.RGBAAt(x, y) {
				continue
			}
			if _, ok := nearest[c]; !ok {
				nearest[c] = uint8(colours.Index(c))
			}
			changes.Pix[i] = nearest[c]
			changed = changed.Union(image.Rect(x, y, x+1, y+1))
		}
		if changed.Empty() {
			out.Delay[len(out.Delay)-1] += delay
			continue
		}
		out.Image = append(out.Image, changes.SubImage(changed).(*image.Paletted))
		out.Delay = append(out.Delay, delay)
		draw.Draw(before, frame.Rect, frame, image.Point{}, draw.Src)
	}
	return out
}

// palette picks 255 colours, each time the one that is both common and far from those picked so far.
func palette(frames []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	for i := 0; i < len(frames); i += 10 {
		for pixel := range slices.Chunk(frames[i].Pix, 4) {
			counts[color.RGBA{pixel[0] | 1, pixel[1] | 1, pixel[2] | 1, 255}]++
		}
	}
	all := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return slices.Compare([]uint8{a.R, a.G, a.B}, []uint8{b.R, b.G, b.B})
	})
	gaps := slices.Repeat([]int{1 << 20}, len(all))
	var picked color.Palette
	for next := 0; len(picked) < 255; {
		last := all[next]
		picked = append(picked, last)
		best := 0
		for i, c := range all {
			dr, dg, db := int(c.R)-int(last.R), int(c.G)-int(last.G), int(c.B)-int(last.B)
			gaps[i] = min(gaps[i], dr*dr+dg*dg+db*db)
			if gaps[i]*counts[c] > best {
				next = i
				best = gaps[i] * counts[c]
			}
		}
	}
	return picked
}
