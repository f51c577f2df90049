package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	"fiverow/internal/store/link"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/logic/record"
	"fiverow/sprites"
)

var newsTexts = map[match.News]i18n.Text{
	match.OfferDeclined: i18n.NoDraw, match.OfferCrossed: i18n.OfferCrossed, match.OfferMissed: i18n.OfferMissed,
}

// OpenLink takes a link to the player whom it is for, whoever is chosen.
func (r *Router) OpenLink(read record.Record) {
	opened := link.Read(read)
	to, isSender := inbox.Addressee(r.Store, opened)
	r.Roster.Reload()
	switch {
	case to.ID == r.Store.Player().ID:
		r.deliver(opened, to)
	case isSender && !read.Position.Over():
		question := r.Say(i18n.LinkFromHere, r.Roster.NameOf(to)) // it may be meant for someone here, or opened by mistake
		r.Roster.Pick(question, to, func(p store.Player) { r.deliver(opened, p) })
	case to.Removed:
		back := r.Button("yes", sprites.IconUndo, i18n.BringPlayer, func() { r.deliver(opened, to) })
		r.Nav.Warn(i18n.RemovedPlayers, r.Say(i18n.LinkOfRemoved, r.Roster.NameOf(to)), back)
	default:
		r.deliver(opened, to)
	}
}

// deliver gives a link to a player, opens its game, and says what the board cannot show.
func (r *Router) deliver(opened link.Link, to store.Player) {
	r.CloseSession()
	if to.ID != r.Store.Player().ID {
		r.Roster.SwitchTo(to)
	}
	receipt := inbox.Receive(r.Store, opened)
	r.showReceived(receipt)
	game := receipt.Game
	for _, news := range receipt.News {
		r.Nav.Mention(r.Say(newsTexts[news], r.PlayerName(&game.Match, game.Colour(match.Two))))
	}
	if receipt.Undeleted {
		r.Nav.Mention(r.Say(i18n.LinkUndeleted))
	}
	switch receipt.Relation {
	case match.Older:
		r.Nav.Mention(r.Say(i18n.OldLink))
	case match.Own:
		r.Nav.Mention(r.Say(i18n.OwnLink))
	default:
	}
}

// showReceived opens the game of a link, and plays its last move on the board.
func (r *Router) showReceived(receipt inbox.Receipt) {
	game := receipt.Game
	if game.Study || game.Forked() {
		r.OpenGame(game)
		return
	}
	onScreen := panel.New(r.Kit)
	isNews := receipt.Relation == match.Reply || receipt.Relation == match.Unrelated
	if before := game.Position.Prev(); before != nil && (isNews || !game.Over()) {
		onScreen.Jump(before)
		onScreen.Show(game.Position)
		onScreen.Board.Delay(screen.Second / 2)
	} else {
		onScreen.Jump(game.Position)
	}
	r.gameFrom(game, onScreen, receipt.Relation == match.Reply)
}
