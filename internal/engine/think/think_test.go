package think

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

func position(t testing.TB, text string) *logic.Position {
	t.Helper()
	game, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return game.Position
}

func move(t testing.TB, text string) logic.Move {
	t.Helper()
	m, err := logic.ParseMove(text)
	require.NoError(t, err)
	return m
}

func all(answers <-chan Answer) []Answer {
	var got []Answer
	for a := range answers {
		got = append(got, a)
	}
	return got
}

const blackHasFour = "c5 b5 d5 a1 e5 o1 f5 a15"

func TestEveryTask(t *testing.T) {
	tools.Slow(t, "it takes long")
	pos := position(t, blackHasFour)
	five := move(t, "g5")
	for name, thinker := range map[string]Thinker{"parallel": Parallel(), "yielding": Yielding()} {
		t.Run(name, func(t *testing.T) {
			// All are asked at once, and read in another order.
			ask := func(r Request) <-chan Answer { return thinker.Ask(t.Context(), r) }
			review := ask(Request{Task: Review, Position: position(t, "h8 h9 resign")})
			top := ask(Request{Task: Move, Position: pos, Rating: animal.Top})
			draw := ask(Request{Task: DrawOffer, Position: pos, Colour: logic.White})
			hint := ask(Request{Task: Hint, Position: pos})
			threats := ask(Request{Task: Threats, Position: pos})
			reply := ask(Request{Task: PuzzleReply, Position: position(t, blackHasFour+" h12")})
			solution := ask(Request{Task: PuzzleHint, Position: pos, MovesLeft: 1})

			won := []Answer{{Hint: coach.Hint{Move: five, Reason: coach.Wins, WinsIn: 1, Rows: []coach.Row{{
				{Col: 2, Row: 4}, {Col: 3, Row: 4}, {Col: 4, Row: 4}, {Col: 5, Row: 4}, {Col: 6, Row: 4},
			}}}}}
			require.Equal(t, won, all(solution))
			require.Equal(t, []Answer{{Reply: coach.Reply{Moves: []logic.Move{five}}}}, all(reply))
			require.Equal(t, []Answer{{Threats: coach.Threats(pos, nil)}}, all(threats))
			require.Equal(t, won, all(hint))
			require.Equal(t, []Answer{{Accept: true}}, all(draw))
			require.Equal(t, []Answer{{Move: five}}, all(top))
			require.Len(t, all(review), 3)
		})
	}
}

func TestJustAProofFromTheEmptyBoardIsAnnounced(t *testing.T) {
	for _, c := range []struct {
		game   string
		rating animal.Rating
		want   bool
	}{
		{"game: gotoku\n", animal.Top, true},
		{"game: gotoku\n", animal.Lowest, false},
		{"game: gomoku\n", animal.Top, false},
		{"game: gotoku\n\nb2 d4", animal.Top, false},
	} {
		answers := all(Parallel().Ask(t.Context(), Request{Task: Move, Position: position(t, c.game), Rating: c.rating}))
		require.Len(t, answers, 1)
		require.Equal(t, c.want, answers[0].Solved, c)
	}
}

func TestTheComputerTakesEveryStepOfEveryOpening(t *testing.T) {
	for _, rule := range match.OpeningRules {
		m := match.New(position(t, "game: renju\n"), match.Seats(logic.Black, match.Seat{}))
		require.True(t, m.UseOpening(rule))
		for m.InOpening() {
			r := Request{Task: Opening, Position: m.Position, Opening: m.Opening, Rating: animal.Lowest, Left: 1500 * time.Millisecond}
			answers := all(Parallel().Ask(t.Context(), r))
			require.Len(t, answers, 1)
			var act match.Act = match.Moving{Move: answers[0].Move}
			if m.Due().Chooses() {
				act = match.Choosing{Choice: answers[0].Choice}
			}
			require.NoError(t, act.Do(&m, m.Turn(), time.Time{}), rule)
		}
	}
}

func TestNonsenseHasNoAnswer(t *testing.T) {
	start, over := position(t, "game: gotoku\n"), position(t, "h8 resign")
	for _, r := range []Request{
		{Task: Review},
		{Task: Analyse, Position: over, Lines: 1},
		{Task: Analyse, Position: start, Lines: MaxLines + 1},
		{Task: Opening, Position: start, Opening: match.Opening{Rule: match.Swap2}},
		{Task: Move, Position: over},
		{Task: Hint, Position: over},
		{Task: PuzzleHint, Position: over, MovesLeft: 1},
		{Task: Move, Position: start, Rating: animal.Top + 1},
		{Task: Review, Position: start},
		{Task: PuzzleReply, Position: start},
		{Task: PuzzleHint, Position: start, MovesLeft: 1},
		{Task: PuzzleHint, Position: start, MovesLeft: 1000},
	} {
		require.Empty(t, all(Parallel().Ask(t.Context(), r)), r)
	}
}

func TestNothingComesAfterCancel(t *testing.T) {
	tools.Slow(t, "it takes long")
	pos := position(t, "h8 h9 i9 g7 i7 g9 i8 i10")
	for _, thinker := range []Thinker{Parallel(), Yielding()} {
		ctx, cancel := context.WithCancel(t.Context())
		review := thinker.Ask(ctx, Request{Task: Review, Position: pos})
		require.Equal(t, pos.Ply()-1, (<-review).Note.Ply)
		top := thinker.Ask(ctx, Request{Task: Move, Position: pos})
		endless := thinker.Ask(ctx, Request{Task: PuzzleHint, Position: pos.History()[2], MovesLeft: longestPuzzle})
		cancel()
		require.Empty(t, all(top))
		require.Empty(t, all(endless))
		require.Empty(t, all(review))
		require.Len(t, all(thinker.Ask(t.Context(), Request{Task: Move, Position: pos, Rating: animal.Lowest})), 1)
	}
}

// Wherever the work is stopped, it ends without a panic or an answer.
func TestRunStopsAnywhere(t *testing.T) {
	for _, text := range []string{"game: gobang\n\nh8 h9 i9 g7 i7 g9 i8 i10", "game: gotoku\n\nc3 d4 c4 d3 b3 *c3 d2"} {
		for _, task := range []Task{
			Move, DrawOffer, Hint, Threats, Review, Moments, Attempt, PuzzleReply, PuzzleHint, Opening, Analyse, FindMiss,
		} {
			for limit := range 8 {
				polls := 0
				Run(Request{Task: task, Position: position(t, text), MovesLeft: 3, Opening: match.Opening{Rule: match.Swap2}, Lines: 2},
					func() bool {
						polls++
						return polls == limit+1
					},
					func(Answer) { require.LessOrEqual(t, polls, limit) })
				require.LessOrEqual(t, polls, limit+1)
			}
		}
	}
}
