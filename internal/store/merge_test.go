package store_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

const (
	blackToWin = "a1 a2 b1 b2 c1 c2 d1 d2"
	whiteWins  = blackToWin + " h8 e2"
)

// twoDevices returns two devices of one player, which both have a game.
func twoDevices(t *testing.T, g *store.Game) (a, b *store.Store) {
	t.Helper()
	a, _ = device("Anna")
	b, _ = device("")
	a.Save(g)
	b.Restore(backUp(t, a))
	return a, b
}

func bothWays(t *testing.T, a, b *store.Store) {
	t.Helper()
	ofA, ofB := backUp(t, a), backUp(t, b)
	a.Restore(ofB)
	b.Restore(ofA)
	require.ElementsMatch(t, list(a), list(b))
	require.Equal(t, a.Results(), b.Results())
	require.Zero(t, a.Restore(backUp(t, b)))
}

func latest(s *store.Store) *store.Game { return s.Load(s.Games()[0]) }

func againstFox(t *testing.T, moves string) *store.Game {
	t.Helper()
	g := game(t, moves)
	g.Seats = against(animal.Fox).Seats
	return g
}

func comment(s *store.Store, g *store.Game, text string) {
	study := g.Record().Study()
	study.Start().Comment = text
	g.Notes = study.Record()
	s.Save(g)
}

func captions(s *store.Store) (all []string) {
	for _, e := range s.Games() {
		all = append(all, s.Load(e).Caption())
	}
	return all
}

func undo(t *testing.T, s *store.Store, g *store.Game) {
	t.Helper()
	require.True(t, g.Undo(time.Now()))
	g.Helped = true
	s.Save(g)
}

func TestACommentOnOneDeviceAndAMoveOnTheOtherBothStay(t *testing.T) {
	a, b := twoDevices(t, store.NewStudy(game(t, "h8").Record()))
	comment(a, latest(a), "My opening")
	play(t, b, latest(b), "i9")
	bothWays(t, a, b)
	assert.ElementsMatch(t, []string{"h8", "h8 i9"}, list(a))
	assert.ElementsMatch(t, []string{"My opening", ""}, captions(b))
}

func TestANoteThatGrewIsKeptOnceAndADeletedOneComesBack(t *testing.T) {
	a, b := twoDevices(t, game(t, "h8"))
	for _, text := range []string{"Good", "Good for Black", ""} {
		comment(a, latest(a), text)
		bothWays(t, a, b)
	}
	assert.Equal(t, []string{"Good for Black"}, captions(a))
}

func TestWhatOneDeviceDeletedStaysOnTheOther(t *testing.T) {
	a, b := twoDevices(t, game(t, "h8"))
	g := latest(a)
	a.Delete(g)
	bothWays(t, a, b)
	assert.Equal(t, []string{"h8"}, list(a))
	assert.Empty(t, a.Deleted())

	g = latest(a)
	play(t, a, g, "i9")
	a.Delete(g)
	bothWays(t, a, b)
	assert.Equal(t, []string{"h8"}, list(b))
	require.Len(t, b.Deleted(), 1)
	assert.Equal(t, "h8 i9", movesOf(b.Load(b.Deleted()[0])))
}

func TestAGameThatEndedTwoWaysHasTwoResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := twoDevices(t, againstFox(t, blackToWin))
		play(t, a, latest(a), "e1")
		time.Sleep(time.Minute)
		play(t, b, latest(b), "h8 e2")
		bothWays(t, a, b)
		assert.Equal(t, []string{whiteWins, blackWins}, list(a))
		assert.Equal(t, store.Score{Won: 1, Lost: 1}, a.AnimalScores()[animal.Fox])
		results := a.Results()
		require.Len(t, results, 2)
		assert.Equal(t, results[0].After, results[1].Before)
		assert.True(t, results[1].Of(latest(a)) && !results[0].Of(latest(a)))

		undo(t, b, latest(b))
		bothWays(t, a, b)
		assert.Equal(t, results[:1], a.Results(), "an undo takes back just its own ending")
	})
}

func TestALossThatWasUndoneStaysUndone(t *testing.T) {
	for _, emptied := range []bool{false, true} {
		s, _ := device("")
		g := againstFox(t, whiteWins)
		s.Save(g)
		old := backUp(t, s)
		undo(t, s, g)
		require.NoError(t, g.Play(logic.Black, game(t, "e1").Position.Moves()[0], time.Now()))
		s.Save(g)
		want, results := []string{blackWins}, s.Results()
		if emptied {
			s.Delete(g)
			s.EmptyDeleted()
			want = []string{whiteWins} // it is still shown in the backup
		}
		s.Restore(old)
		assert.Equal(t, want, list(s))
		assert.Equal(t, results, s.Results())
		assert.Equal(t, store.Score{Won: 1}, s.AnimalScores()[animal.Fox])
	}
}

