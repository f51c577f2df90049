package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/server/box"
	"fiverow/internal/live/server/push/pushtest"
)

// somebody is a player with a secret.
type somebody string

const anna, ben, cleo somebody = "Anna", "Ben", "Cleo"

func (s somebody) secrets() []live.Secret {
	return []live.Secret{live.Secret(strings.Repeat(string(s), 7))}
}

func (s somebody) is() []live.Person { return box.People(s.secrets()) }

// asks sends a request with the player's name and secret on a new connection, and returns that with the answer.
func (s somebody) asks(h *host, req live.Request) (*peer, live.Message) {
	h.t.Helper()
	req.Name, req.Secrets = string(s), s.secrets()
	p := h.dial()
	p.send("%s", marshal(req))
	for {
		answer, err := p.read()
		require.NoError(h.t, err)
		if answer.Type != live.IsChanged { // news of a recent move may come first
			return p, answer
		}
	}
}

func (s somebody) gets(h *host, req live.Request) live.Message {
	h.t.Helper()
	_, answer := s.asks(h, req)
	return answer
}

func (s somebody) inbox(h *host) *live.Inbox { return s.gets(h, live.Request{Type: live.Follow}).Inbox }

func (s somebody) subscribes(h *host, service *pushtest.Service, device string) live.Message {
	to := service.Subscription(device, s.inbox(h).PushKey)
	to.Language, to.Player = "sv", string(s)
	return s.gets(h, live.Request{Type: live.Push, Yes: true, FriendFields: live.FriendFields{Subscription: &to}})
}

func challengeTo(friend somebody) live.Request {
	return live.Request{Type: live.Create, Record: "game: freestyle\n", FriendFields: live.FriendFields{To: friend.is()}}
}

// meet begins a game between Anna and Ben.
func meet(h *host, clock *live.TimeControl) (a, b *peer) {
	a, created := anna.asks(h, live.Request{Type: live.Create, Record: "game: freestyle\n", Clock: clock})
	b, _ = ben.asks(h, live.Request{Type: live.Join, Code: created.Code})
	a.expect(live.IsState)
	return a, b
}

// goAway closes connections to a game, and waits until the server has noticed.
func goAway(h *host, peers ...*peer) {
	for _, p := range peers {
		require.NoError(h.t, p.socket.CloseNow())
		seat := 0
		if *p.state.You != p.state.Host {
			seat = 1
		}
		require.Eventually(h.t, func() bool { return h.presence.of(p.state.Code)[seat] == 0 }, patience, time.Millisecond)
	}
}

func pushingTo(service *pushtest.Service) func(*Config) {
	return func(cfg *Config) { cfg.PushOrigins = []string{service.URL} }
}

func TestOnlyTwoWhoHaveMetCanChallengeEachOther(t *testing.T) {
	t.Parallel()
	h := start(t)
	assert.Equal(t, live.NotFriends, anna.gets(h, challengeTo(ben)).Cause)
	a, b := meet(h, nil)
	assert.Equal(t, ben.is(), a.state.Friend)
	assert.Equal(t, anna.is(), b.state.Friend)
	assert.Empty(t, cleo.gets(h, live.Request{Type: live.Join, Code: a.state.Code}).Friend, "a watcher learns nothing")
	assert.Equal(t, live.NotFriends, cleo.gets(h, challengeTo(ben)).Cause)

	follower, _ := ben.asks(h, live.Request{Type: live.Follow})
	challenger, game := anna.asks(h, challengeTo(ben))
	for follower.expect(live.IsChanged).Changed != game.Code { // news of the first game may still be on its way
		continue
	}
	assert.Equal(t, []string{game.Code}, ben.inbox(h).Challenges)
	assert.Empty(t, anna.inbox(h).Challenges)
	assert.Equal(t, anna.is(), ben.gets(h, live.Request{Type: live.Look, Code: game.Code}).Friend)
	assert.Nil(t, cleo.gets(h, live.Request{Type: live.Join, Code: game.Code}).You, "the seat is kept")
	assert.Equal(t, live.NotFriends, cleo.gets(h, live.Request{Type: live.Decline, Code: game.Code}).Cause)
	assert.NotNil(t, ben.gets(h, live.Request{Type: live.Join, Code: game.Code}).You)
	assert.Empty(t, challenger.expect(live.IsState).Challenge)
	assert.Empty(t, ben.inbox(h).Challenges)

	challenger, game = anna.asks(h, challengeTo(ben))
	ben.gets(h, live.Request{Type: live.Decline, Code: game.Code})
	assert.Equal(t, live.Declined, challenger.expect(live.IsState).Challenge)

	for range 5 {
		assert.Equal(t, live.Unanswered, anna.gets(h, challengeTo(ben)).Challenge)
	}
	assert.Equal(t, live.TooManyGames, anna.gets(h, challengeTo(ben)).Cause)
	assert.Empty(t, ben.gets(h, live.Request{Type: live.Follow, FriendFields: live.FriendFields{Removed: anna.is()}}).Inbox.Challenges)
	assert.Equal(t, live.NotFriends, anna.gets(h, challengeTo(ben)).Cause)
}

