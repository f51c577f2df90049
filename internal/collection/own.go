package collection

import (
	"time"

	"fiverow/internal/match"
	"fiverow/internal/platform/zone"
	"fiverow/internal/store"
	"fiverow/logic"
)

// Own makes a collection of a player's stored games, without their studies and the games that they only watched.
// A store serves one goroutine, so it works in steps. Its zero value is ready.
type Own struct {
	// Name, if set, says what to call a side that has no name, such as an animal.
	Name func(*match.Match, logic.Colour) string

	listed  []store.Entry
	pages   map[store.Entry]*page // one for each save that has been read; nil if it is left out
	entries []store.Entry         // of the games so far
	next    int                   // in listed
	growing Collection
}

// Refresh lists the store's games anew. Just the saves that are new will be replayed.
func (o *Own) Refresh(s *store.Store) {
	before := o.pages
	*o = Own{Name: o.Name, listed: s.Games(), pages: map[store.Entry]*page{}}
	for _, e := range o.listed {
		if p, known := before[e]; known {
			o.pages[e] = p
		}
	}
}

// Step works for a part of a frame, and reports whether the collection is whole.
func (o *Own) Step(s *store.Store) bool {
	const perStep = 4 * time.Millisecond
	for began := time.Now(); o.next < len(o.listed) && time.Since(began) < perStep; o.next++ {
		e := o.listed[o.next]
		p, known := o.pages[e]
		if !known {
			p = o.pageOf(s.Load(e))
			o.pages[e] = p
		}
		if p != nil {
			o.growing.add(p)
			o.entries = append(o.entries, e)
		}
	}
	return o.next == len(o.listed)
}

// Progress returns the share of the steps that is done, from 0 to 1.
func (o *Own) Progress() float64 { return float64(o.next) / float64(max(1, len(o.listed))) }

// Collection returns the games that have been read so far, the last changed first.
func (o *Own) Collection() *Collection { return new(o.growing) }

// Entry returns the save of the nth game.
func (o *Own) Entry(nth int) store.Entry { return o.entries[nth-1] }

func (o *Own) pageOf(g *store.Game) *page {
	if g == nil || !g.Played() || g.Watched() || g.Live.CalledOff {
		return nil
	}
	// A game from a file, or between two people with no names, has no colour that is the player's.
	mine := nobody
	if !g.Study && (!g.BothHere() || g.Rival != "") {
		mine = sideOf(g.Colour(match.One))
	}
	r := g.Record()
	if r.Tag("date") == "" && !g.Study && !g.Unscored {
		r = r.WithTag("date", zone.In(g.Changed).Format(time.DateOnly))
	}
	for _, c := range logic.Colours {
		if o.Name != nil && r.Tag(c.String()) == "" {
			r = r.WithTag(c.String(), o.Name(&g.Match, c))
		}
	}
	var w pageWriter
	w.add(r, nil, mine)
	return w.finish()
}
