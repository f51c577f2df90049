// Package inbox takes the games that come by link or as a file into the store. No stored move is ever lost by that.
package inbox

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/link"
)

// Receipt is what a link has done.
type Receipt struct {
	Game      *store.Game
	Relation  match.Relation // to the game as it was stored; [match.Unrelated] if the game is new
	News      []match.News
	Undeleted bool // the game was among the deleted ones
}

// copies returns the player's games that have an ID: the deleted ones last, and otherwise the last changed first.
func copies(s *store.Store, id string) (games []*store.Game) {
	for _, e := range slices.Concat(s.Games(), s.Deleted()) {
		if e.ID != id {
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
	playedByLink fit = iota // the game waits for links
	goesOnFrom              // two people here played it, and the link has other steps, as when someone has scanned its code
	sentFrom                // the link was sent from it
	nothingNew              // two people here played it, and the link has no other steps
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

// bestTrial tries a link on the player's games with its ID. The moves alone never decide, since many games begin alike.
func bestTrial(s *store.Store, l link.Link) trial {
	best := noTrial
	for _, g := range copies(s, l.ID) {
		if t := tryOn(g, l); t.beats(best) {
			best = t
		}
	}
	return best
}

func tryOn(g *store.Game, l link.Link) trial {
	receipt := Receipt{Game: g, Relation: match.Own, Undeleted: g.Deleted()}
	byLink := g.Has(match.ByLink)
	// The copies that two players here have of one game share their line, so then the seat must fit too.
	wroteIt := g.Entry().Line == l.Line && (g.Sender(l.Letter) == match.One || !byLink && g.Rival == "")
	if !wroteIt {
		receipt.Relation, receipt.News = g.Receive(l.Letter)
	}
	switch relation := receipt.Relation; {
	case relation == match.Unrelated:
		return noTrial
	case relation == match.Own:
		return trial{receipt, sentFrom}
	case byLink:
		return trial{receipt, playedByLink}
	case relation == match.Reply || relation == match.Parted:
		return trial{receipt, goesOnFrom}
	}
	return trial{receipt, nothingNew}
}

// Addressee returns the player of this device whom a link is for: the one who has its game, or else the game before it
// in its series, or else the name that the link gives its receiver, or else the current player.
// If the device has just the side that sent the link, it returns that player and true.
func Addressee(s *store.Store, l link.Link) (to store.Player, isSender bool) {
	to = s.Player()
	if !l.StatesID || l.IsStudy() {
		return to, false
	}
	best := noTrial
	var opponents []store.Player // of the game before it
	for p, own := range s.Everywhere() {
		t := bestTrial(own, l)
		if t.beats(best) {
			best = t
			to = p
		}
		if t.fit == noFit && playedBefore(own, l) {
			opponents = append(opponents, p)
		}
	}
	if best.fit >= sentFrom && len(opponents) > 0 {
		return opponents[0], false
	}
	if best.fit == noFit && l.Letter.Signed {
		name := l.Letter.Names[l.Letter.From.Other()]
		players := append([]store.Player{to}, s.Players()...)
		hasName := func(p store.Player) bool { return p.Name != "" && strings.EqualFold(p.Name, name) }
		if i := slices.IndexFunc(players, hasName); i >= 0 {
			return players[i], false
		}
	}
	return to, best.fit == sentFrom
}

// playedBefore reports whether the player has played the game that the link's game follows.
func playedBefore(s *store.Store, l link.Link) bool {
	wasSent := func(g *store.Game) bool { return g.Has(match.ByLink) || g.Seen.Known }
	return l.Follows != "" && slices.ContainsFunc(copies(s, l.Follows), wasSent)
}

// Receive gives a link to the current player, who should be its [Addressee]. No stored move is ever lost by it:
// a link that parts from its game is kept with it, until [Settle].
func Receive(s *store.Store, l link.Link) Receipt {
	if l.IsStudy() {
		study := store.NewStudy(l.Record)
		study.Notes = l.StudyNotes() // with its stated result, if it has one
		return Receipt{Game: AddStudy(s, study), Relation: match.Unrelated}
	}
	receipt := bestTrial(s, l).Receipt
	g := receipt.Game
	switch receipt.Relation {
	case match.Unrelated:
		return Receipt{Game: addLinked(s, l), Relation: match.Unrelated}
	case match.Parted:
		addFork(g, l)
	case match.Reply:
		g.Follows = "" // the friend has this game now
	default:
	}
	s.Undelete(g)
	s.Save(g)
	return receipt
}

// addLinked stores the game of a link. One that is over has no seat for the player, unless it goes on from a game of theirs.
func addLinked(s *store.Store, l link.Link) *store.Game {
	g := &store.Game{Match: match.FromLetter(l.Letter), ID: l.ID, Notes: l.Notes(), Unscored: true}
	if !g.Over() || playedBefore(s, l) {
		g.Match = match.Invited(l.Letter)
		g.Unscored = false
	}
	g.Match = l.WithScore(g.Match)
	s.Add(g)
	return g
}

// Sequel returns the game to play after one by link, given the one that would start. A rematch has the same ID on both sides,
// so there is just one however many ask for it, and however often.
func Sequel(s *store.Store, next, after *store.Game) *store.Game {
	if !after.Has(match.ByLink) {
		return next
	}
	next.Follows = after.ID
	if !after.Over() {
		return next
	}
	next.ID = names.Digest(fmt.Sprint(after.ID, after.Position.Moves()))
	begun := copies(s, next.ID)
	switch {
	case len(begun) == 0:
		s.Add(next)
		return next
	case !begun[0].Over() || begun[0].Forked():
		s.Undelete(begun[0])
		return begun[0]
	}
	return Sequel(s, &store.Game{Match: begun[0].Rematch(), Squares: next.Squares, Unscored: next.Unscored}, begun[0])
}
