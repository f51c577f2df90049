package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fiverow/internal/match"
)

// Receipt is what a link has done.
type Receipt struct {
	Game      *Game
	Relation  match.Relation // to the game as it was stored; [match.Unrelated] if the game is new
	News      []match.News
	Undeleted bool // the game was among the deleted ones
}

// copies returns the player's games that have an ID: the deleted ones last, and otherwise the last changed first.
func (s *Store) copies(id string) (games []*Game) {
	for _, e := range slices.Concat(s.Games(), s.Deleted()) {
		if e.id != id {
			continue
		}
		if g := s.Load(e); g != nil && !g.Study {
			games = append(games, g)
		}
	}
	return games
}

// fit is how surely a link is meant for a stored game. The lowest is the surest.
type fit uint8

const (
	awaited   fit = iota // the game is played by link
	scanned              // two people here played it, and the link has other steps
	sentFrom             // the link was sent from it
	contained            // two people here played it, and the link has nothing new
	noFit
)

// trial is what a link would do to a stored game. Its Game has taken the link, but is not saved.
type trial struct {
	Receipt
	fit fit
}

func (t trial) beats(other trial) bool {
	return cmp.Or(cmp.Compare(t.fit, other.fit), cmp.Compare(t.Relation, other.Relation)) < 0
}

var noTrial = trial{Receipt{Relation: match.Unrelated}, noFit}

// try returns the player's game that a link fits best. The moves alone never decide, since many games begin alike.
func (s *Store) try(l Link) trial {
	best := noTrial
	for _, g := range s.copies(l.id) {
		if t := g.try(l); t.beats(best) {
			best = t
		}
	}
	return best
}

func (g *Game) try(l Link) trial {
	saved, _ := parseEntry(g.key)
	receipt := Receipt{Game: g, Relation: match.Own, Undeleted: saved.prefix == deletedPrefix}
	byLink := g.Has(match.ByLink)
	// The copies that two players here have of one game share their line, so then the seat must fit too.
	wroteIt := saved.line == l.line && (g.Sender(l.letter) == match.One || !byLink && g.Rival == "")
	if !wroteIt {
		receipt.Relation, receipt.News = g.Receive(l.letter)
	}
	switch relation := receipt.Relation; {
	case relation == match.Unrelated:
		return noTrial
	case relation == match.Own:
		return trial{receipt, sentFrom}
	case byLink:
		return trial{receipt, awaited}
	case relation == match.Reply || relation == match.Parted:
		return trial{receipt, scanned}
	}
	return trial{receipt, contained}
}

// Addressee returns the player of this device whom a link is for: the one who has its game, or else the game before it
// in its series, or else the name that the link gives its receiver, or else the current player.
// If the device has just the side that sent the link, it returns that player and true.
func (s *Store) Addressee(l Link) (to Player, isSender bool) {
	to = s.Player()
	if !l.named || l.isStudy() {
		return to, false
	}
	best := noTrial
	var opponents []Player // of the game before it
	for p, own := range s.Everywhere() {
		t := own.try(l)
		if t.beats(best) {
			best, to = t, p
		}
		if t.fit == noFit && own.playedBefore(l) {
			opponents = append(opponents, p)
		}
	}
	if best.fit >= sentFrom && len(opponents) > 0 {
		return opponents[0], false
	}
	if best.fit == noFit && l.letter.Signed {
		name, players := l.letter.Names[l.letter.From.Other()], append([]Player{to}, s.Players()...)
		if i := slices.IndexFunc(players, func(p Player) bool { return p.Name != "" && strings.EqualFold(p.Name, name) }); i >= 0 {
			return players[i], false
		}
	}
	return to, best.fit == sentFrom
}

// playedBefore reports whether the player has played the game that the link's game follows.
func (s *Store) playedBefore(l Link) bool {
	return l.follows != "" && slices.ContainsFunc(s.copies(l.follows), func(g *Game) bool { return g.Has(match.ByLink) || g.Seen.Known })
}

// Receive gives a link to the current player, who should be its [Store.Addressee]. No stored move is ever lost by it:
// a link that parts from its game is kept with it, until [Store.Settle].
func (s *Store) Receive(l Link) Receipt {
	if l.isStudy() {
		study := NewStudy(l.record)
		study.Notes = l.record.WithTag(kindTag, "") // with its stated result, if it has one
		return Receipt{Game: s.AddStudy(study), Relation: match.Unrelated}
	}
	receipt := s.try(l).Receipt
	g := receipt.Game
	switch receipt.Relation {
	case match.Unrelated:
		return Receipt{Game: s.addLinked(l), Relation: match.Unrelated}
	case match.Parted:
		g.addFork(l)
	case match.Reply:
		g.follows = "" // the friend has this game now
	default:
	}
	s.Undelete(g)
	s.save(g)
	return receipt
}

// addLinked stores the game of a link. One that is over has no seat for the player, unless it goes on from a game of theirs.
func (s *Store) addLinked(l Link) *Game {
	g := &Game{Match: match.FromLetter(l.letter), ID: l.id, Notes: l.notes(), Unscored: true}
	if !g.Over() || s.playedBefore(l) {
		g.Match, g.Unscored = match.Invited(l.letter), false
	}
	g.Match = l.withScore(g.Match)
	s.save(g)
	return g
}

// Sequel returns the game to play after one by link, given the one that would start. A rematch has the same ID on both sides,
// so there is just one however many ask for it, and however often.
func (s *Store) Sequel(next, after *Game) *Game {
	if !after.Has(match.ByLink) {
		return next
	}
	next.follows = after.ID
	if !after.Over() {
		return next
	}
	next.ID = nameFrom(hash(fmt.Sprint(after.ID, after.Position.Moves())), idLength)
	begun := s.copies(next.ID)
	switch {
	case len(begun) == 0:
		s.save(next)
		return next
	case !begun[0].Over() || begun[0].Forked():
		s.Undelete(begun[0])
		return begun[0]
	}
	return s.Sequel(&Game{Match: begun[0].Rematch(), Squares: next.Squares, Unscored: next.Unscored}, begun[0])
}
