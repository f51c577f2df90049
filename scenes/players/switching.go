package players

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// SwitchTo makes the player to whom a game belongs the current one, back on the menu, and says so.
func (r *Roster) SwitchTo(p store.Player) {
	if p.Removed {
		p.Removed = false
		r.Store.SetPlayer(p)
	}
	r.Choose(p.ID)
	r.Nav.Mention(r.Say(i18n.GameOfPlayer, r.NameOf(p)))
}

// Pick asks which of the players is meant. It offers the likely one even if that player was removed.
func (r *Roster) Pick(question string, likely store.Player, picked func(store.Player)) {
	r.Nav.OpenCutDialog(r.Say(i18n.WhoPlays), func(col *paint.Rect) {
		r.UI.CutParagraph(col, question, widgets.Body, widgets.Wide)
		var tiles []tile
		for i, p := range r.Players {
			tiles = append(tiles, r.playerTile(i, p.ID == r.Current.ID, func() { picked(p) }))
		}
		if likely.Removed {
			tiles = append(tiles, tile{id: "sender", label: r.NameOf(likely), picture: Emblem(likely.Picture), role: access.Button, do: func() { picked(likely) }})
		}
		describeTiles(r.Kit, col, min(3, len(tiles)), true, tiles)
	})
}
