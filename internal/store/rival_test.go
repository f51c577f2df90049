package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
)

func TestAGameBetweenTwoPlayersIsInBothLists(t *testing.T) {
	anna, backend := device("Anna")
	ben := store.Open(backend)
	ben.Choose(anna.AddPlayer("Ben", "").ID)
	g := game(t, "a1")
	g.Rival = anna.Identity(ben.Player().ID)
	anna.Save(g)
	play(t, anna, g, "a2 b1 b2 c1 c2 d1 d2")
	require.Equal(t, []string{blackToWin}, list(ben))

	play(t, ben, ben.Continue(), "e1")
	assert.Equal(t, []string{blackWins}, list(anna))
	assert.Equal(t, []store.State{store.Won, store.Lost}, []store.State{anna.Games()[0].State, ben.Games()[0].State})
	assert.Equal(t, store.Score{Won: 1}, anna.Rivalries()[0].Score)
	rival, results := anna.RivalResults(latest(anna))
	assert.Equal(t, "Ben", rival.Name)
	assert.True(t, results[0].Of(latest(anna)) && results[0].State == store.Lost)

	ben.Delete(latest(ben))
	comment(anna, latest(anna), "Sunday")
	assert.Empty(t, list(ben))
	ben.EmptyDeleted()
	assert.Len(t, anna.Games(), 1)
	assert.Empty(t, store.Open(backend).Games(), "Ben was chosen last")

	undo(t, anna, latest(anna))
	assert.Equal(t, []string{blackToWin}, list(ben))
	assert.Empty(t, append(anna.Results(), ben.Results()...))
}
