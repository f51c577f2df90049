package server

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/logic"
)

func TestACoreClientPlaysAGame(t *testing.T) {
	t.Parallel()
	h := start(t)
	anna := h.dial()
	ben := h.dial()
	watcher := h.dial()
	code := anna.do(`{"type": "create", "record": "game: gobang\n", "colour": "white", "name": "Anna"}`).Code
	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal([]byte(anna.raw), &fields))
	for name, want := range map[string]string{"ply": "0", "result": "null", "reason": "null", "you": `"white"`, "clock": "null"} {
		assert.Equal(t, want, string(fields[name]), name)
	}

	ben.do(`{"type": "join", "code": %q, "name": "Ben"}`, strings.ToLower(code[:3]+" - "+code[3:]))
	assert.Equal(t, "game: gobang\nsize: 15\nstones: 40\nblack: Ben\nwhite: Anna\n\n", anna.expect(live.IsState).Record)
	assert.NotContains(t, anna.raw, ben.state.Key)
	assert.Nil(t, watcher.do(`{"type": "join", "code": %q, "name": "Eve"}`, code).You)
	assert.NotContains(t, watcher.raw, "key")

	anna.refused(live.NotYourTurn, `{"type": "move", "ply": 0, "move": "h8"}`)
	watcher.refused(live.NoSeat, `{"type": "move", "ply": 0, "move": "h8"}`)
	for ply, text := range strings.Fields("h8 a1 h9 a3 h10 a5 h11 a7 h12") {
		[]*peer{ben, anna}[ply%2].send(`{"type": "move", "ply": %d, "move": %q}`, ply, text)
		for _, p := range []*peer{anna, ben, watcher} {
			require.Equal(t, ply+1, p.expect(live.IsState).Ply)
		}
	}
	assert.Equal(t, []string{"black", "five"}, []string{*watcher.state.Result, *watcher.state.Reason})
	anna.refused(live.Finished, `{"type": "move", "ply": 9, "move": "a9"}`)

	back := h.dial()
	back.refused(live.WrongKey, `{"type": "join", "code": %q, "key": "guess"}`, code)
	assert.Equal(t, anna.state, back.do(`{"type": "join", "code": %q, "key": %q}`, code, anna.state.Key).State)
	ben.quiet()
}

func TestBadRequestsAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.Moves = 2 })
	h.dial().refused(live.NoSeat, `{"type": "move", "ply": 0, "move": "h8"}`)
	a, b := h.pair(plainGame)
	play(a, b, "h8", "h9")
	for request, cause := range map[string]live.Cause{
		``: live.BadMessage, `[]`: live.BadMessage, `null`: live.BadMessage, `{"type": "dance"}`: live.BadMessage,
		`{"type": "move", "move": "a1"}`:                                          live.BadMessage,
		`{"type": "move", "ply": -1, "move": "a1"}`:                               live.BadMessage,
		`{"type": "move", "ply": "2", "move": "a1"}`:                              live.BadMessage,
		`{"type": "move", "ply": 3, "move": "a1"}`:                                live.Stale,
		`{"type": "move", "ply": 0, "move": "a1"}`:                                live.Stale,
		`{"type": "move", "ply": 1, "move": "h9"}`:                                live.Stale,
		`{"type": "move", "ply": 2, "move": "h9"}`:                                live.IllegalMove,
		`{"type": "move", "ply": 2, "move": "hello"}`:                             live.IllegalMove,
		`{"type": "move", "ply": 2, "move": "draw"}`:                              live.IllegalMove,
		`{"type": "move", "ply": 2, "move": "time"}`:                              live.IllegalMove,
		`{"type": "move", "ply": 2, "move": "resign-white"}`:                      live.IllegalMove,
		`{"type": "choose", "choice": "white"}`:                                   live.NoChoice,
		`{"type": "offer", "of": "tea"}`:                                          live.BadMessage,
		`{"type": "offer", "of": "rematch"}`:                                      live.CannotOffer,
		`{"type": "answer", "of": "draw", "yes": true}`:                           live.NoOffer,
		`{"type": "react", "reaction": "free text"}`:                              live.BadMessage,
		`{"type": "join", "code": "pulse"}`:                                       live.NoGame,
		`{"type": "join", "code": ">"}`:                                           live.NoGame,
		`{"type": "join", "code": "222222", "token": "short"}`:                    live.BadMessage,
		`{"type": "create"}`:                                                      live.BadRecord,
		`{"type": "create", "record": "h8 h8"}`:                                   live.BadRecord,
		`{"type": "create", "record": "h8 resign"}`:                               live.BadRecord,
		`{"type": "create", "record": "h8 h9 h10"}`:                               live.BadRecord,
		`{"type": "create", "record": "game: gotoku\nopening: swap2\n"}`:          live.BadRecord,
		`{"type": "create", "record": "game: gomoku\nopening: swap3\n"}`:          live.BadRecord,
		`{"type": "create", "record": "h8", "colour": "red"}`:                     live.BadMessage,
		`{"type": "create", "record": "h8", "clock": {"base_ms": -1}}`:            live.BadClock,
		`{"type": "create", "record": "h8", "clock": {"increment_ms": 1}}`:        live.BadClock,
		`{"type": "create", "record": "h8", "clock": {"base_ms": 9000000000}}`:    live.BadClock,
		`{"type": "create", "record": "h8", "name": "1234567890123456789012345"}`: live.BadName,
	} {
		a.refused(cause, "%s", request)
	}
	b.quiet()
	play(a, b, "a1")
	assert.Equal(t, 3, b.state.Ply)
}

