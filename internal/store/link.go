package store

import (
	"fmt"
	"strconv"
	"strings"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The tags that carry a match in a record.
const (
	idTag      = "ref"   // by which the reply to a link finds its game
	offerTag   = "offer" // the sender offers a draw
	scoreTag   = "score" // Black's wins, White's wins and the draws before this game
	openingTag = "opening"
	swap2      = "swap2" // the opening's value, and the tag that lists its choices
)

// Link returns the link to send to a friend. Of the file's tags it holds only the players' names, so that it fits a QR code.
// Save the game first. Only a game that a friend can answer is named in it, so a reply leaves any other alone.
func (g *Game) Link(base string) string {
	r := (&Game{Match: g.Match}).Record()
	if g.BothHere() && !g.Study || g.Has(match.ByLink) {
		r = r.WithTag(idTag, g.ID)
	}
	if g.Letter().OffersDraw {
		r = r.WithTag(offerTag, string(match.Draw))
	}
	if black, white := g.Seats[logic.Black].Wins, g.Seats[logic.White].Wins; g.Has(match.ByLink) && black+white+g.Draws > 0 {
		r = r.WithTag(scoreTag, fmt.Sprint(black, white, g.Draws))
	}
	return r.Link(base)
}

func letterOf(r record.Record) match.Letter {
	l := match.Letter{Position: r.Position, Swap2: strings.EqualFold(r.Tag(openingTag), swap2), OffersDraw: r.Tag(offerTag) == string(match.Draw)}
	for word := range strings.FieldsSeq(strings.ToLower(r.Tag(swap2))) {
		l.Chosen = append(l.Chosen, match.Choice(word))
	}
	return l
}

// importLink goes by the ID alone. Two games often begin alike, so the moves cannot say which one a link answers.
func (s *Store) importLink(r record.Record) (*Game, Arrival) {
	letter, id := letterOf(r), r.Tag(idTag)
	if !isID(id) {
		id = nameFrom(hash(string(r.Five())), idLength) // so that the same link finds the game again
	}
	found := map[match.Relation]*Game{}
	for _, e := range s.Games() {
		if e.id != id {
			continue
		}
		if g := s.Load(e); g != nil {
			if relation := g.Receive(letter); found[relation] == nil {
				found[relation] = g
			}
		}
	}
	switch {
	case found[match.Same] != nil:
		return found[match.Same], Known
	case found[match.Older] != nil:
		return found[match.Older], Stale
	case found[match.Reply] != nil:
		s.save(found[match.Reply])
		return found[match.Reply], Updated
	}
	g := &Game{Match: match.Invited(letter), ID: id, Unscored: r.Position.Over()}
	g.Notes = r.WithTag(idTag, "").WithTag(offerTag, "")
	if score := strings.Fields(r.Tag(scoreTag)); len(score) == 3 {
		for i, count := range []*int{&g.Seats[logic.Black].Wins, &g.Seats[logic.White].Wins, &g.Draws} {
			n, _ := strconv.ParseUint(score[i], 10, 16) // what is no number counts as 0
			*count = int(n)
		}
		g.Notes = g.Notes.WithTag(scoreTag, "")
	}
	g.takeNames(r)
	s.save(g)
	return g, Added
}
