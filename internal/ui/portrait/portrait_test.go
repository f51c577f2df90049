package portrait

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
)

var (
	sheet     = flag.String("sheet", "", "write every portrait, on a dark and a light ground, to this PNG `file`")
	sheetSize = flag.Int("size", 160, "the side of a portrait on the sheet, in `pixels`")
)

var expressions = []Expression{{}, {Blinking: true}, {Mood: Thinking}, {Mood: Worried}, {Mood: Pleased}, {Mood: Happy}, {Mood: Beaten}}

func TestEveryAnimalShowsEveryExpressionDifferently(t *testing.T) {
	seen := map[string]bool{}
	for _, a := range animal.All {
		for _, e := range expressions {
			pixels := string(Image(a, e, 28).Pix)
			assert.False(t, seen[pixels], "%s %+v looks like another", a.ID(), e)
			seen[pixels] = true
		}
	}
}

func TestAPortraitIsSolidAndPremultipliedInAnySize(t *testing.T) {
	for _, a := range animal.All {
		for _, size := range []int{1, 7, 75} {
			img := Image(a, Expression{Mood: Happy}, size)
			require.Equal(t, image.Rect(0, 0, size, size), img.Rect)
			for i := 0; i < len(img.Pix); i += 4 {
				if max(img.Pix[i], img.Pix[i+1], img.Pix[i+2]) > img.Pix[i+3] {
					t.Fatalf("%s at %d is not premultiplied: %v", a.ID(), size, img.Pix[i:i+4])
				}
			}
			if size > 1 {
				assert.EqualValues(t, 255, img.RGBAAt(size/2, size/2).A, a.ID())
			}
		}
	}
}

func TestNoEarIsCutOff(t *testing.T) {
	const size = 64
	for _, a := range animal.All {
		for _, e := range expressions {
			img := Image(a, e, size)
			edge := uint8(0)
			for i := range size {
				edge = max(edge, img.RGBAAt(i, 0).A, img.RGBAAt(0, i).A, img.RGBAAt(size-1, i).A)
			}
			assert.Less(t, edge, uint8(200), "%s %+v", a.ID(), e)
		}
	}
}

func TestSheet(t *testing.T) {
	if *sheet == "" {
		t.Skip("needs -sheet")
	}
	side := *sheetSize + *sheetSize/10
	img := image.NewRGBA(image.Rect(0, 0, side*len(animal.All), side*len(expressions)))
	for col, a := range animal.All {
		for row, e := range expressions {
			cell := image.Rect(0, 0, side, side).Add(image.Pt(col*side, row*side))
			ground := [...]color.RGBA{{0x1c, 0x2a, 0x2e, 0xff}, {0xf4, 0xec, 0xdc, 0xff}}[row%2]
			draw.Draw(img, cell, image.NewUniform(ground), image.Point{}, draw.Src)
			draw.Draw(img, cell.Inset(*sheetSize/20), Image(a, e, *sheetSize), image.Point{}, draw.Over)
		}
	}
	file, err := os.Create(*sheet)
	require.NoError(t, err)
	require.NoError(t, png.Encode(file, img))
	require.NoError(t, file.Close())
}

// BenchmarkPortrait makes a face as large as a desktop shows it, at two pixels a unit.
func BenchmarkPortrait(b *testing.B) {
	for b.Loop() {
		Image(animal.Dragon, Expression{}, 400)
	}
}
