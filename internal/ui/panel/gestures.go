package panel

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// fingerWidth is the narrowest point that a finger hits surely, in device-independent pixels.
const fingerWidth = 30

// lastPress is what it takes to know the second half of a double tap.
type lastPress struct {
	ticks   int  // since it ended
	moved   bool // it completed a move
	ignored bool // the press that is under way is such a second half
}

// beforePress calls OnPress, unless this is the second half of a double tap.
func (p *Panel) beforePress() {
	if p.OnPress != nil && p.last.ticks > widgets.DoubleTapTicks {
		p.OnPress()
	}
}

// care returns what a press on the board is guarded with.
func (p *Panel) care(view *board.View, touch bool) board.Care {
	if !touch {
		return board.Care{}
	}
	care := board.Care{Magnify: view.Cell(logic.Point{}).W*p.Zoom < fingerWidth}
	beginners := p.Position().Rules().Size <= logic.MinSize // one tap plays there, even on the smallest phone
	switch {
	case p.Prefs.ConfirmTaps == store.On:
		care.Confirm = board.EveryPress
	case p.Prefs.ConfirmTaps == store.Auto && care.Magnify && !beginners:
		care.Confirm = board.QuickTaps
	}
	return care
}

// track follows the pointer on the board.
func (p *Panel) track(view *board.View, g widgets.Gesture) {
	if g.Phase == input.Down {
		p.beforePress()
	}
	was, hovered := view.Hovered()
	p.follow(view, g, func() (logic.Move, bool) { return view.Track(g, p.care(view, g.Touch)) })
	if now, hovering := view.Hovered(); now != was || hovering != hovered {
		p.Invalidate(screen.Picture)
	}
}

// follow has the board track one step of a gesture, unless that is the second half of a double tap.
func (p *Panel) follow(view *board.View, g widgets.Gesture, track func() (logic.Move, bool)) {
	if g.Phase == input.Down {
		p.last.ignored = p.last.isRepeatedBy(view, g)
	}
	if g.Held && p.last.ignored {
		return
	}
	m, ok := track()
	if g.Phase == input.Up {
		p.afterGesture(m, ok)
		p.last.moved = ok
	}
	if g.Held {
		p.Invalidate(screen.Picture)
	}
}

// isRepeatedBy reports whether a new press would play a second move, or put back the piece that was just picked.
func (l lastPress) isRepeatedBy(view *board.View, g widgets.Gesture) bool {
	return g.Again && l.ticks < widgets.DoubleTapTicks && (l.moved || view.PutsBack(g.At))
}

// afterGesture hands on a complete move, or else says how to go on with it.
func (p *Panel) afterGesture(m logic.Move, complete bool) {
	p.remark = ""
	p.last = lastPress{}
	if complete && p.OnMove != nil {
		p.OnMove(m)
	} else if words, ok := p.handWords(); ok {
		p.Tell(words)
	}
}

// handWords says what to do with the piece in the hand, if there is one.
func (p *Panel) handWords() (string, bool) {
	switch at, previewing := p.Board.Preview(); {
	case p.Board.Locked():
	case previewing && p.Board.IsForbidden(at):
		return p.Say(i18n.ForbiddenFor, words.FoulTexts[p.Position().Foul(at)]), true
	case previewing:
		return p.Say(i18n.TapAgain), true
	case p.Board.Holding() == logic.Slide:
		return p.Say(i18n.ChooseNeighbour), true
	case p.Board.Holding() == logic.Dot && p.Position().Due() != logic.Empty:
		return p.Say(i18n.ChooseHole), true
	}
	return "", false
}
