package players

import (
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// worthAWarning is how many stored games, lessons and the like make it worth telling the player that a browser may clear them.
const worthAWarning = 5

// Backups saves and restores backups, and warns where the system may clear what is stored.
type Backups struct {
	*screen.Kit
	closeGames func()

	asked, refused bool // to keep the storage
}

// NewBackups returns the device's backups. It calls closeGames, which must leave just the menu, before it restores one.
func NewBackups(k *screen.Kit, closeGames func()) *Backups {
	return &Backups{Kit: k, closeGames: closeGames}
}

// AskToKeep asks the system not to clear the storage, as soon as there is something to lose.
// Some browsers put that question to the player, so it never comes on the menu.
func (b *Backups) AskToKeep() {
	if !b.asked && !b.Nav.AtHome() && b.Store.Worth() > 0 {
		b.asked = true
		b.Host.KeepStorage()
	}
}

// NoteRisk takes the system's answer that it may clear the storage.
func (b *Backups) NoteRisk() {
	b.refused = true
	b.Warn()
}

// Warn tells each player once, on the menu, that the system has refused. From then on it stands only beside the backup's button.
func (b *Backups) Warn() {
	if b.refused && !b.Prefs.ToldOfErasing && b.Nav.AtHome() && b.Store.Worth() >= worthAWarning {
		b.Prefs.ToldOfErasing = true
		b.Prefs.Save()
		b.Nav.Mention(b.Say(i18n.MayErase) + " " + b.Say(i18n.WhereBackup))
	}
}

// warning is the small print that the storage may be cleared, if that is so.
func (b *Backups) warning() layout.Box { return layout.If(b.refused, b.Note(b.Say(i18n.MayErase))) }

// offer opens the dialog from which a backup is saved or opened.
func (b *Backups) offer() {
	b.Nav.OpenDialog(b.Say(i18n.Backup), func() layout.Box {
		save := screen.Primary(b.Nav.Closing(b.Button("save-backup", sprites.IconSave, i18n.SaveBackup, b.save)))
		open := b.Note(b.Say(i18n.DropBackup))
		if b.Host.Abilities().PickFile {
			open = b.UI.Button(b.Button("open-file", sprites.IconFolder, i18n.OpenBackup, b.Host.PickFile))
		}
		about := b.UI.Paragraph(b.Say(i18n.AboutBackup), widgets.Body.Sized(15))
		leftOut := layout.If(!b.Prefs.Child, b.UI.Paragraph(b.Say(i18n.NotInBackup), widgets.Body.Sized(15)))
		return layout.Column(widgets.Wide, screen.Stack(about, leftOut), screen.Stack(b.UI.Button(save), open, b.warning()))
	})
}

func (b *Backups) save() {
	file, err := backup.Write(b.Store)
	if err != nil {
		b.Nav.Explain(i18n.Backup, b.Say(i18n.BackupTooLarge))
		return
	}
	b.Host.Export("fiverow"+zone.In(b.Now()).Format("-2006-01-02")+".fivebackup", file)
}

// Open shows who is in a backup, and asks before it restores it.
func (b *Backups) Open(data []byte) {
	file, err := backup.Read(data)
	switch {
	case errors.Is(err, kv.Newer):
		b.Nav.Explain(i18n.CannotOpen, b.Say(i18n.BackupNewer))
	case errors.Is(err, backup.ErrTooLarge):
		b.Nav.Explain(i18n.CannotOpen, b.Say(i18n.BackupTooLarge))
	case err != nil:
		b.Nav.Explain(i18n.CannotOpen, b.Say(i18n.BackupDamaged))
	default:
		askToRestore(b.Kit, file, func(same []store.PlayerID) { b.restore(file, same) })
	}
}

// restore adds all of a backup or nothing, and says how it went. Same lists those in it who are said to be someone here.
func (b *Backups) restore(file backup.File, same []store.PlayerID) {
	b.closeGames()
	var added int
	err := b.Store.Atomically(func() { added = backup.Restore(b.Store, file, same...) })
	reloadMenu(b.Kit)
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
