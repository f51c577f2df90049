package client

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"fiverow/internal/live"
)

const (
	// After pingEvery of silence the server is asked for a sign of life, since a dead socket can look open.
	pingEvery = 10 * time.Second
	// A server that owes an answer for this long counts as lost. Opening a socket may take twice as long.
	patience = 8 * time.Second
	// A longer gap between two updates means that the game itself stood still, as a slow phone's page does while it starts.
	stall = 2 * time.Second
	// The wait before the next attempt doubles from the first to the last.
	firstWait, lastWait = 250 * time.Millisecond, 8 * time.Second
)

// connection keeps a socket to a server open. Its times are the wall clock's, which goes on while a device sleeps.
type connection struct {
	dial   Dialer
	url    string
	socket Socket // nil between attempts
	inbox  *Inbox
	lastID int

	heard    time.Time // the last message, or the dialling
	deadline time.Time // for an answer; zero if none is owed
	updated  time.Time
	retry    time.Time
	failures int // attempts in a row that came to nothing
}

// tick is called at each update. After a stall the server has its whole time again, since the request may not even have left.
func (c *connection) tick(now time.Time) {
	now = now.Round(0)
	if fresh := now.Add(patience); now.Sub(c.updated) > stall && !c.deadline.IsZero() && c.deadline.Before(fresh) {
		c.deadline = fresh
	}
	c.updated = now
}

// open dials if an attempt is due, and reports whether it did.
func (c *connection) open(now time.Time) bool {
	// A wait that is too long means that the clock was set back.
	if wait := c.retry.Sub(now); c.socket != nil || wait > 0 && wait <= lastWait {
		return false
	}
	c.inbox = &Inbox{}
	c.socket, c.heard, c.deadline = c.dial(c.url, c.inbox), now.Round(0), now.Round(0).Add(2*patience)
	return true
}

// send returns the ID that the answer will have.
func (c *connection) send(req live.Request, now time.Time) int {
	c.lastID++
	req.ID = c.lastID
	data, _ := json.Marshal(req) // it holds nothing that JSON lacks
	c.socket.Send(data)
	if c.deadline.IsZero() {
		c.deadline = now.Round(0).Add(patience)
	}
	return req.ID
}

// receive returns the next message and when it came. It skips what it cannot read, and gives up a socket that has died.
func (c *connection) receive(now time.Time) (m live.Message, arrived time.Time, ok bool) {
	for c.socket != nil {
		data, waited, ended := c.inbox.Take()
		if data == nil {
			if ended || !c.deadline.IsZero() && now.After(c.deadline) {
				c.fail(now)
			}
			break
		}
		m = (live.Message{})
		if json.Unmarshal(data, &m) != nil {
			continue
		}
		arrived = now.Add(-waited)
		c.heard = arrived.Round(0)
		if m.ID == c.lastID {
			c.deadline = time.Time{}
		}
		return m, arrived, true
	}
	return live.Message{}, time.Time{}, false
}

// quiet reports whether it is time for a ping.
func (c *connection) quiet(now time.Time) bool {
	return c.socket != nil && c.deadline.IsZero() && now.Sub(c.heard).Abs() > pingEvery
}

// fail closes the socket, and plans the next attempt. Its time is random, so that a restarted server's players do not all come at once.
func (c *connection) fail(now time.Time) {
	c.close()
	wait := min(firstWait<<min(c.failures, 10), lastWait)
	c.retry = now.Round(0).Add(wait/2 + rand.N(wait/2))
	c.failures++
}

func (c *connection) close() {
	if c.socket != nil {
		c.socket.Close()
	}
	c.socket, c.deadline, c.retry = nil, time.Time{}, time.Time{}
}
