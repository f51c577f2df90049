package scenes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// roster is the people who share the device, with the dialogs that choose, add, change and remove them.
type roster struct {
	*kit
	backup     *backups
	closeGames func()

	players []store.Player
	removed []store.Player // as of the last time that the players were shown
	current store.Player
	rival   *store.Player // whom the current player has chosen for two players; nil for a guest
}

// newRoster returns the device's players. It calls closeGames before the current player changes, or a backup is restored.
func newRoster(k *kit, closeGames func()) *roster {
	r := &roster{kit: k, closeGames: closeGames}
	r.backup = &backups{kit: k, goHome: closeGames, restored: r.refresh}
	return r
}

func (r *roster) showProgress() { r.nav.push(&progress{kit: r.kit, roster: r}) }

func (r *roster) reload() {
	r.players, r.current, r.rival = r.store.Players(), r.store.Player(), nil
	if p, ok := r.store.Find(r.prefs.Rival); ok && !p.Removed && p.ID != r.current.ID {
		r.rival = &p
	}
}

// refresh follows a change of the player, or of what is stored for the player. Only the menu can be showing.
func (r *roster) refresh() {
	r.prefs.Settings = r.store.Settings()
	r.prefs.save()
	r.nav.top().enter()
	r.invalidate(allParts)
}

func (r *roster) choose(id store.PlayerID) {
	r.closeGames()
	r.store.Choose(id)
	r.refresh()
	r.announce(r.say(i18n.HelloPlayer, r.nameOf(r.current)))
}

func (r *roster) nameOf(p store.Player) string { return r.nameAmong(r.players, p) }

// nameAmong numbers a player who has no name, or the name of one earlier in the list.
func (w words) nameAmong(players []store.Player, p store.Player) string {
	place := slices.IndexFunc(players, func(other store.Player) bool { return other.ID == p.ID })
	if place < 0 {
		place = len(players)
	}
	nameAt := func(i int, p store.Player) string { return cmp.Or(p.Name, w.say(i18n.PlayerNumber, i+1)) }
	name, nth := nameAt(place, p), 1
	for i, earlier := range players[:place] {
		if strings.EqualFold(nameAt(i, earlier), name) {
			nth++
		}
	}
	if nth > 1 {
		return name + " (" + strconv.Itoa(nth) + ")"
	}
	return name
}

// emblem returns what paints a player's picture, as large as there is room for.
func emblem(name string) func(*paint.Canvas, paint.Rect) {
	known := portrait.Emblem(name).Known()
	sprite := paint.Sprite{Name: "emblem-" + string(known), Make: known.Image}
	return func(c *paint.Canvas, r paint.Rect) { c.Sprite(sprite, r.Centre(), min(r.W, r.H), paint.Plain) }
}

// describeButton adds the current player's picture, which leads to all the rest.
func (r *roster) describeButton(area paint.Rect) {
	draw := emblem(r.current.Picture)
	r.ui.Add(widgets.Node{
		ID: "player", Role: access.Button, Label: r.say(i18n.PlayersButton, r.nameOf(r.current)), Rect: area.Centred(widgets.Finger, widgets.Finger), Do: r.askWho,
		Draw: func(c *paint.Canvas, area paint.Rect, state widgets.State) {
			if state != widgets.Resting {
				widgets.Panel(c, area, state)
			}
			draw(c, area.Inset(3, 3))
		},
	})
}

// tile is a picture to choose, with a name below it unless the tile is square.
type tile struct {
	id      input.ID
	label   string
	picture func(*paint.Canvas, paint.Rect)
	role    access.Role
	chosen  bool
	do      func()
}

func (k *kit) describeTiles(col *paint.Rect, columns int, named bool, tiles []tile) {
	height, gap := 96.0, widgets.Gap
	if !named {
		height, gap = col.W/float64(columns), 0
	}
	for row := range slices.Chunk(tiles, columns) {
		cells := col.CutTop(height, gap).Grid(columns, 1, gap)
		for i, t := range row {
			var name widgets.Block
			if named {
				name = k.ui.Fit(shortened(t.label, 12), widgets.Strong.Sized(14).Centred(), cells[i].W-widgets.Tight, 28)
			}
			k.ui.Add(widgets.Node{ID: t.id, Role: t.role, Label: t.label, On: t.chosen, Rect: cells[i], Do: t.do,
				Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
					if named || state != widgets.Resting {
						widgets.Panel(c, r, state)
					}
					if t.chosen {
						c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
						c.Outline(r, widgets.Radius, 2.5, widgets.Accent)
					}
					r = r.Inset(5, 5)
					if named {
						name.Draw(c, r.CutBottom(28, 0))
						r.CutTop(widgets.Tight, 0)
					}
					t.picture(c, r)
				}})
		}
	}
}

