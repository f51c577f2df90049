package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/arena"
	"fiverow/logic"
)

// climb plays every step of a ladder, the cheapest first, and prints the stronger player's score.
func (s settings) climb(game string, rules logic.Rules, scale engine.Scale, styled bool) error {
	openings := remembered(arena.SeededOpenings(rules, s.seed))
	for i, upper := range animal.All[1:] {
		lower := animal.All[i]
		if !s.covers(lower) || !s.covers(upper) {
			continue
		}
		first, second := player(upper, scale, styled), player(lower, scale, styled)
		games, err := s.meet(game, rules, openings, first, second)
		if err != nil {
			return err
		}
		sum := arena.Summarise(games)
		fmt.Printf("%s %d against %d: +%d =%d -%d, %.1f%% ± %.1f (%s against %s)\n", game, upper.Rating(), lower.Rating(),
			sum.Wins, sum.Draws, sum.Losses, 100*sum.Score, 100*sum.Margin, first, second)
	}
	return nil
}

func (s settings) covers(a animal.Animal) bool {
	return int(a.Rating()) >= s.from && int(a.Rating()) <= s.to
}

// player names an animal by its skill, so that its games still count when the ladder has changed.
func player(a animal.Animal, scale engine.Scale, styled bool) string {
	if a.Rating() == animal.Top {
		return topPlayer
	}
	if styled && a.Style() != animal.Balanced {
		return fmt.Sprintf("skill=%d,style=%v", scale.Skill(a.Rating(), a.Style()), a.Style())
	}
	return fmt.Sprint("skill=", scale.Skill(a.Rating(), animal.Balanced))
}

var topPlayer = fmt.Sprint("time=", engine.DefaultTime)

// meet plays those games between two players that their results file lacks, and returns them all.
func (s settings) meet(game string, rules logic.Rules, openings arena.Openings, players ...string) (_ []arena.Game, err error) {
	m := arena.Match{Openings: openings, Seed: s.seed, Parallel: s.parallel}
	for i, text := range players {
		m.Players[i], err = arena.ParseSpec(text)
		if err != nil {
			return nil, err
		}
	}
	folder := filepath.Join(s.folder, engine.LadderName(rules))
	title := fmt.Sprintf("%s %s %s %d", players[0], players[1], game, s.seed)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	results, err := arena.OpenResults(filepath.Join(folder, title+".jsonl"), title)
	if err != nil {
		return nil, err
	}
	games := results.Games
	err = m.Play(context.Background(), arena.Missing(games, s.games), func(g arena.Game) error {
		games = append(games, g)
		return results.Add(g)
	})
	return games, errors.Join(err, results.Close())
}

// remembered makes each opening just once, since that takes longer than a game between weak players.
func remembered(openings arena.Openings) arena.Openings {
	var known sync.Map
	return func(k int) (*logic.Position, error) {
		once, _ := known.LoadOrStore(k, sync.OnceValues(func() (*logic.Position, error) { return openings(k) }))
		return once.(func() (*logic.Position, error))()
	}
}
