package ai

import (
	_ "embed"
	"strconv"
	"strings"

	"fiverow/internal/animal"
	"fiverow/logic"
)

// scaleTable has a line for each ladder: its name and its rungs. cmd/scale writes it.
//
//go:embed scale.txt
var scaleTable string

// RungStep is the rating between two rungs of a ladder.
const RungStep animal.Rating = 200

// Ladder is the skill at each rung, from [animal.Lowest] to [animal.Top]. The last is where the ratings just below the top end.
type Ladder [(animal.Top-animal.Lowest)/RungStep + 1]Skill

// LadderName returns which ladder a game is rated by. The same skill is worth more in some games than in others.
func LadderName(rules logic.Rules) string {
	const fewStones = 20 // with more, a game is mostly decided before it slides
	switch v := rules.Game.Variant(); {
	case v.Dots:
		return "gotoku"
	case rules.Slide && rules.Stones <= fewStones:
		return "sliding"
	case v.Captures:
		return "gobang"
	case v.Fouls:
		return "renju"
	}
	return "gomoku"
}

// LadderOf returns a game's ladder.
func LadderOf(rules logic.Rules) Ladder { return ReadLadder(scaleTable, LadderName(rules)) }

// ReadLadder finds a ladder in the text of a table that cmd/scale wrote.
func ReadLadder(table, name string) (ladder Ladder) {
	_, rest, _ := strings.Cut(table, "\n"+name+" ")
	line, _, _ := strings.Cut(rest, "\n")
	for i, word := range strings.Fields(line) {
		n, _ := strconv.Atoi(word) // we wrote it, and a test reads it
		ladder[i] = Skill(n)
	}
	return ladder
}

// At returns the skill for a rating below the top.
func (l Ladder) At(r animal.Rating) Skill {
	rung, part := (r-animal.Lowest)/RungStep, (r-animal.Lowest)%RungStep
	return l[rung] + (l[rung+1]-l[rung])*Skill(part)/Skill(RungStep)
}
