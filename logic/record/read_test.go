package record_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

func read(t *testing.T, text string) record.Record {
	t.Helper()
	r, _, err := record.Read([]byte(text))
	require.NoError(t, err, "%q", text)
	return r
}

func movesOf(r record.Record) string {
	var texts []string
	for _, m := range r.Position.Moves() {
		texts = append(texts, m.String())
	}
	return strings.Join(texts, " ")
}

// gameOf returns the rules and the moves, without the tags.
func gameOf(r record.Record) string { return string(record.Record{Position: r.Position}.Five()) }

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return string(data)
}

func wide(order binary.ByteOrder, units []uint16) string {
	data, _ := binary.Append(nil, order, units)
	return string(data)
}

// savings are ways in which an editor changes a file of any format.
var savings = map[string]func(string) string{
	"as it is":     func(s string) string { return s },
	"BOM":          func(s string) string { return "\uFEFF" + s },
	"UTF-16 LE":    func(s string) string { return wide(binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+s))) },
	"UTF-16 BE":    func(s string) string { return wide(binary.BigEndian, utf16.Encode([]rune("\uFEFF"+s))) },
	"DOS end":      func(s string) string { return s + "\x1a" },
	"no last line": strings.TrimSpace,
}

// typings are ways in which people write a file of any format.
var typings = map[string]func(string) string{
	"clean":       func(s string) string { return s },
	"CRLF":        func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
	"CR":          func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
	"upper case":  strings.ToUpper,
	"lower case":  strings.ToLower,
	"title":       func(s string) string { return "Club night, table 2 (final)\n\n" + s },
	"close title": func(s string) string { return "René against Ben\n=====\n" + s },
	"colon title": func(s string) string { return "Round 3: the final\n" + s },
	"comment":     func(s string) string { return "# h8 was the plan\n" + s },
	"indented":    func(s string) string { return "\n \t" + strings.ReplaceAll(s, "\n", " \n\t") },
	"spaced":      func(s string) string { return strings.ReplaceAll(s, "\n", "\n\n") },
	"no gap":      func(s string) string { return strings.ReplaceAll(s, "\n\n", "\n") },
	"colons":      func(s string) string { return strings.ReplaceAll(s, ": ", " : ") },
	"commas":      func(s string) string { return strings.ReplaceAll(s, ",", " , ") },
	"fenced":      func(s string) string { return "```\n" + s + "```\n" },
}

func TestEveryFormatInEveryForm(t *testing.T) {
	const opening = "game: freestyle\nsize: 15\n\nh8 i9 h9 h10 g9\n"
	sliding := sample(t, "sliding.five")
	for text, want := range map[string]string{
		sliding:                   "game: gobang\nsize: 9\nstones: 5\nslide: yes\n\na1 b1 e5 c1 d1 a9 c9 e9 g9 i9 i9-h8 e5-e6\n",
		sample(t, "branches.sgf"): opening,
		sample(t, "trailer.psq"):  opening,
		sample(t, "numbered.txt"): opening,
		sample(t, "club.rif"):     strings.Replace(opening, "freestyle", "renju", 1),
		strings.Replace(sample(t, "swap.pgn"), "Ben", "René", 1): strings.Replace(opening, "freestyle", "standard", 1),
		sample(t, "old.rec"):                       strings.Replace(opening, "15", "20", 1),
		"https://www.gomocalc.com/#/h8i9h9h10g9\n": opening,
		"h8 i9 h9 h10 g9\n":                        opening,
		read(t, sliding).Link("") + "\n":           gameOf(read(t, sliding)),
		"game: gotoku\n\nc3 *c3 *d4 draw\n":        "game: gotoku\nsize: 6\n\nc3 *c3 *d4 draw\n",
	} {
		for saving, save := range savings {
			for typing, write := range typings {
				r, source, err := record.Read([]byte(save(write(text))))
				require.NoError(t, err, "%s, %s: %q", saving, typing, text)
				require.Equal(t, want, gameOf(r), "%s, %s: %q", saving, typing, text)
				require.Equal(t, 1, source.Games, "%s, %s: %q", saving, typing, text)
				if name := r.Tag("black"); name != "" {
					require.Equal(t, "rené", strings.ToLower(name), "%s, %s", saving, typing)
				}
			}
		}
	}
}

