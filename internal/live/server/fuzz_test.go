package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/server/box"
	"fiverow/internal/live/server/push"
	"fiverow/internal/match"
)

// FuzzMessages reads each line as a message, and plays it as the server would but for the store.
// A line that begins with a space comes from the guest.
func FuzzMessages(f *testing.F) {
	f.Add([]byte(`{"type":"create","record":"game: gobang\nstones: 5\nopening: swap2\n\nh8 h9","clock":{"base_ms":9000,"increment_ms":5}}
 {"type":"join","name":"Bén"}
{"type":"move","ply":2,"move":"a1","epoch":0}
 {"type":"choose","choice":"black","ply":3}
 {"type":"offer","of":"takeback"}
{"type":"answer","of":"takeback","yes":true}
{"type":"move","ply":1,"move":"resign","epoch":1}
{"type":"offer","of":"rematch"}
 {"type":"offer","of":"rematch"}`))
	addFriendMessages(f)
	for _, name := range []string{
		"#five1lb4aaabhbaaawkvv5", "(;GM[4]SZ[9];B[aa])", "x\ngame: gotoku", "h8 h9", "# 1-0", "Piskvorky 9x9, 1:1, 0", "Ã©",
		"a: b", `\"<b>`,
	} {
		f.Add(marshal(live.Request{Type: live.Create, Record: "game: renju\n\nh8", Colour: "white", Name: name}))
	}
	f.Fuzz(func(t *testing.T, messages []byte) {
		stored := []byte(nil)
		now := time.Unix(1000, 0)
		for line := range bytes.Lines(messages) {
			now = now.Add(time.Second)
			g, err := playLine(t, stored, line, now)
			if err != nil {
				require.NotContains(t, []live.Cause{"", live.Unavailable}, explain(err).cause, err)
				continue
			}
			stored = g.encode()
			again, err := decodeGame(stored)
			require.NoError(t, err)
			require.Equal(t, string(stored), string(again.encode()))
			require.Equal(t, string(marshal(g.state("", now))), string(marshal(again.state("", now))))

			var msg live.Message
			require.NoError(t, json.Unmarshal(marshal(live.Message{State: new(g.state("", now))}), &msg))
			seen, err := msg.Match(now)
			require.NoError(t, err, msg.Record)
			require.Equal(t, string(marshal(live.StateOf(&g.Match, now))), string(marshal(live.StateOf(&seen, now))))
		}
	})
}

func addFriendMessages(f *testing.F) {
	challenge := challengeTo(ben)
	challenge.Secrets, challenge.Clock = anna.secrets(), &live.TimeControl{PerMove: 2000}
	bens := live.FriendFields{Secrets: ben.secrets(), Friends: anna.is(), Removed: cleo.is(), Subscription: &live.Subscription{
		Endpoint: "https://web.push.apple.com/x", P256dh: "BAAA", Auth: "AAAA", Language: "de",
	}}
	for _, answer := range []live.Type{live.Join, live.Decline, live.Follow, live.Push} {
		f.Add(bytes.Join([][]byte{
			marshal(challenge), append([]byte(" "), marshal(live.Request{Type: answer, FriendFields: bens})...),
			[]byte(`{"type":"move","ply":0,"move":"a1"}`), []byte(` {"type":"move","ply":1,"move":"a2"}`),
		}, []byte("\n")))
	}
}

func playLine(t *testing.T, stored, line []byte, now time.Time) (*game, error) {
	req, err := readRequest(line)
	if err != nil {
		return nil, err
	}
	if req.Type == live.Create {
		g, err := newGame(req, DefaultLimits.Moves)
		if err == nil {
			g.introduce(match.One, req.Secrets)
			g.People[match.Two] = req.To
			g.sit(match.One, "host", req.Name, headcount{1, 1}, now)
		}
		return g, err
	}
	if req.Type == live.Push {
		return nil, cmp.Or(push.Sender{}.Check(*req.Subscription), box.ErrNoPushes)
	}
	if stored == nil {
		return nil, errNoGame
	}
	g, err := decodeGame(stored)
	require.NoError(t, err)
	sender := match.One
	if line[0] == ' ' {
		sender = match.Two
	}
	g.Tick(now)
	if req.Type == live.Decline {
		return g, g.decline(req.Secrets, now)
	}
	if req.Type == live.Join && (!g.open() || g.freeFor(req.Secrets)) {
		g.introduce(sender, req.Secrets)
		g.sit(sender, "key", req.Name, headcount{1, 1}, now)
		return g, nil
	}
	return g, g.act(sender, req, headcount{1, 1}, now)
}