func TestEveryRefusalOfAMatchHasACause(t *testing.T) {
	for r := match.Refusal(1); r.Error() != ""; r++ {
		assert.Contains(t, live.Causes, explain(r).cause, r.Error())
	}
}

func TestRepeatedRequestsDoNoHarm(t *testing.T) {
	t.Parallel()
	h := start(t)
	const create = `{"type": "create", "record": "game: freestyle\n", "token": "the host's own random token"}`
	first := h.dial().do(create)
	a := h.dial()
	assert.Equal(t, first.State, a.do(create).State)
	assert.True(t, a.do(`{"type": "join", "code": %q}`, first.Code).Open, "a second tap leaves the friend's seat free")

	const join = `{"type": "join", "code": %q, "token": "the guest's own random token"}`
	lost := h.dial().do(join, first.Code)
	b := h.dial()
	assert.Equal(t, lost.State, b.do(join, first.Code).State)
	assert.Equal(t, logic.White, b.colour())
	a.expect(live.IsState)

	play(a, b, "h8", "h9")
	assert.Equal(t, 7, a.do(`{"type": "move", "id": 7, "ply": 0, "move": "H8"}`).ID)
	assert.Equal(t, 2, a.state.Ply)
	b.quiet()

	late := a.state.Move(move(t, "a1"))
	b.tell(a, b.state.Offer(match.TakeBack))
	a.tell(b, a.state.Answer(match.TakeBack, true))
	play(a, b, "b2")
	a.refused(live.Stale, "%s", marshal(late))

	resign := b.state.Move(move(t, "resign"))
	play(a, b, "c3")
	assert.Equal(t, "black", *b.tell(a, resign).Result, "it counts although it crossed a move")
	b.do("%s", marshal(resign))
	b.do(`{"type": "move", "ply": 3, "move": "resign"}`)
	a.tell(b, a.state.Offer(match.Rematch))
	b.tell(a, b.state.Offer(match.Rematch))
	b.refused(live.Stale, "%s", marshal(resign))
}

func TestACodeThatIsTakenIsPassedOver(t *testing.T) {
	t.Parallel()
	h := start(t)
	const token = "a token whose first code is taken"
	other, err := newGame(live.Request{Record: "h8"}, 1)
	require.NoError(t, err)
	other.sit(match.One, "another key", "", headcount{}, time.Time{})
	_, err = h.store.put(t.Context(), codeFor(token, 0), other.encode(), 0)
	require.NoError(t, err)
	for range 2 {
		assert.Equal(t, codeFor(token, 1), h.dial().do(`{"type": "create", "record": "game: gotoku", "token": %q}`, token).Code)
	}
}

