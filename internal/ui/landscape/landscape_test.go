package landscape

import (
	"flag"
	"image"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/theme"
)

var (
	sheet      = flag.String("sheet", "", "write the whole map, with the backdrops beside it, to this PNG `file`")
	sheetWidth = flag.Float64("width", 360, "the width of the window on the sheet")
	sheetLight = flag.Bool("light", false, "draw the sheet in the light theme")
)

var eightEach = slices.Repeat([]int{8}, len(lands))

func TestSheet(t *testing.T) {
	if *sheet == "" {
		t.Skip("needs -sheet")
	}
	m := New(paint.Vec{X: *sheetWidth, Y: 680}, eightEach)
	img := image.NewRGBA(image.Rect(0, 0, int(*sheetWidth)+340, int(m.Height())))
	c := &paint.Canvas{Scale: 1, Theme: theme.Theme{Light: *sheetLight}}
	c.Frame(paint.Image{RGBA: img}, func() {
		view := paint.Rect{W: *sheetWidth, H: m.Height()}
		c.Clipped(view, func() { m.Draw(c, paint.Vec{}, view, 10) })
		for i, a := range animal.All {
			c.Sprite(animals.FigureSprite(a, portrait.Expression{}), m.Host(i).Centre(), m.Host(i).W, paint.Plain)
			Backdrop(c, paint.Rect{X: view.W + 2, Y: 304 * float64(i), W: 336, H: 300}, 16, a)
		}
	})
	file, err := os.Create(*sheet)
	require.NoError(t, err)
	require.NoError(t, png.Encode(file, img))
	require.NoError(t, file.Close())
}
