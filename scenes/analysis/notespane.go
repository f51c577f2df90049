package analysis

import (
	"math"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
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

// markTool is what a tap on the board puts there.
type markTool struct {
	shape  record.Shape
	letter bool
}

// playMoves is the tool that marks nothing.
var playMoves markTool

var shapeTexts = map[record.Shape]i18n.Text{
	record.Circle: i18n.MarkCircle, record.Square: i18n.MarkSquare, record.Triangle: i18n.MarkTriangle,
	record.Cross: i18n.MarkCross, record.Selected: i18n.MarkSelected,
}

// notesPane has the comment on the move that is being looked at, and the tools that mark its board.
type notesPane struct {
	*core
	noHooks
	tool markTool
}

func (*notesPane) tab() tab {
	return tab{id: "tab-notes", icon: sprites.IconPencil, label: i18n.TabNotes}
}

// inHand returns the tool that a tap on the board uses.
func (n *notesPane) inHand() markTool {
	if n.hasTaps(n) {
		return n.tool
	}
	return playMoves
}

// use takes up a tool.
func (n *notesPane) use(tool markTool) {
	n.tool = tool
	if tool == playMoves {
		n.takeTaps(nil)
	} else {
		n.takeTaps(&tapping{n, i18n.TapToMark, n.toggleMark})
	}
}

func (n *notesPane) toggleMark(at logic.Point) {
	n.edit(func() {
		if n.tool.letter {
			n.tree.ToggleLabel(at)
		} else {
			n.tree.ToggleShape(at, n.tool.shape)
		}
	})
	n.Announce(n.panel.PointWords(at, n.Prefs.Look(false)))
}

// mark shows the marks of the move that is being looked at.
func (n *notesPane) mark(marks *board.Marks) {
	if n.line != nil {
		return
	}
	marks.Notes = n.tree.At().Marks()
	for _, m := range marks.Notes {
		spoken := marks.Spoken[m.At] + " " + n.Say(shapeTexts[m.Shape]) + " " + m.Label
		marks.Spoken[m.At] = strings.Join(strings.Fields(spoken), " ")
	}
}

func (n *notesPane) content() layout.Box {
	const toolSize = 38
	comment := layout.Choosing(func(room paint.Rect) layout.Box {
		whole := n.UI.Button(screen.Bare(n.Button("whole-comment", sprites.IconBook, i18n.WholeComment, n.openComment)))
		tooLong := n.commentHeight(room.W) > room.H
		return withButtonAtEnd(n.commentField().Heights(0, layout.Unlimited), layout.If(tooLong, whole.Width(toolSize).Top()))
	})
	return layout.Column(widgets.Tight, n.tools().Height(toolSize), comment)
}

func (n *notesPane) tools() layout.Box {
	option := func(id input.ID, tool markTool, label i18n.Text) widgets.Option[markTool] {
		picture := func(c *paint.Canvas, cell paint.Rect) { n.drawTool(c, tool, cell.Centre()) }
		return widgets.Option[markTool]{ID: id, Value: tool, Label: n.Say(label), Picture: picture}
	}
	shape := func(id input.ID, s record.Shape) widgets.Option[markTool] {
		return option(id, markTool{shape: s}, shapeTexts[s])
	}
	tool := n.inHand()
	return widgets.Choice(&n.UI, &tool, func() { n.use(tool) },
		option("mark-none", playMoves, i18n.PlayMoves),
		shape("mark-circle", record.Circle),
		shape("mark-square", record.Square),
		shape("mark-triangle", record.Triangle),
		shape("mark-cross", record.Cross),
		option("mark-letter", markTool{letter: true}, i18n.MarkLetter),
	)
}

func (n *notesPane) drawTool(c *paint.Canvas, tool markTool, at paint.Vec) {
	ink := widgets.Cream
	if tool == n.inHand() {
		ink = widgets.OnAccent
	}
	switch {
	case tool == playMoves:
		panel.OnTable(c, n.panel.Piece(n.shown().Turn().Stone(), 20), at)
	case tool.letter:
		c.Text("A", paint.Font{Size: 18, Bold: true}, at, paint.Centre, ink)
	default:
		board.DrawShape(c, tool.shape, at, 17, ink)
	}
}

// commentField returns the field for the comment, as tall as it must be to show all of it.
func (n *notesPane) commentField() layout.Box {
	text := n.tree.At().Comment
	return n.UI.Field(widgets.Field{
		ID: "comment", Label: n.Say(i18n.Comment), Hint: n.Say(i18n.Comment),
		Value: &text, Limit: max(longestComment, 2*len(text)), Lines: 3,
		Changed: func() { n.edit(func() { n.tree.SetComment(text) }) },
	}).HeightFor(func(width float64) layout.Span { return layout.Exactly(n.commentHeight(width)) })
}

// commentHeight returns a height at which a field of some width shows the whole comment.
func (n *notesPane) commentHeight(width float64) float64 {
	const margins, raggedness = 24, 1.2
	lines := 0
	for paragraph := range strings.SplitSeq(n.tree.At().Comment, "\n") {
		lines += max(1, int(math.Ceil(widgets.Body.Width(paragraph)*raggedness/(width-margins))))
	}
	return widgets.FieldHeight(lines)
}

func (n *notesPane) openComment() { n.Nav.OpenTallDialog(n.Say(i18n.Comment), n.commentField) }
