package diagram

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// capHeight is the height of a capital, as a share of the font's size.
const capHeight = 0.72

var escapeXML = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "'", "&#39;")

// SVG returns the drawing as a file. Its text stays text, in the reader's own sans-serif font.
func (d *Drawing) SVG() []byte {
	height := int(math.Ceil(d.Height))
	b := fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img" xml:lang="%[3]s"
 font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round">
`, Width, height, d.Language)
	if d.Title != "" {
		b = fmt.Appendf(b, "<title>%s</title>\n", escapeXML.Replace(d.Title))
	}
	b = fmt.Appendf(b, `<rect width="%d" height="%d" fill="%s"/>`+"\n", Width, height, White.hex())
	for _, s := range d.Shapes {
		b = append(s.appendSVG(b), '\n')
	}
	return append(b, "</svg>\n"...)
}

func (s Shape) appendSVG(b []byte) []byte {
	switch s.Kind {
	case Line:
		return fmt.Appendf(b, `<line x1="%s" y1="%s" x2="%s" y2="%s" stroke="%s" stroke-width="%s"/>`,
			short(s.X), short(s.Y), short(s.ToX), short(s.ToY), s.Tone.hex(), short(s.Size))
	case Disc:
		if s.Rim > 0 {
			return fmt.Appendf(b, `<circle cx="%s" cy="%s" r="%s" fill="%s" stroke="%s" stroke-width="%s"/>`,
				short(s.X), short(s.Y), short((s.Size-s.Rim)/2), s.Tone.hex(), s.Tone.Contrast().hex(), short(s.Rim))
		}
		return fmt.Appendf(b, `<circle cx="%s" cy="%s" r="%s" fill="%s"/>`, short(s.X), short(s.Y), short(s.Size/2), s.Tone.hex())
	default:
		weight := ""
		if s.Bold {
			weight = ` font-weight="bold"`
		}
		return fmt.Appendf(b, `<text x="%s" y="%s" font-size="%s"%s fill="%s">%s</text>`,
			short(s.X), short(s.Y+s.Size*capHeight/2), short(s.Size), weight, s.Tone.hex(), escapeXML.Replace(s.Text))
	}
}

func (t Tone) hex() string { return "#" + strings.Repeat(fmt.Sprintf("%02x", uint8(t)), 3) }

func short(length float64) string {
	return strconv.FormatFloat(math.Round(length*100)/100, 'f', -1, 64)
}
