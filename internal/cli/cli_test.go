package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/cli"
)

type outcome struct {
	launch         *cli.Launch
	status         int
	stdout, stderr string
}

func invoke(stdin string, args ...string) outcome {
	var stdout, stderr bytes.Buffer
	launch, status := cli.Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{launch, status, stdout.String(), stderr.String()}
}

func succeed(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	got := invoke(stdin, args...)
	require.Equal(t, outcome{stdout: got.stdout}, got)
	return got.stdout
}

func TestShowPrintsEveryCase(t *testing.T) {
	cases, err := os.ReadFile("../../logic/testdata/cases.jsonl")
	require.NoError(t, err)
	club, err := os.ReadFile("../../logic/testdata/club.jsonl")
	require.NoError(t, err)
	for line := range bytes.Lines(append(cases, club...)) {
		var want, got map[string]json.RawMessage
		var five string
		require.NoError(t, json.Unmarshal(line, &want))
		require.NoError(t, json.Unmarshal(want["record"], &five))
		require.NoError(t, json.Unmarshal([]byte(succeed(t, five, "show", "--json", "-")), &got))
		for _, field := range []string{"to_move", "result", "reason", "board"} {
			require.JSONEq(t, string(want[field]), string(got[field]), five)
		}
		for _, field := range []string{"legal", "forbidden"} {
			if want[field] != nil {
				var wanted, listed []string
				require.NoError(t, json.Unmarshal(want[field], &wanted))
				require.NoError(t, json.Unmarshal(got[field], &listed))
				require.NotNil(t, listed, five)
				require.ElementsMatch(t, wanted, listed, five)
			}
		}
		require.NotRegexp(t, "\n\n$", succeed(t, five, "show", "-"), "the verdict has no words")
	}
}

func TestShowNamesTheOpening(t *testing.T) {
	assert.Contains(t, succeed(t, "game: renju\n\nh8 g8 g7 a1", "show", "--json", "-"), `"opening_name":"Kagetsu"`)
	assert.Contains(t, succeed(t, "game: renju\n\nh8 g8", "show", "--json", "-"), `"opening_name":null`)
	assert.Contains(t, succeed(t, "game: renju\n\nh8 h9 h6", "show", "-"), "renju, 15x15, Zuisei\n")
}

func TestShowPrintsABoard(t *testing.T) {
	assert.Equal(t, `gotoku, 6x6
black: Anna [2J

   a b c d e f
 6 . . . . . . 6
 5 . . . . . . 5
 4 . . . . . . 4
 3 . .(W). . . 3
 2 . . . . . . 2
 1 . . . . . . 1
   a b c d e f

in hand: black 4, white 5
browns (n) left: 10
white's dot (W) on c3 covers b
move 2: *c3
black to move
`, succeed(t, "game: gotoku\nblack: Anna\x1b[2J\n\nc3 *c3", "show", "-"))
	assert.Contains(t, succeed(t, "h8 resign", "show", "-"), "black wins: white resigned\n")
}

func TestAGameComesFromAFileALinkOrStandardInput(t *testing.T) {
	const five = "game: gobang\nsize: 15\nstones: 40\n\nh8 i9\n"
	dir := t.TempDir()
	t.Chdir(dir)
	require.NoError(t, os.WriteFile("-game #five1.sgf", []byte(five), 0o600))
	file := filepath.Join(dir, "-game #five1.sgf")
	link := succeed(t, five, "convert", "--to", "link", "--base", "https://example.org/", "-")
	require.Regexp(t, "^https://example.org/#five2[a-z2-7]+\n$", link)

	for _, args := range [][]string{
		{"--to", "five", file}, {file, "--to=FIVE"}, {"--to", "five", "--", filepath.Base(file)},
		{"-to", "five", link}, {link[len("https://example.org/"):], "--to", "five"}, {"-", "--to", "five"},
	} {
		assert.Equal(t, five, succeed(t, link, append([]string{"convert"}, args...)...))
	}
	assert.Equal(t, outcome{launch: &cli.Launch{}}, invoke(""))
	assert.Equal(t, outcome{launch: &cli.Launch{Game: []byte(five)}}, invoke("", file))
	assert.Equal(t, outcome{launch: &cli.Launch{LinkBase: "https://example.org/"}}, invoke("", "--base", "https://example.org/"))
	assert.Equal(t, outcome{launch: &cli.Launch{Game: []byte(link)}}, invoke("", link))
}

