// Package forced sets out the forced wins of a stone game's position for a player: the line, its defences, and what stops a threat.
package forced

import (
	"cmp"
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/logic"
)

// Win is a proved win. The zero Win is none.
type Win struct {
	Winner logic.Colour
	Moves  int // the most that the winner needs
	Means  Means
	Steps  []Step // against the defence that lasts longest
}

// Found reports whether there is a win.
func (w Win) Found() bool { return len(w.Steps) > 0 }

// Means says whether fours alone win.
type Means uint8

// The means. Both that are known are proved.
const (
	Unknown Means = iota
	FoursAlone
	NeedsThreats // no run of fours wins
)

// Step is a move in the line of a win.
type Step struct {
	Move logic.Move
	// Defences, for a move of the loser's, holds it and every other that stops the winner's threat, the longest first.
	Defences []Defence
}

// Defence is a move after which the winner needs at most some more.
type Defence struct {
	Move  logic.Move
	Moves int
}

// Report is what is known of a position so far.
type Report struct {
	// Win is the side to move's, or the opponent's if every move loses.
	Win Win
	// Threat is the opponent's win if it were to move. Its steps have no defences.
	Threat Win
	// Holding has the moves against which no win was found, once all have been tried against a Threat. Every other move loses.
	Holding []logic.Move
	// Done is the share of the nodes that are used.
	Done float64
}

// Limits bound a study.
type Limits struct {
	Nodes int64
	// Within, if it is not 0, is the most moves for a win by the side to move.
	Within int
	Stop   func() bool
}

const (
	firstRound, longestRound = 2000, 32_000 // the nodes for each question
	leastPerMove             = 150
	// polishing is the most nodes for finding a run of fours where a win is known, and again for a quicker win.
	polishing = 30_000
)

// reply is a move of the side to move, with what is known of the opponent's win after it.
type reply struct {
	move search.Move
	stones.Verdict
}

func (r reply) open() bool { return !r.Won && !r.Exhausted }

type study struct {
	Limits
	prover *stones.Prover
	board  *stones.Board
	spent  int64

	own, threat stones.Verdict
	replies     []reply
	tried       int // how many turns the replies have had
	Report
}

// Study looks ever longer for the forced wins in a stone game that has a legal move, and passes on a report after each round.
// It ends when it has a win, has nothing left to try, is stopped, or has used its nodes.
func Study(prover *stones.Prover, pos *logic.Position, limits Limits, report func(Report)) {
	s := &study{Limits: limits, prover: prover, board: stones.New(pos)}
	for nodes := int64(firstRound); ; nodes = min(2*nodes, longestRound) {
		open := s.round(nodes)
		if s.Stop() {
			return
		}
		s.Done = min(float64(s.spent)/float64(s.Nodes), 1)
		if !open {
			s.Done = 1
		}
		report(s.Report)
		if s.Done == 1 {
			return
		}
	}
}

func (s *study) ask(q stones.Question) stones.Verdict {
	q.Stop = s.Stop
	v := s.prover.Prove(s.board, q)
	s.spent += v.Nodes
	return v
}

// round works on each question that is open, and reports whether any still is.
func (s *study) round(nodes int64) (open bool) {
	mover := s.board.Turn()
	if !s.own.Exhausted {
		q := stones.Question{Attacker: mover, Within: s.Within, Nodes: nodes}
		s.own = s.ask(q)
		if s.own.Won {
			s.Report = Report{Win: s.explained(s.polished(q, s.own))}
			return false
		}
	}
	if !s.threat.Won && !s.threat.Exhausted {
		s.findThreat(nodes)
	}
	if !s.threat.Won {
		return !s.own.Exhausted || !s.threat.Exhausted
	}
	s.tryReplies(nodes)
	return !s.Win.Found() && (!s.own.Exhausted || slices.ContainsFunc(s.replies, reply.open))
}

// findThreat looks for the opponent's win after a pass.
func (s *study) findThreat(nodes int64) {
	q := stones.Question{Attacker: s.board.Turn().Other(), Nodes: nodes}
	moves := s.board.Legal(nil)
	s.board.Pass()
	defer s.board.Unmake()
	if s.board.Turn() != q.Attacker {
		s.threat.Exhausted = true
		return
	}
	s.threat = s.ask(q)
	if s.threat.Won {
		s.Threat = s.polished(q, s.threat)
		for _, m := range moves {
			s.replies = append(s.replies, reply{move: m})
		}
	}
}

