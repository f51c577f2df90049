// Package progress keeps what a player has done with lessons and puzzles.
package progress

import "fiverow/internal/store"

type (
	Day     = store.Day
	Deed    = store.Deed
	Attempt = store.Attempt
)

const (
	Offered = store.Offered
	Hinted  = store.Hinted
	Erred   = store.Erred
	Solved  = store.Solved
	Lessons = store.Lessons
	Puzzles = store.Puzzles
)

var DayOf = store.DayOf

// Progress is one player's.
type Progress struct{ *store.Store }

// Of returns the current player's progress.
func Of(s *store.Store) Progress { return Progress{s} }
