package journey

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
	"fiverow/logic"
)

// end lets a player resign, and stores the game as a session does.
func end(t *testing.T, s *store.Store, g *store.Game, loser match.Player) *store.Game {
	t.Helper()
	require.NoError(t, g.Resign(g.Colour(loser), time.Time{}))
	s.Save(g)
	NoteGame(s, g)
	return g
}

// freeGame returns a game off the journey.
func freeGame(opponent match.Seat) *store.Game {
	return &store.Game{Match: match.New(coach.Replay(gomoku(15), "h8 h9"), match.Seats(logic.Black, opponent))}
}

func finish(t *testing.T, s *store.Store, stop *Stop) {
	t.Helper()
	switch stop.Kind {
	case Lesson:
		progress.Of(s).MarkDone(progress.Lessons, stop.ID)
	case Puzzles:
		for _, p := range stop.Puzzles() {
			progress.Of(s).MarkDone(progress.Puzzles, p.ID)
			NoteFlawless(s, p)
		}
	case Game:
		end(t, s, stop.NewGame(0), match.Two)
	}
}

func TestTheWayLeadsThroughEveryStop(t *testing.T) {
	s := store.Open(kv.Memory{})
	for i, stop := range Stops() {
		p := Of(s)
		require.Same(t, stop, p.Next())
		require.Equal(t, i*MaxStars, p.StarsIn(Stops()))
		require.False(t, p.Passed(stop) || p.Finished(stop.Land))
		finish(t, s, stop)
		require.Equal(t, stop.EndsLand(), Of(s).Finished(stop.Land))
	}
	assert.Same(t, ByID("dragon"), Of(s).Next())
	assert.Len(t, s.Results().Rated(logic.Gomoku), 9, "just the lands' last games, less those of Gobang and Gotoku")
	for a, score := range s.AnimalScores() {
		assert.Equal(t, 1, score.Won, a)
	}
}

func TestPuzzlesEarnAStarForEachFlawlessOne(t *testing.T) {
	s := store.Open(kv.Memory{})
	stop := ByID("find-five")
	for i, p := range stop.Puzzles() {
		assert.Equal(t, []int{0, i}, []int{Of(s).Stars(stop), Of(s).Resume(stop)})
		progress.Of(s).MarkDone(progress.Puzzles, p.ID)
	}
	assert.Equal(t, []int{1, 0}, []int{Of(s).Stars(stop), Of(s).Resume(stop)})
	for i, p := range stop.Puzzles() {
		NoteFlawless(s, p)
		assert.Equal(t, i+1, Of(s).Stars(stop))
	}
}

func TestAGamesStarsNeverGoDown(t *testing.T) {
	for _, stop := range []*Stop{ByID("fox-race"), ByID("fox")} {
		s := store.Open(kv.Memory{})
		end(t, s, stop.NewGame(1), match.Two)
		assert.Equal(t, 1, Of(s).Stars(stop))
		helped := stop.NewGame(0)
		helped.Helped = true
		end(t, s, helped, match.Two)
		assert.Equal(t, 2, Of(s).Stars(stop))
		assert.Same(t, Stops()[0], Of(s).Next(), "a win with help skips nothing")
		assert.Empty(t, s.Results().Rated(logic.Gomoku))

		won := end(t, s, stop.NewGame(0), match.Two)
		require.True(t, won.Undo(time.Time{}))
		end(t, s, won, match.One)
		s.Delete(won)
		s.EmptyDeleted()
		end(t, s, stop.NewGame(1), match.Two)
		assert.Equal(t, MaxStars, Of(s).Stars(stop))
	}
}

func TestOnlyAFairWinSkipsAhead(t *testing.T) {
	for name, c := range map[string]struct {
		opponent match.Seat
		change   func(*store.Game)
		next     string
	}{
		"Fox":          {match.AnimalSeat(animal.Fox), func(*store.Game) {}, "capture"},
		"almost a Fox": {match.RatedSeat(950), func(*store.Game) {}, "stop-fork"},
		"Mouse":        {match.AnimalSeat(animal.Mouse), func(*store.Game) {}, "five"},
		"a person":     {match.Seat{}, func(*store.Game) {}, "five"},
		"a hint":       {match.AnimalSeat(animal.Fox), func(g *store.Game) { g.Helped = true }, "five"},
		"a handicap":   {match.AnimalSeat(animal.Fox), func(g *store.Game) { g.SetHandicap(2) }, "five"},
		"a set-up":     {match.AnimalSeat(animal.Fox), func(g *store.Game) { g.Position = firstBoard(ByID("fox-race")) }, "five"},
	} {
		s := store.Open(kv.Memory{})
		g := freeGame(c.opponent)
		c.change(g)
		g.Unscored = g.Position.Rules().HasSetup()
		end(t, s, g, match.Two)
		end(t, s, freeGame(match.AnimalSeat(animal.Dragon)), match.One)
		assert.Equal(t, c.next, Of(s).Next().ID, name)
	}
}

func TestHelpComesWithTheThirdLossAndGrows(t *testing.T) {
	s := store.Open(kv.Memory{})
	stop := ByID("eagle")
	for losses := range 3 {
		_, offered := Of(s).Help(stop)
		assert.False(t, offered)
		NoteGame(s, end(t, s, stop.NewGame(0), match.One)) // told twice, it counts once
		assert.Equal(t, losses+1, Of(s).Losses(stop))
	}
	help, _ := Of(s).Help(stop)
	assert.Equal(t, Help{Lesson: ByID("capture-win"), HeadStart: 1, Stones: 2}, help)
	g := end(t, s, stop.NewGame(help.HeadStart), match.One)
	assert.Equal(t, []int{2, 2200, 1}, []int{g.Handicap(), int(g.Opponent().Rating), stop.Again(g).HeadStart})

	for range 20 {
		end(t, s, stop.NewGame(0), match.One)
	}
	help, _ = Of(s).Help(stop)
	g = end(t, s, stop.NewGame(help.HeadStart), match.Two)
	assert.Equal(t, []int{match.MaxHandicap, int(animal.Lowest), 0}, []int{g.Handicap(), int(g.Opponent().Rating), stop.Again(g).HeadStart})
	assert.Equal(t, help.HeadStart, s.Load(g.Entry()).HeadStart)
	assert.Zero(t, Of(s).Losses(stop))
}

