//go:build !js

package main

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"sync"

	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/portrait"
	"fiverow/sprites"
)

// icons are for the tab and the home screen. A full one has no margin, and is for systems that cut their own shape.
var icons = sync.OnceValue(func() []file {
	icon := func(name string, size int, full bool) file { return file{name, smallPNG(sprites.AppIcon(size, full))} }
	return []file{
		icon("icon-192.png", 192, false), icon("icon-512.png", 512, false),
		icon("icon-full-180.png", 180, true), icon("icon-full-512.png", 512, true),
	}
})

// face returns an animal's portrait as an address that holds it, so that it is there as soon as the page is.
func face(of animal.Animal) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(smallPNG(portrait.Image(of, portrait.Expression{}, 144)))
}

// smallPNG leaves out the colours' lowest bits, which cannot be seen, and in the grain of wood are half of the file.
func smallPNG(picture *image.RGBA) []byte {
	for i := 0; i < len(picture.Pix); i += 4 {
		for channel := range 3 {
			picture.Pix[i+channel] &^= 3
		}
	}
	var out bytes.Buffer
	_ = png.Encode(&out, picture) // a buffer takes everything
	return out.Bytes()
}
