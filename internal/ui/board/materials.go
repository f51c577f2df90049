package board

import (
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// materials are what one of the boards is made of, and the inks that can be read on it. Light and dark change none of them.
type materials struct {
	slab, hole  paint.Sprite
	bare, side  paint.Ink // the slab's own colour, and that of its thickness
	grid, label paint.Ink
	mark, warn  paint.Ink // advice, and danger
	rim         paint.Ink // the edge round a mark, and the writing on one
	trace       paint.Ink // what the last move left behind
	light       paint.Ink // lies under what is lit
	gleam       paint.Ink // the edge of a dark piece, on a board that would swallow it
}

var boards = map[looks.Board]*materials{
	looks.Wood: {
		slab: paint.Sprite{Name: "board", Make: sprites.Board}, hole: paint.Sprite{Name: "hole", Make: sprites.Hole},
		bare: 0xe6bd7cff, side: 0x8a5a26ff, grid: 0x432a10c4, label: 0x432a10e8,
		mark: 0x00646eff, warn: 0xa81e0aff, rim: widgets.Chalk, trace: 0x5c3a14ff, light: 0xfff3b8ff,
	},
	looks.Slate: {
		slab: paint.Sprite{Name: "slate", Make: sprites.SlateBoard}, hole: paint.Sprite{Name: "slate hole", Make: sprites.SlateHole},
		bare: 0x44505eff, side: 0x1d242dff, grid: 0xc4d2e084, label: 0xdbe5efe8,
		mark: 0x62e6daff, warn: 0xffae70ff, rim: widgets.Coal, trace: 0xc4d2e0ff, light: 0xd8ecff70, gleam: 0xc4d2e0b0,
	},
	looks.Paper: {
		slab: paint.Sprite{Name: "paper", Make: sprites.PaperBoard},
		bare: 0xf8f6eeff, side: 0xcfcabaff, grid: 0x6c9cc8a8, label: 0x4a5058ff,
		mark: 0x007a66ff, warn: 0xc22a14ff, rim: widgets.Chalk, trace: 0x6a7078ff, light: 0xffe14dc8,
	},
}

// The inks of what lies on a piece or a tile, and so is the same on every board.
const (
	brightTeal paint.Ink = 0x35c2aeff
	gold       paint.Ink = 0xfff3b8ff
)

func materialsOf(c *paint.Canvas) *materials { return boards[c.Theme.Board] }

func onPaper(c *paint.Canvas) bool { return c.Theme.Board == looks.Paper }

func (s *materials) ink(danger bool) paint.Ink {
	if danger {
		return s.warn
	}
	return s.mark
}
