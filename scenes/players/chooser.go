package players

import (
	"slices"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// chooser has the dialogs that list a roster's players: who plays, against whom, and who was removed.
type chooser struct{ *Roster }

// playerTiles returns a tile for each player, in the roster's order. Each closes the dialog.
func (c chooser) playerTiles(chosen store.PlayerID, picked func(store.Player)) (tiles []tile) {
	for i, p := range c.players {
		tiles = append(tiles, tile{
			id: input.ID("player-" + strconv.Itoa(i+1)), label: c.NameOf(p), picture: pictureOf(p), role: access.Radio, chosen: p.ID == chosen,
			do: func() {
				c.Nav.CloseDialog()
				picked(p)
			},
		})
	}
	return tiles
}

func (c chooser) askWhoPlays() {
	c.Reload()
	anyRemoved := len(c.Store.Removed()) > 0
	add := func() { openNewPlayer(c.Roster) }
	edit := func() { openCurrentPlayer(c.Roster, c.askToRemove) }
	showProgress := func() { c.Nav.Push(&progress{Kit: c.Kit, roster: c.Roster}) }
	about := i18n.AboutProgress
	if c.Prefs.Child {
		about = i18n.AboutStars
	}
	c.Nav.OpenDialog(c.Say(i18n.WhoPlays), func() layout.Box {
		newPlayer := tile{id: "add-player", label: c.Say(i18n.NewPlayer), picture: iconPicture(sprites.IconPlus), role: access.Button, do: add}
		progress := c.Button("progress", sprites.IconChart, i18n.Progress, showProgress)
		buttons := []widgets.Button{
			c.Button("edit-player", sprites.IconPencil, i18n.NameAndEmblem, edit),
			c.Button("backup", sprites.IconSave, i18n.Backup, c.backups.offer),
		}
		if anyRemoved {
			buttons = append(buttons, c.Button("removed", sprites.IconDelete, i18n.RemovedPlayers, c.listRemoved))
		}
		return screen.Stack(
			namedTiles(c.Kit, append(c.playerTiles(c.current.ID, c.choose), newPlayer)),
			c.UI.Row(widgets.Row{Button: progress, Detail: c.Say(about), Mark: sprites.IconRight}).Height(56),
			c.UI.Toolbar(len(buttons), buttons...),
			c.backups.warning(),
		)
	})
}

func (c chooser) askForRival() {
	set := func(rival store.Identity) {
		c.Prefs.Rival = rival
		c.Prefs.Save()
		c.Reload()
	}
	c.Nav.OpenDialog(c.Say(i18n.AgainstWhom, words.ShortName(c.Name())), func() layout.Box {
		var tiles []tile
		for i, t := range c.playerTiles(c.current.ID, func(p store.Player) { set(c.Store.Identity(p.ID)) }) {
			if id := c.players[i].ID; id != c.current.ID {
				t.chosen = c.HasRival() && c.rival.ID == id
				tiles = append(tiles, t)
			}
		}
		guest := tile{id: "guest", label: c.Say(i18n.Guest), picture: iconPicture(sprites.IconPeople), role: access.Radio, chosen: !c.HasRival()}
		guest.do = func() {
			c.Nav.CloseDialog()
			set("")
		}
		return screen.Stack(namedTiles(c.Kit, append(tiles, guest)), c.Note(c.Say(i18n.AboutRivals)))
	})
}

// askToRemove hides the current player, whose games stay stored.
func (c chooser) askToRemove() {
	yes := c.Button("yes", sprites.IconDelete, i18n.RemovePlayer, func() {
		c.setRemoved(c.Store.Player(), true)
		c.choose(c.Store.Players()[0])
		c.askWhoPlays()
	})
	c.Nav.Warn(i18n.RemovePlayer, c.Say(i18n.ReallyRemove, c.Name()), yes)
}

func (c chooser) listRemoved() {
	removed := c.Store.Removed()
	c.Nav.OpenDialog(c.Say(i18n.RemovedPlayers), func() layout.Box {
		var rows []layout.Box
		for i, p := range removed {
			name := c.NameAmong(slices.Concat(c.players, removed), p)
			rows = append(rows, c.removedRow(input.ID("removed-"+strconv.Itoa(i+1)), name, p))
		}
		return screen.Stack(rows...)
	})
}

// removedRow brings a player back. The button beside it deletes the player for good.
func (c chooser) removedRow(id input.ID, name string, p store.Player) layout.Box {
	bringBack := widgets.Button{ID: id, Label: name, Picture: pictureOf(p), Do: func() {
		c.setRemoved(p, false)
		c.askWhoPlays()
	}}
	erase := screen.Bare(c.Button(id+"-erase", sprites.IconDelete, i18n.DeleteForGood, func() {
		yes := c.Button("yes", sprites.IconDelete, i18n.Delete, func() { c.Store.Erase(p.ID) })
		c.Nav.Warn(i18n.DeleteForGood, c.Say(i18n.ReallyErase, name), yes)
	}))
	erase.Spoken = erase.Label + ": " + name
	return layout.Row(widgets.Tight,
		c.UI.Row(widgets.Row{Button: bringBack, Detail: c.Say(i18n.BringBack), Mark: sprites.IconUndo}),
		c.UI.Button(erase),
	)
}
