package match

import (
	"strconv"
	"strings"

	"fiverow/logic"
)

// Choice is a decision in an opening that places no stone. Its value is the word that files and messages use.
// Beside those below, it is a [Number] or a list of [Fifths].
type Choice string

// The answers to [ChooseColour].
const (
	TakeBlack Choice = "black"
	TakeWhite Choice = "white"
	PlaceTwo  Choice = "two" // in Swap2
	OfferTen  Choice = "ten" // in Taraguchi-10
)

var colourChoices = [2]Choice{logic.Black: TakeBlack, logic.White: TakeWhite}

// Colour returns the colour that a choice takes, and false if it takes none.
func (c Choice) Colour() (logic.Colour, bool) {
	if c == TakeWhite {
		return logic.White, true
	}
	return logic.Black, c == TakeBlack
}

// Number returns the choice that names how many fifth moves are to be offered.
func Number(n int) Choice { return Choice(strconv.Itoa(n)) }

// Number returns the number that a choice names, or 0.
func (c Choice) Number() int {
	n, _ := strconv.Atoi(string(c)) // any other word counts as 0
	return n
}

// Fifths returns the choice that offers these fifth moves, such as "j9,g7".
func Fifths(points []logic.Point) Choice {
	var words []string
	for _, at := range points {
		words = append(words, at.String())
	}
	return Choice(strings.Join(words, ","))
}

// Points returns the fifth moves that a choice offers, or nil. Spaces may stand for its commas.
func (c Choice) Points() (points []logic.Point) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(string(c), ",", " ")) {
		at, err := logic.ParsePoint(word)
		if err != nil {
			return nil
		}
		points = append(points, at)
	}
	return points
}
