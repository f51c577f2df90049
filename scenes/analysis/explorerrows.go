package analysis

import (
	"fmt"
	"math"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
)

const (
	explorerPitch = 43.0 // from one row to the next
	explorerRow   = 40.0
	letters       = 26 // so many moves get a sign on the board

	drawnInk paint.Ink = 0x9aa6a6ff
)

// scores writes a result as tables do, with Black's points first.
var scores = map[record.Result]string{record.BlackWon: "1–0", record.WhiteWon: "0–1", record.Drawn: "½–½"}

// list returns the moves, then all the games' sum, and then the games. Just the rows in view are described.
func (e *explorerPane) list() layout.Box {
	var above []layout.Box
	for i, row := range e.moves() {
		above = append(above, e.moveRow(i, row))
	}
	if hidden := len(e.answer.Moves) - len(e.moves()); hidden > 0 {
		above = append(above, e.UI.Button(widgets.Button{ID: "all-moves", Label: e.Count(i18n.MoreMoves, hidden), Size: 14, Do: func() {
			e.allMoves = true
			e.UI.ReturnFocus(exploreID(usualMoves))
			e.present()
		}}))
	}
	above = append(above, e.sumRow())
	count := len(above) + len(e.answer.Reached)
	inView := layout.Of(func(all paint.Rect) {
		for _, i := range e.scroll.Rows(explorerPitch-widgets.Gap, count) {
			place := paint.Rect{X: all.X, Y: all.Y + float64(i)*explorerPitch, W: all.W, H: explorerRow}
			if i < len(above) {
				above[i].At(place)
			} else {
				e.gameRow(i - len(above)).At(place)
			}
		}
	})
	return e.UI.Scrolling(&e.scroll, inView.Height(float64(count)*explorerPitch))
}

// toGames scrolls past the moves.
func (e *explorerPane) toGames() {
	rows := min(len(e.moves())+1, len(e.answer.Moves)) // with the row that stands for the rest
	e.scroll.ScrollTo(float64(rows) * explorerPitch)
}

func exploreID(i int) input.ID { return input.ID("explore-" + strconv.Itoa(i+1)) }

// moveSign returns a move's letter, which is its rank. It warns where the player has lost more often than won.
func moveSign(rank int, row collection.Row) board.Candidate {
	sign := board.Candidate{Move: row.Move, Figure: "·", Best: rank == 0, Loses: row.Lost > row.Won}
	if rank < letters {
		sign.Figure = string(rune('A' + rank))
	}
	if sign.Loses {
		sign.Figure += "?"
	}
	return sign
}

// moveRow has a move with the opening that it makes and how often it was played, above a bar of its results.
func (e *explorerPane) moveRow(rank int, row collection.Row) layout.Box {
	const signSize = 26
	move, opening := e.ShortMove(row.Move), e.OpeningName(openingAfter(e.answered.position, row.Move))
	often := e.Count(i18n.GamesKept, row.Games)
	if opening == "" { // there is no room for both
		often += " · " + e.Say(i18n.Percent, percentOf(row.Games, e.answer.Games))
	}
	return e.UI.Box(widgets.Node{
		ID: exploreID(rank), Role: access.Button, Do: func() { e.playMove(row.Move) },
		Label: widgets.Spoken(coach.MoveName(e.Lang, row.Move), opening, tallyWords(e.Words, row.Tally)),
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			r = r.Inset(6, 0)
			moveSign(rank, row).Draw(c, r.CutLeft(signSize, 6).Centre(), signSize)
			drawTally(c, r, move, opening, often, row.Tally)
		},
	})
}

// sumRow counts the games that reached the position, and heads their list.
func (e *explorerPane) sumRow() layout.Box {
	sum := e.answer.Tally
	title := e.Count(i18n.GamesKept, sum.Games)
	return e.UI.Box(widgets.Node{
		Role: access.Heading, Label: widgets.Spoken(e.Say(i18n.GamesFromHere), tallyWords(e.Words, sum)),
		Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) { drawTally(c, r.Inset(6, 0), title, "", "", sum) },
	})
}

