package scenes

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// restoreDialog shows who is in a backup and who they are here, and asks about those who may be someone here.
type restoreDialog struct {
	*backups
	incoming []store.Incoming
	theirs   []store.Player // in the backup
	ours     []store.Player // on this device
	same     []bool         // the user's answer for each of incoming
}

func (b *backups) askToRestore(backup store.Backup) {
	d := &restoreDialog{backups: b, incoming: b.store.Preview(backup), ours: slices.Concat(b.store.Players(), b.store.Removed())}
	d.same = make([]bool, len(d.incoming))
	for _, p := range d.incoming {
		d.theirs = append(d.theirs, p.Player)
	}
	restore := func() { b.restore(backup, d.samePeople()) }
	b.nav.openDialog(b.say(i18n.OpenBackup), func(col *paint.Rect) {
		for i := range d.incoming {
			d.describePlayer(col, i)
		}
		b.note(col, b.say(i18n.AboutRestore))
		cancel := b.button("no", sprites.IconLeft, i18n.Cancel, b.nav.closeDialog)
		b.ui.Buttons(col.CutTop(48, 0), cancel, primary(b.button("restore", sprites.IconCheck, i18n.Restore, restore)))
	})
}

func (d *restoreDialog) describePlayer(col *paint.Rect, i int) {
	p := d.incoming[i]
	row := col.CutTop(52, widgets.Tight)
	d.ui.Picture(row.CutLeft(widgets.Finger, 12), emblem(p.Picture))
	d.ui.Caption(row, d.nameAmong(d.theirs, p.Player), d.count(i18n.GamesKept, p.Games)+" · "+d.fate(i), widgets.Strong)
	if p.Maybe != nil {
		id := input.ID("same-person-" + strconv.Itoa(i+1))
		question := d.say(i18n.SamePerson, shortName(d.nameAmong(d.ours, *p.Maybe)))
		d.ui.Switch(col.CutTop(72, widgets.Tight), id, question, d.say(i18n.AboutSame), &d.same[i], func() {})
	}
	col.CutTop(widgets.Tight, 0)
}

// fate says what becomes of a player in the backup, with the switches as they stand.
func (d *restoreDialog) fate(i int) string {
	p := d.incoming[i]
	here := slices.Clone(p.Here)
	if d.same[i] {
		here = append(here, *p.Maybe)
	}
	listedHere := slices.ContainsFunc(here, func(our store.Player) bool { return !our.Removed })
	switch {
	case p.Removed && !listedHere:
		return d.say(i18n.StaysRemoved)
	case len(here) == 0:
		return d.say(i18n.NewOnDevice)
	case !listedHere && len(here) == 1:
		return d.say(i18n.ComesBack)
	}
	var names []string
	for _, our := range here {
		names = append(names, shortName(d.nameAmong(d.ours, our)))
	}
	return d.say(i18n.KnownHere, strings.Join(names, " + "))
}

func (d *restoreDialog) samePeople() (ids []store.PlayerID) {
	for i, p := range d.incoming {
		if d.same[i] {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (b *backups) restore(backup store.Backup, same []store.PlayerID) {
	b.goHome()
	var added int
	err := b.store.Atomically(func() { added = b.store.Restore(backup, same...) })
	b.restored()
	switch {
	case errors.Is(err, store.Full):
		b.nav.explain(i18n.Backup, b.say(i18n.DoesNotFit))
	case err != nil:
		b.nav.explain(i18n.Backup, b.say(i18n.NotRestored))
	case added == 0:
		b.nav.mention(b.say(i18n.NothingNew))
	default:
		b.nav.mention(b.say(i18n.Restored))
	}
}
