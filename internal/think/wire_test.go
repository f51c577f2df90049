package think

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/logic"
)

func samples(t testing.TB) ([]Request, Answer) {
	t.Helper()
	m, rows := move(t, "h8-i9"), []coach.Row{{{Col: 1, Row: 2}, {Col: 19, Row: 3}}}
	requests := []Request{
		{Task: PuzzleHint, Position: position(t, "game: gotoku\n\nc3 *c3 draw"), Level: 6, Seed: 1<<64 - 1, Colour: logic.White, MovesLeft: 3},
		{Position: position(t, "game: standard\nsize: 20\nsetup-black: a1 t20\nsetup-white: b2\nfirst: white\n\nh8")},
		{Position: position(t, "game: gobang\nstones: 5\nslide: yes\n\na1 a3 c1 c3 e1 e3 g1 g3 i1 i3 i3-i4")},
	}
	return requests, Answer{
		Move: m, Accept: true,
		Hint:    coach.Hint{Move: m, Reason: coach.StopsOpenThree, Rows: rows, WinsIn: 4},
		Threats: []coach.Threat{{Kind: coach.Pair, Colour: logic.White, Move: m, Rows: rows}},
		Note: coach.Note{
			Ply: 300, Colour: logic.White, Move: move(t, "draw"), Verdict: coach.MissedWin,
			Best: m, Line: []logic.Move{m, m}, WinsIn: 2, LosesIn: 3, Value: -coach.MaxValue,
		},
		Reply: coach.Reply{Right: true, Moves: []logic.Move{m}},
	}
}

func marshal(t testing.TB, v interface{ MarshalBinary() ([]byte, error) }) []byte {
	t.Helper()
	data, err := v.MarshalBinary()
	require.NoError(t, err)
	return data
}

func TestWire(t *testing.T) {
	requests, answer := samples(t)
	for _, want := range requests {
		data := marshal(t, want)
		var got Request
		require.NoError(t, got.UnmarshalBinary(data))
		require.Equal(t, want, got)
		for n := range data {
			require.Error(t, got.UnmarshalBinary(data[:n]))
		}
	}
	data := marshal(t, answer)
	var got Answer
	require.NoError(t, got.UnmarshalBinary(data))
	require.Equal(t, answer, got)
	require.Error(t, got.UnmarshalBinary(append(data, 0)))

	_, err := Request{}.MarshalBinary()
	require.Error(t, err)
}

func FuzzWire(f *testing.F) {
	requests, answer := samples(f)
	for _, r := range requests {
		f.Add(marshal(f, r))
	}
	f.Add(marshal(f, answer))
	f.Fuzz(func(t *testing.T, data []byte) {
		var r, r2 Request
		if r.UnmarshalBinary(data) == nil {
			require.NoError(t, r2.UnmarshalBinary(marshal(t, r)))
			require.Equal(t, r, r2)
		}
		var a, a2 Answer
		if a.UnmarshalBinary(data) == nil {
			require.NoError(t, a2.UnmarshalBinary(marshal(t, a)))
			require.Equal(t, a, a2)
		}
	})
}