// gameRow opens the ith game. A file's are listed from its end, where the latest stand, as they do at the start of one's own.
func (e *explorerPane) gameRow(i int) layout.Box {
	reach := e.answer.Reached[len(e.answer.Reached)-1-i]
	if e.answered.source.Own() {
		reach = e.answer.Reached[i]
	}
	game := e.answered.games.Summary(reach.Nth)
	occasion := collections.Occasion(game, collections.Longest)
	return e.UI.Box(widgets.Node{
		ID: input.ID("game-" + strconv.Itoa(i+1)), Role: access.Button, Do: func() { e.openGame(reach) },
		Label: widgets.Spoken(collections.Players(e.Words, game, collections.Longest), e.Say(words.ResultTexts[game.Result]), occasion),
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			r = r.Inset(widgets.Gap, 3)
			names, small := widgets.Body.Sized(13), widgets.Small.Sized(12)
			players := collections.Fitted(names, r.W, func(n int) string { return collections.Players(e.Words, game, n) })
			detail := collections.Fitted(small, r.W, func(n int) string {
				return collections.Join(scores[game.Result], collections.Occasion(game, n))
			})
			collections.DrawLine(c, r.CutTop(r.H/2, 0), players, names)
			collections.DrawLine(c, r, detail, small)
		},
	})
}

// drawTally paints a title with a remark beside it and a figure at the far end, above a bar of results with the player's own score.
func drawTally(c *paint.Canvas, r paint.Rect, title, remark, figure string, t collection.Tally) {
	const barHeight, scoreWidth = 14, 74
	strong, plain, small := widgets.Strong.Sized(14), widgets.Body.Sized(13), widgets.Small.Sized(12)
	small.Align = paint.Right
	r = r.Inset(0, 3)
	top := r.CutTop(r.H-barHeight-2, 1)
	collections.DrawLine(c, top, title, strong)
	top.CutLeft(strong.Width(title), 6)
	squeeze := min(1, (top.W-widgets.Tight)/max(1, plain.Width(remark)+small.Width(figure)))
	collections.DrawLine(c, top, remark, plain.Sized(plain.Size*squeeze))
	collections.DrawLine(c, top, figure, small.Sized(small.Size*squeeze))

	r.H = barHeight
	if t.Won+t.Drawn+t.Lost > 0 {
		score := fmt.Sprintf("+%d =%d −%d", t.Won, t.Drawn, t.Lost)
		if t.Lost > t.Won {
			small.Ink, small.Bold = widgets.Warning, true
		}
		collections.DrawLine(c, r.CutRight(max(scoreWidth, small.Width(score)), widgets.Tight), score, small)
	}
	drawResults(c, r, t)
}

// drawResults paints Black's wins, the draws and White's wins, always in that order, each with its share if that fits.
// Games with no result are left out.
func drawResults(c *paint.Canvas, bar paint.Rect, t collection.Tally) {
	const radius = 4
	font, ended := paint.Font{Size: 10.5, Bold: true}, t.Black+t.Draws+t.White
	rest := bar
	for _, part := range []struct {
		games     int
		face, ink paint.Ink
	}{{t.Black, widgets.Coal, widgets.Chalk}, {t.Draws, drawnInk, widgets.Coal}, {t.White, widgets.Chalk, widgets.Coal}} {
		if part.games == 0 {
			continue
		}
		place := rest.CutLeft(bar.W*float64(part.games)/float64(ended), 0)
		c.Clipped(place, func() { c.Round(bar, radius, part.face) })
		if figure := strconv.Itoa(percentOf(part.games, ended)) + "%"; font.Width(figure)+2 <= place.W {
			c.Text(figure, font, place.Centre(), paint.Centre, part.ink)
		}
	}
	c.Outline(bar, radius, 1, widgets.Muted.Faded(0.5))
}

// tallyWords says what a row's figures and its bar show.
func tallyWords(w words.Words, t collection.Tally) string {
	var results, own string
	if ended := t.Black + t.Draws + t.White; ended > 0 {
		results = w.Say(i18n.ResultShares, percentOf(t.Black, ended), percentOf(t.Draws, ended), percentOf(t.White, ended))
	}
	if t.Won+t.Drawn+t.Lost > 0 {
		own = w.Say(i18n.OwnScore, w.Say(i18n.WonAndLost, t.Won, t.Lost)+", "+w.Count(i18n.Draws, t.Drawn))
	}
	return widgets.Spoken(w.Count(i18n.GamesKept, t.Games), results, own)
}

func percentOf(part, whole int) int { return int(math.Round(100 * float64(part) / float64(whole))) }

// openingAfter returns the named opening that a third move makes, and 0 for any other move.
func openingAfter(p *logic.Position, m logic.Move) logic.NamedOpening {
	if p.Ply() != 2 {
		return 0
	}
	next, err := p.Play(m)
	if err != nil {
		return 0
	}
	return next.NamedOpening()
}
