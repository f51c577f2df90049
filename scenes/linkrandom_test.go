package scenes_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// caseTB lets a rig fail one case of a property, which rapid then shrinks.
type caseTB struct {
	testing.TB
	random *rapid.T
}

func (c caseTB) Errorf(format string, args ...any) { c.random.Errorf(format, args...) }

func (c caseTB) FailNow() { c.random.FailNow() }

// sentLink is a link, with what its sender had done by then. The test keeps this ledger by itself, and never reads a link.
type sentLink struct {
	text     string
	game     string
	story    story
	over     bool
	name     string
	offer    int // which of the sender's offers waits, or 0
	declined int // the last of the friend's offers to which the sender has said no
}

// story is a game's moves and choices.
type story struct {
	moves  []logic.Move
	chosen []match.Choice
	slide  bool
}

func storyOf(g *store.Game) story {
	return story{g.Position.Moves(), g.Opening.Chosen, g.Position.Rules().Slide}
}

func startsWith[T comparable](whole, start []T) bool {
	return len(start) <= len(whole) && slices.Equal(whole[:len(start)], start)
}

func (s story) leadsTo(later story) bool {
	return startsWith(later.moves, s.moves) && startsWith(later.chosen, s.chosen) && (later.slide || !s.slide)
}

func (s story) equal(other story) bool { return s.leadsTo(other) && other.leadsTo(s) }

// deeds is what a player has done and seen in one game.
type deeds struct {
	offer, heard, declined int // the player's last offer, the friend's last that has come, and the last that was declined
	resigned               bool
	after                  string  // the game before it
	known                  []story // those that a link has carried, either way
}

func penFriends(t *testing.T, random *rapid.T) (anna, ben *penFriend, siblings map[*scenetest.Rig]store.PlayerID) {
	siblings = map[*scenetest.Rig]store.PlayerID{}
	device := func() *scenetest.Rig {
		r := scenetest.New(caseTB{t, random}, scenetest.Phone)
		r.Brain, r.Prefs.ReducedMotion = &scenetest.Manual{}, true
		r.Prefs.Save()
		siblings[r] = r.Store.AddPlayer("Kim", "moon").ID
		return r
	}
	on := func(r *scenetest.Rig, name string) *penFriend {
		return &penFriend{
			Rig: r, random: random, id: r.Store.AddPlayer(name, "").ID, names: []string{name},
			deeds: map[string]*deeds{}, loaded: map[store.Entry]*store.Game{},
		}
	}
	anna = on(device(), "Anna")
	if rapid.IntRange(0, 3).Draw(random, "devices") == 3 {
		ben = on(anna.Rig, "Ben")
	} else {
		ben = on(device(), "Ben")
	}
	anna.friend, ben.friend = ben, anna
	return anna, ben, siblings
}

var penGames = []logic.Rules{
	{Game: logic.Freestyle, Size: 9}, {Game: logic.Gomoku, Size: 9, Stones: 5},
	{Game: logic.Gobang, Size: 9, Stones: 5, Slide: true}, logic.Gotoku.Rules(),
}

func TestByLinkEachActArrivesOnceOrIsReported(t *testing.T) {
	gametest.Check(t, func(random *rapid.T) {
		anna, ben, siblings := penFriends(t, random)
		start, err := logic.New(rapid.SampledFrom(penGames).Draw(random, "game"))
		require.NoError(random, err)
		first := match.New(start, match.Seats(logic.Black, match.Seat{Holder: match.ByLink}))
		if rapid.Bool().Draw(random, "swap2") {
			first.UseOpening(match.Swap2)
		}
		anna.show(&store.Game{Match: first})
		anna.send("")
		for range 30 {
			p := anna
			if rapid.Bool().Draw(random, "Ben") {
				p = ben
			}
			p.step(siblings[p.Rig])
		}

		// Once both do as their screens ask, and one gives way at each fork, they have the same games.
		for round, quiet := 0, false; !quiet; round++ {
			require.Less(random, round, 6, "the links never stop")
			annaSent := anna.catchUp("take-ours")
			benSent := ben.catchUp("take-theirs")
			quiet = !annaSent && !benSent
		}
		for _, ours := range anna.stored(anna.id) {
			if theirs := ben.copyOf(ours.ID); theirs != nil {
				require.Equal(random, storyOf(ours), storyOf(theirs))
				require.Equal(random, ours.Offer, theirs.Offer)
				require.True(random, ours.Over() || ours.OurTurn() != theirs.OurTurn())
			} else {
				require.True(random, ours.Over())
			}
		}
		require.Empty(random, slices.Concat(anna.stored(siblings[anna.Rig]), ben.stored(siblings[ben.Rig])))
	})
}
