package record

import (
	"slices"
	"strings"

	"fiverow/logic"
)

// A Record carries its study as text in one tag. So it stays a value that is safe to copy, and keeps the two
// fields that programs write out. The text begins with a link to the game that it was made for.
const (
	heldStudyTag = "#study" // no file can have a tag of this name
	commentTag   = "comment"
)

// Study returns the game's variations, comments and marks, as a tree of its own whose main line leads to Position.
// If Position was replaced, it holds only what belongs to the moves that the old and the new game share.
func (r Record) Study() *Study {
	s := r.heldStudy()
	s.start.Comment, s.tags = r.startComment(), r.WithTag(heldStudyTag, "").Tags
	return s
}

// Record returns the study as it now stands. Its Position is the end of the main line, the comment on the start is
// its "comment" tag, and the rest travels in a tag of its own, which every writer knows.
func (s *Study) Record() Record {
	r := Record{s.End().position, slices.Clone(s.tags)}
	if comment := cleanComment(s.start.Comment); comment != r.startComment() {
		r = r.WithTag(commentTag, comment)
	}
	if lines := s.lines(""); len(lines) > 0 {
		r.Tags = append(r.Tags, Tag{heldStudyTag, Record{Position: r.Position}.Link("") + "\n" + strings.Join(lines, "\n")})
	}
	return r
}

func (r Record) startComment() string {
	var lines []string
	for _, t := range r.Tags {
		if t.isComment() {
			lines = append(lines, t.Value)
		}
	}
	return cleanComment(strings.Join(lines, "\n"))
}

func (t Tag) isComment() bool { return strings.EqualFold(strings.TrimSpace(t.Name), commentTag) }

func (r Record) heldStudy() *Study {
	now := r.position()
	link, text, _ := strings.Cut(r.Tag(heldStudyTag), "\n")
	then := studiedGame(link, now)
	if then == nil {
		return newStudy(now)
	}
	b := newBuilder(newStudy(then))
	b.readLines(text)
	s := b.finish()
	if !s.follow(now.Moves()) {
		return newStudy(now)
	}
	return s
}

// studiedGame returns the game that a study was made for, or nil if now is another game altogether.
func studiedGame(link string, now *logic.Position) *logic.Position {
	link, ok := strings.CutPrefix(link, linkMark)
	if !ok || link == "" {
		return nil
	}
	g, err := readLink(link)
	if err != nil {
		return nil
	}
	then, rules := g.Position, g.Position.Rules()
	// The players may have agreed to slide on since.
	if rules.Slide != now.Rules().Slide {
		rules.Slide = !rules.Slide
		if then, err = logic.Replay(rules, then.Moves()); err != nil {
			return nil
		}
	}
	if !rules.Equal(now.Rules()) || then.Ply() > 0 && (now.Ply() == 0 || then.Moves()[0] != now.Moves()[0]) {
		return nil
	}
	return then
}

// follow makes these moves the main line, and drops the old one from where it differs. Where they lead into a variation,
// the rest of that stays as one. It reports whether they fit.
func (s *Study) follow(moves []logic.Move) bool {
	n, inOldGame := s.start, true
	for _, m := range moves {
		if inOldGame && (n.next == nil || n.next.move() != m) {
			if inOldGame = false; n.next != nil {
				s.remove(n.next)
			}
		}
		s.nodes = min(s.nodes, maxNodes-1) // the game itself always has room
		next, err := s.add(n, m, false)
		if err != nil {
			return false
		}
		if n.next != next {
			s.Promote(next)
		}
		n = next
	}
	if n.next != nil && inOldGame {
		s.remove(n.next)
	} else if n.next != nil {
		n.next, n.variations = nil, slices.Insert(n.variations, 0, n.next)
	}
	return true
}