func TestLookingAndWatchingLeaveTheSeatFree(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, b := h.dial(), h.dial()
	code := a.do(`{"type": "create", "record": "game: gotoku\nnote: free text\n", "name": " Å\nnna\u202e ", ` +
		`"clock": {"base_ms": 60000, "opponent_base_ms": 90000}}`).Code
	preview := b.ask(live.IsPreview, `{"type": "look", "code": %q}`, code)
	assert.Equal(t, "game: gotoku\nsize: 6\nblack: Å nna\n\n", preview.Record)
	assert.Equal(t, &live.Clock{Black: 60000, White: 90000}, preview.Clock)
	assert.Equal(t, &live.Presence{Black: true}, preview.Presence)
	assert.True(t, preview.Open)
	assert.Empty(t, preview.Key)
	assert.Equal(t, a.state, b.ask(live.IsPreview, `{"type": "look", "code": %q, "key": %q}`, code, a.state.Key).State)
	b.refused(live.WrongKey, `{"type": "look", "code": %q, "key": "guess"}`, code)

	assert.Nil(t, b.do(`{"type": "join", "code": %q, "watch": true}`, code).You)
	assert.False(t, a.tell(b, a.state.Move(move(t, "c3"))).Clock.Running, "the clock waits for the friend")
	joined := b.do(`{"type": "join", "code": %q}`, code)
	assert.True(t, joined.Clock.Running)
	assert.Equal(t, &live.Presence{Black: true, White: true}, joined.Presence)
}

func TestOffersAndARematchWithItsScore(t *testing.T) {
	t.Parallel()
	a, b := start(t).pair(`{"type": "create", "record": "game: gomoku\nstones: 5\n", "name": "Anna"}`)
	key := a.state.Key
	a.tell(b, a.state.Offer(match.Draw))
	a.refused(live.NoOffer, `{"type": "answer", "of": "draw", "yes": true}`)
	a.tell(b, a.state.Offer(match.Help))
	b.refused(live.NoOffer, `{"type": "answer", "of": "draw", "yes": true}`)
	assert.True(t, b.tell(a, b.state.Answer(match.Help, true)).Help)

	play(a, b, strings.Fields("a1 c1 e1 g1 a3 c3 e3 g3 a5 c5")...)
	require.Equal(t, "draw", *a.state.Result)
	b.tell(a, b.state.Offer(match.SlideOn))
	assert.Nil(t, a.tell(b, a.state.Answer(match.SlideOn, true)).Result)
	play(a, b, "c1-c2", "a1-a2", "resign")

	a.tell(b, a.state.Offer(match.Rematch))
	assert.Nil(t, b.tell(a, b.state.Answer(match.Rematch, false)).Offered)
	a.tell(b, a.state.Offer(match.Rematch))
	b.tell(a, b.state.Answer(match.Rematch, true))
	assert.Equal(t, "game: gomoku\nsize: 15\nstones: 5\nwhite: Anna\n\n", a.state.Record)
	assert.Equal(t, logic.White, a.colour())
	assert.Equal(t, key, a.state.Key)
	assert.Equal(t, 2, a.state.Round)
	assert.Equal(t, live.Seat{Name: "Anna", Wins: 1}, a.state.White)
	play(a, b, "h8")
}

func TestSwap2(t *testing.T) {
	t.Parallel()
	a, b := start(t).pair(`{"type": "create", "record": "game: standard\nopening: swap2\n"}`)
	play(a, b, "h8", "h9", "h10")
	a.do(`{"type": "move", "ply": 1, "move": "h9"}`)
	b.refused(live.MustChoose, `{"type": "move", "ply": 3, "move": "a1"}`)
	two := b.state.Choose(match.PlaceTwo)
	b.tell(a, two)
	b.do("%s", marshal(two))
	play(a, b, "a1", "a2")
	assert.Equal(t, []match.Choice{match.TakeBlack, match.TakeWhite}, a.state.Opening.Choices)
	white := a.state.Choose(match.TakeWhite)
	a.tell(b, white)
	a.do("%s", marshal(white))
	assert.Equal(t, logic.White, a.colour())
	assert.Equal(t, logic.Black, b.colour())
	assert.Contains(t, a.state.Record, "opening: swap2\n")
	a.tell(b, a.state.Move(move(t, "b1")))
}

