// Package collection holds many games compactly, searches them, and finds those that reach a position.
//
// A collection is a run of pages. Each is a string that is the same in memory and in storage, so opening a kept
// collection replays no game. Games are numbered from 1, as in their file, and a bad one keeps its number.
package collection

import (
	"errors"
	"runtime"
	"sort"
	"strconv"
	"sync"
	"sync/atomic"

	"fiverow/logic"
	"fiverow/logic/record"
)

// Collection is a set of games that never changes, and so is safe to share between goroutines.
type Collection struct {
	pages  []*page
	before []int // the number of games before each page
	games  int
	bad    int
	bytes  int
}

// Summary is a game as a list shows it.
type Summary struct {
	record.Summary
	Event    string
	Year     int // 0 if it is not known
	Opening  logic.NamedOpening
	Mine     bool // the player held a colour in it
	MyColour logic.Colour
}

// smallBytes is the size of a file or a collection for which a job takes no time worth waiting for.
const smallBytes = 32 << 10

// Open finds the games of a file, as [record.OpenStream] does.
func Open(from record.Stream, set record.Charset) *Job[*record.File] {
	return start(from.Size() <= smallBytes, func(progress progress) (*record.File, error) {
		return record.OpenStream(from, set, progress)
	})
}

// Read replays every game of a file. It fails only if it is cancelled, or the file can no longer be read.
func Read(file *record.File) *Job[*Collection] {
	const fewGames = 50
	games := file.Source().Games
	return start(games <= fewGames && file.Size() <= smallBytes, func(progress progress) (*Collection, error) {
		var taken, read atomic.Int64
		runs := make([]run, (games+gamesPerRun-1)/gamesPerRun)
		var workers sync.WaitGroup
		for range min(runtime.GOMAXPROCS(0), mostWorkers) {
			workers.Go(func() {
				for i := int(taken.Add(1) - 1); i < len(runs); i = int(taken.Add(1) - 1) {
					runs[i] = readRun(file, i*gamesPerRun+1, min(games, (i+1)*gamesPerRun), func() error {
						return progress(float64(read.Add(1)-1) / float64(games))
					})
				}
			})
		}
		workers.Wait()
		c := &Collection{}
		for _, r := range runs {
			if r.err != nil {
				return nil, r.err
			}
			for _, p := range r.pages {
				c.add(p)
			}
		}
		return c, nil
	})
}

// A file is read in runs of games, each by one of some workers.
const (
	gamesPerRun = 2048
	mostWorkers = 4
)

type run struct {
	pages []*page
	err   error
}

func readRun(file *record.File, first, last int, step func() error) (r run) {
	var w pageWriter
	for nth := first; nth <= last; nth++ {
		err := step()
		if err != nil {
			return run{err: err}
		}
		game, warnings, err := file.Load(nth)
		switch {
		case errors.Is(err, record.ErrUnreadable):
			return run{err: err}
		case err != nil:
			w.addBad(file.Summary(nth).Players, err)
		default:
			w.add(game, warnings, nobody)
		}
		if w.isFull() || nth == last {
			r.pages = append(r.pages, w.finish())
		}
	}
	return r
}

func (c *Collection) add(p *page) {
	c.pages = append(c.pages, p)
	c.before = append(c.before, c.games)
	c.games += len(p.games)
	c.bad += p.bad
	c.bytes += len(p.data)
}

// Len returns the number of games, the bad ones included.
func (c *Collection) Len() int { return c.games }

// Bad returns how many of the games could not be read.
func (c *Collection) Bad() int { return c.bad }

func (c *Collection) details(nth int) (*details, error) {
	if nth < 1 || nth > c.games {
		return nil, &record.Error{Cause: record.NoSuchGame, Detail: strconv.Itoa(c.games), Number: nth}
	}
	i := sort.SearchInts(c.before, nth) - 1
	d := c.pages[i].details(nth - 1 - c.before[i])
	return &d, nil
}

// Summary describes the nth game. It replays nothing.
func (c *Collection) Summary(nth int) Summary {
	d, err := c.details(nth)
	if err != nil {
		return Summary{Summary: record.Summary{Err: err}}
	}
	return d.summary()
}

// Load returns the nth game as [record.File.Load] did.
func (c *Collection) Load(nth int) (record.Record, []record.Warning, error) {
	d, err := c.details(nth)
	if err != nil {
		return record.Record{}, nil, err
	}
	return d.load()
}

// visit calls a function for each game, with its number and its index on its page.
func (c *Collection) visit(progress progress, each func(nth int, p *page, i int)) error {
	const gamesPerStep = 128
	for at, p := range c.pages {
		for i := range p.games {
			nth := c.before[at] + i + 1
			if nth%gamesPerStep == 0 {
				err := progress(float64(nth) / float64(c.games))
				if err != nil {
					return err
				}
			}
			each(nth, p, i)
		}
	}
	return nil
}

// isSmall reports whether searching takes no time worth waiting for.
func (c *Collection) isSmall() bool { return c.bytes <= 4*smallBytes }
