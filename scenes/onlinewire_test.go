package scenes

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/platform/socket"
)

// network is a rig's way to the servers that its test has started. No other address answers.
type network struct {
	page    string // the site that the game is a page of, if it runs in a browser
	offline bool
	stall   stall
	dialled []string
	wires   []*wire
	party   *[]*rig           // the devices that go on while this one waits
	cookies map[string]string // the keys that the server keeps for this browser, by code
	log     *actLog           // may be nil
}

// stall is the direction in which a line that looks open holds all back.
type stall uint8

const (
	flowing stall = iota
	requestsStall
	answersStall
)

// actLog is the acts that a server has confirmed, each once and in their order.
type actLog struct {
	sync.Mutex
	acts []loggedAct
}

type loggedAct struct {
	live.Request
	key string // of the seat that did it
}

func (l *actLog) add(act loggedAct) {
	if l == nil || act.Act == "" {
		return
	}
	l.Lock()
	defer l.Unlock()
	if !slices.ContainsFunc(l.acts, func(a loggedAct) bool { return a.Act == act.Act }) {
		l.acts = append(l.acts, act)
	}
}

func (l *actLog) all() []loggedAct {
	l.Lock()
	defer l.Unlock()
	return slices.Clone(l.acts)
}

// wire is a real socket, and what a stall holds back on it.
type wire struct {
	*network
	socket            client.Socket
	near, far         *client.Inbox
	requests, answers [][]byte
	open              map[int]live.Request // passed on, and not yet answered
	closed, ended     bool
}

type noSocket struct{}

func (noSocket) Send([]byte) {}
func (noSocket) Close()      {}

func (n *network) Dial(url string, inbox *client.Inbox) client.Socket {
	n.dialled = append(n.dialled, url)
	if n.offline || !strings.HasPrefix(url, "ws://127.0.0.1:") {
		inbox.End()
		return noSocket{}
	}
	w := &wire{network: n, near: inbox, far: &client.Inbox{}, open: map[int]live.Request{}}
	w.socket = socket.Dial(url, w.far)
	n.wires = append(n.wires, w)
	return w
}

func (w *wire) Send(message []byte) {
	w.requests = append(w.requests, message)
	w.carry()
}

// Close leaves what was sent on its way, so that a stalled request may yet arrive.
func (w *wire) Close() {
	w.closed = true
	w.carry()
}

// carry passes on all that no stall holds back.
func (w *wire) carry() {
	for ; len(w.requests) > 0 && w.stall != requestsStall && !w.ended; w.requests = w.requests[1:] {
		var request live.Request
		_ = json.Unmarshal(w.requests[0], &request)
		w.open[request.ID] = request
		w.socket.Send(w.requests[0])
	}
	for !w.ended {
		data, _, ended := w.far.Take()
		if data == nil {
			if ended || w.closed && len(w.open)+len(w.requests) == 0 {
				w.ended = true
				w.socket.Close()
			}
			break
		}
		var answer live.Message
		if json.Unmarshal(data, &answer) == nil && answer.State != nil {
			w.log.add(loggedAct{w.open[answer.ID], answer.Key})
		}
		delete(w.open, answer.ID)
		w.answers = append(w.answers, data)
	}
	for ; len(w.answers) > 0 && w.stall == flowing; w.answers = w.answers[1:] {
		w.near.Put(w.answers[0])
	}
	if w.ended && w.stall == flowing {
		w.near.End()
	}
}

// carry is called before each update.
func (n *network) carry() {
	for _, w := range n.wires {
		w.carry()
	}
	n.wires = slices.DeleteFunc(n.wires, func(w *wire) bool { return w.ended && n.stall == flowing })
}

// busy reports whether the server owes an answer.
func (n *network) busy() bool {
	return slices.ContainsFunc(n.wires, func(w *wire) bool { return !w.ended && len(w.open) > 0 })
}

// cut ends the connections, with all that a stall holds back on them.
func (n *network) cut() {
	for _, w := range n.wires {
		w.near.End()
		w.requests, w.answers = nil, nil
		w.Close()
	}
	n.stall = flowing
}

// unplug cuts the connections, and lets no new one through.
func (r *rig) unplug() {
	r.offline = true
	r.cut()
	r.wait(1)
}

// Update lets the network carry first.
func (r *rig) Update() error {
	r.carry()
	return r.Game.Update()
}

func (n *network) KeepSeat(code, key string) {
	if n.cookies != nil {
		n.cookies[code] = key
	}
}

func (n *network) FindSeat(code string) <-chan string {
	answer := make(chan string, 1)
	answer <- n.cookies[code]
	return answer
}
