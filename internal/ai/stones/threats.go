package stones

import (
	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// fourBudget is how many fours one look for a forced win may try.
const fourBudget = 24

// Threatened reports whether the opponent could make five with its next move.
func (b *Board) Threatened() bool {
	opponent := b.turn.Other()
	if b.threats[opponent][fiveMade] == 0 {
		return false
	}
	return b.left >= 2 || b.sliding() && b.winningSlide(opponent) != search.NoMove
}

// FacesOpenThree reports whether the opponent could make a double four with its next stone.
func (b *Board) FacesOpenThree() bool {
	return b.threats[b.turn.Other()][doubleFour] > 0 && b.left >= 4
}

// ForcedWin looks for a win by an unbroken run of fours.
func (b *Board) ForcedWin() (search.Move, int) {
	budget := fourBudget
	p, plies := b.winByFours(noPoint, &budget)
	return placement(p), plies
}

// winByFours returns the first four of a win and its plies, or noPoint. The side to move has no five,
// and last is its previous four in this run.
func (b *Board) winByFours(last point, budget *int) (point, int) {
	attacker := b.turn
	if b.left < 3 || b.threats[attacker][simpleFour]|b.threats[attacker][doubleFour] == 0 {
		return noPoint, 0
	}
	if p := b.find(attacker.Other(), fiveMade); p != noPoint {
		if b.fours[attacker].has(p) {
			return b.tryFour(p, budget)
		}
		return noPoint, 0
	}
	if p := b.find(attacker, doubleFour); p != noPoint {
		if b.rules.Game != logic.Gobang {
			return p, 3
		}
		if p, plies := b.tryFour(p, budget); p != noPoint {
			return p, plies
		}
	}
	// A four leads on only if its stone also builds on another axis, and only a four
	// in line with the last is new. That overlooks a few wins, and saves most of the work.
	fours, builds := b.fours[attacker], Two
	if last != noPoint {
		fours.intersect(&inLine[last])
		builds = Three
	}
	for p := range fours.all {
		if b.classesAt(p, attacker).twice(builds) {
			if p, plies := b.tryFour(p, budget); p != noPoint {
				return p, plies
			}
		}
	}
	return noPoint, 0
}

// tryFour returns p and the plies to five if the four on p wins against every answer, or else noPoint.
func (b *Board) tryFour(p point, budget *int) (point, int) {
	if *budget--; *budget < 0 {
		return noPoint, 0
	}
	attacker, defender := b.turn, b.turn.Other()
	b.Make(placement(p))
	longest, wins := 1, b.threats[defender][fiveMade] == 0
	answers := b.answersToFour()
	for answer := range answers.all {
		if !wins {
			break
		}
		b.Make(placement(answer))
		if b.threats[attacker][fiveMade] == 0 {
			next, plies := b.winByFours(p, budget)
			longest, wins = max(longest, plies), next != noPoint
		}
		b.Unmake()
	}
	b.Unmake()
	if !wins {
		return noPoint, 0
	}
	return p, longest + 2
}

// answersToFour returns the only points on which a stone might stop the opponent's five: its gaps, and any capture.
func (b *Board) answersToFour() set {
	opponent, answers := b.turn.Other(), b.captures[b.turn]
	for p := range b.fours[opponent].all {
		if b.classesAt(p, opponent).atLeast(Five) != 0 {
			answers.add(p)
		}
	}
	return answers
}

// answersToThree returns the points on which a stone stops all of the opponent's double fours, or makes a four.
// If there are none, it returns one point that loses as slowly as any.
func (b *Board) answersToThree() set {
	opponent, answers := b.turn.Other(), b.empty
	for p := range b.fours[opponent].all {
		if b.classesAt(p, opponent).threat() == doubleFour {
			spoilers := b.spoilers(p, opponent)
			answers.intersect(&spoilers)
		}
	}
	answers.unite(&b.fours[b.turn])
	if answers == (set{}) {
		answers.add(b.find(opponent, doubleFour))
	}
	return answers
}

// spoilers returns the points on which an opposing stone spoils c's double four on p.
func (b *Board) spoilers(p point, c logic.Colour) (points set) {
	points.add(p)
	for axis, step := range steps {
		if b.classesAt(p, c).line(axis) < Four {
			continue
		}
		w := b.window(p, axis)
		for i := centre - 4; i <= centre+4; i++ {
			if i != centre && w.at(i) == vacant && b.classesIf(p, axis, w.flip(i, c.Other())).of(c).threat() < doubleFour {
				points.add(p + point(i-centre)*step)
			}
		}
	}
	return points
}
