// Package share hands games out as links, files and pictures, in one dialog.
package share

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Sharing hands games out as links, files and pictures.
type Sharing struct {
	*screen.Kit
	diagram *diagramDialog // the last that was open
}

// New returns the way to hand games out from a screen.
func New(k *screen.Kit) *Sharing { return &Sharing{Kit: k} }

// ShareButton returns the button that opens the Share dialog.
func (s *Sharing) ShareButton(subject Subject) widgets.Button {
	return s.Button("share", sprites.IconSend, i18n.Share, func() { s.Open(subject) })
}

// Stored returns the subject for a game that no session has open. It calls changed once sharing has changed the game.
func (s *Sharing) Stored(game *store.Game, changed func()) Subject {
	return Subject{Game: game, Edit: func(change func(*match.Match)) {
		change(&game.Match)
		s.Store.Save(game)
		changed()
	}}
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
