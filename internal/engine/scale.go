package engine

import (
	_ "embed"
	"strconv"
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

// scaleTable has a line for each ladder and one for its allowances: a name and the rungs. cmd/scale writes it.
//
//go:embed scale.txt
var scaleTable string

// rungStep is the rating between two rungs of a ladder.
const rungStep animal.Rating = 200

// Ladder is the skill at each rung, from [animal.Lowest] to [animal.Top]. The last is where the ratings just below the top end.
type Ladder [(animal.Top-animal.Lowest)/rungStep + 1]Skill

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

// Scale turns ratings into skills in the games of one ladder.
type Scale struct {
	Ladder Ladder
	// Allowances holds the skill that the animal on each rung gets on top, to make up for what its style costs or gains.
	Allowances Ladder
}

// AllowanceSuffix follows a ladder's name on the line of its allowances.
const AllowanceSuffix = "-styles"

// scaleOf returns a game's scale.
func scaleOf(rules logic.Rules) Scale { return ReadScale(scaleTable, LadderName(rules)) }

// ReadScale finds a scale in the text of a table that cmd/scale wrote.
func ReadScale(table, name string) Scale {
	return Scale{readLadder(table, name), readLadder(table, name+AllowanceSuffix)}
}

// Skill returns the skill for a rating below the top. Only the style of the nearest animal has an allowance.
func (s Scale) Skill(r animal.Rating, style animal.Style) Skill {
	skill := s.Ladder.at(r)
	if a := animal.Nearest(r); style == a.Style() {
		skill += s.Allowances[Rung(a.Rating())]
	}
	return min(max(skill, 1), MaxSkill)
}

// Rung returns the index in a ladder of the rung at or below a rating.
func Rung(r animal.Rating) int { return int((r - animal.Lowest) / rungStep) }

func readLadder(table, name string) (ladder Ladder) {
	_, rest, _ := strings.Cut(table, "\n"+name+" ")
	line, _, _ := strings.Cut(rest, "\n")
	for i, word := range strings.Fields(line) {
		n, _ := strconv.Atoi(word) // we wrote it, and a test reads it
		ladder[i] = Skill(n)
	}
	return ladder
}

func (l Ladder) at(r animal.Rating) Skill {
	rung := Rung(r)
	part := (r - animal.Lowest) % rungStep
	return l[rung] + (l[rung+1]-l[rung])*Skill(part)/Skill(rungStep)
}
