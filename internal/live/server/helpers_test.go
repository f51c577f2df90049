package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/logic"
)

const patience = 20 * time.Second

// host is a server on a loopback port.
type host struct {
	*Server
	t   *testing.T
	url string
	log *logBuffer
	// shutDown stops the server, which gives clients that do not read two seconds to take their last messages.
	shutDown func()

	dialling sync.Mutex
	sockets  []*websocket.Conn
}

// stop hangs up the clients, so that nothing waits for them, and stops the server.
func (h *host) stop() {
	h.dialling.Lock()
	defer h.dialling.Unlock()
	for _, socket := range h.sockets {
		_ = socket.CloseNow()
	}
	h.shutDown()
}

type logBuffer struct {
	sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}

func start(t *testing.T, changes ...func(*Config)) *host {
	t.Helper()
	log := &logBuffer{}
	cfg := Config{
		Data: t.TempDir(), Limits: DefaultLimits,
		Log: slog.New(slog.NewJSONHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}
	for _, change := range changes {
		change(&cfg)
	}
	s, err := Open(t.Context(), cfg)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	h := &host{Server: s, t: t, url: LocalURL(listener.Addr()), log: log, shutDown: sync.OnceFunc(func() {
		cancel()
		require.NoError(t, <-served)
	})}
	t.Cleanup(h.stop)
	return h
}

// peer is a client that checks what it gets.
type peer struct {
	t      *testing.T
	socket *websocket.Conn
	raw    string      // the latest message
	state  *live.State // the latest state
	room   *live.Room
	queue  *live.Queue
}

func (h *host) dialWith(header http.Header) (*peer, error) {
	options := &websocket.DialOptions{HTTPHeader: header}
	socket, _, err := websocket.Dial(h.t.Context(), h.url+live.Path, options) //nolint:bodyclose // Dial closes it
	if err == nil {
		socket.SetReadLimit(live.MaxServerMessage)
		h.dialling.Lock()
		defer h.dialling.Unlock()
		h.sockets = append(h.sockets, socket)
	}
	return &peer{t: h.t, socket: socket}, err
}

func (h *host) dial() *peer {
	h.t.Helper()
	p, err := h.dialWith(nil)
	require.NoError(h.t, err)
	return p
}

// pair creates a game, and seats a second client in it.
func (h *host) pair(create string) (creator, guest *peer) {
	h.t.Helper()
	creator, guest = h.dial(), h.dial()
	guest.do(`{"type": "join", "code": %q}`, creator.do("%s", create).Code)
	creator.expect(live.IsState)
	return creator, guest
}

func (p *peer) send(format string, args ...any) {
	p.t.Helper()
	require.NoError(p.t, p.socket.Write(p.t.Context(), websocket.MessageText, fmt.Appendf(nil, format, args...)))
}

func (p *peer) read() (msg live.Message, err error) {
	ctx, cancel := context.WithTimeout(p.t.Context(), patience)
	defer cancel()
	_, data, err := p.socket.Read(ctx)
	if err == nil {
		p.raw = string(data)
		err = json.Unmarshal(data, &msg)
	}
	switch msg.Type {
	case live.IsState:
		p.state = msg.State
	case live.IsRoom:
		p.room = msg.Room
	case live.IsQueue:
		p.queue = msg.Queue
	}
	return msg, err
}

// expect reads the very next message.
func (p *peer) expect(want live.Type) live.Message {
	p.t.Helper()
	msg, err := p.read()
	require.NoError(p.t, err)
	require.Equal(p.t, want, msg.Type, p.raw)
	return msg
}

func (p *peer) ask(want live.Type, format string, args ...any) live.Message {
	p.t.Helper()
	p.send(format, args...)
	return p.expect(want)
}

func (p *peer) do(format string, args ...any) live.Message {
	p.t.Helper()
	return p.ask(live.IsState, format, args...)
}

func (p *peer) refused(want live.Cause, format string, args ...any) {
	p.t.Helper()
	msg := p.ask(live.IsError, format, args...)
	require.Equal(p.t, want, msg.Cause, p.raw)
	require.NotEmpty(p.t, msg.Error)
}

// quiet checks that no message is waiting.
func (p *peer) quiet() {
	p.t.Helper()
	p.ask(live.IsPong, `{"type": "ping"}`)
}

// closed reads to the end, and returns the status.
func (p *peer) closed() websocket.StatusCode {
	p.t.Helper()
	for {
		if _, err := p.read(); err != nil {
			require.NotErrorIs(p.t, err, context.DeadlineExceeded)
			return websocket.CloseStatus(err)
		}
	}
}

// tell makes a change, which the other must get too.
func (p *peer) tell(other *peer, req live.Request) live.Message {
	p.t.Helper()
	msg := p.do("%s", marshal(req))
	require.Equal(p.t, msg.Record, other.expect(live.IsState).Record)
	return msg
}

func (p *peer) colour() logic.Colour { return logic.Colour(*p.state.You) }

func move(t *testing.T, text string) logic.Move {
	t.Helper()
	m, err := logic.ParseMove(text)
	require.NoError(t, err)
	return m
}

// play has whoever must act make each move.
func play(a, b *peer, moves ...string) {
	a.t.Helper()
	for _, text := range moves {
		if *a.state.Turn != *a.state.You {
			a, b = b, a
		}
		a.tell(b, a.state.Move(move(a.t, text)))
	}
}

const plainGame = `{"type": "create", "record": "game: freestyle\n"}`
