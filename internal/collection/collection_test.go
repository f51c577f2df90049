package collection_test

import (
	"context"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/collection"
	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func result[T any](tb testing.TB, j *collection.Job[T]) T {
	tb.Helper()
	value, err := j.Result()
	require.NoError(tb, err)
	return value
}

func open(tb testing.TB, text string) *record.File {
	tb.Helper()
	return result(tb, collection.Open(strings.NewReader(text), ""))
}

func read(tb testing.TB, text string) *collection.Collection {
	tb.Helper()
	return result(tb, collection.Read(open(tb, text)))
}

func position(tb testing.TB, text string) *logic.Position {
	tb.Helper()
	r, _, err := record.Read([]byte(text))
	require.NoError(tb, err)
	return r.Position
}

func madeUp(tb testing.TB, games, moves int) string {
	tb.Helper()
	var text strings.Builder
	require.NoError(tb, gametest.WriteRIF(&text, games, moves, 1))
	return text.String()
}

// assertHolds checks that a collection gives each game as its file does.
func assertHolds(t *testing.T, c *collection.Collection, file *record.File) {
	t.Helper()
	require.Equal(t, file.Source().Games, c.Len())
	for nth := 0; nth <= c.Len()+1; nth++ {
		want, wantWarnings, wantErr := file.Load(nth)
		got, warnings, err := c.Load(nth)
		require.Equal(t, wantErr, err, nth)
		require.Equal(t, string(want.Five()), string(got.Five()), nth)
		require.Equal(t, wantWarnings, warnings, nth)
		require.Equal(t, file.Summary(nth), c.Summary(nth).Summary, nth)
	}
}

const club = `(;FF[4]GM[4]PB[Åsa Öberg]PW[Ben Lee]EV[Spring Cup]DT[2019-04-02]RU[Renju]RE[B+R]BL[3]
;B[hh];W[hg];B[ig]C[Kagetsu](;W[ii])(;W[gg]))
(;FF[4]GM[4]PB[Ben Lee]PW[Cy Öberg]EV[Autumn Cup]DT[3.10.2021]RU[Renju]RE[0];B[hh];W[hg];B[hj])
(;FF[4]GM[4]PB[Dee]PW[Ben Lee];B[hh];W[hh])
(;FF[4]GM[4]PB[Иван]PW[Åsa Öberg]RE[W+];B[hh];W[ii])
(;FF[4]GM[2])`

func TestACollectionHoldsAllOfItsFile(t *testing.T) {
	var every strings.Builder
	for seed := range gametest.Cases(120) {
		every.WriteString(record.Record{Position: gametest.Game(seed)}.Link("") + "\n")
	}
	for _, text := range []string{club, every.String()} {
		assertHolds(t, read(t, text), open(t, text))
	}
	c := read(t, club)
	assert.Equal(t, 2, c.Bad())
	first := c.Summary(1)
	assert.Equal(t, "Spring Cup 2019 Kagetsu false", fmt.Sprintf("%s %d %s %t", first.Event, first.Year, first.Opening, first.Mine))
}

func TestSearch(t *testing.T) {
	c := read(t, club)
	for want, queries := range map[string][]collection.Query{
		"[1 2 3 4 5]": {{}, {Words: " , "}},
		"[1 2 3]":     {{Player: "lee, BEN"}, {Words: "ben"}},
		"[1 4]":       {{Player: "asa oberg"}, {Results: []record.Result{record.BlackWon, record.WhiteWon}}},
		"[1 2]":       {{Words: "ben oberg"}, {Event: "cup"}, {FromYear: 2019}, {ToYear: 2021}},
		"[1]":         {{Words: "kagetsu"}, {Words: "2019 cup"}, {Opening: c.Summary(1).Opening}, {FromYear: 2019, ToYear: 2020}},
		"[2]":         {{Words: "Zuisei"}, {Event: "autumn", Player: "ben"}, {Results: []record.Result{record.Drawn}}, {Words: "2"}},
		"[4]":         {{Player: "ИВАН"}},
		"[]":          {{Player: "ben oberg"}, {Event: "ben"}, {Player: "cup"}, {Words: "0"}, {Results: []record.Result{record.NoResult}}},
	} {
		for _, q := range queries {
			assert.Equal(t, want, fmt.Sprint(result(t, c.Search(q))), "%+v", q)
		}
	}
}

// gate is a stream that waits before each read, until it is closed.
type gate struct {
	*strings.Reader
	open chan struct{}
	err  error
}

func (g *gate) ReadAt(into []byte, at int64) (int, error) {
	<-g.open
	if g.err != nil {
		return 0, g.err
	}
	return g.Reader.ReadAt(into, at)
}

func TestReadingEndsOnCancelAndWithItsFile(t *testing.T) {
	g := &gate{Reader: strings.NewReader(strings.Repeat("h8 i9 j10\n", 5000)), open: make(chan struct{})}
	opening := collection.Open(g, "")
	assert.False(t, opening.Done())
	assert.Zero(t, opening.Progress())
	close(g.open)
	file := result(t, opening)
	assert.InDelta(t, 1, opening.Progress(), 0)

	g.open = make(chan struct{})
	reading := collection.Read(file)
	reading.Cancel()
	close(g.open)
	_, err := reading.Result()
	require.ErrorIs(t, err, context.Canceled)

	g.err = io.ErrClosedPipe
	_, err = collection.Read(file).Result()
	assert.ErrorIs(t, err, io.ErrClosedPipe, "a file that is gone makes no bad games")
}

func TestOwnGames(t *testing.T) {
	s := store.Open(kv.Memory{})
	save := func(moves string, mine logic.Colour, opponent match.Seat) *store.Game {
		g := &store.Game{Match: match.New(position(t, moves), match.Seats(mine, opponent))}
		s.Save(g)
		return g
	}
	computer := match.AnimalSeat(animal.All[0])
	save("h8 i9 resign", logic.Black, computer)
	save("h8 g7 resign", logic.White, computer)
	save("h8 i9 draw", logic.White, match.Seat{Holder: match.ByLink})
	save("h8 h9 resign", logic.Black, match.Seat{})
	last := save("h8 i7", logic.Black, computer)
	s.Save(store.NewStudy(record.Record{Position: position(t, "h8 a1")}))

	var own collection.Own
	answer := func() collection.Answer {
		own.Refresh(s)
		for !own.Step(s) {
			require.Less(t, own.Collection().Len(), 6)
		}
		return result(t, own.Collection().Explore(position(t, "h8")))
	}
	assert.Equal(t, []collection.Row{
		{position(t, "i9").Moves()[0], collection.Tally{Games: 4, White: 2, Draws: 1, Won: 1, Lost: 1, Drawn: 1}},
		{position(t, "h9").Moves()[0], collection.Tally{Games: 1, White: 1}},
	}, answer().Moves)
	assert.Equal(t, last.Entry(), own.Entry(1))
	assert.True(t, own.Collection().Summary(1).Mine)
	assert.NotZero(t, own.Collection().Summary(1).Year)

	before := own.Collection()
	s.Delete(last)
	assert.Equal(t, 4, answer().Games)
	assert.Equal(t, 5, before.Len())
}