func TestTwoWhoPlayedWithoutSecretsBecomeFriendsByLooking(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, b := h.pair(plainGame)
	assert.Empty(t, anna.gets(h, live.Request{Type: live.Look, Code: a.state.Code, Key: a.state.Key}).Friend)
	assert.Equal(t, anna.is(), ben.gets(h, live.Request{Type: live.Look, Code: a.state.Code, Key: b.state.Key}).Friend)
	assert.Equal(t, live.Unanswered, ben.gets(h, challengeTo(anna)).Challenge)
}

func TestATurnIsPushedOnceToAPlayerWhoIsAway(t *testing.T) {
	t.Parallel()
	service := pushtest.Serve(t)
	h := start(t, pushingTo(service))
	a, b := meet(h, nil)
	require.Equal(t, live.IsInbox, ben.subscribes(h, service, "phone").Type)
	require.Equal(t, live.IsInbox, ben.subscribes(h, service, "phone").Type)
	play(a, b, "a1", "a2")
	goAway(h, b)
	a.do("%s", marshal(a.state.Move(move(t, "b1"))))
	assert.Equal(t, live.Notice{News: live.YourTurn, Code: a.state.Code, Name: "Anna", Language: "sv", Player: "Ben"}, service.Next().Notice)
	a.do(`{"type": "rename", "name": "Annie"}`)
	a.do(`{"type": "move", "ply": 3, "move": "resign"}`)
	assert.Equal(t, live.GameOver, service.Next().News)

	service.Status.Store(http.StatusGone)
	code := anna.gets(h, challengeTo(ben)).Code
	assert.Equal(t, live.Notice{News: live.Challenged, Code: code, Name: "Anna", Language: "sv", Player: "Ben"}, service.Next().Notice)
	h.awaitPushes("gone", 1)
	service.Status.Store(http.StatusCreated)
	ben.subscribes(h, service, "tablet")
	ben.subscribes(h, service, "laptop")
	ben.gets(h, live.Request{Type: live.Push, FriendFields: live.FriendFields{Subscription: new(service.Subscription("laptop", ""))}})
	anna.gets(h, challengeTo(ben))
	assert.Equal(t, "tablet", service.Next().Device)
	h.awaitPushes("sent", 3)
	h.stop()
	assert.Zero(t, service.Waiting())
	assert.NotContains(t, h.log.String(), "tablet")
}

func (h *host) awaitPushes(outcome string, n int) {
	h.t.Helper()
	counted := func() bool {
		page := httptest.NewRecorder()
		h.Metrics().ServeHTTP(page, httptest.NewRequestWithContext(h.t.Context(), http.MethodGet, "/", nil))
		return strings.Contains(page.Body.String(), fmt.Sprintf("fiverow_pushes_total{outcome=%q} %d\n", outcome, n))
	}
	require.Eventually(h.t, counted, patience, time.Millisecond, outcome)
}

func TestPushesHaveTheirLimits(t *testing.T) {
	t.Parallel()
	service := pushtest.Serve(t)
	assert.Equal(t, live.BadPush, ben.subscribes(start(t), service, "phone").Cause, "no flag names that service")
	off := start(t, pushingTo(service), func(cfg *Config) { cfg.Limits.Pushes = 0 })
	assert.Empty(t, ben.inbox(off).PushKey)
	assert.Equal(t, live.BadPush, ben.subscribes(off, service, "phone").Cause)

	h := start(t, pushingTo(service), func(cfg *Config) { cfg.Limits.Pushes, cfg.Limits.PushDevices = 1, 1 })
	meet(h, nil)
	ben.subscribes(h, service, "phone")
	assert.Equal(t, live.TooManyPushes, ben.subscribes(h, service, "tablet").Cause)
	anna.gets(h, challengeTo(ben))
	anna.gets(h, challengeTo(ben))
	h.awaitPushes("sent", 1)
	h.awaitPushes("limited", 1)
	assert.Equal(t, 1, service.Waiting())
}

