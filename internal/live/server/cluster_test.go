package server

import (
	"net/http"
	"testing"
	"time"

	natsserver "github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
)

// twoServers share one NATS node. The drill package has the whole cluster.
func twoServers(t *testing.T, changes ...func(*Config)) (first, second *host, node *natsserver.Server) {
	node, err := natsserver.NewServer(&natsserver.Options{Host: "127.0.0.1", Port: -1, JetStream: true, StoreDir: t.TempDir(), NoSigs: true})
	require.NoError(t, err)
	node.Start()
	t.Cleanup(node.Shutdown)
	require.True(t, node.ReadyForConnections(patience))
	changes = append(changes, func(c *Config) { c.NATS = node.ClientURL() })
	return start(t, changes...), start(t, changes...), node
}

// await reads until a message shows the presence.
func (p *peer) await(want live.Presence) {
	p.t.Helper()
	for {
		msg, err := p.read()
		require.NoError(p.t, err)
		if msg.Presence != nil && *msg.Presence == want {
			return
		}
	}
}

func TestPresenceAndReactionsCrossServers(t *testing.T) {
	t.Parallel()
	slow(t)
	first, second, _ := twoServers(t)
	a := first.dial()
	b := second.dial()
	watcher := second.dial()
	a.ask(live.Hello, `{"type": "hello"}`)
	code := a.do(plainGame).Code
	b.do(`{"type": "join", "code": %q}`, code)
	a.await(live.Presence{Black: true, White: true})
	watcher.do(`{"type": "join", "code": %q}`, code)
	a.await(live.Presence{Black: true, White: true, Watchers: 1})
	b.ask(live.IsReaction, `{"type": "react", "reaction": "thanks"}`)
	for msg, err := a.read(); msg.Reaction != live.Thanks; msg, err = a.read() {
		require.NoError(t, err)
	}

	second.store.conn.Close() // as if it were killed: it says no goodbye
	a.await(live.Presence{Black: true})
	require.NoError(t, a.socket.CloseNow())
}

func TestOnlyOneOfTwoServersWins(t *testing.T) {
	t.Parallel()
	first, second, _ := twoServers(t)
	for range 10 {
		code := first.dial().do(plainGame).Code
		rivals := []*peer{first.dial(), second.dial()}
		for _, p := range rivals {
			p.send(`{"type": "join", "code": %q}`, code)
		}
		assert.NotEqual(t, rivals[0].expect(live.IsState).You == nil, rivals[1].expect(live.IsState).You == nil)
	}
}

func TestLostNewsIsMadeUpFor(t *testing.T) {
	t.Parallel()
	slow(t)
	first, second, _ := twoServers(t)
	a := first.dial()
	b := second.dial()
	b.do(`{"type": "join", "code": %q}`, a.do(plainGame).Code)
	a.expect(live.IsState)

	stream, err := first.store.js.Stream(t.Context(), streamName)
	require.NoError(t, err)
	config := stream.CachedInfo().Config
	silent := config
	silent.RePublish = nil
	_, err = first.store.js.UpdateStream(t.Context(), silent)
	require.NoError(t, err)
	a.do(`{"type": "move", "ply": 0, "move": "h8"}`)
	b.quiet()
	_, err = first.store.js.UpdateStream(t.Context(), config)
	require.NoError(t, err)
	assert.Equal(t, 1, b.expect(live.IsState).Ply)
}

func TestTheOtherServerLetsTheFlagFall(t *testing.T) {
	t.Parallel()
	slow(t)
	first, second, _ := twoServers(t)
	a := first.dial()
	b := second.dial()
	a.do(`{"type": "create", "record": "game: freestyle", "clock": {"base_ms": 1000}}`)
	b.do(`{"type": "join", "code": %q}`, a.state.Code)
	a.expect(live.IsState)
	play(a, b, "h8")
	require.NoError(t, a.socket.CloseNow())
	first.stop()
	assert.Equal(t, "time", *b.expect(live.IsState).Reason)
}

func TestHealthFollowsTheStore(t *testing.T) {
	t.Parallel()
	slow(t)
	h, _, node := twoServers(t)
	status := func(path string) int {
		response, err := (&http.Client{Timeout: time.Minute}).Get(h.url + path)
		require.NoError(t, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	assert.Equal(t, http.StatusOK, status("healthz"))
	assert.Equal(t, http.StatusNotFound, status("metrics"))
	node.Shutdown()
	assert.Equal(t, http.StatusServiceUnavailable, status("healthz"))
}
