package learn

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/engine/think"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

// MissFinder searches the player's finished games in the background, and stores the wins that were missed as puzzles.
type MissFinder struct {
	*screen.Kit

	search think.Job

	// The game that is being searched, and whose it is.
	player store.PlayerID
	entry  store.Entry
	end    *logic.Position

	wasWanted bool // a search, at the last update
}

// NewMissFinder returns a finder that is at rest.
func NewMissFinder(k *screen.Kit) *MissFinder { return &MissFinder{Kit: k} }

// searchNext begins on the next game that has not been searched.
// A game is marked only once its answer has come, so none is lost if the window closes too soon.
func (f *MissFinder) searchNext() {
	if f.search.Running() {
		return
	}
	for _, e := range progress.Of(f.Store).Unsearched() {
		// Where two people share the device, nothing says which colour was the player's.
		if game := f.Store.Load(e); game != nil && !game.BothHere() {
			f.player = f.Store.Player().ID
			f.entry = e
			f.end = game.Position
			f.search.Ask(f.Host.Thinker(), think.Request{
				Task: think.FindMiss, Position: f.end, Colour: game.Colour(match.One), MovesLeft: practice.Read(f.Store).LongestMiss(),
			})
			return
		}
	}
}

// Update begins to search when the open game has just ended, or the list of puzzles has opened.
func (f *MissFinder) Update(gameOver bool) {
	_, listed := f.Nav.Top().(*puzzleList)
	wanted := gameOver || listed
	if wanted && !f.wasWanted {
		f.searchNext()
	}
	f.wasWanted = wanted
	a, ok := f.Poll(&f.search)
	if !ok {
		return
	}
	f.search.Stop()
	if f.Store.Player().ID != f.player {
		return
	}
	if a.Miss.WinsIn > 0 {
		pos := f.end.History()[a.Miss.Ply]
		progress.Of(f.Store).AddMissedWin(coach.MissedPuzzle(pos, a.Miss.WinsIn).ID, pos, a.Miss.WinsIn)
	}
	progress.Of(f.Store).MarkSearched(f.entry)
	f.searchNext()
}
