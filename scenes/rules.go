package scenes

import (
	"fiverow/internal/board"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
)

// topic is one of the four ways to play that the menu's cards, the rule pages and the puzzles go by.
type topic uint8

const (
	gomokuTopic topic = iota
	gobangTopic
	slidingTopic
	gotokuTopic
)

// rule is one paragraph of a rule page. Its picture is a record, and may be empty.
type rule struct {
	text, house i18n.Text
	picture     string
}

const (
	gomoku9  = "game: gomoku\nsize: 9\n\n"
	gobang9  = "game: gobang\nsize: 9\n\n"
	sliding9 = "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\n"
	gotoku6  = "game: gotoku\n\n"
)

var topics = [...]struct {
	id           input.ID
	title, blurb i18n.Text
	picture      string
	marks        board.Marks
	rules        []rule
}{
	gomokuTopic: {"gomoku", i18n.Gomoku, i18n.GomokuBlurb, gomoku9 + "e5 e6 d4 d5 f6 f4 c3 f5 g7", board.Marks{}, []rule{
		{text: i18n.RuleTurns, house: i18n.HouseBoard, picture: gomoku9 + "e5 f6 d5"},
		{text: i18n.RuleFive, house: i18n.HouseSix, picture: gomoku9 + "e5 e6 d4 d5 f6 f4 c3 f5 g7"},
		{text: i18n.RuleOpenThree, picture: gomoku9 + "e5 e6 d5 d4 f5 g5"},
		{text: i18n.RuleSupply, house: i18n.HouseSupply},
		{house: i18n.HouseTournament},
	}},
	gobangTopic: {"gobang", i18n.Gobang, i18n.GobangBlurb, gobang9 + "c5 d5 f5 f6 e4 d3 f7 e5", board.Marks{
		Rings: []logic.Point{{Col: 3, Row: 4}, {Col: 4, Row: 4}}, Danger: true,
	}, []rule{
		{text: i18n.RuleEnclose, picture: gobang9 + "c5 d5 e7 e5"},
		{text: i18n.RuleTake, house: i18n.HouseTake, picture: gobang9 + "c5 d5 e7 e5 f5"},
		{house: i18n.HouseSafe, picture: gobang9 + "c5 d5 f5 e5"},
		{text: i18n.RuleGobangWin, house: i18n.HouseCaptures},
	}},
	slidingTopic: {"sliding", i18n.Sliding, i18n.SlidingBlurb, sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7", board.Marks{
		Move: &logic.Move{Kind: logic.Slide, From: logic.Point{Col: 3, Row: 4}, To: logic.Point{Col: 4, Row: 5}},
	}, []rule{
		{text: i18n.RuleSlide, house: i18n.HouseNeighbours, picture: sliding9 + "d4 d5 e4 d6 c4 f6 f3 g5 d7 c6 d5-e6"},
		{text: i18n.RuleWhiteFirst, house: i18n.HouseSkip, picture: sliding9 + "d4 c5 e4 d5 f4 e5 d6 f6 f7 g5 f6-f5"},
		{house: i18n.HouseSlideDraw},
	}},
	gotokuTopic: {"gotoku", i18n.Gotoku, i18n.GotokuBlurb, gotoku6 + "c3 d4 d3 b3 c4 c5 e3 d2 b5 e2 b2 e5 *d4", board.Marks{}, []rule{
		{text: i18n.RulePieces, picture: gotoku6 + "c3 d4 d3 b3 c4"},
		{text: i18n.RuleBrown, picture: gotoku6 + "c3 a4 d2 b4 e2 d4 b6 f1 f6 a1 c4 e4"},
		{text: i18n.RuleDot, house: i18n.HouseDot, picture: gotoku6 + "c3 b4 d2 c4 e2 d4 *c4"},
		{text: i18n.RuleUncover, house: i18n.HouseBoth, picture: gotoku6 + "c3 b4 d2 c4 e2 d4 *c4 e4 a1 a4 *e1"},
		{house: i18n.HouseGotokuDraw},
	}},
}

// illustration draws the middle of one of the records above, which a test proves legal.
func illustration(text string, look board.Look, marks board.Marks) func(*paint.Canvas, paint.Rect) {
	r, _, err := record.Read([]byte(text))
	if err != nil {
		panic(err)
	}
	if r.Position.Rules().Game != logic.Gotoku {
		look.Crop = 5
	}
	return func(c *paint.Canvas, area paint.Rect) { board.Picture(c, area, r.Position, look, marks) }
}

func (g *Game) chooseTopic(r paint.Rect, chosen *topic, changed func()) {
	var options []widgets.Option[topic]
	for t, info := range topics {
		options = append(options, widgets.Option[topic]{ID: "topic-" + info.id, Value: topic(t), Label: g.say(info.title)})
	}
	widgets.Choice(&g.ui, r, chosen, changed, options...)
}

// rules is the illustrated rule pages.
type rules struct {
	base
	topic topic
	pane  widgets.Pane
}

// newRules opens the page for a game.
func newRules(g *Game, of logic.Rules) *rules {
	r := &rules{base: base{g}}
	switch {
	case of.Game == logic.Gotoku:
		r.topic = gotokuTopic
	case of.Game == logic.Gobang:
		r.topic = gobangTopic
	case of.Slide:
		r.topic = slidingTopic
	}
	return r
}

func (*rules) name() string { return "rules" }

func (r *rules) describe(area paint.Rect) {
	area = r.page(area, i18n.Rules)
	r.chooseTopic(area.CutTop(widgets.Finger, 12), &r.topic, func() { r.pane = widgets.Pane{} })
	r.ui.Column(&r.pane, area, func(col *paint.Rect) {
		for _, paragraph := range topics[r.topic].rules {
			r.describeRule(col, paragraph)
		}
	})
}

func (r *rules) describeRule(col *paint.Rect, paragraph rule) {
	const pad = 12
	panel := r.ui.Backdrop()
	words, side := col.Inset(pad, 0).Moved(0, pad), 0.0
	below := words
	if paragraph.picture != "" {
		side = min(170, col.W*0.38)
		frame := words.CutLeft(side, widgets.Wide)
		r.ui.Picture(frame.CutTop(side, 0), illustration(paragraph.picture, board.Look{}, board.Marks{}))
	}
	body := widgets.Body.Sized(min(16, max(14, col.W/24)))
	if paragraph.text != (i18n.Text{}) {
		r.ui.Paragraph(&words, r.say(paragraph.text), body, widgets.Gap)
		// On a phone the house rule goes under the picture, where it has the full width.
		if below.Y = max(words.Y, below.Y+side+pad); col.W < 480 && side > 0 {
			words = below
		}
	}
	if paragraph.house != (i18n.Text{}) {
		r.ui.Paragraph(&words, r.say(i18n.HouseRule), widgets.Strong.Sized(13).In(widgets.Accent), 0)
		r.ui.Paragraph(&words, r.say(paragraph.house), body.Sized(14).In(widgets.Muted), widgets.Gap)
	}
	panel(col.CutTop(max(words.Y-widgets.Gap-col.Y, pad+side)+pad, widgets.Gap))
}
