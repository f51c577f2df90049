package scenes

import (
	"time"

	"fiverow/internal/match"
	"fiverow/logic"
)

const (
	// clockSaveEvery bounds the time that a player gains if the program is killed.
	clockSaveEvery = 5 * time.Second
	// A window that has stored nothing for takeOverAfter may have been closed, so one that looks on takes the game over.
	takeOverAfter = clockSaveEvery + 2*time.Second
	// After sleepGap with no update the computer has slept, which no host reports. That time is nobody's.
	sleepGap = 30 * time.Second
)

// localSide is the [side] of a game at this device, against someone here, the computer, or a friend by link.
type localSide struct {
	*session
	computer computer
	hidden   bool      // the game is out of sight
	followed time.Time // when another window last stored the game; zero while this one plays it
	updated  time.Time
}

func (l *localSide) onlooker() bool { return !l.followed.IsZero() }

func (l *localSide) status() status {
	return status{clocks: l.game.Readings(), onlooker: l.onlooker()}
}

func (l *localSide) act(by logic.Colour, act match.Act) bool {
	return l.change(func(m *match.Match, now time.Time) bool {
		err := act.Do(m, by, now)
		l.tellIfIllegal(err)
		return err == nil
	})
}

func (l *localSide) change(how func(m *match.Match, now time.Time) bool) bool {
	if l.catchUp() {
		return false // the player has not seen the board that they would act on
	}
	if l.onlooker() {
		l.takeOver()
	}
	before := l.game.Match
	done := how(&l.game.Match, l.device.now())
	moved := l.game.Position != before.Position // also if the time has run out meanwhile
	if moved || len(l.game.Opening.Chosen) != len(before.Opening.Chosen) || l.game.Clock.Paused {
		l.computer.stop()
	}
	if done || moved {
		l.save()
		l.tell(matchChanged{before: &before})
	}
	return done
}

func (l *localSide) canRequest(of match.Proposal) bool {
	switch of {
	case match.TakeBack:
		return l.game.CanUndo()
	case match.Draw:
		return !l.game.Offer.Waiting() && !l.game.Clock.Paused && l.game.CanOffer(l.us(), of)
	}
	return l.game.CanOffer(l.us(), of)
}

func (l *localSide) request(of match.Proposal) {
	switch {
	case of == match.Rematch:
		l.tell(rematchWanted)
	case of == match.TakeBack:
		l.takeBack()
	case of == match.Draw && !l.game.BothHere():
		l.act(l.us(), match.Offering{Of: of})
	default:
		l.change(func(m *match.Match, now time.Time) bool { return m.Agree(l.us(), of, now) })
	}
}

func (l *localSide) takeBack() {
	if l.change((*match.Match).Undo) {
		l.takeHelp()
		l.tell(undone)
	}
}

func (l *localSide) catchUp() bool {
	before := l.game.Match
	if !l.device.store.Follow(l.game) {
		return false
	}
	l.followed = l.device.now()
	l.game.Position = continued(before.Position, l.game.Position)
	l.computer.stop()
	l.tell(matchChanged{before: &before})
	return l.game.Position != before.Position
}

// takeOver makes this the window that runs the clock and the computer.
func (l *localSide) takeOver() {
	l.followed, l.updated = time.Time{}, l.device.now()
	l.game.Run(l.updated)
}

// setHidden stops the clock and the computer while the game is out of sight, and starts them again.
func (l *localSide) setHidden(hidden bool) {
	l.hidden = hidden
	if !hidden {
		l.takeOver()
		return
	}
	l.computer.stop()
	if l.game.Running() {
		l.game.Stop(l.device.now())
		l.save()
	}
}

func (l *localSide) close() { l.setHidden(true) }

func (l *localSide) advance() {
	if l.hidden {
		return
	}
	if l.onlooker() && l.device.now().Sub(l.followed).Abs() > takeOverAfter && !l.catchUp() {
		l.takeOver()
	}
	if !l.onlooker() {
		l.runClock()
		l.runComputer()
	}
}

// runClock lets a flag fall, and saves a running clock now and then.
func (l *localSide) runClock() {
	now, game := l.device.now(), l.game
	if game.Running() && now.Sub(l.updated) > sleepGap {
		game.Stop(l.updated)
		game.Run(now)
	}
	l.updated = now
	switch {
	case !game.Running():
	case game.Left(game.Turn(), now) == 0:
		l.change((*match.Match).Tick)
	case now.Sub(l.saved) >= clockSaveEvery && !l.catchUp() && !l.onlooker():
		l.save()
	}
}
