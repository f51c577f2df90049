package sprites

import (
	"image"
	"math"
	"slices"
)

// Icon is a small line drawing for a button. The zero Icon is blank.
type Icon uint8

// The icons.
const (
	IconHome Icon = iota + 1
	IconLeft
	IconRight
	IconFirst
	IconLast
	IconUndo
	IconRedo
	IconAgain
	IconHint
	IconMore
	IconFlag
	IconDraw
	IconBook
	IconSettings
	IconOptions
	IconLearn
	IconGames
	IconComputer
	IconPeople
	IconSend
	IconDelete
	IconPlay
	IconCheck
	IconClose
	IconChart
	IconSave
	IconPicture
	IconFolder
	IconClipboard
	IconTarget
	IconStar
	IconSearch
	IconSlide
	IconClock
	IconPause
	IconPlus
	IconMinus
	IconGlobe
	IconEye
	IconSmile
	IconSurprise
	IconThumb
	IconHeart
	IconHourglass
	IconBell
	IconPhone
	IconSpeaker
	IconList
	IconPencil
	IconPromote
	IconEraser
	IconMirror
	IconScales
	IconLeaveOut
	IconMap
	iconsEnd // stays last
)

// stroke is a line through x, y pairs on a grid of 24 by 24.
type stroke []float64

// arc runs clockwise between two angles, in degrees from three o'clock.
func arc(x, y, radius, from, to float64) stroke {
	const steps = 20
	var s stroke
	for i := range steps + 1 {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/steps) * math.Pi / 180)
		s = append(s, x+radius*cos, y+radius*sin)
	}
	return s
}

func circle(x, y, radius float64) stroke { return arc(x, y, radius, 0, 360) }

func box(left, top, right, bottom float64) stroke {
	return stroke{left, top, right, top, right, bottom, left, bottom, left, top}
}

// radial is a closed outline round the centre that repeats the given radii.
func radial(repeats int, radii ...float64) stroke {
	var s stroke
	n := repeats * len(radii)
	for i := range n + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
		s = append(s, 12+radii[i%len(radii)]*sin, 12-radii[i%len(radii)]*cos)
	}
	return s
}

func mirrored(strokes []stroke) (flipped []stroke) {
	for _, s := range strokes {
		s = slices.Clone(s)
		for i := 0; i < len(s); i += 2 {
			s[i] = 24 - s[i]
		}
		flipped = append(flipped, s)
	}
	return flipped
}

// symmetric completes the left half of a drawing.
func symmetric(left ...stroke) []stroke { return append(left, mirrored(left)...) }

