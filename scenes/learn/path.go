package learn

import (
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// The measures of the path. A stop is one lesson on it.
const (
	stopWidth, stopHeight = 96.0, 120.0 // the width is the least at which a stop's title is easy to read
	stopPicture           = 68.0
	chapterHead           = 38.0
)

// lessonPath draws lessons as stops along a trail, with a card for each chapter.
type lessonPath struct {
	*screen.Kit
	taught map[string]bool
	next   string // the ID of the lesson that stands out
	open   func(coach.Lesson)
}

// shelves lays the chapters out for a width. Short ones stand side by side on one shelf, and a long one winds.
func (p lessonPath) shelves(width float64, chapters []coach.Chapter) layout.Box {
	across := max(3, int(width/stopWidth))
	number := 1 // of the next chapter's first lesson
	var shelves []layout.Box
	for len(chapters) > 0 {
		count, stops := 1, min(across, len(chapters[0].Lessons))
		for ; count < len(chapters) && stops+len(chapters[count].Lessons) <= across; count++ {
			stops += len(chapters[count].Lessons)
		}
		perStop := (width - widgets.Gap*float64(count-1)) / float64(stops)
		var cards []layout.Box
		for _, chapter := range chapters[:count] {
			columns := min(across, len(chapter.Lessons))
			first := number
			card := layout.Of(func(r paint.Rect) { p.describeChapter(r, chapter, columns, first) })
			cards = append(cards, card.Width(perStop*float64(columns)))
			number += len(chapter.Lessons)
		}
		bends := (len(chapters[0].Lessons) - 1) / across
		shelves = append(shelves, layout.Row(widgets.Gap, cards...).Height(chapterHead+stopHeight*float64(1+bends)))
		chapters = chapters[count:]
	}
	return screen.Stack(shelves...)
}

// finished counts those of some lessons that are done.
func (p lessonPath) finished(lessons []coach.Lesson) (n int) {
	for _, lesson := range lessons {
		if p.taught[lesson.ID] {
			n++
		}
	}
	return n
}

func (p lessonPath) describeChapter(card paint.Rect, chapter coach.Chapter, columns, number int) {
	done, all := p.finished(chapter.Lessons), len(chapter.Lessons)
	p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) }).At(card)
	head := card.CutTop(chapterHead, 0).Inset(12, 0)
	p.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		ink := widgets.Muted.Faded(0.5)
		if done == all {
			c.Disc(r.Centre(), 28, widgets.Accent)
			ink = widgets.OnAccent
		}
		widgets.Icon(c, sprites.IconStar, r.Centre(), 20, ink)
	}).At(head.CutRight(24, widgets.Tight))
	count := head.CutRight(60, 0)
	p.UI.Heading(p.Say(chapter.Title), widgets.Strong).At(head)
	p.UI.Text(p.Say(i18n.SomeOf, done, all), widgets.Small.Centred()).At(count)

	cells := card.Inset(widgets.Tight, 0).Grid(columns, (all+columns-1)/columns, 0)
	cell := func(i int) paint.Rect {
		if row := i / columns; row%2 == 1 { // every other row runs back
			return cells[row*columns+columns-1-i%columns]
		}
		return cells[i]
	}
	for i, lesson := range chapter.Lessons[:all-1] {
		p.describeTrail(cell(i), cell(i+1), card.Centre().X, p.taught[lesson.ID])
	}
	for i, lesson := range chapter.Lessons {
		p.describeStop(cell(i), lesson, number+i)
	}
}

// pictureIn returns where a stop's picture stands.
func pictureIn(cell paint.Rect) paint.Rect {
	return paint.Vec{X: cell.Centre().X, Y: cell.Y + 6 + stopPicture/2}.Square(stopPicture)
}

// describeTrail joins two stops. From row to row it bends away from the middle, round the upper stop's title.
func (p lessonPath) describeTrail(from, to paint.Rect, middle float64, walked bool) {
	a, b := pictureIn(from).Centre(), pictureIn(to).Centre()
	corners := []paint.Vec{a, b}
	if a.Y != b.Y {
		const slant = 10
		out := paint.Vec{X: 1}
		if a.X < middle {
			out.X = -1
		}
		far, down := out.Times(from.W/2-3), paint.Vec{Y: slant}
		near := far.Minus(out.Times(slant))
		corners = []paint.Vec{a, a.Plus(near), a.Plus(far).Plus(down), b.Plus(far).Minus(down), b.Plus(near), b}
	}
	whole := from.Union(to)
	p.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		scrolled := paint.Vec{Y: r.Y - whole.Y}
		for i := 1; i < len(corners); i++ {
			a, b := corners[i-1].Plus(scrolled), corners[i].Plus(scrolled)
			if walked {
				c.Line(a, b, 5, widgets.Accent)
				continue
			}
			for n, dots := 0.0, float64(int(b.Minus(a).Len()/9)); n < dots; n++ {
				c.Disc(a.Toward(b, n/dots), 4, widgets.Muted.Faded(0.55))
			}
		}
	}).At(whole)
}

func (p lessonPath) describeStop(cell paint.Rect, lesson coach.Lesson, number int) {
	done, next := p.taught[lesson.ID], lesson.ID == p.next
	start := lesson.Picture()
	label := p.Say(lesson.Title) + ". " + p.Say(i18n.LessonNumber, number)
	style := widgets.Small.Centred().In(widgets.Cream)
	if done {
		label += ". " + p.Say(i18n.Finished)
	}
	if next {
		style.Bold, style.Ink = true, widgets.Accent
	}
	title := p.UI.Fit(p.Say(lesson.Title), style, cell.W-14, stopHeight-stopPicture-14)
	p.UI.Add(widgets.Node{ID: input.ID("lesson-" + lesson.ID), Role: access.Button, Label: label, Rect: cell, Do: func() { p.open(lesson) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			if state != widgets.Resting {
				widgets.Panel(c, r.Inset(2, 0), state)
			}
			picture := pictureIn(r)
			if next {
				c.Round(picture.Inset(-5, -5), 9, widgets.Accent)
			}
			board.Picture(c, picture, start, board.Look{Unmarked: true}, board.Marks{})
			title.Draw(c, paint.Rect{X: r.X, Y: picture.Bottom() + 6, W: r.W, H: title.Height()})
			corner := paint.Vec{X: picture.X + 2, Y: picture.Y + 6}
			c.Disc(corner, 28, widgets.Sheet)
			switch {
			case done:
				c.Disc(corner, 24, widgets.Accent)
				widgets.Icon(c, sprites.IconCheck, corner, 16, widgets.OnAccent)
			case next:
				c.Disc(corner, 24, widgets.Accent)
				widgets.Icon(c, sprites.IconPlay, corner, 14, widgets.OnAccent)
			default:
				c.Text(strconv.Itoa(number), paint.Font{Size: 13, Bold: true}, corner, paint.Centre, widgets.Cream)
			}
		}})
}
