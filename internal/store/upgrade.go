package store

import (
	"slices"
	"strings"

	"fiverow/logic/record"
)

// upgrade makes up for what earlier versions left undone. It finds nothing to do the second time.
func (s *Store) upgrade() {
	players := s.profiles()
	for _, p := range players {
		s.of(p.ID).bringBackSoundGames()
	}
	if len(players) == 1 {
		return
	}
	for _, p := range players {
		s.of(p.ID).copyOldGames()
	}
}

// bringBackSoundGames lists the games again that were set aside only because an earlier version could not replay them.
func (s *Store) bringBackSoundGames() {
	for _, aside := range s.keys() {
		rest, isAside := strings.CutPrefix(aside, damagedPrefix)
		if !isAside {
			continue
		}
		_, key, _ := strings.Cut(rest, "-")
		e, isGame := parseEntry(key)
		value, _ := s.backend.Read(aside) // what cannot be read has no sound seal
		body, err := unseal(value)
		if !isGame || err != nil {
			continue
		}
		if _, err := decode(e, body); err == nil {
			s.write(key, change{value, []string{aside}})
		}
	}
}

// firstRuleTags are the tags that stated rules in format 1. Every other name was free then.
var firstRuleTags = []string{"game", "size", "stones", "slide", "setup-black", "setup-white", "first"}

// readStored reads the record in a save. A tag that was free in format 1, and has got a meaning since, stays a free tag.
func readStored(five string) (record.Record, error) {
	r, err := record.ReadFive(five)
	if err == nil {
		return r, nil
	}
	head, moves, _ := strings.Cut(five, "\n\n")
	var rules strings.Builder
	var free []record.Tag
	for line := range strings.SplitSeq(strings.TrimSpace(head), "\n") {
		name, value, _ := strings.Cut(line, ":")
		if slices.Contains(firstRuleTags, name) {
			rules.WriteString(line + "\n")
		} else {
			free = append(free, record.Tag{Name: name, Value: strings.TrimSpace(value)})
		}
	}
	r, err = record.ReadFive(rules.String() + "\n" + moves)
	r.Tags = append(free, r.Tags...)
	return r, err
}
