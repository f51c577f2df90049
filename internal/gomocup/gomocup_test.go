package gomocup

import (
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
		point    = `\d+,\d+`
		ownFour  = "3,0,1\n4,0,1\n5,0,1\n6,0,1\n2,0,2\n"
		overline = "0,5,1\n1,5,1\n2,5,1\n3,5,1\n5,5,1\n9,0,2\n9,1,2\n9,2,2\n9,3,2\n"
	)
	for name, c := range map[string]struct {
		script string
		want   []string
	}{
		"about comes first":   {"ABOUT\n", []string{`name="Fiverow", version="1.2"`}},
		"a game":              {"START 20\nBEGIN\nTURN 19,19\nRESTART\nTURN 19,19\n", []string{"OK", point, point, "OK", point}},
		"loose writing":       {"\ufeffstart\t15\r\n\r\n  Turn 7 , 7\r\n", []string{"OK", point}},
		"no last line end":    {"START 15", []string{"OK"}},
		"END ends":            {"START 15\nBOARD\n1,1,1\nend\nDONE\nABOUT\n", []string{"OK"}},
		"sizes":               {"START 8\nSTART 21\nSTART\nSTART x\nSTART 9\n", []string{"ERROR.*", "ERROR.*", "ERROR.*", "ERROR.*", "OK"}},
		"before START":        {"BEGIN\nTURN 1,1\nRESTART\nBOARD\nDONE\n", []string{"ERROR START.*", "ERROR START.*", "ERROR START.*", "ERROR START.*"}},
		"unknown":             {"INFO folder C:\\x\nINFO\nRECTSTART 9,10\n" + strings.Repeat("x", 1e5) + "\n", []string{"UNKNOWN.*", "UNKNOWN.{0,40}"}},
		"renju":               {"START 15\nINFO rule 4\nBEGIN\nINFO rule 1\nBEGIN\n", []string{"OK", "ERROR rule 4.*", point}},
		"bad turns":           {"START 15\nTURN 15,0\nTURN 0,-1\nTURN 7\nTURN 0,0\nTURN 0,0\n", []string{"OK", "ERROR.*off.*", "ERROR.*off.*", "ERROR.*", point, "ERROR.*occupied"}},
		"uneven counts":       {"START 15\nBOARD\n" + ownFour + "3,0,1\nINFO time_left -5\nDONE\n", []string{"OK", "7,0"}},
		"a bad board is void": {"START 15\nTURN 0,0\nBOARD\n1,1,1\n1,1,2\n2,2,1\nDONE\nBOARD\n1,1,3\nDONE\nTAKEBACK 0,0\n", []string{"OK", point, "ERROR.*occupied", "ERROR.*", "OK"}},
		"takeback":            {"START 15\nBOARD\n" + ownFour + "DONE\nTAKEBACK 7,0\nTAKEBACK 7,0\nTURN 9,9\n", []string{"OK", "7,0", "OK", "ERROR.*empty", "7,0"}},
		"a finished game":     {"START 15\nBOARD\n" + ownFour + "7,0,1\nDONE\n", []string{"OK", "ERROR the game is over"}},
		"six wins":            {"START 15\nBOARD\n" + overline + "DONE\n", []string{"OK", "4,5"}},
		"only five wins":      {"INFO rule 1\nSTART 15\nBOARD\n" + overline + "DONE\n", []string{"OK", "9,4"}},
		"END cuts a search":   {"INFO max_node 0\nINFO timeout_turn 99999999999999999999\nSTART 15\nTURN 7,7\nEND\n", []string{"OK", point}},
	} {
		replies := talk(t, c.script)
		require.Len(t, replies, len(c.want), "%s: %q", name, replies)
		for i, want := range c.want {
			assert.Regexp(t, "^"+want+"$", replies[i], name)
		}
	}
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
	assert.Less(t, with("TIME_LEFT 1000").options().Time, 100*time.Millisecond)

	s := with("TIMEOUT_MATCH 10000")
	for range logic.MaxSize * logic.MaxSize / 2 {
		s.spend(s.options().Time)
	}
	assert.Positive(t, s.left)
	s.newGame()
	assert.Equal(t, 10*time.Second, s.left)

	assert.Equal(t, maxTable, with("MAX_MEMORY 0").tableBytes())
	assert.Less(t, with("MAX_MEMORY 33554432").tableBytes(), 16<<20)
	assert.Equal(t, 1, with("MAX_MEMORY 1", "THREAD_NUM 8").options().Threads)
}

// Whatever comes in, each reply is one line of a known kind, and a move lands on an empty point.
func FuzzSession(f *testing.F) {
	f.Add("START 9\nBOARD\n1,1,1\n2,2,2\nDONE\nTAKEBACK 1,1\nTURN 8,8\nRESTART\nBEGIN\nINFO RULE 1\nINFO TIME_LEFT -1\nABOUT")
	f.Fuzz(func(t *testing.T, script string) {
		s := session{settings: defaultSettings()}
		for line := range strings.SplitSeq(script, "\n") {
			s.settings.nodes, s.settings.memory = 1, 1
			before, wasBoard := s.board, s.incoming != nil
			reply, err := s.handle(line)
			if err != nil {
				require.Equal(t, before, s.board)
				require.NotContains(t, err.Error(), "\n")
			} else if at, ok := ParsePoint(reply, s.board.size); ok {
				require.Equal(t, ours, s.board.stones[at.Row][at.Col])
				require.True(t, wasBoard || before.stones[at.Row][at.Col] == nobody)
			} else {
				require.Regexp(t, "^(|OK|name=.*|UNKNOWN .*)$", reply)
			}
		}
	})
}