func iconTile(icon sprites.Icon) func(*paint.Canvas, paint.Rect) {
	return func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 30, widgets.Accent) }
}

func (r *roster) playerTile(i int, chosen bool, do func()) tile {
	p := r.players[i]
	return tile{input.ID("player-" + strconv.Itoa(i+1)), r.nameOf(p), emblem(p.Picture), access.Radio, chosen, func() {
		r.nav.closeDialog()
		do()
	}}
}

func (r *roster) askWho() {
	r.reload()
	r.removed = r.store.Removed()
	r.nav.openDialog(r.say(i18n.WhoPlays), func(col *paint.Rect) {
		var tiles []tile
		for i, p := range r.players {
			tiles = append(tiles, r.playerTile(i, p.ID == r.current.ID, func() { r.choose(p.ID) }))
		}
		tiles = append(tiles, tile{id: "add-player", label: r.say(i18n.NewPlayer), picture: iconTile(sprites.IconPlus), role: access.Button, do: r.add})
		r.describeTiles(col, min(3, len(tiles)), true, tiles)
		progress := r.button("progress", sprites.IconChart, i18n.Progress, r.showProgress)
		r.ui.Row(col.CutTop(56, widgets.Gap), widgets.Row{Button: progress, Detail: r.say(i18n.AboutProgress), Mark: sprites.IconRight})
		buttons := []widgets.Button{
			r.button("edit-player", sprites.IconPencil, i18n.NameAndEmblem, r.edit),
			r.button("backup", sprites.IconSave, i18n.Backup, r.backup.offer),
		}
		if len(r.removed) > 0 {
			buttons = append(buttons, r.button("removed", sprites.IconDelete, i18n.RemovedPlayers, r.listRemoved))
		}
		r.ui.Toolbar(col.CutTop(64, widgets.Gap), len(buttons), buttons...)
		r.backup.describeWarning(col)
	})
}

// describeRival adds who sits opposite in a game for two players.
func (r *roster) describeRival(area paint.Rect) {
	b := widgets.Button{ID: "rival", Icon: sprites.IconPeople, Label: r.say(i18n.AgainstRival, i18n.Guest), Do: r.askRival}
	if r.rival != nil {
		b.Label, b.Picture = r.say(i18n.AgainstRival, shortName(r.nameOf(*r.rival))), emblem(r.rival.Picture)
	}
	r.ui.Row(area, widgets.Row{Button: b})
}

func (r *roster) askRival() {
	set := func(rival store.Identity) {
		r.prefs.Rival = rival
		r.prefs.save()
		r.reload()
	}
	r.nav.openDialog(r.say(i18n.AgainstWhom, shortName(r.nameOf(r.current))), func(col *paint.Rect) {
		var tiles []tile
		for i, p := range r.players {
			if p.ID != r.current.ID {
				tiles = append(tiles, r.playerTile(i, r.rival != nil && r.rival.ID == p.ID, func() { set(r.store.Identity(p.ID)) }))
			}
		}
		tiles = append(tiles, tile{"guest", r.say(i18n.Guest), iconTile(sprites.IconPeople), access.Radio, r.rival == nil, func() {
			r.nav.closeDialog()
			set("")
		}})
		r.describeTiles(col, min(3, len(tiles)), true, tiles)
		r.note(col, r.say(i18n.AboutRivals))
	})
}

// clash says why a player cannot have a name and picture, or is "" if they can. A name that two have from before may stay.
func (r *roster) clash(before, p store.Player) i18n.Text {
	name := strings.Join(strings.Fields(p.Name), " ")
	keepsName := strings.EqualFold(name, before.Name)
	for _, other := range slices.Concat(r.players, r.removed) {
		switch {
		case other.ID == p.ID || !strings.EqualFold(other.Name, name):
		case name != "" && !other.Removed && !keepsName:
			return i18n.NameTaken
		case portrait.Emblem(other.Picture).Known() == portrait.Emblem(p.Picture).Known():
			return i18n.PictureTaken
		}
	}
	return ""
}

