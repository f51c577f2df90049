package trail

import (
	"strconv"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/landscape"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// The inks of what lies on the map, which are the same in both themes.
const (
	signInk   paint.Ink = 0x4a2c1aff
	plateInk  paint.Ink = 0x5a3c34ff
	emptyStar paint.Ink = 0x00000078
	haloInk   paint.Ink = 0xfff6c8ff
	shadowInk paint.Ink = 0x1e1a5050
)

var glow = paint.Sprite{Name: "glow", Make: sprites.Glow}

func idOf(stop *journey.Stop) input.ID { return input.ID("stop-" + stop.ID) }

// describeMap adds the whole map, in the order of the journey.
func (s *scene) describeMap(whole paint.Rect) {
	walked := s.walked()
	s.UI.Picture(func(c *paint.Canvas, r paint.Rect) { s.picture.Draw(c, paint.Vec{X: r.X, Y: r.Y}, s.window, walked) }).At(whole)
	count := 0
	for i, land := range journey.Lands() {
		s.describeSign(land, s.picture.Sign(i))
		s.describeHost(land, s.picture.Host(i))
		for _, stop := range land.Stops {
			s.describeStop(stop, s.picture.Stop(float64(count)), float64(count)-walked)
			count++
		}
	}
	s.describeWalker(s.picture.Stop(walked))
}

func (s *scene) describeSign(land *journey.Land, board paint.Rect) {
	zoom := s.picture.Zoom
	earned, all := s.progress.StarsIn(land.Stops), journey.MaxStars*len(land.Stops)
	name := s.UI.Fit(s.Say(land.Name), widgets.Strong.Sized(15*zoom).Centred().In(signInk), board.W-widgets.Tight, 0)
	label := widgets.Spoken(s.Say(land.Name), s.Say(i18n.StarsOf, earned, all))
	s.UI.Add(widgets.Node{Role: access.Heading, Label: label, Rect: board, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		name.Draw(c, r.CutTop(0.58*r.H, 0))
		tally, font := strconv.Itoa(earned)+" / "+strconv.Itoa(all), paint.Font{Size: max(10, 12*zoom), Bold: true}
		at := r.Centre().Minus(paint.Vec{X: font.Width(tally)/2 - 8, Y: 1})
		c.Sprite(animals.StarSprite, at.Minus(paint.Vec{X: 11 * zoom}), 15*zoom, paint.Plain)
		c.Text(tally, font, at, paint.Left, signInk)
	}})
}

// describeHost adds a land's animal. A tap on it is one on its own game, which is the control.
func (s *scene) describeHost(land *journey.Land, square paint.Rect) {
	var e portrait.Expression
	if s.progress.Finished(land) {
		e.Mood = portrait.Happy
	}
	s.UI.Add(widgets.Node{Rect: square, Do: func() { s.choose(land.Last()) }, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Stamp(animals.FigureSprite(land.Animal, e), paint.Vec{X: r.X, Y: r.Y}, r.W/paint.StampUnits, paint.Plain)
	}})
}

func (s *scene) inReach(stop *journey.Stop) bool {
	return stop == s.progress.Next() || s.progress.Passed(stop) || s.progress.Stars(stop) > 0
}

// kindOf names what there is to do at a stop.
func kindOf(stop *journey.Stop) i18n.Text {
	return [...]i18n.Text{journey.Lesson: i18n.LessonStop, journey.Puzzles: i18n.Puzzles, journey.Game: i18n.GameStop}[stop.Kind]
}

