package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// scoreCard stands on the result where the opponent's strip was: the score, and an animal with its last words.
type scoreCard struct {
	gameScreen
	inAll rating.Score // of all games against this animal
}

func (s scoreCard) farewell() (portrait.Mood, i18n.Text) {
	return s.session.Character.Farewell(s.inAll.Won + s.inAll.Lost)
}

func (s scoreCard) describe(area paint.Rect) {
	const scoreWidth = 92
	s.UI.Picture(func(c *paint.Canvas, area paint.Rect) { widgets.Panel(c, area, widgets.Resting) }).At(area)
	c := s.session.Character
	if c == nil {
		s.describeScore(area.Inset(widgets.Gap, 2))
		return
	}
	var face, inner, score paint.Rect
	inside := area.Inset(10, 0)
	layout.Row(0, animals.FaceInto(&face, inside), layout.Into(&inner)).Place(inside)
	switch {
	case area.H >= 110:
		score = inner.CutBottom(56, 0).Moved(0, -2)
	case inner.W < 2.2*scoreWidth:
		score = inner.CutRight(inner.W, 0)
	default:
		score = inner.CutRight(scoreWidth, 2).Moved(widgets.Tight, 0)
	}
	mood, line := s.farewell()
	c.DescribeFace(face, mood)
	c.DescribeSpeech(inner.Inset(0, 2), face, line)
	s.describeScore(score.Inset(0, 1))
}

// describeScore adds the score of this game and its rematches. It follows the players, whose colours change.
func (s scoreCard) describeScore(area paint.Rect) {
	game := s.session.Game
	detail := ""
	near := game.Colour(match.One)
	wins, draws := game.Score()
	if s.inAll.Won+s.inAll.Lost > wins[near]+wins[near.Other()] {
		detail = s.Say(i18n.InAllGames, s.inAll.Won, s.inAll.Lost)
	} else if draws > 0 {
		detail = s.Count(i18n.Draws, draws)
	}
	style := widgets.Strong.Centred().In(widgets.Muted)
	digits := widgets.Title.Centred()
	var left, right paint.Rect
	if s.session.Character != nil { // the names stand above the numbers, to leave room for the animal
		area = area.Centred(area.W, 56)
		us, them := s.PlayerName(&game.Match, near), s.PlayerName(&game.Match, near.Other())
		gap := 12.0
		style = style.Sized(12)
		if style.Width(us+them)+gap+2 > area.W {
			style = style.Sized(10)
			gap = 4
		}
		ours, theirs := style.Width(us)+1, style.Width(them)+1
		right = area.CutTop(15, -2).Moved(0, 3).Centred(ours+gap+theirs, 15)
		left = right.CutLeft(ours, gap)
	} else {
		middle := max(62, area.W*0.32)
		style = style.Sized(min(16, area.W/14))
		if detail == "" {
			middle = max(46, area.W*0.26) // leaves more for the names
		}
		left = area.CutLeft((area.W-middle)/2, 0)
		right = area.CutRight(left.W, 0)
		digits = digits.Sized(min(28, area.H*0.5, area.W/3.6))
	}
	name := func(place paint.Rect, c logic.Colour) {
		if !s.session.reacting(c) { // or a bubble takes its place
			s.UI.Text(s.PlayerName(&game.Match, c), style).At(place)
		}
	}
	name(left, near)
	s.UI.Caption(s.Say(i18n.Score, wins[near], wins[near.Other()]), detail, digits).At(area)
	name(right, near.Other())
}
