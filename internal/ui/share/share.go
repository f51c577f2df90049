// Package share hands games out as links, files and pictures, with the dialogs for that.
package share

import (
	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Sharing hands games out as links, files and pictures.
type Sharing struct {
	*screen.Kit
}

// New returns the way to hand games out from a screen.
func New(k *screen.Kit) *Sharing { return &Sharing{k} }

// FileName names a file for a game by its rules and today's date.
func (s *Sharing) FileName(game *store.Game, extension string) string {
	return "fiverow-" + game.Position.Rules().Game.String() + zone.In(s.Now()).Format("-2006-01-02") + extension
}

// Buttons returns a button for each way to hand a game out.
func (s *Sharing) Buttons(game *store.Game, send func()) []widgets.Button {
	buttons := []widgets.Button{
		s.Button("send", sprites.IconSend, i18n.SendToFriend, send),
		s.Button("export-file", sprites.IconSave, i18n.SaveFile, func() { s.Host.Export(s.FileName(game, ".five"), game.Record().Five()) }),
		s.Button("export-picture", sprites.IconPicture, i18n.SavePicture, func() { s.ExportPicture(s.FileName(game, ".png"), game) }),
		s.Button("export-other", sprites.IconFolder, i18n.OtherFormats, func() { s.offerFormats(game) }),
	}
	if session.UnderWay(game) {
		return buttons[1:] // its invitation is the link to send
	}
	return buttons
}

// Report tells the player what the system has done with a link or a file.
func (s *Sharing) Report(e input.Sent) {
	switch {
	case e.How == input.Copied:
		s.Nav.Mention(s.Say(i18n.LinkCopied))
	case e.How == input.Failed:
		s.Nav.Notify(s.Say(i18n.CouldNotShare))
	case e.Path != "":
		s.Nav.Mention(s.Say(i18n.SavedAs, e.Path))
	}
}
