package coach

import (
	"strings"

	"fiverow/internal/ai/prove"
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
	game string
	goal goal
	// answer is a right move, whose rows are drawn. If it is empty, the shortest win is.
	answer string
	arrow  bool // point at the answer
	rings  string
	// reply is the opponent's move after a right one. If it is empty and the game goes on, the opponent defends as well as it can.
	reply       string
	say, praise i18n.Text
}

// goal is what makes a move right. Every move that meets it is accepted.
type goal struct {
	win  int                        // the learner wins within this many moves, or 0
	hold int                        // the opponent does not win within this many
	also func(*logic.Position) bool // holds after the move, or nil
	// miss is said of a wrong move that does not lose, and punish finds the reply to it. If that is nil, the opponent defends.
	miss   i18n.Text
	punish func(before, after *logic.Position) []Threat
}

// Step is one move for the learner to find.
type Step struct {
	Position *logic.Position // the learner is to move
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
	// End is the position after the learner's move and the Moves. Its history leads back to the step's own Position.
	End  *logic.Position
	Say  i18n.Text
	Rows []Row // to draw once the Moves are played
	// Next is the step after a right move, and nil if that ends the lesson.
	// If it goes on with the same board, its Position is End itself, so a screen that shows End has nothing to replay.
	Next *Step
}

// Lessons returns a child's lessons in the order to take them. The slice is shared, and must not be changed.
func Lessons() []Lesson { return lessons }

// ClubLessons returns the lessons for club players in the order to take them. The slice is shared, and must not be changed.
func ClubLessons() []Lesson { return clubLessons }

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
		return Result{Moves: moves, End: end, Say: naming(opponent, say), Rows: winningRows(end)}
	}
	if m, _ := pos.Last(); pos.Outcome().Reason == logic.ByFoul {
		return show(foulWords[before.Foul(m.To)])
	} else if pos.Over() {
		return show(handsOverFive)
	}
	if line := winningLine(pos, opponent, max(g.hold, 2)); line != nil {
		return show(opponentWins, line...)
	}
	if g.punish != nil {
		capture := g.punish(before, pos)[0]
		r := show(g.miss, capture.Move)
		r.Rows = capture.Rows
		return r
	}
	return show(g.miss, prove.New(pos, nil).Defence(max(g.win-1, 1)))
}

// naming returns a text with the colour's name in place of its %s, if it has one.
func naming(c logic.Colour, text i18n.Text) i18n.Text {
	for _, l := range i18n.Languages {
		text[l] = strings.ReplaceAll(text[l], "%s", l.Say(colourNames[c]))
	}
	return text
}

// winningLine plays out c's win against the best defence, and returns nil if there is none within limit.
func winningLine(pos *logic.Position, c logic.Colour, limit int) []logic.Move {
	var line []logic.Move
	for !pos.Over() {
		prover := prove.New(pos, nil)
		var m logic.Move
		if pos.Turn() != c {
			m = prover.Defence(limit - 1)
		} else if m, limit = prover.Win(limit); limit == 0 {
			return nil
		}
		line, pos = append(line, m), mustPlay(pos, m)
	}
	return line
}

// captures returns the moves with which the side to move could take a pair.
func captures(pos *logic.Position) []Threat { return attackerIn(pos, pos.Turn(), nil).captures() }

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
		// The opponent takes the point from which the learner would have captured.
		miss: pairEscapes, punish: func(before, _ *logic.Position) []Threat { return captures(before) },
	}
	savePair = goal{
		hold: 1, also: func(pos *logic.Position) bool { return len(captures(pos)) == 0 },
		miss: pairTaken, punish: func(_, after *logic.Position) []Threat { return captures(after) },
	}
	stopAndThreaten = goal{
		hold: 1, also: func(pos *logic.Position) bool { return attackerIn(pos, pos.Prev().Turn(), nil).fours() != nil },
		miss: noFourMade,
	}
	stopWithLastPlain = goal{
		hold: 1, also: func(pos *logic.Position) bool { return pos.Supply(pos.Prev().Turn()) == 0 },
		miss: plainKept,
	}
)

// What is said of wrong moves. A %s stands for the opponent's colour.
var (
	handsOverFive = i18n.Text{"Oh! That gives %s five.", "Oh! So bekommt %s eine Fünferreihe.", "Oj! Då får %s fem i rad."}
	opponentWins  = i18n.Text{"Then %s makes five.", "Dann macht %s eine Fünferreihe.", "Då gör %s fem i rad."}
	noFiveYet     = i18n.Text{"That is not five yet.", "Das sind noch keine fünf.", "Det är inte fem i rad än."}
	timeToDefend  = i18n.Text{"That gives %s time to defend.", "So hat %s Zeit, sich zu wehren.", "Då hinner %s försvara sig."}
	pairEscapes   = i18n.Text{"Then %s saves the pair.", "Dann rettet %s das Paar.", "Då räddar %s paret."}
	pairTaken     = i18n.Text{"Then %s takes your pair.", "Dann schlägt %s dein Paar.", "Då tar %s ditt par."}
	plainKept     = i18n.Text{"That works, but try your last black piece.", "Das geht, aber nimm deinen letzten schwarzen Stein.", "Det går, men prova din sista svarta pjäs."}
	noFourMade    = i18n.Text{"That stops %s, but makes no four.", "Das stoppt %s, macht aber keine Vier.", "Det stoppar %s, men ger ingen fyra."}
)
