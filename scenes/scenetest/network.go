package scenetest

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
	Page    string // the site that the game is a page of, if it runs in a browser
	Offline bool
	Stall   Stall
	Dialled []string
	Sent    []string // every request
	wires   []*wire
	Party   *[]*Rig           // the devices that go on while this one waits
	Cookies map[string]string // the keys that the server keeps for this browser, by code
	Acts    *ActLog           // may be nil
	preview *live.State       // if set, a look at any address is answered with it, a follow with its code, and nothing else

	stillRoom *StillRoom // if set, it answers at any address
}

// Stall is the direction in which a line that looks open holds all back.
type Stall uint8

const (
	Flowing Stall = iota
	RequestsStall
	AnswersStall
)

// ActLog is the acts that a server has confirmed, each once and in their order.
type ActLog struct {
	sync.Mutex
	acts []LoggedAct
}

type LoggedAct struct {
	live.Request
	Key string // of the seat that did it
}

func (l *ActLog) add(act LoggedAct) {
	if l == nil || act.Act == "" {
		return
	}
	l.Lock()
	defer l.Unlock()
	if !slices.ContainsFunc(l.acts, func(a LoggedAct) bool { return a.Act == act.Act }) {
		l.acts = append(l.acts, act)
	}
}

func (l *ActLog) All() []LoggedAct {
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

// previewer is a server that shows one game.
type previewer struct {
	game  *live.State
	inbox *client.Inbox
}

func (p previewer) Send(message []byte) {
	var request live.Request
	if json.Unmarshal(message, &request) == nil && request.Type == live.Look {
		answer, _ := json.Marshal(live.Message{Type: live.IsPreview, ID: request.ID, State: p.game})
		p.inbox.Put(answer)
	} else if request.Type == live.Follow {
		inbox := &live.Inbox{Challenges: []string{p.game.Code}, PushKey: "key"}
		answer, _ := json.Marshal(live.Message{Type: live.IsInbox, ID: request.ID, Inbox: inbox})
		p.inbox.Put(answer)
	}
}

func (previewer) Close() {}

type noSocket struct{}

func (noSocket) Send([]byte) {}
func (noSocket) Close()      {}

func (n *network) Dial(url string, inbox *client.Inbox) client.Socket {
	n.Dialled = append(n.Dialled, url)
	if n.stillRoom != nil {
		return stillLine{n.stillRoom, inbox}
	}
	if n.preview != nil {
		return previewer{n.preview, inbox}
	}
	if n.Offline || !strings.HasPrefix(url, "ws://127.0.0.1:") {
		inbox.End()
		return noSocket{}
	}
	w := &wire{network: n, near: inbox, far: &client.Inbox{}, open: map[int]live.Request{}}
	w.socket = socket.Dial(url, w.far)
	n.wires = append(n.wires, w)
	return w
}

func (w *wire) Send(message []byte) {
	w.Sent = append(w.Sent, string(message))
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
	for ; len(w.requests) > 0 && w.Stall != RequestsStall && !w.ended; w.requests = w.requests[1:] {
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
			w.Acts.add(LoggedAct{w.open[answer.ID], answer.Key})
		}
		delete(w.open, answer.ID)
		w.answers = append(w.answers, data)
	}
	for ; len(w.answers) > 0 && w.Stall == Flowing; w.answers = w.answers[1:] {
		w.near.Put(w.answers[0])
	}
	if w.ended && w.Stall == Flowing {
		w.near.End()
	}
}

// Carry is called before each update.
func (n *network) Carry() {
	for _, w := range n.wires {
		w.carry()
	}
	n.wires = slices.DeleteFunc(n.wires, func(w *wire) bool { return w.ended && n.Stall == Flowing })
}

// Busy reports whether the server owes an answer.
func (n *network) Busy() bool {
	return slices.ContainsFunc(n.wires, func(w *wire) bool { return !w.ended && len(w.open) > 0 })
}

// cut ends the connections, with all that a stall holds back on them.
func (n *network) cut() {
	for _, w := range n.wires {
		w.near.End()
		w.requests, w.answers = nil, nil
		w.Close()
	}
	n.Stall = Flowing
}

// Unplug cuts the connections, and lets no new one through.
func (r *Rig) Unplug() {
	r.Offline = true
	r.cut()
	r.Wait(1)
}

// Update lets the network carry first.
func (r *Rig) Update() error {
	r.Carry()
	return r.Game.Update()
}

func (n *network) KeepSeat(code, key string) {
	if n.Cookies != nil {
		n.Cookies[code] = key
	}
}

func (n *network) FindSeat(code string) <-chan string {
	answer := make(chan string, 1)
	answer <- n.Cookies[code]
	return answer
}
