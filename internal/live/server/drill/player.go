package drill

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/coder/websocket"

	"fiverow/internal/live"
)

// errCut means that the connection or the server's store failed, so the request may or may not have been stored.
var errCut = errors.New("cut off")

// player is one side of a table, with a connection of its own.
type player struct {
	table  *Table
	server int // in the table's servers
	socket *websocket.Conn
	id     int
	key    string
	ply    int // in the latest state that it got
	cuts   int // the connections that it lost

	guest    *guest         // nil unless it plays in a room
	arrivals <-chan arrival // of a guest
}

// connect makes sure of a connection, and of the seat if it has one. After a failure it tries the next server.
func (p *player) connect(ctx context.Context) error {
	for p.socket == nil {
		var err error
		p.socket, _, err = websocket.Dial(ctx, p.table.Servers[p.server]+live.Path, nil) //nolint:bodyclose // Dial closes it
		if err != nil {
			p.server = (p.server + 1) % len(p.table.Servers)
			select {
			case <-time.After(20 * time.Millisecond):
			case <-ctx.Done():
				return fmt.Errorf("cannot connect: %w", err)
			}
			continue
		}
		p.socket.SetReadLimit(live.MaxServerMessage)
		if p.guest != nil {
			p.arrivals = p.guest.listen(p.socket)
		}
		if err := p.settleIn(ctx); err != nil && !errors.Is(err, errCut) {
			return err
		}
	}
	return nil
}

// settleIn takes the player's places in the room and in the game, as a device does with each connection.
func (p *player) settleIn(ctx context.Context) error {
	var requests []live.Request
	if g := p.guest; g != nil && g.seat.Key != "" {
		requests = []live.Request{{Type: live.Hello}, {Type: live.EnterRoom, Code: g.seat.Code, Key: g.seat.Key}}
		if g.watches {
			requests = append(requests, live.Request{Type: live.WatchRound, Watch: true})
		}
	}
	if p.key != "" {
		requests = append(requests, live.Request{Type: live.Join, Code: p.table.game.Code, Key: p.key})
	}
	for _, req := range requests {
		if _, err := p.ask(ctx, req); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) hangUp() {
	if p.socket != nil {
		_ = p.socket.CloseNow()
		p.socket = nil
	}
}

func (p *player) cut(ctx context.Context) error {
	p.hangUp()
	p.cuts++
	if ctx.Err() != nil {
		return fmt.Errorf("nothing arrived: %w", ctx.Err())
	}
	return errCut
}

// insist sends a request until it is answered.
func (p *player) insist(ctx context.Context, req live.Request) (live.Message, error) {
	for {
		if err := p.connect(ctx); err != nil {
			return live.Message{}, err
		}
		if msg, err := p.ask(ctx, req); !errors.Is(err, errCut) {
			return msg, err
		}
	}
}

// ask sends a request once. The answer must hold every move that anyone had been told of before.
func (p *player) ask(ctx context.Context, req live.Request) (live.Message, error) {
	p.id++
	req.ID = p.id
	data, _ := json.Marshal(req) // a request always encodes
	confirmed := len(p.table.game.Moves)
	if p.socket.Write(ctx, websocket.MessageText, data) != nil {
		return live.Message{}, p.cut(ctx)
	}
	for {
		switch msg, err := p.read(ctx); {
		case err != nil:
			return msg, err
		case msg.Cause == live.Unavailable:
			return msg, p.cut(ctx)
		case msg.Type == live.IsError && msg.Cause != live.Stale:
			return msg, fmt.Errorf("%s was refused: %s", req.Type, msg.Error)
		case msg.ID != req.ID:
		case msg.Type == live.IsState && msg.Code == p.table.game.Code && msg.Ply < confirmed:
			return msg, fmt.Errorf("%d moves were confirmed, and only %d are left", confirmed, msg.Ply)
		default:
			return msg, nil
		}
	}
}

func (p *player) read(ctx context.Context) (msg live.Message, err error) {
	msg, err = p.receive(ctx)
	if err == nil && msg.Type == live.IsState && msg.Code == p.table.game.Code {
		p.ply = msg.Ply
		err = p.table.checkState(msg.State)
	}
	return msg, err
}

func (p *player) receive(ctx context.Context) (msg live.Message, err error) {
	if p.guest != nil {
		select {
		case a, open := <-p.arrivals:
			if open {
				return a.msg, a.err
			}
		case <-ctx.Done():
		}
	} else if _, data, err := p.socket.Read(ctx); err == nil {
		err = json.Unmarshal(data, &msg)
		return msg, err
	}
	return msg, p.cut(ctx)
}

// lookAt asks for a preview, with a patience of its own.
func (p *player) lookAt(ctx context.Context, req live.Request) (live.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return p.insist(ctx, req)
}

// await waits until the server has told the player of every known move. It does not ask, unless it must reconnect.
func (p *player) await(ctx context.Context) error {
	return p.awaitUntil(ctx, func() bool { return p.ply >= len(p.table.game.Moves) })
}

func (p *player) awaitUntil(ctx context.Context, told func() bool) error {
	for {
		if err := p.connect(ctx); err != nil || told() {
			return err
		}
		if _, err := p.read(ctx); err != nil && !errors.Is(err, errCut) {
			return err
		}
	}
}
