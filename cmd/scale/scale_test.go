package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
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

func TestAStoppedMeasurementGoesOnAndRewritesJustItsScale(t *testing.T) {
	tools.Slow(t, "it takes long")
	const table = "# ladders\ngomoku 1 2 3\nsliding 4 5 6\nsliding-styles 7 8 9\n"
	s := settings{folder: t.TempDir(), table: filepath.Join(t.TempDir(), "scale.txt"), games: 1, parallel: 2, ceiling: 300}
	require.NoError(t, os.WriteFile(s.table, []byte(table), 0o644))
	measure := func() (report, written string, files []string) {
		var out strings.Builder
		s.out = &out
		require.NoError(t, s.run("measure", "sliding"))
		text, err := os.ReadFile(s.table)
		require.NoError(t, err)
		files, err = filepath.Glob(filepath.Join(s.folder, "*"))
		require.NoError(t, err)
		return out.String(), string(text), files
	}
	report, written, files := measure()
	assert.Regexp(t, `^# ladders\ngomoku 1 2 3\nsliding( \d+){11} 1800\nsliding-styles( -?\d+){12}\n$`, written)
	assert.Regexp(t, `(?s)sliding 600: .*sliding fox: .*sliding 2400: `, report)

	for _, file := range files[len(files)/2:] {
		require.NoError(t, os.Remove(file))
	}
	reportAgain, writtenAgain, filesAgain := measure()
	assert.Equal(t, report, reportAgain)
	assert.Equal(t, written, writtenAgain)
	assert.Equal(t, files, filesAgain)
}

func TestSlowMeetingsHaveFewerGamesExceptTheTopStep(t *testing.T) {
	for skill, want := range map[engine.Skill]int{1100: 600, 1101: 200, 1300: 200, 1301: 100, 1600: 50, topSkill: 200} {
		assert.Equal(t, want, settings{games: 200}.gamesAt(skill), skill)
	}
}

func TestAStyleThatLosesGetsSkillAndOneThatWinsGivesIt(t *testing.T) {
	ladder := engine.Ladder{100, 200, 340}
	assert.Zero(t, shortfall(0.5, ladder, 1))
	assert.InDelta(t, 120, shortfall(0.26, ladder, 1), 0.5)
	assert.InDelta(t, -120, shortfall(0.74, ladder, 1), 0.5)
}

func TestStylesShowInPlay(t *testing.T) {
	tools.Slow(t, "it takes long")
	rules := logic.Gobang.Rules()
	rules.Size = 11
	c := course{settings: settings{folder: t.TempDir(), games: 7, parallel: 1}, rules: rules}
	c.begin(1)
	for style, habit := range map[string]func(habits) int{
		"attacks":  func(h habits) int { return h.builds },
		"blocks":   func(h habits) int { return h.blocks },
		"captures": func(h habits) int { return h.takes },
	} {
		games, err := c.meet(contestant{spec: "skill=550,style=" + style}, contestant{spec: "skill=550"})
		require.NoError(t, err)
		both, err := habitsIn(games, c.openings, 550)
		require.NoError(t, err)
		assert.Greater(t, habit(both[0]), habit(both[1]), style)
	}
}
