package looks

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStoredNamesKeepTheirMeaning(t *testing.T) {
	assert.Equal(t, "[wood slate paper]", fmt.Sprint(Boards))
	for stored, shown := range map[Emblem]Emblem{"moon": "moon", "": "star", "a later version's": "star"} {
		assert.Equal(t, shown, stored.Known())
	}
}
