package scenes

import (
	"slices"

	"fiverow/internal/store/kv"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/words"
	"fiverow/scenes/analysis"
)

// playing reports whether the screen is a game, a lesson or a puzzle.
func (r *Router) playing() bool {
	name := r.Nav.Top().Name()
	_, hasBoard := r.Nav.Top().(panel.Holder)
	return name == PlayName || hasBoard && name != analysis.ReviewName && name != analysis.EditorName
}

// tellOfTroubles tells of what has gone wrong with the storage, but never during play. What a game cuts short is told again after it.
func (r *Router) tellOfTroubles() {
	text := func(t kv.Trouble) string { return r.Say(words.TroubleTexts[t]) }
	if trouble, ok := r.Store.Notice(); ok && !slices.Contains(r.untold, trouble) {
		r.untold = append(r.untold, trouble)
	}
	if r.playing() {
		for _, trouble := range r.told {
			unseen := r.Nav.Withdraw(text(trouble))
			if unseen {
				r.untold = append(r.untold, trouble)
			}
		}
		r.told = nil
		return
	}
	for _, trouble := range r.untold {
		if mended := (trouble == kv.Full || trouble == kv.Unwritable) && r.Store.AllSaved(); !mended {
			r.Nav.Notify(text(trouble))
			r.told = append(r.told, trouble)
		}
	}
	r.untold = nil
}
