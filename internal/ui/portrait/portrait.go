// Package portrait draws the computer's animals in full colour, at whatever size in pixels is asked for.
// Each is a few dozen curves on a round backdrop of its own, so it stands on a dark or a light ground alike.
package portrait

import (
	"image"

	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/sketch"
)

// The pen's words, without their package's name, so that a drawing reads as a list of strokes.
type (
	colour = sketch.Colour
	shape  = sketch.Shape
	vec    = sketch.Vec
)

const white, ink = sketch.White, sketch.Ink

var blob, mirrored, curve, oval = sketch.Blob, sketch.Mirrored, sketch.Curve, sketch.Oval

// newPen returns a pen for a square drawing, in which x runs from -50 to 50, and y from 0 at the top to 100.
func newPen(pixels int) *sketch.Pen {
	return sketch.NewPen(image.Rect(0, 0, pixels, pixels), vec{X: float64(pixels) / 2}, float64(pixels)/100)
}

// Mood is how an animal feels.
type Mood uint8

// The moods.
const (
	Calm     Mood = iota
	Thinking      // looks up and away
	Worried       // wide eyes and a drop of sweat
	Pleased       // a sly smile
	Happy         // laughs with its eyes shut
	Beaten        // ears down, but smiling
)

// Expression is what a face shows. The zero Expression is calm, with open eyes.
type Expression struct {
	Mood     Mood
	Blinking bool
}

var drawings = map[animal.Animal]func(face){
	animal.Mouse: face.mouse, animal.Rabbit: face.rabbit, animal.Hedgehog: face.hedgehog, animal.Fox: face.fox,
	animal.Magpie: face.magpie, animal.Wolf: face.wolf, animal.Boar: face.boar, animal.Bear: face.bear,
	animal.Owl: face.owl, animal.Lynx: face.lynx, animal.Eagle: face.eagle, animal.Dragon: face.dragon,
}

// Image returns a square portrait. That of the zero Animal is blank.
func Image(of animal.Animal, e Expression, pixels int) *image.RGBA {
	f := face{Pen: newPen(pixels), Expression: e}
	if draw, ok := drawings[of]; ok {
		draw(f)
	}
	return f.Image
}
