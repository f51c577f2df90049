//go:build !js

package sysfont

import (
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// installed lists the system's fonts. The list is kept in the user's cache, so that each file is looked into just once.
var installed = sync.OnceValue(func() []fontscan.Footprint {
	folder, err := os.UserCacheDir()
	folder = filepath.Join(folder, "fiverow")
	if err != nil || os.MkdirAll(folder, 0o700) != nil {
		folder, err = os.MkdirTemp("", "fiverow-fonts")
		if err != nil {
			return nil
		}
		defer os.RemoveAll(folder)
	}
	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // it fails where there are none
	// These have pictures in place of outlines, or a box for every letter.
	return slices.DeleteFunc(fonts, func(f fontscan.Footprint) bool {
		return strings.Contains(f.Family, "coloremoji") || strings.Contains(f.Family, "lastresort")
	})
})

// The families that each language's readers are used to on Linux, Android, Windows and Apple's systems, as fontscan spells them.
var (
	chinese = strings.Fields("notosanscjksc notosanssc sourcehansanssc sourcehansanscn microsoftyahei pingfangsc hiraginosansgb heitisc " +
		"wenquanyimicrohei")
	japanese = strings.Fields("notosanscjkjp notosansjp sourcehansansjp sourcehansans yugothic meiryo hiraginosans hiraginokakugothicpron " +
		"ipaexgothic")
)

// preference is what decides between the fonts that have a letter.
type preference struct{ bold, japanese bool }

func (c preference) weight() font.Weight {
	if c.bold {
		return font.WeightBold
	}
	return font.WeightNormal
}

// rank returns the fonts with the best first: the language's own families, other plain ones, and the nearest weight.
func (c preference) rank(fonts []fontscan.Footprint) []fontscan.Footprint {
	families := slices.Concat(chinese, japanese)
	if c.japanese {
		families = slices.Concat(japanese, chinese)
	}
	misfit := func(f fontscan.Footprint) float64 {
		place := slices.Index(families, f.Family)
		if place < 0 {
			place = len(families)
			if !strings.Contains(f.Family, "sans") {
				place++
			}
		}
		if f.Aspect.Style == font.StyleItalic {
			place += len(families)
		}
		return float64(1000*place) + math.Abs(float64(f.Aspect.Weight-c.weight()))
	}
	return slices.SortedStableFunc(slices.Values(fonts), func(a, b fontscan.Footprint) int { return cmp.Compare(misfit(a), misfit(b)) })
}

type faceKey struct {
	fontscan.Location
	bold bool
}

var (
	ranked = map[preference][]fontscan.Footprint{}
	faces  = map[faceKey]*font.Face{} // nil for a file that cannot be read
)

// glyph returns a letter from the best font that has it, or a nil face.
func (c preference) glyph(r rune) (*font.Face, font.GID) {
	if ranked[c] == nil {
		ranked[c] = c.rank(installed())
	}
	for _, f := range ranked[c] {
		if !f.Runes.Contains(r) {
			continue
		}
		key := faceKey{f.Location, c.bold}
		if _, tried := faces[key]; !tried {
			faces[key] = open(f.Location, c.weight())
		}
		if face := faces[key]; face != nil {
			if id, ok := face.NominalGlyph(r); ok {
				return face, id
			}
		}
	}
	return nil, 0
}

func open(at fontscan.Location, weight font.Weight) *font.Face {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer file.Close()
	loaders, err := ot.NewLoaders(file)
	if err != nil || int(at.Index) >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[at.Index])
	if err != nil {
		return nil
	}
	face := font.NewFace(parsed)
	face.SetVariations([]font.Variation{{Tag: ot.MustNewTag("wght"), Value: float32(weight)}})
	return face
}
