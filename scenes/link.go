package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/logic/record"
)

// openLink brings in the game of a link, and shows its last move.
func (r *router) openLink(read record.Record) {
	r.closeSession()
	game, arrival := r.store.Import(read, record.Source{Link: true})
	if game.Study {
		r.reviewAlone(game)
		return
	}
	panel := r.newBoardPanel()
	seen := arrival == store.Known || arrival == store.Stale
	if before := game.Position.Prev(); before != nil && (!seen || !game.Over()) {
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
		r.nav.mention(r.say(i18n.OldLink))
	}
}