func TestWaysToWriteMoves(t *testing.T) {
	for _, text := range []string{
		"h8,i9,h10", "h8, i9, h10.", "h8;i9;h10", "h8i9h10", "H8I9H10", "h8\ti9\th10", "h8\ni9\nh10", "h8\u00a0i9\u200b h10",
		"1. H8 I9 2. H10", "1.h8 2.i9 3.h10", "1) h8\n2) i9\n3) h10", "1 h8 i9\n2 h10", "1: h8\n2: i9\n3: h10", "1h8 2i9 3h10",
		"1. h8\n1... i9\n2. h10", "1. h8!? i9 2. h10 1-0", "1 - h8\n2 - i9\n3 - h10", "- h8\n- i9\n- h10", "#1 h8\n#2 i9\n#3 h10",
		"ｈ８，ｉ９、ｈ１０", `"h8","i9","h10"`, `["h8", "i9", "h10"]`, "(h8 i9 h10)", "h08 i09 h10",
		"Moves: h8 i9 h10", "Moves:\nh8 i9 h10", "Züge: h8 i9 h10", "No. Black White\n1 h8 i9\n2 h10",
		"h8 i9 # so far so good\nh10", "h8 i9\nh10\n\nBlack wins on time", "h8 i9\nnote: risky\nh10",
		"Time control 5+3\nh8 i9 h10", "h8 i9 h10\nTime control 5+3", "Time 5\nh8 i9 h10\nTime 10min", "Time: 5+3\nh8 i9 h10\npass: none",
		"Draw\nh8 i9 h10\nDraw agreed", "Time\n\nh8 i9 h10\nWhite did not pass", "Pass 2\nh8 i9 h10\nLost on time.", "Time trial U12\nh8 i9 h10",
		"Draw: no\nh8 i9 h10", "Züge: h8 i9 h10\nEnd: time", "Pass\nsize: 15\nh8 i9 h10",
		"Game 1\nh8 i9 h10", "U12\nsize: 15\nh8 i9 h10", "Table B2\n\nh8 i9 h10", "Table B2\ngame: freestyle\nh8 i9 h10",
	} {
		r, source, err := record.Read([]byte(text))
		if assert.NoError(t, err, text) {
			assert.Equal(t, "h8 i9 h10", movesOf(r), text)
			assert.Equal(t, record.Source{Games: 1}, source, text)
		}
	}
	const placed = "game: gomoku\nstones: 5\nslide: yes\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9\n"
	for _, slides := range []string{"b9 - b8 a1 -a2", "b9–b8, a1—a2", "b9-b8a1-a2", "11. B9-B8 12. A1-A2"} {
		assert.True(t, strings.HasSuffix(movesOf(read(t, placed+slides)), "b9 b9-b8 a1-a2"), slides)
	}
	assert.Equal(t, "c3 *c3 *d4", movesOf(read(t, "game: gotoku\nc3*c3 * d4")))
}

func TestWaysToWriteTags(t *testing.T) {
	const want = "game: standard\nsize: 19\nsetup-black: a1 b2\nfirst: white\n\nh8\n"
	for _, text := range []string{
		"FIRST:White\nSize\t:\t19x19\nSetup Black: A1, B2\nsetup-white: none\ngame: Standard\nh8",
		"Game: the final\ngame = standard\nsize 19\nsetup_black：a1b2\nfirst: white\nslide: no\nsize: 19\n\nh8",
		"game: standard\nsetup-black: a1 b2\nfirst: white\n\nh8\n\nsize: 19",
	} {
		assert.Equal(t, want, gameOf(read(t, text)))
	}
	r := read(t, "A title\nEvent: Club night: final\ngame: gomoku\nsource: https://example.org/#top\nempty:\n\nh8\nresult: open")
	assert.Equal(t, []record.Tag{{"Event", "Club night: final"}, {"source", "https://example.org/#top"}, {"empty", ""}, {"result", "open"}},
		r.Tags)
	assert.Equal(t, "Club night: final", r.Tag("event"))
	assert.Zero(t, read(t, "black: Anna").Position.Ply())
}

