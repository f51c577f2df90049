// Package arena plays two players against each other from varied openings, and sums up who is stronger.
package arena

import (
	"context"
	"fmt"
	"sync"
	"time"

	"fiverow/logic"
)

// Match is a series of games. Games 2k and 2k+1 share opening k, with the colours swapped.
type Match struct {
	Players  [2]Spec
	Openings Openings
	Seed     uint64
	Parallel int // games at a time
}

// Game is one finished game. Its arrays are indexed by player, not by colour.
type Game struct {
	Number int      `json:"number"` // from 0; the first player is black in the even ones
	Score  float64  `json:"score"`  // the first player's: 1, 0.5 or 0
	Fault  string   `json:"fault,omitempty"`
	Foul   bool     `json:"foul,omitempty"` // Black lost by a forbidden move
	Clocks [2]Clock `json:"clocks"`
	Moves  string   `json:"moves"`
}

// Clock is the time that a player took.
type Clock struct {
	Moves   int           `json:"moves"`
	Total   time.Duration `json:"total_ns"`
	Longest time.Duration `json:"longest_ns"`
}

func (c *Clock) add(d Clock) {
	c.Moves += d.Moves
	c.Total += d.Total
	c.Longest = max(c.Longest, d.Longest)
}

// Play plays the games with the given numbers and hands each to finished, one call at a time.
// Once ctx is done it starts no more, but finishes those under way.
func (m *Match) Play(ctx context.Context, numbers []int, finished func(Game) error) error {
	var (
		mu      sync.Mutex
		workers sync.WaitGroup
		failure error
	)
	next := func() (number int, ok bool) {
		mu.Lock()
		defer mu.Unlock()
		if len(numbers) == 0 || failure != nil || ctx.Err() != nil {
			return 0, false
		}
		number = numbers[0]
		numbers = numbers[1:]
		return number, true
	}
	for range max(1, min(m.Parallel, len(numbers))) {
		workers.Go(func() {
			players := [2]player{m.Players[0].player(), m.Players[1].player()}
			defer players[0].close()
			defer players[1].close()
			for number, ok := next(); ok; number, ok = next() {
				game, err := m.play(players, number)
				mu.Lock()
				if err == nil {
					err = finished(game)
				}
				if failure == nil {
					failure = err
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	return failure
}

// play plays one game. A player that cannot start is an error, and one that fails later is the game's fault.
func (m *Match) play(players [2]player, number int) (Game, error) {
	game := Game{Number: number}
	pos, err := m.Openings(number / 2)
	if err != nil {
		return game, err
	}
	for i, p := range players {
		if err := p.start(pos.Rules(), m.Seed<<32+uint64(2*number+i)); err != nil {
			return game, fmt.Errorf("%s: %w", m.Players[i], err)
		}
	}
	seat := func(c logic.Colour) int { return (int(c) + number) % 2 }
	for !pos.Over() {
		i := seat(pos.Turn())
		next, took, err := turn(players[i], pos)
		if err != nil {
			game.Fault = fmt.Sprintf("%s: %v", m.Players[i], err)
			players[i].close()
			break
		}
		game.Clocks[i].add(Clock{1, took, took})
		pos = next
	}
	switch outcome := pos.Outcome(); {
	case !outcome.Won():
		game.Score = 0.5
	case seat(outcome.Winner) == 0:
		game.Score = 1
	}
	game.Moves = formatMoves(pos)
	game.Foul = pos.Outcome().Reason == logic.ByFoul
	return game, nil
}

func turn(p player, pos *logic.Position) (*logic.Position, time.Duration, error) {
	move, took, err := p.move(pos)
	if err != nil {
		return nil, 0, err
	}
	if move.LastWord() {
		return nil, 0, fmt.Errorf("%q is no move of a match", move)
	}
	next, err := pos.Play(move)
	return next, took, err
}
