// Package stage shows an animal in its land, with a card of words. On it a teacher speaks, and a game or a stop ends.
package stage

import (
	"math"

	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/landscape"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// Stage is who stands on the stage, and what its card says. Any part may be left out.
type Stage struct {
	Animal animal.Animal
	Mood   portrait.Mood
	Cheer  *Cheer                              // a happy animal jumps with it
	Prize  func(c *paint.Canvas, r paint.Rect) // beside the animal, or in its place if there is none

	// The card's parts, from the top.
	Remark  string // the animal's; it is in a bubble where the picture has room
	Verdict string
	Words   string
	Detail  string
	Warning string
	Tally   func(scale float64) layout.Box // stars, a score or a goal, at a scale that fits the card
	News    string
}

const cardPadding = 10

// Box is the stage: the picture above the card in a tall or narrow room, and else beside it.
func (s Stage) Box(k *screen.Kit) layout.Box {
	const roomAbove, roomBeside = 210, 250
	return layout.Choosing(func(room paint.Rect) layout.Box {
		if room.H >= roomAbove || room.W < roomBeside {
			return s.above(k, room)
		}
		width := min(room.H, room.W*0.35)
		if s.Animal == 0 {
			width = room.W * 0.25 // people's names need the room
		}
		return layout.Row(6, s.face(k).Width(width), s.card(k, 1, paint.Vec{X: -1}))
	})
}

// above puts the picture above the card: the whole animal with its remark where there is room for that, and else the face.
func (s Stage) above(k *screen.Kit, room paint.Rect) layout.Box {
	const roomForFigure = 170
	scale := min(1.3, max(1, room.W/300))
	heightOf := func(card Stage) float64 {
		needed := card.lines(k, scale).Measure(room.W-2*cardPadding).Least + 2*cardPadding
		return min(room.H*0.7, max(needed, room.H*0.34))
	}
	picture, card := s.figure(k).Over(k.UI.Picture(s.drawBackdrop).At), s
	card.Remark = ""
	if room.H-heightOf(card) < roomForFigure {
		picture, card = s.face(k), s
	}
	return layout.Column(widgets.Gap, picture, card.card(k, scale, paint.Vec{Y: -1}).Height(heightOf(card)))
}

func (s Stage) drawBackdrop(c *paint.Canvas, r paint.Rect) {
	if s.Animal != 0 {
		landscape.Backdrop(c, r, widgets.Radius, s.Animal)
		return
	}
	c.Round(r, widgets.Radius, widgets.Accent.Faded(0.2))
}

func (s Stage) face(k *screen.Kit) layout.Box {
	return k.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		s.drawBackdrop(c, r)
		s.drawAnimal(c, animals.PortraitSprite, r.Centre().Square(min(r.W, r.H)-widgets.Gap))
	})
}

// drawAnimal paints the animal in a square, with the prize at its side.
func (s Stage) drawAnimal(c *paint.Canvas, sprite func(animal.Animal, portrait.Expression) paint.Sprite, r paint.Rect) {
	if s.Animal != 0 {
		at := r.Centre()
		if s.Cheer != nil && s.Mood == portrait.Happy {
			at.Y -= 0.07 * r.H * s.Cheer.Hop()
		}
		c.Sprite(sprite(s.Animal, portrait.Expression{Mood: s.Mood}), at, r.W, paint.Plain)
		r = r.Centre().Plus(paint.Vec{X: 0.33, Y: 0.33}.Times(r.W)).Square(r.W * 0.36)
	}
	if s.Prize != nil {
		s.Prize(c, r)
	}
}

// figure is the whole animal, below its remark.
func (s Stage) figure(k *screen.Kit) layout.Box {
	return layout.Choosing(func(room paint.Rect) layout.Box {
		figure := k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { s.drawAnimal(c, animals.FigureSprite, r) }).Widths(0, 300).Square()
		if s.Remark == "" {
			return figure.Pad(widgets.Gap, widgets.Gap)
		}
		if room.W > 1.6*room.H {
			return layout.Row(widgets.Gap, figure.First(), s.bubble(k, paint.Vec{X: -1}).Widths(0, 220)).Pad(widgets.Gap, widgets.Gap)
		}
		bubble := s.bubble(k, paint.Vec{Y: 1}).Height(52).Widths(0, layout.Unlimited)
		return layout.Column(widgets.Tight, bubble, figure).Pad(widgets.Gap, widgets.Gap)
	})
}

