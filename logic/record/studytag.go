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
func (r Record) Study() *Study { return r.complete(r.heldStudy()) }

// complete gives a study the record's tags, and its comment on the start.
func (r Record) complete(s *Study) *Study {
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

// WithPosition returns the record of the same game after moves were made or taken back. Unlike replacing Position, it loses
// no note: moves that the game no longer has stay as a variation, if any of them has a comment, a mark or a variation.
func (r Record) WithPosition(p *logic.Position) Record {
	r.Position = p
	held := r.Tag(heldStudyTag)
	if held == "" || strings.HasPrefix(held, Record{Position: p}.Link("")+"\n") {
		return r
	}
	s := r.studyAsMade()
	if s == nil {
		return r
	}
	s.keepAsVariation(p.Moves())
	if !s.follow(p.Moves()) {
		return r
	}
	return r.complete(s).Record()
}

// keepAsVariation ends the main line where it leaves these moves, and makes the rest a variation, unless that is bare moves.
func (s *Study) keepAsVariation(moves []logic.Move) {
	n := s.start
	for _, m := range moves {
		if n.next == nil || n.next.move() != m {
			break
		}
		n = n.next
	}
	for rest := n.next; rest != nil; rest = rest.next {
		if rest.hasNotes() || len(rest.variations) > 0 {
			n.variations = slices.Insert(n.variations, 0, n.next)
			n.next = nil
			return
		}
	}
}

func (r Record) heldStudy() *Study {
	now, s := r.position(), r.studyAsMade()
	if s == nil || !s.beginsAs(now) || !s.follow(now.Moves()) {
		return newStudy(now)
	}
	return s
}

// beginsAs reports whether a game has the main line's first move, if there is one. Otherwise it is another game altogether.
func (s *Study) beginsAs(game *logic.Position) bool {
	return s.start.next == nil || game.Ply() > 0 && s.start.next.move() == game.Moves()[0]
}

// studyAsMade returns the study with the main line that it was made for, or nil if there is none for the record's rules.
func (r Record) studyAsMade() *Study {
	link, text, _ := strings.Cut(r.Tag(heldStudyTag), "\n")
	then := studiedGame(link, r.position())
	if then == nil {
		return nil
	}
	b := newBuilder(newStudy(then))
	b.readLines(text)
	return b.finish()
}

// studiedGame returns the game that a study was made for, or nil if now has other rules.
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
		then, err = logic.Replay(rules, then.Moves())
		if err != nil {
			return nil
		}
	}
	if !rules.Equal(now.Rules()) {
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
			inOldGame = false
			if n.next != nil {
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
