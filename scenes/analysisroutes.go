package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/study"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// studyOpener is the way in for screens that lie one tap below the menu.
type studyOpener interface {
	analysis()
	editor()
}

func (k *kit) studyButtons(open studyOpener) []widgets.Button {
	return []widgets.Button{
		k.button("analysis", sprites.IconComputer, i18n.AnalysisBoard, open.analysis),
		k.button("editor", sprites.IconPencil, i18n.SetUpPosition, open.editor),
	}
}

// describeStudyRows adds the study buttons to a column, each with what it is for.
func (k *kit) describeStudyRows(col *paint.Rect, columns int, open studyOpener) {
	columns = min(columns, 2)
	buttons, cells := k.studyButtons(open), col.CutTop(72*float64(2/columns)-widgets.Gap, widgets.Gap).Grid(columns, 2/columns, widgets.Gap)
	for i, about := range []i18n.Text{i18n.AboutAnalysisBoard, i18n.AboutSetUpPosition} {
		k.ui.Row(cells[i], widgets.Row{Button: buttons[i], Detail: k.say(about), Mark: sprites.IconRight})
	}
}

// review opens a game or a study above the screen that asked for it.
func (r *router) review(game *store.Game) { r.study(game) }

// study is review for a caller that goes on to work with the screen.
func (r *router) study(game *store.Game) *review {
	s := r.newReview(game)
	r.nav.pushAnew(s)
	return s
}

func (r *router) newReview(game *store.Game) *review {
	if !game.Over() && game.Rateable() { // its engine is a hint
		r.store.Follow(game)
		game.Helped = game.Helped || !game.Over()
		r.store.Save(game)
	}
	s := &review{kit: r.kit, nav: r.nav, panel: r.newBoardPanel(), prefs: r.prefs, store: r.store, share: r.share, thinker: r.host.Thinker(), open: r}
	s.start(game)
	return s
}

// reviewAlone opens a game or a study in place of any other, as game does. What has notes to show opens with them in view.
func (r *router) reviewAlone(game *store.Game) {
	s := r.newReview(game)
	if game.HasNotes() {
		s.deep, s.tab = true, movesTab
		s.present()
	}
	r.nav.change(1+max(0, r.nav.index(libraryName), r.nav.index(fileListName)), s)
}

// analysis opens an empty analysis board. It becomes a stored study with its first change.
func (r *router) analysis() { r.study(emptyStudy(r.lastBoard(), r.prefs.Squares)) }

// lastBoard returns the rules last chosen for the analysis board, or else those of the menu's first card.
func (r *router) lastBoard() logic.Rules {
	if start, err := logic.New(r.prefs.Analysis.Board.Rules()); err == nil {
		return start.Rules()
	}
	return study.Draft{Rules: cards[0].rules(r.prefs.Settings)}.Fitted().Rules
}

// editor opens the position editor as it was left.
func (r *router) editor() {
	rules, ok := r.store.Draft()
	if !ok {
		rules = r.lastBoard()
	}
	r.editorAt(rules)
}

func (r *router) editorAt(rules logic.Rules) {
	e := &editor{kit: r.kit, nav: r.nav, panel: r.newBoardPanel(), store: r.store, open: r}
	e.start(rules)
	r.nav.pushAnew(e)
}

// pushAnew is push, but closes a lower screen of the same name, so that going to and fro builds no pile of them.
func (n *navigator) pushAnew(s scene) {
	others := slices.DeleteFunc(slices.Clone(n.stack[1:]), func(lower scene) bool { return lower.name() == s.name() })
	n.change(1, append(others, s)...)
}
