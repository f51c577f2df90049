package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic/record"
	"fiverow/sprites"
)

var newsTexts = map[match.News]i18n.Text{
	match.OfferDeclined: i18n.NoDraw, match.OfferCrossed: i18n.OfferCrossed, match.OfferMissed: i18n.OfferMissed,
}

// openLink takes a link to the player whom it is for, whoever is chosen.
func (r *router) openLink(read record.Record) {
	link := store.ReadLink(read)
	to, isSender := r.store.Addressee(link)
	r.roster.reload()
	switch {
	case to.ID == r.store.Player().ID:
		r.deliver(link, to)
	case isSender && !read.Position.Over():
		question := r.say(i18n.LinkFromHere, r.roster.nameOf(to)) // it may be meant for someone here, or opened by mistake
		r.roster.pick(question, to, func(p store.Player) { r.deliver(link, p) })
	case to.Removed:
		back := r.button("yes", sprites.IconUndo, i18n.BringPlayer, func() { r.deliver(link, to) })
		r.nav.warn(i18n.RemovedPlayers, r.say(i18n.LinkOfRemoved, r.roster.nameOf(to)), back)
	default:
		r.deliver(link, to)
	}
}

// deliver gives a link to a player, opens its game, and says what the board cannot show.
func (r *router) deliver(link store.Link, to store.Player) {
	r.closeSession()
	if to.ID != r.store.Player().ID {
		r.roster.switchTo(to)
	}
	receipt := r.store.Receive(link)
	r.showReceived(receipt)
	game := receipt.Game
	for _, news := range receipt.News {
		r.nav.mention(r.say(newsTexts[news], r.playerName(&game.Match, game.Colour(match.Two))))
	}
	if receipt.Undeleted {
		r.nav.mention(r.say(i18n.LinkUndeleted))
	}
	switch receipt.Relation {
	case match.Older:
		r.nav.mention(r.say(i18n.OldLink))
	case match.Own:
		r.nav.mention(r.say(i18n.OwnLink))
	default:
	}
}

// showReceived opens the game of a link, and plays its last move on the board.
func (r *router) showReceived(receipt store.Receipt) {
	game := receipt.Game
	if game.Study || game.Forked() {
		r.game(game)
		return
	}
	panel := newBoardPanel(r.kit)
	isNews := receipt.Relation == match.Reply || receipt.Relation == match.Unrelated
	if before := game.Position.Prev(); before != nil && (isNews || !game.Over()) {
		panel.jump(before)
		panel.show(game.Position)
		panel.board.Delay(second / 2)
	} else {
		panel.jump(game.Position)
	}
	r.gameFrom(game, panel, receipt.Relation == match.Reply)
}
