package record

import (
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// maxNodes is the most moves that a study holds. Each keeps its position, so this bounds its memory.
const maxNodes = 100_000

// Study is a game with its variations, comments and marks. Get one from [Record.Study], change it, and
// keep it with [Study.Record].
type Study struct {
	start *Node
	tags  []Tag
	nodes int
}

// newStudy returns a study of one line, which leads to last.
func newStudy(last *logic.Position) *Study {
	s := &Study{nodes: last.Ply()}
	for p := last; p != nil; p = p.Prev() {
		n := &Node{position: p, next: s.start}
		if s.start != nil {
			s.start.parent = n
		}
		s.start = n
	}
	return s
}

// Start returns the node before the first move.
func (s *Study) Start() *Node { return s.start }

// End returns the last node of the main line.
func (s *Study) End() *Node {
	n := s.start
	for n.next != nil {
		n = n.next
	}
	return n
}

// Play returns the node that m leads to from n, and adds it if it is new: as the line's next move if nothing
// follows n yet, and else as a variation. Its error is a [*logic.MoveError], or an [*Error] for a full study.
func (s *Study) Play(n *Node, m logic.Move) (*Node, error) {
	return s.add(n, m, len(n.variations) > 0)
}

// Branch is [Study.Play] that never makes n's line longer, so a game that stops at n stays as it is.
func (s *Study) Branch(n *Node, m logic.Move) (*Node, error) { return s.add(n, m, true) }

func (s *Study) add(n *Node, m logic.Move, asVariation bool) (*Node, error) {
	if known := n.child(m); known != nil {
		return known, nil
	}
	if s.nodes >= maxNodes {
		return nil, &Error{Cause: StudyFull}
	}
	p, err := n.position.Play(m)
	if err != nil {
		return nil, err
	}
	s.nodes++
	added := &Node{position: p, parent: n}
	if asVariation || n.next != nil {
		n.variations = append(n.variations, added)
	} else {
		n.next = added
	}
	return added, nil
}

// Promote makes the variation that n is in change places with the line that it leaves.
// Repeat it until n is [Node.OnMainLine] to make that the game.
func (s *Study) Promote(n *Node) {
	first := n.branch()
	if first == nil {
		return
	}
	fork := first.parent
	fork.variations = slices.DeleteFunc(fork.variations, func(v *Node) bool { return v == first })
	if fork.next != nil {
		fork.variations = slices.Insert(fork.variations, 0, fork.next)
	}
	fork.next = first
}

// Delete removes n and all that follows it, and returns the node before it. If n continued a line,
// the first variation takes its place. The start stays, and is returned as it is.
func (s *Study) Delete(n *Node) *Node {
	fork := n.parent
	if fork == nil {
		return n
	}
	continued := fork.next == n
	s.remove(n)
	if continued && len(fork.variations) > 0 {
		s.Promote(fork.variations[0])
	}
	return fork
}

func (s *Study) remove(n *Node) {
	fork := n.parent
	if fork.child(n.move()) != n {
		return
	}
	for range n.all() {
		s.nodes--
	}
	if fork.next == n {
		fork.next = nil
	}
	fork.variations = slices.DeleteFunc(fork.variations, func(v *Node) bool { return v == n })
}

// Record returns the study as it now stands. Its Position is the end of the main line, the comment on the start is
// its "comment" tag, and the rest travels in a tag of its own, which every writer knows.
func (s *Study) Record() Record {
	r := Record{s.End().position, slices.Clone(s.tags)}
	if comment := plain.Comment(s.start.Comment); comment != r.startComment() {
		r = r.WithTag(commentTag, comment)
	}
	if lines := s.lines(""); len(lines) > 0 {
		r.Tags = append(r.Tags, Tag{heldStudyTag, Record{Position: r.Position}.Link("") + "\n" + strings.Join(lines, "\n")})
	}
	return r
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

// beginsAs reports whether a game has the main line's first move, if there is one. Otherwise it is another game altogether.
func (s *Study) beginsAs(game *logic.Position) bool {
	return s.start.next == nil || game.Ply() > 0 && s.start.next.move() == game.Moves()[0]
}

// makeMainLine makes these moves the main line, and drops the old one from where it differs. Where they lead into a variation,
// the rest of that stays as one. It reports whether they fit.
func (s *Study) makeMainLine(moves []logic.Move) bool {
	n := s.start
	inOldGame := true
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
		n.variations = slices.Insert(n.variations, 0, n.next)
		n.next = nil
	}
	return true
}

// lines returns the study as text, with the given comment on the start. It is empty if there is nothing to say.
func (s *Study) lines(startComment string) []string {
	var w studyWriter
	if start := (&Node{Comment: startComment, marks: s.start.marks}); start.hasNotes() {
		w.word(startWord)
		w.notes(start)
	}
	for n := s.start; n != nil; n = n.next {
		if len(n.variations) > 0 || n.next != nil && n.next.hasNotes() {
			w.endLine()
			w.step(n)
		}
	}
	w.endLine()
	return w.lines
}
