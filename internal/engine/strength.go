package engine

import (
	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

// Strength is how well the computer plays. The zero Strength is full strength, which is the rating [animal.Top].
type Strength struct {
	// At most one of these is set.
	rating animal.Rating
	skill  Skill
}

// AtRating returns the strength of a rating. The rating 0 stands for the top.
func AtRating(r animal.Rating) Strength {
	if r == animal.Top {
		return Strength{}
	}
	return Strength{rating: r}
}

// AtSkill returns the strength of a skill, whatever rating it has in a game. It serves to measure the scale.
func AtSkill(s Skill) Strength { return Strength{skill: min(max(s, 1), MaxSkill)} }

// IsTop reports whether this is full strength.
func (s Strength) IsTop() bool { return s == Strength{} }

// skillIn returns the skill that gives a strength below the top in a game.
func (s Strength) skillIn(rules logic.Rules, style animal.Style) (Skill, error) {
	if s.skill != 0 {
		return s.skill, nil
	}
	if !s.rating.Valid() {
		return 0, animal.ErrRating
	}
	return scaleOf(rules).Skill(s.rating, style), nil
}