// tryReplies goes on through the moves that are not yet known to lose, until it has tried each once and used some nodes.
// Each time round, a move gets more.
func (s *study) tryReplies(nodes int64) {
	q := stones.Question{Attacker: s.board.Turn().Other()}
	for end := s.spent + nodes; (s.spent < end || s.tried < len(s.replies)) && slices.ContainsFunc(s.replies, reply.open) && !s.Stop(); {
		q.Nodes = min(int64(leastPerMove)<<(2*min(s.tried/len(s.replies), 8)), longestRound)
		if r := &s.replies[s.tried%len(s.replies)]; r.open() {
			s.board.Make(r.move)
			r.Verdict = s.ask(q)
			s.board.Unmake()
		}
		s.tried++
	}
	s.Holding = nil
	for _, r := range s.replies {
		if !r.Won {
			s.Holding = append(s.Holding, stones.Decode(r.move))
		}
	}
	if s.Holding == nil {
		s.Report = Report{Win: s.explained(s.longestLoss(q))}
	}
}

// longestLoss returns the opponent's win where every reply loses.
func (s *study) longestLoss(q stones.Question) Win {
	q.Stop = s.Stop
	q.Nodes = firstRound
	for i := range s.replies {
		if r := &s.replies[i]; r.Moves > s.Threat.Moves {
			s.board.Make(r.move)
			r.Verdict = s.prover.Shorten(s.board, q, r.Verdict)
			s.board.Unmake()
		}
	}
	// Of moves that lose equally soon, one in the way of the threat looks the most natural.
	blocks := func(r reply) int {
		if stones.Decode(r.move).To == s.Threat.Steps[0].Move.To {
			return 1
		}
		return 0
	}
	longest := slices.MaxFunc(s.replies, func(a, b reply) int { return cmp.Or(a.Moves-b.Moves, blocks(a)-blocks(b)) })
	return s.winOf(q, stones.Verdict{Won: true, Moves: longest.Moves, Move: longest.move})
}

// polished turns a win by the side to move into a run of fours if there is one, and makes it as short as comes cheap.
func (s *study) polished(q stones.Question, v stones.Verdict) Win {
	q.Stop = s.Stop
	q.Nodes = polishing
	byFours := q
	byFours.FoursOnly = true
	means := Unknown
	switch run := s.ask(byFours); {
	case run.Won:
		q, v, means = byFours, run, FoursAlone
	case run.Exhausted && q.Within == 0:
		means = NeedsThreats
	}
	w := s.winOf(q, s.prover.Shorten(s.board, q, v))
	w.Means = means
	return w
}

func (s *study) winOf(q stones.Question, v stones.Verdict) Win {
	w := Win{Winner: q.Attacker, Moves: v.Moves}
	for _, m := range s.prover.Line(s.board, q, v) {
		w.Steps = append(w.Steps, Step{Move: m})
	}
	return w
}

// explained adds the defences to each of the loser's steps.
func (s *study) explained(w Win) Win {
	left := w.Moves
	for i, step := range w.Steps {
		if s.board.Turn() == w.Winner {
			left--
		} else {
			w.Steps[i].Defences = s.defences(stones.Encode(step.Move), left)
		}
		s.board.Make(stones.Encode(step.Move))
	}
	for range w.Steps {
		s.board.Unmake()
	}
	return w
}

// defences returns the given move and those that stop the opponent's run of fours, all of which lose within the moves left.
func (s *study) defences(given search.Move, left int) (all []Defence) {
	b := s.board
	win := stones.Question{Attacker: b.Turn().Other(), Within: left, Nodes: firstRound, Stop: s.Stop}
	run := win
	run.FoursOnly = true
	b.Pass()
	if threat := s.prover.Prove(b, run); threat.Won {
		run.Within = s.prover.Shorten(b, run, threat).Moves
	}
	b.Unmake()
	for _, m := range b.Legal(nil) {
		b.Make(m)
		if m == given || !s.Stop() && !s.prover.Prove(b, run).Won {
			d := Defence{stones.Decode(m), left}
			if v := s.prover.Prove(b, win); v.Won {
				d.Moves = v.Moves
			}
			all = append(all, d)
		}
		b.Unmake()
	}
	slices.SortStableFunc(all, func(a, b Defence) int { return b.Moves - a.Moves })
	return all
}
