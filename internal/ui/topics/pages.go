package topics

import "fiverow/internal/i18n"

// Rule is one paragraph of a rule page. Its picture is a record, and may be empty.
type Rule struct {
	Text    i18n.Text
	House   i18n.Text // what we have decided where the rules leave it open
	Picture string
}

// Pages holds the rule page of each topic.
var Pages = map[*Topic][]Rule{
	gomokuTopic: {
		{Text: i18n.RuleTurns, House: i18n.HouseBoard, Picture: gomoku9 + "e5 f6 d5"},
		{Text: i18n.RuleFive, House: i18n.HouseSix, Picture: gomoku9 + "e5 e6 d4 d5 f6 f4 c3 f5 g7"},
		{Text: i18n.RuleOpenThree, Picture: gomoku9 + "e5 e6 d5 d4 f5 g5"},
		{Text: i18n.RuleSupply, House: i18n.HouseSupply},
		{House: i18n.HouseTournament},
		{House: i18n.HouseClock},
	},
	gobangTopic: {
		{Text: i18n.RuleEnclose, Picture: gobang9 + "c5 d5 e7 e5"},
		{Text: i18n.RuleTake, House: i18n.HouseTake, Picture: gobang9 + "c5 d5 e7 e5 f5"},
		{House: i18n.HouseSafe, Picture: gobang9 + "c5 d5 f5 e5"},
		{Text: i18n.RuleGobangWin, House: i18n.HouseCaptures},
	},
	SlidingTopic: {
		{Text: i18n.RuleSlide, House: i18n.HouseNeighbours, Picture: sliding9 + "d4 d5 e4 d6 c4 f6 f3 g5 d7 c6 d5-e6"},
		{Text: i18n.RuleWhiteFirst, House: i18n.HouseSkip, Picture: sliding9 + "d4 c5 e4 d5 f4 e5 d6 f6 f7 g5 f6-f5"},
		{House: i18n.HouseSlideDraw},
	},
	gotokuTopic: {
		{Text: i18n.RulePieces, Picture: gotoku6 + "c3 d4 d3 b3 c4"},
		{Text: i18n.RuleBrown, Picture: gotoku6 + "c3 a4 d2 b4 e2 d4 b6 f1 f6 a1 c4 e4"},
		{Text: i18n.RuleDot, House: i18n.HouseDot, Picture: gotoku6 + "c3 b4 d2 c4 e2 d4 *c4"},
		{Text: i18n.RuleUncover, House: i18n.HouseBoth, Picture: gotoku6 + "c3 b4 d2 c4 e2 d4 *c4 e4 a1 a4 *e1"},
		{House: i18n.HouseGotokuDraw},
	},
	renjuTopic: {
		{Text: i18n.RuleRenju},
		{Text: i18n.RuleDoubleThree, Picture: renju9 + "setup-black: d5 f5 e4 e6\nsetup-white: d7 f3 g6"},
		{Text: i18n.RuleDoubleFour, Picture: renju9 + "setup-black: c5 d5 f5 e3 e4 e6\nsetup-white: b5 e2 d4 d6 f4 f6"},
		{Text: i18n.RuleOverline, Picture: renju9 + "setup-black: b5 c5 d5 f5 g5\nsetup-white: d4 e6 f4"},
		{Text: i18n.RuleFourThree, Picture: renju9 + "setup-black: c5 d5 f5 e4 e6\nsetup-white: b5 d4 f6\n\ne5"},
		{Text: i18n.RulePass},
		{Text: i18n.RuleSwap2, Picture: renju9 + "\nd4 e5 g6"},
	},
}

const renju9 = "game: renju\nsize: 9\n"
