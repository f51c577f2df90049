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

var gomokuTopic = &Topic{ID: "gomoku", Title: i18n.Gomoku}

var gobangTopic = &Topic{ID: "gobang", Title: i18n.Gobang}

// SlidingTopic is Gomoku in which the stones slide once they have run out.
var SlidingTopic = &Topic{ID: "sliding", Title: i18n.Sliding}

var gotokuTopic = &Topic{ID: "gotoku", Title: i18n.Gotoku}

var renjuTopic = &Topic{ID: "renju", Title: i18n.Renju}
