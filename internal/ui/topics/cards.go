package topics

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// Card is how one of the menu's ways to begin a game looks.
type Card struct {
	store.Card
	Title, Blurb i18n.Text
	Variant      i18n.Text // what the sheet in Gomoku's box calls it, if it is one of the two variants

	picture string // a record
	marks   board.Marks
}

// The heads of records on small boards, to which moves are added.
const (
	gomoku9  = "game: gomoku\nsize: 9\n\n"
	gobang9  = "game: gobang\nsize: 9\n\n"
	sliding9 = "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\n"
	gotoku6  = "game: gotoku\n\n"
)

// Cards lists the cards, by [store.Card].
var Cards = []*Card{
	{Card: store.GomokuCard, Title: i18n.Gomoku, Blurb: i18n.GomokuBlurb, picture: gomoku9 + "e5 e6 d4 d5 f6 f4 c3 f5 g7"},
	{
		Card: store.SlidingCard, Title: i18n.Sliding, Blurb: i18n.SlidingBlurb, Variant: i18n.VariantA,
		picture: sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7",
		marks:   board.Marks{Move: &logic.Move{Kind: logic.Slide, From: logic.Point{Col: 3, Row: 4}, To: logic.Point{Col: 4, Row: 5}}},
	},
	{
		Card: store.GobangCard, Title: i18n.Gobang, Blurb: i18n.GobangBlurb, Variant: i18n.VariantB,
		picture: gobang9 + "c5 d5 f5 f6 e4 d3 f7 e5",
		marks:   board.Marks{Rings: []logic.Point{{Col: 3, Row: 4}, {Col: 4, Row: 4}}, Danger: true},
	},
	{Card: store.GotokuCard, Title: i18n.Gotoku, Blurb: i18n.GotokuBlurb, picture: gotoku6 + "c3 d4 d3 b3 c4 c5 e3 d2 b5 e2 b2 e5 *d4"},
	{Card: store.TournamentCard, Title: i18n.TournamentCard, picture: gomoku9 + "e5 e6 f6 d4 f4 f5 g4 d7 d6 c4"},
}

// Forms lists the games that the tournament card can start.
var Forms = []logic.Game{logic.Renju, logic.Standard, logic.Freestyle}

// ShortSliding is small and has few stones, so that the sliding comes soon and the stones are near each other.
var ShortSliding = store.Board{Game: logic.Gomoku, Size: 9, Stones: 10, Slide: true}

// CardOf returns the card that starts games like this one.
func CardOf(r logic.Rules) *Card {
	switch v := r.Game.Variant(); {
	case v.Unlimited():
		return Cards[store.TournamentCard]
	case v.Dots:
		return Cards[store.GotokuCard]
	case v.Captures:
		return Cards[store.GobangCard]
	case r.Slide:
		return Cards[store.SlidingCard]
	}
	return Cards[store.GomokuCard]
}

// ID returns the ID of the card's control.
func (c *Card) ID() input.ID { return input.ID("card-" + c.String()) }

// Illustration returns what paints the picture on the card.
func (c *Card) Illustration(squares bool) func(*paint.Canvas, paint.Rect) {
	return Illustration(c.picture, board.Look{Unmarked: true, Squares: squares}, c.marks)
}
