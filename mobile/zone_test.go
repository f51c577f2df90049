//go:build !js

package mobile

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/platform/zone"
)

const hour = 60 * 60

var (
	winterNight = time.Date(2025, time.January, 15, 22, 30, 0, 0, time.UTC)
	summerNight = time.Date(2025, time.July, 15, 22, 30, 0, 0, time.UTC)
)

func TestAnOlderDateHasItsOwnDaylightSaving(t *testing.T) {
	stockholm := findZone("Europe/Stockholm", hour, winterNight)
	assert.Equal(t, "2025-01-15 23:30:00", winterNight.In(stockholm).Format(time.DateTime))
	assert.Equal(t, "2025-07-16 00:30:00", summerNight.In(stockholm).Format(time.DateTime))
}

func TestTheSystemsOffsetWinsWhereGoKnowsNoBetter(t *testing.T) {
	for _, name := range []string{"GMT+05:30", "Europe/Stockholm", "", "../nowhere"} {
		assert.Equal(t, "2025-01-16 04:00:00", winterNight.In(findZone(name, 5.5*hour, winterNight)).Format(time.DateTime), name)
	}
}

func TestTheZoneChangesWhileTheGameRuns(t *testing.T) {
	t.Cleanup(func() { zone.Set(nil) })
	local := time.Local
	assert.Equal(t, winterNight, zone.In(winterNight))
	SetZone("Pacific/Honolulu", -10*hour)
	assert.Equal(t, 15, zone.In(winterNight).Day())

	var app sync.WaitGroup
	app.Go(func() { SetZone("Asia/Tokyo", 9*hour) })
	assert.WithinDuration(t, time.Now(), zone.In(time.Now()), time.Minute)
	app.Wait()
	assert.Equal(t, 16, zone.In(winterNight).Day())
	assert.Same(t, local, time.Local)
}