func (s Stage) bubble(k *screen.Kit, toward paint.Vec) layout.Box {
	return layout.Choosing(func(room paint.Rect) layout.Box {
		text := k.UI.Fit(s.Remark, widgets.Strong.Sized(17).Centred().In(widgets.Coal), room.W-3*cardPadding, room.H-widgets.Tight)
		node := s.quote(k)
		node.Draw = func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
			drawPaper(c, r, toward)
			text.Draw(c, r)
		}
		return k.UI.Box(node).Size(text.Width()+3*cardPadding, text.Height()+widgets.Wide)
	})
}

// quote is the remark as a screen reader gets it.
func (s Stage) quote(k *screen.Kit) widgets.Node {
	if s.Remark == "" {
		return widgets.Node{}
	}
	return widgets.Node{Role: access.Text, Label: k.Say(s.Animal.Name()) + ": " + s.Remark}
}

// drawPaper paints a card with a tail that points in a direction.
func drawPaper(c *paint.Canvas, r paint.Rect, toward paint.Vec) {
	root := r.Centre().Plus(paint.Vec{X: toward.X * r.W / 2, Y: toward.Y * r.H / 2})
	across := paint.Vec{X: toward.Y, Y: toward.X}
	widgets.Card(c, r)
	for side := -9.0; side <= 9; side += 3 {
		c.Line(root.Plus(toward.Times(7)), root.Minus(toward.Times(3)).Plus(across.Times(side)), 4, widgets.Chalk)
	}
}

// card is the words on paper, at a scale or at the largest below it that fits. A teacher's words point to the teacher.
func (s Stage) card(k *screen.Kit, scale float64, toward paint.Vec) layout.Box {
	const smallest = 0.66
	paper := k.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		if s.Verdict == "" {
			drawPaper(c, r, toward)
		} else {
			widgets.Card(c, r)
		}
	})
	return layout.Choosing(func(room paint.Rect) layout.Box {
		for scale > smallest && s.lines(k, scale).Measure(room.W).Least > room.H {
			scale -= 0.05
		}
		return s.lines(k, scale)
	}).Pad(cardPadding, widgets.Tight).Over(paper.At)
}

func (s Stage) lines(k *screen.Kit, scale float64) layout.Box {
	sized := func(style widgets.Style, size float64, ink paint.Ink) widgets.Style {
		return style.Centred().In(ink).Sized(max(10, math.Floor(size*scale)))
	}
	var verdict, tally layout.Box
	detail := widgets.Node{Role: access.Text, Label: s.Detail}
	if s.Verdict != "" {
		detail = widgets.Node{} // it is read with the verdict
		verdict = layout.Fitting(func(width float64) layout.Box {
			style := sized(widgets.Title, 34, widgets.Coal)
			style.Size *= min(1, max(0.6, (width-2)/style.Width(s.Verdict))) // for one line, unless that would make it small
			return paragraph(k, s.Verdict, style, widgets.Node{Role: access.Heading, Label: widgets.Spoken(s.Verdict, s.Detail)})
		})
	}
	if s.Tally != nil {
		tally = s.Tally(scale)
	}
	return layout.Column(2*scale,
		paragraph(k, s.Remark, sized(widgets.Strong, 14, widgets.CardTeal), s.quote(k)),
		verdict,
		k.UI.Paragraph(s.Words, sized(widgets.Strong, 19, widgets.Coal)),
		paragraph(k, s.Detail, sized(widgets.Body, 14, widgets.Coal), detail),
		k.UI.Paragraph(s.Warning, sized(widgets.Strong, 14, widgets.CardRed)),
		tally,
		k.UI.Paragraph(s.News, sized(widgets.Strong, 13, widgets.CardTeal)),
	)
}

// paragraph is [widgets.UI.Paragraph] for a text that a screen reader gets in another form: as a node's role and label.
func paragraph(k *screen.Kit, text string, style widgets.Style, node widgets.Node) layout.Box {
	return layout.If(text != "", layout.Of(func(r paint.Rect) {
		block := k.UI.Fit(text, style, r.W, r.H)
		node.Draw = func(c *paint.Canvas, r paint.Rect, _ widgets.State) { block.Draw(c, r) }
		k.UI.Box(node).At(r)
	}).HeightFor(k.UI.Paragraph(text, style).Measure))
}
