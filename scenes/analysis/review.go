package analysis

import (
	"math"
	"slices"

	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/logic"
)

// wheelNotch is how far the wheel turns for one step.
const wheelNotch = 40

// Review is the one screen for looking at a game or a study. It begins as the plain review, with just the coach's verdicts,
// and one tap further is the analysis, with all its panes. It never changes the moves of a played game.
//
// The type is exported for the rig of the screens' tests.
type Review struct {
	*core
	header header
	coach  *coachPane
	engine *enginePane
	moves  *movesPane
	notes  *notesPane

	explorer *explorerPane

	share *share.Sharing
	wheel float64 // how far it has turned since the last step
}

// newReview returns the review of a game, or the analysis of a study.
func newReview(k *screen.Kit, routes Routes, game *store.Game) *Review {
	noteHelp(k.Store, game)
	c, said := newCore(k, routes, game), newVerdicts()
	r := &Review{
		core:   c,
		coach:  &coachPane{core: c, verdicts: said},
		engine: &enginePane{core: c, verdicts: said, leftOut: map[*logic.Position][]logic.Point{}},
		moves:  &movesPane{core: c, verdicts: said},
		notes:  &notesPane{core: c},
		share:  share.New(k),

		explorer: &explorerPane{core: c, shelf: routes.CollectionShelf()},
	}
	c.panes = []pane{ // in the order of their tabs
		r.engine,
		r.moves,
		r.notes,
		r.coach,
	}
	if !k.Prefs.Child {
		c.panes = append(c.panes, []pane{
			// The panes for club players.
			r.explorer,
		}...)
	}
	if !k.Prefs.Child && !game.Position.Variant().Dots { // in Gotoku the engine's lines have the proofs
		c.panes = append(c.panes, &winPane{core: c})
	}
	r.chosen = c.panes[0]
	r.header = header{core: c, coach: r.coach}
	c.onStep = r.header.announce
	c.tellPanes(pane.treeChanged)
	c.present()
	return r
}

// noteHelp marks an unfinished game that could be rated as helped, since the engine's lines are as good as a hint.
func noteHelp(s *store.Store, game *store.Game) {
	if !game.Over() && game.Rateable() {
		s.Refresh(game) // another window may have finished it
		game.Helped = game.Helped || !game.Over()
		s.Save(game)
	}
}

// Name implements [screen.Scene].
func (*Review) Name() string { return ReviewName }

// BoardPanel implements [panel.Holder].
func (r *Review) BoardPanel() *panel.Panel { return r.panel }

// Enter implements [screen.Scene].
func (r *Review) Enter() {
	r.reload()
	r.tellPanes(pane.start)
}

// Leave implements [screen.Scene].
func (r *Review) Leave() {
	r.save()
	r.tellPanes(pane.stop)
}

// SetHidden implements [screen.Hider].
func (r *Review) SetHidden(hidden bool) {
	r.hidden = hidden
	if hidden {
		r.Leave()
	} else {
		r.Enter()
	}
}

// Reload implements [screen.Reloader].
func (r *Review) Reload() { r.reload() }

// Update implements [screen.Scene].
func (r *Review) Update() {
	r.panel.Update()
	r.saveWhenDue()
	r.tellPanes(pane.update)
}

// Key steps through the moves, and offers all other keys to the panes.
func (r *Review) Key(key input.Key) bool {
	onBoard := panel.FocusedPoint(r.Kit) != nil
	switch {
	case r.UI.Typing():
		if key == input.KeyEscape {
			r.UI.SetFocus("")
		}
		return key != input.KeyBack
	case r.panel.Key(key):
	case key == input.KeyEscape && r.line != nil:
		r.leaveLine()
	case key == input.KeyEscape && r.tapping != nil:
		r.takeTaps(nil)
	case key == input.KeyLeft && !onBoard:
		r.step(-1)
	case key == input.KeyRight && !onBoard:
		r.step(1)
	case key == input.KeyFirst:
		r.stepToStart()
	case key == input.KeyLast:
		r.stepToEnd()
	default:
		return slices.ContainsFunc(r.panes, func(p pane) bool { return p.key(key) })
	}
	return true
}

// TurnWheel steps once for each notch, and gathers the small turns of a touchpad.
func (r *Review) TurnWheel(by float64) {
	if by*r.wheel < 0 {
		r.wheel = 0
	}
	r.wheel += by
	if math.Abs(r.wheel) >= wheelNotch {
		r.step(int(math.Copysign(1, r.wheel)))
		r.wheel = 0
	}
}

// analyse goes from the plain review to the analysis.
func (r *Review) analyse() {
	r.analysing = true
	r.UI.Reset()
	r.present()
}

// choose opens a pane's tab. The board then takes moves again, as the marking tools may be out of sight.
func (r *Review) choose(p pane) {
	r.chosen = p
	r.takeTaps(nil)
	r.present()
}
