package store_test

import (
	"fmt"
	"hash/fnv"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/link"
	"fiverow/logic"
	"fiverow/logic/record"
)

// sealed returns a value of an old format.
func sealed(version int, body string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(body))
	var sum strings.Builder
	for n := hash.Sum64(); sum.Len() < 8; n /= 36 {
		sum.WriteByte("abcdefghijklmnopqrstuvwxyz0123456789"[n%36])
	}
	return fmt.Sprintf("fiverow-format: %d %s\n%s", version, sum.String(), body)
}

func TestTheRivalGetsTheGamesOfFormatTwo(t *testing.T) {
	won := sealed(2, "fiverow-rival: bbbbbbbb\ngame: freestyle\n\n"+BlackWins+"\n")
	backend := kv.Memory{
		"identity-aaaaaaaa":                                              EmptyValue,
		"game-1-gggggggg-abcdabcd-people-won.five":                       won,
		"result-1-gggggggg-freestyle-won-bbbbbbbb-600-350-4":             EmptyValue,
		"p-bbbbbbbb.result-1-gggggggg-freestyle-lost-aaaaaaaa-600-350-4": EmptyValue,
	}
	s := store.Open(backend)
	s.Choose("bbbbbbbb")
	require.Equal(t, []string{BlackWins}, List(s))
	assert.Equal(t, store.Lost, s.Games()[0].State)
	assert.True(t, Latest(s).EndedAs(s.Results()[0]))
	before := maps.Clone(backend)
	store.Open(backend)
	assert.Equal(t, before, backend)

	s.Delete(Latest(s))
	s.EmptyDeleted()
	assert.Empty(t, store.Open(backend).Games())
}

func TestAFreeTagOfFormatOneStaysFree(t *testing.T) {
	const key = "game-1-gggggggg-abcd-people-open.five"
	value := sealed(1, "fiverow-side: black\ngame: gotoku\nsize: 6\nopening: swap2\nblack: Åsa\n\nc3 *c3\n")
	for _, storedAs := range []string{key, "damaged-wxyz-" + key} {
		backend := kv.Memory{storedAs: value}
		s := store.Open(backend)
		g := s.Continue()
		require.NotNil(t, g, storedAs)
		assert.Equal(t, "game: gotoku\nsize: 6\nnote: opening: swap2\nblack: Åsa\n\nc3 *c3\n", string(g.Record().Five()))
		Play(t, s, g, "d4")
		assert.Equal(t, []string{"c3 *c3 d4"}, List(store.Open(backend)))
		assert.Equal(t, logic.Gotoku, Latest(s).Position.Rules().Game)
		assert.Len(t, backend, 1)
		assert.Empty(t, Notices(s))
	}
}

func TestResultsAgainstTheSixLevelsGoOnCountingForTheirAnimals(t *testing.T) {
	for level, a := range map[string]animal.Animal{
		"1": animal.Mouse, "2": animal.Rabbit, "3": animal.Fox, "4": animal.Wolf, "5": animal.Owl, "6": animal.Dragon,
	} {
		s := store.Open(kv.Memory{"score-my2fp8nw-7i2ilsg6-gpc9-level" + level + "-lost.five": ""})
		g := NewGame(t, BlackWins)
		g.Seats = match.Seats(logic.Black, match.AnimalSeat(a))
		s.Save(g)
		assert.Equal(t, rating.Score{Won: 1, Lost: 1}, s.Score(g), level)
		assert.Zero(t, s.Score(Against(animal.Hedgehog)))
	}
}

func TestANewAnimalOutranksTheStoredLevel(t *testing.T) {
	backend := Sample(t, "testdata/format1")
	s := store.Open(backend)
	settings := s.Settings()
	settings.Opponent.Animal = animal.Lynx
	s.SetSettings(settings)
	assert.Equal(t, settings, store.Open(backend).Settings())
}

// format2Game reads a game by link in which the player is White, with the fields that format 2 had.
func format2Game(t *testing.T, fields, moves string) *store.Game {
	t.Helper()
	body := "fiverow-by-link: yes\nfiverow-side: white\n" + fields + "game: freestyle\nsize: 15\n\n" + moves + "\n"
	g := store.Open(kv.Memory{"game-1-abcdefgh-abcdabcd-link-open.five": sealed(2, body)}).Continue()
	require.NotNil(t, g)
	return g
}

func TestARematchOfFormat2IsStillToBeSent(t *testing.T) {
	assert.True(t, format2Game(t, "fiverow-seen-moves: 0\n", "").Unsent())
	assert.False(t, format2Game(t, "fiverow-seen-moves: 2\n", "h8 i9").Unsent())
}

func TestAnOfferOfFormat2CanBeDeclinedForGood(t *testing.T) {
	g := format2Game(t, "fiverow-seen-moves: 1\nfiverow-offer: draw\nfiverow-offer-by: black\n", "h8")
	require.NoError(t, g.Answer(logic.White, false, time.Time{}))
	again := link.Read(record.Record{Position: g.Position}.WithTag("ref", g.ID).WithTag("offer", "draw"))
	relation, _ := g.Receive(again.Letter)
	assert.Equal(t, match.Same, relation)
	assert.False(t, g.Offer.Waiting())
}

func TestAMoveThatFormat2HadNotSentIsUnsent(t *testing.T) {
	body := "fiverow-live-code: ACDEFG\nfiverow-live-key: k\nfiverow-live-unconfirmed: 1\ngame: freestyle\n\n" + BlackWins + "\n"
	s := store.Open(kv.Memory{"game-1-abcdefgh-abcdabcd-live-won.five": sealed(2, body)})
	Saved(t, s, "h8")
	require.Len(t, s.Ongoing(), 1)
	assert.True(t, s.Ongoing()[0].Live.Unsent)
}

func TestAPlayerOfFormat2GotNameAndPictureAtOneTime(t *testing.T) {
	s := store.Open(kv.Memory{"player.txt": sealed(2, "fiverow-changed: 77\nfiverow-name: Åsa\nfiverow-picture: moon\n")})
	assert.Equal(t, store.Player{Name: "Åsa", Picture: "moon", Named: 77, Pictured: 77}, s.Player())
}
