//go:build !js

package mobile

import (
	"time"
	_ "time/tzdata" // Go finds no zones on iOS

	"fiverow/internal/platform/zone"
)

// SetZone reports the system's time zone: its name, such as Europe/Stockholm, and how many seconds it is now ahead of UTC.
// The app calls it before Start, on every return to the foreground, and on every change.
func SetZone(name string, secondsEast int) { zone.Set(findZone(name, secondsEast, time.Now())) }

// findZone prefers the named zone, which knows the daylight saving of older dates.
// The system may have newer zones and rules than Go, and then its offset keeps today's date right.
func findZone(name string, secondsEast int, now time.Time) *time.Location {
	if named, err := time.LoadLocation(name); err == nil {
		if _, offset := now.In(named).Zone(); offset == secondsEast {
			return named
		}
	}
	return time.FixedZone(name, secondsEast)
}
