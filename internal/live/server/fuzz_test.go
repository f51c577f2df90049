package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"log/slog"
	"strings"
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
	f.Add([]byte(`{"type":"create","record":"game: renju\nopening: soosyrv-8\n\nh8 h9 h6 i7"}
 {"type":"join"}
 {"type":"choose","choice":"2"}
{"type":"choose","choice":"white"}
 {"type":"choose","choice":"g7,a1"}
{"type":"move","ply":4,"move":"a1"}`))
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

// FuzzRooms sends each line to a running server. The digit that it begins with chooses one of four clients.
// ROOM and KEY stand for that of the room that was opened last and the client's own, and GAME and SEAT for its latest ticket.
func FuzzRooms(f *testing.F) {
	const rounds = `
1{"type":"enter_room","code":"ROOM","name":"Typed"}
2{"type":"enter_room","code":"ROOM","name":"typed","token":"aaaaaaaaaaaaaaaaaaaa"}
0{"type":"enter_room","code":"ROOM","key":"KEY","play":true}
0{"type":"watch_round","watch":true}
0{"type":"start_round","round":1}
3{"type":"enter_room","code":"ROOM"}
0{"type":"admit_player","player":4}
2{"type":"list_games"}
2{"type":"join","code":"GAME","key":"SEAT"}
2{"type":"move","ply":0,"move":"resign"}
0{"type":"rename_player","player":1,"name":"=1"}
0{"type":"set_result","code":"GAME","result":"draw"}
0{"type":"start_round"}
1{"type":"leave_room"}
0{"type":"remove_player","player":2}
3{"type":"look_room","code":"ROOM","key":"KEY"}
0{"type":"end_room"}`
	f.Add(`0{"type":"open_room","record":"game: gotoku","system":"swiss","rounds":3,"clock":{"base_ms":9000}}` + rounds)
	f.Add(`0{"type":"open_room","record":"game: renju\nopening: swap2","system":"all"}` + rounds)
	f.Add(`0{"type":"open_room","record":"game: gobang\n\nh8","system":"arena"}` + rounds)
	f.Add(`0{"type":"seek","game":"gomoku","slide":true,"rating":900,"picture":"Typed","name":"Typed"}
1{"type":"seek","game":"gomoku","slide":true,"picture":"star"}
1{"type":"seek","game":"gomoku","slide":true}
1{"type":"join","code":"GAME","key":"SEAT","name":"Typed"}
1{"type":"rename","name":"Typed"}
0{"type":"leave_queue"}`)
	limits := DefaultLimits
	limits.NewGames, limits.NewRooms, limits.WrongCodes = 1e9, 1e9, 1e9
	s, err := Open(f.Context(), Config{Data: f.TempDir(), Limits: limits, Log: slog.New(slog.DiscardHandler)})
	require.NoError(f, err)
	f.Cleanup(s.Close)
	f.Fuzz(func(t *testing.T, lines string) {
		var fuzzers [4]fuzzer
		for i := range fuzzers {
			fuzzers[i].client = &client{server: s, writing: true, reactions: allowance(9, time.Second)} // its letters stay in its queue
			defer fuzzers[i].client.leaveAll()
		}
		room := ""
		for line := range strings.Lines(lines) {
			z := &fuzzers[line[0]%4]
			words := strings.NewReplacer("ROOM", room, "KEY", z.key, "GAME", z.ticket.Code, "SEAT", z.ticket.Key)
			req, err := readRequest([]byte(words.Replace(line[1:])))
			req.ID = 1
			if err == nil {
				err = z.client.handle(req)
			}
			if err != nil {
				require.NotContains(t, []live.Cause{"", live.Unavailable}, explain(err).cause, err)
				z.client.refuse(req.ID, err)
			}
			if g := cmp.Or(z.client.guest, z.client.seeker); g != nil {
				s.tend(g.hall.code, nil)
			}
			answers := 0
			for i := range fuzzers {
				answers += fuzzers[i].read(t)
			}
			require.Equal(t, 1, answers, line)
			if err == nil && req.Type == live.OpenRoom {
				room = z.client.guest.hall.code
			}
		}
	})
}

type fuzzer struct {
	client *client
	key    string
	ticket live.Ticket
}

// read checks what the client was sent, and returns how many answers it holds.
func (z *fuzzer) read(t *testing.T) (answers int) {
	z.client.mu.Lock()
	letters := z.client.queue
	z.client.queue, z.client.backlog = nil, 0
	z.client.mu.Unlock()
	for _, l := range letters {
		var msg live.Message
		require.NoError(t, json.Unmarshal(l.text(), &msg))
		answers += msg.ID
		switch {
		case msg.State != nil && msg.Quick:
			require.Regexp(t, `^[A-Z][a-z]+ \d\d[A-Z][a-z]+ \d\d$`, msg.Black.Name+msg.White.Name)
			require.NotContains(t, string(l.text()), "Typed")
		case msg.Queue != nil:
			z.ticket = *cmp.Or(msg.Queue.Game, &z.ticket)
		case msg.Room != nil:
			z.key, z.ticket = cmp.Or(msg.Room.Key, z.key), *cmp.Or(msg.Room.Game, &z.ticket)
			checkRoom(t, msg.Type, msg.Room)
		}
	}
	return answers
}

func checkRoom(t *testing.T, kind live.Type, room *live.Room) {
	listed := points(room)
	seated := map[[2]int]bool{}
	surplus := float64(len(room.Byes))
	for _, g := range room.Games {
		for _, id := range []live.PlayerID{g.Black, g.White} {
			require.Contains(t, listed, id)
			require.False(t, seated[[2]int{g.Round, int(id)}], "twice in a round")
			seated[[2]int{g.Round, int(id)}] = true
		}
		if g.Result != "" && g.Result != live.CalledOff {
			surplus++
		}
	}
	for _, points := range listed {
		surplus -= points
	}
	require.True(t, surplus == 0 || kind != live.IsGames, "each game and bye gives one point")
}
