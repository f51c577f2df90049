package main

import (
	"fmt"
	"math"
	"os"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/arena"
)

// The rounds of a measurement. Each has its own openings, so the last checks the others.
const (
	ladderRounds = 2
	styleRounds  = 2
	checkRound   = ladderRounds + styleRounds + 1
)

// anchorSkill is the highest whose games are quick enough to be played. From there the fit carries on to the top level.
const anchorSkill = engine.MaxSkill - 2*engine.SkillStep

// measure fits a scale from nothing, stores it and checks it. Each round follows from the games of those before,
// and never from the table, so a run that was stopped takes the same course again.
func (c *course) measure() error {
	c.scale = engine.Scale{}
	if err := c.fitLadder(); err != nil {
		return err
	}
	for round := range styleRounds {
		c.begin(ladderRounds + 1 + round)
		if err := c.balance(1 / float64(round+1)); err != nil {
			return err
		}
	}
	table, err := os.ReadFile(c.table)
	if err != nil {
		return err
	}
	text := withLadder(string(table), c.name, c.scale.Ladder)
	text = withLadder(text, c.name+engine.AllowanceSuffix, c.scale.Allowances)
	if err := os.WriteFile(c.table, []byte(text), 0o644); err != nil {
		return err
	}
	return c.check()
}

// fitLadder plays the steps of an even ladder of skills, and then those of the ladder that fits all games so far.
func (c *course) fitLadder() error {
	var skills []engine.Skill
	for skill := anchorSkill; skill > 0; skill -= engine.SkillStep + skill/16 { // the slow ones lie further apart
		skills = append([]engine.Skill{skill}, skills...)
	}
	var meetings []meeting
	for round := range ladderRounds {
		c.begin(1 + round)
		for i, upper := range skills[1:] {
			games, err := c.meet(c.contestant(upper, animal.Balanced), c.contestant(skills[i], animal.Balanced))
			if err != nil {
				return err
			}
			count := float64(len(games))
			meetings = append(meetings, meeting{upper, skills[i], arena.Summarise(games).Score * count, count})
		}
		var step float64
		c.scale.Ladder, step = fit(meetings).ladder()
		skills = c.scale.Ladder[:engine.Rung(animal.Top)]
		fmt.Fprintf(c.out, "%s, round %d: %v, expected to score %.1f%% a step\n", c.name, c.round, skills, 100*expected(step))
	}
	return nil
}

// balance plays each animal that has a style against its own rating without one, and moves its allowance some way towards an even score.
func (c *course) balance(share float64) error {
	for _, a := range styled() {
		games, err := c.meet(c.animal(a), c.rating(a))
		if err != nil {
			return err
		}
		rung := engine.Rung(a.Rating())
		c.scale.Allowances[rung] += engine.Skill(math.Round(share * shortfall(arena.Summarise(games).Score, c.scale.Ladder, rung)))
	}
	fmt.Fprintf(c.out, "%s, round %d: allowances %v\n", c.name, c.round, c.scale.Allowances)
	return nil
}

// shortfall returns the skill that a player lacks who scores so much against a rung.
func shortfall(score float64, ladder engine.Ladder, rung int) float64 {
	score = min(max(score, 0.1), 0.9)
	return 400 * math.Log10(1/score-1) / usualStep * float64(ladder[rung+1]-ladder[rung-1]) / 2
}

// check plays each step below the top: between the ratings, and where that is not the same, between the animals.
func (c *course) check() error {
	c.begin(checkRound)
	for a := animal.Rabbit; a < animal.Dragon; a++ {
		if err := c.report(fmt.Sprint(a.Rating()), c.rating(a), c.rating(a-1)); err != nil {
			return err
		}
		if a.Style() == animal.Balanced && (a-1).Style() == animal.Balanced {
			continue
		}
		if err := c.report(a.ID(), c.animal(a), c.animal(a-1)); err != nil {
			return err
		}
	}
	return nil
}

// top plays the one step that depends on the machine.
func (c *course) top() error {
	c.begin(checkRound)
	return c.report(fmt.Sprint(animal.Top), contestant{fmt.Sprint("time=", engine.DefaultTime), topSkill}, c.rating(animal.Eagle))
}

func (c *course) report(step string, upper, lower contestant) error {
	games, err := c.meet(upper, lower)
	if err != nil {
		return err
	}
	sum := arena.Summarise(games)
	_, err = fmt.Fprintf(c.out, "%s %s: +%d =%d -%d, %.1f%% ± %.1f (%s against %s)\n", c.name, step,
		sum.Wins, sum.Draws, sum.Losses, 100*sum.Score, 100*sum.Margin, upper.spec, lower.spec)
	return err
}
