package share

import (
	"cmp"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/sprites"
)

// longestStudyLink is the most characters that a study's link may have. Chat programs cut or refuse a longer message.
const longestStudyLink = 4000

// linkBase returns the address with which links begin, or "" if the game knows none.
func (s *Sharing) linkBase() string {
	server, _ := client.ParseSite(s.Prefs.Server)
	return cmp.Or(s.Host.Abilities().LinkBase, server)
}

// Send shares a game's link, and calls change to note in the match that the friend has it. That turns a game between two people
// here into a game by link, so for such a game it waits until the player presses Sent: closing the dialog changes nothing.
func (s *Sharing) Send(game *store.Game, change func(func(*match.Match))) {
	if game.Study || game.Over() && game.Annotated() && !game.Has(match.ByLink) {
		s.SendStudy(game)
		return
	}
	s.Store.Save(game)
	name := func() string {
		clean, _ := live.CleanName(s.Prefs.Name) // the field holds no more than fits
		return clean
	}
	markSent := func() {
		change(func(m *match.Match) {
			m.Sign(name())
			m.MarkSent()
		})
	}
	d := &sendDialog{Sharing: s, asksName: game.ForAFriend(), done: s.Button("done", sprites.IconCheck, i18n.Done, markSent)}
	d.write = func() string {
		signed := *game
		signed.Sign(name())
		return signed.Link(s.linkBase())
	}
	if game.ForAFriend() && !game.Over() {
		d.outcome = s.Say(i18n.AboutReply)
		d.done.Label = s.Say(i18n.Sent)
	}
	d.open()
	if game.Has(match.ByLink) {
		markSent()
	}
}

// SendStored is Send for a game that no session has open. It calls changed once the game has changed.
func (s *Sharing) SendStored(game *store.Game, changed func()) {
	s.Send(game, func(change func(*match.Match)) {
		change(&game.Match)
		s.Store.Save(game)
		changed()
	})
}

// SendStudy shares a game with its variations, comments and marks: as a link, or as a file where a link cannot hold them.
func (s *Sharing) SendStudy(game *store.Game) {
	link := game.StudyLink(s.linkBase())
	if len(link) > longestStudyLink {
		s.Nav.Explain(i18n.SendToFriend, s.Say(i18n.StudyAsFile))
		s.Host.Export(s.FileName(game, ".five"), game.Record().Five())
		return
	}
	d := &sendDialog{Sharing: s, outcome: s.Say(i18n.AboutStudyLink), done: s.Button("done", sprites.IconCheck, i18n.Done, func() {})}
	d.write = func() string { return link }
	d.open()
}
