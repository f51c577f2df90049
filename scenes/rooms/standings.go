package rooms

import (
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// The heights of a line of the standings: the greatest, the least that can be pressed, and the least that can be read from afar.
const tallestLine, pressableLine, lowestLine = 68.0, 34.0, 21.0

// tableShape is how the standings are laid out.
type tableShape struct {
	columns int
	line    float64 // the height of each
}

// fitTable returns the fewest columns in which all lines are high enough to press, or else the most that are allowed.
func fitTable(players int, height float64, mostColumns int) (shape tableShape) {
	for shape.columns < mostColumns && shape.line < pressableLine {
		shape.columns++
		lines := max(1, (players+shape.columns-1)/shape.columns)
		shape.line = max(lowestLine, min(tallestLine, (height-0.01)/float64(lines)))
	}
	return shape
}

// table lists players, down each column.
func (s *scene) table(players []live.Standing, shape tableShape) layout.Box {
	var columns []layout.Box
	for column := range slices.Chunk(players, max(1, (len(players)+shape.columns-1)/shape.columns)) {
		var lines []layout.Box
		for _, p := range column {
			lines = append(lines, s.line(p, shape.line))
		}
		columns = append(columns, layout.Column(0, append(lines, layout.Space())...))
	}
	return layout.Grid(shape.columns, widgets.Gap, columns...)
}

// stateWords says why a player is not at a board, or is empty.
func stateWords(w words.Words, p live.Standing) string {
	text := map[live.Status]i18n.Text{live.Waiting: i18n.IsLate, live.Left: i18n.HasLeft, live.Removed: i18n.IsRemoved}[p.Status]
	if text == "" && p.Away {
		text = i18n.IsNotThere
	}
	return w.Say(text)
}

// line is one player. The host can press it.
func (s *scene) line(p live.Standing, height float64) layout.Box {
	scored, own := s.room.Round > 0, p.ID == s.room.Me
	if s.room.Over {
		p.Away = false
	}
	state := stateWords(s.Words, p)
	node := widgets.Node{Role: access.Text, Label: widgets.Spoken(p.Name, state)}
	if scored {
		node.Label = widgets.Spoken(strconv.Itoa(p.Place), p.Name, s.Say(i18n.PointsAre, pointsText(p.Points)), state)
	}
	if s.room.Hosting && height >= pressableLine {
		node.ID, node.Role, node.Do = playerID(p.ID), access.Button, func() { s.host.openPlayer(p.ID) }
	}
	node.Draw = func(c *paint.Canvas, r paint.Rect, pointer widgets.State) {
		r = r.Inset(0, min(3, height/22))
		widgets.Panel(c, r, pointer)
		if own {
			c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
			c.Outline(r, widgets.Radius, 2, widgets.Accent)
		}
		style := widgets.Strong.Sized(min(r.W/10, max(13, 0.45*height)))
		r = r.Inset(0.45*style.Size, 0)
		if scored {
			c.Text(strconv.Itoa(p.Place), paint.Font{Size: 0.85 * style.Size}, r.CutLeft(1.1*style.Size, 4).Centre(), paint.Centre, widgets.Muted)
			points := pointsText(p.Points)
			c.Text(points, style.Font, r.CutRight(style.Width(points), 0.4*style.Size).Centre(), paint.Centre, widgets.Accent)
		}
		badge := r.CutLeft(min(1.6*style.Size, r.H-4), 0.35*style.Size)
		drawBadge(c, p, badge)
		if state != "" {
			style.Ink = widgets.Muted
		}
		drawName(c, p.Name, style, r)
	}
	return s.UI.Box(node).Height(height)
}

func playerID(id live.PlayerID) input.ID { return input.ID("player-" + strconv.Itoa(int(id))) }

// playerInks tell players apart from afar. Coal can be read on each.
var playerInks = [...]paint.Ink{0xffc93cff, 0x7fd8f0ff, 0xff9aa8ff, 0x9be27fff, 0xc9a9ffff, 0xffae6bff, 0x6fe0c6ff, 0xf2a6e3ff}

// drawBadge paints a player's initial on a disc, or a sign for one who is not there.
func drawBadge(c *paint.Canvas, p live.Standing, r paint.Rect) {
	side, at := min(r.W, r.H), r.Centre()
	switch {
	case p.Status == live.Left || p.Status == live.Removed:
		widgets.Icon(c, sprites.IconClose, at, 0.75*side, widgets.Muted)
	case p.Away:
		widgets.Icon(c, sprites.IconHourglass, at, 0.8*side, widgets.Muted)
	default:
		initial := []rune(strings.ToUpper(p.Name) + " ")[:1]
		c.Disc(at, side, playerInks[uint(p.ID)%uint(len(playerInks))])
		c.Text(string(initial), paint.Font{Size: 0.56 * side, Bold: true}, at, paint.Centre, widgets.Coal)
	}
}

// drawName paints a name on one line. One that is too long gets a little smaller, and then loses its middle:
// the end may be the number that tells two namesakes apart.
func drawName(c *paint.Canvas, name string, style widgets.Style, r paint.Rect) {
	const kept = 2 // letters at the end
	if width := style.Width(name); width > r.W {
		style.Size = max(float64(int(style.Size*r.W/width)), 0.78*style.Size)
	}
	letters := []rune(name)
	for n := len(letters) - kept - 1; n > 0 && style.Width(name) > r.W; n-- {
		name = string(letters[:n]) + "…" + string(letters[len(letters)-kept:])
	}
	c.Text(name, style.Font, paint.Vec{X: r.X + r.W*float64(style.Align), Y: r.Centre().Y}, style.Align, style.Ink)
}

func icon(k *screen.Kit, which sprites.Icon, size float64, ink paint.Ink) layout.Box {
	return k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, which, r.Centre(), size, ink) })
}
