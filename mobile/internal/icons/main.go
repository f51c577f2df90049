// Command icons draws the apps' icons. "go generate ./mobile" runs it.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"

	"fiverow/sprites"
)

func main() {
	for path, size := range map[string]int{
		"android/app/src/main/res/mipmap-xxxhdpi/picture.png": 288,
		"ios/Assets.xcassets/AppIcon.appiconset/icon.png":     1024,
	} {
		var out bytes.Buffer
		if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&out, sprites.AppIcon(size, true)); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(path, out.Bytes(), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