func TestFriendsAndTheKeysForPushesAreInTheBackup(t *testing.T) {
	t.Parallel()
	service := pushtest.Serve(t)
	old, fresh := start(t, pushingTo(service)), start(t, pushingTo(service))
	meet(old, nil)
	ben.subscribes(old, service, "phone")
	ownKey := ben.inbox(fresh).PushKey
	file := filepath.Join(t.TempDir(), "backup")
	games, err := Backup(t.Context(), old.cfg, file)
	require.NoError(t, err)
	assert.Equal(t, 1, games)
	for range 2 {
		_, err = Restore(t.Context(), fresh.cfg, file)
		require.NoError(t, err)
	}
	anna.gets(fresh, challengeTo(ben))
	assert.Equal(t, ben.inbox(old).PushKey, service.Next().ServerKey)
	assert.Equal(t, ownKey, ben.inbox(fresh).PushKey)
}

func TestATimeForEachMoveRunsOutWithNobodyThereAfterARestart(t *testing.T) {
	t.Parallel()
	service, wall := pushtest.Serve(t), newClock()
	h := start(t, pushingTo(service), wall.set)
	a, b := meet(h, &live.TimeControl{PerMove: 5000})
	anna.subscribes(h, service, "phone")
	play(a, b, "a1")
	wall.run(h, 3*time.Second)
	play(a, b, "a2", "b1")
	assert.Equal(t, &live.Clock{Black: 5000, White: 5000, PerMove: 5000, Running: true}, a.state.Clock, "each move has the whole time")
	h.stop()

	wall.jump(day)
	h = start(t, func(cfg *Config) { *cfg = h.cfg })
	<-h.deadlines.known
	wall.run(h, 4*time.Second)
	h.dropFlags()
	stored, err := h.load(t.Context(), a.state.Code)
	require.NoError(t, err)
	assert.False(t, stored.Over())
	wall.run(h, time.Second)
	assert.Equal(t, live.GameOver, service.Next().News)
	assert.Equal(t, "black", *h.dial().ask(live.IsPreview, `{"type": "look", "code": %q}`, a.state.Code).Result)

	for _, clock := range []string{`"per_move_ms": -1`, `"per_move_ms": 1, "base_ms": 1`, fmt.Sprint(`"per_move_ms": `, 31*86400000)} {
		h.dial().refused(live.BadClock, `{"type": "create", "record": "game: gotoku\n", "clock": {%s}}`, clock)
	}
}

func TestFriendsAndARunningClockOfDaysOutlastTheExpiry(t *testing.T) {
	t.Parallel()
	slow(t)
	service := pushtest.Serve(t)
	h := start(t, pushingTo(service), func(cfg *Config) { cfg.Limits.Expiry = 2 * time.Second })
	a, b := meet(h, &live.TimeControl{PerMove: live.MillisOf(3 * day)})
	play(a, b, "a1")
	ben.subscribes(h, service, "phone")
	later := h.dial().do(plainGame).Code
	require.Eventually(t, func() bool {
		value, err := h.store.Value(t.Context(), later)
		return value == nil && err == nil
	}, patience, 20*time.Millisecond)
	assert.Nil(t, h.dial().ask(live.IsPreview, `{"type": "look", "code": %q}`, a.state.Code).Result)
	anna.gets(h, challengeTo(ben))
	assert.Equal(t, live.Challenged, service.Next().News)
}

func TestFriendsMayReachDifferentServers(t *testing.T) {
	t.Parallel()
	slow(t)
	service := pushtest.Serve(t)
	first, second, _ := twoServers(t, pushingTo(service))
	meet(first, nil)
	assert.Equal(t, anna.inbox(first).PushKey, ben.inbox(second).PushKey)
	ben.subscribes(second, service, "phone")
	follower, _ := ben.asks(second, live.Request{Type: live.Follow})
	code := anna.gets(first, challengeTo(ben)).Code
	for follower.expect(live.IsChanged).Changed != code {
		continue
	}
	assert.Equal(t, code, service.Next().Code)
}

func TestTheSampleOfAChallengeStillOpens(t *testing.T) {
	sample, err := os.ReadFile("testdata/v2-challenge.json")
	require.NoError(t, err)
	g, err := decodeGame(sample)
	require.NoError(t, err)
	state := g.state("", time.Time{})
	assert.Equal(t, live.Unanswered, state.Challenge)
	assert.Equal(t, live.MillisOf(3*day), state.Clock.PerMove)
	assert.JSONEq(t, string(sample), string(g.encode()))
}
