package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/arena"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

func TestTheFitFindsEvenStepsOnAKnownCurve(t *testing.T) {
	var truth curve
	var meetings []meeting
	for i := range truth {
		truth[i] = 250 / (1 + float64(i*i)/60)
		lower := engine.Skill(i) * engine.SkillStep
		meetings = append(meetings, meeting{upper: lower + engine.SkillStep, lower: lower, points: 2000 * expected(truth[i]), games: 2000})
	}
	ladder, step := fit(meetings).ladder()
	for i := range len(ladder) - 2 {
		assert.InDelta(t, step, truth.elo(ladder[i+1])-truth.elo(ladder[i]), 10)
	}
	assert.InDelta(t, step, truth.elo(topSkill)-truth.elo(ladder[len(ladder)-2]), 10)
}

func TestPlayedStepsAreKeptAndRewriteJustTheirLadder(t *testing.T) {
	const table = "# ladders\ngomoku 1 2 3\nsliding 100 200 300 400 500 600 700 800 900 1000 1100 1800\n"
	s := settings{folder: t.TempDir(), table: filepath.Join(t.TempDir(), "scale.txt"), games: 2, parallel: 1, to: 600}
	require.NoError(t, os.WriteFile(s.table, []byte(table), 0o644))
	require.Error(t, s.run("fit", "sliding"))
	require.NoError(t, s.run("steps", "sliding"))
	require.NoError(t, s.run("steps", "sliding"))
	meetings, err := readMeetings(s.folder, "sliding")
	require.NoError(t, err)
	require.Len(t, meetings, 1)
	assert.Equal(t, meeting{upper: 200, lower: 100, points: meetings[0].points, games: 2}, meetings[0])

	require.NoError(t, s.run("fit", "sliding"))
	written, err := os.ReadFile(s.table)
	require.NoError(t, err)
	assert.Contains(t, string(written), "# ladders\ngomoku 1 2 3\nsliding ")
	assert.NotEqual(t, engine.ReadScale(table, "sliding"), engine.ReadScale(string(written), "sliding"))
}

func TestAStyleThatLosesGetsSkillAndOneThatWinsGivesIt(t *testing.T) {
	ladder := engine.Ladder{100, 200, 340}
	assert.Zero(t, shortfall(0.5, ladder, 1))
	assert.Equal(t, engine.Skill(120), shortfall(0.26, ladder, 1))
	assert.Equal(t, engine.Skill(-120), shortfall(0.74, ladder, 1))
}

func TestStylesShowInPlay(t *testing.T) {
	tools.Slow(t, "it takes long")
	rules := logic.Gobang.Rules()
	rules.Size = 11
	s := settings{folder: t.TempDir(), games: 20, parallel: 1}
	openings := remembered(arena.SeededOpenings(rules, 1))
	for style, habit := range map[string]func(habits) int{
		"attacks":  func(h habits) int { return h.builds },
		"blocks":   func(h habits) int { return h.blocks },
		"captures": func(h habits) int { return h.takes },
	} {
		games, err := s.meet("gobang", rules, openings, "skill=550,style="+style, "skill=550")
		require.NoError(t, err)
		both, err := habitsIn(games, openings, 550)
		require.NoError(t, err)
		assert.Greater(t, habit(both[0]), habit(both[1]), style)
	}
}
