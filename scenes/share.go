package scenes

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"

	"rsc.io/qr"

	"fiverow/internal/board"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// openActions shows a sheet of buttons, each of which closes it.
func (g *Game) openActions(title string, buttons func() []widgets.Button) {
	const columns, height = 3, 80
	g.openDialog(title, func(col *paint.Rect) {
		all := buttons()
		for i := range all {
			all[i] = g.closing(all[i])
		}
		rows := (len(all) + columns - 1) / columns
		g.ui.Toolbar(col.CutTop(float64(rows)*height, 0), columns, all...)
	})
}

func (g *Game) shareButtons(game *store.Game) []widgets.Button {
	name := "fiverow-" + game.Position.Rules().Game.String() + g.now().Format("-2006-01-02")
	return []widgets.Button{
		g.button("send", sprites.IconSend, i18n.SendToFriend, func() { g.send(game) }),
		g.button("export-file", sprites.IconSave, i18n.SaveFile, func() { g.host.Export(name+".five", game.Five()) }),
		g.button("export-picture", sprites.IconPicture, i18n.SavePicture, func() { g.exportPicture(name+".png", game) }),
	}
}

func (g *Game) exportPicture(name string, game *store.Game) {
	const side, margin = 560, 20
	img, c := image.NewRGBA(image.Rect(0, 0, 2*side, 2*side)), paint.Canvas{Scale: 2}
	c.Frame(paint.Image{RGBA: img}, func() {
		whole := paint.Rect{W: side, H: side}
		c.Fill(whole, widgets.Sheet)
		look := board.Look{Squares: game.Squares, Coordinates: true, Numbers: g.settings.MoveNumbers, HideUnder: g.settings.HideUnderDot}
		board.Picture(&c, whole.Inset(margin, margin), game.Position, look, board.Marks{})
	})
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img); err != nil {
		g.reportSent(input.Sent{How: input.Failed})
		return
	}
	g.host.Export(name, file.Bytes())
}

// send shares a game's link. An open game between two people goes on by link, with the friend to move.
func (g *Game) send(game *store.Game) {
	open := !game.Position.Over()
	if open && game.Level == 0 && !game.ByLink {
		game.ByLink, game.Side, game.Redo = true, game.Position.Turn().Other(), nil
	}
	g.store.Save(game)
	g.sent = game.Position
	g.top().enter()
	if game.Level > 0 {
		game = &store.Game{Record: game.Record} // with no ID, so that a reply leaves the game against the computer alone
	}
	base := g.host.Abilities().LinkBase
	link := game.Link(base)
	g.host.Share(link)

	about := g.say(i18n.AboutLink)
	if base == "" {
		about = g.say(i18n.AboutBareLink)
	}
	if open {
		about += " " + g.say(i18n.AboutReply)
	}
	code, err := qr.Encode(link, qr.L)
	g.openDialog(g.say(i18n.SendToFriend), func(col *paint.Rect) {
		if err == nil {
			// In a low window the code stands beside the words.
			side := min(col.W, 280, g.window.Y/g.zoom-230)
			var frame paint.Rect
			if side < 180 {
				side = 190
				frame = col.CutLeft(side, widgets.Wide)
				frame.H = side
				defer func() { col.Y = max(col.Y, side) }()
			} else {
				frame = col.CutTop(side, widgets.Wide)
			}
			picture := paint.Sprite{Name: link, Make: func(size int) *image.RGBA { return qrImage(code, size) }}
			g.ui.Picture(frame, func(c *paint.Canvas, r paint.Rect) { c.Sprite(picture, r.Centre(), side, paint.Plain) })
		} else {
			g.ui.Paragraph(col, g.say(i18n.TooLongForQR), widgets.Small.Centred(), widgets.Gap)
		}
		g.ui.Paragraph(col, about, widgets.Body.Sized(min(15, col.W/12.5)).Centred(), widgets.Gap)
		height := 48.0
		if col.W < 200 {
			height = 2*widgets.Finger + widgets.Gap
		}
		g.offer(col.CutTop(height, 0),
			g.button("copy", sprites.IconClipboard, i18n.CopyLink, func() { g.host.Share(link) }),
			primary(g.button("done", sprites.IconCheck, i18n.Done, g.closeDialog)))
	})
}

// qrImage draws the code with modules of whole pixels, inside the white border that scanners need.
func qrImage(code *qr.Code, size int) *image.RGBA {
	const border = 4
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	module := max(1, size/(code.Size+2*border))
	inset := (size - module*code.Size) / 2
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				draw.Draw(img, image.Rect(0, 0, module, module).Add(image.Pt(inset+x*module, inset+y*module)), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func (g *Game) reportSent(e input.Sent) {
	switch {
	case e.How == input.Copied:
		g.notify(g.say(i18n.LinkCopied))
	case e.How == input.Failed:
		g.notify(g.say(i18n.CouldNotShare))
	case e.Path != "":
		g.notify(g.say(i18n.SavedAs, e.Path))
	}
}

// openFile brings in a game. Whatever was on the table stays there unless the new one can be read.
func (g *Game) openFile(e input.Open) {
	r, source, err := record.Read(e.Data)
	if e.Err != nil {
		err = e.Err
	}
	if err != nil {
		g.explain(i18n.CannotOpen, g.errorWords(err))
		return
	}
	game, arrival := g.store.Import(r, source)
	s := g.resume(game)
	if before := game.Position.Prev(); before != nil && source.Link {
		s.view.Show(before)
		s.show(game.Position)
		s.view.Delay(second / 2)
	}
	if source.Games > 1 {
		g.notify(g.say(i18n.FirstOfSeveral, source.Games))
	}
	if arrival == store.Stale {
		g.notify(g.say(i18n.OldLink))
	}
}
