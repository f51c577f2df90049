package share

import (
	"image"
	"image/draw"
	"math"
	"strconv"

	"fiverow/internal/diagram"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

const (
	longestCaption = 400 // that can be typed, in characters
	wideDialog     = 840 // has the preview beside the controls
)

// numbering is what the numbers of a diagram count.
type numbering uint8

const (
	asPlayed numbering = iota
	fromOne
	noNumbers
)

// diagramDialog shows a diagram as it will be printed, with all that can be chosen about it.
type diagramDialog struct {
	*Sharing
	given     diagram.Diagram
	from      string // the first numbered move, as it is typed
	numbering numbering
	marks     bool
	caption   string
}

// OpenDiagram shows the dialog for a diagram. If it was last open for the same position, it is as the player left it.
func (s *Sharing) OpenDiagram(given diagram.Diagram) {
	d := s.diagram
	if d == nil || d.given.Position != given.Position || d.given.Caption != given.Caption {
		d = &diagramDialog{Sharing: s, from: strconv.Itoa(given.From), marks: true, caption: words.Shortened(given.Caption, longestCaption)}
	}
	d.given = given
	s.diagram = d
	s.Nav.OpenDialog(s.Say(i18n.Diagram), d.content)
	s.Nav.Dialog.Width = wideDialog
}

// first returns the move that is nearest to what was typed.
func (d *diagramDialog) first() int {
	n, _ := strconv.Atoi(d.from) // what is no number counts as the first move
	return max(1, min(n, d.given.Position.MoveCount()))
}

func (d *diagramDialog) drawing() *diagram.Drawing {
	chosen := d.given
	chosen.From, chosen.Renumber, chosen.Caption, chosen.Language = d.first(), d.numbering == fromOne, d.caption, d.Lang
	if d.numbering == noNumbers {
		chosen.From = 0
	}
	if !d.marks {
		chosen.Marks = nil
	}
	return chosen.Draw()
}

func (d *diagramDialog) content() layout.Box {
	const frame, smallest, largest = 104, 170, 560 // the dialog's own height round its content, and the preview's
	numbers := widgets.Choice(&d.UI, &d.numbering, func() {},
		widgets.Option[numbering]{ID: "numbers-played", Value: asPlayed, Label: d.Say(i18n.NumbersAsGame)},
		widgets.Option[numbering]{ID: "numbers-from-one", Value: fromOne, Label: d.Say(i18n.NumbersFromOne)},
		widgets.Option[numbering]{ID: "numbers-none", Value: noNumbers, Label: d.Say(i18n.NumbersNone)},
	)
	caption := widgets.Field{
		ID: "caption", Label: d.Say(i18n.DiagramCaption), Hint: d.Say(i18n.DiagramCaption), Value: &d.caption, Limit: longestCaption, Lines: 2,
	}
	save := func(id input.ID, format string, do func()) widgets.Button {
		return d.Nav.Closing(widgets.Button{ID: id, Icon: sprites.IconSave, Label: format, Spoken: d.Say(i18n.SaveAsFormat, format), Do: do})
	}
	controls := screen.Stack(
		layout.If(d.given.Position.MoveCount() > 0, screen.Stack(d.firstMoveRow(), numbers)),
		layout.If(len(d.given.Marks) > 0, d.UI.Switch("marks", d.Say(i18n.DiagramMarks), "", &d.marks, func() {}).Height(widgets.Finger)),
		d.UI.Field(caption),
		d.UI.Buttons(screen.Primary(save("save-png", "PNG", d.savePNG)), save("save-svg", "SVG", d.saveSVG)),
	)
	preview := d.preview()
	height := func(room float64) float64 { return max(smallest, min(largest, room)) }
	if d.SafeArea.W > max(d.SafeArea.H, screen.ColumnWidth+smallest+frame/2) {
		return layout.Row(widgets.Wide, preview.Height(height(d.SafeArea.H-frame)).Top(), controls.Width(screen.ColumnWidth))
	}
	return screen.Stack(preview.Height(height(d.SafeArea.H-frame-controls.Measure(screen.ColumnWidth).Least)), controls)
}

// firstMoveRow has the number between its two buttons in a field, as a long game would take many taps.
func (d *diagramDialog) firstMoveRow() layout.Box {
	title, moves := d.Say(i18n.NumberedFrom), d.given.Position.MoveCount()
	changed := func() {
		if d.numbering == noNumbers {
			d.numbering = asPlayed
		}
	}
	step := func(id input.ID, icon sprites.Icon, label i18n.Text, to int) layout.Box {
		b := screen.Bare(d.Button(id, icon, label, func() {
			d.from = strconv.Itoa(to)
			changed()
			d.Announce(d.from)
		}))
		b.Spoken, b.Repeats = title+": "+b.Label, true
		return d.UI.Button(screen.Enabled(b, to >= 1 && to <= moves))
	}
	typed := func() {
		if d.from != "" {
			d.from = strconv.Itoa(d.first())
		}
		changed()
	}
	field := widgets.Field{ID: "from", Label: title, Hint: "1", Value: &d.from, Limit: 5, Literal: true, Changed: typed}
	return d.UI.Card(layout.Row(0,
		d.UI.Text(title, widgets.Body).Pad(12, 2),
		step("from-less", sprites.IconMinus, i18n.Less, d.first()-1),
		d.UI.Field(field).Size(56, widgets.Finger),
		step("from-more", sprites.IconPlus, i18n.Larger, d.first()+1),
	)).Height(48)
}

func (d *diagramDialog) preview() layout.Box {
	drawing := d.drawing()
	return d.UI.Box(widgets.Node{Label: d.Say(i18n.DiagramPreview), Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		zoom := min(r.W/diagram.Width, r.H/drawing.Height)
		paper := r.Centred(diagram.Width*zoom, drawing.Height*zoom)
		c.Round(paper, widgets.Tight, paint.Plain)
		c.Outline(paper, widgets.Tight, 1, widgets.Hairline)
		paintDrawing(c, drawing, paint.Vec{X: paper.X, Y: paper.Y}, zoom)
	}})
}

