package journey

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/store/looks"
)

// Prize is what a player keeps of a finished land: a set of stones, or else a picture.
type Prize struct {
	Stones looks.Stones
	Emblem looks.Emblem
}

var prizes = [...]Prize{
	animal.Mouse: {Stones: "flowers"}, animal.Rabbit: {Emblem: "carrot"}, animal.Hedgehog: {Stones: "beetles"},
	animal.Fox: {Emblem: "leaf"}, animal.Magpie: {Stones: "jewels"}, animal.Wolf: {Emblem: "paw"},
	animal.Boar: {Emblem: "acorn"}, animal.Bear: {Stones: "biscuits"}, animal.Owl: {Stones: "stars"},
	animal.Lynx: {Emblem: "snowflake"}, animal.Eagle: {Emblem: "feather"}, animal.Dragon: {Stones: "scales"},
}

// Prize returns the land's prize.
func (l *Land) Prize() Prize { return prizes[l.Animal] }

// Name returns what the prize is called.
func (p Prize) Name() i18n.Text {
	if p.Emblem != "" {
		return i18n.EmblemNames[string(p.Emblem)]
	}
	return i18n.StonesNames[string(p.Stones)]
}

// Prizes returns the sets of stones and the pictures that the player has won.
func (p Progress) Prizes() (stones []looks.Stones, emblems []looks.Emblem) {
	for _, l := range lands {
		switch prize := l.Prize(); {
		case !p.Finished(l):
		case prize.Emblem != "":
			emblems = append(emblems, prize.Emblem)
		default:
			stones = append(stones, prize.Stones)
		}
	}
	return stones, emblems
}
