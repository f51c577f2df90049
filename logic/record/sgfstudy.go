package record

import (
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// sgfStudy walks a tree once more, now that its rules are known, for the variations, comments and marks.
type sgfStudy struct {
	*sgfGame
	b        *builder
	sideways bool // the main line has been left
	moved    bool
}

func (s *sgfStudy) take(p property) {
	value := strings.ToLower(strings.TrimSpace(p.value))
	switch p.name {
	case "(":
		s.b.push()
	case ")":
		s.b.pop()
		s.b.branching, s.sideways = true, true
	case "B", "W":
		s.move(property{p.name, value})
	case "AB", "AW", "AE":
		s.setUpLate(property{p.name, value})
	case "N":
		if m, ok := s.lastWord(p); ok {
			s.b.play(m)
			s.moved = true
		} else {
			s.comment(p)
		}
	case "C":
		// The comment on the start is among the tags already.
		if s.moved || s.sideways {
			s.comment(p)
		}
	case "LB":
		point, label, _ := strings.Cut(p.value, ":")
		if at, ok := s.point(strings.ToLower(strings.TrimSpace(point))); ok {
			s.b.mark(Mark{At: at, Label: s.text(label)})
		}
	default:
		for _, name := range shapeNames {
			if name.property == p.name {
				s.mark(name.shape, value)
			}
		}
	}
}

// setUpLate cuts the line at stones that are set up or taken off after the start.
func (s *sgfStudy) setUpLate(p property) {
	text := plain.Excerpt(p.String())
	if !s.moved && !s.sideways || s.b.isCut(text) || !s.changesBoard(p, s.b.at.position.At) {
		return
	}
	why := badTag(p.name, p.value, "stones can be set up only before the first move")
	if s.sideways {
		s.b.fail(why, text)
	} else {
		s.b.cutOff(why, text) // the game has a warning of its own
	}
}

func (s *sgfStudy) move(p property) {
	s.moved = true
	if !s.sideways && s.b.at == s.b.end && s.b.cut == nil {
		return // a closing pass that is no part of the game
	}
	at := s.b.at.position
	m, err := s.moveOf(p, at.Ply()+1, at.Turn())
	switch {
	case err == nil:
		s.b.play(m)
	case m.Kind == logic.Place && !s.rules.Contains(m.To):
		s.b.fail(err, plain.Excerpt(p.String()))
	default:
		s.b.fail(err, m.String())
	}
}

func (s *sgfStudy) comment(p property) {
	if text := s.text(p.value); text != "" {
		s.b.comment(text)
	}
}

func (s *sgfStudy) mark(shape Shape, value string) {
	points, _ := s.points(value)
	for at := range points {
		if !s.b.mark(Mark{At: at, Shape: shape}) {
			return
		}
	}
}
