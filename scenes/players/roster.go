package players

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// Roster is the people who share the device, with the dialogs that choose, add, change and remove them.
type Roster struct {
	*screen.Kit
	Backup     *backups
	closeGames func()

	Players []store.Player
	removed []store.Player // as of the last time that the players were shown
	Current store.Player
	Rival   *store.Player // whom the current player has chosen for two players; nil for a guest
}

// NewRoster returns the device's players. It calls closeGames before the current player changes, or a backup is restored.
func NewRoster(k *screen.Kit, closeGames func()) *Roster {
	r := &Roster{Kit: k, closeGames: closeGames}
	r.Backup = &backups{Kit: k, goHome: closeGames, restored: r.refresh}
	return r
}

func (r *Roster) showProgress() { r.Nav.Push(&progress{Kit: r.Kit, roster: r}) }

func (r *Roster) Reload() {
	r.Players, r.Current, r.Rival = r.Store.Players(), r.Store.Player(), nil
	if p, ok := r.Store.Find(r.Prefs.Rival); ok && !p.Removed && p.ID != r.Current.ID {
		r.Rival = &p
	}
}

// refresh follows a change of the player, or of what is stored for the player. Only the menu can be showing.
func (r *Roster) refresh() {
	r.Prefs.Settings = r.Store.Settings()
	r.Prefs.Save()
	r.Nav.Top().Enter()
	r.Invalidate(screen.Everything)
}

func (r *Roster) Choose(id store.PlayerID) {
	r.closeGames()
	r.Store.Choose(id)
	r.refresh()
	r.Announce(r.Say(i18n.HelloPlayer, r.NameOf(r.Current)))
}

func (r *Roster) NameOf(p store.Player) string { return r.NameAmong(r.Players, p) }

// Emblem returns what paints a player's picture, as large as there is room for.
func Emblem(name string) func(*paint.Canvas, paint.Rect) {
	known := looks.Emblem(name).Known()
	sprite := paint.Sprite{Name: "emblem-" + string(known), Make: func(pixels int) *image.RGBA { return portrait.Emblem(known, pixels) }}
	return func(c *paint.Canvas, r paint.Rect) { c.Sprite(sprite, r.Centre(), min(r.W, r.H), paint.Plain) }
}

