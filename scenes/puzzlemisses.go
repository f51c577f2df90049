package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/engine/think"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

// missFinder searches the player's finished games in the background, and stores the wins that were missed as puzzles.
type missFinder struct {
	*kit

	search think.Job
	player store.PlayerID
	entry  store.Entry
	end    *logic.Position
	wanted bool // at the last update
}

// look begins on the next game that has not been searched. So one is not lost if the window closes too soon.
func (f *missFinder) look() {
	if f.search.Running() {
		return
	}
	for _, e := range f.store.Unsearched() {
		// Where two people share the device, nothing says which colour was the player's.
		if game := f.store.Load(e); game != nil && !game.BothHere() {
			f.player, f.entry, f.end = f.store.Player().ID, e, game.Position
			f.search.Ask(f.host.Thinker(), think.Request{
				Task: think.FindMiss, Position: f.end, Colour: game.Colour(match.One), MovesLeft: practice.Read(f.store).LongestMiss(),
			})
			return
		}
	}
}

// newMissFinder returns a finder that is at rest.
func newMissFinder(k *kit) *missFinder { return &missFinder{kit: k} }

// update begins to search when the open game has just ended, or the list of puzzles has opened.
func (f *missFinder) update(gameOver bool) {
	_, listed := f.nav.top().(*puzzles)
	wanted := gameOver || listed
	if wanted && !f.wanted {
		f.look()
	}
	f.wanted = wanted
	a, ok := f.poll(&f.search)
	if !ok {
		return
	}
	f.search.Stop()
	if f.store.Player().ID != f.player {
		return
	}
	if a.Miss.WinsIn > 0 {
		pos := f.end.History()[a.Miss.Ply]
		f.store.AddMissedWin(coach.MissedPuzzle(pos, a.Miss.WinsIn).ID, pos, a.Miss.WinsIn)
	}
	f.store.MarkSearched(f.entry)
	f.look()
}