func TestAMoveThatAnotherDeviceHadTakenBackEarlierStays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := twoDevices(t, game(t, "h8"))
		g := latest(a)
		play(t, a, g, "i9")
		undo(t, a, g)
		g.Redo = nil
		play(t, a, g, "j10")
		time.Sleep(time.Minute)
		play(t, b, latest(b), "i9")
		bothWays(t, a, b)
		assert.Equal(t, []string{"h8 i9", "h8 j10"}, list(a))
	})
}

func TestAReplyThatWasOpenedLateIsNoSecondGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := game(t, "h8")
		g.Seats = match.Seats(logic.Black, match.Seat{Holder: match.ByLink})
		a, b := twoDevices(t, g)
		play(t, a, g, "i9 j10")
		time.Sleep(time.Minute)
		play(t, b, latest(b), "i9")
		bothWays(t, a, b)
		assert.Equal(t, []string{"h8 i9 j10"}, list(b))
	})
}

// oldResults returns a device with the reports of format 2 about one game, each given as "STAMP-STATE".
func oldResults(reports ...string) *store.Store {
	backend := kv.Memory{"identity-aaaaaaaa": emptyValue}
	for _, r := range reports {
		stamp, state, _ := strings.Cut(r, "-")
		backend["result-"+stamp+"-gggggggg-freestyle-"+state+"-fox-1000-50-4"] = emptyValue
	}
	return store.Open(backend)
}

func TestResultsOfFormatTwoMerge(t *testing.T) {
	for name, c := range map[string]struct {
		a, b []string
		want store.Score
	}{
		"two ways":             {[]string{"1-won"}, []string{"2-lost"}, store.Score{Won: 1, Lost: 1}},
		"undone and won":       {[]string{"1-lost"}, []string{"1-lost", "2-open", "3-won"}, store.Score{Won: 1}},
		"the other was undone": {[]string{"2-won"}, []string{"1-lost", "3-open"}, store.Score{Won: 1}},
		"told by two windows":  {[]string{"1-won", "2-won"}, nil, store.Score{Won: 1}},
	} {
		a, b := oldResults(c.a...), oldResults(c.b...)
		bothWays(t, a, b)
		assert.Equal(t, c.want, a.AnimalScores()[animal.Fox], name)
	}
}

func TestAResultOfFormatTwoCanBeUndoneAndRedone(t *testing.T) {
	s := store.Open(sample(t, "format2"))
	old, want := backUp(t, s), rating(s)
	g := s.Load(s.Played()[0])
	require.True(t, s.Results()[0].Of(g))
	undo(t, s, g)
	s.Restore(old)
	assert.Empty(t, s.Results())
	assert.Empty(t, s.Played())
	require.True(t, g.PlayAgain(time.Now()))
	s.Save(g)
	require.Len(t, s.Results(), 1)
	assert.InDelta(t, want, rating(s), 0)
}

func TestNoGamesGoToARemovedPlayer(t *testing.T) {
	a, _ := device("")
	b, _ := device("")
	saved(t, a, "h8")
	b.AddPlayer("Anna", "moon")
	b.Choose(b.AddPlayer("Ben", "ball").ID)
	a.Restore(backUp(t, b), store.FirstPlayer)
	b.SetPlayer(store.Player{Removed: true})
	b.Restore(backUp(t, a))
	require.Equal(t, []string{"", "Anna", "Ben"}, names(b.Players()))
	b.Choose(b.Players()[0].ID)
	assert.Equal(t, []string{"h8"}, list(b))
}

func TestAPlayerWhoIsListedOnEitherSideIsListed(t *testing.T) {
	a, _ := family(t)
	b, _ := device("")
	b.Restore(backUp(t, a))
	ben := b.Players()[1]
	ben.Removed = true
	b.SetPlayer(ben)
	a.Restore(backUp(t, b))
	b.Restore(backUp(t, a))
	assert.Equal(t, []string{"Åsa", "Ben"}, names(a.Players()))
	assert.Equal(t, []string{"Åsa", "Ben"}, names(b.Players()))
}

func TestNamesakesStayTwoUnlessAsked(t *testing.T) {
	a, _ := device("Anna")
	b, _ := device("anna")
	saved(t, a, "h8")
	saved(t, b, "i9")
	backup := backUp(t, a)
	b.Restore(backup)
	require.Len(t, b.Players(), 2)
	assert.NotEqual(t, b.Players()[0].Picture, b.Players()[1].Picture)
	assert.Equal(t, []string{"i9"}, list(b))

	b.Choose(b.Players()[1].ID)
	require.NotNil(t, b.Preview(backup)[0].Maybe, "they can still be joined")
	b.Restore(backup, store.FirstPlayer)
	assert.Len(t, b.Players(), 1)
	assert.ElementsMatch(t, []string{"h8", "i9"}, list(b))
}

