package coach

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/logic"
)

// captures returns the moves with which the side to move could take a pair.
func captures(pos *logic.Position) []Threat { return attackerIn(pos, pos.Turn(), nil).captures() }

// moverIn returns the side that has just moved.
func moverIn(pos *logic.Position) attacker { return attackerIn(pos, pos.Prev().Turn(), nil) }

func hasFour(pos *logic.Position) bool { return moverIn(pos).fours() != nil }

// calmGoal asks for a move to a point that does something quiet, and does not lose at once.
func calmGoal(miss i18n.Text, does func(after *logic.Position, at logic.Point) bool) goal {
	return goal{hold: 2, calm: true, miss: miss, also: func(pos *logic.Position) bool {
		m, _ := pos.Last()
		return does(pos, m.To)
	}}
}

// provedMoves asks for one of the moves that Gotoku's book proves to win. It has nothing against the others.
func provedMoves(moves string) goal {
	return goal{hold: 1, calm: true, miss: notProved, also: func(pos *logic.Position) bool {
		m, _ := pos.Last()
		return slices.Contains(parseMoves(moves), m)
	}}
}

// The goals.
var (
	makeFive     = goal{win: 1, miss: noFiveYet}
	winInTwo     = goal{win: 2, miss: timeToDefend}
	winInThree   = goal{win: 3, miss: timeToDefend}
	winInFour    = goal{win: 4, miss: timeToDefend}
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
	stopAndThreaten   = goal{hold: 1, also: hasFour, miss: noFourMade}
	stopThreeWithFour = goal{hold: 2, also: hasFour, miss: noFourMade}
	stopWithLastPlain = goal{
		hold: 1, also: func(pos *logic.Position) bool { return pos.Supply(pos.Prev().Turn()) == 0 },
		miss: plainKept,
	}

	threeThenFork = goal{win: 4, calm: true, miss: noHelpingThree, also: makeOpenThree.also}

	fourWithDot         = calmGoal(noDotFour, func(pos *logic.Position, at logic.Point) bool { return pos.At(at).IsDot() && hasFour(pos) })
	stopWithDotAndBuild = calmGoal(noDotThree, func(pos *logic.Position, at logic.Point) bool {
		return pos.At(at).IsDot() && slices.ContainsFunc(builtRows(pos.Prev(), pos), func(row Row) bool { return len(row) >= 3 })
	})
	makeOpenThree = calmGoal(noOpenThree, func(pos *logic.Position, at logic.Point) bool { return moverIn(pos).openThreesThrough(at) != nil })
	aimAtPair     = calmGoal(noPairAimedAt, func(pos *logic.Position, at logic.Point) bool { return moverIn(pos).pairsAgainst(at) != nil })
	aimAtTwoPairs = calmGoal(notTwoPairs, func(pos *logic.Position, at logic.Point) bool { return len(moverIn(pos).pairsAgainst(at)) >= 2 })
	playMiddle    = calmGoal(tooNearEdge, func(pos *logic.Position, at logic.Point) bool { return inMiddle(pos.Rules().Size, at) })
	buildRow      = calmGoal(stayCloser, func(pos *logic.Position, _ logic.Point) bool { return builtRows(pos.Prev(), pos) != nil })
	buildTwoRows  = calmGoal(joinBoth, func(pos *logic.Position, _ logic.Point) bool { return len(builtRows(pos.Prev(), pos)) >= 2 })
	blockAndBuild = calmGoal(doBoth, func(pos *logic.Position, _ logic.Point) bool {
		return builtRows(pos.Prev(), pos) != nil && blockedRows(pos.Prev(), pos) != nil
	})
)

// What is said of wrong moves. A %s stands for the opponent's colour.
var (
	handsOverFive = i18n.Text("Oh! That gives %s five.")
	opponentWins  = i18n.Text("Then %s makes five.")
	noFiveYet     = i18n.Text("That is not five yet.")
	timeToDefend  = i18n.Text("That gives %s time to defend.")
	pairEscapes   = i18n.Text("Then %s saves the pair.")
	pairTaken     = i18n.Text("Then %s takes your pair.")
	plainKept     = i18n.Text("That works, but try your last black piece.")
	noFourMade    = i18n.Text("That stops %s, but makes no four.")

	noOpenThree    = i18n.Text("That is no open three yet.")
	noPairAimedAt  = i18n.Text("That aims at no pair.")
	notTwoPairs    = i18n.Text("Look for a point next to both pairs.")
	tooNearEdge    = i18n.Text("Go nearer to the middle.")
	stayCloser     = i18n.Text("Stay close to your stone, on a line that is free.")
	joinBoth       = i18n.Text("Look for two free lines, close to both your stones.")
	doBoth         = i18n.Text("Look for a point close to White's row and your own.")
	noDotFour      = i18n.Text("Pick up your dot, and make the four with it.")
	noDotThree     = i18n.Text("Cover a white piece that lies between two of yours.")
	noHelpingThree = i18n.Text("Look for an open three whose new stone starts another row.")
	notProved      = i18n.Text("That may win too, but it is not the proved way.")
)
