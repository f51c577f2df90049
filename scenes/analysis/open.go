package analysis

import (
	"fiverow/internal/coach/study"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
)

// Routes is where the review, the analysis and the editor lead.
type Routes interface {
	OpenGame(*store.Game)
	Invite(match.Match)
	OpenSettings()
}

// newReview returns the review of a game, or the analysis of a study.
func newReview(k *screen.Kit, open Routes, game *store.Game) *Review {
	if !game.Over() && game.Rateable() { // its engine is a hint
		k.Store.Refresh(game)
		game.Helped = game.Helped || !game.Over()
		k.Store.Save(game)
	}
	r := &Review{Kit: k, Panel: panel.New(k), share: share.New(k), open: open}
	r.start(game)
	return r
}

// OpenReview opens a game or a study above the screen that asks for it.
func OpenReview(k *screen.Kit, open Routes, game *store.Game) *Review {
	r := newReview(k, open, game)
	k.Nav.PushAnew(r)
	return r
}

// NewReviewWithNotes is newReview for a game that has come in: if it has notes, they are in view.
func NewReviewWithNotes(k *screen.Kit, open Routes, game *store.Game) screen.Scene {
	r := newReview(k, open, game)
	if game.HasNotes() {
		r.deep, r.tab = true, movesTab
		r.present()
	}
	return r
}

// OpenEmptyBoard opens an empty analysis board. It becomes a stored study with its first change.
func OpenEmptyBoard(k *screen.Kit, open Routes) {
	OpenReview(k, open, emptyStudy(lastBoard(k.Prefs.Settings), k.Prefs.Squares))
}

// lastBoard returns the rules last chosen for the analysis board, or else those of the menu's first card.
func lastBoard(s store.Settings) logic.Rules {
	if start, err := logic.New(s.Analysis.Board.Rules()); err == nil {
		return start.Rules()
	}
	return study.Draft{Rules: topics.Cards[0].Rules(s)}.Fitted().Rules
}

// OpenEditor opens the position editor as it was left.
func OpenEditor(k *screen.Kit, open Routes) {
	rules, ok := k.Store.Draft()
	if !ok {
		rules = lastBoard(k.Prefs.Settings)
	}
	openEditorAt(k, open, rules)
}

func openEditorAt(k *screen.Kit, open Routes, rules logic.Rules) {
	e := &Editor{Kit: k, Panel: panel.New(k), open: open}
	e.start(rules)
	k.Nav.PushAnew(e)
}
