package analysis

import (
	"math"
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// lineRow is how one of the engine's lines looks in its pane: its sign, its first move and its prospect, and below them the rest.
type lineRow struct {
	sign     board.Candidate
	move     string
	prospect string
	rest     []string
	spoken   string
	lit      bool // the board shows this line
}

// newLineRow puts a line into words. The best line has rank 0.
func newLineRow(w words.Words, mover logic.Colour, rank int, l think.Line) lineRow {
	row := lineRow{sign: candidate(rank, l), move: w.ShortMove(l.Moves[0]), prospect: prospectWords(w, mover, l)}
	for _, m := range l.Moves[1:] {
		row.rest = append(row.rest, w.ShortMove(m))
	}
	first := coach.MoveName(w.Lang, l.Moves[0]) + ": " + row.prospect
	row.spoken = first + ". " + w.Say(i18n.Depth, l.Depth) + ". " + strings.Join(row.rest, " ")
	return row
}

func (row lineRow) draw(c *paint.Canvas, area paint.Rect, state widgets.State) {
	const signSize, leading = 28, 15
	widgets.Panel(c, area, state)
	if row.lit {
		c.Round(area, widgets.Radius, widgets.Accent.Faded(0.16))
		c.Outline(area, widgets.Radius, 1.5, widgets.Accent)
	}
	area = area.Inset(widgets.Gap, 0)
	row.sign.Draw(c, area.CutLeft(signSize, widgets.Gap).Centre(), signSize)

	strong, plain, small := widgets.Strong.Sized(15), widgets.Body.Sized(14), widgets.Small.Sized(12.5)
	plain.Size *= min(1, (area.W-strong.Width(row.move)-widgets.Gap)/plain.Width(row.prospect))
	rest := fillLines(row.rest, small, area.W, max(1, int((area.H-22)/leading)))
	y := area.Centre().Y - leading*float64(len(rest))/2
	c.Text(row.move, strong.Font, paint.Vec{X: area.X, Y: y}, paint.Left, widgets.Cream)
	c.Text(row.prospect, plain.Font, paint.Vec{X: area.Right(), Y: y}, paint.Right, widgets.Cream)
	for i, text := range rest {
		c.Text(text, small.Font, paint.Vec{X: area.X, Y: y + 1 + leading*float64(i+1)}, paint.Left, widgets.Muted)
	}
}

// fillLines breaks moves into at most so many lines of text. It ends with "…" if some are left over.
func fillLines(moves []string, style widgets.Style, width float64, most int) []string {
	if len(moves) == 0 {
		return nil
	}
	lines := []string{""}
	for _, move := range moves {
		if style.Width(lines[len(lines)-1]+move+" …") > width {
			if len(lines) == most {
				lines[most-1] += "…"
				break
			}
			lines = append(lines, "")
		}
		lines[len(lines)-1] += move + "  "
	}
	return lines
}

// candidate returns a line's sign: the mover's chance in percent, or +3 for a win in 3 and −3 for a loss.
func candidate(rank int, l think.Line) board.Candidate {
	sign := board.Candidate{Move: l.Moves[0], Best: rank == 0, Loses: l.LosesIn > 0, Figure: strconv.Itoa(percent(l.Chance)) + "%"}
	if l.WinsIn > 0 {
		sign.Figure = "+" + strconv.Itoa(l.WinsIn)
	} else if sign.Loses {
		sign.Figure = "−" + strconv.Itoa(l.LosesIn)
	}
	return sign
}

// prospectWords says who wins in a line, or else what the mover's chance is.
func prospectWords(w words.Words, mover logic.Colour, l think.Line) string {
	switch {
	case l.WinsIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(mover), l.WinsIn)
	case l.LosesIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(mover.Other()), l.LosesIn)
	}
	return w.Say(i18n.ChanceFor, words.ColourText(mover), percent(l.Chance))
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }
