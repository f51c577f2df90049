package scenes

import (
	"bytes"
	"image"
	"image/png"

	"fiverow/internal/board"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

// offerFormats lists other programs' formats, of which some cannot hold every game.
func (s *sharing) offerFormats(game *store.Game) {
	format := func(extension, name string, about i18n.Text, write func() ([]byte, error)) widgets.Row {
		data, err := write()
		if err != nil {
			about = i18n.FormatCannotHold
		}
		save := widgets.Button{
			ID: input.ID("export-" + extension), Icon: sprites.IconSave, Label: name, Disabled: err != nil,
			Do: func() { s.host.Export(s.fileName(game, "."+extension), data) },
		}
		return widgets.Row{Button: s.nav.closing(save), Detail: s.say(about)}
	}
	rows := []widgets.Row{format("sgf", "SGF", i18n.AboutSGF, game.Record().SGF), format("psq", "Piskvork (.psq)", i18n.AboutPSQ, game.Record().PSQ)}
	s.nav.openDialog(s.say(i18n.OtherFormats), func(col *paint.Rect) {
		for _, row := range rows {
			s.ui.Row(col.CutTop(60, widgets.Gap), row)
		}
	})
}

func (s *sharing) exportPicture(name string, game *store.Game) {
	const side, margin = 560, 20
	img, c := image.NewRGBA(image.Rect(0, 0, 2*side, 2*side)), paint.Canvas{Scale: 2, Theme: s.prefs.theme(), Palette: widgets.Palette}
	c.Frame(paint.Image{RGBA: img}, func() {
		whole := paint.Rect{W: side, H: side}
		c.Fill(whole, widgets.Sheet)
		look := board.Look{Squares: game.Squares, Coordinates: true, Numbers: s.prefs.MoveNumbers, HideUnder: s.prefs.HideUnderDot}
		board.Picture(&c, whole.Inset(margin, margin), game.Position, look, board.Marks{})
	})
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		s.report(input.Sent{How: input.Failed})
		return
	}
	s.host.Export(name, file.Bytes())
}
