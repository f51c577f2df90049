package gomocup

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

const quick = "INFO max_node 300\nINFO max_memory 1\n"

func talk(t *testing.T, script string) []string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, Serve(strings.NewReader(quick+script), &out, "1.2"))
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func TestConversations(t *testing.T) {
	const (
		point   = `\d+,\d+`
		ownFour = "3,0,1\n4,0,1\n5,0,1\n6,0,1\n2,0,2\n"
		endless = "INFO max_node -1\nINFO timeout_turn 99999999999999999999\n"
		// In trap we are White, and win by a four on 8,8 that aims at the forbidden 7,7. In trapped we are Black.
		trap     = "5,7,2\n9,9,1\n6,7,2\n10,10,1\n7,5,2\n11,11,1\n7,6,2\n0,0,1\n12,12,2\n"
		trapped  = "5,7,1\n9,9,2\n6,7,1\n10,10,2\n7,5,1\n11,11,2\n7,6,1\n0,0,2\n12,12,1\n8,8,2\n"
		overline = "0,5,1\n1,5,1\n2,5,1\n3,5,1\n5,5,1\n9,0,2\n9,1,2\n9,2,2\n9,3,2\n"
	)
	for name, c := range map[string]struct {
		script string
		want   []string
	}{
		"about comes first": {"ABOUT\n", []string{`name="Fiverow", version="1.2"`}},
		"a game":            {"START 20\nBEGIN\nTURN 19,19\nRESTART\nTURN 19,19\n", []string{"OK", point, point, "OK", point}},
		"loose writing":     {"\ufeffstart\t15\r\n\r\n  Turn 7 , 7\r\n", []string{"OK", point}},
		"no last line end":  {"START 15", []string{"OK"}},
		"END ends":          {"START 15\nBOARD\n1,1,1\nend\nDONE\nABOUT\n", []string{"OK"}},
		"sizes":             {"START 8\nSTART 21\nSTART\nSTART x\nSTART 9\n", []string{"ERROR.*", "ERROR.*", "ERROR.*", "ERROR.*", "OK"}},
		"before START": {
			"BEGIN\nTURN 1,1\nRESTART\nBOARD\nDONE\n",
			[]string{"ERROR START.*", "ERROR START.*", "ERROR START.*", "ERROR START.*"},
		},
		"unknown": {
			"INFO folder C:\\x\nINFO\nRECTSTART 9,10\n" + strings.Repeat("x", 1e5) + "\n",
			[]string{"UNKNOWN.*", "UNKNOWN.{0,40}"},
		},
		"renju": {"START 15\nINFO rule 4\nBOARD\n" + trap + "DONE\n", []string{"OK", "8,8"}},
		"Black never blocks on a forbidden point": {
			"START 15\nINFO rule 4\nBOARD\n" + trapped + "DONE\nTAKEBACK 7,7\n",
			[]string{"OK", point, "ERROR.*empty"},
		},
		"six do not win for Black": {"INFO rule 4\nSTART 15\nBOARD\n" + overline + "DONE\n", []string{"OK", "9,4"}},
		"six win for White":        {"INFO rule 4\nSTART 15\nBOARD\n14,14,2\n" + overline + "DONE\n", []string{"OK", "4,5"}},
		"caro": {
			"START 15\nINFO rule 8\nBEGIN\nINFO rule 1\nBEGIN\n",
			[]string{"OK", "ERROR rule 8.*", point},
		},
		"an unknown block": {
			"yxblock\n1,1\n2, 2\ndone\nyxblockreset\nABOUT\ndone\n",
			[]string{"UNKNOWN.*", "UNKNOWN.*", "name=.*", "UNKNOWN.*"},
		},
		"two sides": {"start 15 15\nSTART 15 20\n", []string{"OK", "ERROR.*square"}},
		"forbidden points": {
			"yxshowinfo\nstart 15 15\nINFO rule 2\nyxboard\n" + trapped + "done\nyxshowforbid\n" +
				"yxhashclear\nyxstop\nyxboard\n" + trap + "done\nyxshowforbid\n",
			[]string{"MESSAGE INFO MAX_THREAD_NUM \\d+", "MESSAGE INFO MAX_HASH_SIZE 20", "OK", `FORBID 0707\.`, `FORBID \.`},
		},
		"forbidden points after our move": {
			"start 15 15\nINFO max_node 1\nINFO rule 2\nBOARD\n" + trap + "DONE\nyxshowforbid\n",
			[]string{"OK", "8,8", `FORBID 0707\.`},
		},
		"best lines": {
			"start 15 15\nINFO max_node 1\nyxboard\n" + ownFour + "done\nyxnbest 0\nyxnbest 2\n",
			[]string{"OK", "ERROR.*", `MESSAGE \(1\) depth 1, wins in 1, 1 nodes: 7,0`, `MESSAGE \(2\).*`, "7,0"},
		},
		"details": {
			"INFO show_detail 1\nINFO max_depth 1\nSTART 15\nTURN 7,7\n",
			[]string{"OK", `MESSAGE \(1\) depth 1, \d+%.*`, "MESSAGE REALTIME BEST " + point, point},
		},
		"Swap2": {
			"START 15\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE\nSWAP2BOARD\n0,0\n7,7\n14,14\nDONE\n" +
				"SWAP2BOARD\n7,7\n0,0\n8,8\n0,14\n7,8\nDONE\nSWAP2BOARD\n7,7\nDONE\n",
			[]string{"OK", "SWAP", point, "SWAP", "ERROR.*not 1"},
		},
		"Swap2 in Yixin-Board": {
			"START 15 15\nINFO max_node 1\nINFO timeout_turn 50\nyxswap2step1\n" +
				"INFO timeout_turn 5000\nyxboard\n7,7,2\n0,0,1\n8,8,2\ndone\nyxswap2step2\n" +
				"yxboard\n0,0,2\n7,7,1\n14,14,2\n8,8,1\n0,14,2\ndone\nyxswap2step3\n",
			[]string{
				"OK", `MESSAGE SWAP2 MOVE1 \d+ \d+`, `MESSAGE SWAP2 MOVE2 \d+ \d+`, `MESSAGE SWAP2 MOVE3 \d+ \d+`,
				"MESSAGE SWAP2 SWAP1 YES", "MESSAGE SWAP2 SWAP2 NO",
			},
		},
		"yxstop cuts a search": {endless + "START 15\nTURN 7,7\nyxstop\nyxnbest 1\nyxstop\n", []string{"OK", point, point}},
		"bad turns": {
			"START 15\nTURN 15,0\nTURN 0,-1\nTURN 7\nTURN 0,0\nTURN 0,0\n",
			[]string{"OK", "ERROR.*off.*", "ERROR.*off.*", "ERROR.*", point, "ERROR.*occupied"},
		},
		"uneven counts": {"START 15\nBOARD\n" + ownFour + "3,0,1\nINFO time_left -5\nDONE\n", []string{"OK", "7,0"}},
		"a bad board is void": {
			"START 15\nTURN 0,0\nBOARD\n1,1,1\n1,1,2\n2,2,1\nDONE\nBOARD\n1,1,3\nDONE\nTAKEBACK 0,0\n",
			[]string{"OK", point, "ERROR.*occupied", "ERROR.*", "OK"},
		},
		"takeback": {
			"START 15\nBOARD\n" + ownFour + "DONE\nTAKEBACK 7,0\nTAKEBACK 7,0\nTURN 9,9\n",
			[]string{"OK", "7,0", "OK", "ERROR.*empty", "7,0"},
		},
		"a finished game":   {"START 15\nBOARD\n" + ownFour + "7,0,1\nDONE\n", []string{"OK", "ERROR the game is over"}},
		"six wins":          {"START 15\nBOARD\n" + overline + "DONE\n", []string{"OK", "4,5"}},
		"only five wins":    {"INFO rule 1\nSTART 15\nBOARD\n" + overline + "DONE\n", []string{"OK", "9,4"}},
		"END cuts a search": {endless + "START 15\nTURN 7,7\nABOUT\nEND\n", []string{"OK"}},
	} {
		replies := talk(t, c.script)
		require.Len(t, replies, len(c.want), "%s: %q", name, replies)
		for i, want := range c.want {
			assert.Regexp(t, "^"+want+"$", replies[i], name)
		}
	}
}