func (d *diagramDialog) fileName(extension string) string {
	p := d.given.Position
	return "fiverow-" + p.Rules().Game.String() + "-diagram-" + strconv.Itoa(p.MoveCount()) + "." + extension
}

func (d *diagramDialog) saveSVG() { d.Host.Export(d.fileName("svg"), d.drawing().SVG()) }

// savePNG makes a picture that is 13 cm wide at 300 dots an inch, unless very many notes make that too large.
func (d *diagramDialog) savePNG() {
	const sharp, mostPixels = 2.5, 8 << 20
	drawing := d.drawing()
	scale := min(sharp, math.Sqrt(mostPixels/(diagram.Width*drawing.Height)))
	img := image.NewRGBA(image.Rect(0, 0, int(diagram.Width*scale), int(drawing.Height*scale)))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	c := paint.Canvas{Scale: scale, Language: string(drawing.Language)}
	c.Frame(paint.Image{RGBA: img}, func() { paintDrawing(&c, drawing, paint.Vec{}, 1) })
	grey := image.NewGray(img.Rect)
	for i := range grey.Pix {
		grey.Pix[i] = img.Pix[4*i+1]
	}
	d.exportPNG(d.fileName("png"), grey)
}

// paintDrawing paints a drawing with its top left at a corner. However small it is, no line is thinner than a pixel.
func paintDrawing(c *paint.Canvas, drawing *diagram.Drawing, corner paint.Vec, zoom float64) {
	ink := func(t diagram.Tone) paint.Ink { return paint.Ink(t)*0x01010100 | 0xff }
	stroke := func(width float64) float64 { return max(1/c.Scale, width*zoom) }
	// Unlike a disc, the round end of a line can stand between pixels.
	disc := func(at paint.Vec, diameter float64, t diagram.Tone) {
		c.Line(at, at.Plus(paint.Vec{X: 0.001}), diameter, ink(t))
	}
	for _, s := range drawing.Shapes {
		at, to := corner.Plus(paint.Vec{X: s.X, Y: s.Y}.Times(zoom)), corner.Plus(paint.Vec{X: s.ToX, Y: s.ToY}.Times(zoom))
		switch {
		case s.Kind == diagram.Text:
			c.Text(s.Text, paint.Font{Size: s.Size * zoom, Bold: s.Bold}, at, paint.Centre, ink(s.Tone))
		case s.Kind == diagram.Disc && s.Rim > 0:
			disc(at, s.Size*zoom, s.Tone.Contrast())
			disc(at, s.Size*zoom-2*stroke(s.Rim), s.Tone)
		case s.Kind == diagram.Disc:
			disc(at, s.Size*zoom, s.Tone)
		case s.X == s.ToX || s.Y == s.ToY:
			width := c.Snap(stroke(s.Size))
			line := paint.Rect{X: min(at.X, to.X), Y: min(at.Y, to.Y), W: math.Abs(to.X - at.X), H: math.Abs(to.Y - at.Y)}
			c.Fill(line.Inset(-width/2, -width/2), ink(s.Tone))
		default:
			c.Line(at, to, stroke(s.Size), ink(s.Tone))
		}
	}
}
