package arena

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/gomocup"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

const roleVariable = "FIVEROW_TEST_PLAYER"

// TestMain lets the test program stand in for the programs that a match starts.
func TestMain(m *testing.M) {
	var err error
	switch role := os.Getenv(roleVariable); role {
	case "":
		os.Exit(m.Run())
	case "build":
		err = Serve(os.Stdin, os.Stdout)
	case "brain":
		fmt.Println("MESSAGE a line broken\nin two")
		err = gomocup.Serve(os.Stdin, os.Stdout, "test")
	default:
		misbehave(role)
	}
	if err != nil {
		os.Exit(1)
	}
}

// misbehave starts as an engine should, and then gives the same answer to everything, or quits.
func misbehave(answer string) {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch command, _, _ := strings.Cut(lines.Text(), " "); {
		case command == "START":
			fmt.Println("OK")
		case command == "DONE" && answer == "quit":
			return
		case command == "DONE" || command == "TURN":
			fmt.Println(answer)
		}
	}
}

func newMatch(t *testing.T, rules logic.Rules, first, second string) *Match {
	t.Helper()
	m := &Match{Openings: SeededOpenings(rules, 1), Seed: 1, Parallel: 2}
	for i, text := range []string{first, second} {
		var err error
		m.Players[i], err = ParseSpec(text)
		require.NoError(t, err)
	}
	return m
}

// playAll returns the first n games in order, without their clocks.
func playAll(t *testing.T, m *Match, n int) []Game {
	t.Helper()
	games := make([]Game, n)
	require.NoError(t, m.Play(t.Context(), Missing(nil, n), func(g Game) error {
		g.Clocks = [2]Clock{}
		games[g.Number] = g
		return nil
	}))
	return games
}

func TestAnotherBuildPlaysLikeThisOne(t *testing.T) {
	tools.Slow(t, "it takes long")
	t.Setenv(roleVariable, "build")
	for _, rules := range []logic.Rules{{Game: logic.Gobang, Size: 9, Stones: 6, Slide: true}, logic.Gotoku.Rules()} {
		here := playAll(t, newMatch(t, rules, "level=2", "level=2"), 4)
		assert.Equal(t, here, playAll(t, newMatch(t, rules, "level=2", "level=2,fiverow="+os.Args[0]), 4))
		assert.Equal(t, here[0].Moves[:5], here[1].Moves[:5], "a pair shares its opening")
		assert.NotEqual(t, here[0].Moves[:5], here[2].Moves[:5])
	}
}

func TestTheSearchsValuesReachAnotherBuild(t *testing.T) {
	tools.Slow(t, "it takes long")
	t.Setenv(roleVariable, "build")
	const plain, changed = "nodes=300", "nodes=300,pace=50%,search.prunebase=200"
	rules := logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 12}
	here := playAll(t, newMatch(t, rules, plain, changed), 2)
	assert.Equal(t, here, playAll(t, newMatch(t, rules, plain, changed+",fiverow="+os.Args[0]), 2))
	assert.NotEqual(t, here, playAll(t, newMatch(t, rules, plain, "nodes=300,pace=50"), 2))
	assert.NotEqual(t, here, playAll(t, newMatch(t, rules, plain, "nodes=300,search.PruneBase=200"), 2))
}

func TestGomocupEngineWinsWithBothColours(t *testing.T) {
	tools.Slow(t, "it takes long")
	t.Setenv(roleVariable, "brain")
	for _, game := range []logic.Game{logic.Standard, logic.Renju} {
		s := Summarise(playAll(t, newMatch(t, game.Rules(), "beginner", "nodes=2000,gomocup="+os.Args[0]), 4))
		assert.Empty(t, s.Faults)
		assert.Zero(t, s.Fouls)
		assert.Equal(t, 4, s.Losses)
	}
}

func TestAForbiddenMoveLosesAndIsReported(t *testing.T) {
	tools.Slow(t, "it takes long")
	t.Setenv(roleVariable, "7,7")
	m := newMatch(t, logic.Renju.Rules(), "gomocup="+os.Args[0], "beginner")
	var err error
	m.Openings, err = ParseOpenings(logic.Renju.Rules(), "f8 a1 g8 a3 h6 a5 h7 pass")
	require.NoError(t, err)
	s := Summarise(playAll(t, m, 1))
	assert.Equal(t, []int{1, 1, 0}, []int{s.Losses, s.Fouls[0], len(s.Faults)})
	assert.Contains(t, s.Report(m.Players), "lost 1 by a forbidden move")
}

