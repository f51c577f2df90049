package main

import (
	"fmt"
	"slices"
	"strings"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/arena"
	"fiverow/logic"
)

// habits counts what a player's moves did, by the rules alone.
type habits struct{ moves, builds, blocks, takes int }

// styled returns the animals that have a style.
func styled() []animal.Animal {
	return slices.DeleteFunc(slices.Clone(animal.All[:]), func(a animal.Animal) bool { return a.Style() == animal.Balanced })
}

// compareStyles plays each animal that has a style against its own rating without one.
func (c *course) compareStyles() error {
	c.begin(checkRound)
	for _, a := range styled() {
		games, err := c.meet(c.animal(a), c.rating(a))
		if err != nil {
			return err
		}
		both, err := habitsIn(games, c.openings, c.rating(a).skill)
		if err != nil {
			return err
		}
		sum := arena.Summarise(games)
		fmt.Fprintf(c.out, "%s %s (%s): %.1f%% ± %.1f; of 100 moves it %v; there without the style, it %v\n",
			c.name, a.ID(), a.Style(), 100*sum.Score, 100*sum.Margin, both[0], both[1])
	}
	return nil
}

func (h habits) String() string {
	share := func(n int) float64 { return 100 * float64(n) / float64(max(h.moves, 1)) }
	return fmt.Sprintf("builds %.1f, blocks %.1f, takes %.1f", share(h.builds), share(h.blocks), share(h.takes))
}

// habitsIn counts the first player's moves, and those that its skill would have made in the same positions without a style.
func habitsIn(games []arena.Game, openings arena.Openings, skill engine.Skill) (both [2]habits, err error) {
	var searcher engine.Engine
	for _, g := range games {
		pos, err := openings(g.Number / 2)
		if err != nil {
			return both, err
		}
		for _, word := range strings.Fields(g.Moves)[pos.Ply():] {
			m, err := logic.ParseMove(word)
			if err != nil {
				return both, err
			}
			if int(pos.Turn()) == g.Number%2 {
				plain, err := searcher.Move(pos, engine.Options{Strength: engine.AtSkill(skill), Seed: uint64(g.Number)})
				if err != nil {
					return both, err
				}
				both[0].add(pos, m)
				both[1].add(pos, plain.Move)
			}
			pos, err = pos.Play(m)
			if err != nil {
				return both, err
			}
		}
	}
	return both, nil
}

func (h *habits) add(pos *logic.Position, m logic.Move) {
	me := pos.Turn()
	h.moves++
	if joins(pos, m.To, me) {
		h.builds++
	}
	if joins(pos, m.To, me.Other()) {
		h.blocks++
	}
	if next, err := pos.Play(m); err == nil && len(next.Taken()) > 0 || pos.At(m.To) == me.Other().Stone() {
		h.takes++
	}
}

// joins reports whether a piece of c's on the point would make three or more in five points that are otherwise free.
func joins(pos *logic.Position, at logic.Point, c logic.Colour) bool {
	rules := pos.Rules()
	for _, axis := range [4]logic.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}} {
		for first := -4; first <= 0; first++ {
			own, free := 0, 0
			for i := first; i < first+5; i++ {
				switch p := (logic.Point{Col: at.Col + i*axis.Col, Row: at.Row + i*axis.Row}); {
				case i == 0 || !rules.Contains(p):
				case pos.At(p).CountsFor(c):
					own++
				case pos.At(p) == logic.Empty:
					free++
				}
			}
			if own >= 2 && own+free == 4 {
				return true
			}
		}
	}
	return false
}
