package match

import "fiverow/logic"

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
