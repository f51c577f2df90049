package looks

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStoredNamesKeepTheirMeaning(t *testing.T) {
	for i, name := range []string{"wood", "slate", "paper"} {
		assert.Equal(t, name, Boards[i].String())
	}
	for stored, shown := range map[Emblem]Emblem{"moon": "moon", "": "star", "a later version's": "star"} {
		assert.Equal(t, shown, stored.Known())
	}
}
