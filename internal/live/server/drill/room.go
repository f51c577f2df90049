package drill

import (
	"cmp"
	"context"
	crypto "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"fiverow/internal/live"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Room is a host who watches every board, and players, who play one event after another.
// They wait to be told of each round and each result, and ask only when they must connect again.
type Room struct {
	System  live.System
	Rounds  int
	Longest int           // the most moves that a game lasts before one side resigns, or the host settles it
	Told    time.Duration // how long it took, from asking for the latest round until everyone had it

	servers []string
	random  *rand.Rand
	host    *player
	players []*player
	start   *logic.Position
	ledger  *ledger
	earlier []*ledger
	playing []*Table // this round's
	tables  []*Table // all
}

// NewRoom returns a Swiss room with no event yet. Its players begin on different servers.
func NewRoom(seed uint64, players int, servers ...string) *Room {
	r := &Room{System: live.Swiss, Rounds: 3, Longest: 24, servers: servers, random: rand.New(rand.NewPCG(seed, 12))}
	for i := range players + 1 {
		r.players = append(r.players, NewTable(seed+uint64(i), servers...).players[0])
	}
	r.host, r.players = r.players[0], r.players[1:]
	return r
}

// Playing reports whether a game of the round is not over.
func (r *Room) Playing() bool { return len(r.playing) > 0 }

// Begin starts the next round. After the last one it opens a new room, whose games start from at most so many moves.
func (r *Room) Begin(ctx context.Context, moves int) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if r.ledger != nil {
		if err := r.closeRound(ctx); err != nil {
			return fmt.Errorf("room %s: %w", r.ledger.code, err)
		}
	}
	if r.ledger == nil || r.host.guest.latest().Over {
		if err := r.open(ctx, moves); err != nil {
			return err
		}
	}
	if err := r.startRound(ctx); err != nil {
		return fmt.Errorf("room %s: %w", r.ledger.code, err)
	}
	return nil
}

// each does something for all at once, and returns the first error.
func each[T any](all []T, do func(T) error) error {
	var jobs errgroup.Group
	for _, one := range all {
		jobs.Go(func() error { return do(one) })
	}
	return jobs.Wait()
}

func (r *Room) open(ctx context.Context, moves int) (err error) {
	r.start, err = r.host.table.opening(moves)
	if err != nil {
		return err
	}
	r.Close()
	r.ledger = newLedger()
	r.earlier = append(r.earlier, r.ledger)
	enter := func(p *player, req live.Request) error {
		p.guest = &guest{ledger: r.ledger, watches: p == r.host, ended: map[string]bool{}}
		p.key = ""
		req.Token = crypto.Text()
		msg, err := p.insist(ctx, req)
		if err != nil {
			return err
		}
		p.guest.seat = live.Ticket{Code: msg.Room.Code, Key: msg.Room.Key}
		if err := p.settleIn(ctx); !errors.Is(err, errCut) {
			return err
		}
		return p.connect(ctx)
	}
	err = enter(r.host, live.Request{
		Type: live.OpenRoom, Record: string(record.Record{Position: r.start}.Five()), System: r.System, Rounds: r.Rounds, Clock: longClock,
	})
	if err != nil {
		return err
	}
	r.ledger.code = r.host.guest.seat.Code
	return each(r.players, func(p *player) error {
		return enter(p, live.Request{Type: live.EnterRoom, Code: r.ledger.code, Name: "Player"})
	})
}

func (r *Room) startRound(ctx context.Context) error {
	round := r.host.guest.latest().Round + 1
	asked := time.Now()
	msg, err := r.host.insist(ctx, live.Request{Type: live.StartRound, Round: round})
	if err != nil {
		return err
	}
	if seats := 2*len(msg.Room.Games) + len(msg.Room.Byes); msg.Room.Round != round || seats != len(r.players) {
		return fmt.Errorf("round %d was asked for, and round %d has %d of the %d players", round, msg.Room.Round, seats, len(r.players))
	}
	err = each(r.players, func(p *player) error {
		return p.awaitUntil(ctx, func() bool { return p.guest.latest().Round == round })
	})
	if err != nil {
		return err
	}
	r.Told = time.Since(asked)
	byID := map[live.PlayerID]*player{}
	for _, p := range r.players {
		byID[p.guest.latest().Me] = p
	}
	var seated []*player
	for _, g := range msg.Room.Games {
		t := NewTable(r.random.Uint64(), r.servers...)
		t.players = [2]*player{logic.Black: byID[g.Black], logic.White: byID[g.White]}
		t.setUp(r.start)
		t.game.Code, t.resignAt = g.Code, r.start.Ply()+1+r.random.IntN(r.Longest)
		for _, p := range t.players {
			p.table, p.key = t, p.guest.latest().Game.Key
			seated = append(seated, p)
		}
		r.playing = append(r.playing, t)
	}
	r.tables = append(r.tables, r.playing...)
	return each(seated, func(p *player) error {
		_, err := p.insist(ctx, live.Request{Type: live.Join, Code: p.table.game.Code, Key: p.key})
		return err
	})
}

// Step makes one move in one of the games, and returns when both its players have been told of it.
func (r *Room) Step(ctx context.Context) (err error) {
	t := r.playing[r.random.IntN(len(r.playing))]
	if t.position.Ply()+1 >= t.resignAt && r.random.IntN(4) == 0 {
		err = r.settle(ctx, t)
	} else {
		err = t.Step(ctx)
	}
	if err != nil || t.Playing() {
		return err
	}
	r.playing = slices.DeleteFunc(r.playing, func(other *Table) bool { return other == t })
	result := live.Drawn
	if outcome := t.position.Outcome(); outcome.Won() {
		result = live.Result(outcome.Winner.String())
	}
	return r.ledger.confirm(t.game.Code, result)
}

// settle has the host end a game.
func (r *Room) settle(ctx context.Context, t *Table) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_, err := r.host.insist(ctx, live.Request{Type: live.SetResult, Code: t.game.Code, Result: live.Drawn})
	for _, p := range t.players {
		err = cmp.Or(err, p.awaitUntil(ctx, func() bool { return !t.Playing() && p.ply == t.position.Ply() }))
	}
	return err
}

// closeRound waits until the host has seen every game end, and checks the points.
func (r *Room) closeRound(ctx context.Context) error {
	if err := r.host.awaitUntil(ctx, r.host.guest.hasSeenAllEnd); err != nil {
		return err
	}
	return r.ledger.checkPoints(r.host.guest.latest())
}

// Close ends the connections.
func (r *Room) Close() {
	r.host.hangUp()
	for _, p := range r.players {
		p.hangUp()
	}
}

// Cuts returns how many connections were lost.
func (r *Room) Cuts() int {
	cuts := r.host.cuts
	for _, p := range r.players {
		cuts += p.cuts
	}
	return cuts
}

func (r *Room) verify(ctx context.Context, reader *player) (games int, err error) {
	for _, l := range r.earlier {
		msg, err := reader.lookAt(ctx, live.Request{Type: live.LookRoom, Code: l.code})
		if err == nil {
			err = errors.Join(l.check(msg.Room), l.checkPoints(msg.Room))
		}
		if err != nil {
			return 0, fmt.Errorf("room %s: %w", l.code, err)
		}
	}
	for _, t := range r.tables {
		if _, err := t.verify(ctx, reader); err != nil {
			return 0, err
		}
	}
	return len(r.tables), nil
}
