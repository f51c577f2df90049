package store_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/looks"
	"fiverow/internal/store/outbox"
	"fiverow/internal/store/passes"
	"fiverow/internal/store/progress"
	"fiverow/logic"
)

// Players have data in this form, so the sample must never change.
func TestFormatOne(t *testing.T) {
	s := store.Open(Sample(t, "testdata/format1"))
	assert.Equal(t, []string{"c3 *c3", "h8 i9", BlackWins}, List(s))

	g := s.Load(s.Games()[1])
	assert.Equal(t, "game: gobang\nsize: 13\nstones: 20\nslide: yes\nblack: Åsa\n\nh8 i9\n", string(g.Record().Five()))
	assert.Equal(t, []logic.Move{{To: logic.Point{}}, {Kind: logic.Resign}}, g.Redo)
	wolf := match.Seat{Player: match.Two, Holder: match.Computer, Animal: animal.Wolf, Rating: animal.Wolf.Rating(), Name: "Åsa"}
	assert.Equal(t, wolf, g.Seats[logic.Black])
	assert.True(t, g.Squares)
	assert.Equal(t, 2026, g.Changed.UTC().Year())
	byLink := s.Continue()
	assert.True(t, byLink.Has(match.ByLink) && byLink.OurTurn() && !byLink.Unsent() && !byLink.CanUndo())
	assert.Equal(t, rating.Score{Won: 1, Drawn: 1}, s.Score(NewGame(t, "h8")))
	cards := store.DefaultOptions()
	cards[store.GomokuCard].Board = store.Board{Game: logic.Gomoku, Size: 13, Stones: 20, Slide: true}
	cards[store.GobangCard].Board = store.Board{Game: logic.Gobang, Size: 13, Stones: 20, Slide: true}
	cards[store.TournamentCard].Board = store.Board{Game: logic.Standard, Size: 13}
	assert.Equal(t, store.Settings{
		Language: "sv", ReducedMotion: true, ConfirmTaps: store.On, MoveNumbers: true, FaceToFace: true, HideUnderDot: true, Threats: store.Off,
		Opponent: store.Opponent{Animal: animal.Wolf}, Colour: logic.White, Squares: true, Cards: cards,
	}, s.Settings())
	window, ok := s.Window()
	assert.True(t, ok)
	assert.Equal(t, store.Window{X: -20, Y: 30, Width: 800, Height: 600, Maximized: true}, window)
	assert.Equal(t, map[string]bool{"fork": true}, progress.Of(s).Done(progress.Lessons))
	assert.Equal(t, map[string]bool{"p1": true}, progress.Of(s).Done(progress.Puzzles))
	assert.Empty(t, Notices(s))
}

// Players have data in this form, so the sample must never change.
func TestFormatTwo(t *testing.T) {
	s := store.Open(Sample(t, "testdata/format2"))
	require.Equal(t, []string{
		"h8 h9 study: variations and notes study: 2. h9 {solid} [triangle h8] study: (2. i9)", "h8 i9 i8", "h8 h9 j10 g7", BlackWins,
	}, List(s))
	study, live, timed := s.Load(s.Games()[0]), s.Load(s.Games()[1]), s.Load(s.Games()[2])
	assert.True(t, study.Study)

	assert.Equal(t, store.Live{
		Server: "https://example.org/fiverow/", Code: "ACDEFG", Key: "sample-key", Round: 3, Epoch: 1, Unsent: true, Unconfirmed: 1,
	}, live.Live)
	assert.Equal(t, [2]match.Seat{{Wins: 2}, {Player: match.Two, Holder: match.Live, Name: "Mormor"}}, live.Seats)

	assert.Equal(t, [2]match.Seat{
		{Time: 10 * time.Minute, Left: 598 * time.Second},
		{Player: match.Two, Holder: match.Computer, Animal: animal.Magpie, Rating: 1234, Time: 3 * time.Minute, Left: 181 * time.Second},
	}, timed.Seats)
	assert.Equal(t, match.Clock{
		Increment: 2 * time.Second, Spent: 5 * time.Second,
		Turns: []time.Duration{600 * time.Second, 600 * time.Second, 599 * time.Second, 180 * time.Second, 182 * time.Second},
	}, timed.Clock)
	assert.Equal(t, match.Opening{Rule: match.Swap2, Chosen: []match.Choice{match.TakeWhite}}, timed.Opening)
	assert.True(t, timed.Helped && timed.Matched)

	require.Len(t, s.Deleted(), 1)
	assert.Equal(t, "c3 *c3", MovesOf(s.Load(s.Deleted()[0])))
	assert.Equal(t, rating.Score{Won: 1}, s.AnimalScores()[animal.Fox])
	assert.Len(t, s.Results().Rated(logic.Freestyle), 1)

	want := store.Open(kv.Memory{}).Settings()
	want.Language = "de"
	want.Dark = store.Off
	want.Board = looks.Paper
	want.Server = "example.org"
	want.Opponent.Animal = animal.Magpie
	for card := range want.Cards {
		o := &want.Cards[card]
		if store.Card(card) != store.SlidingCard && o.Game != logic.Gotoku {
			o.Opening = match.Swap2
		}
		o.Handicap = 2
		o.Clock = store.TimeControl{Times: [2]time.Duration{10 * time.Minute, 3 * time.Minute}, Increment: 2 * time.Second}
	}
	assert.Equal(t, want, s.Settings())

	draft, _ := s.Draft()
	assert.Equal(t, match.WithHandicap(logic.Gomoku.Rules(), logic.White, 1), draft)
	assert.Equal(t, map[string]bool{"fork": true}, progress.Of(s).Done(progress.Lessons))
	require.Len(t, progress.Of(s).Attempts(), 1)
	assert.Equal(t, progress.Solved, progress.Of(s).Attempts()[0].Deed)
	missed, moves := progress.Of(s).MissedWin("m1", 4)
	assert.Equal(t, []int{8, 1}, []int{missed.Ply(), moves})

	require.Len(t, s.Players(), 2)
	s.Choose(s.Players()[1].ID)
	assert.Equal(t, []string{"Åsa", "star"}, []string{s.Player().Name, s.Player().Picture})
	assert.Equal(t, []string{"h8"}, List(s))
	assert.Empty(t, Notices(s))
}