func TestTheOutboxStaysOnItsDeviceAndWithItsPerson(t *testing.T) {
	a, _ := device("Anna")
	b, _ := device("Anna")
	a.Post(store.Act{})
	backup := backUp(t, a)
	b.Restore(backup)
	b.Choose(b.Players()[1].ID)
	require.Empty(t, b.Outbox())
	b.Post(store.Act{})
	b.Restore(backup, store.FirstPlayer)
	assert.Len(t, b.Players(), 1)
	assert.Len(t, b.Outbox(), 1)
}

func TestWhoTakesAnErasedFirstPlayersPlaceInheritsNothing(t *testing.T) {
	s, _ := device("Anna")
	settings := s.Settings()
	settings.Name, settings.Language = "Annie", "sv"
	s.SetSettings(settings)
	s.Choose(s.AddPlayer("Ben", "").ID)
	s.Erase(store.FirstPlayer)
	other, _ := device("Cleo")
	s.Restore(backUp(t, other))
	s.Choose(store.FirstPlayer)
	assert.Equal(t, []string{"Cleo", "sv"}, []string{s.Settings().Name, s.Settings().Language})
}

func TestTheDevicesSettingsComeWhoeverIsFirst(t *testing.T) {
	for _, erased := range []bool{false, true} {
		from, _ := device("Anna")
		settings := from.Settings()
		settings.Language, settings.Dark, settings.Sound = "sv", store.On, false
		from.SetSettings(settings)
		from.Choose(from.AddPlayer("Ben", "").ID)
		from.SetPlayer(store.Player{Name: "Anna", Removed: true})
		if erased {
			from.Erase(store.FirstPlayer)
		}
		to, _ := device("")
		to.Restore(backUp(t, from))
		assert.Equal(t, []string{"Ben"}, names(to.Players()))
		assert.Equal(t, from.Settings(), to.Settings())
	}
}

func TestANewNameAndANewPictureBothHold(t *testing.T) {
	a, b := twoDevices(t, game(t, "h8"))
	a.SetPlayer(store.Player{Name: "Annie"})
	b.SetPlayer(store.Player{Name: "Anna", Picture: "moon"})
	bothWays(t, a, b)
	assert.Equal(t, a.Player(), b.Player())
	assert.Equal(t, []string{"Annie", "moon"}, []string{b.Player().Name, b.Player().Picture})
}

func TestASeatIsNeverReplacedByNothing(t *testing.T) {
	round := func(moves, key string) *store.Game {
		g := game(t, moves)
		g.Live = store.Live{Server: "https://example.org/", Code: "ACDEFG", Round: 1, Key: key}
		g.Seats = match.Seats(logic.Black, match.Seat{Holder: match.Live})
		return g
	}
	for name, c := range map[string]struct {
		other *store.Game
		keys  []string
	}{
		"a watcher who saw as much": {round("h8 i9", ""), []string{"black"}},
		"a watcher who saw more":    {round("h8 i9 j10", ""), []string{"black", ""}},
		"the same seat":             {round("h8 i9 j10", "black"), []string{"black"}},
		"the other seat":            {round("h8 i9 j10", "white"), []string{"black", "white"}},
	} {
		a, b := twoDevices(t, game(t, "game: gomoku"))
		a.Save(round("h8 i9", "black"))
		b.Save(c.other)
		a.Restore(backUp(t, b))
		b.Restore(backUp(t, a))
		for _, s := range []*store.Store{a, b} {
			var keys []string
			for _, e := range s.Games() {
				keys = append(keys, s.Load(e).Live.Key)
			}
			assert.ElementsMatch(t, c.keys, keys, name)
			assert.Contains(t, list(s), movesOf(c.other), name)
		}
	}
}

func TestOldStoresComeWholeThroughABackup(t *testing.T) {
	for _, format := range []string{"format1", "format2"} {
		source := sample(t, format)
		to, target := device("")
		to.Restore(backUp(t, store.Open(source)))
		assert.ElementsMatch(t, slices.Collect(maps.Values(look(source))), slices.Collect(maps.Values(look(target))), format)
	}
}

func BenchmarkRestore(b *testing.B) {
	from := store.Open(kv.Memory{})
	for range 5000 {
		g := against(animal.Fox)
		g.Position, _ = logic.Replay(logic.Freestyle.Rules(), []logic.Move{{}, {Kind: logic.Resign}})
		from.Save(g)
	}
	backup := backUp(b, from)
	for b.Loop() {
		to := store.Open(kv.Memory{})
		to.Restore(backup)
		to.Restore(backup)
	}
}
