package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/logic"
)

// This file is all that the screens know of the games by name: their words, their cards and their rule pages.

// gameWords holds each game's name, and for a form of the Gomoku card what Options calls it and says of it.
var gameWords = map[logic.Game]struct {
	name, form, about i18n.Text
	topic             *topic
}{
	logic.Gomoku:    {i18n.Gomoku, i18n.Classic, i18n.AboutClassic, gomokuTopic},
	logic.Freestyle: {i18n.Freestyle, i18n.Freestyle, i18n.AboutFreestyle, gomokuTopic},
	logic.Standard:  {i18n.Standard, i18n.Standard, i18n.AboutStandard, gomokuTopic},
	logic.Renju:     {i18n.Renju, i18n.Renju, i18n.AboutRenju, renjuTopic},
	logic.Gobang:    {name: i18n.Gobang, topic: gobangTopic},
	logic.Gotoku:    {name: i18n.Gotoku, topic: gotokuTopic},
}

// forms lists the games that the Gomoku card can start.
var forms = slices.Concat([]logic.Game{logic.Gomoku}, slices.DeleteFunc(logic.Games(), func(g logic.Game) bool { return !g.Tournament() }))

// topic is a way to play: a page of rules, and for those in cards a card on the menu.
type topic struct {
	id    input.ID
	title i18n.Text
	page  []rule

	blurb   i18n.Text
	picture string // a record
	marks   board.Marks
	game    func(store.Settings) logic.Game // for a card that the options govern
	fixed   logic.Rules                     // for one that they do not
}

// rule is one paragraph of a rule page. Its picture is a record, and may be empty.
type rule struct {
	text, house i18n.Text
	picture     string
}

var (
	cards  = []*topic{gomokuTopic, gobangTopic, slidingTopic, gotokuTopic}
	topics = append(slices.Clip(cards), renjuTopic)
)

// rules returns the game that a card starts with the options as they stand.
func (t *topic) rules(s store.Settings) logic.Rules {
	if t.game == nil {
		return t.fixed
	}
	rules := t.game(s).Rules()
	rules.Size = s.Size
	if rules.Stones > 0 {
		rules.Stones, rules.Slide = s.Stones, s.Slide
	}
	return rules
}

func topicOf(r logic.Rules) *topic {
	if t := gameWords[r.Game].topic; t != gomokuTopic || !r.Slide {
		return t
	}
	return slidingTopic
}

func gameName(r logic.Rules) i18n.Text {
	if topicOf(r) == slidingTopic {
		return slidingTopic.title
	}
	return gameWords[r.Game].name
}

const (
	gomoku9  = "game: gomoku\nsize: 9\n\n"
	gobang9  = "game: gobang\nsize: 9\n\n"
	sliding9 = "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\n"
	gotoku6  = "game: gotoku\n\n"
	renju9   = "game: renju\nsize: 9\n"
)

var gomokuTopic = &topic{
	id: "gomoku", title: i18n.Gomoku, blurb: i18n.GomokuBlurb,
	game:    func(s store.Settings) logic.Game { return s.Form },
	picture: gomoku9 + "e5 e6 d4 d5 f6 f4 c3 f5 g7",
	page: []rule{
		{text: i18n.RuleTurns, house: i18n.HouseBoard, picture: gomoku9 + "e5 f6 d5"},
		{text: i18n.RuleFive, house: i18n.HouseSix, picture: gomoku9 + "e5 e6 d4 d5 f6 f4 c3 f5 g7"},
		{text: i18n.RuleOpenThree, picture: gomoku9 + "e5 e6 d5 d4 f5 g5"},
		{text: i18n.RuleSupply, house: i18n.HouseSupply},
		{house: i18n.HouseTournament},
		{house: i18n.HouseClock},
	},
}

var gobangTopic = &topic{
	id: "gobang", title: i18n.Gobang, blurb: i18n.GobangBlurb,
	game:    func(store.Settings) logic.Game { return logic.Gobang },
	picture: gobang9 + "c5 d5 f5 f6 e4 d3 f7 e5",
	marks:   board.Marks{Rings: []logic.Point{{Col: 3, Row: 4}, {Col: 4, Row: 4}}, Danger: true},
	page: []rule{
		{text: i18n.RuleEnclose, picture: gobang9 + "c5 d5 e7 e5"},
		{text: i18n.RuleTake, house: i18n.HouseTake, picture: gobang9 + "c5 d5 e7 e5 f5"},
		{house: i18n.HouseSafe, picture: gobang9 + "c5 d5 f5 e5"},
		{text: i18n.RuleGobangWin, house: i18n.HouseCaptures},
	},
}

var slidingTopic = &topic{
	id: "sliding", title: i18n.Sliding, blurb: i18n.SlidingBlurb,
	// Small and short, so that the sliding comes soon and the stones are near each other.
	fixed:   logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 10, Slide: true},
	picture: sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7",
	marks:   board.Marks{Move: &logic.Move{Kind: logic.Slide, From: logic.Point{Col: 3, Row: 4}, To: logic.Point{Col: 4, Row: 5}}},
	page: []rule{
		{text: i18n.RuleSlide, house: i18n.HouseNeighbours, picture: sliding9 + "d4 d5 e4 d6 c4 f6 f3 g5 d7 c6 d5-e6"},
		{text: i18n.RuleWhiteFirst, house: i18n.HouseSkip, picture: sliding9 + "d4 c5 e4 d5 f4 e5 d6 f6 f7 g5 f6-f5"},
		{house: i18n.HouseSlideDraw},
	},
}

var gotokuTopic = &topic{
	id: "gotoku", title: i18n.Gotoku, blurb: i18n.GotokuBlurb,
	fixed:   logic.Gotoku.Rules(),
	picture: gotoku6 + "c3 d4 d3 b3 c4 c5 e3 d2 b5 e2 b2 e5 *d4",
	page: []rule{
		{text: i18n.RulePieces, picture: gotoku6 + "c3 d4 d3 b3 c4"},
		{text: i18n.RuleBrown, picture: gotoku6 + "c3 a4 d2 b4 e2 d4 b6 f1 f6 a1 c4 e4"},
		{text: i18n.RuleDot, house: i18n.HouseDot, picture: gotoku6 + "c3 b4 d2 c4 e2 d4 *c4"},
		{text: i18n.RuleUncover, house: i18n.HouseBoth, picture: gotoku6 + "c3 b4 d2 c4 e2 d4 *c4 e4 a1 a4 *e1"},
		{house: i18n.HouseGotokuDraw},
	},
}

var renjuTopic = &topic{
	id: "renju", title: i18n.Renju,
	page: []rule{
		{text: i18n.RuleRenju},
		{text: i18n.RuleDoubleThree, picture: renju9 + "setup-black: d5 f5 e4 e6\nsetup-white: d7 f3 g6"},
		{text: i18n.RuleDoubleFour, picture: renju9 + "setup-black: c5 d5 f5 e3 e4 e6\nsetup-white: b5 e2 d4 d6 f4 f6"},
		{text: i18n.RuleOverline, picture: renju9 + "setup-black: b5 c5 d5 f5 g5\nsetup-white: d4 e6 f4"},
		{text: i18n.RuleFourThree, picture: renju9 + "setup-black: c5 d5 f5 e4 e6\nsetup-white: b5 d4 f6\n\ne5"},
		{text: i18n.RulePass},
		{text: i18n.RuleSwap2, picture: renju9 + "\nd4 e5 g6"},
	},
}
