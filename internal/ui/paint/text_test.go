package paint

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/testkit/tools"
)

func written(text, language string, bold bool) (pixels []byte, ink int) {
	img := image.NewRGBA(image.Rect(0, 0, 200, 60))
	c := Canvas{Scale: 1, Language: language}
	c.Frame(Image{img}, func() { c.Text(text, Font{40, bold}, Vec{10, 30}, Left, Plain) })
	for i := 3; i < len(img.Pix); i += 4 {
		ink += int(img.Pix[i])
	}
	return img.Pix, ink
}

func TestTheSystemsFontsDrawWhatOursLack(t *testing.T) {
	tools.Slow(t, "it reads the system's fonts")
	if !CanDraw("简体中文 日本語 한글") {
		tools.Missing(t, "fonts-noto-cjk")
	}
	assert.False(t, CanDraw("A\U000DFFF0"))
	font := Font{Size: 40}
	assert.InDelta(t, font.Width("h8")+80, font.Width("五h8子"), 1e-9)
	assert.Greater(t, font.Width("한"), 30.0)

	_, one := written("一", "zh", false)
	_, three := written("三", "zh", false)
	_, heavy := written("三", "zh", true)
	_, latin := written("A", "zh", false)
	_, both := written("A三", "zh", false)
	assert.InEpsilon(t, 2.6*float64(one), three, 0.15, "three strokes, and not a box")
	assert.Greater(t, heavy, three)
	assert.InEpsilon(t, latin+three, both, 0.02, "neither covers the other")

	chinese, _ := written("直", "zh", false)
	japanese, _ := written("直", "ja", false)
	assert.NotEqual(t, chinese, japanese)
}
