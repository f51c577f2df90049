package store

import "fiverow/internal/store/kv"

// These names have moved to package kv, and stay only until their last users have followed.
type (
	Backend = kv.Backend
	Memory  = kv.Memory
	Changes = kv.Changes
	Trouble = kv.Trouble
	Choice  = Tristate
)

// The troubles.
const (
	Unwritable = kv.Unwritable
	Full       = kv.Full
	Unreadable = kv.Unreadable
	Damaged    = kv.Damaged
	Newer      = kv.Newer
)

// Follow is [Store.Refresh].
func (s *Store) Follow(g *Game) bool { return s.Refresh(g) }
