package scenes

import (
	"math/rand/v2"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/think"
)

// replyTicks is the least time before the computer moves, so that the player sees it.
const replyTicks = second * 6 / 10

// computer is the thinking that a session has asked for.
type computer struct {
	reply, draw job
	pause       int    // ticks until it may move
	openingSeed uint64 // the same for all stones of one Swap2 opening
}

func (c *computer) stop() {
	c.reply.stop()
	c.draw.stop()
}

var thinkerChoices = map[think.Choice]match.Choice{
	think.TakeBlack: match.TakeBlack, think.TakeWhite: match.TakeWhite, think.PlaceTwo: match.PlaceTwo,
}

func (s *session) updateComputer() {
	colour, c := s.game.Colour(match.Two), &s.computer
	if s.game.Seats[colour].Holder != match.Computer || s.game.Over() || s.game.Clock.Paused {
		return
	}
	if s.game.Offer.Of == match.Draw {
		s.considerDraw()
	}
	if s.game.Over() || s.game.Turn() != colour {
		return
	}
	if !c.reply.running() {
		s.askForReply()
	}
	if c.pause--; c.pause > 0 {
		return
	}
	if a, ok := s.poll(&c.reply); ok {
		played := s.act(func(m *match.Match, now time.Time) error {
			if m.Choices() != nil {
				return m.Choose(colour, thinkerChoices[a.Choice], now)
			}
			return m.Play(colour, a.Move, now)
		})
		if played && a.Solved {
			s.character.speak(i18n.SureWin)
		}
	}
}

func (s *session) askForReply() {
	colour, c := s.game.Colour(match.Two), &s.computer
	seat := s.game.Seats[colour]
	request := think.Request{
		Task: think.Move, Position: s.game.Position, Rating: seat.Rating, Style: seat.Animal.Style(), Seed: rand.Uint64(),
		Left: s.game.Left(colour, s.now()), Increment: s.game.Clock.Increment,
	}
	if s.game.InOpening() {
		if c.openingSeed == 0 {
			c.openingSeed = request.Seed
		}
		request.Task, request.Placing, request.Seed = think.Swap2, s.game.Placing(), c.openingSeed
	}
	c.reply.ask(s.thinker, request)
	if c.pause = replyTicks; s.game.Timed() {
		c.pause = min(c.pause, int(request.Left/time.Second)) // a sixtieth of its time at most
	}
}

func (s *session) considerDraw() {
	colour, c := s.game.Colour(match.Two), &s.computer
	if !c.draw.running() {
		c.draw.ask(s.thinker, think.Request{Task: think.DrawOffer, Position: s.game.Position, Colour: colour})
	}
	a, ok := s.poll(&c.draw)
	if !ok {
		return
	}
	c.draw.stop()
	if s.act(func(m *match.Match, now time.Time) error { return m.Answer(colour, a.Accept, now) }) && !a.Accept {
		s.panel.mention(s.say(i18n.Declines, s.game.Seats[colour].Animal.Name()))
	}
}
