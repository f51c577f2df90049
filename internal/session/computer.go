package session

import (
	"math/rand/v2"
	"time"

	"fiverow/internal/engine/think"
	"fiverow/internal/match"
)

const (
	// ReplyTicks is the least time before the computer moves, so that the player sees it.
	ReplyTicks = ticksPerSecond * 6 / 10
	// Before the first slide it waits longer, while the board shows that the stones now slide.
	firstSlideTicks = 3 * ticksPerSecond
	// With less than hurryBelow on its clock it moves as soon as it can, since the engine plans with all of that time.
	hurryBelow = 15 * time.Second
)

// computer is the thinking that a session has asked for.
type computer struct {
	reply, draw think.Job
	pause       int // ticks until it may move
}

func (c *computer) stop() {
	c.reply.Stop()
	c.draw.Stop()
}

func (l *localSide) runComputer() {
	colour, c := l.Game.Colour(match.Two), &l.computer
	if l.Game.Seats[colour].Holder != match.Computer || l.Game.Over() || l.Game.Clock.Paused {
		return
	}
	if l.Game.Offer.Of == match.Draw {
		l.considerDraw()
	}
	if l.Game.Over() || l.Game.Turn() != colour {
		return
	}
	if !c.reply.Running() {
		l.askForReply()
	}
	c.pause--
	if c.pause > 0 {
		return
	}
	if a, ok := c.reply.Poll(); ok {
		var act match.Act = match.Moving{Move: a.Move}
		if l.Game.Due().Chooses() {
			act = match.Choosing{Choice: a.Choice}
		}
		if l.Act(colour, act) && a.Solved {
			l.tell(ComputerIsSure)
		}
	}
}

func (l *localSide) askForReply() {
	colour, c := l.Game.Colour(match.Two), &l.computer
	seat := l.Game.Seats[colour]
	request := think.Request{
		Task: think.Move, Position: l.Game.Position, Rating: seat.Rating, Style: seat.Animal.Style(), Seed: rand.Uint64(),
		Left: l.Game.Left(colour, l.device.now()), Increment: l.Game.Clock.Increment,
	}
	if l.Game.InOpening() {
		request.Task, request.Opening = think.Opening, l.Game.Opening
	}
	c.reply.Ask(l.device.host.Thinker(), request)
	c.pause = ReplyTicks
	if l.Game.Position.SlidingBegins() {
		c.pause = firstSlideTicks
	}
	if l.Game.Timed() {
		c.pause = min(c.pause, int((request.Left-hurryBelow)/time.Second)) // a sixtieth of what it can spare, at most
	}
}

func (l *localSide) considerDraw() {
	colour, c := l.Game.Colour(match.Two), &l.computer
	if !c.draw.Running() {
		c.draw.Ask(l.device.host.Thinker(), think.Request{Task: think.DrawOffer, Position: l.Game.Position, Colour: colour})
	}
	a, ok := c.draw.Poll()
	if !ok {
		return
	}
	c.draw.Stop()
	if l.Act(colour, match.Answering{Yes: a.Accept}) && !a.Accept {
		l.tell(ComputerDeclined)
	}
}
