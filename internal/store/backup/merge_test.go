package backup_test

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
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/outbox"
	"fiverow/internal/store/progress"
	"fiverow/logic"
)

// twoDevices returns two devices of one player, which both have a game.
func twoDevices(t *testing.T, g *store.Game) (a, b *store.Store) {
	t.Helper()
	a, _ = Device("Anna")
	b, _ = Device("")
	a.Save(g)
	backup.Restore(b, backUp(t, a))
	return a, b
}

func bothWays(t *testing.T, a, b *store.Store) {
	t.Helper()
	ofA, ofB := backUp(t, a), backUp(t, b)
	backup.Restore(a, ofB)
	backup.Restore(b, ofA)
	require.ElementsMatch(t, List(a), List(b))
	require.Equal(t, a.Results(), b.Results())
	require.Zero(t, backup.Restore(a, backUp(t, b)))
}

func againstFox(t *testing.T, moves string) *store.Game {
	t.Helper()
	g := NewGame(t, moves)
	g.Seats = Against(animal.Fox).Seats
	return g
}

func captions(s *store.Store) (all []string) {
	for _, e := range s.Games() {
		all = append(all, s.Load(e).Caption())
	}
	return all
}

func TestACommentOnOneDeviceAndAMoveOnTheOtherBothStay(t *testing.T) {
	a, b := twoDevices(t, store.NewStudy(NewGame(t, "h8").Record()))
	AddComment(a, Latest(a), "My opening")
	Play(t, b, Latest(b), "i9")
	bothWays(t, a, b)
	assert.ElementsMatch(t, []string{"h8", "h8 i9"}, List(a))
	assert.ElementsMatch(t, []string{"My opening", ""}, captions(b))
}

func TestANoteThatGrewIsKeptOnceAndADeletedOneComesBack(t *testing.T) {
	a, b := twoDevices(t, NewGame(t, "h8"))
	for _, text := range []string{"Good", "Good for Black", ""} {
		AddComment(a, Latest(a), text)
		bothWays(t, a, b)
	}
	assert.Equal(t, []string{"Good for Black"}, captions(a))
}

func TestWhatOneDeviceDeletedStaysOnTheOther(t *testing.T) {
	a, b := twoDevices(t, NewGame(t, "h8"))
	g := Latest(a)
	a.Delete(g)
	bothWays(t, a, b)
	assert.Equal(t, []string{"h8"}, List(a))
	assert.Empty(t, a.Deleted())

	g = Latest(a)
	Play(t, a, g, "i9")
	a.Delete(g)
	bothWays(t, a, b)
	assert.Equal(t, []string{"h8"}, List(b))
	require.Len(t, b.Deleted(), 1)
	assert.Equal(t, "h8 i9", MovesOf(b.Load(b.Deleted()[0])))
}

func TestAGameThatEndedTwoWaysHasTwoResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := twoDevices(t, againstFox(t, BlackToWin))
		Play(t, a, Latest(a), "e1")
		time.Sleep(time.Minute)
		Play(t, b, Latest(b), "h8 e2")
		bothWays(t, a, b)
		assert.Equal(t, []string{WhiteWins, BlackWins}, List(a))
		assert.Equal(t, rating.Score{Won: 1, Lost: 1}, a.AnimalScores()[animal.Fox])
		results := a.Results()
		require.Len(t, results, 2)
		assert.Equal(t, results[0].After, results[1].Before)
		assert.True(t, Latest(a).EndedAs(results[1]) && !Latest(a).EndedAs(results[0]))

		Undo(t, b, Latest(b))
		bothWays(t, a, b)
		assert.Equal(t, results[:1], a.Results(), "an undo takes back just its own ending")
	})
}

func TestALossThatWasUndoneStaysUndone(t *testing.T) {
	for _, emptied := range []bool{false, true} {
		s, _ := Device("")
		g := againstFox(t, WhiteWins)
		s.Save(g)
		old := backUp(t, s)
		Undo(t, s, g)
		require.NoError(t, g.Play(logic.Black, NewGame(t, "e1").Position.Moves()[0], time.Now()))
		s.Save(g)
		want := []string{BlackWins}
		results := s.Results()
		if emptied {
			s.Delete(g)
			s.EmptyDeleted()
			want = []string{WhiteWins} // it is still shown in the backup
		}
		backup.Restore(s, old)
		assert.Equal(t, want, List(s))
		assert.Equal(t, results, s.Results())
		assert.Equal(t, rating.Score{Won: 1}, s.AnimalScores()[animal.Fox])
	}
}