func (i Icon) strokes() []stroke {
	switch i {
	case IconHome:
		return []stroke{{3, 11.5, 12, 3.5, 21, 11.5}, {5.5, 10, 5.5, 20, 10, 20, 10, 14.5, 14, 14.5, 14, 20, 18.5, 20, 18.5, 10}}
	case IconLeft:
		return []stroke{{15, 5, 8, 12, 15, 19}}
	case IconSpeaker:
		return []stroke{{3, 9, 7, 9, 12, 4.5, 12, 19.5, 7, 15, 3, 15, 3, 9}, arc(12, 12, 5, -40, 40), arc(12, 12, 9.5, -45, 45)}
	case IconRight:
		return mirrored(IconLeft.strokes())
	case IconFirst:
		return []stroke{{18, 5, 11, 12, 18, 19}, {6, 5, 6, 19}}
	case IconLast:
		return mirrored(IconFirst.strokes())
	case IconUndo:
		return []stroke{{8.5, 4, 4, 8.5, 8.5, 13}, {4, 8.5, 14.5, 8.5}, arc(14.5, 14, 5.5, -90, 90), {14.5, 19.5, 9, 19.5}}
	case IconRedo:
		return mirrored(IconUndo.strokes())
	case IconAgain:
		return []stroke{arc(12, 12, 8, 20, 325), {19.5, 3.5, 19.5, 8.5, 14.5, 8.5}}
	case IconHint:
		return []stroke{arc(12, 9.2, 6.4, 125, 415), {8.4, 14.5, 9.3, 17.3, 14.7, 17.3, 15.6, 14.5}, {10, 21, 14, 21}}
	case IconMore:
		return []stroke{circle(5, 12, 0.9), circle(12, 12, 0.9), circle(19, 12, 0.9)}
	case IconFlag:
		return []stroke{{5.5, 21, 5.5, 4, 19, 4, 16, 8.5, 19, 13, 5.5, 13}}
	case IconDraw:
		return []stroke{circle(12, 12, 9), {8, 9.8, 16, 9.8}, {8, 14.2, 16, 14.2}}
	case IconBook:
		return []stroke{{12, 7, 9, 5, 3, 5, 3, 18, 9, 18, 12, 20, 15, 18, 21, 18, 21, 5, 15, 5, 12, 7, 12, 20}}
	case IconSettings:
		return []stroke{radial(7, 9.4, 9.4, 7, 7, 7, 9.4), circle(12, 12, 2.8)}
	case IconOptions:
		return []stroke{
			{4, 7.5, 12, 7.5}, circle(15, 7.5, 2.6), {18, 7.5, 20, 7.5}, {4, 16.5, 6, 16.5}, circle(9, 16.5, 2.6),
			{12, 16.5, 20, 16.5},
		}
	case IconLearn:
		return []stroke{{22, 15.5, 22, 9.5, 12, 4.5, 2, 9.5, 12, 14.5, 22, 9.5}, {6, 12, 6, 17, 9, 19, 12, 19.6, 15, 19, 18, 17, 18, 12}}
	case IconGames:
		return []stroke{box(4, 4, 10, 10), box(14, 4, 20, 10), box(4, 14, 10, 20), circle(17, 17, 3.3)}
	case IconComputer:
		return []stroke{
			box(5, 8, 19, 20), {12, 8, 12, 5}, circle(12, 3.8, 0.8), circle(9.2, 12.7, 0.4), circle(14.8, 12.7, 0.4),
			{10, 16.6, 14, 16.6}, {2, 12.5, 2, 15.5}, {22, 12.5, 22, 15.5},
		}
	case IconPeople:
		return []stroke{circle(9, 7.5, 3.5), arc(9, 20.5, 6.3, 180, 360), arc(15.5, 7.5, 3.5, -75, 75), arc(15.7, 20.5, 6.3, 295, 360)}
	case IconSend:
		return []stroke{{21, 3, 3, 10, 10.5, 13.5, 14, 21, 21, 3, 10.5, 13.5}}
	case IconDelete:
		return []stroke{
			{4, 7, 20, 7}, {6, 7, 7, 20.5, 17, 20.5, 18, 7}, {9, 7, 9.5, 3.5, 14.5, 3.5, 15, 7}, {10.2, 11, 10.2, 16.5},
			{13.8, 11, 13.8, 16.5},
		}
	case IconPlay:
		return []stroke{{7.5, 4.5, 19.5, 12, 7.5, 19.5, 7.5, 4.5}}
	case IconCheck:
		return []stroke{{5, 12.5, 10, 17.5, 19, 7}}
	case IconClose:
		return []stroke{{6, 6, 18, 18}, {18, 6, 6, 18}}
	case IconChart:
		return []stroke{{3.5, 4, 3.5, 20, 21, 20}, {7.5, 15, 11, 10, 15, 13, 20, 6}}
	case IconSave:
		return []stroke{{12, 3.5, 12, 15}, {7.5, 10.5, 12, 15, 16.5, 10.5}, {4, 15.5, 4, 20, 20, 20, 20, 15.5}}
	case IconPicture:
		return []stroke{box(3.5, 4.5, 20.5, 19.5), {4, 18, 10, 12, 14, 16, 16.5, 14, 20, 17}, circle(15.8, 9, 0.7)}
	case IconFolder:
		return []stroke{{3, 5, 9.5, 5, 11.5, 8, 21, 8, 21, 19, 3, 19, 3, 5}}
	case IconClipboard:
		return []stroke{{9, 5, 5.5, 5, 5.5, 21, 18.5, 21, 18.5, 5, 15, 5}, box(9, 3, 15, 7), {9, 12, 15, 12}, {9, 16, 13, 16}}
	case IconTarget:
		return []stroke{circle(12, 12, 9), circle(12, 12, 4.8), circle(12, 12, 0.6)}
	case IconStar:
		return []stroke{radial(5, 9.8, 4.6)}
	case IconSearch:
		return []stroke{circle(10.5, 10.5, 6.5), {15.5, 15.5, 20.5, 20.5}}
	case IconSlide:
		return []stroke{circle(6.5, 12, 4), {13.5, 12, 21.5, 12}, {18, 8.5, 21.5, 12, 18, 15.5}}
	case IconList:
		return []stroke{circle(5, 6, 0.6), {10, 6, 20, 6}, circle(5, 12, 0.6), {10, 12, 20, 12}, circle(5, 18, 0.6), {10, 18, 20, 18}}
	case IconPencil:
		return []stroke{{4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20}, {13.5, 6.5, 17.5, 10.5}}
	case IconPromote:
		return []stroke{{5, 4, 19, 4}, {12, 20.5, 12, 8.5}, {7, 13.5, 12, 8.5, 17, 13.5}}
	case IconMap:
		return []stroke{{3, 6, 9, 4, 15, 6, 21, 4, 21, 18, 15, 20, 9, 18, 3, 20, 3, 6}, {9, 4, 9, 18}, {15, 6, 15, 20}}
	case IconEraser:
		return []stroke{{21, 20, 8, 20, 3, 15, 14, 4, 21, 11, 12, 20}, {8, 10, 15, 17}}
	case IconMirror:
		return append(symmetric(stroke{8.5, 7, 8.5, 18, 2.5, 18, 8.5, 7}), stroke{12, 3, 12, 21})
	case IconScales:
		return symmetric(stroke{12, 3.5, 12, 20.5, 8, 20.5}, stroke{12, 6.5, 5.5, 6.5, 2, 14, 9, 14, 5.5, 6.5}, arc(5.5, 13.4, 3.5, 10, 170))
	case IconLeaveOut:
		return []stroke{circle(12, 12, 8.5), {6, 18, 18, 6}}
	case IconClock:
		return []stroke{circle(12, 12, 9), {12, 6.8, 12, 12, 15.5, 14.2}}
	case IconPause:
		return symmetric(stroke{8.5, 5, 8.5, 19})
	case IconPlus:
		return []stroke{{5, 12, 19, 12}, {12, 5, 12, 19}}
	case IconMinus:
		return []stroke{{5, 12, 19, 12}}
	case IconGlobe:
		return append(symmetric(stroke{12, 3, 9.4, 5.8, 8.1, 9, 7.8, 12, 8.1, 15, 9.4, 18.2, 12, 21}), circle(12, 12, 9), stroke{3, 12, 21, 12})
	case IconEye:
		return []stroke{arc(12, 17, 11.2, 207, 333), arc(12, 7, 11.2, 27, 153), circle(12, 12, 2.7)}
	case IconSmile:
		return append(symmetric(circle(8.9, 9.6, 0.45)), circle(12, 12, 9), arc(12, 12, 5, 30, 150))
	case IconSurprise:
		return append(symmetric(circle(8.9, 9.2, 0.45)), circle(12, 12, 9), circle(12, 15, 2.2))
	case IconThumb:
		return []stroke{
			box(3, 11, 7.5, 20.5),
			{7.5, 11, 11.3, 3, 13.3, 3.5, 14.2, 5.4, 13.4, 9.6, 19.6, 9.6, 21, 11.4, 19.4, 19.2, 17.8, 20.5, 7.5, 20.5},
		}
	case IconHeart:
		return symmetric(arc(7.6, 9, 4.7, 135, 340), stroke{4.3, 12.3, 12, 20.3})
	case IconBell:
		return []stroke{slices.Concat(stroke{4, 17, 6, 14.5}, arc(12, 9.5, 6, 180, 360), stroke{18, 14.5, 20, 17, 4, 17}), {10, 20.5, 14, 20.5}}
	case IconPhone:
		return []stroke{box(6.5, 2.5, 17.5, 21.5), {10.5, 18, 13.5, 18}}
	case IconHourglass:
		return symmetric(stroke{12, 3, 5.5, 3}, stroke{7, 3, 7, 7, 11, 12, 7, 17, 7, 21}, stroke{5.5, 21, 12, 21}, stroke{10, 18, 12, 18})
	}
	return nil
}

// Image returns the icon in white, to be tinted.
func (i Icon) Image(size int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	k := float64(size) / 24
	pen := 0.92 * k
	for _, s := range i.strokes() {
		for ; len(s) >= 4; s = s[2:] {
			ax, ay, dx, dy := s[0]*k, s[1]*k, (s[2]-s[0])*k, (s[3]-s[1])*k
			near := image.Rect(int(ax), int(ay), int(ax+dx), int(ay+dy)).Inset(-int(pen) - 2).Intersect(img.Rect)
			for y := near.Min.Y; y < near.Max.Y; y++ {
				for x := near.Min.X; x < near.Max.X; x++ {
					px, py := float64(x)+0.5-ax, float64(y)+0.5-ay
					along := unit((px*dx + py*dy) / (dx*dx + dy*dy))
					if cover := pen + 0.5 - length(px-along*dx, py-along*dy); 255*cover > float64(img.RGBAAt(x, y).A) {
						put(img, x, y, white, cover)
					}
				}
			}
		}
	}
	return img
}
