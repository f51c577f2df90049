package drill

import (
	"context"
	crypto "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/logic"
	"fiverow/logic/record"
)

// patience bounds one step, with all its attempts.
const patience = time.Minute

var longClock = &live.TimeControl{Base: live.MillisOf(time.Hour), Increment: 3000}

// Play is a [Table] or a [Room].
type Play interface {
	Begin(ctx context.Context, moves int) error
	Playing() bool
	Step(ctx context.Context) error
	Cuts() int
	Close()
	verify(ctx context.Context, reader *player) (games int, err error)
}

// Table is two players who play random games of every kind, one after another, each on a clock.
type Table struct {
	Servers []string // the sites' addresses; the players begin on different ones

	random   *rand.Rand
	players  [2]*player // by colour
	position *logic.Position
	game     history
	earlier  []history
	resignAt int // the number of moves that a game in a room ends with
}

// history is what the server has confirmed of a game.
type history struct {
	Code  string
	Moves []string
}

// NewTable returns a table with no game yet.
func NewTable(seed uint64, servers ...string) *Table {
	t := &Table{Servers: servers, random: rand.New(rand.NewPCG(seed, 11))}
	for c := range t.players {
		t.players[c] = &player{table: t, server: (int(seed) + c) % len(servers)}
	}
	return t
}

// Playing reports whether the table has a game that is not over.
func (t *Table) Playing() bool { return t.position != nil && !t.position.Over() }

// Begin starts a new game, from a position after at most so many moves.
func (t *Table) Begin(ctx context.Context, moves int) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	start, err := t.opening(moves)
	if err != nil {
		return err
	}
	req := live.Request{Type: live.Create, Record: t.setUp(start), Clock: longClock}
	for c, p := range t.players {
		req.Name = "Player " + logic.Colour(c).String()
		req.Token = crypto.Text()
		if _, err := p.insist(ctx, live.Request{Type: live.Hello}); err != nil {
			return err
		}
		msg, err := p.insist(ctx, req)
		if err != nil {
			return err
		} else if msg.Key == "" {
			return fmt.Errorf("game %s: %s got no seat", msg.Code, logic.Colour(c))
		}
		p.key, t.game.Code = msg.Key, msg.Code
		req = live.Request{Type: live.Join, Code: msg.Code}
	}
	return nil
}

// opening returns a position of any game, after at most so many moves.
func (t *Table) opening(moves int) (*logic.Position, error) {
	games := logic.Games()
	start, err := logic.New(games[t.random.IntN(len(games))].Rules())
	if err != nil {
		return nil, err
	}
	for range t.random.IntN(moves + 1) {
		if next, err := start.Play(t.pick(start)); err == nil && !next.Over() {
			start = next
		}
	}
	return start, nil
}

// setUp clears the table for a game, and returns the record that it starts from.
func (t *Table) setUp(start *logic.Position) string {
	if t.game.Code != "" {
		t.earlier = append(t.earlier, t.game)
	}
	text := string(record.Record{Position: start}.Five())
	t.position = start
	t.game = history{Moves: movesOf(text)}
	for _, p := range t.players {
		p.key = ""
		p.ply = start.Ply()
	}
	return text
}

func (t *Table) pick(p *logic.Position) logic.Move {
	if p.Ply()+1 == t.resignAt {
		return logic.Move{Kind: logic.Resign}
	}
	// Listing a large board's moves would take the processor from the server under test.
	size := p.Rules().Size
	at := logic.Point{Col: t.random.IntN(size), Row: t.random.IntN(size)}
	if !p.Variant().Dots && !p.Sliding() && p.At(at) == logic.Empty {
		return logic.Move{To: at}
	}
	if legal := p.Legal(); len(legal) > 0 {
		return legal[t.random.IntN(len(legal))]
	}
	return logic.Move{Kind: logic.Resign}
}

// Step makes one move, and returns when both players have been told of it.
func (t *Table) Step(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for before := t.position; err == nil && t.position == before; {
		mover := t.players[before.Turn()]
		// After a cut it sends another move, which races the one that may still be on its way.
		err = mover.connect(ctx)
		if err == nil && t.position == before {
			_, err = mover.ask(ctx, live.Request{Type: live.Move, Ply: new(before.Ply()), Move: t.pick(before).String()})
		}
		if errors.Is(err, errCut) {
			err = nil
		}
	}
	for _, p := range t.players {
		if err == nil {
			err = p.await(ctx)
		}
	}
	if err != nil {
		return fmt.Errorf("game %s: %w", t.game.Code, err)
	}
	return nil
}

func movesOf(record string) []string {
	_, moves, _ := strings.Cut(record, "\n\n")
	return strings.Fields(moves)
}

// checkState checks a state against all that went before, and takes up its new moves.
func (t *Table) checkState(state *live.State) error {
	moves := movesOf(state.Record)
	shared := min(len(moves), len(t.game.Moves))
	if !slices.Equal(moves[:shared], t.game.Moves[:shared]) {
		return fmt.Errorf("there are two histories: %v and %v", t.game.Moves, moves)
	}
	for _, text := range moves[shared:] {
		move, err := logic.ParseMove(text)
		if err != nil {
			return err
		}
		next, err := t.position.Play(move)
		if err != nil {
			return err
		}
		t.position = next
		t.game.Moves = append(t.game.Moves, strings.Clone(text))
	}
	return nil
}

// Close ends the players' connections.
func (t *Table) Close() {
	for _, p := range t.players {
		p.hangUp()
	}
}

// Cuts returns how many connections were lost.
func (t *Table) Cuts() int { return t.players[0].cuts + t.players[1].cuts }

func (t *Table) verify(ctx context.Context, reader *player) (games int, err error) {
	for _, game := range append(slices.Clip(t.earlier), t.game) {
		msg, err := reader.lookAt(ctx, live.Request{Type: live.Look, Code: game.Code})
		if err == nil && !slices.Equal(movesOf(msg.Record), game.Moves) {
			err = fmt.Errorf("%v was confirmed, and %v is stored", game.Moves, movesOf(msg.Record))
		}
		if err != nil {
			return 0, fmt.Errorf("game %s: %w", game.Code, err)
		}
	}
	return len(t.earlier) + 1, nil
}

// Verify checks that a server has exactly the confirmed moves of every game and the points of every room, and returns how many games.
func Verify(ctx context.Context, server string, plays ...Play) (games int, err error) {
	for _, play := range plays {
		reader := NewTable(0, server).players[0]
		n, err := play.verify(ctx, reader)
		reader.hangUp()
		if err != nil {
			return games, err
		}
		games += n
	}
	return games, nil
}