func TestAMoveThatAnotherDeviceHadTakenBackEarlierStays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, b := twoDevices(t, NewGame(t, "h8"))
		g := Latest(a)
		Play(t, a, g, "i9")
		Undo(t, a, g)
		g.Redo = nil
		Play(t, a, g, "j10")
		time.Sleep(time.Minute)
		Play(t, b, Latest(b), "i9")
		bothWays(t, a, b)
		assert.Equal(t, []string{"h8 i9", "h8 j10"}, List(a))
	})
}

func TestAReplyThatWasOpenedLateIsNoSecondGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewGame(t, "h8")
		g.Seats = match.Seats(logic.Black, match.Seat{Holder: match.ByLink})
		a, b := twoDevices(t, g)
		Play(t, a, g, "i9 j10")
		time.Sleep(time.Minute)
		Play(t, b, Latest(b), "i9")
		bothWays(t, a, b)
		assert.Equal(t, []string{"h8 i9 j10"}, List(b))
	})
}

// oldResults returns a device with the reports of format 2 about one game, each given as "STAMP-STATE".
func oldResults(reports ...string) *store.Store {
	backend := kv.Memory{"identity-aaaaaaaa": EmptyValue}
	for _, r := range reports {
		stamp, state, _ := strings.Cut(r, "-")
		backend["result-"+stamp+"-gggggggg-freestyle-"+state+"-fox-1000-50-4"] = EmptyValue
	}
	return store.Open(backend)
}

func TestResultsOfFormatTwoMerge(t *testing.T) {
	for name, c := range map[string]struct {
		a, b []string
		want rating.Score
	}{
		"two ways":             {[]string{"1-won"}, []string{"2-lost"}, rating.Score{Won: 1, Lost: 1}},
		"undone and won":       {[]string{"1-lost"}, []string{"1-lost", "2-open", "3-won"}, rating.Score{Won: 1}},
		"the other was undone": {[]string{"2-won"}, []string{"1-lost", "3-open"}, rating.Score{Won: 1}},
		"told by two windows":  {[]string{"1-won", "2-won"}, nil, rating.Score{Won: 1}},
	} {
		a, b := oldResults(c.a...), oldResults(c.b...)
		bothWays(t, a, b)
		assert.Equal(t, c.want, a.AnimalScores()[animal.Fox], name)
	}
}

func TestAResultOfFormatTwoCanBeUndoneAndRedone(t *testing.T) {
	s := store.Open(Sample(t, "../testdata/format2"))
	old := backUp(t, s)
	want := RatingOf(s)
	g := s.Load(progress.Of(s).Played()[0])
	require.True(t, g.EndedAs(s.Results()[0]))
	Undo(t, s, g)
	backup.Restore(s, old)
	assert.Empty(t, s.Results())
	assert.Empty(t, progress.Of(s).Played())
	require.True(t, g.PlayAgain(time.Now()))
	s.Save(g)
	require.Len(t, s.Results(), 1)
	assert.InDelta(t, want, RatingOf(s), 0)
}

func TestNoGamesGoToARemovedPlayer(t *testing.T) {
	a, _ := Device("")
	b, _ := Device("")
	Saved(t, a, "h8")
	b.AddPlayer("Anna", "moon")
	b.Choose(b.AddPlayer("Ben", "ball").ID)
	backup.Restore(a, backUp(t, b), store.FirstPlayer)
	b.SetPlayer(store.Player{Removed: true})
	backup.Restore(b, backUp(t, a))
	require.Equal(t, []string{"", "Anna", "Ben"}, NamesOf(b.Players()))
	b.Choose(b.Players()[0].ID)
	assert.Equal(t, []string{"h8"}, List(b))
}

func TestAPlayerWhoIsListedOnEitherSideIsListed(t *testing.T) {
	a, _ := family(t)
	b, _ := Device("")
	backup.Restore(b, backUp(t, a))
	ben := b.Players()[1]
	ben.Removed = true
	b.SetPlayer(ben)
	backup.Restore(a, backUp(t, b))
	backup.Restore(b, backUp(t, a))
	assert.Equal(t, []string{"Åsa", "Ben"}, NamesOf(a.Players()))
	assert.Equal(t, []string{"Åsa", "Ben"}, NamesOf(b.Players()))
}

