package scenes_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/journey"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/theme"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// vision is the luminance that an eye gets from linear red, green and blue.
type vision [3]float64

var fullColour = vision{0.2126, 0.7152, 0.0722}

// through returns the vision of an eye that is simulated by a matrix.
func through(m [3][3]float64) (v vision) {
	for row, weight := range fullColour {
		for col := range v {
			v[col] += weight * m[row][col]
		}
	}
	return v
}

// The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity.
var visions = map[string]vision{
	"full colour":  fullColour,
	"protanopia":   through([3][3]float64{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}),
	"deuteranopia": through([3][3]float64{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}),
	"tritanopia":   through([3][3]float64{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}),
}

var linear = func() (table [256]float64) {
	for i := range table {
		table[i] = float64(i) / 255 / 12.92
		if i > 10 {
			table[i] = math.Pow((float64(i)/255+0.055)/1.055, 2.4)
		}
	}
	return table
}()

// contrast is the ratio that WCAG defines. Hue counts for nothing in it.
func (v vision) contrast(a, b color.RGBA) float64 {
	luminance := func(c color.RGBA) float64 { return v[0]*linear[c.R] + v[1]*linear[c.G] + v[2]*linear[c.B] + 0.05 }
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func painted(look theme.Theme, side int) func(draw func(*paint.Canvas, paint.Rect)) *image.RGBA {
	c := &paint.Canvas{Scale: 1, Theme: look, Palette: widgets.Palette}
	return func(draw func(*paint.Canvas, paint.Rect)) *image.RGBA {
		img := image.NewRGBA(image.Rect(0, 0, side, side))
		c.Frame(paint.Image{RGBA: img}, func() { draw(c, paint.Rect{W: float64(side), H: float64(side)}) })
		return img
	}
}

func TestTextStandsOutFromItsGroundInLightAndDark(t *testing.T) {
	text, lit := []paint.Ink{widgets.Cream, widgets.Muted, widgets.Accent, widgets.Warning}, widgets.Accent.Faded(0.16)
	for name, ground := range map[string]struct{ layers, inks []paint.Ink }{
		"table":        {nil, text},
		"panel":        {[]paint.Ink{widgets.Surface}, text},
		"tray":         {[]paint.Ink{widgets.Sunk}, text},
		"dialog":       {[]paint.Ink{widgets.Sheet}, text},
		"dialog panel": {[]paint.Ink{widgets.Sheet, widgets.Surface}, text},
		"lit strip":    {[]paint.Ink{widgets.Surface, lit}, []paint.Ink{widgets.Cream}},
		"accent":       {[]paint.Ink{widgets.Accent}, []paint.Ink{widgets.OnAccent}},
		"plate":        {[]paint.Ink{widgets.Cream}, []paint.Ink{widgets.Night, widgets.DeepAccent, widgets.DeepWarn}},
		"card":         {[]paint.Ink{widgets.Chalk}, []paint.Ink{widgets.Coal, widgets.CardTeal, widgets.CardRed}},
	} {
		for _, light := range []bool{false, true} {
			picture := painted(theme.Theme{Light: light}, 8)
			under := func(top paint.Ink) *image.RGBA {
				return picture(func(c *paint.Canvas, r paint.Rect) {
					widgets.Table(c, r, 1)
					for _, layer := range ground.layers {
						c.Fill(r, layer)
					}
					c.Fill(r, top)
				})
			}
			for _, ink := range ground.inks {
				bare, written := under(0), under(ink)
				for _, at := range []int{1, 7} { // the brightest and the darkest part of the table
					ratio := fullColour.contrast(bare.RGBAAt(at, at), written.RGBAAt(at, at))
					assert.GreaterOrEqual(t, ratio, 4.5, "%08x on %s, light: %v", uint32(ink), name, light)
				}
			}
		}
	}
}

// Any two things that a point can show must differ in lightness over a part of it, whatever colours the eye lacks.
func TestWhatAPointShowsDiffersWithoutHue(t *testing.T) {
	at := logic.Point{Col: 2, Row: 2}
	row := []board.Row{{{Row: 2}, {Col: 4, Row: 2}}}
	pile := func(pieces ...logic.Piece) (m board.Marks) {
		for _, p := range pieces {
			m.Loose = append(m.Loose, board.Loose{At: at, Piece: p})
		}
		return m
	}
	shown := func(more map[string]board.Marks) map[string]board.Marks {
		more["nothing"], more["black"], more["white"] = pile(), pile(logic.BlackStone), pile(logic.WhiteStone)
		more["chance"] = board.Marks{Badges: []board.Badge{{At: at, Sign: "4", Filled: true}}}
		more["danger"] = board.Marks{Badges: []board.Badge{{At: at, Sign: "4", Filled: true, Danger: true}}}
		more["hint"] = board.Marks{Move: &logic.Move{To: at}}
		return more
	}
	games := map[logic.Game]map[string]board.Marks{
		logic.Gomoku: shown(map[string]board.Marks{"row": {Rows: row}, "row of danger": {Rows: row, Danger: true}}),
		logic.Gotoku: shown(map[string]board.Marks{
			"brown": pile(logic.Brown), "black dot": pile(logic.BlackDot), "white dot": pile(logic.WhiteDot),
			"dot on black": pile(logic.BlackStone, logic.WhiteDot), "dot on white": pile(logic.WhiteStone, logic.BlackDot),
		}),
	}
	r := scenetest.New(t, scenetest.Smallest)
	for game, things := range games {
		r.Bring(map[logic.Game]string{logic.Gomoku: "size: 9\n\n", logic.Gotoku: "game: gotoku\n\n"}[game])
		for _, which := range looks.Boards {
			picture, cells := painted(theme.Theme{Board: which}, 300), map[string]*image.RGBA{}
			for name, marks := range things {
				var cell paint.Rect
				img := picture(func(c *paint.Canvas, area paint.Rect) {
					r.Panel().Board.Marks = marks
					view := r.Panel().Board.In(area, 1, board.Look{Squares: which == looks.Paper, Still: true})
					cell = view.Cell(at)
					c.Clipped(cell, func() { view.Draw(c) })
				})
				cells[name] = img.SubImage(image.Rect(int(cell.X), int(cell.Y), int(cell.Right()), int(cell.Bottom()))).(*image.RGBA)
			}
			for a := range cells {
				for b := range cells {
					for eye, v := range visions {
						if a < b {
							assert.Greater(t, v.differing(cells[a], cells[b]), 0.03, fmt.Sprintln(game, "on", which, "with", eye+":", a, "and", b))
						}
					}
				}
			}
		}
	}
}

func TestEverySetOfStonesKeepsBlackAndWhiteApart(t *testing.T) {
	for _, land := range journey.Lands() {
		picture := painted(theme.Theme{Stones: land.Prize().Stones}, 40)
		stone := func(piece logic.Piece) *image.RGBA {
			img := picture(func(c *paint.Canvas, r paint.Rect) { board.Piece{Piece: piece, Size: r.W}.Draw(c, r.Centre()) })
			return img.SubImage(img.Rect.Inset(7)).(*image.RGBA)
		}
		for eye, v := range visions {
			assert.Greater(t, v.differing(stone(logic.BlackStone), stone(logic.WhiteStone)), 0.85, "%s with %s", land.Prize().Name(), eye)
		}
	}
}

// differing returns the share of two pictures' pixels whose contrast is at least 2.
func (v vision) differing(a, b *image.RGBA) float64 {
	count := 0
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if v.contrast(a.RGBAAt(x, y), b.RGBAAt(x, y)) >= 2 {
				count++
			}
		}
	}
	return float64(count) / float64(a.Rect.Dx()*a.Rect.Dy())
}
