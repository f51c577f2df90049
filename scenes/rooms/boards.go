package rooms

import (
	"strconv"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// narrowestTile is the least width of a game's tile, in which its stones can still be told apart.
const narrowestTile = 62

// nameHeight returns the height of each of the two lines below a tile's board.
func nameHeight(width float64) float64 { return min(36, max(14, 0.13*width)) }

func tileHeight(width float64) float64 { return width + 2*nameHeight(width) }

// fitBoards returns the columns in which some games' tiles are largest in a room, and the width that they then take.
// If too many are left for the room's height, they go on below it.
func fitBoards(games int, room paint.Rect) (columns int, width float64) {
	const worthAColumn = 1.06 // tiles that are hardly larger do not make up for a ragged last row
	columns = layout.Columns(room.W, narrowestTile, widgets.Gap)
	largest, width := float64(narrowestTile), room.W
	for n := 1; n <= games; n++ {
		rows := float64((games + n - 1) / n)
		side := (room.W+widgets.Gap)/float64(n) - widgets.Gap
		for side > largest && rows*(tileHeight(side)+widgets.Gap)-widgets.Gap > room.H {
			side--
		}
		if side > largest {
			columns, largest, width = n, worthAColumn*side, float64(n)*(side+widgets.Gap)-widgets.Gap
		}
	}
	return columns, width
}

// boards is a tile for each game of the round, in a grid of some width.
func (s *scene) boards(columns int, width float64) layout.Box {
	side := (width+widgets.Gap)/float64(columns) - widgets.Gap
	var tiles []layout.Box
	for i, game := range s.room.Games {
		tiles = append(tiles, s.tile(input.ID("board-"+strconv.Itoa(i+1)), game).Height(tileHeight(side)))
	}
	return layout.Grid(columns, widgets.Gap, tiles...).Widths(0, width)
}

// boardOf returns a game as it was last seen, or as it began.
func boardOf(room *session.Room, code string) session.Board {
	if seen, ok := room.Boards[code]; ok {
		return seen
	}
	return session.Board{Match: room.Start}
}

// clockOf returns a colour's clock on a board that is watched.
func clockOf(b *session.Board, c logic.Colour, now time.Time) session.Clock {
	left := (b.Left(c, now) + time.Second - 1).Truncate(time.Second)
	return session.Clock{Left: left, Running: b.Running() && b.Turn() == c, PerMove: b.Clock.PerMove}
}

// tile is a game's board above its two players, each with their score or their clock.
func (s *scene) tile(id input.ID, game live.Pairing) layout.Box {
	room := s.room
	b, names := boardOf(room, game.Code), namesOf(room.Room, game)
	_, seen := room.Boards[game.Code]
	ticking := seen && b.Timed() && game.Result == "" && !room.Lost
	draw := func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		widgets.Panel(c, r, state)
		line := nameHeight(r.W)
		margin := max(4, r.W/50)
		board.Picture(c, r.CutTop(r.W, 0).Inset(margin, margin), b.Position, smallLook(s.Prefs), board.Marks{})
		r = r.Inset(1.5*margin, 0).Moved(0, -0.7*margin)
		for _, colour := range logic.Colours {
			at, style := r.CutTop(line, 0), widgets.Body.Sized(0.74*line)
			figure := scoreOf(game, colour)
			if ticking {
				figure = s.TimeLeft(clockOf(&b, colour, s.Now()).Left, b.Clock.PerMove)
			}
			style.Bold = game.Result == winOf(colour) || game.Result == "" && b.Turn() == colour
			if game.Result == winOf(colour) {
				style.Ink = widgets.Accent
			} else if game.Result != "" {
				style.Ink = widgets.Muted
			}
			stone := board.Piece{Piece: colour.Stone(), Wooden: board.Wooden(b.Position), Size: 0.66 * line}
			panel.OnTable(c, stone, at.CutLeft(stone.Size, 0.2*line).Centre())
			c.Text(figure, style.Font, at.CutRight(style.Width(figure), 2).Centre(), paint.Centre, style.Ink)
			drawName(c, names[colour], style, at)
		}
	}
	label := widgets.Spoken(gameWords(s.Words, room.Room, game), resultWords(s.Words, room.Room, game))
	watch := func() {
		if _, own := colourIn(game, room.Me); own && game.Result == "" && !room.Hosting {
			s.seat()
		} else {
			s.Nav.Push(newWatch(s.host, game))
		}
	}
	return s.UI.Box(widgets.Node{ID: id, Role: access.Button, Label: label, Ticking: ticking, Do: watch, Draw: draw})
}

// smallLook is for a board that is too small for coordinates and numbers.
func smallLook(p *screen.Prefs) board.Look {
	return board.Look{Squares: p.Squares, HideUnder: p.HideUnderDot}
}
