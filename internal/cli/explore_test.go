package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic/record"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "games")
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

const threeGames = `<game bresult="1"><move>h8 i9 j8</move></game><game bresult="0.5"><move>h8 g7</move></game>
<game bresult="0"><move>h8 h9</move></game>`

func TestExplore(t *testing.T) {
	games := fileWith(t, threeGames)
	assert.JSONEq(t, `{"games": 3, "moves": [{"move": "g7", "games": 2, "black": 1, "white": 0, "draws": 1},
		{"move": "h9", "games": 1, "black": 0, "white": 1, "draws": 0}]}`, succeed(t, "h8", "explore", "--json", "--in", games, "-"))
	assert.JSONEq(t, `{"games": 0, "moves": []}`, succeed(t, threeGames, "explore", "--json", "--in", "-", fileWith(t, "a1")))
	assert.Equal(t, `games that reach this position: 2 of 3

move        games    black    white    draws
f8              1        1        0        0
`, succeed(t, "h8 g9", "explore", "-", "--in", games))

	assert.JSONEq(t, `{"games": 3, "moves": [{"move": "i9", "games": 3, "black": 1, "white": 0, "draws": 1}]}`,
		succeed(t, "h8", "explore", "--json", "--in", fileWith(t, "h8 i9 1-0\nh8 i9 j8 1/2-1/2\nh8 i9 a1\n"), "-"))

	got := invoke("h8", "explore", "--json", "--in", fileWith(t, threeGames+`<game><move>h8 h8</move></game><game>`), "-")
	assert.Contains(t, got.stdout, `{"games":3,`)
	const note = "fiverow: 2 of 5 games cannot be read, and are left out; the first is game 4: move 2 (h8): the point is occupied\n"
	assert.Equal(t, note, got.stderr)
	assert.Zero(t, got.status)
}

func TestExploreNamesWhatIsWrong(t *testing.T) {
	games := fileWith(t, threeGames)
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"-"}, 2, "--in"},
		{[]string{"--in", games}, 2, "POSITION"},
		{[]string{"--in", "-", "-"}, 2, "both"},
		{[]string{"--in", games + "x", "-"}, 1, "cannot read"},
		{[]string{"--in", games, fileWith(t, "h8 h8")}, 1, "the position: move 2"},
		{[]string{"--in", fileWith(t, "(;B[hh];W[hh])(;GM[2])"), "-"}, 1, "none of the 2 games"},
	} {
		got := invoke("h8", append([]string{"explore"}, c.args...)...)
		assert.Equal(t, c.status, got.status, c.says)
		assert.Contains(t, got.stderr, c.says)
		assert.Empty(t, got.stdout)
	}
}

func TestEveryCommandTakesALargeFileOfManyGames(t *testing.T) {
	text := strings.Repeat(`<game bresult="1"><move>h8</move><info>`+strings.Repeat("Long. ", 2000)+"</info></game>\n", 750) + threeGames
	require.Greater(t, len(text), record.MaxBytes)
	name := fileWith(t, text)
	assert.Contains(t, succeed(t, text, "convert", "--to", "five", "--nth", "753", "-"), "h8 h9")
	assert.Contains(t, succeed(t, "h8", "explore", "--json", "--in", name, "-"), `{"games":753,`)

	require.NoError(t, os.Truncate(name, record.MaxStreamBytes+1))
	for _, args := range [][]string{{name}, {"show", name}, {"explore", "--in", name, "-"}} {
		assert.Equal(t, outcome{status: 1, stderr: "fiverow: the input is over the limit of 200 MB\n"}, invoke("h8", args...))
	}
}
