package server

import (
	"sync/atomic"
	"testing"
	"time"
)

const day = 24 * time.Hour

// slow marks a test that waits for real time to pass, or starts many servers.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for real time to pass, or starts many servers")
	}
}

// clock is a time of day that moves only when a test says so.
type clock struct{ moved atomic.Int64 }

func newClock() *clock { return &clock{} }

func (c *clock) now() time.Time {
	return time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(c.moved.Load()))
}

// set gives the clock to a server.
func (c *clock) set(cfg *Config) { cfg.wall = c.now }

func (c *clock) jump(by time.Duration) { c.moved.Add(int64(by)) }

// run lets time pass while a server is up.
func (c *clock) run(h *host, length time.Duration) {
	for range length / beatInterval {
		c.jump(beatInterval)
		h.beat()
	}
}
