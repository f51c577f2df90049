package logic

import (
	"fmt"
	"slices"
)

// Impossible is why a set-up position cannot stand on the table. The error of [New] wraps it.
type Impossible uint8

// The ways in which a set-up position can be impossible. A piece off the board or on another is a [Violation].
const (
	TooManyBlack Impossible = iota + 1
	TooManyWhite
	TooManyBrowns
	TooManyDots
	BrownTooEarly
	NoCaptures
	TwoWinners
)

var impossibleTexts = map[Impossible]string{
	TooManyBlack:  "black has more pieces on the board and taken than its supply holds",
	TooManyWhite:  "white has more pieces on the board and taken than its supply holds",
	TooManyBrowns: "there are more browns than the game has",
	TooManyDots:   "a player has more dots than the game has",
	BrownTooEarly: "a brown stands on the board though both players have plain pieces left",
	NoCaptures:    "this game cannot have that many pairs taken",
	TwoWinners:    "both players already have five",
}

// Error returns the cause as a sentence in English.
func (i Impossible) Error() string { return impossibleTexts[i] }

// setUp puts the rules' set-up pieces on an empty board, and judges it.
func (p *Position) setUp() error {
	r := p.rules
	for _, kind := range []struct {
		tag    string
		piece  Piece
		points []Point
	}{{"black", BlackStone, r.Setup[Black]}, {"white", WhiteStone, r.Setup[White]}, {"brown", Brown, r.SetupBrowns}} {
		for _, at := range kind.points {
			if rule := p.landingViolation(at); rule != legal {
				return fmt.Errorf("setup-%s %s: %w", kind.tag, at, rule)
			}
			p.set(at, kind.piece)
		}
	}
	if why := p.takeFromSupplies(); why != 0 {
		return fmt.Errorf("setup: %w", why)
	}
	for _, c := range Colours {
		for _, at := range r.SetupDots[c] {
			if rule := p.dotViolation(c, at); rule != legal {
				return fmt.Errorf("setup-%s-dot %s: %w", c, at, rule)
			}
			p.cover(c, at)
		}
	}
	p.skipIfStuck()
	// Browns can give both players five at once, and then the one who moved last has won.
	p.outcome = p.judge(r.First.Other(), r.setupPoints()...)
	if p.outcome.Won() && p.variant.Browns == 0 && p.Fives(p.outcome.Winner.Other()) != nil {
		return fmt.Errorf("setup: %w", TwoWinners)
	}
	return nil
}

func (p *Position) takeFromSupplies() Impossible {
	r, v := p.rules, p.variant
	for _, c := range Colours {
		if pairs := r.SetupPairs[c]; pairs < 0 || pairs > v.Stones.Max || pairs > 0 && !v.Captures {
			return NoCaptures
		}
		if len(r.SetupDots[c]) > 1 {
			return TooManyDots
		}
		if !v.Unlimited() {
			p.supply[c] -= len(r.Setup[c]) + 2*r.SetupPairs[c.Other()]
		}
	}
	p.pairs = r.SetupPairs
	p.browns -= len(r.SetupBrowns)
	switch {
	case p.supply[Black] < 0:
		return TooManyBlack
	case p.supply[White] < 0:
		return TooManyWhite
	case p.browns < 0:
		return TooManyBrowns
	case len(r.SetupBrowns) > 0 && !slices.Contains(p.supply[:], 0):
		return BrownTooEarly
	}
	return 0
}

// AsSetup returns the rules of a game that begins with this position, and has no history.
func (p *Position) AsSetup() Rules {
	r := Rules{Game: p.rules.Game, Size: p.rules.Size, Stones: p.rules.Stones, Slide: p.rules.Slide, First: p.turn, SetupPairs: p.pairs}
	for at := range p.Points() {
		for _, piece := range [2]Piece{p.At(at), p.Under(at)} {
			for _, c := range Colours {
				switch piece {
				case c.Stone():
					r.Setup[c] = append(r.Setup[c], at)
				case c.Dot():
					r.SetupDots[c] = []Point{at}
				}
			}
			if piece == Brown {
				r.SetupBrowns = append(r.SetupBrowns, at)
			}
		}
	}
	return r
}
