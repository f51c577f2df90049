package share

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"slices"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// fileButtons returns a button for each kind of file that can hold the game.
func (d *dialog) fileButtons() []widgets.Button {
	return slices.Concat(
		[]widgets.Button{
			d.Nav.Closing(d.Button("export-picture", sprites.IconPicture, i18n.AsPicture, d.savePicture)),
			d.Nav.Closing(d.Button("export-file", sprites.IconSave, i18n.AsFile, d.saveRecord)),
		},
		d.formatButton(record.SGFFormat, "sgf", "SGF"),
		d.formatButton(record.PSQFormat, "psq", "Piskvork"),
	)
}

// fileName names a file for the game by its rules and today's date.
func (d *dialog) fileName(extension string) string {
	return "fiverow-" + d.Game.Position.Rules().Game.String() + zone.In(d.Now()).Format("-2006-01-02.") + extension
}

func (d *dialog) saveRecord() { d.Host.Export(d.fileName("five"), d.Game.Record().Five()) }

// formatButton saves the game in another program's format, and says what that has left out. It is none if the format cannot hold the game.
func (d *dialog) formatButton(format record.Format, extension, name string) []widgets.Button {
	_, _, err := d.Game.Record().Export(format)
	if err != nil {
		return nil
	}
	save := func() {
		data, warnings, _ := d.Game.Record().Export(format) // anew, since a live game may have gone on
		d.Host.Export(d.fileName(extension), data)
		if len(warnings) > 0 {
			d.Nav.Explain(i18n.AboutThisFile, strings.Join(d.WarningLines(warnings), "\n"))
		}
	}
	export := widgets.Button{ID: input.ID("export-" + extension), Icon: sprites.IconFolder, Label: name, Do: save}
	return []widgets.Button{d.Nav.Closing(export)}
}

// savePicture hands the player a PNG of the board.
func (d *dialog) savePicture() {
	const side, margin = 560, 20
	img := image.NewRGBA(image.Rect(0, 0, 2*side, 2*side))
	c := paint.Canvas{Scale: 2, Theme: d.Prefs.Theme(), Palette: widgets.Palette}
	c.Frame(paint.Image{RGBA: img}, func() {
		whole := paint.Rect{W: side, H: side}
		c.Fill(whole, widgets.Sheet)
		look := board.Look{Squares: d.Game.Squares, Coordinates: true, Numbers: d.Prefs.MoveNumbers, HideUnder: d.Prefs.HideUnderDot}
		board.Picture(&c, whole.Inset(margin, margin), cmp.Or(d.Analysed, d.Game.Position), look, board.Marks{})
	})
	d.exportPNG(d.fileName("png"), img)
}

func (s *Sharing) exportPNG(name string, img image.Image) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, img)
	if err != nil {
		s.Report(input.Sent{How: input.Failed})
		return
	}
	s.Host.Export(name, file.Bytes())
}
