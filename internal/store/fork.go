package store

import (
	"slices"

	"fiverow/internal/match"
	"fiverow/logic/record"
)

// partedLinks returns the links that are kept with the game and still part from it, the oldest first.
func (g *Game) partedLinks() (links []Link) {
	for _, text := range g.forks {
		r, _, err := record.Read([]byte(text))
		if err != nil {
			continue // the stored game has a checksum, so this is from a newer version
		}
		l, trial := ReadLink(r), g.Match
		if relation, _ := trial.Receive(l.letter); relation == match.Parted {
			links = append(links, l)
		}
	}
	return links
}

func (g *Game) keepForks(links []Link) {
	g.forks = nil
	for _, l := range links {
		g.forks = append(g.forks, l.record.Link(""))
	}
}

// addFork keeps a link that parts from the game. Of two on the same branch it keeps the further.
func (g *Game) addFork(l Link) {
	links := slices.DeleteFunc(g.partedLinks(), func(kept Link) bool { return kept.letter.LeadsTo(l.letter) })
	if !slices.ContainsFunc(links, func(kept Link) bool { return l.letter.LeadsTo(kept.letter) }) {
		links = append(links, l)
	}
	g.keepForks(links)
}

// Forked reports whether a link has parted from the game, and the player has yet to choose between the two.
func (g *Game) Forked() bool { return len(g.partedLinks()) > 0 }

// Fork returns the two histories of a game that has [Game.Forked].
func (g *Game) Fork() match.Fork { return g.fork(g.partedLinks()[0]) }

func (g *Game) fork(l Link) match.Fork {
	f := g.Match.Fork(l.letter)
	f.Branches[match.Theirs] = l.withScore(f.Branches[match.Theirs])
	return f
}

// Settle lets a forked game go on along one branch. If that costs moves of the game as it stood, a copy of it
// goes to the deleted games, where it answers no link. It reports whether one did.
func (s *Store) Settle(g *Game, b match.Branch) (copied bool) {
	links := g.partedLinks()
	f := g.fork(links[0])
	copied = b == match.Theirs && !f.MadeFor
	if copied {
		old := &Game{Match: match.FromLetter(g.Letter()), Notes: g.Notes, Squares: g.Squares, Unscored: true}
		s.Save(old)
		s.Delete(old)
	}
	g.Match = f.Choose(b)
	g.keepForks(links[1:])
	s.save(g)
	return copied
}

// KeepBoth leaves a forked game as it is, and returns its other branch as a game of its own. Each then gets the links that fit it,
// as when two friends have answered one link.
func (s *Store) KeepBoth(g *Game) *Game {
	links := g.partedLinks()
	other := &Game{Match: g.fork(links[0]).Branches[match.Theirs], ID: g.ID, Notes: links[0].notes(), Squares: g.Squares}
	s.save(other) // first, so that a crash loses neither
	g.keepForks(links[1:])
	s.save(g)
	return other
}
