package analysis

import (
	"math"
	"strings"

	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// longestComment is how many characters can be typed. A longer comment from a file stays whole.
const longestComment = 4000

// markTool is what a tap on the board puts there. The zero value plays moves.
type markTool struct {
	shape  record.Shape
	letter bool
}

var ShapeTexts = map[record.Shape]i18n.Text{
	record.Circle: i18n.MarkCircle, record.Square: i18n.MarkSquare, record.Triangle: i18n.MarkTriangle,
	record.Cross: i18n.MarkCross, record.Selected: i18n.MarkSelected,
}

func (r *Review) useTool(tool markTool) {
	r.tool, r.Panel.OnPoint = tool, nil
	r.Panel.Board.Lock(tool != markTool{})
	if tool != (markTool{}) {
		r.Panel.OnPoint = r.mark
		r.goTo(r.tree.At())
	}
}

func (r *Review) mark(at logic.Point) {
	r.edit(func() {
		if r.tool.letter {
			r.tree.ToggleLabel(at)
		} else {
			r.tree.ToggleShape(at, r.tool.shape)
		}
	})
	r.Announce(r.Panel.PointWords(at, r.Prefs.Look(false)))
}

// markNotes shows the marks of the move that is being looked at, and in the analysis the choice of moves that follow it.
func (r *Review) markNotes(marks *board.Marks) {
	marks.Notes = r.tree.At().Marks()
	for _, m := range marks.Notes {
		marks.Spoken[m.At] = strings.Join(strings.Fields(marks.Spoken[m.At]+" "+r.Say(ShapeTexts[m.Shape])+" "+m.Label), " ")
	}
	if next := study.Children(r.tree.At()); r.deep && len(r.tree.At().Variations()) > 0 {
		for _, n := range next {
			marks.Branches = append(marks.Branches, study.MoveOf(n))
		}
	}
}

func (r *Review) describeNotes(area paint.Rect) {
	option := func(id input.ID, tool markTool, label i18n.Text) widgets.Option[markTool] {
		ink := widgets.Cream
		if tool == r.tool {
			ink = widgets.OnAccent
		}
		return widgets.Option[markTool]{ID: "mark-" + id, Value: tool, Label: r.Say(label), Picture: func(c *paint.Canvas, cell paint.Rect) {
			switch {
			case tool.letter:
				c.Text("A", paint.Font{Size: 18, Bold: true}, cell.Centre(), paint.Centre, ink)
			case tool.shape == record.NoShape:
				panel.OnTable(c, r.Panel.Piece(r.shown().Turn().Stone(), 20), cell.Centre())
			default:
				board.DrawShape(c, tool.shape, cell.Centre(), 17, ink)
			}
		}}
	}
	shape := func(id input.ID, s record.Shape) widgets.Option[markTool] {
		return option(id, markTool{shape: s}, ShapeTexts[s])
	}
	tool := r.tool
	widgets.Choice(&r.UI, &tool, func() { r.useTool(tool) },
		option("none", markTool{}, i18n.PlayMoves), shape("circle", record.Circle), shape("square", record.Square),
		shape("triangle", record.Triangle), shape("cross", record.Cross), option("letter", markTool{letter: true}, i18n.MarkLetter)).At(area.CutTop(38, widgets.Tight))

	if r.commentHeight(area.W) > area.H {
		whole := area.CutRight(38, 0)
		r.UI.Button(screen.Bare(r.Button("whole-comment", sprites.IconBook, i18n.WholeComment, r.openComment))).At(whole.CutTop(widgets.Finger, 0))
	}
	r.describeComment(area)
}

// commentHeight returns a height at which a field of some width shows the whole comment.
func (r *Review) commentHeight(width float64) float64 {
	const margins, raggedness = 24, 1.2
	lines := 0
	for paragraph := range strings.SplitSeq(r.tree.At().Comment, "\n") {
		lines += max(1, int(math.Ceil(widgets.Body.Width(paragraph)*raggedness/(width-margins))))
	}
	return widgets.FieldHeight(lines)
}

func (r *Review) describeComment(area paint.Rect) {
	text := r.tree.At().Comment
	r.UI.Field(widgets.Field{
		ID: "comment", Label: r.Say(i18n.Comment), Hint: r.Say(i18n.Comment), Value: &text, Limit: max(longestComment, 2*len(text)), Lines: 3,
		Changed: func() { r.edit(func() { r.tree.SetComment(text) }) },
	}).At(area)
}

func (r *Review) openComment() {
	r.Nav.OpenTallCutDialog(r.Say(i18n.Comment), func(col *paint.Rect) { r.describeComment(col.CutTop(r.commentHeight(col.W), 0)) })
}
