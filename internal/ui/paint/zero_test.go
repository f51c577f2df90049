package paint

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAZeroHasNoSlash(t *testing.T) {
	for _, f := range []Font{{Size: 100}, {Size: 100, Bold: true}} {
		img := image.NewRGBA(image.Rect(0, 0, 100, 120))
		f.write(img, "0", image.Pt(0, 100), "en")
		strokes, middle := 0, 100-int(f.Size*capHeight/2)
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, middle).A > 127 && img.RGBAAt(x-1, middle).A <= 127 {
				strokes++
			}
		}
		assert.Equal(t, 2, strokes, "%v", f)
		assert.Zero(t, img.RGBAAt(int(f.Width("0")/2), middle).A, "%v", f)
	}
}
