package coach

import (
	"slices"

	"fiverow/internal/ai/prove"
	"fiverow/internal/i18n"
	"fiverow/logic"
)

// In every lesson the learner has Black.
const (
	learner = logic.Black
	teacher = logic.White
)

// Lesson teaches one thing in a few steps.
type Lesson struct {
	ID    string
	Title i18n.Text

	rules logic.Rules
	steps []script
}

// script is a step as it is written down.
type script struct {
	// game holds the moves that lead to the step. If it is empty, the step goes on from the one before.
	game string
	goal goal
	// answer is a right move, whose rows are drawn. If it is empty, the shortest win is.
	answer string
	arrow  bool // point at the answer
	rings  string
	// reply is White's move after a right one. If it is empty and the game goes on, White defends as well as it can.
	reply       string
	say, praise i18n.Text
}

// goal is what makes a move right. Every move that meets it is accepted.
type goal struct {
	win  int                        // the learner wins within this many moves, or 0
	hold int                        // White does not win within this many
	also func(*logic.Position) bool // holds after the move, or nil
	// miss is said of a wrong move that does not lose, and punish finds White's reply to it. If that is nil, White defends.
	miss   i18n.Text
	punish func(before, after *logic.Position) []Threat
}

// Step is one move for the learner to find.
type Step struct {
	Position *logic.Position // Black, the learner, is to move
	Say      i18n.Text
	Rings    []logic.Point // points to ring
	Rows     []Row         // rows to draw
	Danger   bool          // the rows are the opponent's
	Point    *logic.Move   // a move to point at, or nil

	steps []script // this one and those after it
	rules logic.Rules
}

// Result is what comes of a learner's move.
type Result struct {
	// Right tells whether to go on. If not, the screen shows the Moves and then goes back to the same step.
	Right bool
	Moves []logic.Move // played after the learner's; there may be none
	Say   i18n.Text
	Rows  []Row // to draw once the Moves are played
	// Next is the step after a right move, and nil if that ends the lesson.
	// Its Position is either the one that the Moves lead to, or a new one.
	Next *Step
}

// Lessons returns the lessons in the order to take them. The slice is shared, and must not be changed.
func Lessons() []Lesson { return lessons }

// Position returns the board that the lesson begins with. Unlike Start, it does no search.
func (l Lesson) Position() *logic.Position { return replay(l.rules, l.steps[0].game) }

// Start returns the first step.
func (l Lesson) Start() *Step { return newStep(l.rules, l.steps, nil) }

func newStep(rules logic.Rules, steps []script, pos *logic.Position) *Step {
	sc := &steps[0]
	if sc.game != "" {
		pos = replay(rules, sc.game)
	}
	var answer logic.Move
	if sc.answer != "" {
		answer = must(logic.ParseMove(sc.answer))
	} else {
		answer, _ = prove.New(pos, nil).Win(sc.goal.win)
	}
	why := explain(pos, answer, 0, nil)
	s := &Step{Position: pos, Say: sc.say, Rows: why.Rows, Danger: why.Reason.Defends(), steps: steps, rules: rules}
	for _, m := range parseMoves(sc.rings) {
		s.Rings = append(s.Rings, m.To)
	}
	if sc.arrow {
		s.Point = &answer
	}
	return s
}

// Try judges a move. One that is not a legal move on the board is wrong, and nothing comes of it.
func (s *Step) Try(m logic.Move) Result {
	sc := &s.steps[0]
	pos, err := s.Position.Play(m)
	switch {
	case err != nil || !m.OnBoard():
		return Result{Say: s.Say}
	case !sc.goal.met(pos):
		return sc.goal.refute(s.Position, pos)
	}
	r := Result{Right: true, Moves: parseMoves(sc.reply), Say: sc.praise}
	rest := s.steps[1:]
	if sc.reply == "" && len(rest) > 0 && rest[0].game == "" {
		r.Moves = []logic.Move{prove.New(pos, nil).Defence(sc.goal.win - 1)}
	}
	pos = mustPlay(pos, r.Moves...)
	r.Rows = fives(pos)
	if len(rest) > 0 {
		r.Next = newStep(s.rules, rest, pos)
	}
	return r
}

