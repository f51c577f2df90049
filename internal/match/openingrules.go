package match

import (
	"strings"

	"fiverow/logic"
)

// OpeningRule is a way to begin a game fairly. Its value is that of a record's "opening" tag. The zero OpeningRule is none.
type OpeningRule string

// The opening rules.
const (
	Swap2     OpeningRule = "swap2"
	Taraguchi OpeningRule = "taraguchi-10"
	Soosyrv   OpeningRule = "soosyrv-8"
)

// OpeningRules lists every opening rule.
var OpeningRules = []OpeningRule{Swap2, Taraguchi, Soosyrv}

// RenjuSize is the one board that Renju's tournament openings are played on.
const RenjuSize = 15

// Duty is the kind of thing that an opening asks of a player.
type Duty uint8

// The duties. A [Moving] answers PlaceStone and KeepFifth, and a [Choosing] the others.
const (
	Settled Duty = iota // the opening is over, or the game has none
	PlaceStone
	ChooseColour
	NameNumber // of the fifth moves that are to be offered
	OfferFifths
	KeepFifth
)

// step is one row of an opening.
type step struct {
	by     logic.Colour // the seat that acts, by the colour that it holds at that moment
	duty   Duty
	square int // the side of the central square that a stone must lie in; 0 for anywhere
	count  int // the highest number that may be named, or how many fifths are offered where none was

	// A choice of colour may have a third answer, after which the opening goes on with other steps.
	or   Choice
	then []step
}

var openings = map[OpeningRule][]step{
	Swap2: {
		{by: logic.Black, duty: PlaceStone},
		{by: logic.Black, duty: PlaceStone},
		{by: logic.Black, duty: PlaceStone},
		{by: logic.White, duty: ChooseColour, or: PlaceTwo, then: []step{
			{by: logic.White, duty: PlaceStone},
			{by: logic.White, duty: PlaceStone},
			{by: logic.Black, duty: ChooseColour},
		}},
	},
	Taraguchi: {
		{by: logic.Black, duty: PlaceStone, square: 1},
		{by: logic.White, duty: ChooseColour},
		{by: logic.White, duty: PlaceStone, square: 3},
		{by: logic.Black, duty: ChooseColour},
		{by: logic.Black, duty: PlaceStone, square: 5},
		{by: logic.White, duty: ChooseColour},
		{by: logic.White, duty: PlaceStone, square: 7},
		{by: logic.Black, duty: ChooseColour, or: OfferTen, then: []step{
			{by: logic.Black, duty: OfferFifths, count: 10},
			{by: logic.White, duty: KeepFifth},
		}},
		{by: logic.Black, duty: PlaceStone, square: 9},
		{by: logic.White, duty: ChooseColour},
	},
	Soosyrv: {
		{by: logic.Black, duty: PlaceStone, square: 1},
		{by: logic.Black, duty: PlaceStone, square: 3},
		{by: logic.Black, duty: PlaceStone, square: 5},
		{by: logic.White, duty: ChooseColour},
		{by: logic.White, duty: PlaceStone},
		{by: logic.White, duty: NameNumber, count: 8},
		{by: logic.Black, duty: ChooseColour},
		{by: logic.Black, duty: OfferFifths},
		{by: logic.White, duty: KeepFifth},
	},
}

// ParseOpening reads an opening rule as people spell it, such as "Soosõrv 8". It returns none for any other text.
func ParseOpening(text string) OpeningRule {
	bare := strings.NewReplacer("-", "", "_", "", " ", "", `"`, "", "'", "", "õrv", "yrv", "orv", "yrv")
	text = bare.Replace(strings.ToLower(text))
	for _, rule := range OpeningRules {
		if text == bare.Replace(string(rule)) {
			return rule
		}
	}
	return ""
}

// ForRenju reports whether the rule is one of Renju's tournament openings.
func (r OpeningRule) ForRenju() bool { return r == Taraguchi || r == Soosyrv }

// Suits reports whether a game with these rules can open in this way.
func (r OpeningRule) Suits(rules logic.Rules) bool {
	variant := rules.Game.Variant()
	if r.ForRenju() && (!variant.Fouls || rules.Size != RenjuSize) {
		return false
	}
	return openings[r] != nil && variant.Swap2 && !rules.HasSetup() && rules.First == logic.Black
}
