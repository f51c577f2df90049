package scenes

import (
	"slices"

	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// studyOpener is the way in for screens that lie one tap below the menu.
type studyOpener interface {
	analysis()
	editor()
}

// studyButtons returns the buttons for the analysis board and the editor.
func studyButtons(k *kit, open studyOpener) []widgets.Button {
	return []widgets.Button{
		k.button("analysis", sprites.IconComputer, i18n.AnalysisBoard, open.analysis),
		k.button("editor", sprites.IconPencil, i18n.SetUpPosition, open.editor),
	}
}

// describeStudyRows adds the study buttons to a column, each with what it is for.
func (k *kit) describeStudyRows(col *paint.Rect, columns int, open studyOpener) {
	columns = min(columns, 2)
	buttons, cells := studyButtons(k, open), col.CutTop(72*float64(2/columns)-widgets.Gap, widgets.Gap).Grid(columns, 2/columns, widgets.Gap)
	for i, about := range []i18n.Text{i18n.AboutAnalysisBoard, i18n.AboutSetUpPosition} {
		k.ui.Row(cells[i], widgets.Row{Button: buttons[i], Detail: k.say(about), Mark: sprites.IconRight})
	}
}

// analysisRoutes is where the review, the analysis and the editor lead.
type analysisRoutes interface {
	game(*store.Game)
	invite(match.Match)
	settings()
}

// newReview returns the review of a game, or the analysis of a study.
func newReview(k *kit, open analysisRoutes, game *store.Game) *review {
	if !game.Over() && game.Rateable() { // its engine is a hint
		k.store.Follow(game)
		game.Helped = game.Helped || !game.Over()
		k.store.Save(game)
	}
	r := &review{kit: k, panel: newBoardPanel(k), share: newSharing(k), open: open}
	r.start(game)
	return r
}

// openReview opens a game or a study above the screen that asks for it.
func openReview(k *kit, open analysisRoutes, game *store.Game) *review {
	r := newReview(k, open, game)
	k.nav.pushAnew(r)
	return r
}

// newReviewWithNotes is newReview for a game that has come in: if it has notes, they are in view.
func newReviewWithNotes(k *kit, open analysisRoutes, game *store.Game) scene {
	r := newReview(k, open, game)
	if game.HasNotes() {
		r.deep, r.tab = true, movesTab
		r.present()
	}
	return r
}

// openEmptyBoard opens an empty analysis board. It becomes a stored study with its first change.
func openEmptyBoard(k *kit, open analysisRoutes) {
	openReview(k, open, emptyStudy(lastBoard(k.prefs.Settings), k.prefs.Squares))
}

// lastBoard returns the rules last chosen for the analysis board, or else those of the menu's first card.
func lastBoard(s store.Settings) logic.Rules {
	if start, err := logic.New(s.Analysis.Board.Rules()); err == nil {
		return start.Rules()
	}
	return study.Draft{Rules: cards[0].rules(s)}.Fitted().Rules
}

// openEditor opens the position editor as it was left.
func openEditor(k *kit, open analysisRoutes) {
	rules, ok := k.store.Draft()
	if !ok {
		rules = lastBoard(k.prefs.Settings)
	}
	openEditorAt(k, open, rules)
}

func openEditorAt(k *kit, open analysisRoutes, rules logic.Rules) {
	e := &editor{kit: k, panel: newBoardPanel(k), open: open}
	e.start(rules)
	k.nav.pushAnew(e)
}

// pushAnew is push, but closes a lower screen of the same name, so that going to and fro builds no pile of them.
func (n *navigator) pushAnew(s scene) {
	others := slices.DeleteFunc(slices.Clone(n.stack[1:]), func(lower scene) bool { return lower.name() == s.name() })
	n.change(1, append(others, s)...)
}
