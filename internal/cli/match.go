package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"fiverow/internal/engine/arena"
	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

const maxGames = 1_000_000

// matchFlags are the options of "match".
type matchFlags struct {
	game, openings, rule, results string
	size, stones, games, parallel int
	slide, serve                  bool
	seed                          uint64
	slice                         time.Duration
	test                          *arena.Sequential
}

func playMatch(c *call) error {
	var f matchFlags
	c.flags.StringVar(&f.game, "game", "freestyle", "the `GAME`: gomoku, gobang, gotoku, freestyle, standard or renju")
	c.flags.IntVar(&f.size, "size", 0, "`N` points on a side, if not the game's usual size")
	c.flags.IntVar(&f.stones, "stones", 0, "`N` stones a side, if not 40")
	c.flags.BoolVar(&f.slide, "slide", false, "slide on when the stones run out")
	c.flags.IntVar(&f.games, "games", 100, "`N` games in all, two from each opening")
	c.flags.StringVar(&f.openings, "openings", "", "a `FILE` with one opening a line, in place of seeded ones")
	c.flags.StringVar(&f.rule, "opening-rule", "", "have the engine open by `RULE`: swap2, taraguchi-10 or soosyrv-8")
	c.flags.Uint64Var(&f.seed, "seed", 1, "`N` picks the openings and the players' random choices")
	c.flags.IntVar(&f.parallel, "parallel", 1, "play `N` games at a time")
	c.flags.StringVar(&f.results, "results", "", "keep the games in `FILE`, and play only those that it lacks")
	c.flags.DurationVar(&f.slice, "for", 0, "start no game after this `TIME`")
	const sprtUsage = "stop once the first player's lead is shown to be HIGH Elo or LOW, given as `LOW,HIGH`"
	c.flags.Func("sprt", sprtUsage, func(text string) (err error) {
		f.test, err = arena.ParseSequential(text)
		return err
	})
	c.flags.BoolVar(&f.serve, "serve", false, "be the fiverow=PATH player in another build's match")
	players, err := c.parse()
	if err != nil {
		return err
	}
	if f.serve {
		return arena.Serve(c.stdin, c.stdout)
	}
	m, title, err := f.match(c, players)
	if err != nil {
		return err
	}
	games, err := f.play(m, title)
	if err != nil && len(games) == 0 {
		return err
	}
	report := fmt.Sprintf("%d of %d games\n%s", len(games), f.games, arena.Summarise(games).Report(m.Players))
	if f.test != nil {
		report += fmt.Sprintln(f.test)
	}
	_, printErr := fmt.Fprint(c.stdout, report)
	return errors.Join(err, printErr)
}

// match returns the match that the command line asks for, and a title that tells it from any other.
func (f *matchFlags) match(c *call, players []string) (m *arena.Match, title string, err error) {
	switch {
	case len(players) != 2:
		return nil, "", usagef("give two players, such as level=3 and level=6,time=200ms")
	case f.games < 1 || f.games > maxGames:
		return nil, "", usagef("--games must be 1 to %d", maxGames)
	case f.parallel < 1 || f.slice < 0:
		return nil, "", usagef("--parallel and --for must be above 0")
	}
	m = &arena.Match{Seed: f.seed, Parallel: f.parallel}
	for i, text := range players {
		m.Players[i], err = arena.ParseSpec(text)
		if err != nil {
			return nil, "", usagef("%v", err)
		}
	}
	rules, err := f.rules()
	if err != nil {
		return nil, "", usagef("%v", err)
	}
	title = fmt.Sprintf("%s against %s: %s, size %d, stones %d, slide %t, seed %d",
		players[0], players[1], rules.Game, rules.Size, rules.Stones, rules.Slide, f.seed)
	if f.rule != "" {
		rule := match.ParseOpening(f.rule)
		switch {
		case f.openings != "":
			return nil, "", usagef("give --openings or --opening-rule, not both")
		case rule == "":
			return nil, "", usagef("--opening-rule must be swap2, taraguchi-10 or soosyrv-8")
		case !rule.Suits(rules):
			return nil, "", usagef("%s on size %d cannot open by %s", rules.Game, rules.Size, rule)
		}
		m.Openings = arena.RuledOpenings(rules, rule, f.seed)
		return m, title + ", " + string(rule), nil
	}
	if f.openings == "" {
		m.Openings = arena.SeededOpenings(rules, f.seed)
		return m, title, nil
	}
	text, err := c.content(f.openings)
	if err != nil {
		return nil, "", err
	}
	if len(text) > record.MaxBytes {
		return nil, "", fmt.Errorf("%s is too large", f.openings)
	}
	m.Openings, err = arena.ParseOpenings(rules, string(text))
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", f.openings, err)
	}
	return m, fmt.Sprintf("%s, openings %08x", title, crc32.ChecksumIEEE(text)), nil
}

func (f *matchFlags) rules() (logic.Rules, error) {
	game, err := logic.ParseGame(f.game)
	if err != nil {
		return logic.Rules{}, err
	}
	rules := game.Rules()
	rules.Size = cmp.Or(f.size, rules.Size)
	rules.Stones = cmp.Or(f.stones, rules.Stones)
	rules.Slide = f.slide
	_, err = logic.New(rules)
	return rules, err
}

// play plays the games that are still missing, and returns all that are finished.
func (f *matchFlags) play(m *arena.Match, title string) (games []arena.Game, err error) {
	keep := func(arena.Game) error { return nil }
	if f.results != "" {
		results, openErr := arena.OpenResults(f.results, title)
		if openErr != nil {
			return nil, openErr
		}
		defer func() { err = errors.Join(err, results.Close()) }()
		games = slices.DeleteFunc(results.Games, func(g arena.Game) bool { return g.Number >= f.games })
		keep = results.Add
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	if f.slice > 0 {
		defer time.AfterFunc(f.slice, stop).Stop()
	}
	weigh := func(g arena.Game) {
		if f.test != nil {
			f.test.Add(g)
			if f.test.Verdict() != arena.Undecided {
				stop()
			}
		}
	}
	for _, g := range games {
		weigh(g)
	}
	err = m.Play(ctx, arena.Missing(games, f.games), func(g arena.Game) error {
		games = append(games, g)
		weigh(g)
		return keep(g)
	})
	return games, err
}
