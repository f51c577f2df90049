package store_test

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/looks"
	"fiverow/logic"
)

func sample(t *testing.T, format string) kv.Memory {
	t.Helper()
	backend := kv.Memory{}
	files, err := os.ReadDir("testdata/" + format)
	require.NoError(t, err)
	for _, file := range files {
		data, err := os.ReadFile("testdata/" + format + "/" + file.Name())
		require.NoError(t, err)
		backend[file.Name()] = string(data)
	}
	return backend
}

// Players have data in this form, so the sample must never change.
func TestFormatOne(t *testing.T) {
	s := store.Open(sample(t, "format1"))
	assert.Equal(t, []string{"c3 *c3", "h8 i9", blackWins}, list(s))

	g := s.Load(s.Games()[1])
	assert.Equal(t, "game: gobang\nsize: 13\nstones: 20\nslide: yes\nblack: Åsa\n\nh8 i9\n", string(g.Record().Five()))
	assert.Equal(t, []logic.Move{{To: logic.Point{}}, {Kind: logic.Resign}}, g.Redo)
	assert.Equal(t, match.Seat{Player: match.Two, Holder: match.Computer, Animal: animal.Wolf, Rating: animal.Wolf.Rating(), Name: "Åsa"}, g.Seats[logic.Black])
	assert.True(t, g.Squares)
	assert.Equal(t, 2026, g.Changed.UTC().Year())
	byLink := s.Continue()
	assert.True(t, byLink.Has(match.ByLink) && byLink.OurTurn() && !byLink.Unsent() && !byLink.CanUndo())
	assert.Equal(t, store.Score{Won: 1, Drawn: 1}, s.Score(game(t, "h8")))
	assert.Equal(t, store.Settings{
		Language: "sv", ReducedMotion: true, ConfirmTaps: store.On, MoveNumbers: true, FaceToFace: true, HideUnderDot: true, Threats: store.Off,
		Opponent: store.Opponent{Animal: animal.Wolf}, Colour: logic.White, Size: 13, Squares: true, Stones: 20, Slide: true, Form: logic.Standard, LessonOffered: true,
	}, s.Settings())
	window, ok := s.Window()
	assert.True(t, ok)
	assert.Equal(t, store.Window{X: -20, Y: 30, Width: 800, Height: 600, Maximized: true}, window)
	assert.Equal(t, map[string]bool{"fork": true}, s.Done(store.Lessons))
	assert.Equal(t, map[string]bool{"p1": true}, s.Done(store.Puzzles))
	assert.Empty(t, notices(s))
}

// Players have data in this form, so the sample must never change.
func TestFormatTwo(t *testing.T) {
	s := store.Open(sample(t, "format2"))
	require.Equal(t, []string{"h8 h9 study: variations and notes study: 2. h9 {solid} [triangle h8] study: (2. i9)", "h8 i9 i8", "h8 h9 j10 g7", blackWins}, list(s))
	study, live, timed := s.Load(s.Games()[0]), s.Load(s.Games()[1]), s.Load(s.Games()[2])
	assert.True(t, study.Study)

	assert.Equal(t, store.Live{Server: "https://example.org/fiverow/", Code: "ACDEFG", Key: "sample-key", Round: 3, Epoch: 1, Unsent: true, Unconfirmed: 1}, live.Live)
	assert.Equal(t, [2]match.Seat{{Wins: 2}, {Player: match.Two, Holder: match.Live, Name: "Mormor"}}, live.Seats)

	assert.Equal(t, [2]match.Seat{
		{Time: 10 * time.Minute, Left: 598 * time.Second},
		{Player: match.Two, Holder: match.Computer, Animal: animal.Magpie, Rating: 1234, Time: 3 * time.Minute, Left: 181 * time.Second},
	}, timed.Seats)
	assert.Equal(t, match.Clock{
		Increment: 2 * time.Second, Spent: 5 * time.Second,
		Turns: []time.Duration{600 * time.Second, 600 * time.Second, 599 * time.Second, 180 * time.Second, 182 * time.Second},
	}, timed.Clock)
	assert.Equal(t, match.Opening{Swap2: true, Chosen: []match.Choice{match.TakeWhite}}, timed.Opening)
	assert.True(t, timed.Helped && timed.Matched)

	require.Len(t, s.Deleted(), 1)
	assert.Equal(t, "c3 *c3", movesOf(s.Load(s.Deleted()[0])))
	assert.Equal(t, store.Score{Won: 1}, s.AnimalScores()[animal.Fox])
	assert.Len(t, s.Results().Rated(logic.Freestyle), 1)

	want := store.Open(kv.Memory{}).Settings()
	want.Language, want.Dark, want.Board, want.Server = "de", store.Off, looks.Paper, "example.org"
	want.Animal, want.Form, want.Swap2, want.Handicap = animal.Magpie, logic.Renju, true, 2
	want.Clock = store.TimeControl{Times: [2]time.Duration{10 * time.Minute, 3 * time.Minute}, Increment: 2 * time.Second}
	assert.Equal(t, want, s.Settings())

	draft, _ := s.Draft()
	assert.Equal(t, match.WithHandicap(logic.Gomoku.Rules(), logic.White, 1), draft)
	assert.Equal(t, map[string]bool{"fork": true}, s.Done(store.Lessons))
	require.Len(t, s.Attempts(), 1)
	assert.Equal(t, store.Solved, s.Attempts()[0].Deed)
	missed, moves := s.MissedWin("m1", 4)
	assert.Equal(t, []int{8, 1}, []int{missed.Ply(), moves})

	require.Len(t, s.Players(), 2)
	s.Choose(s.Players()[1].ID)
	assert.Equal(t, []string{"Åsa", "star"}, []string{s.Player().Name, s.Player().Picture})
	assert.Equal(t, []string{"h8"}, list(s))
	assert.Empty(t, notices(s))
}

// Players have data in this form, so the sample must never change.
func TestFormatThree(t *testing.T) {
	s := store.Open(sample(t, "format3"))
	require.Equal(t, []string{"h8 i9 i8", "h8 i9", blackWins}, list(s))
	online, byLink, won := s.Load(s.Games()[0]), s.Load(s.Games()[1]), s.Load(s.Games()[2])
	assert.Equal(t, []string{"Åsa", "star"}, []string{s.Player().Name, s.Player().Picture})

	seat := store.Live{Server: "https://example.org/", Code: "ACDEFG", Key: "sample-key"}
	acts := s.Outbox()
	require.Len(t, acts, 2)
	assert.Equal(t, seat, acts[0].Seat)
	assert.Equal(t, live.Request{Type: live.Move, Act: acts[0].Request.Act, Epoch: new(0), Ply: new(2), Move: "i8"}, acts[0].Request)
	assert.Equal(t, match.Reading{Left: time.Minute, Since: time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)}, acts[0].Clock)
	assert.Equal(t, "Åsa L", acts[1].Request.Name)
	seat.Round, seat.Declined, seat.Unsent, seat.Unconfirmed, seat.Refused = 1, 2, true, 1, live.Offer
	assert.Equal(t, seat, online.Live)

	assert.Equal(t, "Bo", byLink.Opponent().Name)
	require.True(t, byLink.Forked())
	theirs, _ := byLink.Fork().Branches[match.Theirs].Position.Last()
	assert.Equal(t, "g7", theirs.String())

	require.Len(t, s.Results(), 1)
	assert.True(t, s.Results()[0].Of(won) && s.Results()[0].Rated)
	assert.Empty(t, notices(s))
}
