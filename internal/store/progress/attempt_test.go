package progress

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/platform/zone"
)

func TestTheDayFollowsThePhonesZone(t *testing.T) {
	t.Cleanup(func() { zone.Set(nil) })
	evening := time.Date(2025, time.January, 15, 22, 30, 0, 0, time.UTC)
	inLondon := DayOf(evening)
	zone.Set(time.FixedZone("Tokyo", 9*60*60))
	assert.Equal(t, inLondon+1, DayOf(evening))
}
