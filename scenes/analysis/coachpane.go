package analysis

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// longestBetterLine is how many moves of a better line can be stepped through.
const longestBetterLine = 9

// coachPane has the coach review the main line. It shows the graph, and answers where the game was lost, what was better, and why.
// It is all that the plain review offers.
type coachPane struct {
	*core
	noHooks
	verdicts *verdicts
	job      think.Job
	done     bool   // each move of the main line has been reviewed
	waiting  func() // what the player has asked for, if that needs the review to be done
}

func (*coachPane) tab() tab {
	return tab{id: "tab-graph", icon: sprites.IconChart, label: i18n.TabGraph}
}

// start has the main line reviewed, unless it has been.
func (c *coachPane) start() {
	if !c.done && !c.job.Running() && len(c.verdicts.moves) > 0 && c.canThink() {
		c.job.Ask(c.Host.Thinker(), think.Request{Task: think.Review, Position: c.tree.End().Position()})
	}
}

func (c *coachPane) stop() { c.job.Stop() }

func (c *coachPane) update() {
	if !c.job.Running() {
		return
	}
	for answer, ok := c.Poll(&c.job); ok; answer, ok = c.Poll(&c.job) {
		c.verdicts.add(answer.Note, c.Game.OpeningStones())
	}
	c.done = !c.job.Running()
	if c.done && c.waiting != nil {
		c.afterReview(c.waiting)
	}
}

func (c *coachPane) treeChanged() {
	moves := c.tree.End().Position().Moves()
	if slices.Equal(moves, c.verdicts.moves) {
		return
	}
	c.verdicts.setMoves(moves)
	c.job.Stop()
	c.done = false
	c.waiting = nil
}

// placeChanged drops what was asked for, as the player has moved on.
func (c *coachPane) placeChanged() { c.waiting = nil }

// mark shows the better move, and a ring where the game's move went.
func (c *coachPane) mark(marks *board.Marks) {
	if !c.showsBetterMove() || len(c.line.Moves) == 0 {
		return
	}
	marks.Move = &c.line.Moves[0]
	marks.Danger = true
	if played := study.MoveOf(c.tree.At()); played.OnBoard() {
		marks.Rings = []logic.Point{played.To}
	}
}

func (c *coachPane) content() layout.Box {
	const (
		tallest       = 260
		narrowestPair = 300 // for the two questions side by side
		roomToStack   = 240
	)
	return layout.Choosing(func(room paint.Rect) layout.Box {
		questions := c.questions().Height(widgets.Finger)
		if room.W < narrowestPair && room.H >= roomToStack {
			questions = questions.Height(96)
		}
		return screen.Stack(c.graph(), questions).Heights(0, tallest).Top()
	})
}

func (c *coachPane) graph() layout.Box {
	return graph{
		Kit: c.Kit, verdicts: c.verdicts, ply: c.tree.Fork().Position().Ply(), filling: c.job.Running(),
		seek: func(ply int) { c.jumpTo(c.tree.Main(ply)) },
	}.box()
}

// questions returns a button that looks into the game, one that plays it again, and Practise. What the first two offer follows the board.
func (c *coachPane) questions() layout.Box {
	look, again := c.whereButton(), c.againButton()
	at := c.tree.At()
	note, known := c.verdicts.noteOn(at)
	switch {
	case c.showsBetterMove() && note.Punishment != nil:
		look = c.whyButton(note)
		again = screen.Primary(again)
	case c.inLine():
		look = c.Button("back-to-game", sprites.IconUndo, i18n.BackToGame, c.leaveLine)
		again = screen.Primary(again)
	case !at.OnMainLine():
		look = c.Button("back-to-game", sprites.IconUndo, i18n.BackToGame, func() { c.stepTo(c.tree.Fork()) })
		if !c.Game.Played() {
			look.Label = c.Say(i18n.ToMainLine)
		}
	case known && note.Verdict != coach.Good && at.Next() != nil:
		look = c.Button("better", sprites.IconHint, i18n.ShowBetter, func() { c.showBetter(note) })
		if note.Punishment != nil { // nobody wants to play on from a lost position
			again = c.whyButton(note)
		}
	}
	if c.line == nil && !c.analysing && !look.Disabled {
		look = screen.Primary(look)
	}
	if c.analysing || !c.canPractise() {
		return c.Offer(look, again)
	}
	practise := c.Button("practise", sprites.IconTarget, i18n.BetterMoves, func() { c.routes.OpenMoments(c.Game) })
	practise.Spoken = practise.Label + ": " + c.Say(i18n.FindBetterMove)
	return layout.Choosing(func(room paint.Rect) layout.Box {
		const roomForThree = 260
		if room.W < roomForThree {
			return layout.Column(widgets.Tight, c.UI.Button(look), c.UI.Buttons(again, practise))
		}
		return c.Offer(look, again, practise)
	})
}

// canPractise reports whether someone here has played the game to its end, and made a move that could be bettered.
func (c *coachPane) canPractise() bool {
	const shortest = 7 // moves; nothing is proved before that
	game := c.Game
	return game.Over() && !game.Study && game.Position.Ply() >= shortest && game.Has(match.Here)
}