// met reports whether the move that led to pos is right.
func (g goal) met(pos *logic.Position) bool {
	if g.also != nil && !g.also(pos) {
		return false
	}
	if g.win > 0 {
		_, wins := prove.New(pos, nil).Needs(learner, g.win-1)
		return wins
	}
	_, loses := prove.New(pos, nil).Needs(teacher, g.hold)
	return !loses
}

// refute shows what comes of the wrong move that led to pos.
func (g goal) refute(before, pos *logic.Position) Result {
	if pos.Over() {
		return Result{Say: handsOverFive, Rows: fives(pos)}
	}
	if line := winningLine(pos, max(g.hold, 2)); line != nil {
		return Result{Moves: line, Say: whiteWins, Rows: fives(mustPlay(pos, line...))}
	}
	if g.punish != nil {
		t := g.punish(before, pos)[0]
		return Result{Moves: []logic.Move{t.Move}, Say: g.miss, Rows: t.Rows}
	}
	return Result{Moves: []logic.Move{prove.New(pos, nil).Defence(max(g.win-1, 1))}, Say: g.miss}
}

// winningLine plays out White's win against the best defence, and returns nil if there is none within limit.
func winningLine(pos *logic.Position, limit int) []logic.Move {
	var line []logic.Move
	for !pos.Over() {
		prover := prove.New(pos, nil)
		var m logic.Move
		if pos.Turn() != teacher {
			m = prover.Defence(limit - 1)
		} else if m, limit = prover.Win(limit); limit == 0 {
			return nil
		}
		line, pos = append(line, m), mustPlay(pos, m)
	}
	return line
}

// captures returns the moves with which c could take a pair.
func captures(pos *logic.Position, c logic.Colour) []Threat {
	return slices.DeleteFunc(outlookOf(pos, c, nil).threats(), func(t Threat) bool { return t.Kind != Pair })
}

// The goals.
var (
	makeFive     = goal{win: 1, miss: noFiveYet}
	winInTwo     = goal{win: 2, miss: timeToDefend}
	winInThree   = goal{win: 3, miss: timeToDefend}
	stopFive     = goal{hold: 1}
	stopOpenFour = goal{hold: 2}
	stopFork     = goal{hold: 3}
	takePair     = goal{
		hold: 1, also: func(pos *logic.Position) bool { return pos.Taken() != nil },
		// White takes the point from which Black would have captured.
		miss: pairEscapes, punish: func(before, _ *logic.Position) []Threat { return captures(before, learner) },
	}
	savePair = goal{
		hold: 1, also: func(pos *logic.Position) bool { return len(captures(pos, teacher)) == 0 },
		miss: pairTaken, punish: func(_, after *logic.Position) []Threat { return captures(after, teacher) },
	}
	stopAndThreaten = goal{
		hold: 1, also: func(pos *logic.Position) bool { return outlookOf(pos, learner, nil).fours() != nil },
		miss: noFourMade,
	}
	stopWithLastPlain = goal{
		hold: 1, also: func(pos *logic.Position) bool { return pos.Supply(learner) == 0 },
		miss: plainKept,
	}
)

// What is said of wrong moves.
var (
	handsOverFive = i18n.Text{"Oh! That gives White five.", "Oh! So bekommt Weiß eine Fünferreihe.", "Oj! Då får vit fem i rad."}
	whiteWins     = i18n.Text{"Then White makes five.", "Dann macht Weiß eine Fünferreihe.", "Då gör vit fem i rad."}
	noFiveYet     = i18n.Text{"That is not five yet.", "Das sind noch keine fünf.", "Det är inte fem i rad än."}
	timeToDefend  = i18n.Text{"That gives White time to defend.", "So hat Weiß Zeit, sich zu wehren.", "Då hinner vit försvara sig."}
	pairEscapes   = i18n.Text{"Then White saves the pair.", "Dann rettet Weiß das Paar.", "Då räddar vit paret."}
	pairTaken     = i18n.Text{"Then White takes your pair.", "Dann schlägt Weiß dein Paar.", "Då tar vit ditt par."}
	plainKept     = i18n.Text{"That works, but try your last black piece.", "Das geht, aber nimm deinen letzten schwarzen Stein.", "Det går, men prova din sista svarta pjäs."}
	noFourMade    = i18n.Text{"That stops White, but makes no four.", "Das stoppt Weiß, macht aber keine Vier.", "Det stoppar vit, men ger ingen fyra."}
)
