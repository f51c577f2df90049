package rooms

import (
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// This file reads what a server has told of a room, and puts it into words.

var systemNames = map[live.System]i18n.Text{live.Swiss: i18n.SwissSystem, live.AllPlayAll: i18n.AllSystem, live.Arena: i18n.ArenaSystem}

// standingOf returns a player's line, which is zero for one who is not listed.
func standingOf(room *live.Room, id live.PlayerID) live.Standing {
	for _, list := range [][]live.Standing{room.Players, room.Waiting} {
		for _, p := range list {
			if p.ID == id {
				return p
			}
		}
	}
	return live.Standing{}
}

// ranked returns the standings without those whom the host has removed, whose names may be the reason.
func ranked(room *live.Room) []live.Standing {
	return slices.DeleteFunc(slices.Clone(room.Players), func(p live.Standing) bool { return p.Status == live.Removed })
}

// playersIn returns how many would be paired.
func playersIn(room *live.Room) (n int) {
	for _, p := range room.Players {
		if p.Status == live.Playing {
			n++
		}
	}
	return n
}

func findPairing(games []live.Pairing, code string) (live.Pairing, bool) {
	for _, game := range games {
		if game.Code == code {
			return game, true
		}
	}
	return live.Pairing{}, false
}

// ownPairing returns the receiver's game of this round.
func ownPairing(room *live.Room) (live.Pairing, bool) {
	if room.Game == nil {
		return live.Pairing{}, false
	}
	return findPairing(room.Games, room.Game.Code)
}

// seatsOf returns a game's players, by colour.
func seatsOf(game live.Pairing) [2]live.PlayerID {
	return [2]live.PlayerID{logic.Black: game.Black, logic.White: game.White}
}

// namesOf returns the names of a game's players, by colour.
func namesOf(room *live.Room, game live.Pairing) (names [2]string) {
	for c, id := range seatsOf(game) {
		if p := standingOf(room, id); p.Status != live.Removed {
			names[c] = p.Name
		} else {
			names[c] = "–"
		}
	}
	return names
}

// colourIn returns a player's colour in a game, and false if it is not theirs.
func colourIn(game live.Pairing, id live.PlayerID) (logic.Colour, bool) {
	if game.White == id {
		return logic.White, true
	}
	return logic.Black, game.Black == id
}

// winOf returns the result in which a colour has won.
func winOf(c logic.Colour) live.Result { return live.Result(c.String()) }

// scoreOf returns what a colour got for a game, as a score sheet has it. It is empty while the game goes on.
func scoreOf(game live.Pairing, c logic.Colour) string {
	return map[live.Result]string{winOf(c): "1", winOf(c.Other()): "0", live.Drawn: "½", live.CalledOff: "–"}[game.Result]
}

// pointsText writes points as players do: "2½".
func pointsText(points float64) string {
	whole := strconv.Itoa(int(points))
	if points == float64(int(points)) {
		return whole
	}
	return strings.TrimPrefix(whole, "0") + "½"
}

// resultWords says how a game counts.
func resultWords(w words.Words, room *live.Room, game live.Pairing) string {
	for c, name := range namesOf(room, game) {
		if game.Result == winOf(logic.Colour(c)) {
			return w.Say(i18n.Won, words.ShortName(name))
		}
	}
	return w.Say(map[live.Result]i18n.Text{"": i18n.StillOn, live.Drawn: i18n.Draw, live.CalledOff: i18n.CalledOff}[game.Result])
}

// gameWords names a game by its players.
func gameWords(w words.Words, room *live.Room, game live.Pairing) string {
	names := namesOf(room, game)
	return w.Say(i18n.Against, words.ShortName(names[logic.Black]), words.ShortName(names[logic.White]))
}

// roundWords says how far an event has come.
func roundWords(w words.Words, room *live.Room) string {
	switch {
	case room.Over:
		return w.Say(i18n.FinalStandings)
	case room.Round == 0:
		return w.Say(i18n.RoomTitle)
	case room.System == live.Arena:
		return w.Say(i18n.ArenaSystem)
	}
	return w.Say(i18n.RoundOf, room.Round, room.Rounds)
}
