package share

import (
	"bytes"
	"image"
	"image/png"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// offerFormats lists other programs' formats, of which some cannot hold every game, or not all of it.
func (s *Sharing) offerFormats(game *store.Game) {
	sgf := s.formatOffer(game, record.SGFFormat, "sgf", "SGF", i18n.AboutSGF)
	psq := s.formatOffer(game, record.PSQFormat, "psq", "Piskvork (.psq)", i18n.AboutPSQ)
	s.Nav.OpenDialog(s.Say(i18n.OtherFormats), func() layout.Box { return layout.Column(12, sgf, psq) })
}

// formatOffer is the row that saves a game in a format, above what that format would leave out of it.
func (s *Sharing) formatOffer(game *store.Game, format record.Format, extension, name string, about i18n.Text) layout.Box {
	data, warnings, err := game.Record().Export(format)
	if err != nil {
		about = i18n.FormatCannotHold
	}
	save := widgets.Button{
		ID: input.ID("export-" + extension), Icon: sprites.IconSave, Label: name, Disabled: err != nil,
		Do: func() { s.Host.Export(s.FileName(game, "."+extension), data) },
	}
	return layout.Column(widgets.Tight,
		s.UI.Row(widgets.Row{Button: s.Nav.Closing(save), Detail: s.Say(about)}),
		s.UI.Paragraph(strings.Join(s.WarningLines(warnings), "\n"), widgets.Small),
	)
}

// ExportPicture hands the player a PNG of a game's board.
func (s *Sharing) ExportPicture(name string, game *store.Game) {
	const side, margin = 560, 20
	img := image.NewRGBA(image.Rect(0, 0, 2*side, 2*side))
	c := paint.Canvas{Scale: 2, Theme: s.Prefs.Theme(), Palette: widgets.Palette}
	c.Frame(paint.Image{RGBA: img}, func() {
		whole := paint.Rect{W: side, H: side}
		c.Fill(whole, widgets.Sheet)
		look := board.Look{Squares: game.Squares, Coordinates: true, Numbers: s.Prefs.MoveNumbers, HideUnder: s.Prefs.HideUnderDot}
		board.Picture(&c, whole.Inset(margin, margin), game.Position, look, board.Marks{})
	})
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, img)
	if err != nil {
		s.Report(input.Sent{How: input.Failed})
		return
	}
	s.Host.Export(name, file.Bytes())
}
