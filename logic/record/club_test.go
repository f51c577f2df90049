package record_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func TestPlayOKNamesSeats(t *testing.T) {
	const head = `[Black "A"] [White "B"] [Result "1-0"] [GameType "61,19"] `
	for words, want := range map[string]string{
		"1. a1 b2 2. c3 d4":                            "a1 b2 c3 d4, A, B+",
		"1. a1 b2 2. c3 black 3. d4 -- 4. e5":          "a1 b2 c3 d4 pass e5, B, W+",
		"1. a1 b2 2. c3 white 3. -- d4 4. -- e5":       "a1 b2 c3 d4 pass e5, A, B+",
		"1. a1 b2 2. c3 d4 3. e5 -- 4. white -- 5. f6": "a1 b2 c3 d4 e5 f6, B, W+",
		"1. a1 b2 2. c3 d4 3. e5 — 4. black f6":        "a1 b2 c3 d4 e5 f6, A, B+",
		"1. a1 {a2} b2 (1... b3) 2. c3 1 - 0 d4":       "a1 b2 c3, A, B+",
	} {
		r := read(t, head+words)
		assert.Equal(t, want, movesOf(r)+", "+r.Tag("black")+", "+r.Tag("result"))
		assert.True(t, r.Position.Rules().Equal(logic.Rules{Game: logic.Standard, Size: 19}))
	}
	assert.Equal(t,
		"game: standard\nsize: 15\nblack: Ben\nresult: B+\nwhite: René\nwhite-rank: 1200\nplace: PlayOK\ntime: 10:00:00\n\nh8 i9 h9 h10 g9\n",
		string(read(t, sample(t, "swap.pgn")).Five()))
	assert.Equal(t, "game: standard\nsize: 15\n\nh8 i9 h9 h10\n", gameOf(read(t, "Look:\n1. h8 i9 2. h9 white 3. -- h10 1-0")))
	assert.Equal(t, "game: renju\nsize: 15\n\nh8\n", gameOf(read(t, "[Game \"Renju\"]\n1. h8")))
	assert.Equal(t, "game: gobang\nsize: 15\nstones: 40\n\nh8\n", gameOf(read(t, "[Event \"Final\"]\ngame: gobang\n\nh8")))
}

func TestRenjuNetNamesPlayersByID(t *testing.T) {
	assert.Equal(t, []record.Tag{{"black", "René"}, {"white", "Ben & > A"}, {"result", "B+"}, {"event", "Club night"}, {"swap", "R--"}},
		read(t, sample(t, "club.rif")).Tags)
	assert.Equal(t, []string{"", "", "bad", "bad", "h8"}, gamesIn(t,
		`<game bresult="0"><move/></game><game/><game><move>h8 x</move></game><game><move>h8 i<game><move>h8</move></game>`))
}

func TestClubFilesOfSeveralGames(t *testing.T) {
	const good = "h8 i9 h9 h10 g9"
	for name, bad := range map[string]string{
		"swap.pgn": "[Event \"?\"]\n[GameType \"61,15\"]\n1. h8 h8\n", "old.rec": "A\nB\n1,1,0\n1,99,0\n",
	} {
		assert.Equal(t, []string{good, "bad", good}, gamesIn(t, sample(t, name)+bad+sample(t, name)), name)
	}
	assert.Equal(t, []string{"a1 b2 c3 d4", "h8"}, gamesIn(t, "1. a1 b2 2. c3 black 3. d4 1-0\n1. h8 0-1"))
	assert.Equal(t, []string{"h8", "a1"}, gamesIn(t, "gomocalc.com/#/h8 or gomocalc.com/#/a1"))
}

func TestPosFiles(t *testing.T) {
	for data, want := range map[string]string{
		"\x03\x70\x62\x00": "h8 i9 a15", "\x02\xe0\x0d\r\n": "o1 n15",
		"\x09pabqr_`oO": "h8 h9 i9 i8 j8 f9 g9 g8 e10", "\nh8 i9,j10\n": "h8 i9 j10",
	} {
		assert.Equal(t, want, movesOf(read(t, data)))
	}
}

func TestAddressesOfOtherSites(t *testing.T) {
	for _, text := range []string{
		"https://www.gomocalc.com/#/h8i9h10", "Look: <gomocalc.com/#/H8I9H10>.", "see https://gomocalc.com/#/h8i9h10, it wins", "h8_i9_h10",
		"https://www.playok.com/p/?g=gm+h8i9h10#3", "[game](https://www.playok.com/p/?g=gm%2Bh8i9h10&x=1)",
		"> https://www.gomocalc.com/#/h8i9h1\n> 0\nBye",
		"https://www.playok.com/p/?g=gm12345\nh8 i9 h10", "source: https://www.gomocalc.com/#/a1\n\nh8 i9 h10",
	} {
		assert.Equal(t, []string{"h8 i9 h10"}, gamesIn(t, text), text)
	}
}

