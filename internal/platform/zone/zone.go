// Package zone keeps the player's time zone on phones, where Go takes local time to be UTC.
// Every call of time.Now reads time.Local with no lock, so that variable cannot follow a zone that changes.
package zone

import (
	"sync/atomic"
	"time"
)

var told atomic.Pointer[time.Location]

// Set names the player's zone, or with nil leaves it to Go. Any goroutine may call it.
func Set(zone *time.Location) { told.Store(zone) }

// In returns a time as the player's calendar has it. Until a zone is set, that is the time as it came.
// The result is for showing and counting dates: it may have lost the monotonic reading that a game's clock needs.
func In(t time.Time) time.Time {
	if zone := told.Load(); zone != nil {
		return t.In(zone)
	}
	return t
}
