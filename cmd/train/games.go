package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/logic"
)

// game is one game of self-play. As text it is one line: the game's name, the size, "slide=STONES" if it has sliding, and the turns.
type game struct {
	start *logic.Position
	turns []turn
}

// turn is a move, and what a search thought before it, if there was one. As text it is "played:best:score", or the move alone.
type turn struct {
	played, best search.Move
	points       int16
	again        bool // the same side moves next
}

func (t turn) score() search.Score { return search.Score(t.points) }

func (g game) String() string {
	rules := g.start.Rules()
	words := []string{rules.Game.String(), strconv.Itoa(rules.Size)}
	if rules.Slide {
		words = append(words, fmt.Sprint("slide=", rules.Stones))
	}
	for _, t := range g.turns {
		word := stones.Decode(t.played).String()
		if t.best != search.NoMove {
			word += fmt.Sprintf(":%v:%d", stones.Decode(t.best), t.points)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// heldOutEvery says how many games there are for each one that is only used to check the fit.
const heldOutEvery = 100

func readGames(paths []string) (training, heldOut []game, err error) {
	starts := map[string]*logic.Position{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		number := 0
		for line := range strings.Lines(string(text)) {
			number++
			switch g, err := parseGame(line, starts); {
			case err != nil:
				return nil, nil, fmt.Errorf("%s:%d: %w", path, number, err)
			case number%heldOutEvery == 0:
				heldOut = append(heldOut, g)
			default:
				training = append(training, g)
			}
		}
	}
	return training, heldOut, nil
}

// parseGame reads a line. Games with the same rules share their start, through starts.
func parseGame(line string, starts map[string]*logic.Position) (g game, err error) {
	rules, words, err := parseHeading(strings.Fields(line))
	if err != nil {
		return g, err
	}
	key := fmt.Sprint(rules)
	g.start = starts[key]
	if g.start == nil {
		g.start, err = logic.New(rules)
		if err != nil {
			return g, err
		}
		starts[key] = g.start
	}
	pos := g.start
	g.turns = make([]turn, len(words))
	for i, word := range words {
		pos, err = g.turns[i].parse(word, pos)
		if err != nil {
			return g, fmt.Errorf("%q: %w", word, err)
		}
	}
	return g, nil
}

func parseHeading(words []string) (rules logic.Rules, rest []string, err error) {
	if len(words) < 3 {
		return rules, nil, fmt.Errorf("%q is no game", strings.Join(words, " "))
	}
	rules, err = parseRules(words[0])
	if err != nil {
		return rules, nil, err
	}
	rules.Size, err = strconv.Atoi(words[1])
	if err != nil {
		return rules, nil, err
	}
	supply, slides := strings.CutPrefix(words[2], "slide=")
	if !slides {
		return rules, words[2:], nil
	}
	rules.Slide = true
	rules.Stones, err = strconv.Atoi(supply)
	return rules, words[3:], err
}

// parse reads the turn, and returns the position after it.
func (t *turn) parse(word string, pos *logic.Position) (*logic.Position, error) {
	first, opinion, searched := strings.Cut(word, ":")
	played, err := parseMove(first)
	if err != nil {
		return nil, err
	}
	next, err := pos.Play(played)
	if err != nil {
		return nil, err
	}
	t.played = stones.Encode(played)
	t.again = next.Turn() == pos.Turn()
	if !searched {
		return next, nil
	}
	second, score, _ := strings.Cut(opinion, ":")
	best, err := parseMove(second)
	if err != nil {
		return nil, err
	}
	points, err := strconv.ParseInt(score, 10, 16)
	t.best = stones.Encode(best)
	t.points = int16(points)
	return next, err
}

func parseMove(word string) (logic.Move, error) {
	m, err := logic.ParseMove(word)
	if err == nil && m.Kind != logic.Place && m.Kind != logic.Slide {
		err = errors.New("neither a placement nor a slide")
	}
	return m, err
}

func parseRules(name string) (logic.Rules, error) {
	g, err := logic.ParseGame(name)
	if err == nil && g.Variant().Dots {
		err = fmt.Errorf("%v: the network learns from the games with stones", g)
	}
	return g.Rules(), err
}
