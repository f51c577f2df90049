package players

import (
	"slices"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// form is where a player's name is typed, and a picture is chosen.
type form struct {
	*screen.Kit
	roster  *Roster
	removed []store.Player
	before  store.Player   // as the form opened
	player  store.Player   // as it stands
	won     []looks.Emblem // on the journey
	child   bool
}

func newForm(r *Roster, p store.Player) *form {
	return &form{Kit: r.Kit, roster: r, removed: r.Store.Removed(), before: p, player: p}
}

// openNewPlayer asks for a new player's name. It suggests the first picture that nobody has.
func openNewPlayer(r *Roster) {
	f := newForm(r, store.Player{ID: "new"})
	for _, e := range looks.Emblems {
		if !slices.ContainsFunc(f.others(), func(other store.Player) bool { return emblemOf(other) == e }) {
			f.player.Picture = string(e)
			break
		}
	}
	add := func() {
		if f.clash(f.player) == "" {
			r.Nav.CloseDialog()
			r.choose(r.Store.AddPlayer(f.player.Name, f.player.Picture))
			if f.child {
				setChild(r.Kit, true)
			}
		}
	}
	r.Nav.OpenDialog(r.Say(i18n.NewPlayer), func() layout.Box {
		done := screen.Primary(r.Button("done", sprites.IconCheck, i18n.AddPlayer, add))
		return f.box(func() {}, add, screen.Enabled(done, f.clash(f.player) == ""))
	})
	r.UI.ReturnFocus("player-name")
}

// openCurrentPlayer lets the current player change name and picture. Each change is stored at once, so closing loses nothing.
func openCurrentPlayer(r *Roster, remove func()) {
	f := newForm(r, r.current)
	_, f.won = journey.Of(r.Store).Prizes()
	f.child = r.Prefs.Child
	r.Nav.OpenDialog(r.Say(i18n.NameAndEmblem), func() layout.Box {
		var buttons []widgets.Button
		if r.Shared() {
			buttons = append(buttons, r.Button("remove-player", sprites.IconDelete, i18n.RemovePlayer, remove))
		}
		buttons = append(buttons, screen.Primary(r.Button("done", sprites.IconCheck, i18n.Done, r.Nav.CloseDialog)))
		return f.box(f.save, r.Nav.CloseDialog, buttons...)
	})
}

// save stores the current player's name, picture and switch. What clashes with another player's stays as it was.
func (f *form) save() {
	stored := f.Store.Player()
	stored.Name, stored.Picture = f.player.Name, f.player.Picture
	if f.clash(stored) == i18n.NameTaken {
		stored.Name = f.before.Name
	}
	if f.clash(stored) == i18n.PictureTaken {
		stored.Picture = f.before.Picture
	}
	f.Store.SetPlayer(stored)
	if f.child != f.Prefs.Child {
		setChild(f.Kit, f.child)
	}
	reloadMenu(f.Kit)
}

// others returns all other players, the removed ones too.
func (f *form) others() []store.Player {
	return slices.DeleteFunc(slices.Concat(f.roster.players, f.removed), func(p store.Player) bool { return p.ID == f.player.ID })
}

// clash says why a player cannot have a name and picture, or is "" if they can.
// Two players may be nameless, or keep a name that they already share, as long as their pictures tell them apart.
func (f *form) clash(p store.Player) i18n.Text {
	name := strings.Join(strings.Fields(p.Name), " ")
	keepsName := strings.EqualFold(name, f.before.Name)
	for _, other := range f.others() {
		switch {
		case !strings.EqualFold(other.Name, name):
		case name != "" && !other.Removed && !keepsName:
			return i18n.NameTaken
		case emblemOf(other) == emblemOf(p):
			return i18n.PictureTaken
		}
	}
	return ""
}

// box is the name, the pictures, a line that says what clashes, the child's switch, and the buttons.
func (f *form) box(changed, submit func(), buttons ...widgets.Button) layout.Box {
	name := f.UI.Field(widgets.Field{
		ID: "player-name", Label: f.Say(i18n.PlayerName), Hint: f.Say(i18n.PlayerName),
		Value: &f.player.Name, Limit: store.MaxNameLength, Changed: changed, Submit: submit,
	})
	var tiles []tile
	for _, e := range slices.Concat(looks.Emblems[:], f.won) {
		tiles = append(tiles, tile{
			id: input.ID("picture-" + e), label: f.Say(i18n.EmblemNames[string(e)]), picture: emblemPicture(e),
			role: access.Radio, chosen: emblemOf(f.player) == e,
			do: func() {
				f.player.Picture = string(e)
				changed()
			},
		})
	}
	clash := f.UI.Text(f.Say(f.clash(f.player)), widgets.Small.In(widgets.Warning)).Height(24)
	child := f.UI.Switch("child", f.Say(i18n.ForAChild), f.Say(aboutChild(f.Kit)), &f.child, changed)
	return screen.Stack(name, layout.Column(0, squareTiles(f.Kit, tiles), clash, child), f.UI.Buttons(buttons...))
}