// After each end of the Swap2 opening, the game goes on with the right colours.
func TestColoursAfterSwap2(t *testing.T) {
	for script, want := range map[string]logic.Colour{
		"SWAP2BOARD|DONE|TURN 0,0":                logic.Black,
		"SWAP2BOARD|DONE|BEGIN":                   logic.White,
		"SWAP2BOARD|7,7|0,0|8,8|DONE|TURN 0,14":   logic.Black,
		"SWAP2BOARD|0,0|7,7|14,14|DONE|TURN 0,14": logic.White,
	} {
		s := session{settings: defaultSettings()}
		for line := range strings.SplitSeq("INFO MAX_NODE 300|INFO MAX_MEMORY 1|INFO RULE 4|START 20|"+script, "|") {
			if line == "DONE" && s.block.board.count == 0 {
				s.settings.turn = 0
			}
			_, err := s.handle(line)
			require.NoError(t, err, script)
		}
		pos, err := s.position(s.board)
		require.NoError(t, err)
		assert.Equal(t, want.Other(), pos.Turn(), script)
		assert.Equal(t, int(want.Other()), len(pos.Rules().Setup[logic.Black])-len(pos.Rules().Setup[logic.White]), script)
	}
}

func TestATwoNumberStartMeansYixinBoard(t *testing.T) {
	after := func(script string) *settings {
		s := session{settings: defaultSettings()}
		for line := range strings.SplitSeq("INFO MAX_NODE 30|INFO RULE 2|"+script, "|") {
			_, err := s.handle(line)
			require.NoError(t, err, script)
		}
		return &s.settings
	}
	for _, script := range []string{"START 15 15", "START 15 15|RESTART"} {
		game, err := after(script).game()
		require.NoError(t, err)
		assert.Equal(t, logic.Renju, game)
		assert.Equal(t, 30_000, after(script).options().Nodes)
	}
	for _, script := range []string{"START 15", "START 15 15|START 15"} {
		_, err := after(script).game()
		require.ErrorContains(t, err, "rule 2 is not supported")
		assert.Equal(t, 30, after(script).options().Nodes)
	}
	assert.Zero(t, after("START 15 15|INFO MAX_NODE -1").options().Nodes)
}

