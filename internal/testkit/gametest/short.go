package gametest

import "testing"

// Slow skips a test under -short, for taking long or for waiting in real time.
func Slow(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("too slow for -short")
	}
}