func TestSeveralGames(t *testing.T) {
	const first = "h8 i9 h9"
	link := read(t, first).Link("https://example.org/")
	for _, text := range []string{
		"game: gomoku\n\nh8 i9 h9\n\ngame: gotoku\n\na1",
		"First\ngame: gomoku\n\nh8 i9 h9\n\nSecond\nblack: Ben\ngame: gomoku\n",
		"black: Anna\n\nh8 i9 h9\n\nblack: Ben\n\na1 b2",
		"Round 1\nh8 i9 h9\nRound 2\na1 b2",
		"Game 1: h8 i9 h9\nGame 2: h8 g7 g8",
		"1. h8 i9\n2. h9\n1. a1 b2",
		"1. h8 i9 2. h9\n1. a1 b2",
		"h8 i9 h9\nh8 g7",
		"h8 i9 h9\ni9 a1 h8",
		"h8 i9\nh9\n\nh8 g7\ng8",
		"(;B[hh];W[ig];B[hg]) and (c) then (;B[aa]",
		"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n8,7,0\n-1\nPiskvorky 20x20, 11:11, 0\n1,1,0",
		link + "\n" + link + "\n" + read(t, "a1").Link(""),
	} {
		r, source, err := record.Read([]byte(text))
		if assert.NoError(t, err, text) {
			assert.Equal(t, first, movesOf(r), text)
			assert.Equal(t, 2, source.Games, text)
		}
	}
}

func TestSGF(t *testing.T) {
	for _, text := range []string{
		"(;B[hh];W[ig])", "( ; B [hh]\n; W [ig] ; B[] ; W[tt])", "(GM[4];B[hh];W[ig])", "(;SiZe[15:15];Black[hh];White[ig])",
		"(;B[h8];W[i9])", "((;B[hh](;W[ig])(;W[aa];B[aa])))", "Game record: (;GM[4]\n;B[hh]\n(;W[ig]))", "size: 19\n(;B[hh];W[ig])",
		`(;C[a \] ;B[aa\] ( \\];B[hh]C[\\\]);B[bb\]];W[ig])`,
		"(;C[中\\];B[aa\\]];B[hh]C[中\\\\];W[ig])",
		"(;C[see\nhttps://example.org/#five1aaaa\nPiskvorky 20x20, 11:11, 0\ngame: gotoku];B[hh];W[ig])",
		"(;PB[Ren\xe9];B[hh];W[ig]C[\xe9])\nsee [1]",
	} {
		r, source, err := record.Read([]byte(text))
		if assert.NoError(t, err, "%q", text) {
			assert.Equal(t, "game: freestyle\nsize: 15\n\nh8 i9\n", gameOf(r), "%q", text)
			assert.Equal(t, 1, source.Games, "%q", text)
		}
	}
	for text, want := range map[string]string{
		"(;)":                                 "game: freestyle\nsize: 15\n\n",
		"(;AB[ah:bi]AW[aa]SZ[9];AE[ah]PL[W])": "game: freestyle\nsize: 9\nsetup-black: a1 b1 b2\nsetup-white: a9\nfirst: white\n\n",
		"(;SZ[20];W[tt])":                     "game: freestyle\nsize: 20\nfirst: white\n\nt1\n",
		"(;PB[A\\]\\\\\\\nB]PW[ ]C[x y])":     "game: freestyle\nsize: 15\nblack: A]\\B\ncomment: x y\n\n",
	} {
		assert.Equal(t, want, string(read(t, text).Five()))
	}
}

func TestPSQ(t *testing.T) {
	for _, moves := range []string{
		"8,8,0\n9,7,0", "8,8\n9,7\n0", "1. 8,8,0\n2. 9,7,0\n1,Fastgame", "8;8;0\n9\t7\t-1\n7up.exe\n2,3\n-1", "1 8,8,0\n2 9,7,0\n",
	} {
		assert.Equal(t, "h8 i9", movesOf(read(t, "Piskvorky 15x15, 11:11, 0\n"+moves)), moves)
	}
}

