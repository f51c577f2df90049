package session

import (
	"cmp"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

// Withdrawn reports whether the host has given up a game that nobody had joined.
func Withdrawn(game *store.Game) bool { return game.Live.Open && game.Over() }

// neverBegan reports whether a game was called off before both had moved.
func neverBegan(game *store.Game) bool { return game.Live.CalledOff && game.Position.MoveCount() < 2 }

// InvitationSite returns the address at which others reach a live game.
func InvitationSite(game *store.Game) string { return cmp.Or(game.Live.Site, game.Live.Server) }

// InvitationLink returns the link by which others join or watch a live game.
func InvitationLink(game *store.Game) string { return live.Link(InvitationSite(game), game.Live.Code) }

// SeatLink returns the link that hands our seat to another device. It is as secret as the key.
func SeatLink(game *store.Game) string { return InvitationLink(game) + live.KeyMark + game.Live.Key }

// UnderWay reports whether a game is being played on a server.
func UnderWay(game *store.Game) bool { return game.IsLive() && !game.Over() && !game.Live.Gone }

// HelpAllowed reports whether the coach and the engine may speak of a game. While it is played live, that takes both players' yes.
func HelpAllowed(game *store.Game) bool { return !UnderWay(game) || game.Help }

// Resignation is a kind of act of its own for the player, though not for the server.
const Resignation live.Type = "resign"

// RefusedKind returns the kind of a refused act, as the player would name it.
func RefusedKind(r client.Refusal) live.Type {
	if r.Request.Move == (logic.Move{Kind: logic.Resign}).String() {
		return Resignation
	}
	return r.Request.Type
}

// LiveWaitsForUs reports whether a live game waits for the player's move or answer, or has news.
func LiveWaitsForUs(game *store.Game) bool { return game.Live.HasNews() || asksUs(game) }

func asksUs(game *store.Game) bool {
	asked := game.Offer.Waiting() && !game.IsHere(game.Offer.By)
	return game.Live.Challenged() || game.Live.Seated() && !game.Live.Open && !game.Live.Gone && (game.OurTurn() || asked)
}

// WaitsForUs reports whether a distant friend is waiting for the player.
func WaitsForUs(game *store.Game) bool {
	return game.Unsent() || game.Forked() || game.Has(match.ByLink) && game.OurTurn() || LiveWaitsForUs(game)
}
