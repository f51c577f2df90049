// Package players has the people who share a device: choosing, adding and removing them, their progress, and backups.
package players

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// Roster is the people who share the device, and which of them is playing. It answers from what it read at the last Reload.
type Roster struct {
	*screen.Kit
	backups    *Backups
	closeGames func()

	players []store.Player
	current store.Player
	rival   *store.Player // nil for a guest
}

// NewRoster returns the device's players. It calls closeGames, which must leave just the menu, before the current player changes.
func NewRoster(k *screen.Kit, backups *Backups, closeGames func()) *Roster {
	return &Roster{Kit: k, backups: backups, closeGames: closeGames}
}

// Reload reads the players from the store.
func (r *Roster) Reload() {
	r.players = r.Store.Players()
	r.current = r.Store.Player()
	r.rival = nil
	if p, ok := r.Store.Find(r.Prefs.Rival); ok && !p.Removed && p.ID != r.current.ID {
		r.rival = &p
	}
}

// Shared reports whether the device has more than one player.
func (r *Roster) Shared() bool { return len(r.players) > 1 }

// NameOf returns a name that tells a player from the others, even one who has given none.
func (r *Roster) NameOf(p store.Player) string { return r.NameAmong(r.players, p) }

// Name returns the current player's name.
func (r *Roster) Name() string { return r.NameOf(r.current) }

// Picture returns what paints the current player's picture.
func (r *Roster) Picture() func(*paint.Canvas, paint.Rect) { return pictureOf(r.current) }

// HasRival reports whether the current player has chosen another of the players, and not a guest, for games of two.
func (r *Roster) HasRival() bool { return r.rival != nil }

// RivalName returns that player's name, or "" for a guest.
func (r *Roster) RivalName() string {
	if r.rival == nil {
		return ""
	}
	return r.NameOf(*r.rival)
}

// PlayerButton is the current player's picture, which leads to the other players, the progress and the backups.
func (r *Roster) PlayerButton() layout.Box {
	picture := r.Picture()
	return r.UI.Box(widgets.Node{
		ID: "player", Role: access.Button, Label: r.Say(i18n.PlayersButton, r.Name()), Do: chooser{r}.askWhoPlays,
		Draw: func(c *paint.Canvas, area paint.Rect, state widgets.State) {
			if state != widgets.Resting {
				widgets.Panel(c, area, state)
			}
			picture(c, area.Inset(3, 3))
		},
	}).Size(widgets.Finger, widgets.Finger)
}

// RivalRow says who sits opposite in a game for two players, and lets the player choose another.
func (r *Roster) RivalRow() layout.Box {
	b := widgets.Button{ID: "rival", Icon: sprites.IconPeople, Label: r.Say(i18n.AgainstRival, i18n.Guest), Do: chooser{r}.askForRival}
	if r.rival != nil {
		b.Label = r.Say(i18n.AgainstRival, words.ShortName(r.RivalName()))
		b.Picture = pictureOf(*r.rival)
	}
	return r.UI.Row(widgets.Row{Button: b})
}

// Pick asks which of the players is meant. It offers the likely one even if that player was removed.
func (r *Roster) Pick(question string, likely store.Player, picked func(store.Player)) {
	r.Nav.OpenDialog(r.Say(i18n.WhoPlays), func() layout.Box {
		tiles := chooser{r}.playerTiles(r.current.ID, picked)
		if likely.Removed {
			pick := func() { picked(likely) }
			tiles = append(tiles, tile{id: "sender", label: r.NameOf(likely), picture: pictureOf(likely), role: access.Button, do: pick})
		}
		return layout.Column(widgets.Wide, r.UI.Paragraph(question, widgets.Body), namedTiles(r.Kit, tiles))
	})
}

// SwitchTo makes the player to whom a game belongs the current one, back on the menu, and says so.
func (r *Roster) SwitchTo(p store.Player) {
	if p.Removed {
		r.setRemoved(p, false)
	}
	r.choose(p)
	r.Nav.Mention(r.Say(i18n.GameOfPlayer, r.NameOf(p)))
}

// choose makes a player the current one.
func (r *Roster) choose(p store.Player) {
	r.closeGames()
	r.Store.Choose(p.ID)
	reloadMenu(r.Kit)
	r.Announce(r.Say(i18n.HelloPlayer, r.Name()))
}

func (r *Roster) setRemoved(p store.Player, removed bool) {
	p.Removed = removed
	r.Store.SetPlayer(p)
}

// reloadMenu reads the current player's settings anew, and enters the menu again, which reloads the roster. The menu must be showing.
func reloadMenu(k *screen.Kit) {
	k.Prefs.Settings = k.Store.Settings()
	k.Prefs.Save()
	k.Nav.Top().Enter()
	k.Invalidate(screen.Everything)
}
