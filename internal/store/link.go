package store

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The tags that carry a match in a record.
const (
	idTag      = "ref"   // by which the reply to a link finds its game
	followsTag = "after" // the ref of the game before it, by which a rematch finds its player
	senderTag  = "from"  // the sender's colour, the steps of a [match.Letter], the changes of name, and the stored copy
	offerTag   = "offer" // the sender offers a draw
	scoreTag   = "score" // Black's wins, White's wins and the draws before this game
	kindTag    = "kind"
	studyKind  = "study"
	openingTag = "opening"
	swap2      = "swap2" // the opening's value, and the tag that lists its choices
)

// Link returns the link to send to a friend. Of the file's tags it holds only the players' names, so that it fits a QR code.
// Save the game first. Only a game between people is named in it, so a reply leaves any other alone.
func (g *Game) Link(base string) string {
	r, l := (&Game{Match: g.Match}).Record(), g.Letter()
	if g.BothHere() || g.Has(match.ByLink) {
		r = r.WithTag(idTag, g.ID)
	}
	if l.Signed {
		saved, _ := parseEntry(g.key)
		sender := fmt.Sprintf("%s %d %d %d %d %d %s", l.From, l.Step(), l.Offer, l.Declined, l.Pending, l.Renamed, cmp.Or(saved.line, "-"))
		r = r.WithTag(senderTag, sender)
		r = r.WithTag(followsTag, g.follows)
	}
	if l.Offer != 0 {
		r = r.WithTag(offerTag, string(match.Draw))
	}
	black, white := g.Seats[logic.Black].Wins, g.Seats[logic.White].Wins
	if g.Has(match.ByLink) && black+white+g.Draws > 0 {
		r = r.WithTag(scoreTag, fmt.Sprint(black, white, g.Draws))
	}
	return r.Link(base)
}

// Annotated reports whether the game has variations, marks or comments, counting the one before its first move.
func (g *Game) Annotated() bool { return g.HasNotes() || g.Caption() != "" }

// StudyLink returns a link with all the game's tags, variations, comments and marks. It opens as a study, and answers no game.
func (g *Game) StudyLink(base string) string {
	return g.Record().WithTag(kindTag, studyKind).Link(base)
}

// Link is a link that has come.
type Link struct {
	record  record.Record
	letter  match.Letter
	id      string // of its game
	named   bool   // the link states the ID. If not, the ID is made of its content, so that it finds the same game again.
	follows string
	line    string // of the stored game that it was sent from
}

// ReadLink makes sense of a record that came in a link.
func ReadLink(r record.Record) Link {
	r.Tags = foreign(r.Tags)
	l := Link{record: r, letter: letterOf(r), id: r.Tag(idTag), follows: r.Tag(followsTag)}
	l.named = isID(l.id)
	if !l.named {
		l.id = nameFrom(hash(string(r.Five())), idLength)
		return l
	}
	signed := l.letter
	var colour, line string
	var step match.Step
	_, err := fmt.Sscan(r.Tag(senderTag), &colour, &step, &signed.Offer, &signed.Declined, &signed.Pending, &signed.Renamed, &line)
	from := slices.IndexFunc(logic.Colours[:], func(c logic.Colour) bool { return c.String() == colour })
	// A program that adds a move to a link keeps its tags, and they are then no longer the sender's.
	offers := []match.Step{signed.Offer, signed.Declined, signed.Pending}
	if err == nil && from >= 0 && step == signed.Step() && slices.Min(offers) >= 0 && slices.Max(offers) <= step {
		signed.Signed, signed.From = true, logic.Colours[from]
		l.letter, l.line = signed, line
	}
	return l
}

func letterOf(r record.Record) match.Letter {
	l := match.Letter{Position: r.Position, Swap2: strings.EqualFold(r.Tag(openingTag), swap2)}
	for word := range strings.FieldsSeq(strings.ToLower(r.Tag(swap2))) {
		l.Chosen = append(l.Chosen, match.Choice(word))
	}
	if r.Tag(offerTag) == string(match.Draw) {
		l.Offer = l.Step()
	}
	for _, c := range logic.Colours {
		l.Names[c] = r.Tag(c.String())
	}
	return l
}

// isStudy reports whether the link was sent as a study, or has notes and is no game between people.
func (l Link) isStudy() bool {
	return l.record.Tag(kindTag) == studyKind || !l.named && l.record.Tag(studyTag) != ""
}

// notes returns the link's record without the tags that just carry the match.
func (l Link) notes() record.Record {
	r := l.record
	for _, name := range []string{idTag, offerTag} {
		r = r.WithTag(name, "")
	}
	if l.named {
		r = r.WithTag(followsTag, "").WithTag(senderTag, "").WithTag(scoreTag, "")
	}
	return r
}

// withScore returns the match with the score that the link states.
func (l Link) withScore(m match.Match) match.Match {
	score := strings.Fields(l.record.Tag(scoreTag))
	if len(score) != 3 {
		return m
	}
	for i, count := range []*int{&m.Seats[logic.Black].Wins, &m.Seats[logic.White].Wins, &m.Draws} {
		n, _ := strconv.ParseUint(score[i], 10, 16) // what is no number counts as 0
		*count = int(n)
	}
	return m
}

// linkFields reads or writes what a game knows of its links.
func (g *Game) linkFields(f form) {
	f.text("follows", &g.follows)
	list(f, "forks", &g.forks, func(link string) string { return link }, func(link string) (string, error) { return link, nil })
	if !g.Has(match.ByLink) && !g.Seen.Known && !f.has("seen-known") {
		return
	}
	if f.reading && !f.has("seen-moves") {
		// Format 1 did not say what was sent. So no move can be undone, and one of ours may still need sending.
		mover, moved := g.Position.Mover()
		g.Seen = match.Seen{Progress: match.Progress{Moves: g.Position.Ply()}, Outdated: moved && g.IsHere(mover)}
	}
	number(f, "seen-moves", &g.Seen.Moves, 0, g.Position.Ply())
	number(f, "seen-choices", &g.Seen.Choices, 0, len(g.Opening.Chosen))
	f.flag("seen-outdated", &g.Seen.Outdated)
	if f.reading && !f.has("seen-known") {
		// Format 2 did not count offers, or say whether a game without moves was sent.
		g.Seen.Known = g.Seen.Moves > 0
		if g.Offer.Waiting() && (!g.IsHere(g.Offer.By) || !g.Seen.Outdated) {
			g.Seen.Offered[g.Seats[g.Offer.By].Player] = g.Seen.Step()
		}
	}
	f.flag("seen-known", &g.Seen.Known)
	for p, whose := range [...]string{match.One: "ours", match.Two: "theirs"} {
		number(f, "seen-offered-"+whose, &g.Seen.Offered[p], 0, math.MaxInt32)
		number(f, "seen-closed-"+whose, &g.Seen.Closed[p], 0, math.MaxInt32)
		number(f, "seen-renamed-"+whose, &g.Seen.Renamed[p], 0, math.MaxInt32)
	}
}
