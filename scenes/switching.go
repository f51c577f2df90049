package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// switchTo makes the player to whom a game belongs the current one, back on the menu, and says so.
func (r *roster) switchTo(p store.Player) {
	if p.Removed {
		p.Removed = false
		r.store.SetPlayer(p)
	}
	r.choose(p.ID)
	r.nav.mention(r.say(i18n.GameOfPlayer, r.nameOf(p)))
}

// pick asks which of the players is meant. It offers the likely one even if that player was removed.
func (r *roster) pick(question string, likely store.Player, picked func(store.Player)) {
	r.nav.openDialog(r.say(i18n.WhoPlays), func(col *paint.Rect) {
		r.ui.Paragraph(col, question, widgets.Body, widgets.Wide)
		var tiles []tile
		for i, p := range r.players {
			tiles = append(tiles, r.playerTile(i, p.ID == r.current.ID, func() { picked(p) }))
		}
		if likely.Removed {
			tiles = append(tiles, tile{id: "sender", label: r.nameOf(likely), picture: emblem(likely.Picture), role: access.Button, do: func() { picked(likely) }})
		}
		r.describeTiles(col, min(3, len(tiles)), true, tiles)
	})
}
