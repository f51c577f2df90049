package scenes

import (
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// worthAWarning is how many stored games, lessons and the like make it worth telling the player that a browser may clear them.
const worthAWarning = 5

// backups saves and restores backups, and warns where the system may clear what is stored.
type backups struct {
	*kit
	goHome   func() // closes every game, which a backup may replace
	restored func()

	asked, refused bool // to keep the storage
}

// askToKeep asks the system not to clear the storage, as soon as there is something to lose.
// Some browsers put that question to the player, so it never comes on the menu.
func (b *backups) askToKeep() {
	if !b.asked && !b.nav.atHome() && b.store.Worth() > 0 {
		b.asked = true
		b.host.KeepStorage()
	}
}

// warn tells each player once, on the menu, that the system has refused. From then on it stands only beside the backup's button.
func (b *backups) warn() {
	if b.refused && !b.prefs.ToldOfErasing && b.nav.atHome() && b.store.Worth() >= worthAWarning {
		b.prefs.ToldOfErasing = true
		b.prefs.save()
		b.nav.mention(b.say(i18n.MayErase) + " " + b.say(i18n.WhereBackup))
	}
}

// noteRisk takes the system's answer that it may clear the storage.
func (b *backups) noteRisk() {
	b.refused = true
	b.warn()
}

func (b *backups) describeWarning(col *paint.Rect) {
	if b.refused {
		b.note(col, b.say(i18n.MayErase))
	}
}

func (b *backups) offer() {
	b.nav.openDialog(b.say(i18n.Backup), func(col *paint.Rect) {
		b.ui.Paragraph(col, b.say(i18n.AboutBackup), widgets.Body.Sized(15), widgets.Wide)
		b.ui.Button(col.CutTop(48, widgets.Gap), primary(b.nav.closing(b.button("save-backup", sprites.IconSave, i18n.SaveBackup, b.save))))
		if b.host.Abilities().PickFile {
			b.ui.Button(col.CutTop(48, widgets.Gap), b.button("open-file", sprites.IconFolder, i18n.OpenBackup, b.host.PickFile))
		} else {
			b.note(col, b.say(i18n.DropBackup))
		}
		b.describeWarning(col)
	})
}

func (b *backups) save() {
	file, err := b.store.Backup()
	if err != nil {
		b.nav.explain(i18n.Backup, b.say(i18n.BackupTooLarge))
		return
	}
	b.host.Export("fiverow"+zone.In(b.now()).Format("-2006-01-02")+".fivebackup", file)
}

// open shows who is in a backup, and asks before it restores it.
func (b *backups) open(file []byte) {
	backup, err := store.ReadBackup(file)
	switch {
	case errors.Is(err, store.Newer):
		b.nav.explain(i18n.CannotOpen, b.say(i18n.BackupNewer))
	case errors.Is(err, store.ErrTooLarge):
		b.nav.explain(i18n.CannotOpen, b.say(i18n.BackupTooLarge))
	case err != nil:
		b.nav.explain(i18n.CannotOpen, b.say(i18n.BackupDamaged))
	default:
		b.askToRestore(backup)
	}
}