// describeForm adds a player's name and the pictures to choose from.
func (r *roster) describeForm(col *paint.Rect, before store.Player, p *store.Player, changed, submit func()) {
	r.ui.Field(col.CutTop(widgets.FieldHeight(1), widgets.Gap), widgets.Field{
		ID: "player-name", Label: r.say(i18n.PlayerName), Hint: r.say(i18n.PlayerName), Value: &p.Name, Limit: store.MaxNameLength, Changed: changed, Submit: submit,
	})
	var tiles []tile
	for _, e := range portrait.Emblems {
		name := string(e)
		tiles = append(tiles, tile{input.ID("picture-" + name), r.say(i18n.EmblemNames[name]), emblem(name), access.Radio, portrait.Emblem(p.Picture).Known() == e, func() {
			p.Picture = name
			changed()
		}})
	}
	r.describeTiles(col, 6, false, tiles)
	line := col.CutTop(24, 0)
	if clash := r.clash(before, *p); clash != "" {
		r.ui.Text(line, r.say(clash), widgets.Small.In(widgets.Warning))
	}
}

func (r *roster) add() {
	p := store.Player{ID: "new"}
	for _, e := range slices.Backward(portrait.Emblems[:]) {
		hasIt := func(other store.Player) bool { return portrait.Emblem(other.Picture).Known() == e }
		if !slices.ContainsFunc(slices.Concat(r.players, r.removed), hasIt) {
			p.Picture = string(e)
		}
	}
	add := func() {
		if r.clash(store.Player{}, p) == "" {
			r.nav.closeDialog()
			r.choose(r.store.AddPlayer(p.Name, p.Picture).ID)
		}
	}
	r.nav.openDialog(r.say(i18n.NewPlayer), func(col *paint.Rect) {
		r.describeForm(col, store.Player{}, &p, func() {}, add)
		r.ui.Button(col.CutTop(48, 0), enabled(primary(r.button("done", sprites.IconCheck, i18n.AddPlayer, add)), r.clash(store.Player{}, p) == ""))
	})
	r.ui.ReturnFocus("player-name")
}

// edit stores each change at once, so that closing the dialog loses nothing.
func (r *roster) edit() {
	p, before := r.current, r.current
	changed := func() {
		stored := r.store.Player()
		stored.Name, stored.Picture = p.Name, p.Picture
		if r.clash(before, stored) == i18n.NameTaken {
			stored.Name = before.Name
		}
		if r.clash(before, stored) == i18n.PictureTaken {
			stored.Picture = before.Picture
		}
		r.store.SetPlayer(stored)
		r.refresh()
	}
	r.nav.openDialog(r.say(i18n.NameAndEmblem), func(col *paint.Rect) {
		r.describeForm(col, before, &p, changed, r.nav.closeDialog)
		buttons := []widgets.Button{primary(r.button("done", sprites.IconCheck, i18n.Done, r.nav.closeDialog))}
		if len(r.players) > 1 {
			buttons = slices.Insert(buttons, 0, r.button("remove-player", sprites.IconDelete, i18n.RemovePlayer, r.askRemove))
		}
		r.ui.Buttons(col.CutTop(48, 0), buttons...)
	})
}

func (r *roster) askRemove() {
	r.nav.warn(i18n.RemovePlayer, r.say(i18n.ReallyRemove, r.nameOf(r.current)), r.button("yes", sprites.IconDelete, i18n.RemovePlayer, func() {
		p := r.store.Player()
		p.Removed = true
		r.store.SetPlayer(p)
		r.choose(r.store.Players()[0].ID)
		r.askWho()
	}))
}

func (r *roster) listRemoved() {
	removed := r.store.Removed()
	r.nav.openDialog(r.say(i18n.RemovedPlayers), func(col *paint.Rect) {
		for i, p := range removed {
			id, name := input.ID("removed-"+strconv.Itoa(i+1)), r.nameAmong(slices.Concat(r.players, removed), p)
			area := col.CutTop(60, widgets.Gap)
			back := widgets.Button{ID: id, Label: name, Picture: emblem(p.Picture), Do: func() {
				p.Removed = false
				r.store.SetPlayer(p)
				r.askWho()
			}}
			erase := bare(r.button(id+"-erase", sprites.IconDelete, i18n.DeleteForGood, func() {
				r.nav.warn(i18n.DeleteForGood, r.say(i18n.ReallyErase, name), r.button("yes", sprites.IconDelete, i18n.Delete, func() { r.store.Erase(p.ID) }))
			}))
			erase.Spoken = erase.Label + ": " + name
			corner := area.CutRight(widgets.Finger, widgets.Tight)
			r.ui.Row(area, widgets.Row{Button: back, Detail: r.say(i18n.BringBack), Mark: sprites.IconUndo})
			r.ui.Button(corner, erase)
		}
	})
}