func TestTaraguchi(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.dial().refused(live.BadRecord, `{"type": "create", "record": "game: renju\nsize: 19\nopening: taraguchi-10\n"}`)
	a, b := h.pair(`{"type": "create", "record": "game: renju\nopening: Taraguchi 10\n"}`)
	assert.Nil(t, a.state.Opening, "an older client would take it for Swap2")
	assert.Equal(t, 1, a.state.RenjuOpening.Square)
	a.refused(live.IllegalMove, `{"type": "move", "ply": 0, "move": "a1"}`)
	a.tell(b, a.state.Move(move(t, "h8")))
	b.refused(live.MustChoose, `{"type": "move", "ply": 1, "move": "h9"}`)
	swap := b.state.Choose(match.TakeBlack)
	b.tell(a, swap)
	a.do(`{"type": "move", "ply": 0, "move": "h8"}`) // a repeat, though the stone is now the other player's
	b.refused(live.Stale, `{"type": "move", "ply": 0, "move": "h8"}`)
	a.tell(b, a.state.Move(move(t, "h9")))
	b.do("%s", marshal(swap)) // a repeat, though the same word is open again
	require.Len(t, b.state.RenjuOpening.Chosen, 1)
	b.tell(a, live.Request{Type: live.Choose, Choice: match.TakeBlack})
	b.tell(a, b.state.Move(move(t, "h6")))
	a.tell(b, a.state.Choose(match.TakeWhite))
	a.tell(b, a.state.Move(move(t, "h10")))
	b.tell(a, b.state.Choose(match.OfferTen))
	assert.Equal(t, 10, b.state.RenjuOpening.Offer)
	b.refused(live.NoChoice, `{"type": "choose", "choice": "a1,a2"}`)
	b.refused(live.IllegalMove, `{"type": "choose", "choice": "a1,a2,a3,a4,a5,a6,a7,a8,a9,o1"}`)
	offer := b.state.Choose("A1 A2 A3 A4 A5 A6 A7 A8 A9 A10")
	b.tell(a, offer)
	b.do("%s", marshal(offer))
	assert.Len(t, a.state.RenjuOpening.Fifths, 10)
	a.refused(live.IllegalMove, `{"type": "move", "ply": 4, "move": "b1"}`)
	a.tell(b, a.state.Move(move(t, "a3")))
	a.tell(b, a.state.Move(move(t, "pass")))
	assert.Contains(t, a.state.Record, "opening: taraguchi-10\n")
}

func TestTheFlagFallsByItself(t *testing.T) {
	t.Parallel()
	slow(t)
	a, b := start(t).pair(`{"type": "create", "record": "game: freestyle", "clock": {"base_ms": 60000, "opponent_base_ms": 300}}`)
	play(a, b, "h8")
	for _, p := range []*peer{a, b} {
		end := p.expect(live.IsState)
		assert.Equal(t, []string{"black", "time"}, []string{*end.Result, *end.Reason})
		assert.Equal(t, &live.Clock{Black: 60000}, end.Clock)
	}
	b.refused(live.Stale, `{"type": "move", "ply": 1, "move": "a1"}`)
}

func TestPresenceAndReactionsGoToThoseWhoSaidHello(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) {
		c.URL = "https://example.org/five/"
		c.Limits.Reactions = 1
	})
	a, b := h.pair(plainGame)
	assert.Equal(t, "https://example.org/five/", a.ask(live.Hello, `{"type": "hello"}`).Site)
	watcher := h.dial()
	watcher.do(`{"type": "join", "code": %q}`, a.state.Code)
	assert.Equal(t, &live.Presence{Black: true, White: true, Watchers: 1}, a.expect(live.IsPresence).Presence)

	b.ask(live.IsReaction, `{"type": "react", "reaction": "oops"}`)
	assert.Equal(t, live.Message{Type: live.IsReaction, Reaction: live.Oops, By: new(live.Colour(logic.White))}, a.expect(live.IsReaction))
	b.refused(live.TooFast, `{"type": "react", "reaction": "oops"}`)

	b.do(plainGame)
	assert.Equal(t, &live.Presence{Black: true, Watchers: 1}, a.expect(live.IsPresence).Presence)
	watcher.quiet()
	require.NoError(t, watcher.socket.CloseNow())
	assert.Equal(t, &live.Presence{Black: true}, a.expect(live.IsPresence).Presence)
}
