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
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// formatOffer is a row of the dialog of formats, and what that format would leave out of the game.
type formatOffer struct {
	row     widgets.Row
	leftOut string
}

// OfferFormats lists other programs' formats, of which some cannot hold every game, or not all of it.
func (s *Sharing) OfferFormats(game *store.Game) {
	offer := func(format record.Format, extension, name string, about i18n.Text) formatOffer {
		data, warnings, err := game.Record().Export(format)
		if err != nil {
			about = i18n.FormatCannotHold
		}
		save := widgets.Button{
			ID: input.ID("export-" + extension), Icon: sprites.IconSave, Label: name, Disabled: err != nil,
			Do: func() { s.Host.Export(s.FileName(game, "."+extension), data) },
		}
		return formatOffer{widgets.Row{Button: s.Nav.Closing(save), Detail: s.Say(about)}, strings.Join(s.WarningLines(warnings), "\n")}
	}
	offers := []formatOffer{
		offer(record.SGFFormat, "sgf", "SGF", i18n.AboutSGF),
		offer(record.PSQFormat, "psq", "Piskvork (.psq)", i18n.AboutPSQ),
	}
	s.Nav.OpenCutDialog(s.Say(i18n.OtherFormats), func(col *paint.Rect) {
		for _, o := range offers {
			s.UI.Row(o.row).At(col.CutTop(60, widgets.Gap))
			if o.leftOut != "" {
				s.UI.CutParagraph(col, o.leftOut, widgets.Small, widgets.Wide)
			}
		}
	})
}

func (s *Sharing) ExportPicture(name string, game *store.Game) {
	const side, margin = 560, 20
	img, c := image.NewRGBA(image.Rect(0, 0, 2*side, 2*side)), paint.Canvas{Scale: 2, Theme: s.Prefs.Theme(), Palette: widgets.Palette}
	c.Frame(paint.Image{RGBA: img}, func() {
		whole := paint.Rect{W: side, H: side}
		c.Fill(whole, widgets.Sheet)
		look := board.Look{Squares: game.Squares, Coordinates: true, Numbers: s.Prefs.MoveNumbers, HideUnder: s.Prefs.HideUnderDot}
		board.Picture(&c, whole.Inset(margin, margin), game.Position, look, board.Marks{})
	})
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		s.Report(input.Sent{How: input.Failed})
		return
	}
	s.Host.Export(name, file.Bytes())
}
