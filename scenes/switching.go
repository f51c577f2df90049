package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
)

// switchTo makes the player to whom a game belongs the current one, back on the menu, and says so.
func (r *router) switchTo(p store.Player) {
	r.closeSession()
	r.nav.home()
	if p.Removed {
		p.Removed = false
		r.store.SetPlayer(p)
	}
	r.roster.choose(p.ID)
	r.nav.mention(r.say(i18n.GameOfPlayer, r.roster.nameOf(p)))
}