// Players have data in this form, so the sample must never change.
func TestFormatThreeInAnOpening(t *testing.T) {
	s := store.Open(Sample(t, "testdata/format3-opening"))
	g := s.Continue()
	assert.Equal(t, match.Opening{Rule: match.Soosyrv, Chosen: []match.Choice{match.TakeBlack, "3", match.TakeBlack}}, g.Opening)
	assert.Equal(t, match.Two, g.Seats[g.Turn()].Player)
	assert.Equal(t, []logic.Point{{Col: 6, Row: 6}}, g.Picked)
	assert.Equal(t, match.Soosyrv, s.Settings().Cards[store.TournamentCard].Opening)
}

// Players have data in this form, so the sample must never change.
func TestFormatThree(t *testing.T) {
	s := store.Open(Sample(t, "testdata/format3"))
	require.Equal(t, []string{"h8 i9 i8", "h8 i9", BlackWins, "resign-white"}, List(s))
	online, byLink, won := s.Load(s.Games()[0]), s.Load(s.Games()[1]), s.Load(s.Games()[2])
	assert.Equal(t, []string{"Åsa", "star"}, []string{s.Player().Name, s.Player().Picture})

	seat := store.Live{Server: "https://example.org/", Code: "ACDEFG", Key: "sample-key"}
	acts := outbox.Of(s).Acts()
	require.Len(t, acts, 2)
	assert.Equal(t, seat, acts[0].Seat)
	assert.Equal(t, live.Request{Type: live.Move, Act: acts[0].Request.Act, Epoch: new(0), Ply: new(2), Move: "i8"}, acts[0].Request)
	assert.Equal(t, match.Reading{Left: time.Minute, Since: time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)}, acts[0].Clock)
	assert.Equal(t, "Åsa L", acts[1].Request.Name)
	seat.Round = 1
	seat.Declined = 2
	seat.Unsent = true
	seat.Unconfirmed = 1
	seat.Refused = live.Offer
	assert.Equal(t, seat, online.Live)

	pass, _ := passes.Of(s).Find("https://example.org/", "K7PX3M")
	assert.Equal(t, []any{"room-key", "sample-token", "gotoku", 2}, []any{pass.Key, pass.Entry.Token, pass.Game, pass.Round})

	assert.Equal(t, "Bo", byLink.Opponent().Name)
	require.True(t, byLink.Forked())
	theirs, _ := byLink.Fork().Branches[match.Theirs].Position.Last()
	assert.Equal(t, "g7", theirs.String())

	cards := store.DefaultOptions()
	cards[store.SlidingCard].Stones = 10
	cards[store.GobangCard].Size = 13
	cards[store.GotokuCard].Handicap = -1
	cards[store.TournamentCard].Game = logic.Standard
	assert.Equal(t, []any{cards, int64(1798718400000)}, []any{s.Settings().Cards, s.Settings().SetAside})
	assert.Equal(t, looks.Stones("flowers"), s.Settings().StoneSet)

	atStop := s.Load(s.Games()[3])
	assert.Equal(t, []any{"fox-race", 1, true}, []any{atStop.StopID, atStop.HeadStart, atStop.Helped})
	tries := progress.Of(s).Tries()
	require.Len(t, tries, 1)
	assert.Equal(t, []any{"fox-race", 1}, []any{tries[0].Stop, tries[0].Stars})
	assert.Equal(t, map[string]bool{"1drbhia": true}, progress.Of(s).Done(progress.Flawless))
	assert.Equal(t, map[string]bool{"gotoku": true}, progress.Of(s).Done(progress.Demos))

	require.Len(t, s.Results(), 1)
	assert.True(t, won.EndedAs(s.Results()[0]) && s.Results()[0].Rated)
	assert.Empty(t, Notices(s))
}

func TestTodaysFormatIsWrittenAsInItsSample(t *testing.T) {
	sample := Sample(t, "testdata/format3")
	withoutReplaces := func(value string) string {
		_, body, _ := strings.Cut(value, "\n")
		return regexp.MustCompile("fiverow-replaces: .*\n").ReplaceAllString(body, "")
	}
	backend := maps.Clone(sample)
	s := store.Open(backend)
	for _, e := range s.Games() {
		g := s.Load(e)
		s.Delete(g) // which writes it anew
		s.Undelete(g)
	}
	var want, got []string
	for key, value := range backend {
		require.False(t, strings.HasPrefix(key, "game-") && sample[key] != "", "%s was not written", key)
		got = append(got, withoutReplaces(value))
	}
	for _, value := range sample {
		want = append(want, withoutReplaces(value))
	}
	assert.ElementsMatch(t, want, got)
}