func TestFaultsCountForNobody(t *testing.T) {
	tools.Slow(t, "it takes long")
	for role, cause := range map[string]string{"quit": "has ended", "99,0": "off the board", "0,0": "occupied", "ERROR no": "ERROR no"} {
		t.Setenv(roleVariable, role)
		m := newMatch(t, logic.Freestyle.Rules(), "beginner", "gomocup="+os.Args[0])
		m.Parallel = 1
		s := Summarise(playAll(t, m, 2))
		require.Len(t, s.Faults, 2)
		assert.Contains(t, s.Faults[1].Fault, cause)
		assert.Zero(t, s.Wins+s.Draws+s.Losses)
	}
}

func TestPlayerThatCannotStartIsAnError(t *testing.T) {
	for game, cause := range map[logic.Game]string{logic.Freestyle: "missing", logic.Gobang: "only freestyle, standard and renju"} {
		m := newMatch(t, game.Rules(), "beginner", "gomocup="+filepath.Join(t.TempDir(), "missing"))
		assert.ErrorContains(t, m.Play(t.Context(), []int{0}, nil), cause)
	}
}

func TestSlicesAddUp(t *testing.T) {
	path := filepath.Join(t.TempDir(), "results")
	m := newMatch(t, logic.Gotoku.Rules(), "level=1", "beginner")
	m.Parallel = 1
	var games []Game
	for slice := range 4 {
		results, err := OpenResults(path, "title")
		require.NoError(t, err)
		require.Len(t, results.Games, slice)
		games = results.Games
		ctx, cancel := context.WithCancel(t.Context())
		require.NoError(t, m.Play(ctx, Missing(games, 3), func(g Game) error {
			cancel()
			g.Clocks = [2]Clock{}
			return results.Add(g)
		}))
		cancel()
		require.NoError(t, results.Close())
	}
	assert.Equal(t, playAll(t, m, 3), games)
	_, err := OpenResults(path, "other")
	assert.ErrorContains(t, err, "another match")
}

func TestSummary(t *testing.T) {
	var games []Game
	for i, score := range slices.Repeat([]float64{1, 1, 1, 0, 0.5, 1}, 50) {
		games = append(games, Game{Number: i, Score: score})
	}
	s := Summarise(games)
	assert.Contains(t, s.Report([2]Spec{}), "+200 =50 -50, score 75.0% ± 3.3, Elo +191 (+161 to +223)")
	assert.Positive(t, Summarise(games[:2]).Margin)
}

func TestBeginnerBlocksOnlyFours(t *testing.T) {
	for moves, want := range map[string]string{
		"h8 b1 i8 b2 j8":          "b3",
		"h8 g8 i8 b1 j8 b2 k8":    "l8",
		"h8 b1 i8 b2 j8 b3 o1 b4": "b5",
	} {
		pos, err := replay(logic.Gomoku.Rules(), moves)
		require.NoError(t, err)
		var b beginner
		require.NoError(t, b.start(pos.Rules(), 1))
		move, _, err := b.move(pos)
		require.NoError(t, err)
		assert.Equal(t, want, move.String())
	}
}

func TestBadInput(t *testing.T) {
	for _, text := range []string{"", "level=7", "time=0s", "time=5", "nodes=-1", "threads=x", "expert", "gomocup=", "beginner,fiverow=x",
		"rating=399", "rating=900,level=2", "rating=900,skill=5", "skill=0", "style=blocks", "rating=2600,style=blocks", "beginner,rating=900",
		"pace=0", "pace=101", "level=3,pace=50", "search.PruneBase=x", "search.PruneBase=-1", "search.Luck=1", "gomocup=x,search.PruneBase=1"} {
		_, err := ParseSpec(text)
		assert.Error(t, err, text)
	}
	for text, cause := range map[string]string{" \n": "no opening", "h8\n\nh8 h8": "line 3: move 2", "h8 ?": `"?"`, "resign": "over"} {
		_, err := ParseOpenings(logic.Gomoku.Rules(), text)
		assert.ErrorContains(t, err, cause)
	}
}

// The lower steps of the ladder are cheap and repeatable, so a test can hold them to their bounds.
func TestLadder(t *testing.T) {
	tools.Slow(t, "it takes long")
	for _, game := range []logic.Game{logic.Gomoku, logic.Gobang, logic.Gotoku} {
		centre := game.Rules().Size / 2
		openings, err := ParseOpenings(game.Rules(), logic.Point{Col: centre, Row: centre}.String())
		require.NoError(t, err)
		score := func(first, second string) float64 {
			m := newMatch(t, game.Rules(), first, second)
			m.Openings = openings
			return Summarise(playAll(t, m, 100)).Score
		}
		assert.Greater(t, score("beginner", "rating=400"), 0.5, game)
		assert.InDelta(t, 0.77, score("rating=600", "rating=400"), 0.15, game)
		assert.InDelta(t, 0.77, score("rating=800", "rating=600"), 0.15, game)
	}
}