func TestFaults(t *testing.T) {
	const psq = "Piskvorky 15x15, 11:11, 0\n8,8,0\n"
	for _, c := range []struct {
		text  string
		cause record.Cause
		says  string
	}{
		{strings.Repeat(" ", record.MaxBytes-1) + "h8", record.TooLarge, "8 MB"},
		{strings.Repeat("(;C[]", 1001) + strings.Repeat(")", 1001), record.TooDeep, "1,000"},
		{strings.Repeat("(;", 5000), record.TooDeep, "1,000"},
		{strings.Repeat("(", 5000), record.TooDeep, "1,000"},
		{"(;B[hh](;W[aa])" + strings.Repeat("(;", 1000), record.TooDeep, "1,000"},
		{"", record.Empty, "empty"},
		{"\uFEFF \r\n", record.Empty, "empty"},
		{"Dear Anna,\nsee you at 8.", record.UnknownFormat, ".five"},
		{"name: test\nversion: 2", record.UnknownFormat, ".five"},
		{"\xffRenLib\xff\x03\x00", record.CutOffFile, "cut off"},
		{"PK\x03\x04(;B[hh])", record.UnknownFormat, "ZIP"},
		{"\xff\xfe\x00\x00h\x00\x00\x008\x00\x00\x00", record.UnknownFormat, "UTF-32"},
		{"\x89PNG\r\n", record.UnknownFormat, "PNG"},
		{"<?xml version=\"1.0\"?>\n<move>\nh8 i9\n</move>", record.UnknownFormat, "XML"},
		{`{"game": "gomoku"}`, record.UnknownFormat, "JSON"},
		{"[Event \"x\"]\n\n1. e4 e5", record.UnknownFormat, "PGN"},
		{"h8 i9\x00\x01\x02 and more text", record.UnknownFormat, ".five"},
		{"(;GM[2];B[dc])", record.UnknownFormat, "GM[2]"},
		{"game: caro\n\nh8", record.BadTag, "caro"},
		{"game: five in a row\n\nh8", record.BadTag, "five in a row"},
		{"game: gotoku\nsize: 15", record.BadTag, "size 15"},
		{"slide: yes\n\nh8", record.BadTag, "slide"},
		{"game: gomoku\nslide: maybe", record.BadTag, "maybe"},
		{"game: gotoku\nOpening: Swap2", record.BadTag, "opening"},
		{"game: gotoku\nsetup-black: a1\nsetup-brown: c3", record.BadTag, "brown"},
		{"game: gotoku\nsetup-black: a1\nsetup-white-dot: x", record.BadTag, "x is not a point"},
		{"game: gobang\nfirst: white\npairs-black: 1\npairs-black: 2", record.BadTag, "twice"},
		{"stones: 0", record.BadTag, "stones"},
		{"size: 15x19", record.BadTag, "square"},
		{"size: 15\nsize: 19", record.BadTag, "twice"},
		{"setup-black: h8 x", record.BadTag, "x is not a point"},
		{"(;SZ[21])", record.BadTag, "size 21"},
		{"(;SZ[9]AB[jj])", record.BadTag, "jj"},
		{"Piskvorky 20x15, 11:11, 0", record.BadTag, "square"},
		{"h8 i9 oops h9", record.BadMove, "move 3 (oops)"},
		{"h8 i9 h100", record.BadMove, "move 3 (h100)"},
		{"h8 i9 99 h9", record.BadMove, "move 3 (99)"},
		{"h8x\ni9", record.BadMove, "move 1 (h8x)"},
		{"h8\nskip\ni9", record.BadMove, "move 2 (skip)"},
		{"h8\nhh", record.BadMove, "move 2 (hh)"},
		{"game: gomoku\n\nskip\nh8", record.BadMove, "move 1 (skip)"},
		{"game: gomoku\n\nh8 zz\nnote: x", record.BadMove, "move 2 (zz)"},
		{"h8 \x1b" + strings.Repeat("x", 99), record.BadMove, "move 2 (?xxxxxxxxxxxxxxxxxxxxxxx...)"},
		{"(;B[hh];W[hz])", record.BadMove, "move 2 (W[hz])"},
		{"(;B[hh];[aa])", record.BadMove, "move 2 ([aa])"},
		{"(;C[x]\x1b[0m;B[hh];W[aa])", record.BadMove, "move 1 ([0m;B[hh])"},
		{"(;B[hh];B[aa])", record.OutOfTurn, "move 2 (B[aa])"},
		{psq + "9,x,0", record.BadMove, "move 2 (9,x,0)"},
		{psq + "16,1,0", record.BadMove, "move 2 (16,1,0)"},
		{psq + "oops\n9,9,0", record.BadMove, "move 2 (oops)"},
		{"(;B[hh];W[ig]", record.CutOffFile, "cut off"},
		{"(;B[hh];W[i", record.CutOffFile, "cut off"},
		{"https://example.org/#five3abc", record.NewerVersion, "newer"},
	} {
		_, _, err := record.Read([]byte(c.text))
		var fault *record.Error
		if label := c.text[:min(len(c.text), 60)]; assert.ErrorAs(t, err, &fault, "%q", label) {
			assert.Equal(t, c.cause, fault.Cause, "%q", label)
			assert.Contains(t, err.Error(), c.says, "%q", label)
		}
	}
}

