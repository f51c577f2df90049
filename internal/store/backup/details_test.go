package backup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/logic"
)

func setDetails(s *store.Store, d store.Details) {
	g := Latest(s)
	g.SetDetails(d)
	s.Save(g)
}

func allDetails(s *store.Store) (all []store.Details) {
	for _, e := range s.Games() {
		all = append(all, s.Load(e).Details())
	}
	return all
}

var final = store.Details{Names: [2]string{"Anna L.", "Ben  (;B[aa])"}, Event: "Final #five2", Date: "2026-05-01"}

func TestEditedDetailsReplaceTheOldOnesInAMerge(t *testing.T) {
	a, b := twoDevices(t, NewGame(t, "black: A\nEvent: Old\ndate: 2020\n\nh8 i9"))
	first, old := Latest(a).Details(), backUp(t, a)
	for _, d := range []store.Details{final, {}, final, first} {
		setDetails(a, d)
		backup.Restore(a, old)
		bothWays(t, a, b)
		require.Equal(t, []store.Details{d}, allDetails(a))
		require.Equal(t, []store.Details{d}, allDetails(b))
	}
}

func TestDetailsThatWereEditedOnTwoDevicesBothStay(t *testing.T) {
	a, b := twoDevices(t, NewGame(t, "h8 i9"))
	other := store.Details{Names: [2]string{"Carl", ""}}
	setDetails(a, final)
	setDetails(b, other)
	bothWays(t, a, b)
	assert.ElementsMatch(t, []store.Details{final, other}, allDetails(a))
}

func TestDetailsLeaveResultsAlone(t *testing.T) {
	s, _ := Device("Anna")
	Finish(t, s, logic.Black, animal.Fox)
	results, state := s.Results(), s.Games()[0].State
	setDetails(s, final)
	assert.Equal(t, results, s.Results())
	assert.Equal(t, state, s.Games()[0].State)
	assert.Equal(t, animal.Fox, Latest(s).Opponent().Animal)
	sgf, err := Latest(s).Record().SGF()
	require.NoError(t, err)
	assert.Contains(t, string(sgf), "PB[Anna L.]\nPW[Ben  (;B[aa\\])]\nEV[Final #five2]\nDT[2026-05-01]")
}

func TestAFriendFarAwayKeepsTheirOwnNameInTheGame(t *testing.T) {
	named := store.Details{Names: [2]string{"Anna L.", "Ben O."}, Event: "Final"}
	for _, holder := range []match.Holder{match.ByLink, match.Live} {
		g := NewGame(t, "h8 i9")
		g.Seats = match.Seats(logic.Black, match.Seat{Holder: holder, Name: "xX99"})
		if holder == match.Live {
			g.Live = store.Live{Server: "https://example.org", Code: "abcdef", Key: "key", Round: 1}
		}
		a, b := twoDevices(t, g)
		setDetails(a, named)
		if holder == match.Live {
			Play(t, a, g, "h9") // by a window that knows nothing of the change
		}
		bothWays(t, a, b)
		require.Equal(t, []store.Details{named}, allDetails(b))
		got := Latest(b)
		assert.Equal(t, [2]string{"", "xX99"}, got.Letter().Names)
		assert.Equal(t, "Ben O.", got.Record().Tag("white"))

		setDetails(b, store.Details{})
		assert.Equal(t, "xX99", Latest(b).Record().Tag("white"))
	}
}

func TestStoredDetailsAreReadAsInTheirSample(t *testing.T) {
	g, err := store.Save{Body: "fiverow-alias-white: Ben O.\nfiverow-by-link: yes\nfiverow-edits: 0a1b2c3d\nfiverow-seat-white: \"xX99\"\n" +
		"fiverow-side: black\ngame: renju\nsize: 15\nblack: Anna\nwhite: Ben O.\ndate: 2026\n\nh8\n"}.Replay()
	require.NoError(t, err)
	assert.Equal(t, store.Details{Names: [2]string{"Anna", "Ben O."}, Date: "2026"}, g.Details())
	assert.Equal(t, "xX99", g.Opponent().Name)
	assert.EqualValues(t, "0a1b2c3d", g.DetailFacts()[0])
}
