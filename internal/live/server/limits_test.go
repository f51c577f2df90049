package server

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
)

func TestALargeMessageClosesTheConnection(t *testing.T) {
	t.Parallel()
	h := start(t)
	const ping = `{"type": "ping"}`
	for _, excess := range []int{1, 1 << 20} {
		p := h.dial()
		p.ask(live.IsPong, "%s", ping+strings.Repeat(" ", live.MaxMessage-len(ping)))
		p.send("%s", ping+strings.Repeat(" ", live.MaxMessage-len(ping)+excess))
		assert.Equal(t, websocket.StatusMessageTooBig, p.closed())
	}
}

func TestAFloodIsRefusedAndThenCutOff(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.Messages = 1 })
	p := h.dial()
	p.quiet()
	p.refused(live.TooFast, plainGame)
	p.send(plainGame)
	assert.Equal(t, websocket.StatusPolicyViolation, p.closed())
	h.dial().quiet()
}

func (h *host) dialFrom(address string) *peer {
	p, err := h.dialWith(http.Header{"X-Forwarded-For": {address}})
	require.NoError(h.t, err)
	return p
}

func behindProxy(c *Config) { c.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")} }

func TestEachAddressHasItsAllowances(t *testing.T) {
	t.Parallel()
	h := start(t, behindProxy, func(c *Config) { c.Limits.NewGames, c.Limits.WrongCodes = 1, 2 })
	const create = `{"type": "create", "record": "h8", "token": "a token of twenty characters"}`
	game := h.dialFrom("192.0.2.1").do(create)
	p := h.dialFrom("192.0.2.1")
	p.refused(live.TooManyGames, plainGame)
	p.do(create)

	p.refused(live.NoGame, `{"type": "look", "code": "222222"}`)
	p.refused(live.WrongKey, `{"type": "join", "code": %q, "key": "guess"}`, game.Code)
	for _, code := range []string{"222222", game.Code} {
		p.refused(live.TooManyGuesses, `{"type": "look", "code": %q}`, code)
		p.refused(live.TooManyGuesses, `{"type": "join", "code": %q, "key": "guess"}`, code)
	}
	h.addresses.forget()
	p.refused(live.TooManyGames, plainGame)
	p.do(`{"type": "join", "code": %q, "key": %q}`, game.Code, game.Key)

	other := h.dialFrom("192.0.2.2")
	other.do(`{"type": "join", "code": %q}`, game.Code)
	other.do(plainGame)
}

func TestConnectionsAreLimited(t *testing.T) {
	t.Parallel()
	h := start(t, behindProxy, func(c *Config) { c.Limits.Connections, c.Limits.ConnectionsPerAddress = 2, 1 })
	turnedAway := func(address string) {
		p := h.dialFrom(address)
		assert.Equal(t, live.TooManyConnections, p.expect(live.IsError).Cause)
		assert.Equal(t, websocket.StatusTryAgainLater, p.closed())
	}
	first := h.dialFrom("192.0.2.1")
	first.do(plainGame)
	turnedAway("192.0.2.1")
	h.dialFrom("192.0.2.2").quiet()
	turnedAway("192.0.2.3")
	require.NoError(t, first.socket.CloseNow())
	h.awaitMetric("fiverow_connections 1\n", "fiverow_open_games 0\n", `fiverow_refusals_total{cause="too_many_connections"} 2`)
	h.dialFrom("192.0.2.1").quiet()
}

func (h *host) metricsPage() string {
	w := httptest.NewRecorder()
	h.Metrics().ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return w.Body.String()
}

func (h *host) awaitMetric(lines ...string) {
	h.t.Helper()
	for _, line := range lines {
		require.Eventually(h.t, func() bool { return strings.Contains(h.metricsPage(), line) }, patience, 20*time.Millisecond, line)
	}
}

func TestWatchersAreLimitedButNotPlayers(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.Watchers = 1 })
	a, _ := h.pair(plainGame)
	watcher, late := h.dial(), h.dial()
	for range 2 {
		watcher.do(`{"type": "join", "code": %q}`, a.state.Code)
	}
	late.refused(live.TooManyWatchers, `{"type": "join", "code": %q}`, a.state.Code)
	late.do(`{"type": "join", "code": %q, "key": %q}`, a.state.Code, a.state.Key)
}

func TestAFullStoreTakesNoNewGamesButTheOldGoOn(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.StoredBytes = 400 })
	a, b := h.pair(plainGame)
	h.dial().refused(live.StoreFull, plainGame)
	play(a, b, "h8", "h9")
}

func TestASlowReaderIsCutOffAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, slow := h.pair(plainGame)
	r := h.enter(a.state.Code)
	client := r.members[1].client
	h.release(r)
	for sent := 0; !client.closing(); sent++ {
		require.Less(t, sent, 10000, "the queue has no end")
		client.send(live.Message{Type: live.IsError, Error: strings.Repeat("x", 10000)})
		client.mu.Lock()
		assert.LessOrEqual(t, len(client.queue), maxBacklog/10000)
		client.mu.Unlock()
	}
	a.do(`{"type": "move", "ply": 0, "move": "h8"}`)
	slow.closed()
	h.awaitMetric("fiverow_connections 1\n", "fiverow_moves_total 1\n")
}

func TestADeadConnectionIsNoticed(t *testing.T) {
	t.Parallel()
	slow(t)
	h := start(t, func(c *Config) { c.Limits.Silence = 2 * time.Second })
	a, _ := h.pair(plainGame) // the second reads no more, and so answers no ping
	a.ask(live.Hello, `{"type": "hello"}`)
	assert.Equal(t, &live.Presence{Black: true}, a.expect(live.IsPresence).Presence)
	a.quiet()
}

func TestOnlyAProxyIsBelieved(t *testing.T) {
	s := &Server{cfg: Config{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1/32"},
		{"10.0.0.1:5", "", "10.0.0.1/32"},
		{"10.0.0.1:5", "198.51.100.1, 192.0.2.1, 10.0.0.2", "192.0.2.1/32"},
		{"[::ffff:10.0.0.1]:5", "192.0.2.1:77", "192.0.2.1/32"},
		{"10.0.0.1:5", "192.0.2.1, unknown", "10.0.0.1/32"},
		{"10.0.0.1:5", "2001:db8::1:2", "2001:db8::/64"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		assert.Equal(t, c.want, s.addressOf(r).String(), c)
	}
}

func TestPagesOfOtherSitesAreRefused(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) {
		c.URL = "https://own.example/five/"
		c.Origins = []string{"friend.example"}
	})
	for _, c := range []struct {
		origin, host, forwarded string
		want                    bool
	}{
		{"", "a.example", "", true},
		{"https://A.example:8443", "a.example", "", true},
		{"https://a.example", "127.0.0.1:8055", "a.example", true},
		{"http://localhost:8080", "127.0.0.1:8055", "", true},
		{"http://[2001:db8::1]:8055", "[2001:db8::1]:8055", "", true},
		{"https://own.example", "127.0.0.1:8055", "", true},
		{"https://friend.example", "a.example", "", true},
		{"https://b.example", "a.example", "", false},
		{"https://b.example", "127.0.0.1:8055", "", false},
		{"null", "a.example", "", false},
		{"http://:80", "a.example", "", false},
	} {
		r := &http.Request{Host: c.host, Header: http.Header{"Origin": {c.origin}, "X-Forwarded-Host": {c.forwarded}}}
		assert.Equal(t, c.want, h.allowsOrigin(r), c)
	}
	_, err := h.dialWith(http.Header{"Origin": {"https://b.example"}})
	assert.ErrorContains(t, err, "403")
}

func TestInvitationsFromLocalhostGetTheNetworksAddress(t *testing.T) {
	s := &Server{}
	s.listening.Store(net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.168.1.5:8055")))
	assert.Equal(t, "http://192.168.1.5:8055/", s.siteFor(&http.Request{Host: "localhost:8055"}))
	assert.Empty(t, s.siteFor(&http.Request{Host: "laptop.local:8055"}))
	assert.Empty(t, s.siteFor(&http.Request{Host: "127.0.0.1:8055", Header: http.Header{"X-Forwarded-For": {"192.0.2.1"}}}))
	assert.Empty(t, NetworkURL(&net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 8055}))
	assert.Equal(t, "http://127.0.0.1:8055/", LocalURL(&net.TCPAddr{IP: net.IPv6unspecified, Port: 8055}))

	var all []attachment
	for _, worse := range []string{"docker0 192.168.99.1", "eth0 2001:db8::1", "eth0 192.0.2.1", "eth1 10.0.0.5", "wlan0 192.168.1.5"} {
		name, address, _ := strings.Cut(worse, " ")
		all = append(all, attachment{name, netip.MustParseAddr(address)})
		useless := []attachment{{"lo", netip.MustParseAddr("127.0.0.1")}, {"eth0", netip.MustParseAddr("fe80::1")}}
		assert.Equal(t, address, bestAddress(append(useless, all...)).String())
	}
}
