package client

import (
	"time"

	"fiverow/internal/live"
)

// Line is a connection that is in no game, but in a room or a queue. It begins each socket with the same entry,
// and then sends its requests one at a time, each again and again until it is answered.
type Line struct {
	// Hello is the server's answer to that, or nil until it has come.
	Hello *live.Message
	// TurnedAway is why the server refused the entry at the last attempt, if it did.
	TurnedAway live.Cause
	// Slowing is for a line that nobody waits for. If it is not 0, the time without a connection divided by it lies between two attempts.
	Slowing time.Duration

	conn    connection
	dialled time.Time
	entry   live.Request
	entryID int
	inside  bool
	since   time.Time // when it was last inside, or first tried
	resting bool
	waiting []live.Request
	sentID  int // of the first that waits, or 0
}

// Heard is a message from the server, other than a refusal of the entry.
type Heard struct {
	live.Message
	Arrived time.Time
	Entered bool         // it answers the entry, so anything may have happened since the last
	Asked   live.Request // the request that it answers, if that is not the entry
}

// NewLine returns a line to a site's server.
func NewLine(dial Dialer, site string, entry live.Request) *Line {
	return &Line{conn: connection{dial: dial, url: socketURL(site)}, entry: entry}
}

// Update sends what is due, and returns what has come.
func (l *Line) Update(now time.Time) (heard []Heard) {
	const mostAtOnce = 8 // so that a large room's boards stall no frame
	if l.resting {
		return nil
	}
	if l.inside || l.since.IsZero() {
		l.since = now
	}
	l.conn.tick(now)
	tooSoon := l.Slowing > 0 && now.Sub(l.dialled).Abs() < l.Away(now)/l.Slowing
	if !tooSoon && l.conn.open(now) {
		l.dialled = now
		l.conn.send(live.Request{Type: live.Hello}, now)
		l.entryID = l.conn.send(l.entry, now)
	}
	for len(heard) < mostAtOnce {
		m, arrived, ok := l.conn.receive(now)
		if !ok {
			break
		}
		if h, isNews := l.sort(m, arrived); isNews {
			heard = append(heard, h)
		}
	}
	switch {
	case l.conn.socket == nil:
		l.inside, l.sentID = false, 0
	case l.inside && l.sentID == 0 && len(l.waiting) > 0:
		l.sentID = l.conn.send(l.waiting[0], now)
	case l.conn.quiet(now):
		l.conn.send(live.Request{Type: live.Ping}, now)
	}
	return heard
}

// sort takes in what a message means for the line, and reports whether its user should hear of it.
func (l *Line) sort(m live.Message, arrived time.Time) (Heard, bool) {
	h := Heard{Message: m, Arrived: arrived}
	switch refused := m.Type == live.IsError; {
	case m.Type == live.Hello:
		l.Hello = &m
	case refused && (m.ID == 0 || m.ID == l.entryID):
		l.TurnedAway = m.Cause
		l.conn.fail(arrived)
		return h, false
	case m.Cause == live.Unavailable || m.Cause == live.TooFast:
		l.conn.fail(arrived) // the next socket sends it again
		return h, false
	case m.ID == 0:
	case m.ID == l.entryID:
		l.inside, l.TurnedAway, l.conn.failures, h.Entered = true, "", 0, true
	case m.ID == l.sentID:
		h.Asked, l.waiting, l.sentID = l.waiting[0], l.waiting[1:], 0
	}
	return h, m.Type != live.IsPong
}

// Send adds a request to those that wait. It must be safe to repeat.
func (l *Line) Send(request live.Request) { l.waiting = append(l.waiting, request) }

// Awaits reports whether a request of some type has yet to be answered.
func (l *Line) Awaits(kind live.Type) bool {
	for _, request := range l.waiting {
		if request.Type == kind {
			return true
		}
	}
	return false
}

// SetEntry changes how the later sockets begin.
func (l *Line) SetEntry(entry live.Request) { l.entry = entry }

// Wake connects at once, also after Close.
func (l *Line) Wake() {
	l.Close()
	l.resting = false
}

// Close hangs up, after any last requests, whose answers it does not wait for.
func (l *Line) Close(last ...live.Request) {
	if l.conn.socket != nil {
		for _, request := range last {
			l.conn.send(request, l.since)
		}
	}
	l.conn.close()
	l.resting, l.inside, l.sentID, l.since = true, false, 0, time.Time{}
}

// Connected reports whether the server has answered the entry, on a socket that seems to be alive.
func (l *Line) Connected() bool { return l.inside }

// Failed reports whether the last attempt to connect came to nothing.
func (l *Line) Failed() bool { return l.conn.failures > 0 }

// Away returns for how long the line has been without a connection.
func (l *Line) Away(now time.Time) time.Duration {
	if l.inside || l.since.IsZero() {
		return 0
	}
	return now.Sub(l.since)
}