// describeStop adds a stepping stone with its stars. It lies some stops ahead of the player's picture.
func (s *scene) describeStop(stop *journey.Stop, at paint.Vec, ahead float64) {
	zoom, stars, next := s.picture.Zoom, s.progress.Stars(stop), stop == s.progress.Next()
	if stop.EndsLand() {
		zoom *= 1.2
	}
	var here, state string
	switch {
	case stars > 0:
		state = s.Count(i18n.StarsEarned, stars)
	case !s.inReach(stop):
		state = s.Say(i18n.NotReached)
	}
	if next {
		here = s.Say(i18n.YouAreHere)
	}
	s.UI.Add(widgets.Node{
		ID: idOf(stop), Role: access.Button, Label: widgets.Spoken(s.Say(stop.Title), s.Say(kindOf(stop)), state, here),
		Untabbed: !next, Rect: at.Square(landscape.StoneSide * zoom), Do: func() { s.choose(stop) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			at := r.Centre()
			if next && ahead < 0.5 || state != widgets.Resting {
				c.Sprite(glow, at, 1.75*r.W, haloInk)
			}
			if state == widgets.Pressed {
				at.Y += 2
			}
			landscape.Stone(c, stop, at, zoom, stars > 0 || ahead < 0.5)
			if stars > 0 {
				s.drawStars(c, stop, at.Plus(paint.Vec{Y: 0.46 * r.H}))
			}
		},
	})
}

// drawStars paints the stars of a stop that is done, and the places of those that are missing, on a dark plate.
func (s *scene) drawStars(c *paint.Canvas, stop *journey.Stop, at paint.Vec) {
	side := 22 * s.picture.Zoom
	c.Round(at.Square(side).Inset(-1.1*side, -1), side, plateInk)
	for n := range journey.MaxStars {
		place := at.Plus(paint.Vec{X: 0.92 * side * float64(n-1)})
		c.Sprite(animals.StarSprite, place, side, emptyStar)
		if size := s.arrival.star(stop, n); n < s.progress.Stars(stop) && size > 0 {
			c.Zoomed(animals.StarSprite, place, side, size, paint.Plain)
		}
	}
}

// describeWalker adds the player's picture, on a pin that points at a place. A tap on it plays.
func (s *scene) describeWalker(at paint.Vec) {
	side := 50 * s.picture.Zoom
	tile := at.Minus(paint.Vec{Y: side * (1.12 + 0.24*s.arrival.hop())}).Square(side)
	play := func() { s.open.OpenStop(s.progress.Next()) }
	s.UI.Add(widgets.Node{Rect: tile, Do: play, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Shadow(r.Moved(2, 4), side/4, 4, shadowInk)
		tip := paint.Vec{X: r.Centre().X, Y: r.Bottom() + side/6}
		for x := -2.0; x <= 2; x++ {
			c.Line(tip, tip.Plus(paint.Vec{X: x * side / 12, Y: -side / 4}), side/10, widgets.Chalk)
		}
		c.Round(r, side/4, widgets.Chalk)
		c.Sprite(animals.EmblemSprite(s.emblem), r.Centre(), side*0.86, paint.Plain)
	}})
}

// choose opens a stop that is in reach. A later one is shown, with the way to skip ahead to it.
func (s *scene) choose(stop *journey.Stop) {
	if s.inReach(stop) {
		s.open.OpenStop(stop)
		return
	}
	land := stop.Land
	way := s.Say(i18n.SkipAhead, land.Animal.Name())
	if land.Animal == animal.Mouse { // beating it skips nothing
		way = s.Say(i18n.FollowThePath)
	}
	s.Nav.OpenDialog(s.Say(stop.Title), func() layout.Box {
		view := s.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
			landscape.Backdrop(c, r, widgets.Radius, land.Animal)
			c.Sprite(animals.FigureSprite(land.Animal, portrait.Expression{}), r.Centre(), 0.9*r.H, paint.Plain)
			landscape.Stone(c, stop, r.Centre().Plus(paint.Vec{X: 0.52 * r.H, Y: 0.27 * r.H}), r.H/200, true)
		}).Height(min(170, 0.3*s.window.H))
		challenge := widgets.Button{
			ID: "challenge", Icon: sprites.IconFlag, Label: s.Say(i18n.ChallengeAnimal, land.Animal.Name()),
			Do: func() { s.open.OpenStop(land.Last()) },
		}
		back := s.Button("my-stop", sprites.IconLeft, i18n.ToMyStop, func() { s.pane.ScrollTo(s.offsetFor(s.walked())) })
		return screen.Stack(
			view,
			s.UI.Paragraph(way, widgets.Body.Sized(15)),
			s.UI.Buttons(s.Nav.Closing(challenge), screen.Primary(s.Nav.Closing(back))).Height(56),
		)
	})
	s.Tell(widgets.Spoken(s.Say(stop.Title), way))
}
