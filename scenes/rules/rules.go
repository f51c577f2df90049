package rules

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

func chooseTopic(k *screen.Kit, r paint.Rect, among []*topics.Topic, chosen **topics.Topic, changed func()) {
	var options []widgets.Option[*topics.Topic]
	for _, t := range among {
		options = append(options, widgets.Option[*topics.Topic]{ID: "topic-" + t.ID, Value: t, Label: k.Say(t.Title)})
	}
	widgets.Choice(&k.UI, chosen, changed, options...).At(r)
}

// page is the illustrated rule pages.
type page struct {
	screen.NoHooks
	*screen.Kit
	corner func(paint.Rect) // adds the clock of a game beneath
	topic  *topics.Topic
	pane   widgets.Pane
}

// New returns the rules, open at a game's page. The corner function fills the free end of their head.
func New(k *screen.Kit, of logic.Rules, corner func(paint.Rect)) screen.Scene {
	return &page{Kit: k, topic: topics.Of(of), corner: corner}
}

func (*page) Name() string { return "rules" }

func (r *page) Describe(area paint.Rect) {
	corner, area := r.Nav.CutPageOf(screen.GridWidth, area, i18n.Rules)
	r.corner(corner)
	chooseTopic(r.Kit, area.CutTop(widgets.Finger, 12), topics.All, &r.topic, func() { r.pane = widgets.Pane{} })
	r.UI.CutColumn(&r.pane, area, func(col *paint.Rect) {
		columns := max(1, int(col.W/440))
		for row := range slices.Chunk(r.topic.Page, columns) {
			cells, panels, height := col.Grid(columns, 1, widgets.Gap), make([]func(paint.Rect), len(row)), 0.0
			for i, paragraph := range row {
				panels[i] = r.UI.Backdrop()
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
func (r *page) describeRule(col paint.Rect, paragraph topics.Rule) float64 {
	const pad = 12
	words, side := col.Inset(pad, 0).Moved(0, pad), 0.0
	below := words
	if paragraph.Picture != "" {
		side = min(170, col.W*0.38)
		frame := words.CutLeft(side, widgets.Wide)
		r.UI.Picture(topics.Illustration(paragraph.Picture, board.Look{}, board.Marks{})).At(frame.CutTop(side, 0))
	}
	body := widgets.Body.Sized(min(16, max(14, col.W/24)))
	if paragraph.Text != "" {
		r.UI.CutParagraph(&words, r.Say(paragraph.Text), body, widgets.Gap)
		// On a phone the house rule goes under the picture, where it has the full width.
		below.Y = max(words.Y, below.Y+side+pad)
		if col.W < 480 && side > 0 {
			words = below
		}
	}
	if paragraph.House != "" {
		r.UI.CutParagraph(&words, r.Say(i18n.HouseRule), widgets.Strong.Sized(13).In(widgets.Accent), 0)
		r.UI.CutParagraph(&words, r.Say(paragraph.House), body.Sized(14).In(widgets.Muted), widgets.Gap)
	}
	return max(words.Y-widgets.Gap-col.Y, pad+side) + pad
}
