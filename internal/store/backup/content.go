package backup

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/tags"
	"fiverow/logic"
	"fiverow/logic/record"
)

// content is all of a save that a merge must not lose. Saves are ordered by [content.covers], and a merge keeps those
// that no other covers. That order is transitive, which is why it does not matter in which order, or how often, one merges.
type content struct {
	facts    map[string]string // each move, note, tag and seat by a name, with its text if it has one
	progress []int64           // compared number by number; the save that is behind cannot know the other's last move
}

// covers reports whether c can stand in for another save of the same game. A comment covers any that is a part of it.
func (c content) covers(other content) bool {
	for name, text := range other.facts {
		if ours, ok := c.facts[name]; !ok || !strings.Contains(ours, text) {
			return false
		}
	}
	return slices.Compare(c.progress, other.progress) >= 0
}

func contentOf(g *store.Game) content {
	c := content{facts: map[string]string{}}
	if !g.Deleted() {
		c.add("not deleted")
	}
	c.addRules(g.Position.Rules())
	c.addTags(g.Notes.Tags, &g.Match)
	for _, fact := range g.DetailFacts() {
		c.add("detail", fact)
	}
	c.addStudy(g.Record().Study())
	if g.IsLive() {
		c.addLive(g)
		return c
	}
	for _, s := range slices.Concat(history.Steps(&g.Match), g.History().Undone) {
		c.add("move", s)
	}
	for _, l := range g.PartedLinks() {
		for _, s := range history.StepsOf(l.Letter.Chosen, l.Letter.Position.Moves()) {
			c.add("move", s)
		}
	}
	c.progress = []int64{math.MaxInt64} // a study and a game by link only grow, so their facts say all
	if history.PlayedHere(&g.Match) && !g.Study {
		c.progress = []int64{g.History().Moved}
	}
	return c
}

func (c *content) add(name ...any) { c.facts[fmt.Sprintln(name...)] = "" }

func (c *content) addRules(rules logic.Rules) {
	if rules.Slide { // it can be agreed later
		c.add("sliding")
	}
	rules.Slide = false
	c.add("rules", rules)
}

// addTags leaves out those that follow from the match, and those that are part of the study or of the details.
func (c *content) addTags(all []record.Tag, m *match.Match) {
	for _, t := range all {
		if name := strings.ToLower(t.Name); !tags.OfMatch(name, m) && name != tags.Study && name != tags.Comment && !tags.IsOccasion(name) {
			c.add("tag", name, t.Value)
		}
	}
}

func (c *content) addStudy(study *record.Study) {
	type place struct {
		node      *record.Node
		at        history.Step
		variation bool
	}
	for todo := []place{{node: study.Start()}}; len(todo) > 0; todo = todo[1:] {
		p := todo[0]
		if p.variation {
			c.add("move", p.at)
		}
		if p.node.Comment != "" {
			c.facts["comment "+string(p.at)] = p.node.Comment
		}
		for _, mark := range p.node.Marks() {
			c.add("mark", p.at, mark)
		}
		for _, next := range append(p.node.Variations(), p.node.Next()) {
			if next != nil {
				move, _ := next.Position().Last()
				todo = append(todo, place{next, p.at.Then(move.String()), p.variation || next != p.node.Next()})
			}
		}
	}
}

// addLive goes by how much the server has told, since it alone decides on the moves.
func (c *content) addLive(g *store.Game) {
	c.progress = []int64{int64(g.Live.Epoch), int64(g.ConfirmedMoves()), int64(g.Position.Ply())}
	if !g.Watched() {
		c.add("seat")
	}
	if g.Live.Key != "" {
		c.add("key", g.Live.Key)
	}
}
