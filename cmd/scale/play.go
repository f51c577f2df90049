package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/arena"
	"fiverow/logic"
)

// gamesAt returns how many games a meeting has.
// Quick ones get more, and slow ones half as many each time that their nodes have doubled twice.
func (s settings) gamesAt(skill engine.Skill) int {
	const quickSkill, quickGames = 1100, 3
	switch {
	case skill <= quickSkill:
		return s.games * quickGames
	case skill == topSkill:
		return s.games
	}
	return max(s.games>>((skill-quickSkill-1)/(2*engine.SkillStep)), 1)
}

// course is the work on one game's scale.
type course struct {
	settings
	rules logic.Rules
	name  string // of the ladder
	scale engine.Scale

	round    int // picks the openings and the players' random choices
	openings arena.Openings
}

func (c *course) begin(round int) {
	c.round = round
	c.openings = remembered(arena.SeededOpenings(c.rules, uint64(round)))
}

// contestant is a player, named by its skill, so that its games still count when the ladder has changed.
type contestant struct {
	spec  string
	skill engine.Skill
}

func (c *course) contestant(skill engine.Skill, style animal.Style) contestant {
	skill = min(skill, c.ceiling)
	if style == animal.Balanced {
		return contestant{fmt.Sprint("skill=", skill), skill}
	}
	return contestant{fmt.Sprintf("skill=%d,style=%v", skill, style), skill}
}

func (c *course) animal(a animal.Animal) contestant {
	return c.contestant(c.scale.Skill(a.Rating(), a.Style()), a.Style())
}

// rating returns an animal without its style.
func (c *course) rating(a animal.Animal) contestant {
	return c.contestant(c.scale.Skill(a.Rating(), animal.Balanced), animal.Balanced)
}

// meet plays those games between two players that their results file lacks, and returns them all.
func (c *course) meet(first, second contestant) (_ []arena.Game, err error) {
	m := arena.Match{Openings: c.openings, Seed: uint64(c.round), Parallel: c.parallel}
	for i, p := range [2]contestant{first, second} {
		m.Players[i], err = arena.ParseSpec(p.spec)
		if err != nil {
			return nil, err
		}
	}
	if err := os.MkdirAll(c.folder, 0o755); err != nil {
		return nil, err
	}
	title := fmt.Sprint(c.name, " ", c.round, " ", first.spec, " ", second.spec)
	results, err := arena.OpenResults(filepath.Join(c.folder, title+".jsonl"), title)
	if err != nil {
		return nil, err
	}
	count := c.gamesAt(max(first.skill, second.skill))
	games := slices.DeleteFunc(slices.Clone(results.Games), func(g arena.Game) bool { return g.Number >= count })
	err = m.Play(context.Background(), arena.Missing(games, count), func(g arena.Game) error {
		games = append(games, g)
		return results.Add(g)
	})
	return games, errors.Join(err, results.Close())
}

// remembered makes each opening just once, since that takes longer than a game between weak players.
func remembered(openings arena.Openings) arena.Openings {
	var known sync.Map
	return func(k int) (*logic.Position, error) {
		once, _ := known.LoadOrStore(k, sync.OnceValues(func() (*logic.Position, error) { return openings(k) }))
		return once.(func() (*logic.Position, error))()
	}
}
