package inbox

import (
	"slices"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/link"
)

// addFork keeps a link that parts from the game. Of two on the same branch it keeps the one that goes further.
func addFork(g *store.Game, l link.Link) {
	links := slices.DeleteFunc(g.PartedLinks(), func(kept link.Link) bool { return kept.Letter.LeadsTo(l.Letter) })
	if !slices.ContainsFunc(links, func(kept link.Link) bool { return l.Letter.LeadsTo(kept.Letter) }) {
		links = append(links, l)
	}
	g.SetPartedLinks(links)
}

// Settle lets a forked game go on along one branch. If that costs moves of the game as it stood, a copy of it
// goes to the deleted games, where it answers no link. It reports whether one did.
func Settle(s *store.Store, g *store.Game, b match.Branch) (copied bool) {
	links := g.PartedLinks()
	f := g.Fork()
	copied = b == match.Theirs && !f.MadeFor
	if copied {
		old := &store.Game{Match: match.FromLetter(g.Letter()), Notes: g.Notes, Squares: g.Squares, Unscored: true}
		s.Save(old)
		s.Delete(old)
	}
	g.Match, g.Picked = f.Choose(b), nil
	g.SetPartedLinks(links[1:])
	s.Save(g)
	return copied
}

// KeepBoth leaves a forked game as it is, and returns its other branch as a game of its own. Each then gets the links that fit it,
// as when two friends have answered one link.
func KeepBoth(s *store.Store, g *store.Game) *store.Game {
	links := g.PartedLinks()
	other := &store.Game{Match: g.Fork().Branches[match.Theirs], ID: g.ID, Notes: links[0].Notes(), Squares: g.Squares}
	s.Add(other) // first, so that a crash loses neither
	g.SetPartedLinks(links[1:])
	s.Save(g)
	return other
}
