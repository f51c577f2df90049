package history_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/storetest"
)

func TestAMoveIsUndoneWhileAnotherStandsInItsPlace(t *testing.T) {
	first, second := &storetest.NewGame(t, "h8 i9").Match, &storetest.NewGame(t, "h8 j10").Match
	var h history.History
	h.Note(first, false, 1)
	h.Note(first, false, 2)
	assert.EqualValues(t, 1, h.Moved)
	assert.Empty(t, h.Undone)

	h.Note(second, false, 3)
	assert.EqualValues(t, 3, h.Moved)
	assert.Equal(t, history.Steps(first)[1:], h.Undone)

	h.Note(first, false, 4)
	assert.Equal(t, history.Steps(second)[1:], h.Undone)
}
