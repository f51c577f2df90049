package main

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"fiverow/internal/engine"
)

// topSkill stands for the top level in a fit, which searches about four times the nodes of the highest skill.
const topSkill = engine.MaxSkill + 2*engine.SkillStep

// usualStep is the Elo between two rungs that gives a score of 74%.
const usualStep = 182

// meeting is the games between two skills.
type meeting struct {
	upper, lower  engine.Skill
	points, games float64 // the points are the upper's
}

// curve is the Elo that each step of skill adds.
type curve [topSkill / engine.SkillStep]float64

// elo returns how much stronger a skill is than none.
func (c *curve) elo(s engine.Skill) (sum float64) {
	for i, gain := range c {
		sum += gain * min(max(float64(s)/float64(engine.SkillStep)-float64(i), 0), 1)
	}
	return sum
}

// expected returns the score of a player who leads by so much Elo.
func expected(lead float64) float64 { return 1 / (1 + math.Pow(10, -lead/400)) }

// misfit is lower the better the curve explains the games. It also expects each step to add a little less
// than the one before, which smooths the curve and carries it on where no games were played.
func (c *curve) misfit(meetings []meeting) (sum float64) {
	const usualGain, spread = 200, 0.3
	const searching = 9 // from this step on, each just doubles the nodes, and that pays ever less
	for _, m := range meetings {
		p := expected(c.elo(m.upper) - c.elo(m.lower))
		sum -= m.points*math.Log(p) + (m.games-m.points)*math.Log(1-p)
	}
	off := math.Log(c[0] / usualGain)
	sum += off * off / 2
	for i := range c[1:] {
		fading := 0.95
		if i >= searching {
			fading = 0.8
		}
		off := math.Log(c[i+1]/c[i]/fading) / spread
		sum += off * off / 2
	}
	return sum
}

// fit finds the curve with the least misfit, by ever smaller changes to one step or to all from one on.
func fit(meetings []meeting) *curve {
	var best curve
	for i := range best {
		best[i] = 100
	}
	least := best.misfit(meetings)
	for change := 0.5; change > 0.001; {
		before := least
		for i := range best {
			for _, end := range [2]int{i + 1, len(best)} {
				for _, factor := range [2]float64{1 + change, 1 / (1 + change)} {
					trial := best
					for j := i; j < end; j++ {
						trial[j] *= factor
					}
					if misfit := trial.misfit(meetings); misfit < least {
						best, least = trial, misfit
					}
				}
			}
		}
		if before-least < 1e-4 {
			change /= 2
		}
	}
	return &best
}

// ladder sets the rungs equally far apart, and returns that distance in Elo. The lowest is one step of skill,
// or weaker where the steps would else be too small.
func (c *curve) ladder() (ladder engine.Ladder, step float64) {
	steps := float64(len(ladder) - 1)
	top := c.elo(topSkill)
	step = max((top-c.elo(engine.SkillStep))/steps, min(usualStep, top/steps))
	skill := engine.Skill(1)
	for i := range ladder {
		for skill < engine.MaxSkill && c.elo(skill) < top-(steps-float64(i))*step-1e-6 {
			skill++
		}
		ladder[i] = skill
	}
	return ladder, step
}

// withLadder returns the table with one ladder's line replaced.
func withLadder(table, name string, ladder engine.Ladder) string {
	line := regexp.MustCompile(`(?m)^` + name + ` .*$`)
	return line.ReplaceAllLiteralString(table, name+" "+strings.Trim(fmt.Sprint(ladder), "[]"))
}
