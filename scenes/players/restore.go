package players

import (
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// restoreDialog shows who is in a backup and who they are here, and asks about those who may be someone here.
type restoreDialog struct {
	*screen.Kit
	restore  func(same []store.PlayerID)
	incoming []backup.Incoming
	theirs   []store.Player // in the backup
	ours     []store.Player // on this device
	same     []bool         // the user's answer for each of incoming
}

func askToRestore(k *screen.Kit, file backup.File, restore func(same []store.PlayerID)) {
	d := &restoreDialog{Kit: k, restore: restore, incoming: backup.Preview(k.Store, file)}
	d.ours = slices.Concat(k.Store.Players(), k.Store.Removed())
	d.same = make([]bool, len(d.incoming))
	for _, p := range d.incoming {
		d.theirs = append(d.theirs, p.Player)
	}
	k.Nav.OpenDialog(k.Say(i18n.OpenBackup), d.content)
}

func (d *restoreDialog) content() layout.Box {
	var players []layout.Box
	for i := range d.incoming {
		players = append(players, d.player(i))
	}
	cancel := d.Button("no", sprites.IconLeft, i18n.Cancel, d.Nav.CloseDialog)
	restore := d.Button("restore", sprites.IconCheck, i18n.Restore, func() { d.restore(d.samePeople()) })
	return screen.Stack(screen.Stack(players...), d.Note(d.Say(i18n.AboutRestore)), d.UI.Buttons(cancel, screen.Primary(restore)))
}

// player shows one of the backup's players, and asks whether that is someone here who has the same name.
func (d *restoreDialog) player(i int) layout.Box {
	p := d.incoming[i]
	row := layout.Row(12,
		d.UI.Picture(pictureOf(p.Player)).Width(widgets.Finger),
		d.UI.Caption(d.NameAmong(d.theirs, p.Player), d.Count(i18n.GamesKept, p.Games)+" · "+d.outcome(i), widgets.Strong),
	).Height(52)
	if p.Maybe == nil {
		return row
	}
	id := input.ID("same-person-" + strconv.Itoa(i+1))
	question := d.Say(i18n.SamePerson, words.ShortName(d.NameAmong(d.ours, *p.Maybe)))
	return layout.Column(widgets.Tight, row, d.UI.Switch(id, question, d.Say(i18n.AboutSame), &d.same[i], func() {}).Height(72))
}

// outcome says what becomes of a player in the backup, with the switches as they stand.
func (d *restoreDialog) outcome(i int) string {
	p := d.incoming[i]
	here := slices.Clone(p.Here)
	if d.same[i] {
		here = append(here, *p.Maybe)
	}
	listedHere := slices.ContainsFunc(here, func(our store.Player) bool { return !our.Removed })
	switch {
	case p.Removed && !listedHere:
		return d.Say(i18n.StaysRemoved)
	case len(here) == 0:
		return d.Say(i18n.NewOnDevice)
	case !listedHere && len(here) == 1:
		return d.Say(i18n.ComesBack)
	}
	var names []string
	for _, our := range here {
		names = append(names, words.ShortName(d.NameAmong(d.ours, our)))
	}
	return d.Say(i18n.KnownHere, strings.Join(names, " + "))
}

func (d *restoreDialog) samePeople() (ids []store.PlayerID) {
	for i, p := range d.incoming {
		if d.same[i] {
			ids = append(ids, p.ID)
		}
	}
	return ids
}
