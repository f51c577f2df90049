package match

import (
	"time"

	"fiverow/logic"
)

// Relation is how a letter stands to a match.
type Relation uint8

// The relations, from the closest. Only a Reply moves the game on.
const (
	Reply     Relation = iota // it brings the friend's moves, an offer or an answer
	Same                      // it has the match as it stands
	Older                     // the match has gone on since
	Parted                    // it has other moves, or moves that were made for us
	Own                       // it was sent from our seat
	Unrelated                 // the match is none that a friend can answer
)

// News is what a reply brings that the board does not show.
type News uint8

// The news.
const (
	OfferDeclined News = iota + 1 // the friend plays on after our offer of a draw
	OfferCrossed                  // the friend moved before our offer arrived
	OfferMissed                   // we moved before the friend's offer arrived
)

// Receive compares a letter with the match. If it is the friend's reply, the match goes on to it.
// Someone who scanned the code of a game between two people here may reply too.
func (m *Match) Receive(l Letter) (Relation, []News) {
	if !m.Has(ByLink) && !m.BothHere() {
		return Unrelated, nil
	}
	ours := m.Letter()
	if !l.LeadsTo(ours) {
		return m.receiveSteps(l)
	}
	relation := Older
	if ours.LeadsTo(l) {
		relation = Same
	}
	switch {
	case m.BothHere():
		return relation, nil
	case l.Signed && m.Sender(l) == One:
		return Own, nil
	case !l.Signed && (relation == Older || m.Offer.Waiting()):
		return relation, nil // it may be our own
	}
	if relation == Same && l.Signed {
		m.Seen.Progress = m.progress()
		m.Seen.Known = true
	}
	before := m.Seen.Offered
	news := m.takeNews(l, false)
	if news != nil || m.Seen.Offered != before && !ours.Position.Over() {
		return Reply, news
	}
	return relation, nil
}

// receiveSteps is Receive for a letter with a move or a choice that the match lacks.
func (m *Match) receiveSteps(l Letter) (Relation, []News) {
	trial := *m
	switch {
	case !m.Letter().LeadsTo(l):
		return Parted, nil
	case m.BothHere() && l.Signed:
		trial.giveToFriend(m.Colour(m.Sender(l)))
	case m.BothHere():
		trial.giveToFriend(m.Turn())
	}
	byFriend := func(c logic.Colour) bool { return !trial.IsHere(c) }
	if !trial.catchUp(l, byFriend) || l.Signed && trial.IsHere(l.From) {
		return Parted, nil
	}
	trial.Position = l.Position
	*m = trial
	return Reply, m.takeNews(l, true)
}

// Sender returns which of the match's players has signed a letter.
func (m *Match) Sender(l Letter) Player { return m.playerIn(l, l.From) }

// playerIn returns which of the match's players holds a colour in a letter. The opening may have changed the colours between the two.
func (m *Match) playerIn(l Letter, c logic.Colour) Player {
	if m.Opening.Rule == "" {
		return m.Seats[c].Player
	}
	then := FromLetter(l)
	if then.Seats[c].Player == then.Opening.Opener {
		return m.Opening.Opener
	}
	return m.Opening.Opener.Other()
}

// takeNews takes the name, the answer and the offer from a friend's letter.
// The match has the letter's moves and choices already, and moved says whether some of them were new.
func (m *Match) takeNews(l Letter, moved bool) (news []News) {
	if moved {
		m.Redo = nil
		m.Seen.Progress = m.progress()
		m.Seen.Known = true
		m.Seen.Outdated = m.Seen.Outdated && l.Offer != 0 // the friend still waits for our answer
	}
	m.takeName(l, moved)
	news = append(news, m.takeAnswer(l, moved)...)
	news = append(news, m.takeOffer(l, moved)...)
	m.recallOffer(l)
	return news
}

// recallOffer takes up an offer of ours that the friend still holds. The match lacks it if it has since come from a link.
func (m *Match) recallOffer(l Letter) {
	if l.Pending > m.Seen.Offered[One] && l.Step() == m.progress().Step() && !m.Over() && !m.offersDraw(Two) {
		m.Seen.Offered[One] = l.Pending
		m.Offer = Offer{Draw, m.Colour(One)}
	}
}

