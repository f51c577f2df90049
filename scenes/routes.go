package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/inbox"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/scenes/analysis"
	"fiverow/scenes/learn"
	"fiverow/scenes/library"
	"fiverow/scenes/online"
	"fiverow/scenes/players"
	"fiverow/scenes/rooms"
	"fiverow/scenes/rules"
	"fiverow/scenes/settings"
	"fiverow/scenes/start"
	"fiverow/scenes/trail"
)

// This file has a route for each screen. A screen sees those that it needs as a small interface of its own,
// so a route is exported if a screen in another package takes it.

func (r *Router) openStart(card *topics.Card) {
	r.Nav.Push(start.New(r.Kit, card, r.Roster, r.openRules, r))
}

func (r *Router) openLibrary() { r.Nav.Push(library.New(r.Kit, r)) }

// OpenJourney opens the journey's map.
func (r *Router) OpenJourney() { r.CelebrateLand(0) }

// CelebrateLand opens the journey's map with the celebration of an animal's land, or with none for the zero animal.
func (r *Router) CelebrateLand(of animal.Animal) {
	r.Nav.Change(1, trail.New(r.Kit, r, &r.journey, of))
}

// OpenLessons opens the lists of lessons and puzzles.
func (r *Router) OpenLessons() {
	r.Nav.Push(learn.New(r.Kit, r, func() { r.openRules(logic.Gomoku.Rules()) }))
}

// OpenPuzzles opens the list of puzzles.
func (r *Router) OpenPuzzles() { learn.OpenPuzzleList(r.Kit) }

// OpenLesson opens a lesson at its first step.
func (r *Router) OpenLesson(of coach.Lesson) { r.Nav.Push(learn.NewLesson(r.Kit, of)) }

// OpenStop opens a stop of the journey. Before a player's first one, it offers the child's switch.
func (r *Router) OpenStop(stop *journey.Stop) {
	r.journey.BeginStop(r.Store)
	players.OfferChildSwitch(r.Kit, func() {
		if game := learn.BegunAt(r.Store, stop); game != nil {
			r.OpenGame(game)
			return
		}
		if game := r.Store.Continue(); game != nil {
			r.Prefs.SetAside = game.Changed.UnixMilli()
			r.Prefs.Save()
		}
		r.showAlone(learn.NewStop(r.Kit, r, stop))
	})
}

// OpenMoments opens the practice of the moments where a game went wrong.
func (r *Router) OpenMoments(game *store.Game) { r.Nav.Push(learn.NewMoments(r.Kit, game)) }

func (r *Router) openRules(of logic.Rules) { r.Nav.Push(rules.New(r.Kit, of, r.runningClock)) }

// demonstrate opens the demonstration that a first game of its kind begins with, and reports whether there is one.
func (r *Router) demonstrate(game *store.Game) bool {
	return !r.SkipsDemos && rules.Demonstrate(r.Kit, game)
}

// OpenSettings opens Settings.
func (r *Router) OpenSettings() { r.Nav.Push(settings.New(r.Kit, r.languages, r.runningClock)) }

// OpenReview opens the review of a game above its result.
func (r *Router) OpenReview(game *store.Game) { analysis.OpenReview(r.Kit, r, game) }

// OpenAnalysis opens an empty analysis board.
func (r *Router) OpenAnalysis() { analysis.OpenEmptyBoard(r.Kit, r) }

// OpenExplorer opens the explorer on a new board like one with some rules, at a named opening unless that is 0.
func (r *Router) OpenExplorer(like logic.Rules, at logic.NamedOpening) {
	analysis.OpenExplorer(r.Kit, r, like, at)
}

// CollectionShelf returns the device's collections of games.
func (r *Router) CollectionShelf() *collections.Shelf { return r.shelf }

// OpenEditor opens the editor for setting up a position.
func (r *Router) OpenEditor() { analysis.OpenEditor(r.Kit, r) }

// Invite invites a friend to play a match online.
func (r *Router) Invite(m match.Match) { online.OpenInviting(r.Kit, r.Device, r, m) }

func (r *Router) openFriends() { online.OpenFriends(r.Kit, r.Device, r, r.Rooms) }

// OpenRoom opens the room with a code on a site.
func (r *Router) OpenRoom(site, code string) { r.Rooms.OpenRoom(site, code) }

func (r *Router) seekAgain(after *store.Game) { r.Rooms.QuickMatchLike(after) }

// SwitchTo makes another player the one at this device.
func (r *Router) SwitchTo(p store.Player) { r.Roster.SwitchTo(p) }

// openFile takes whatever was dropped, picked or pasted to where it belongs.
func (r *Router) openFile(e input.Open) {
	switch {
	case online.IsInvitation(e.Data):
		r.openLiveLink(string(e.Data))
	case backup.Is(e.Data):
		r.backups.Open(e.Data)
	default:
		library.OpenFile(r.Kit, r, e)
	}
}

// OpenGame opens a game, in place of any other.
func (r *Router) OpenGame(game *store.Game) {
	r.CloseSession()
	r.Store.Refresh(game)
	if game.Study {
		r.OpenReviewAlone(game)
		return
	}
	if game.Live.Challenged() {
		r.showAlone(online.NewChallenge(r.Kit, r.Device, r, game))
		return
	}
	onScreen := panel.New(r.Kit)
	onScreen.Jump(game.Position)
	r.gameFrom(game, onScreen, false)
}

// Resume brings a game back if it was deleted, and opens it.
func (r *Router) Resume(game *store.Game) {
	r.Store.Undelete(game)
	r.OpenGame(game)
}

// gameFrom opens a game on a board that already shows something. With justEnded its end is celebrated.
func (r *Router) gameFrom(game *store.Game, onScreen *panel.Panel, justEnded bool) {
	r.Rooms.Accompany(game)
	r.Current = newShownGame(r.Kit, r.Device, game, onScreen)
	r.Current.rematch = func() { r.openNext(game.Rematch(), game) }
	r.showAlone(gameScreen{Kit: r.Kit, session: r.Current, share: r.share, open: r}.scene(justEnded))
}

// OpenReviewAlone opens the review of a game or a study, in place of any other game.
func (r *Router) OpenReviewAlone(game *store.Game) {
	r.CloseSession()
	r.showAlone(analysis.NewReviewWithNotes(r.Kit, r, game))
}

// showAlone opens a scene with just the menu beneath it, and the map or the lists of games if the player came that way.
func (r *Router) showAlone(s screen.Scene) {
	keep := 1
	for _, name := range []string{library.Name, library.BrowserName, trail.Name, rooms.Name} {
		keep = max(keep, 1+r.Nav.Index(name))
	}
	r.Nav.Change(keep, s)
}

// openNext opens the game that follows another in a series.
func (r *Router) openNext(m match.Match, after *store.Game) {
	if stop := journey.ByID(after.StopID); stop != nil {
		r.OpenGame(stop.Again(after))
		return
	}
	if after.Matched {
		m = withComputer(m, start.MatchedSeat(r.Store, m.Position.Rules().Game))
	}
	next := &store.Game{Match: m, Squares: after.Squares, Unscored: m.Position.Rules().HasSetup(), Matched: after.Matched, Rival: after.Rival}
	r.OpenGame(inbox.Sequel(r.Store, next, after))
}
