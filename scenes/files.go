package scenes

import (
	"cmp"

	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/store"
	"fiverow/logic/record"
)

// openFile brings in a game, or lists a file's games. Whatever was open stays so unless the file can be read.
func (r *router) openFile(e input.Open) {
	if r.openInvitation(e.Data) {
		return
	}
	if store.IsBackup(e.Data) {
		r.roster.backup.open(e.Data)
		return
	}
	file, err := record.Open(e.Data)
	switch err = cmp.Or(e.Err, err); {
	case err != nil:
		r.nav.explain(i18n.CannotOpen, r.errorWords(err))
	case file.Source().Games == 1:
		r.openNth(file, 1)
	default:
		list := &fileList{kit: r.kit, nav: r.nav, file: file, summaries: map[int]record.Summary{}, open: func(nth int) { r.openNth(file, nth) }}
		r.nav.change(1+max(0, r.nav.index(libraryName)), list)
	}
}

func (r *router) openNth(file *record.File, nth int) {
	read, cut, err := file.Read(nth)
	if err != nil {
		r.nav.explain(i18n.CannotOpen, r.errorWords(err))
		return
	}
	r.closeSession()
	game, arrival := r.store.Import(read, file.Source())
	if len(cut) > 0 {
		r.nav.notify(r.say(i18n.VariationCut))
	}
	if game.Study || !file.Source().Link && (game.Over() || game.HasNotes()) {
		r.reviewAlone(game)
		return
	}
	panel := r.newBoardPanel()
	seen := arrival == store.Known || arrival == store.Stale
	if before := game.Position.Prev(); before != nil && file.Source().Link && (!seen || !game.Over()) {
		panel.jump(before)
		panel.show(game.Position)
		panel.board.Delay(second / 2)
	} else {
		panel.jump(game.Position)
	}
	r.gameFrom(game, panel)
	if end, ok := r.nav.top().(*result); ok {
		end.fresh = arrival == store.Updated
	}
	if arrival == store.Stale {
		r.nav.notify(r.say(i18n.OldLink))
	}
}
