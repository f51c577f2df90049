package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic"
)

// This file has a route for each screen. A screen sees those that it needs as a small interface of its own.

func (r *router) library()                 { r.nav.push(newLibrary(r.kit, r)) }
func (r *router) learn()                   { r.nav.push(newLearn(r.kit, r)) }
func (r *router) lesson(of coach.Lesson)   { r.nav.push(newLesson(r.kit, of)) }
func (r *router) moments(game *store.Game) { r.nav.push(newMoments(r.kit, game)) }
func (r *router) rules(of logic.Rules)     { r.nav.push(newRules(r.kit, of, r.describeRunningClock)) }
func (r *router) settings()                { r.nav.push(newSettings(r.kit, r.languages, r.describeRunningClock)) }
func (r *router) review(game *store.Game)  { openReview(r.kit, r, game) }
func (r *router) analysis()                { openEmptyBoard(r.kit, r) }
func (r *router) editor()                  { openEditor(r.kit, r) }
func (r *router) invite(m match.Match)     { openInviting(r.kit, r.device, r, m) }
func (r *router) askForCode()              { openCodeEntry(r.kit, r.device, r) }
func (r *router) switchTo(p store.Player)  { r.roster.switchTo(p) }

// openFile takes whatever was dropped, picked or pasted to where it belongs.
func (r *router) openFile(e input.Open) {
	switch {
	case isInvitation(e.Data):
		openInvitation(r.kit, r.device, r, string(e.Data))
	case store.IsBackup(e.Data):
		r.roster.backup.open(e.Data)
	default:
		openGameFile(r.kit, r, e)
	}
}

// game opens a game, in place of any other.
func (r *router) game(game *store.Game) {
	r.closeSession()
	r.store.Follow(game)
	if game.Study {
		r.reviewAlone(game)
		return
	}
	board := newBoardPanel(r.kit)
	board.jump(game.Position)
	r.gameFrom(game, board, false)
}

// resume brings a game back if it was deleted, and opens it.
func (r *router) resume(game *store.Game) {
	r.store.Undelete(game)
	r.game(game)
}

// gameFrom opens a game on a board that already shows something. With justEnded its end is celebrated.
func (r *router) gameFrom(game *store.Game, board *boardPanel, justEnded bool) {
	r.session = newOpenGame(r.kit, r.device, game, board)
	r.session.rematch = func() { r.next(game.Rematch(), game) }
	r.showAlone(gameScreen{kit: r.kit, session: r.session, share: r.share, open: r}.scene(justEnded))
}

// reviewAlone opens the review of a game or a study, in place of any other game.
func (r *router) reviewAlone(game *store.Game) {
	r.closeSession()
	r.showAlone(newReviewWithNotes(r.kit, r, game))
}

// showAlone opens a scene with just the menu beneath it, and the lists of games if the player came that way.
func (r *router) showAlone(s scene) {
	r.nav.change(1+max(0, r.nav.index(libraryName), r.nav.index(fileListName)), s)
}

// next opens the game that follows another in a series.
func (r *router) next(m match.Match, after *store.Game) {
	if after.Matched {
		m = withComputer(m, matchedSeat(r.store, m.Position.Rules().Game))
	}
	next := &store.Game{Match: m, Squares: after.Squares, Unscored: m.Position.Rules().HasSetup(), Matched: after.Matched, Rival: after.Rival}
	r.game(r.store.Sequel(next, after))
}
