package coach

import (
	"cmp"
	"slices"

	"fiverow/internal/engine/prove"
	"fiverow/internal/i18n"
	"fiverow/logic"
)

// Lesson teaches one thing in a few steps.
type Lesson struct {
	ID    string
	Title i18n.Text
	Club  bool // it is for club players, and no part of a child's path

	rules logic.Rules
	steps []script
}

// script is a step as it is written down.
type script struct {
	// game holds the moves that lead to the step. If it is empty, the step goes on from the one before.
	// A first step then begins on an empty board.
	game string
	goal goal
	// answer is a right move, whose rows are drawn. If it is empty, the prover finds one.
	answer string
	arrow  bool // point at the answer
	rings  string
	marks  []ThreatKind // the threats to mark, as a game does
	// reply is the opponent's move after a right one. If it is empty and the game goes on, the opponent defends as well as it can.
	reply       string
	say, praise i18n.Text
}

// goal is what makes a move right. Every move that meets it is accepted.
type goal struct {
	win  int                        // the learner wins within this many moves, or 0
	hold int                        // the opponent does not win within this many
	also func(*logic.Position) bool // holds after the move, or nil
	// miss is said of a wrong move that does not lose.
	miss i18n.Text
	// punish finds the reply to such a move. If it is nil, the opponent just defends.
	punish func(before, after *logic.Position) []Threat
	calm   bool // such a move gets no reply, as there is nothing to punish
}

// Step is one move for the learner to find.
type Step struct {
	Position *logic.Position // the learner is to move
	Say      i18n.Text
	Rings    []logic.Point // points to ring
	Rows     []Row         // rows to draw
	Danger   bool          // the rows are the opponent's
	Threats  []Threat      // to mark
	Point    *logic.Move   // a move to point at, or nil

	steps []script // this one and those after it
	rules logic.Rules
}

// Result is what comes of a learner's move.
type Result struct {
	// Right tells whether to go on. If not, the screen shows the Moves and then goes back to the same step.
	Right bool
	Moves []logic.Move // played after the learner's; there may be none
	// End is the position after the learner's move and the Moves. Its history leads back to the step's own Position.
	End  *logic.Position
	Say  i18n.Text // as Step.Words says it
	Rows []Row     // to draw once the Moves are played
	// Next is the step after a right move, and nil if that ends the lesson.
	// If it goes on with the same board, its Position is End itself, so a screen that shows End has nothing to replay.
	Next *Step
}

// ClubLessons returns the lessons for club players in the order to take them. The slice is shared, and must not be changed.
func ClubLessons() []Lesson { return clubLessons }

// Picture returns a board to know the lesson by: its first, or if that is empty, its answer. Unlike Start, it does no search.
func (l Lesson) Picture() *logic.Position {
	return Replay(l.rules, cmp.Or(l.steps[0].game, l.steps[0].answer))
}

// Steps returns how many steps there are.
func (l Lesson) Steps() int { return len(l.steps) }

// Start returns the first step.
func (l Lesson) Start() *Step { return newStep(l.rules, l.steps, nil) }

func newStep(rules logic.Rules, steps []script, pos *logic.Position) *Step {
	sc := &steps[0]
	if sc.game != "" || pos == nil {
		pos = Replay(rules, sc.game)
	}
	var answer logic.Move
	if sc.answer != "" {
		answer = must(logic.ParseMove(sc.answer))
	} else if sc.goal.win > 0 {
		answer, _ = prove.New(pos, nil).Win(sc.goal.win)
	} else {
		answer = prove.New(pos, nil).Defence(sc.goal.hold)
	}
	why := explain(pos, answer, 0, nil)
	if why.Reason == NoReason {
		why = explainQuiet(pos, why, nil)
	}
	s := &Step{Position: pos, Say: sc.say, Rows: why.Rows, Danger: why.Reason.Defends(), steps: steps, rules: rules}
	for _, m := range parseMoves(sc.rings) {
		s.Rings = append(s.Rings, m.To)
	}
	if sc.marks != nil {
		s.Threats = slices.DeleteFunc(Threats(pos, nil), func(t Threat) bool { return !slices.Contains(sc.marks, t.Kind) })
		s.Rows = nil // the marks bring their own
	}
	if sc.arrow {
		s.Point = &answer
	}
	return s
}

// Left returns how many steps are left, counting this one.
func (s *Step) Left() int { return len(s.steps) }

// Try judges a move. One that is not a legal move on the board is wrong, and nothing comes of it.
func (s *Step) Try(m logic.Move) Result {
	sc := &s.steps[0]
	pos, err := s.Position.Play(m)
	switch {
	case err != nil || !m.OnBoard():
		return Result{End: s.Position, Say: s.Say}
	case !sc.goal.met(pos):
		return sc.goal.refute(s.Position, pos)
	}
	r := Result{Right: true, Moves: parseMoves(sc.reply), Say: sc.praise}
	rest := s.steps[1:]
	if sc.reply == "" && len(rest) > 0 && rest[0].game == "" {
		r.Moves = []logic.Move{prove.New(pos, nil).Defence(sc.goal.win - 1)}
	}
	r.End = mustPlay(pos, r.Moves...)
	r.Rows = winningRows(r.End)
	if len(rest) > 0 {
		r.Next = newStep(s.rules, rest, r.End)
	}
	return r
}

// met reports whether the move that led to pos is right.
func (g goal) met(pos *logic.Position) bool {
	learner := pos.Prev().Turn()
	if g.also != nil && !g.also(pos) {
		return false
	}
	if g.win > 0 {
		_, wins := prove.New(pos, nil).Needs(learner, g.win-1)
		return wins
	}
	_, loses := prove.New(pos, nil).Needs(learner.Other(), g.hold)
	return !loses
}

// refute shows what comes of the wrong move that led to pos.
func (g goal) refute(before, pos *logic.Position) Result {
	opponent := before.Turn().Other()
	show := func(say i18n.Text, moves ...logic.Move) Result {
		end := mustPlay(pos, moves...)
		return Result{Moves: moves, End: end, Say: say, Rows: winningRows(end)}
	}
	if pos.Outcome().Reason == logic.ByFoul {
		m, _ := pos.Last()
		return show(foulWords[before.Foul(m.To)])
	}
	if pos.Over() {
		return show(handsOverFive)
	}
	if line := winningLine(pos, opponent, max(g.hold, 2)); line != nil {
		return show(opponentWins, line...)
	}
	if g.calm {
		return show(g.miss)
	}
	if g.punish != nil {
		capture := g.punish(before, pos)[0]
		r := show(g.miss, capture.Move)
		r.Rows = capture.Rows
		return r
	}
	return show(g.miss, prove.New(pos, nil).Defence(max(g.win-1, 1)))
}

// winningLine plays out c's win against the best defence, and returns nil if there is none within limit.
func winningLine(pos *logic.Position, c logic.Colour, limit int) []logic.Move {
	var line []logic.Move
	for !pos.Over() {
		prover := prove.New(pos, nil)
		var m logic.Move
		if pos.Turn() != c {
			m = prover.Defence(limit - 1)
		} else {
			m, limit = prover.Win(limit)
			if limit == 0 {
				return nil
			}
		}
		line = append(line, m)
		pos = mustPlay(pos, m)
	}
	return line
}
