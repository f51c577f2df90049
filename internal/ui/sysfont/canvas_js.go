package sysfont

import (
	"image"
	"image/draw"
	"syscall/js"
)

// The page's side is wasm/page/fonts.js.
func page() js.Value { return js.Global().Get("fiverow").Get("fonts") }

// Has reports whether any font has the letter.
func Has(r rune) bool { return page().Call("has", string(r)).Bool() }

// Width returns the length of a text as a multiple of its size.
func Width(text string, bold bool) float64 { return page().Call("width", text, bold).Float() }

// Draw paints the runs in white.
func Draw(dst *image.RGBA, baseline int, s Style, runs []Run) {
	var list []any
	for _, run := range runs {
		list = append(list, run.Text, run.Middle)
	}
	drawn := image.NewNRGBA(dst.Rect)
	js.CopyBytesToGo(drawn.Pix, page().Call("draw", dst.Rect.Dx(), dst.Rect.Dy(), baseline, s.Size, s.Bold, s.Language, list))
	draw.Draw(dst, dst.Rect, drawn, dst.Rect.Min, draw.Over)
}