func TestInputAtTheLimitsIsRead(t *testing.T) {
	tools.Slow(t, "it reads megabytes")
	assert.Equal(t, "h8", movesOf(read(t, strings.Repeat(" ", record.MaxBytes-2)+"h8")))
	assert.Equal(t, "h8", movesOf(read(t, strings.Repeat("(;", 1000)+"B[hh]"+strings.Repeat(")", 1000))))
}

// A slip in one game that runs over several lines must not pass for several games.
func TestIllegalMoves(t *testing.T) {
	for text, want := range map[string]string{
		"h8 i9\nh9 h8":                       "move 4 (h8): the point is occupied",
		"h8 i9 h9\na1 i9 b2":                 "move 5 (i9): the point is occupied",
		"game: gomoku\n\nh8 i9 h9\nh8 i9 h9": "move 4 (h8): the point is occupied",
		"a1 a2 b1 b2 c1 c2 d1 d2 e1\ne2":     "move 10 (e2): the game is over",
		"1. h8 i9\n2. h8 g7":                 "move 3 (h8): the point is occupied",
		"h8 resign i9":                       "move 3 (i9): the game is over",
		"(;B[hh];W[hh];W[aa])":               "move 2 (h8): the point is occupied",
		"(;B[ph])":                           "move 1 (p8): the point is off the board",
		"Piskvorky 9x9\n1,1,0\n1,1,0":        "move 2 (a9): the point is occupied",
	} {
		_, _, err := record.Read([]byte(text))
		assert.ErrorAs(t, err, new(*logic.MoveError), text)
		assert.EqualError(t, err, want)
	}
}

// The files of other programs lie beside the checkout, and are no part of the project.
func TestFilesOfOtherPrograms(t *testing.T) {
	const folder = "records/"
	expected := gametest.Shared(t, folder+"expected.jsonl")
	for line := range bytes.Lines(expected) {
		var want struct {
			File, Reason, Result string
			ToMove               string `json:"to_move"`
			Board                []string
		}
		require.NoError(t, json.Unmarshal(line, &want))
		data := gametest.Shared(t, folder+want.File)
		p := read(t, string(data)).Position
		assert.Equal(t, want.Board, p.Rows(), want.File)
		assert.Equal(t, want.Reason, p.Outcome().Reason.String(), want.File)
		if p.Over() {
			assert.Equal(t, want.Result, p.Outcome().Winner.String(), want.File)
		} else {
			assert.Equal(t, want.ToMove, p.Turn().String(), want.File)
		}
	}
}
