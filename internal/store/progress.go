package store

import (
	"encoding/hex"
	"strings"
)

// Course is a kind of thing that the player works through.
type Course string

// The courses.
const (
	Lessons Course = "lesson"
	Puzzles Course = "puzzle"
)

// Done returns the ids of the finished lessons or solved puzzles, in any window.
func (s *Store) Done(course Course) map[string]bool {
	done := map[string]bool{}
	for _, key := range s.keys() {
		if name, ok := strings.CutPrefix(key, string(course)+"-"); ok {
			if id, err := hex.DecodeString(name); err == nil {
				done[string(id)] = true
			}
		}
	}
	return done
}

// MarkDone notes a finished lesson or a solved puzzle. Each has a key of its own, so windows have nothing to merge.
func (s *Store) MarkDone(course Course, id string) {
	key := string(course) + "-" + hex.EncodeToString([]byte(id))
	if _, err := s.backend.Read(key); err != nil {
		s.write(key, change{value: seal("")})
	}
}
