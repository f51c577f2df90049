package main

import (
	"fiverow/internal/coach"
	"fiverow/internal/engine"
	"fiverow/internal/engine/prove"
	"fiverow/logic"
)

// gradeDefence returns the length of the win that the side to move must stop, and the moves that do,
// if that makes a good puzzle that is still wanted. Otherwise it returns 0.
func gradeDefence(searcher *engine.Engine, pos *logic.Position, want [coach.LongestWin]int) (n int, holds []logic.Move) {
	if !wanted(want) {
		return 0, nil
	}
	n = threat(searcher, pos)
	if n == 0 || want[n-1] <= 0 || isDecided(searcher, pos) {
		return 0, nil
	}
	var losing []*logic.Position
	points := map[logic.Point]bool{}
	for m, next := range children(pos) {
		if next.Over() || coach.QuickWin(next, min(n, 2), nil) > 0 || winsIn(searcher, next) > 0 {
			losing = append(losing, next)
			continue
		}
		// A four only puts the question off.
		holds = append(holds, m)
		points[m.To] = true
		if len(points) > maxSolutions || prove.New(next, nil).Fives(pos.Turn()) != nil {
			return 0, nil
		}
	}
	asThreatened := 0
	for _, next := range losing {
		work := new(coach.Budget)
		line := coach.JudgeDefence(next, nil, work.Spent).Moves
		end, err := logic.Replay(pos.Rules(), append(next.Moves(), line...))
		if work.Spent() || err != nil || !end.Outcome().Won() || end.Outcome().Winner == pos.Turn() {
			return 0, nil
		}
		if (len(line)+1)/2 == n {
			asThreatened++
		}
	}
	if len(holds) == 0 || asThreatened <= len(losing)/2 {
		return 0, nil
	}
	// Most that fail do so early, so the short search comes first.
	for _, nodes := range []int{coach.HoldNodes / 12, coach.HoldNodes} {
		for _, m := range holds {
			if next, err := pos.Play(m); err != nil || !coach.Holds(searcher, next, nodes) {
				return 0, nil
			}
		}
	}
	return n, holds
}

// threat returns the length of the opponent's win after the first legal move, which is seldom near the play, or 0.
func threat(searcher *engine.Engine, pos *logic.Position) int {
	for _, next := range children(pos) {
		if n := winsIn(searcher, next); n > 0 && n <= coach.LongestWin {
			return coach.QuickWin(next, n, nil)
		}
		break
	}
	return 0
}

// winsIn returns the moves of a win that a quick search finds for the side to move, or 0.
func winsIn(searcher *engine.Engine, pos *logic.Position) int {
	if r, err := searcher.Analyse(pos, engine.Options{Nodes: quickNodes}); err == nil && r.Score.Won() {
		return r.Score.Moves()
	}
	return 0
}

func isDecided(searcher *engine.Engine, pos *logic.Position) bool {
	r, err := searcher.Analyse(pos, engine.Options{Nodes: quickNodes})
	return err != nil || r.Score.Won() || r.Score.Lost()
}
