// Package link reads and writes the tags that carry a match in a link. The link's text itself is made by logic/record.
package link

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/tags"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The tags that only links have.
const (
	idTag      = "ref"   // by which the reply to a link finds its game
	followsTag = "after" // the ref of the game before it, by which a rematch finds its player
	senderTag  = "from"  // the sender's colour, the steps of a [match.Letter], the changes of name, and [Origin.Line]
	scoreTag   = "score" // Black's wins, White's wins and the draws before this game
	kindTag    = "kind"
	studyKind  = "study"
)

// Origin is the stored game that a link is sent from.
type Origin struct {
	ID      string
	Follows string // the ID of the game before it in a series, if the friend may not have this one yet
	Line    string // tells the sender's stored copy from other copies of the game
}

// Write returns the link that takes a match to a friend. Of a game's tags it holds only the names, so that it fits a QR code.
// Only a game between people states its ID, so that a reply leaves any other alone.
func Write(m *match.Match, from Origin, base string) string {
	r := tags.WithMatch(record.Record{Position: m.Position}, m)
	if m.BothHere() || m.Has(match.ByLink) {
		r = r.WithTag(idTag, from.ID)
	}
	l := m.Letter()
	if l.Signed {
		sender := fmt.Sprintf("%s %d %d %d %d %d %s", l.From, l.Step(), l.Offer, l.Declined, l.Pending, l.Renamed, cmp.Or(from.Line, "-"))
		r = r.WithTag(senderTag, sender)
		r = r.WithTag(followsTag, from.Follows)
	}
	if l.Offer != 0 {
		r = r.WithTag(tags.Offer, string(match.Draw))
	}
	black, white := m.Seats[logic.Black].Wins, m.Seats[logic.White].Wins
	if m.Has(match.ByLink) && black+white+m.Draws > 0 {
		r = r.WithTag(scoreTag, fmt.Sprint(black, white, m.Draws))
	}
	return r.Link(base)
}

// WriteStudy returns a link with all of a record's tags, variations, comments and marks. It opens as a study, and answers no game.
func WriteStudy(r record.Record, base string) string { return r.WithTag(kindTag, studyKind).Link(base) }

// Link is a link that has come.
type Link struct {
	Origin
	Record record.Record
	Letter match.Letter
	// StatesID is false for a link without an ID. It gets one made of its content, so that it finds the same game again.
	StatesID bool
}

// Read makes sense of a record that came in a link.
func Read(r record.Record) Link {
	r.Tags, _ = tags.Storable(r.Tags)
	l := Link{Origin: Origin{ID: r.Tag(idTag), Follows: r.Tag(followsTag)}, Record: r, Letter: tags.Letter(r)}
	l.StatesID = names.IsID(l.ID)
	if l.StatesID {
		l.readSender()
	} else {
		l.ID = names.Digest(string(r.Five()))
	}
	return l
}

// readSender signs the letter if the link has a sender's tag that fits its moves.
// A program that adds a move to a link keeps the tags, and they are then no longer the sender's.
func (l *Link) readSender() {
	signed := l.Letter
	var colour, line string
	var step match.Step
	_, err := fmt.Sscan(l.Record.Tag(senderTag), &colour, &step, &signed.Offer, &signed.Declined, &signed.Pending, &signed.Renamed, &line)
	from := slices.IndexFunc(logic.Colours[:], func(c logic.Colour) bool { return c.String() == colour })
	offers := []match.Step{signed.Offer, signed.Declined, signed.Pending}
	if err != nil || from < 0 || step != signed.Step() || slices.Min(offers) < 0 || slices.Max(offers) > step {
		return
	}
	signed.Signed = true
	signed.From = logic.Colours[from]
	l.Letter = signed
	l.Line = line
}

// IsStudy reports whether the link was sent as a study, or has notes and is no game between people.
func (l Link) IsStudy() bool {
	return l.Record.Tag(kindTag) == studyKind || !l.StatesID && l.Record.Tag(tags.Study) != ""
}

// StudyNotes returns the record of a link that is a study, without the tag that says so.
func (l Link) StudyNotes() record.Record { return l.Record.WithTag(kindTag, "") }

// Notes returns the link's record without the tags that just carry the match.
func (l Link) Notes() record.Record {
	r := l.Record.WithTag(idTag, "").WithTag(tags.Offer, "")
	if l.StatesID {
		r = r.WithTag(followsTag, "").WithTag(senderTag, "").WithTag(scoreTag, "")
	}
	return r
}

// WithScore returns the match with the score that the link states.
func (l Link) WithScore(m match.Match) match.Match {
	score := strings.Fields(l.Record.Tag(scoreTag))
	if len(score) != 3 {
		return m
	}
	for i, count := range []*int{&m.Seats[logic.Black].Wins, &m.Seats[logic.White].Wins, &m.Draws} {
		n, _ := strconv.ParseUint(score[i], 10, 16) // what is no number counts as 0
		*count = int(n)
	}
	return m
}
