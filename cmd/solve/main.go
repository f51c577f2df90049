// Solve proves that Black wins Gotoku, and writes the proof as a book. It goes on from what the book has, and saves it
// as it grows and when it is interrupted. With -check it checks the whole book on the plain rules, and with -games it
// plays from it. Neither changes the book.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"fiverow/internal/engine/gotoku"
	"fiverow/logic"
)

func main() {
	s := solver{log: os.Stdout}
	flag.StringVar(&s.path, "book", "internal/engine/gotoku/book/book.gz", "the book's `file`")
	check := flag.Bool("check", false, "check the book, and prove every leaf again")
	games := flag.Int("games", 0, "play this `number` of games from the book, against random, weak and top defence")
	memory := flag.Int("memory", 512, "the size of the prover's tables, in `MB`")
	flag.DurationVar(&s.every, "every", time.Minute, "how often to show the progress and save it")
	flag.Parse()
	if flag.NArg() > 0 || *memory < 1 || *games < 0 || *check && *games > 0 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	var err error
	switch {
	case *check:
		err = s.check(ctx)
	case *games > 0:
		err = s.play(ctx, *games)
	default:
		err = s.solve(ctx, *memory<<20)
	}
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "solve:", err)
		os.Exit(1)
	}
}

type solver struct {
	path  string
	log   io.Writer
	every time.Duration

	book   *gotoku.Book
	prover *gotoku.Prover // nil unless the book is being written
	nodes  int64
	shown  time.Time
}

func (s *solver) load() error {
	s.shown = time.Now()
	data, err := os.ReadFile(s.path)
	if err != nil {
		return err
	}
	s.book, err = gotoku.DecodeBook(data)
	if err != nil {
		return fmt.Errorf("%s: %w", s.path, err)
	}
	return nil
}

// save replaces the file in one step, so that a crash leaves a whole book.
func (s *solver) save() error {
	if err := os.WriteFile(s.path+".new", s.book.Encode(), 0o644); err != nil {
		return err
	}
	return os.Rename(s.path+".new", s.path)
}

func (s *solver) printf(format string, args ...any) { fmt.Fprintf(s.log, format+"\n", args...) }

// tick shows the progress and saves it, if that is due.
func (s *solver) tick(format string, args ...any) error {
	if time.Since(s.shown) < s.every {
		return nil
	}
	s.shown = time.Now()
	s.printf("%s; %d entries, %.1f million nodes", fmt.Sprintf(format, args...), s.book.Len(), float64(s.nodes)/1e6)
	if s.prover == nil {
		return nil
	}
	return s.save()
}

func (s *solver) solve(ctx context.Context, tableBytes int) error {
	if err := s.load(); errors.Is(err, fs.ErrNotExist) {
		s.book = gotoku.NewBook()
	} else if err != nil {
		return err
	}
	s.prover = gotoku.NewProver(tableBytes)
	err := s.prove(ctx, s.openings())
	if err == nil {
		err = s.walk(ctx, emptyBoard())
	}
	return errors.Join(err, s.save())
}

func (s *solver) check(ctx context.Context) error {
	if err := s.load(); err != nil {
		return err
	}
	return s.walk(ctx, emptyBoard())
}

// walk checks the book from a position. If the solver has a prover, it also finishes the book on the way.
func (s *solver) walk(ctx context.Context, from *logic.Position) error {
	reader := gotoku.NewReader(s.book)
	c := checker{book: s.book, leaf: func(pos *logic.Position) int {
		proof := reader.Leaf(pos)
		s.nodes += proof.Nodes
		if !proof.Score.Won() {
			return 0
		}
		return proof.Score.Plies()
	}}
	c.passed = func() error { return s.tick("checking: %d entries and %d leaves passed", c.entries, c.leaves) }
	if s.prover != nil {
		c.mend = func(pos *logic.Position) error {
			spent, won := s.book.Grow(s.prover, pos, min(mostPlies, 39-pos.Ply()), func(int64) bool { return ctx.Err() != nil })
			s.nodes += spent
			if won || ctx.Err() != nil {
				return ctx.Err()
			}
			return fault(pos, "there is no win in time")
		}
	}
	plies, err := c.run(ctx, from)
	if err == nil {
		s.printf("Black wins in %d moves from %s: %d entries and %d leaves passed; %d nodes",
			(plies+1)/2, line(from), c.entries, c.leaves, s.nodes)
	}
	return err
}
