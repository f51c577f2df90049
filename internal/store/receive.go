package store

import (
	"cmp"
	"fmt"
	"slices"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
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

// trial is what a link would do to a stored game. Its Game has taken the link, but is not saved.
type trial struct {
	Receipt
	byLink bool // the game was played by link before
}

// compareTrials orders games by how surely a link is meant for them: those that wait for links come first, and its sender's last.
func compareTrials(a, b trial) int {
	class := func(t trial) int {
		switch {
		case t.Relation >= match.Own:
			return 2
		case t.byLink:
			return 0
		}
		return 1
	}
	return cmp.Or(cmp.Compare(class(a), class(b)), cmp.Compare(a.Relation, b.Relation))
}

// try returns the player's game that a link fits best. The moves alone never decide, since many games begin alike.
func (s *Store) try(l Link) trial {
	best := trial{Receipt: Receipt{Relation: match.Unrelated}}
	for _, g := range s.copies(l.id) {
		saved, _ := parseEntry(g.key)
		t := trial{Receipt{Game: g, Relation: match.Own, Undeleted: saved.prefix == deletedPrefix}, g.Has(match.ByLink)}
		if saved.line != l.line {
			t.Relation, t.News = g.Receive(l.letter)
		}
		if compareTrials(t, best) < 0 {
			best = t
		}
	}
	return best
}

// Addressee returns the player of this device whom a link is for: the one who has its game, or else the game before it
// in its series, or else the current player. If the device has just the side that sent the link, it returns that player and true.
func (s *Store) Addressee(l Link) (to Player, isSender bool) {
	if !l.named || l.isStudy() {
		return s.Player(), false
	}
	best := trial{Receipt: Receipt{Relation: match.Unrelated}}
	var opponents []Player // of the game before it
	for p, own := range s.Everywhere() {
		t := own.try(l)
		if compareTrials(t, best) < 0 {
			best, to = t, p
		}
		if t.Game == nil && own.playedBefore(l) {
			opponents = append(opponents, p)
		}
	}
	switch {
	case best.Relation < match.Own:
		return to, false
	case len(opponents) > 0:
		return opponents[0], false
	case best.Relation == match.Own:
		return to, true
	}
	return s.Player(), false
}

// playedBefore reports whether the player has played the game that the link's game follows.
func (s *Store) playedBefore(l Link) bool {
	return l.follows != "" && slices.ContainsFunc(s.copies(l.follows), func(g *Game) bool { return g.Has(match.ByLink) || g.Seen.Known })
}

// Receive gives a link to the current player, who should be its [Store.Addressee]. No stored move is ever lost by it:
// a link that parts from its game is kept with it, until [Store.Settle].
func (s *Store) Receive(l Link) Receipt {
	if l.isStudy() {
		study := &Game{Match: match.New(l.record.Position, match.Seats(logic.Black, match.Seat{})), Notes: l.record.WithTag(kindTag, ""), Study: true}
		study.takeNames(l.record)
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

func (s *Store) importLink(r record.Record) (*Game, Arrival) {
	receipt := s.Receive(ReadLink(r))
	return receipt.Game, map[match.Relation]Arrival{match.Reply: Updated, match.Same: Known, match.Own: Known, match.Older: Stale}[receipt.Relation]
}
