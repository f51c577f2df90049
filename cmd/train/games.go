package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// game is one game of self-play. As text it is one line: the game's name, the size, and the turns.
type game struct {
	rules logic.Rules
	turns []turn
}

// turn is a move, and what a search thought before it. As text it is "played:best:score", or the move alone.
type turn struct {
	played   logic.Move
	searched bool
	best     logic.Move
	score    search.Score
}

func (g game) String() string {
	words := []string{g.rules.Game.String(), strconv.Itoa(g.rules.Size)}
	for _, t := range g.turns {
		if t.searched {
			words = append(words, fmt.Sprintf("%v:%v:%d", t.played, t.best, t.score))
		} else {
			words = append(words, t.played.String())
		}
	}
	return strings.Join(words, " ")
}

func parseGame(line string) (g game, err error) {
	words := strings.Fields(line)
	if len(words) < 2 {
		return g, fmt.Errorf("%q is no game", line)
	}
	if g.rules, err = parseRules(words[0]); err != nil {
		return g, err
	}
	if g.rules.Size, err = strconv.Atoi(words[1]); err != nil {
		return g, err
	}
	for _, word := range words[2:] {
		t, err := parseTurn(word)
		if err != nil {
			return g, fmt.Errorf("%q: %w", word, err)
		}
		g.turns = append(g.turns, t)
	}
	return g, nil
}

func parseTurn(word string) (t turn, err error) {
	played, opinion, searched := strings.Cut(word, ":")
	if t.played, err = parsePlacement(played); err != nil || !searched {
		return t, err
	}
	best, score, _ := strings.Cut(opinion, ":")
	if t.best, err = parsePlacement(best); err != nil {
		return t, err
	}
	n, err := strconv.Atoi(score)
	t.searched, t.score = true, search.Score(n)
	return t, err
}

func parsePlacement(word string) (logic.Move, error) {
	to, err := logic.ParsePoint(word)
	return logic.Move{Kind: logic.Place, To: to}, err
}

// taught holds the games that the network learns from. The others are judged as freestyle is.
var taught = []logic.Game{logic.Freestyle, logic.Gobang, logic.Renju}

func parseRules(name string) (logic.Rules, error) {
	g, err := logic.ParseGame(name)
	if err == nil && !slices.Contains(taught, g) {
		err = fmt.Errorf("%v: the network learns from freestyle, gobang and renju", g)
	}
	return g.Rules(), err
}
