// Package analysis has the screens for looking at games: the review, the analysis board, and the position editor.
//
// The review and the analysis are one screen, [Review]. Its parts are panes, each with a state of its own,
// round a core that holds the game, its tree and the board. pane.go says how to add one.
package analysis

import (
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The names of the scenes in this package.
const (
	ReviewName = "review"
	EditorName = "editor"
)

// Routes is where the review, the analysis and the editor lead.
type Routes interface {
	OpenGame(*store.Game)
	Invite(match.Match)
	OpenMoments(*store.Game)
	OpenSettings()
	CollectionShelf() *collections.Shelf
}

// OpenReview opens a game or a study above the screen that asks for it.
func OpenReview(k *screen.Kit, routes Routes, game *store.Game) {
	k.Nav.PushAnew(newReview(k, routes, game))
}

// NewReviewWithNotes returns the review of a game from a file or a link. If it has notes, it begins at the analysis's move list.
func NewReviewWithNotes(k *screen.Kit, routes Routes, game *store.Game) screen.Scene {
	r := newReview(k, routes, game)
	if game.HasNotes() {
		r.analysing = true
		r.choose(r.moves)
	}
	return r
}

// OpenEmptyBoard opens an empty analysis board. It becomes a stored study with its first change.
func OpenEmptyBoard(k *screen.Kit, routes Routes) {
	OpenReview(k, routes, emptyStudy(lastBoard(k.Prefs.Settings), k.Prefs.Squares))
}

// OpenEditor opens the position editor as it was left.
func OpenEditor(k *screen.Kit, routes Routes) {
	rules, ok := k.Store.Draft()
	if !ok {
		rules = lastBoard(k.Prefs.Settings)
	}
	openEditorAt(k, routes, rules)
}

func openEditorAt(k *screen.Kit, routes Routes, rules logic.Rules) {
	k.Nav.PushAnew(newEditor(k, routes, rules))
}

// lastBoard returns the rules last chosen for the analysis board, or else those of the menu's first card.
func lastBoard(s store.Settings) logic.Rules {
	if start, err := logic.New(s.Analysis.Board.Rules()); err == nil {
		return start.Rules()
	}
	return s.Cards[store.GomokuCard].Rules()
}

// emptyStudy returns a study with no moves. The rules must be possible.
func emptyStudy(rules logic.Rules, squares bool) *store.Game {
	start, _ := logic.New(rules)
	game := store.NewStudy(record.Record{Position: start})
	game.Squares = squares
	return game
}