func TestWhatIsNotOursIsRefusedByName(t *testing.T) {
	for text, want := range map[string]record.Error{
		"[Game \"Keryo-Pente\"]\n1. K10 L10":              {Cause: record.OtherGame, Detail: "Keryo-Pente"},
		"[Game \"Gomoku\"]\n[Site \"Pente.org\"]\n1. K10": {Cause: record.OtherGame, Detail: "Pente.org Gomoku"},
		"Hi\n[GameType \"20\"]\n1. a3":                    {Cause: record.OtherGame, Detail: "GameType 20"},
		"(;RU[Pente];B[jj])":                              {Cause: record.OtherGame, Detail: "Pente"},
		"Pente\nk10 l10":                                  {Cause: record.OtherGame, Detail: "Pente"},
		"https://www.playok.com/p/?g=gm123456":            {Cause: record.OnlyAnID, Detail: "playok.com"},
		"Mine:\nhttps://example.com/r/x7Tq2 !":            {Cause: record.OnlyAnID, Detail: "example.com"},
		"renju.net/game/5":                                {Cause: record.OnlyAnID, Detail: "renju.net"},
		"https://example.org/v12/#fiv":                    {Cause: record.CutOffLink},
	} {
		_, _, err := record.Read([]byte(text))
		assert.Equal(t, &want, err, text)
	}
}

func TestRenjuAndLastWordsInOtherFormats(t *testing.T) {
	const foul = "game: renju\nsize: 15\n\nh8 a1 i8 a3 j9 a5 j10 a7 j8\n"
	sgf := sgfOf(t, read(t, foul))
	assert.Equal(t, foul, gameOf(read(t, sgf)))
	assert.Contains(t, sgf, "RE[W+F]")
	playedOn := strings.Replace(sgf, ")", ";W[aa])", 1)
	assert.Equal(t, logic.Freestyle, read(t, playedOn).Position.Rules().Game)
	for moves, result := range map[string]string{"h8 time": "B+T", "h8 resign-black": "W+R", "h8 pass pass": "0", "h8 pass": ""} {
		again := read(t, sgfOf(t, read(t, moves)))
		assert.Equal(t, result, again.Tag("result"))
		assert.Equal(t, strings.Count(moves, "pass"), strings.Count(movesOf(again), "pass"))
	}
	for _, name := range []string{"007", "1,2,3", "-1", "homo-1", "white: x"} {
		psq, err := read(t, "h8 pass pass").WithTag("black", name).PSQ()
		require.NoError(t, err)
		assert.Equal(t, []record.Tag{{"black", name}}, read(t, string(psq)).Tags)
	}
}

// The files of club players lie beside the checkout, and are no part of the project.
func TestFilesOfClubPlayers(t *testing.T) { checkSharedFiles(t, "records/club/") }

func TestFilesOfRenjuPlayers(t *testing.T) { checkSharedFiles(t, "records/renju/") }

func checkSharedFiles(t *testing.T, folder string) {
	t.Helper()
	expected := gametest.Shared(t, folder+"expected.jsonl")
	for line := range bytes.Lines(expected) {
		var want struct {
			File, Game, Refused string
			Nth                 int
			Board               []string
		}
		require.NoError(t, json.Unmarshal(line, &want))
		data := gametest.Shared(t, folder+want.File)
		forms := []string{string(data)}
		for typing, write := range typings {
			isBinary := strings.HasSuffix(want.File, ".pos") || strings.HasSuffix(want.File, ".lib")
			if breaksAddress := typing == "commas" && strings.Contains(want.File, "address"); !isBinary && !breaksAddress {
				forms = append(forms, write(string(data)))
			}
		}
		for _, text := range forms {
			f, err := record.Open([]byte(text))
			require.NoError(t, err, text)
			r, _, err := f.Read(max(1, want.Nth))
			if want.Refused != "" {
				require.Error(t, err, text)
				assert.Contains(t, strings.ToLower(err.Error()), strings.ToLower(want.Refused))
				continue
			}
			require.NoError(t, err, text)
			assert.Equal(t, want.Board, r.Position.Rows(), text)
			assert.Equal(t, want.Game, r.Position.Rules().Game.String(), text)
			if outcome := r.Position.Outcome(); outcome.Won() && r.Tag("result") != "" {
				assert.Equal(t, strings.ToUpper(outcome.Winner.String()[:1])+"+", r.Tag("result"), text)
			}
		}
	}
}
