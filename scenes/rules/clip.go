package rules

import (
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/logic"
	"fiverow/logic/record"
)

// clip is a rule as a moving board: a few sentences, each with the moves that show it.
type clip struct {
	title i18n.Text
	steps []step
}

// step is one sentence of a clip. Its marks appear once its moves are played.
type step struct {
	say     i18n.Text
	from    string // a record, if the step does not go on from the one before it
	moves   string // one that begins with ">" is pointed at first
	rows    string // each by its ends, as in "c5-f5"
	rings   string
	square  int    // that an opening allows for the next stone
	fifths  string // that are offered
	danger  bool   // the rows and rings are a warning
	squares bool   // the stones lie in the squares
}

// frame is one picture of a clip.
type frame struct {
	position *logic.Position
	marks    board.Marks
	step     int
	ends     bool // it is its step's last
}

// frames returns a clip's pictures. The clips are ours, so it panics if one breaks a rule.
func (c *clip) frames() (frames []frame) {
	var position *logic.Position
	for i, s := range c.steps {
		if s.from != "" {
			r, _, err := record.Read([]byte(s.from))
			position = must(r, err).Position
			frames = append(frames, frame{position: position, step: i})
		}
		for word := range strings.FieldsSeq(s.moves) {
			word, pointed := strings.CutPrefix(word, ">")
			move := must(logic.ParseMove(word))
			if pointed {
				frames = append(frames, frame{position: position, step: i, marks: board.Marks{Move: &move}})
			}
			position = must(position.Play(move))
			frames = append(frames, frame{position: position, step: i})
		}
		if s.from == "" && s.moves == "" {
			frames = append(frames, frame{position: position, step: i})
		}
		last := &frames[len(frames)-1]
		last.marks = s.marks()
		last.ends = true
	}
	return frames
}

func (s step) marks() board.Marks {
	marks := board.Marks{Rings: points(s.rings), Danger: s.danger, Opening: board.Opening{Square: s.square, Fifths: points(s.fifths)}}
	for ends := range strings.FieldsSeq(s.rows) {
		marks.Rows = append(marks.Rows, points(strings.ReplaceAll(ends, "-", " ")))
	}
	return marks
}

func points(names string) (all []logic.Point) {
	for name := range strings.FieldsSeq(names) {
		all = append(all, must(logic.ParsePoint(name)))
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