// DescribeButton adds the current player's picture, which leads to all the rest.
func (r *Roster) DescribeButton(area paint.Rect) {
	draw := Emblem(r.Current.Picture)
	r.UI.Add(widgets.Node{
		ID: "player", Role: access.Button, Label: r.Say(i18n.PlayersButton, r.NameOf(r.Current)), Rect: area.Centred(widgets.Finger, widgets.Finger), Do: r.askWho,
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

func describeTiles(k *screen.Kit, col *paint.Rect, columns int, named bool, tiles []tile) {
	height, gap := 96.0, widgets.Gap
	if !named {
		height, gap = col.W/float64(columns), 0
	}
	for row := range slices.Chunk(tiles, columns) {
		cells := col.CutTop(height, gap).Grid(columns, 1, gap)
		for i, t := range row {
			var name widgets.Block
			if named {
				name = k.UI.Fit(words.Shortened(t.label, 12), widgets.Strong.Sized(14).Centred(), cells[i].W-widgets.Tight, 28)
			}
			k.UI.Add(widgets.Node{ID: t.id, Role: t.role, Label: t.label, On: t.chosen, Rect: cells[i], Do: t.do,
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

func (r *Roster) playerTile(i int, chosen bool, do func()) tile {
	p := r.Players[i]
	return tile{input.ID("player-" + strconv.Itoa(i+1)), r.NameOf(p), Emblem(p.Picture), access.Radio, chosen, func() {
		r.Nav.CloseDialog()
		do()
	}}
}

func (r *Roster) askWho() {
	r.Reload()
	r.removed = r.Store.Removed()
	r.Nav.OpenCutDialog(r.Say(i18n.WhoPlays), func(col *paint.Rect) {
		var tiles []tile
		for i, p := range r.Players {
			tiles = append(tiles, r.playerTile(i, p.ID == r.Current.ID, func() { r.Choose(p.ID) }))
		}
		tiles = append(tiles, tile{id: "add-player", label: r.Say(i18n.NewPlayer), picture: iconTile(sprites.IconPlus), role: access.Button, do: r.add})
		describeTiles(r.Kit, col, min(3, len(tiles)), true, tiles)
		progress := r.Button("progress", sprites.IconChart, i18n.Progress, r.showProgress)
		r.UI.Row(widgets.Row{Button: progress, Detail: r.Say(i18n.AboutProgress), Mark: sprites.IconRight}).At(col.CutTop(56, widgets.Gap))
		buttons := []widgets.Button{
			r.Button("edit-player", sprites.IconPencil, i18n.NameAndEmblem, r.edit),
			r.Button("backup", sprites.IconSave, i18n.Backup, r.Backup.offer),
		}
		if len(r.removed) > 0 {
			buttons = append(buttons, r.Button("removed", sprites.IconDelete, i18n.RemovedPlayers, r.listRemoved))
		}
		r.UI.Toolbar(len(buttons), buttons...).At(col.CutTop(64, widgets.Gap))
		r.Backup.describeWarning(col)
	})
}

// DescribeRival adds who sits opposite in a game for two players.
func (r *Roster) DescribeRival(area paint.Rect) {
	b := widgets.Button{ID: "rival", Icon: sprites.IconPeople, Label: r.Say(i18n.AgainstRival, i18n.Guest), Do: r.askRival}
	if r.Rival != nil {
		b.Label, b.Picture = r.Say(i18n.AgainstRival, words.ShortName(r.NameOf(*r.Rival))), Emblem(r.Rival.Picture)
	}
	r.UI.Row(widgets.Row{Button: b}).At(area)
}

func (r *Roster) askRival() {
	set := func(rival store.Identity) {
		r.Prefs.Rival = rival
		r.Prefs.Save()
		r.Reload()
	}
	r.Nav.OpenCutDialog(r.Say(i18n.AgainstWhom, words.ShortName(r.NameOf(r.Current))), func(col *paint.Rect) {
		var tiles []tile
		for i, p := range r.Players {
			if p.ID != r.Current.ID {
				tiles = append(tiles, r.playerTile(i, r.Rival != nil && r.Rival.ID == p.ID, func() { set(r.Store.Identity(p.ID)) }))
			}
		}
		tiles = append(tiles, tile{"guest", r.Say(i18n.Guest), iconTile(sprites.IconPeople), access.Radio, r.Rival == nil, func() {
			r.Nav.CloseDialog()
			set("")
		}})
		describeTiles(r.Kit, col, min(3, len(tiles)), true, tiles)
		r.CutNote(col, r.Say(i18n.AboutRivals))
	})
}

// clash says why a player cannot have a name and picture, or is "" if they can. A name that two have from before may stay.
func (r *Roster) clash(before, p store.Player) i18n.Text {
	name := strings.Join(strings.Fields(p.Name), " ")
	keepsName := strings.EqualFold(name, before.Name)
	for _, other := range slices.Concat(r.Players, r.removed) {
		switch {
		case other.ID == p.ID || !strings.EqualFold(other.Name, name):
		case name != "" && !other.Removed && !keepsName:
			return i18n.NameTaken
		case looks.Emblem(other.Picture).Known() == looks.Emblem(p.Picture).Known():
			return i18n.PictureTaken
		}
	}
	return ""
}

// describeForm adds a player's name and the pictures to choose from.
func (r *Roster) describeForm(col *paint.Rect, before store.Player, p *store.Player, changed, submit func()) {
	r.UI.Field(widgets.Field{
		ID: "player-name", Label: r.Say(i18n.PlayerName), Hint: r.Say(i18n.PlayerName), Value: &p.Name, Limit: store.MaxNameLength, Changed: changed, Submit: submit,
	}).At(col.CutTop(widgets.FieldHeight(1), widgets.Gap))
	var tiles []tile
	for _, e := range looks.Emblems {
		name := string(e)
		tiles = append(tiles, tile{input.ID("picture-" + name), r.Say(i18n.EmblemNames[name]), Emblem(name), access.Radio, looks.Emblem(p.Picture).Known() == e, func() {
			p.Picture = name
			changed()
		}})
	}
	describeTiles(r.Kit, col, 6, false, tiles)
	line := col.CutTop(24, 0)
	if clash := r.clash(before, *p); clash != "" {
		r.UI.Text(r.Say(clash), widgets.Small.In(widgets.Warning)).At(line)
	}
}

func (r *Roster) add() {
	p := store.Player{ID: "new"}
	for _, e := range slices.Backward(looks.Emblems[:]) {
		hasIt := func(other store.Player) bool { return looks.Emblem(other.Picture).Known() == e }
		if !slices.ContainsFunc(slices.Concat(r.Players, r.removed), hasIt) {
			p.Picture = string(e)
		}
	}
	add := func() {
		if r.clash(store.Player{}, p) == "" {
			r.Nav.CloseDialog()
			r.Choose(r.Store.AddPlayer(p.Name, p.Picture).ID)
		}
	}
	r.Nav.OpenCutDialog(r.Say(i18n.NewPlayer), func(col *paint.Rect) {
		r.describeForm(col, store.Player{}, &p, func() {}, add)
		r.UI.Button(screen.Enabled(screen.Primary(r.Button("done", sprites.IconCheck, i18n.AddPlayer, add)), r.clash(store.Player{}, p) == "")).At(col.CutTop(48, 0))
	})
	r.UI.ReturnFocus("player-name")
}

// edit stores each change at once, so that closing the dialog loses nothing.
func (r *Roster) edit() {
	p, before := r.Current, r.Current
	changed := func() {
		stored := r.Store.Player()
		stored.Name, stored.Picture = p.Name, p.Picture
		if r.clash(before, stored) == i18n.NameTaken {
			stored.Name = before.Name
		}
		if r.clash(before, stored) == i18n.PictureTaken {
			stored.Picture = before.Picture
		}
		r.Store.SetPlayer(stored)
		r.refresh()
	}
	r.Nav.OpenCutDialog(r.Say(i18n.NameAndEmblem), func(col *paint.Rect) {
		r.describeForm(col, before, &p, changed, r.Nav.CloseDialog)
		buttons := []widgets.Button{screen.Primary(r.Button("done", sprites.IconCheck, i18n.Done, r.Nav.CloseDialog))}
		if len(r.Players) > 1 {
			buttons = slices.Insert(buttons, 0, r.Button("remove-player", sprites.IconDelete, i18n.RemovePlayer, r.askRemove))
		}
		r.UI.Buttons(buttons...).At(col.CutTop(48, 0))
	})
}

func (r *Roster) askRemove() {
	r.Nav.Warn(i18n.RemovePlayer, r.Say(i18n.ReallyRemove, r.NameOf(r.Current)), r.Button("yes", sprites.IconDelete, i18n.RemovePlayer, func() {
		p := r.Store.Player()
		p.Removed = true
		r.Store.SetPlayer(p)
		r.Choose(r.Store.Players()[0].ID)
		r.askWho()
	}))
}

func (r *Roster) listRemoved() {
	removed := r.Store.Removed()
	r.Nav.OpenCutDialog(r.Say(i18n.RemovedPlayers), func(col *paint.Rect) {
		for i, p := range removed {
			id, name := input.ID("removed-"+strconv.Itoa(i+1)), r.NameAmong(slices.Concat(r.Players, removed), p)
			area := col.CutTop(60, widgets.Gap)
			back := widgets.Button{ID: id, Label: name, Picture: Emblem(p.Picture), Do: func() {
				p.Removed = false
				r.Store.SetPlayer(p)
				r.askWho()
			}}
			erase := screen.Bare(r.Button(id+"-erase", sprites.IconDelete, i18n.DeleteForGood, func() {
				r.Nav.Warn(i18n.DeleteForGood, r.Say(i18n.ReallyErase, name), r.Button("yes", sprites.IconDelete, i18n.Delete, func() { r.Store.Erase(p.ID) }))
			}))
			erase.Spoken = erase.Label + ": " + name
			corner := area.CutRight(widgets.Finger, widgets.Tight)
			r.UI.Row(widgets.Row{Button: back, Detail: r.Say(i18n.BringBack), Mark: sprites.IconUndo}).At(area)
			r.UI.Button(erase).At(corner)
		}
	})
}
