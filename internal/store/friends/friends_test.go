package friends_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/friends"
	"fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
)

func TestTheSampleOpensAndIsRestoredWithoutItsPushes(t *testing.T) {
	sample := store.Open(storetest.Sample(t, "testdata/format3"))
	data, err := backup.Write(sample)
	require.NoError(t, err)
	file, err := backup.Read(data)
	require.NoError(t, err)
	restored := store.Open(kv.Memory{})
	backup.Restore(restored, file)
	assert.Zero(t, backup.Restore(restored, file))

	for _, s := range []*store.Store{sample, restored} {
		all, removed := friends.Of(s).All()
		require.Len(t, all, 1)
		assert.Equal(t, "Greta", all[0].Name)
		assert.Equal(t, []live.Person{"aa", "bb"}, all[0].People)
		assert.Equal(t, rating.Score{Won: 1, Lost: 1, Drawn: 1}, all[0].Score)
		assert.Equal(t, []live.Person{"cc"}, removed)
		assert.Equal(t, map[string][]live.Secret{"https://example.org/": {"a-sample-secret-of-some-length"}}, friends.Of(s).Secrets())
		challenge := s.Challenges()[0]
		assert.True(t, challenge.Clock.PerMove && !challenge.Watched())
		assert.Equal(t, 3*match.Day, challenge.Opponent().Time)
	}
	assert.True(t, friends.Of(sample).Pushes().On)
	assert.Zero(t, friends.Of(restored).Pushes())
}

func TestAnEarlierReleasesGameGivesAFriend(t *testing.T) {
	all, _ := friends.Of(store.Open(storetest.Sample(t, "../testdata/format2"))).All()
	require.Len(t, all, 1)
	assert.Equal(t, "Mormor", all[0].Name)
	assert.Empty(t, all[0].People)
}

func TestOnlyAGameByInvitationGivesAFriend(t *testing.T) {
	s := store.Open(kv.Memory{})
	for _, ticket := range []store.Live{
		{Code: "ROOM", Key: "key", Room: "ACDEFG"}, {Code: "QUICK", Key: "key", Stranger: "star"},
		{Code: "WATCHED"}, {Code: "OPEN", Key: "key", Open: true},
	} {
		game := storetest.NewGame(t, "h8")
		game.Seats[game.Colour(match.Two)].Holder, game.Live = match.Live, ticket
		s.Save(game)
		friends.Of(s).Note(game, []live.Person{"aa"})
	}
	require.Len(t, s.Games(), 4)
	all, _ := friends.Of(s).All()
	assert.Empty(t, all)
}
