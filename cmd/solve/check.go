package main

import (
	"context"
	"fmt"

	"fiverow/internal/engine/gotoku"
	"fiverow/logic"
)

// checker walks a book on the plain rules, and tries every legal move of White's.
//
// An entry passes if each reply loses at once, or leads to an entry or a leaf that wins in fewer plies. So Black's number
// falls with every move, no position can come back, and no game reaches the limit if the first number is within it.
type checker struct {
	book *gotoku.Book
	// leaf returns the plies of Black's win in a position without an entry, or 0.
	leaf func(*logic.Position) int
	// mend, if there is one, makes an entry for a leaf that failed. The walk then also fills in the entries' plies,
	// and trusts those that have them.
	mend func(*logic.Position) error
	// passed is called after each entry.
	passed func() error

	plies           map[place]int // of what has passed, and 0 for the entries on the way to this position
	entries, leaves int
}

func fault(pos *logic.Position, format string, args ...any) error {
	return fmt.Errorf("after %s: %s", line(pos), fmt.Sprintf(format, args...))
}

// run checks the book from a position with Black to move, and returns the most plies that the win takes.
func (c *checker) run(ctx context.Context, pos *logic.Position) (int, error) {
	c.plies = map[place]int{}
	plies, err := c.black(ctx, pos)
	if limit := pos.Variant().Limit; err == nil && pos.Quiet()+plies > limit {
		err = fault(pos, "the win takes %d plies, so the limit of %d might draw", plies, limit)
	}
	return plies, err
}

func (c *checker) black(ctx context.Context, pos *logic.Position) (plies int, err error) {
	at := placeOf(pos)
	if plies, seen := c.plies[at]; seen && plies == 0 {
		return 0, fault(pos, "the book goes round in a circle")
	} else if seen {
		return plies, nil
	}
	if _, _, ok := c.book.Lookup(pos); !ok {
		if makesFive(pos) {
			return 1, nil
		}
		plies = c.leaf(pos)
		if plies > 0 {
			c.plies[at] = plies
			c.leaves++
			return plies, nil
		}
		if c.mend == nil {
			return 0, fault(pos, "the book has no move, and no win is found in %d nodes", gotoku.LeafNodes)
		}
		if err := c.mend(pos); err != nil {
			return 0, err
		}
	}
	c.plies[at] = 0
	plies, err = c.entry(ctx, pos)
	c.plies[at] = plies
	return plies, err
}

func (c *checker) entry(ctx context.Context, pos *logic.Position) (plies int, err error) {
	m, stated, _ := c.book.Lookup(pos)
	if c.mend != nil && stated > 0 {
		return stated, nil
	}
	after, err := pos.Play(m)
	if err != nil {
		return 0, fault(pos, "%v", err)
	}
	plies, err = c.white(ctx, after)
	if err != nil {
		return 0, err
	}
	plies++
	if c.mend != nil {
		c.book.Set(pos, m, plies)
	} else if plies != stated {
		return 0, fault(pos, "the win takes %d plies, and the book says %d", plies, stated)
	}
	c.entries++
	return plies, c.passed()
}

func (c *checker) white(ctx context.Context, pos *logic.Position) (longest int, err error) {
	if pos.Over() {
		return 0, ended(pos)
	}
	for _, m := range pos.Legal() {
		next, err := pos.Play(m)
		plies := 0
		switch {
		case err != nil:
		case ctx.Err() != nil:
			err = ctx.Err()
		case next.Over():
			err = ended(next)
		default:
			plies, err = c.black(ctx, next)
		}
		if err != nil {
			return 0, err
		}
		longest = max(longest, plies+1)
	}
	return longest, nil
}

// ended returns an error unless Black has won.
func ended(pos *logic.Position) error {
	if o := pos.Outcome(); !o.Won() || o.Winner != logic.Black {
		return fault(pos, "the game is over, and Black has not won")
	}
	return nil
}

// makesFive reports whether Black wins with one move. The fast board names the move, and the plain rules judge it.
func makesFive(pos *logic.Position) bool {
	b := gotoku.New(pos)
	if b.WinningMove() == 0 {
		return false
	}
	next, err := pos.Play(b.Decode(b.WinningMove()))
	return err == nil && ended(next) == nil
}
