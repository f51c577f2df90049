// Package topics is all that the screens know of the games by name: their words, their cards and their rule pages.
package topics

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/logic"
)

// Games holds each game's name, and for a tournament form what is said of it.
var Games = map[logic.Game]struct {
	Name, About i18n.Text
	topic       *Topic
}{
	logic.Gomoku:    {Name: i18n.Gomoku, topic: gomokuTopic},
	logic.Freestyle: {i18n.Freestyle, i18n.AboutFreestyle, gomokuTopic},
	logic.Standard:  {i18n.Standard, i18n.AboutStandard, gomokuTopic},
	logic.Renju:     {i18n.Renju, i18n.AboutRenju, renjuTopic},
	logic.Gobang:    {Name: i18n.Gobang, topic: gobangTopic},
	logic.Gotoku:    {Name: i18n.Gotoku, topic: gotokuTopic},
}

// Topic is a way to play. Each has a page of rules.
type Topic struct {
	ID    input.ID
	Title i18n.Text
}

// All lists the topics.
var All = []*Topic{gomokuTopic, gobangTopic, SlidingTopic, gotokuTopic, renjuTopic}

// Of returns the topic that explains a game with these rules.
func Of(r logic.Rules) *Topic {
	if t := Games[r.Game].topic; t != gomokuTopic || !r.Slide {
		return t
	}
	return SlidingTopic
}

// GameName returns what a game with these rules is called. Gomoku with sliding goes by the name of its card,
// and says so if it has few stones.
func GameName(r logic.Rules) i18n.Text {
	switch {
	case Of(r) == SlidingTopic && r.Stones > 0 && r.Stones <= ShortSliding.Stones:
		return i18n.ShortSliding
	case Of(r) == SlidingTopic:
		return SlidingTopic.Title
	}
	return Games[r.Game].Name
}

// The heads of records on small boards, to which moves are added.
const (
	gomoku9  = "game: gomoku\nsize: 9\n\n"
	gobang9  = "game: gobang\nsize: 9\n\n"
	sliding9 = "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\n"
	gotoku6  = "game: gotoku\n\n"
)

var gomokuTopic = &Topic{
	ID: "gomoku", Title: i18n.Gomoku, Blurb: i18n.GomokuBlurb,
	Game:    func(s store.Settings) logic.Game { return s.Form },
	Picture: gomoku9 + "e5 e6 d4 d5 f6 f4 c3 f5 g7",
}

var gobangTopic = &Topic{
	ID: "gobang", Title: i18n.Gobang, Blurb: i18n.GobangBlurb,
	Game:    func(store.Settings) logic.Game { return logic.Gobang },
	Picture: gobang9 + "c5 d5 f5 f6 e4 d3 f7 e5",
	marks:   board.Marks{Rings: []logic.Point{{Col: 3, Row: 4}, {Col: 4, Row: 4}}, Danger: true},
}

// SlidingTopic is Gomoku in which the stones slide once they have run out.
var SlidingTopic = &Topic{
	ID: "sliding", Title: i18n.Sliding, Blurb: i18n.SlidingBlurb,
	// Small and short, so that the sliding comes soon and the stones are near each other.
	fixed:   logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 10, Slide: true},
	Picture: sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7",
	marks:   board.Marks{Move: &logic.Move{Kind: logic.Slide, From: logic.Point{Col: 3, Row: 4}, To: logic.Point{Col: 4, Row: 5}}},
}

var gotokuTopic = &Topic{
	ID: "gotoku", Title: i18n.Gotoku, Blurb: i18n.GotokuBlurb,
	fixed:   logic.Gotoku.Rules(),
	Picture: gotoku6 + "c3 d4 d3 b3 c4 c5 e3 d2 b5 e2 b2 e5 *d4",
}

var renjuTopic = &Topic{
	ID: "renju", Title: i18n.Renju,
}
