package server

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"fiverow/internal/live"
)

const (
	// maxBacklog is how many bytes may wait for a slow reader. One that is cut off loses nothing, since joining gives the whole state.
	maxBacklog = 256 << 10
	// closeTime is how long a client has to take its last messages.
	closeTime = 2 * time.Second
)

// client is one WebSocket. Its requests are handled one at a time.
type client struct {
	server  *Server
	socket  *websocket.Conn
	conn    net.Conn // under the socket; closing it ends everything at once
	address netip.Prefix
	site    string
	host    string // by which the client has reached the server
	greeted atomic.Bool

	heard     atomic.Bool // since the last check of life
	lifeCheck int         // in which turn that comes

	busy                          sync.Mutex // held during a request
	member                        *member
	guest, seeker                 *guest // in a room, and in line for a quick match
	messages, refusals, reactions *rate.Limiter

	mu       sync.Mutex
	queue    []letter
	backlog  int
	writing  bool
	farewell *websocket.CloseError // to be sent after the queue
}

// letter is a message that waits to be sent.
type letter struct {
	head []byte // a JSON object
	body []byte // another, if any, whose fields are added. It is shared between clients.
	// topic marks news that a later letter on it makes needless. Just one of those waits, so they make no backlog.
	topic string
}

func (l letter) backlog() int {
	if l.topic != "" {
		return 0
	}
	return min(len(l.head)+len(l.body), live.MaxMessage) // one large room must not fill it
}

func (l letter) text() []byte {
	if l.body == nil {
		return l.head
	}
	return slices.Concat(l.head[:len(l.head)-1], []byte{','}, l.body[1:])
}

// leanHijacker gives a socket smaller buffers than the HTTP server's, since there are thousands and most messages are short.
type leanHijacker struct {
	http.ResponseWriter
	conn net.Conn
}

func (h *leanHijacker) Hijack() (conn net.Conn, buffers *bufio.ReadWriter, err error) {
	h.conn, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(h.conn, 256), bufio.NewWriterSize(h.conn, 1024))
	}
	return h.conn, buffers, err
}

func (c *client) serve() {
	defer c.server.dismiss(c)
	defer func() {
		_ = c.conn.Close()
		_ = c.socket.CloseNow()
	}()
	var data []byte
	var err error
	for {
		_, data, err = c.socket.Read(context.Background())
		if err != nil {
			break
		}
		c.heard.Store(true)
		// A request needs a deep stack, which thousands of waiting readers should not each keep.
		var done sync.WaitGroup
		done.Go(func() { c.receive(data) })
		done.Wait()
	}
	c.leaveAll()
	if errors.Is(err, websocket.ErrMessageTooBig) {
		c.server.metrics.refusals.WithLabelValues("too_large").Inc()
		// Closing with its rest unread would reset the connection, and the client might never see why.
		_ = c.conn.SetReadDeadline(time.Now().Add(closeTime / 4))
		_, _ = io.Copy(io.Discard, c.conn)
	}
}

func (c *client) leaveAll() {
	c.server.boxes.Follow(c, nil)
	c.seeker.leave()
	c.guest.leave()
	if c.member != nil {
		c.server.leave(c.member)
	}
}

func (c *client) receive(data []byte) {
	c.busy.Lock()
	defer c.busy.Unlock()
	if c.closing() {
		return
	}
	req, err := readRequest(data)
	if !c.messages.Allow() {
		err = refuse(live.TooFast, "too many messages; wait a moment")
		if !c.refusals.Allow() {
			c.close(websocket.StatusPolicyViolation, "too many messages")
		}
	}
	if err == nil {
		err = c.handle(req)
	}
	if err != nil {
		c.refuse(req.ID, err)
	}
}

func (c *client) refuse(id int, err error) {
	r := explain(err)
	if r.cause == live.Unavailable {
		c.server.storeWarning.Do(func() { c.server.cfg.Log.Error("a request failed", "error", err) })
	}
	c.server.cfg.Log.Debug("refused", "cause", r.cause, "address", c.address)
	c.server.metrics.refusals.WithLabelValues(string(r.cause)).Inc()
	c.send(live.Message{Type: live.IsError, ID: id, Error: r.text, Cause: r.cause})
}

// send queues a message, and never waits for the client.
func (c *client) send(msg live.Message) { c.post(letter{head: marshal(msg)}) }

func (c *client) post(l letter) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.farewell != nil {
		return
	}
	c.backlog += l.backlog()
	if c.backlog > maxBacklog {
		c.server.metrics.refusals.WithLabelValues("slow_reader").Inc()
		c.queue = nil
		c.farewell = &websocket.CloseError{Code: websocket.StatusPolicyViolation}
		_ = c.conn.Close()
		return
	}
	if l.topic != "" {
		c.queue = slices.DeleteFunc(c.queue, func(waiting letter) bool { return waiting.topic == l.topic })
	}
	c.queue = append(c.queue, l)
	c.wake()
}

// close ends the connection after what is queued.
func (c *client) close(code websocket.StatusCode, reason string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.farewell == nil {
		c.farewell = &websocket.CloseError{Code: code, Reason: reason}
		_ = c.conn.SetDeadline(time.Now().Add(closeTime))
		c.wake()
	}
}

func (c *client) closing() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.farewell != nil
}

func (c *client) wake() {
	if !c.writing {
		c.writing = true
		go c.write()
	}
}

func (c *client) write() {
	for {
		c.mu.Lock()
		if len(c.queue) == 0 {
			farewell := c.farewell
			c.queue = nil
			c.writing = false
			c.mu.Unlock()
			if farewell != nil {
				_ = c.socket.Close(farewell.Code, farewell.Reason)
			}
			return
		}
		l := c.queue[0]
		c.queue = c.queue[1:]
		c.backlog -= l.backlog()
		c.mu.Unlock()
		if c.socket.Write(context.Background(), websocket.MessageText, l.text()) != nil {
			_ = c.conn.Close()
		}
	}
}

// checkLife pings a client that has been silent, and drops it if no answer comes. The ping also keeps a proxy from cutting it off.
func (c *client) checkLife(patience time.Duration) {
	if c.heard.Swap(false) {
		return
	}
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		if c.socket.Ping(ctx) != nil && !c.heard.Load() {
			_ = c.conn.Close()
		}
	}()
}