func TestNamesakesStayTwoUnlessAsked(t *testing.T) {
	a, _ := Device("Anna")
	b, _ := Device("anna")
	Saved(t, a, "h8")
	Saved(t, b, "i9")
	file := backUp(t, a)
	backup.Restore(b, file)
	require.Len(t, b.Players(), 2)
	assert.NotEqual(t, b.Players()[0].Picture, b.Players()[1].Picture)
	assert.Equal(t, []string{"i9"}, List(b))

	b.Choose(b.Players()[1].ID)
	require.NotNil(t, backup.Preview(b, file)[0].Maybe, "they can still be joined")
	backup.Restore(b, file, store.FirstPlayer)
	assert.Len(t, b.Players(), 1)
	assert.ElementsMatch(t, []string{"h8", "i9"}, List(b))
}

func TestTheOutboxStaysOnItsDeviceAndWithItsPerson(t *testing.T) {
	a, _ := Device("Anna")
	b, _ := Device("Anna")
	outbox.Of(a).Post(outbox.Act{})
	file := backUp(t, a)
	backup.Restore(b, file)
	b.Choose(b.Players()[1].ID)
	require.Empty(t, outbox.Of(b).Acts())
	outbox.Of(b).Post(outbox.Act{})
	backup.Restore(b, file, store.FirstPlayer)
	assert.Len(t, b.Players(), 1)
	assert.Len(t, outbox.Of(b).Acts(), 1)
}

func TestWhoTakesAnErasedFirstPlayersPlaceInheritsNothing(t *testing.T) {
	s, _ := Device("Anna")
	settings := s.Settings()
	settings.Name = "Annie"
	settings.Language = "sv"
	s.SetSettings(settings)
	s.Choose(s.AddPlayer("Ben", "").ID)
	s.Erase(store.FirstPlayer)
	other, _ := Device("Cleo")
	backup.Restore(s, backUp(t, other))
	s.Choose(store.FirstPlayer)
	assert.Equal(t, []string{"Cleo", "sv"}, []string{s.Settings().Name, s.Settings().Language})
}

func TestTheDevicesSettingsComeWhoeverIsFirst(t *testing.T) {
	for _, erased := range []bool{false, true} {
		from, _ := Device("Anna")
		settings := from.Settings()
		settings.Language = "sv"
		settings.Dark = store.On
		settings.Sound = false
		from.SetSettings(settings)
		from.Choose(from.AddPlayer("Ben", "").ID)
		from.SetPlayer(store.Player{Name: "Anna", Removed: true})
		if erased {
			from.Erase(store.FirstPlayer)
		}
		to, _ := Device("")
		backup.Restore(to, backUp(t, from))
		assert.Equal(t, []string{"Ben"}, NamesOf(to.Players()))
		assert.Equal(t, from.Settings(), to.Settings())
	}
}

func TestANewNameAndANewPictureBothHold(t *testing.T) {
	a, b := twoDevices(t, NewGame(t, "h8"))
	a.SetPlayer(store.Player{Name: "Annie"})
	b.SetPlayer(store.Player{Name: "Anna", Picture: "moon"})
	bothWays(t, a, b)
	assert.Equal(t, a.Player(), b.Player())
	assert.Equal(t, []string{"Annie", "moon"}, []string{b.Player().Name, b.Player().Picture})
}

func TestASeatIsNeverReplacedByNothing(t *testing.T) {
	round := func(moves, key string) *store.Game {
		g := NewGame(t, moves)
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
		a, b := twoDevices(t, NewGame(t, "game: gomoku"))
		a.Save(round("h8 i9", "black"))
		b.Save(c.other)
		backup.Restore(a, backUp(t, b))
		backup.Restore(b, backUp(t, a))
		for _, s := range []*store.Store{a, b} {
			var keys []string
			for _, e := range s.Games() {
				keys = append(keys, s.Load(e).Live.Key)
			}
			assert.ElementsMatch(t, c.keys, keys, name)
			assert.Contains(t, List(s), MovesOf(c.other), name)
		}
	}
}

func TestOldStoresComeWholeThroughABackup(t *testing.T) {
	for _, format := range []string{"format1", "format2"} {
		source := Sample(t, "../testdata/"+format)
		to, target := Device("")
		backup.Restore(to, backUp(t, store.Open(source)))
		assert.ElementsMatch(t, slices.Collect(maps.Values(look(source))), slices.Collect(maps.Values(look(target))), format)
	}
}

func BenchmarkRestore(b *testing.B) {
	from := store.Open(kv.Memory{})
	for range 5000 {
		g := Against(animal.Fox)
		g.Position, _ = logic.Replay(logic.Freestyle.Rules(), []logic.Move{{}, {Kind: logic.Resign}})
		from.Save(g)
	}
	file := backUp(b, from)
	for b.Loop() {
		to := store.Open(kv.Memory{})
		backup.Restore(to, file)
		backup.Restore(to, file)
	}
}