func TestTheAnimalGivesUpJustWhenAGoalIsReached(t *testing.T) {
	for id, moves := range map[string]string{
		"magpie-pair":  "d5 e5 d4 f5 g5",
		"rabbit-chase": "a1 a9 c1 c9 e1 e9 g1 g9 i1 i9 a3 a7 c3 c7 e3",
	} {
		g := ByID(id).NewGame(0)
		for _, pos := range coach.Replay(g.Position.Rules(), moves).History() {
			g.Position = pos
			assert.Equal(t, pos.Ply() == len(strings.Fields(moves)), GivesUp(g), "%s after %v", id, pos.Moves())
		}
	}
	g := ByID("rabbit-chase").NewGame(0)
	g.Position = coach.Replay(gomoku(9), "a1 a9 c1 c9 e1 e9 a3 g9 b3 i9 c3 a7 d3 c7 e3")
	assert.False(t, GivesUp(g), "the last move to withstand made five")
	assert.Equal(t, []int{7, 0}, []int{ByID(g.StopID).Goal.Counted(&g.Match), Earned(g)})
}

func TestABackupBringsTheProgressAndAGamesStop(t *testing.T) {
	phone, desk := store.Open(kv.Memory{}), store.Open(kv.Memory{})
	for _, stop := range Lands()[0].Stops[:3] {
		finish(t, phone, stop)
	}
	finish(t, desk, Lands()[0].Stops[3])
	open := ByID("fox-race").NewGame(2)
	open.Helped = true
	phone.Save(open)

	data, err := backup.Write(phone)
	require.NoError(t, err)
	file, err := backup.Read(data)
	require.NoError(t, err)
	backup.Restore(desk, file, desk.Player().ID)
	assert.Same(t, Lands()[0].Stops[4], Of(desk).Next())
	assert.Equal(t, 4*MaxStars, Of(desk).StarsIn(Stops()))
	g := desk.Continue()
	assert.Equal(t, []any{"fox-race", 2, true}, []any{g.StopID, g.HeadStart, g.Helped})

	desk.Choose(desk.AddPlayer("Ben", "").ID)
	assert.Zero(t, Of(desk).StarsIn(Stops()))
}

func sample(t *testing.T, format string) kv.Memory {
	t.Helper()
	paths, err := filepath.Glob("../store/testdata/" + format + "/*")
	require.NoError(t, err)
	backend := kv.Memory{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		backend[filepath.Base(path)] = string(data)
	}
	return backend
}

func TestWhatEarlierReleasesStoredIsProgress(t *testing.T) {
	first := sample(t, "format1")
	p := Of(store.Open(first))
	assert.Equal(t, []int{MaxStars, MaxStars}, []int{p.Stars(ByID("fork")), p.StarsIn(Stops())})
	assert.Same(t, Stops()[0], p.Next())
	first["score-my2fp8nx-7i2ilsg7-gpc9-level4-won.five"] = ""
	assert.Same(t, LandOf(animal.Boar).Stops[0], Of(store.Open(first)).Next())

	p = Of(store.Open(sample(t, "format2")))
	assert.Equal(t, []int{MaxStars, MaxStars}, []int{p.Stars(ByID("fork")), p.Stars(ByID("fox"))})
	assert.True(t, p.Finished(LandOf(animal.Fox)) && p.Passed(ByID("hedgehog")) && !p.Finished(LandOf(animal.Hedgehog)))
	assert.Same(t, LandOf(animal.Magpie).Stops[0], p.Next())
}

func TestKeysThatMakeNoSenseAreNoProgress(t *testing.T) {
	p := Of(store.Open(kv.Memory{
		"try-": "", "try-1-a-x-mouse": "", "try-1-a-3-no-such-stop": "", "result-1": "", "result-1-a-gomoku-won-fox-x": "",
		"try-1-a-99-first-win": "", "try-1-a-3-five": "",
	}))
	assert.Equal(t, []int{MaxStars, MaxStars}, []int{p.Stars(ByID("first-win")), p.StarsIn(Stops())})
}

// BenchmarkProgress reads the progress of a player with 5,000 games, each with its result, and 1,000 of them at stops.
func BenchmarkProgress(b *testing.B) {
	dir := b.TempDir()
	for i := range 5000 {
		id, a := fmt.Sprintf("my%06d-%08d", i, i), animal.All[i%len(animal.All)]
		keys := []string{
			fmt.Sprintf("game-%s-abcdefgh-%s-won.five", id, a.ID()),
			fmt.Sprintf("result-%s-gomoku-won-%s-%d-50-4-abcdefgh", id, a.ID(), a.Rating()),
		}
		if i%5 == 0 {
			keys = append(keys, fmt.Sprintf("try-%s-3-%s", id, a.ID()))
		}
		for _, key := range keys {
			require.NoError(b, os.WriteFile(filepath.Join(dir, key), nil, 0o600))
		}
	}
	s := store.Open(kv.Folder(dir))
	for b.Loop() {
		require.True(b, Of(s).Finished(LandOf(animal.Dragon)))
	}
}
