package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/match"
	"fiverow/internal/practice"
	"fiverow/internal/store"
	"fiverow/internal/think"
	"fiverow/logic"
)

// missFinder searches the player's finished games in the background, and stores the wins that were missed as puzzles.
type missFinder struct {
	*kit
	store   *store.Store
	thinker func() think.Thinker

	search job
	player store.PlayerID
	entry  store.Entry
	end    *logic.Position
	over   bool // the open game was, at the last update
}

// look begins on the next game that has not been searched. So one is not lost if the window closes too soon.
func (f *missFinder) look() {
	if f.search.running() {
		return
	}
	for _, e := range f.store.Unsearched() {
		// Where two people share the device, nothing says which colour was the player's.
		if game := f.store.Load(e); game != nil && !game.BothHere() {
			f.player, f.entry, f.end = f.store.Player().ID, e, game.Position
			f.search.ask(f.thinker(), think.Request{
				Task: think.FindMiss, Position: f.end, Colour: game.Colour(match.One), MovesLeft: practice.Read(f.store).LongestMiss(),
			})
			return
		}
	}
}

// update takes the open game's session, if there is one.
func (f *missFinder) update(s *session) {
	over := s != nil && s.game.Over()
	if over && !f.over {
		f.look()
	}
	f.over = over
	a, ok := f.poll(&f.search)
	if !ok {
		return
	}
	f.search.stop()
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
