package sprites

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/logic"
)

func TestEverySpriteComesInTheSizeAskedFor(t *testing.T) {
	makers := map[string]func(int) *image.RGBA{
		"board": Board, "table": Table, "cloth": Cloth, "hole": Hole, "glow": Glow, "icon": IconHome.Image,
		"light table": LightTable, "slate": SlateBoard, "slate hole": SlateHole, "paper": PaperBoard, "diamond": Diamond,
		"cross": func(size int) *image.RGBA { return PencilCross(size, 1) },
		"ring":  func(size int) *image.RGBA { return PencilRing(size, 1) },
		"stone": func(size int) *image.RGBA { return Stone(logic.White, size, 3) },
		"disc":  func(size int) *image.RGBA { return Disc(logic.BlackDot, size) },
		"app":   func(size int) *image.RGBA { return AppIcon(size, false) },
	}
	for name, draw := range makers {
		for _, size := range []int{1, 2, 7, 64, 301} {
			img := draw(size)
			assert.Equal(t, image.Rect(0, 0, size, size), img.Rect, name)
			for i := 0; i < len(img.Pix); i += 4 {
				if max(img.Pix[i], img.Pix[i+1], img.Pix[i+2]) > img.Pix[i+3] {
					t.Fatalf("%s at %d is not premultiplied: %v", name, size, img.Pix[i:i+4])
				}
			}
		}
	}
}

func TestEveryIconIsDrawnAndDiffers(t *testing.T) {
	seen := map[string]Icon{string(Icon(0).Image(24).Pix): 0}
	for icon := IconHome; icon < iconsEnd; icon++ {
		pixels := string(icon.Image(24).Pix)
		twin, repeated := seen[pixels]
		assert.False(t, repeated, "icon %d looks like icon %d", icon, twin)
		seen[pixels] = icon
	}
}

func TestBrownAndTheDotsCarryMarks(t *testing.T) {
	brown := Disc(logic.Brown, 100)
	assert.Less(t, brown.RGBAAt(43, 50).R, uint8(80), "half black")
	assert.Greater(t, brown.RGBAAt(57, 50).B, uint8(180), "half white")
	for _, dot := range []logic.Piece{logic.BlackDot, logic.WhiteDot} {
		middle := Disc(dot, 100).RGBAAt(55, 55)
		assert.Greater(t, int(middle.R), 2*int(middle.G), "red")
	}
}

// BenchmarkBoard makes each board for a large window.
func BenchmarkBoard(b *testing.B) {
	for name, draw := range map[string]func(int) *image.RGBA{"wood": Board, "slate": SlateBoard, "paper": PaperBoard} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				draw(1500)
			}
		})
	}
}