func TestSeveralGamesAreMentioned(t *testing.T) {
	got := invoke("(;B[hh])(;B[aa])", "convert", "--to", "sgf", "-")
	assert.Equal(t, outcome{
		stdout: "(;FF[4]GM[4]CA[UTF-8]SZ[15]\n;B[hh])\n",
		stderr: "fiverow: the input holds 2 games; this is the first, and --nth picks another\n",
	}, got)
}

func TestNthPicksAGameInEveryCommand(t *testing.T) {
	const second = "game: freestyle\nsize: 9\n\na9 a1 b9 c1 c9 e1 d9 g1\n"
	const file = "game: gomoku\n\nh8 h8\n\n" + second
	for _, args := range [][]string{{"show", "-"}, {"convert", "--to", "link", "-"}, {"move", "--time", "20ms", "-"}} {
		assert.Equal(t, succeed(t, second, args...), succeed(t, file, append(args, "--nth", "2")...))
	}
	assert.Contains(t, succeed(t, file, "review", "--time", "1ms", "--nth=2", "-"), "g1")
	assert.Equal(t, outcome{launch: &cli.Launch{Game: []byte(file), Nth: 2}}, invoke(file, "--nth", "2", "-"))
	assert.Equal(t, outcome{launch: &cli.Launch{Game: []byte(file)}}, invoke(file, "-"))
}

func TestWhatAFileSaysBesideItsMovesIsTold(t *testing.T) {
	got := invoke("(;RE[W+R];B[hh](;W[aa])(;W[hh]))", "show", "-")
	assert.Contains(t, got.stdout, "black to move\nthe file's result: white won\n")
	assert.Equal(t, "fiverow: a variation is cut short: move 2 (h8): the point is occupied\n", got.stderr)
}

func TestFailuresPrintOneLine(t *testing.T) {
	for _, c := range []struct {
		args, stdin string
		status      int
		says        string
	}{
		{"show --json -", "h8 i9 h8", 1, "move 3 (h8): the point is occupied"},
		{"show -", "game: gotoku\nsize: 15", 1, "size 15"},
		{"show -", strings.Repeat("h8 ", 3<<20), 1, "8 MB"},
		{"show missing.five", "", 1, "cannot read missing.five"},
		{"show .", "", 1, "cannot read ."},
		{"show https://example.org/#five1lb4a", "", 1, "cut off"},
		{"missing.five", "", 1, "cannot read missing.five"},
		{"-", "h8 h8", 1, "occupied"},
		{"convert --to sgf -", "game: gotoku", 1, "cannot hold gotoku"},
		{"convert --to psq -", "setup-black: h8", 1, "cannot hold set-up stones"},
		{"show", "", 2, "give a FILE"},
		{"show a b", "", 2, "one FILE"},
		{"show --jsn -", "", 2, "--jsn"},
		{"convert -", "h8", 2, "--to"},
		{"convert --to pdf missing.five", "", 2, "--to"},
		{"convert - --to", "", 2, "--to"},
		{"shwo x.five", "", 2, "neither a command nor a file"},
		{"show --nth 3 -", "(;)(;)", 1, "no game 3: the input holds 2"},
		{"show -", "(;B[hh];W[hh])(;)", 1, "game 1 of 2: move 2"},
		{"--nth 2 -", "h8", 1, "no game 2"},
		{"show https://example.org/game/12345", "", 1, "only an id"},
		{"show --nth 0 -", "h8", 2, "--nth"},
		{"--nth 2", "", 2, "needs a FILE"},
		{"--nope", "", 2, "--nope"},
	} {
		got := invoke(c.stdin, strings.Fields(c.args)...)
		assert.Equal(t, outcome{status: c.status, stderr: got.stderr}, got, c.args)
		assert.Contains(t, got.stderr, c.says)
		assert.Equal(t, 1, strings.Count(got.stderr, "\n"), got.stderr)
	}
}

func TestHelpAndVersion(t *testing.T) {
	for _, arg := range []string{"--help", "-h", "help"} {
		assert.Contains(t, succeed(t, "", arg), "fiverow convert --to")
	}
	assert.Contains(t, succeed(t, "", "convert", "--help"), "--base address")
	assert.Equal(t, succeed(t, "", "show", "-h"), succeed(t, "", "help", "show"))
	assert.Regexp(t, `^fiverow \d+\.\d+\.\d+`, succeed(t, "", "--version"))
}