// whereButton returns the button that goes to the deciding move.
func (c *coachPane) whereButton() widgets.Button {
	question := i18n.WhereDidILose
	if winner, won := c.winner(); !won || c.Game.Study || !c.Game.BothHere() && c.Game.IsHere(winner) {
		question = i18n.DecidingMove
	}
	return screen.Enabled(c.Button("where", sprites.IconSearch, question, c.showDecidingMove), len(c.verdicts.moves) > 0 && c.canThink())
}

// againButton returns the button that starts a game from this one.
func (c *coachPane) againButton() widgets.Button {
	again := c.Button("try-again", sprites.IconPlay, i18n.TryFromHere, c.retry)
	if c.shown().Over() || c.showsOwnLoss() {
		again.Label = c.Say(i18n.TryAgain)
	} else if c.Game.Study { // it has no opponent to try again with
		again.Label = c.Say(i18n.PlayFromHere)
		again.Do = c.playOn
	}
	return screen.Enabled(again, !c.tree.Start().Position().Over() && session.HelpAllowed(c.Game))
}

// whyButton returns the button that shows a losing move as the first of some numbered stones, which lead to the loss.
func (c *coachPane) whyButton(note coach.Note) widgets.Button {
	return c.Button("why", sprites.IconEye, i18n.WhatFollows, func() {
		line := study.NewLine(c.tree.Main(note.Ply).Position(), note.Punishment)
		line.Shown = min(2, len(line.Moves))
		c.enterLine(line, losingLine)
	})
}

// afterReview does something that needs all the notes: now, or once they are there.
func (c *coachPane) afterReview(do func()) {
	c.start()
	c.Invalidate(screen.Everything)
	if c.job.Running() {
		c.waiting = do
		c.Announce(c.Say(i18n.Reviewing))
		return
	}
	c.waiting = nil
	do()
}

// winner returns who won, by the moves or as the file states.
func (c *coachPane) winner() (logic.Colour, bool) {
	game := record.Record{Position: c.tree.End().Position(), Tags: c.Game.Notes.Tags}
	switch game.Result() {
	case record.BlackWon:
		return logic.Black, true
	case record.WhiteWon:
		return logic.White, true
	default:
		return logic.Black, false
	}
}

// decidingMove returns the move by which the loser lost. With no loser it is the player's own worst move,
// and if two people played here, the later of their two.
func (c *coachPane) decidingMove() (coach.Note, bool) {
	if winner, won := c.winner(); won {
		return c.verdicts.deciding(winner.Other())
	}
	player := c.Game.Colour(match.One)
	own, ok := c.verdicts.deciding(player)
	if other, found := c.verdicts.deciding(player.Other()); found && c.Game.BothHere() && (!ok || other.Ply > own.Ply) {
		return other, true
	}
	return own, ok
}

func (c *coachPane) showDecidingMove() {
	c.afterReview(func() {
		if note, ok := c.decidingMove(); ok {
			c.showBetter(note)
		} else {
			c.Nav.Mention(c.Say(i18n.NoDecidingMove))
		}
	})
}

// showBetter goes to a move, and shows the board before it with the first move of a better line.
func (c *coachPane) showBetter(note coach.Note) {
	c.tree.GoTo(c.tree.Main(note.Ply + 1))
	moves := note.Line[:min(len(note.Line), longestBetterLine)]
	c.enterLine(study.NewLine(c.tree.Main(note.Ply).Position(), moves), betterLine)
}

// showsBetterMove reports whether the board is at the start of a better line.
func (c *coachPane) showsBetterMove() bool { return c.shows(betterLine) && c.line.Shown == 0 }

// showsOwnLoss reports whether the board shows how a move of the player's own loses.
func (c *coachPane) showsOwnLoss() bool {
	return c.shows(losingLine) && c.Game.IsHere(c.line.From().Turn())
}

// showsTheEnd reports whether the board shows how the game itself ended.
func (c *coachPane) showsTheEnd() bool {
	return c.shown().Over() && c.shown() == c.tree.End().Position()
}

// retry plays on in a new game against the same animal, or between two people.
func (c *coachPane) retry() {
	opponent := match.Seat{}
	if c.Game.Has(match.Computer) {
		opponent = match.Seat{Holder: match.Computer, Animal: c.Game.Opponent().Animal, Rating: c.Game.Opponent().Rating}
	}
	play := func() { c.startGame(match.New(c.retryPosition(), match.Seats(c.Game.Colour(match.One), opponent))) }
	if c.showsTheEnd() {
		c.afterReview(play)
	} else {
		play()
	}
}

// retryPosition returns the board that is shown. Nobody wants to play on from a lost or finished one,
// so then it goes back to where the line began, or to the game's deciding move, or else to the player's last turn.
func (c *coachPane) retryPosition() *logic.Position {
	from := c.shown()
	switch {
	case c.showsOwnLoss(), c.line != nil && from.Over():
		return c.line.From()
	case !from.Over() || from.Prev() == nil:
		return from
	}
	if note, ok := c.decidingMove(); ok && c.showsTheEnd() {
		return c.tree.Main(note.Ply).Position()
	}
	from = from.Prev()
	for c.Game.Has(match.Computer) && !c.Game.IsHere(from.Turn()) && from.Prev() != nil {
		from = from.Prev()
	}
	return from
}
