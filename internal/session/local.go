package session

import (
	"time"

	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/logic"
)

const (
	// ClockSaveEvery bounds the time that a player gains if the program is killed.
	ClockSaveEvery = 5 * time.Second
	// A window that has stored nothing for takeOverAfter may have been closed, so one that looks on takes the game over.
	TakeOverAfter = ClockSaveEvery + 2*time.Second
	// After sleepGap with no update the computer has slept, which no host reports. That time is nobody's.
	sleepGap = 30 * time.Second
)

// localSide is the [side] of a game at this device, against someone here, the computer, or a friend by link.
type localSide struct {
	*Session
	computer computer
	hidden   bool      // the game is out of sight
	heard    time.Time // when another window last stored the game; zero while this one plays it
	updated  time.Time
}

func (l *localSide) onlooker() bool { return !l.heard.IsZero() }

func (l *localSide) Status() Status {
	return Status{Clocks: l.Game.Readings(), Onlooker: l.onlooker()}
}

func (l *localSide) Act(by logic.Colour, act match.Act) bool {
	return l.change(func(m *match.Match, now time.Time) bool {
		err := act.Do(m, by, now)
		l.tellIfIllegal(err)
		return err == nil
	})
}

func (l *localSide) change(how func(m *match.Match, now time.Time) bool) bool {
	if l.CatchUp() {
		return false // the player has not seen the board that they would act on
	}
	if l.onlooker() {
		l.takeOver()
	}
	before := l.Game.Match
	done := how(&l.Game.Match, l.device.now())
	if l.Game.Position.Ply() > before.Position.Ply() && journey.GivesUp(l.Game) {
		_ = l.Game.Resign(l.Game.Colour(match.Two), l.device.now()) // the game is not over, so it can be resigned
	}
	moved := l.Game.Position != before.Position // also if the time has run out meanwhile
	if moved || len(l.Game.Opening.Chosen) != len(before.Opening.Chosen) || l.Game.Clock.Paused {
		l.computer.stop()
	}
	if done || moved {
		l.Game.Picked = repick(l.Game, &before)
		l.save()
		l.tell(MatchChanged{Before: &before})
	}
	return done
}

func (l *localSide) CanRequest(of match.Proposal) bool {
	switch of {
	case match.TakeBack:
		return l.Game.CanUndo()
	case match.Draw:
		return !l.Game.Offer.Waiting() && !l.Game.Clock.Paused && l.Game.CanOffer(l.Us(), of)
	}
	return l.Game.CanOffer(l.Us(), of)
}

func (l *localSide) Request(of match.Proposal) {
	switch {
	case of == match.Rematch:
		l.tell(RematchWanted)
	case of == match.TakeBack:
		l.takeBack()
	case of == match.Draw && !l.Game.BothHere():
		l.Act(l.Us(), match.Offering{Of: of})
	default:
		l.change(func(m *match.Match, now time.Time) bool { return m.Agree(l.Us(), of, now) })
	}
}

func (l *localSide) takeBack() {
	if l.change((*match.Match).Undo) {
		l.TakeHelp()
		l.tell(Undone)
	}
}

func (l *localSide) CatchUp() bool {
	before := l.Game.Match
	if !l.device.store.Refresh(l.Game) {
		return false
	}
	l.heard = l.device.now()
	l.Game.Position = continued(before.Position, l.Game.Position)
	l.computer.stop()
	l.tell(MatchChanged{Before: &before})
	return l.Game.Position != before.Position
}

// takeOver makes this the window that runs the clock and the computer.
func (l *localSide) takeOver() {
	l.heard, l.updated = time.Time{}, l.device.now()
	l.Game.Run(l.updated)
}

// SetHidden stops the clock and the computer while the game is out of sight, and starts them again.
func (l *localSide) SetHidden(hidden bool) {
	l.hidden = hidden
	if !hidden {
		l.takeOver()
		return
	}
	l.computer.stop()
	if l.Game.Running() {
		l.Game.Stop(l.device.now())
		l.save()
	}
}

func (l *localSide) Close() { l.SetHidden(true) }

func (l *localSide) advance() {
	if l.hidden {
		return
	}
	if l.onlooker() && l.device.now().Sub(l.heard).Abs() > TakeOverAfter && !l.CatchUp() {
		l.takeOver()
	}
	if !l.onlooker() {
		l.runClock()
		l.runComputer()
	}
}

// runClock lets a flag fall, and saves a running clock now and then.
func (l *localSide) runClock() {
	now, game := l.device.now(), l.Game
	if game.Running() && now.Sub(l.updated) > sleepGap {
		game.Stop(l.updated)
		game.Run(now)
	}
	l.updated = now
	switch {
	case !game.Running():
	case game.Left(game.Turn(), now) == 0:
		l.change((*match.Match).Tick)
	case now.Sub(l.saved) >= ClockSaveEvery && !l.CatchUp() && !l.onlooker():
		l.save()
	}
}
