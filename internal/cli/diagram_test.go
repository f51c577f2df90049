package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestConvertDrawsADiagram(t *testing.T) {
	const game = "black: A<b>\nwhite: C&D\n\nh8 i9 pass h9\nstudy: variations and notes\nstudy: 2. i9 [label a1 Z]"
	draw := func(flags ...string) string {
		return succeed(t, game, append([]string{"convert", "--to", "svg", "-"}, flags...)...)
	}
	assert.Contains(t, draw(), ">A&lt;b&gt; – C&amp;D</text>")
	assert.Contains(t, draw(), ">3: pass<")
	assert.Contains(t, draw("--from", "2", "--renumber"), ">2: pass<")
	assert.NotContains(t, draw("--from", "4"), "pass")
	assert.NotContains(t, draw("--no-numbers"), "pass")
	assert.Contains(t, draw("--until", "2"), ">Z<")
	assert.Contains(t, draw("--caption", "Black to win"), ">Black to win</text>")
	assert.NotContains(t, draw("--caption", ""), "&lt;")

	assert.Equal(t, outcome{status: 1, stderr: "fiverow: --from 5: the diagram ends with move 4\n"},
		invoke(game, "convert", "--to", "svg", "--from", "5", "-"))
	assert.Equal(t, 1, invoke(game, "convert", "--to", "svg", "--until", "5", "-").status)
	assert.Equal(t, 2, invoke(game, "convert", "--to", "svg", "--from", "0", "-").status)
	assert.Equal(t, 2, invoke(game, "convert", "--to", "sgf", "--caption", "x", "-").status)
}
