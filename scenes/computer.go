package scenes

import (
	"math/rand/v2"
	"time"

	"fiverow/internal/engine/think"
	"fiverow/internal/match"
)

const (
	// replyTicks is the least time before the computer moves, so that the player sees it.
	replyTicks = ticksPerSecond * 6 / 10
	// With less than hurryBelow on its clock it moves as soon as it can, since the engine plans with all of that time.
	hurryBelow = 15 * time.Second
)

// computer is the thinking that a session has asked for.
type computer struct {
	reply, draw think.Job
	pause       int    // ticks until it may move
	openingSeed uint64 // the same for all stones of one Swap2 opening
}

func (c *computer) stop() {
	c.reply.Stop()
	c.draw.Stop()
}

var thinkerChoices = map[think.Choice]match.Choice{
	think.TakeBlack: match.TakeBlack, think.TakeWhite: match.TakeWhite, think.PlaceTwo: match.PlaceTwo,
}

func (l *localSide) runComputer() {
	colour, c := l.game.Colour(match.Two), &l.computer
	if l.game.Seats[colour].Holder != match.Computer || l.game.Over() || l.game.Clock.Paused {
		return
	}
	if l.game.Offer.Of == match.Draw {
		l.considerDraw()
	}
	if l.game.Over() || l.game.Turn() != colour {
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
		if l.game.Choices() != nil {
			act = match.Choosing{Choice: thinkerChoices[a.Choice]}
		}
		if l.act(colour, act) && a.Solved {
			l.tell(computerIsSure)
		}
	}
}

func (l *localSide) askForReply() {
	colour, c := l.game.Colour(match.Two), &l.computer
	seat := l.game.Seats[colour]
	request := think.Request{
		Task: think.Move, Position: l.game.Position, Rating: seat.Rating, Style: seat.Animal.Style(), Seed: rand.Uint64(),
		Left: l.game.Left(colour, l.device.now()), Increment: l.game.Clock.Increment,
	}
	if l.game.InOpening() {
		if c.openingSeed == 0 {
			c.openingSeed = request.Seed
		}
		request.Task, request.Placing, request.Seed = think.Swap2, l.game.Placing(), c.openingSeed
	}
	c.reply.Ask(l.device.host.Thinker(), request)
	c.pause = replyTicks
	if l.game.Timed() {
		c.pause = min(c.pause, int((request.Left-hurryBelow)/time.Second)) // a sixtieth of what it can spare, at most
	}
}

func (l *localSide) considerDraw() {
	colour, c := l.game.Colour(match.Two), &l.computer
	if !c.draw.Running() {
		c.draw.Ask(l.device.host.Thinker(), think.Request{Task: think.DrawOffer, Position: l.game.Position, Colour: colour})
	}
	a, ok := c.draw.Poll()
	if !ok {
		return
	}
	c.draw.Stop()
	if l.act(colour, match.Answering{Yes: a.Accept}) && !a.Accept {
		l.tell(computerDeclined)
	}
}