func TestLimits(t *testing.T) {
	with := func(infos ...string) *settings {
		s := defaultSettings()
		for _, info := range infos {
			s.set(info)
		}
		return &s
	}
	assert.Equal(t, 920*time.Millisecond, with("TIMEOUT_TURN 1000", "TIMEOUT_MATCH 0", "TIME_LEFT 0").options().Time)
	assert.Equal(t, time.Millisecond, with("TIMEOUT_TURN 0").options().Time)
	assert.Equal(t, time.Millisecond, with("TIMEOUT_MATCH 9000", "TIME_LEFT -20").options().Time)
	short := with("TIME_LEFT 1000").options()
	assert.Less(t, short.Time, time.Second/4)
	assert.Less(t, short.Pace*short.Time.Seconds(), 0.1)
	assert.Zero(t, with("TIMEOUT_TURN 1000", "TIME_LEFT 100000").options().Pace, "time that a turn leaves is of no use later")

	s := with("TIMEOUT_MATCH 10000")
	for range logic.MaxSize * logic.MaxSize / 2 {
		s.spend(s.options().Time)
	}
	assert.Positive(t, s.left)
	s.newGame()
	assert.Equal(t, 10*time.Second, s.left)
	s.set("TIME_LEFT 2000")
	s.newGame()
	assert.Equal(t, 2*time.Second, s.left)

	assert.Equal(t, usualTable, with("MAX_MEMORY 0").tableBytes())
	assert.Equal(t, 1<<20, with("HASH_SIZE 1024").tableBytes())
	assert.Equal(t, largestTable, with("HASH_SIZE 99999999999").tableBytes())
	assert.Less(t, with("MAX_MEMORY 33554432").tableBytes(), 16<<20)
	assert.Equal(t, 1, with("MAX_MEMORY 1", "THREAD_NUM 8").options().Threads)
}

// Whatever comes in, each reply is of a known kind, and a move lands on an empty point.
func FuzzSession(f *testing.F) {
	f.Add("START 9\nBOARD\n1,1,1\n2,2,2\nDONE\nTAKEBACK 1,1\nTURN 8,8\nRESTART\nBEGIN\nINFO RULE 1\nINFO TIME_LEFT -1\nABOUT")
	f.Add("START 9 9\nINFO RULE 4\nYXBOARD\n1,1,1\nDONE\nYXSHOWFORBID\nYXNBEST 2\n" +
		"YXSWAP2STEP1\nYXSWAP2STEP2\nSWAP2BOARD\nDONE\nYXBLOCK\n1,1\nDONE")
	f.Fuzz(func(t *testing.T, script string) {
		s := session{settings: defaultSettings(), out: io.Discard}
		for line := range strings.SplitSeq(script, "\n") {
			s.settings.nodes, s.settings.memory, s.settings.turn = 1, 1, 0
			before := s.board
			wasBoard := s.block != nil
			reply, err := s.handle(line)
			if err != nil {
				require.Equal(t, before, s.board)
				require.NotContains(t, err.Error(), "\n")
			} else if at, ok := ParsePoint(reply, s.board.size); ok {
				require.Equal(t, s.board.us.Stone(), s.board.stones[at.Row][at.Col])
				require.True(t, wasBoard || before.stones[at.Row][at.Col] == logic.Empty)
			} else {
				require.Regexp(t, `^(|OK|name=.*|UNKNOWN .*|SWAP|FORBID (\d{4})*\.|(MESSAGE .*\n?)+|\d+,\d+( \d+,\d+){1,2})$`, reply)
			}
		}
	})
}