func (m *Match) takeName(l Letter, moved bool) {
	friend := &m.Seats[m.Colour(Two)]
	switch {
	case l.Signed && (moved || l.Renamed >= m.Seen.Renamed[Two]):
		friend.Name = l.Names[l.From]
		m.Seen.Renamed[Two] = l.Renamed
	case moved && friend.Name == "":
		friend.Name = l.Names[m.Colour(Two)]
	}
}

// takeAnswer closes our offer of a draw if the friend has declined it, or has moved.
func (m *Match) takeAnswer(l Letter, moved bool) []News {
	waited := m.Seen.hasOpenOffer(One)
	declined := l.Declined >= m.Seen.Offered[One]
	if !moved && (!waited || !declined) {
		return nil
	}
	m.Seen.Offered[One] = max(m.Seen.Offered[One], l.Declined)
	m.Seen.Closed[One] = m.Seen.Offered[One]
	if m.offersDraw(One) {
		m.Offer = Offer{}
	}
	switch {
	case !waited || m.Over():
		return nil
	case declined || !l.Signed:
		return []News{OfferDeclined}
	}
	return []News{OfferCrossed}
}

// takeOffer takes the friend's offer of a draw, unless it has come before.
func (m *Match) takeOffer(l Letter, moved bool) []News {
	if moved && l.Offer == 0 {
		m.Seen.Closed[Two] = m.Seen.Offered[Two]
		m.Offer = Offer{}
	}
	if l.Offer <= m.Seen.Offered[Two] {
		return nil
	}
	m.Seen.Offered[Two] = l.Offer
	if l.Step() < m.Seen.Step() {
		m.Seen.Closed[Two] = l.Offer // otherwise it still stands if our steps since are undone
	}
	switch {
	case m.Over():
	case l.Step() < m.progress().Step():
		return []News{OfferMissed}
	case m.offersDraw(One):
		m.Agree(m.Colour(One), Draw, time.Time{}) // both have offered it
	default:
		m.Offer = Offer{Draw, m.Colour(Two)}
	}
	return nil
}

// Branch is one of the two histories of a [Fork].
type Branch uint8

// The branches.
const (
	Ours   Branch = iota // the match as it stands here
	Theirs               // the match as the letter has it
)

// Fork is a game by link whose two histories have parted.
type Fork struct {
	Branches [2]Match // by Branch, both as the player here would have them
	Shared   int      // how many moves they have in common
	MadeFor  bool     // theirs just continues ours, but with moves that the friend has made for us

	// Crossed is set if the game ended on one branch while a single step was taken on the other.
	// Ending is then that branch. Both players are advised to choose it, so that they choose alike.
	Crossed bool
	Ending  Branch
}

// Fork compares the match with a letter that has [Parted] from it.
func (m *Match) Fork(l Letter) Fork {
	ours := m.Letter()
	f := Fork{
		Branches: [2]Match{Ours: *m, Theirs: m.branchOf(l)},
		Shared:   len(sharedStart(m.Position.Moves(), l.Position.Moves())),
		MadeFor:  ours.LeadsTo(l),
	}
	ourActs, theirActs := ours.acts(), l.acts()
	at := len(sharedStart(ourActs, theirActs))
	if len(ourActs) == at+1 && len(theirActs) == at+1 {
		f.Crossed = ourActs[at].move.LastWord() != theirActs[at].move.LastWord()
		if theirActs[at].move.LastWord() {
			f.Ending = Theirs
		}
	}
	return f
}

// branchOf returns the match that the player here would have by a letter.
func (m *Match) branchOf(l Letter) Match {
	if !l.Signed && m.BothHere() {
		return FromLetter(l)
	}
	if !l.Signed {
		l.From = m.colourIn(l, Two)
		l.Signed = true
	}
	branch := Invited(l)
	branch.Seen.Renamed[One] = m.Seen.Renamed[One]
	branch.SlidOn = l.Position.Rules().Slide && (m.SlidOn || !m.Position.Rules().Slide)
	return branch
}

// colourIn returns the colour that one of the match's players holds in a letter.
func (m *Match) colourIn(l Letter, p Player) logic.Colour {
	if m.playerIn(l, logic.Black) == p {
		return logic.Black
	}
	return logic.White
}

// Choose returns the match that goes on along a branch. It is yet to be sent, since the friend cannot know the choice.
func (f Fork) Choose(b Branch) Match {
	m := f.Branches[b]
	m.Seen.Outdated = m.Has(ByLink)
	return m
}
