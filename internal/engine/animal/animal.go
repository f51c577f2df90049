// Package animal names the computer's characters, and the scale of strength on which they stand.
// It imports no engine, so that screens and stored games can speak of them.
package animal

import "fiverow/internal/i18n"

// Animal is one of the computer's characters. A stronger one is greater, and the zero Animal is none.
type Animal uint8

// The animals, weakest first.
const (
	Mouse Animal = iota + 1
	Rabbit
	Hedgehog
	Fox
	Magpie
	Wolf
	Boar
	Bear
	Owl
	Lynx
	Eagle
	Dragon
)

// All lists the animals in rising strength.
var All = [...]Animal{Mouse, Rabbit, Hedgehog, Fox, Magpie, Wolf, Boar, Bear, Owl, Lynx, Eagle, Dragon}

var traits = [...]struct {
	id     string
	name   *i18n.Text
	rating Rating
	style  Style
}{
	Mouse:    {"mouse", &i18n.Mouse, Lowest, Balanced},
	Rabbit:   {"rabbit", &i18n.Rabbit, 600, Balanced},
	Hedgehog: {"hedgehog", &i18n.Hedgehog, 800, Blocks},
	Fox:      {"fox", &i18n.Fox, 1000, Attacks},
	Magpie:   {"magpie", &i18n.Magpie, 1200, Captures},
	Wolf:     {"wolf", &i18n.Wolf, 1400, Balanced},
	Boar:     {"boar", &i18n.Boar, 1600, Attacks},
	Bear:     {"bear", &i18n.Bear, 1800, Blocks},
	Owl:      {"owl", &i18n.Owl, 2000, Balanced},
	Lynx:     {"lynx", &i18n.Lynx, 2200, Balanced},
	Eagle:    {"eagle", &i18n.Eagle, 2400, Balanced},
	Dragon:   {"dragon", &i18n.Dragon, Top, Balanced},
}

// ID returns the word for the animal in stored data, such as "fox". It never changes.
func (a Animal) ID() string { return traits[a].id }

// Name returns what the animal is called on the screen.
func (a Animal) Name() i18n.Text {
	if a == 0 {
		return ""
	}
	return *traits[a].name
}

// Rating returns how strongly the animal plays.
func (a Animal) Rating() Rating { return traits[a].rating }

// Style returns what the animal likes to play.
func (a Animal) Style() Style { return traits[a].style }

// Stronger returns the next animal up, and false for the strongest.
func (a Animal) Stronger() (Animal, bool) { return min(a+1, Dragon), a < Dragon }

// Weaker returns the next animal down, and false for the weakest.
func (a Animal) Weaker() (Animal, bool) { return max(a, Rabbit) - 1, a > Mouse }

// ByID returns the animal with an ID.
func ByID(id string) (Animal, bool) {
	for _, a := range All {
		if a.ID() == id {
			return a, true
		}
	}
	return 0, false
}

// AtMost returns the strongest animal whose rating is not above r, or none.
func AtMost(r Rating) (found Animal) {
	for _, a := range All {
		if a.Rating() <= r {
			found = a
		}
	}
	return found
}

// Nearest returns the animal whose rating is closest to r, and the weaker of two that are equally close.
func Nearest(r Rating) Animal {
	for _, a := range All {
		if next, ok := a.Stronger(); ok && r-a.Rating() <= next.Rating()-r {
			return a
		}
	}
	return Dragon
}
