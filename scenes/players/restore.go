package players

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// restoreDialog shows who is in a backup and who they are here, and asks about those who may be someone here.
type restoreDialog struct {
	*backups
	incoming []backup.Incoming
	theirs   []store.Player // in the backup
	ours     []store.Player // on this device
	same     []bool         // the user's answer for each of incoming
}

func (b *backups) askToRestore(file backup.File) {
	d := &restoreDialog{backups: b, incoming: backup.Preview(b.Store, file), ours: slices.Concat(b.Store.Players(), b.Store.Removed())}
	d.same = make([]bool, len(d.incoming))
	for _, p := range d.incoming {
		d.theirs = append(d.theirs, p.Player)
	}
	restore := func() { b.restore(file, d.samePeople()) }
	b.Nav.OpenCutDialog(b.Say(i18n.OpenBackup), func(col *paint.Rect) {
		for i := range d.incoming {
			d.describePlayer(col, i)
		}
		b.CutNote(col, b.Say(i18n.AboutRestore))
		cancel := b.Button("no", sprites.IconLeft, i18n.Cancel, b.Nav.CloseDialog)
		b.UI.Buttons(cancel, screen.Primary(b.Button("restore", sprites.IconCheck, i18n.Restore, restore))).At(col.CutTop(48, 0))
	})
}

func (d *restoreDialog) describePlayer(col *paint.Rect, i int) {
	p := d.incoming[i]
	row := col.CutTop(52, widgets.Tight)
	d.UI.Picture(Emblem(p.Picture)).At(row.CutLeft(widgets.Finger, 12))
	d.UI.Caption(d.NameAmong(d.theirs, p.Player), d.Count(i18n.GamesKept, p.Games)+" · "+d.fate(i), widgets.Strong).At(row)
	if p.Maybe != nil {
		id := input.ID("same-person-" + strconv.Itoa(i+1))
		question := d.Say(i18n.SamePerson, words.ShortName(d.NameAmong(d.ours, *p.Maybe)))
		d.UI.Switch(id, question, d.Say(i18n.AboutSame), &d.same[i], func() {}).At(col.CutTop(72, widgets.Tight))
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

func (b *backups) restore(file backup.File, same []store.PlayerID) {
	b.goHome()
	var added int
	err := b.Store.Atomically(func() { added = backup.Restore(b.Store, file, same...) })
	b.restored()
	switch {
	case errors.Is(err, kv.Full):
		b.Nav.Explain(i18n.Backup, b.Say(i18n.DoesNotFit))
	case err != nil:
		b.Nav.Explain(i18n.Backup, b.Say(i18n.NotRestored))
	case added == 0:
		b.Nav.Mention(b.Say(i18n.NothingNew))
	default:
		b.Nav.Mention(b.Say(i18n.Restored))
	}
}
