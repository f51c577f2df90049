package players

import (
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// worthAWarning is how many stored games, lessons and the like make it worth telling the player that a browser may clear them.
const worthAWarning = 5

// backups saves and restores backups, and warns where the system may clear what is stored.
type backups struct {
	*screen.Kit
	goHome   func() // closes every game, which a backup may replace
	restored func()

	asked, refused bool // to keep the storage
}

// AskToKeep asks the system not to clear the storage, as soon as there is something to lose.
// Some browsers put that question to the player, so it never comes on the menu.
func (b *backups) AskToKeep() {
	if !b.asked && !b.Nav.AtHome() && b.Store.Worth() > 0 {
		b.asked = true
		b.Host.KeepStorage()
	}
}

// Warn tells each player once, on the menu, that the system has refused. From then on it stands only beside the backup's button.
func (b *backups) Warn() {
	if b.refused && !b.Prefs.ToldOfErasing && b.Nav.AtHome() && b.Store.Worth() >= worthAWarning {
		b.Prefs.ToldOfErasing = true
		b.Prefs.Save()
		b.Nav.Mention(b.Say(i18n.MayErase) + " " + b.Say(i18n.WhereBackup))
	}
}

// NoteRisk takes the system's answer that it may clear the storage.
func (b *backups) NoteRisk() {
	b.refused = true
	b.Warn()
}

func (b *backups) describeWarning(col *paint.Rect) {
	if b.refused {
		b.CutNote(col, b.Say(i18n.MayErase))
	}
}

func (b *backups) offer() {
	b.Nav.OpenCutDialog(b.Say(i18n.Backup), func(col *paint.Rect) {
		b.UI.CutParagraph(col, b.Say(i18n.AboutBackup), widgets.Body.Sized(15), widgets.Wide)
		b.UI.Button(screen.Primary(b.Nav.Closing(b.Button("save-backup", sprites.IconSave, i18n.SaveBackup, b.save)))).At(col.CutTop(48, widgets.Gap))
		if b.Host.Abilities().PickFile {
			b.UI.Button(b.Button("open-file", sprites.IconFolder, i18n.OpenBackup, b.Host.PickFile)).At(col.CutTop(48, widgets.Gap))
		} else {
			b.CutNote(col, b.Say(i18n.DropBackup))
		}
		b.describeWarning(col)
	})
}

func (b *backups) save() {
	file, err := backup.Write(b.Store)
	if err != nil {
		b.Nav.Explain(i18n.Backup, b.Say(i18n.BackupTooLarge))
		return
	}
	b.Host.Export("fiverow"+zone.In(b.Now()).Format("-2006-01-02")+".fivebackup", file)
}

// Open shows who is in a backup, and asks before it restores it.
func (b *backups) Open(data []byte) {
	file, err := backup.Read(data)
	switch {
	case errors.Is(err, kv.Newer):
		b.Nav.Explain(i18n.CannotOpen, b.Say(i18n.BackupNewer))
	case errors.Is(err, backup.ErrTooLarge):
		b.Nav.Explain(i18n.CannotOpen, b.Say(i18n.BackupTooLarge))
	case err != nil:
		b.Nav.Explain(i18n.CannotOpen, b.Say(i18n.BackupDamaged))
	default:
		b.askToRestore(file)
	}
}
