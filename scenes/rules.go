package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
)

// illustration draws the middle of a record from the topics, which a test proves legal.
func illustration(text string, look board.Look, marks board.Marks) func(*paint.Canvas, paint.Rect) {
	r, _, err := record.Read([]byte(text))
	if err != nil {
		panic(err)
	}
	if !board.Wooden(r.Position) {
		look.Crop = middleOf(r.Position)
	}
	return func(c *paint.Canvas, area paint.Rect) { board.Picture(c, area, r.Position, look, marks) }
}

// middleOf returns how many central points a side show every piece, and room for a five.
func middleOf(pos *logic.Position) int {
	centre, reach := pos.Rules().Size/2, 2
	for at := range pos.Points() {
		if pos.At(at) != logic.Empty {
			reach = max(reach, at.Col-centre, centre-at.Col, at.Row-centre, centre-at.Row)
		}
	}
	return 2*reach + 1
}

func (k *kit) chooseTopic(r paint.Rect, among []*topic, chosen **topic, changed func()) {
	var options []widgets.Option[*topic]
	for _, t := range among {
		options = append(options, widgets.Option[*topic]{ID: "topic-" + t.id, Value: t, Label: k.say(t.title)})
	}
	widgets.Choice(&k.ui, r, chosen, changed, options...)
}

// rules is the illustrated rule pages.
type rules struct {
	noHooks
	*kit
	corner func(paint.Rect) // adds the clock of a game beneath
	topic  *topic
	pane   widgets.Pane
}

// newRules returns the rules, open at a game's page. The corner function fills the free end of their head.
func newRules(k *kit, of logic.Rules, corner func(paint.Rect)) scene {
	return &rules{kit: k, topic: topicOf(of), corner: corner}
}

func (*rules) name() string { return "rules" }

func (r *rules) describe(area paint.Rect) {
	corner, area := r.nav.pageOf(gridWidth, area, i18n.Rules)
	r.corner(corner)
	r.chooseTopic(area.CutTop(widgets.Finger, 12), topics, &r.topic, func() { r.pane = widgets.Pane{} })
	r.ui.Column(&r.pane, area, func(col *paint.Rect) {
		columns := max(1, int(col.W/440))
		for row := range slices.Chunk(r.topic.page, columns) {
			cells, panels, height := col.Grid(columns, 1, widgets.Gap), make([]func(paint.Rect), len(row)), 0.0
			for i, paragraph := range row {
				panels[i] = r.ui.Backdrop()
				height = max(height, r.describeRule(cells[i], paragraph))
			}
			for i, place := range panels {
				place(cells[i].CutTop(height, 0))
			}
			col.CutTop(height, widgets.Gap)
		}
	})
}

// describeRule adds a paragraph at the top of col, and returns the height of its panel.
func (r *rules) describeRule(col paint.Rect, paragraph rule) float64 {
	const pad = 12
	words, side := col.Inset(pad, 0).Moved(0, pad), 0.0
	below := words
	if paragraph.picture != "" {
		side = min(170, col.W*0.38)
		frame := words.CutLeft(side, widgets.Wide)
		r.ui.Picture(frame.CutTop(side, 0), illustration(paragraph.picture, board.Look{}, board.Marks{}))
	}
	body := widgets.Body.Sized(min(16, max(14, col.W/24)))
	if paragraph.text != "" {
		r.ui.Paragraph(&words, r.say(paragraph.text), body, widgets.Gap)
		// On a phone the house rule goes under the picture, where it has the full width.
		below.Y = max(words.Y, below.Y+side+pad)
		if col.W < 480 && side > 0 {
			words = below
		}
	}
	if paragraph.house != "" {
		r.ui.Paragraph(&words, r.say(i18n.HouseRule), widgets.Strong.Sized(13).In(widgets.Accent), 0)
		r.ui.Paragraph(&words, r.say(paragraph.house), body.Sized(14).In(widgets.Muted), widgets.Gap)
	}
	return max(words.Y-widgets.Gap-col.Y, pad+side) + pad
}
