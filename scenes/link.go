package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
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
	link := store.ReadLink(read)
	to, isSender := r.Store.Addressee(link)
	r.Roster.Reload()
	switch {
	case to.ID == r.Store.Player().ID:
		r.deliver(link, to)
	case isSender && !read.Position.Over():
		question := r.Say(i18n.LinkFromHere, r.Roster.NameOf(to)) // it may be meant for someone here, or opened by mistake
		r.Roster.Pick(question, to, func(p store.Player) { r.deliver(link, p) })
	case to.Removed:
		back := r.Button("yes", sprites.IconUndo, i18n.BringPlayer, func() { r.deliver(link, to) })
		r.Nav.Warn(i18n.RemovedPlayers, r.Say(i18n.LinkOfRemoved, r.Roster.NameOf(to)), back)
	default:
		r.deliver(link, to)
	}
}

// deliver gives a link to a player, opens its game, and says what the board cannot show.
func (r *Router) deliver(link store.Link, to store.Player) {
	r.CloseSession()
	if to.ID != r.Store.Player().ID {
		r.Roster.SwitchTo(to)
	}
	receipt := r.Store.Receive(link)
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
func (r *Router) showReceived(receipt store.Receipt) {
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
