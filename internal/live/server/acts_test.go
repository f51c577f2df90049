package server

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/match"
)

const timedGame = `{"type": "create", "record": "game: freestyle", "colour": "white", "clock": {"base_ms": 60000}}`

// leave hangs up, and waits until the server has noticed.
func (p *peer) leave(other *peer) {
	p.t.Helper()
	other.ask(live.Hello, `{"type": "hello"}`)
	require.NoError(p.t, p.socket.CloseNow())
	other.expect(live.IsPresence)
}

func TestAnActIsCarriedOutOnce(t *testing.T) {
	t.Parallel()
	a, b := start(t).pair(plainGame)
	offer := a.state.Offer(match.Draw)
	offer.Act = "first"
	a.tell(b, offer)
	assert.Equal(t, 1, b.tell(a, b.state.Answer(match.Draw, false)).White.Declined)
	assert.Nil(t, a.do("%s", marshal(offer)).Offered, "the repeat does not ask again")
	b.quiet()

	offer.Act = "second"
	a.tell(b, offer)
	withdrawn := a.tell(b, a.state.Answer(match.Draw, false))
	assert.Equal(t, []int{0, 1}, []int{withdrawn.Black.Declined, withdrawn.White.Declined})
	a.refused(live.BadMessage, `{"type": "rename", "act": %q}`, strings.Repeat("a", live.MaxActID+1))
}

func TestAKeyActsWithoutJoining(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, b := h.pair(`{"type": "create", "record": "game: freestyle", "name": "Anna"}`)
	afar := h.dial()
	afar.refused(live.WrongKey, `{"type": "rename", "code": %q, "key": "guess"}`, a.state.Code)
	afar.refused(live.NoSeat, `{"type": "rename", "code": %q}`, a.state.Code)
	afar.ask(live.IsPreview, `{"type": "rename", "code": %q, "key": %q}`, a.state.Code, a.state.Key)
	assert.Empty(t, b.expect(live.IsState).Black.Name)
	afar.ask(live.IsPreview, `{"type": "move", "ply": 0, "move": "h8", "code": %q, "key": %q}`, a.state.Code, a.state.Key)
	assert.Equal(t, 1, b.expect(live.IsState).Ply)
}

func TestACancelAndAJoinNeverBothCount(t *testing.T) {
	t.Parallel()
	h := start(t)
	host := h.dial()
	code := host.do(plainGame).Code
	host.do(`{"type": "cancel"}`)
	host.do(`{"type": "cancel"}`)
	late := h.dial().do(`{"type": "join", "code": %q}`, code)
	assert.Nil(t, late.You)
	assert.True(t, late.Open)

	a, b := h.pair(plainGame)
	a.refused(live.Begun, `{"type": "cancel"}`)
	play(a, b, "h8")
}

func TestTheClockWaitsUntilBothHaveSeenTheBoard(t *testing.T) {
	t.Parallel()
	h := start(t)
	host, guest := h.dial(), h.dial()
	seat := host.do(timedGame).State
	guest.do(`{"type": "join", "code": %q, "watch": true}`, seat.Code)
	host.leave(guest)
	guest.do(`{"type": "join", "code": %q}`, seat.Code)
	assert.False(t, guest.do("%s", marshal(guest.state.Move(move(t, "h8")))).Clock.Running)
	assert.False(t, h.dial().ask(live.IsPreview, `{"type": "look", "code": %q, "key": %q}`, seat.Code, seat.Key).Clock.Running)

	host = h.dial()
	back := host.do(`{"type": "join", "code": %q, "key": %q}`, seat.Code, seat.Key)
	assert.Equal(t, &live.Clock{Black: 60000, White: 60000, Running: true}, back.Clock)
	guest.expect(live.IsState)

	play(host, guest, "resign")
	guest.tell(host, guest.state.Offer(match.Rematch))
	guest.leave(host)
	host.do("%s", marshal(host.state.Answer(match.Rematch, true)))
	assert.False(t, host.do("%s", marshal(host.state.Move(move(t, "h8")))).Clock.Running, "nor has the guest seen the rematch")
}

func TestACookieKeepsOneGamesKey(t *testing.T) {
	t.Parallel()
	slow(t) // net/http waits half a second after a body that is too long
	proxy := httptest.NewServer(http.StripPrefix("/five", start(t).Handler()))
	defer proxy.Close()
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	ask := func(method, code, body string) (int, string) {
		req, err := http.NewRequestWithContext(t.Context(), method, proxy.URL+"/five/"+live.KeyPath(code), strings.NewReader(body))
		require.NoError(t, err)
		answer, err := (&http.Client{Jar: jar}).Do(req)
		require.NoError(t, err)
		defer answer.Body.Close()
		text, err := io.ReadAll(answer.Body)
		require.NoError(t, err)
		return answer.StatusCode, string(text)
	}
	ask(http.MethodPut, "222222", "FIRST")
	ask(http.MethodPut, "333333", "SECOND")
	for _, bad := range []string{"", "a;b", strings.Repeat("A", longestKey+1)} {
		status, _ := ask(http.MethodPut, "222222", bad)
		assert.Equal(t, http.StatusBadRequest, status, bad)
	}
	for code, want := range map[string]string{"222222": "FIRST", "333333": "SECOND", "444444": ""} {
		_, key := ask(http.MethodGet, code, "")
		assert.Equal(t, want, key)
	}
}

func TestFormat2KeepsWhatThePlayersHaveDone(t *testing.T) {
	sample, err := os.ReadFile("testdata/v2-game.json")
	require.NoError(t, err)
	g, err := decodeGame(sample)
	require.NoError(t, err)
	assert.Equal(t, [2]conduct{{Awaited: true}, {Acts: []string{"k3v9x2ma", "p0d7c1zq"}, Declined: 2}}, g.conduct)
	assert.JSONEq(t, string(sample), string(g.encode()))
}
