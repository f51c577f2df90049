package scenes

import (
	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// fanfareTicks lets the last piece land before the winner's tune.
const fanfareTicks = 14

// result is a finished game: the final board, who won and why, and what to do next.
type result struct {
	*session
	score store.Score
	ticks int
	fresh bool // the game has just ended, and was not opened finished
}

func (*result) name() string { return "result" }

func (r *result) enter() {
	r.try, r.score = nil, r.tally()
	r.view.Lock(true)
	if r.ticks == 0 {
		r.host.Announce(r.headline() + " " + r.reasonWords(r.position()))
	}
}

// tally returns the running score, or for a game that is no part of it that game's own.
func (r *result) tally() store.Score {
	switch outcome := r.position().Outcome(); {
	case !r.game.Unscored:
		return r.store.Score(r.game)
	case !outcome.Won():
		return store.Score{Drawn: 1}
	case outcome.Winner == r.game.Side:
		return store.Score{Won: 1}
	}
	return store.Score{Lost: 1}
}

func (r *result) update() {
	r.table.update()
	outcome := r.position().Outcome()
	if r.ticks++; r.fresh && r.ticks == fanfareTicks && outcome.Won() && r.ours(outcome.Winner) {
		r.sound(audio.Win)
	}
}

func (r *result) key(key input.Key) bool {
	if key == input.KeyUndo {
		r.undo()
	}
	return key == input.KeyUndo || key == input.KeyConfirm && r.fresh && r.echo > 0
}

func (r *result) headline() string {
	switch outcome := r.position().Outcome(); {
	case !outcome.Won():
		return r.say(i18n.ItsADraw)
	case !r.ours(outcome.Winner.Other()):
		return r.say(i18n.YouWin)
	case r.game.Level > 0:
		return r.say(i18n.Wins, levelText(r.game.Level))
	default:
		return r.say(i18n.Wins, colourText(outcome.Winner))
	}
}

func (r *result) describe(area paint.Rect) {
	s := newStage(area, false)
	r.describeHeadline(s.head)
	r.describeScore(s.foot)

	next := []widgets.Button{r.button("rematch", sprites.IconAgain, i18n.Rematch, r.rematch)}
	if r.position().Outcome().Reason == logic.ByStones {
		next = append([]widgets.Button{r.button("slide-on", sprites.IconSlide, i18n.SlideOn, r.slideOn)}, next...)
	}
	if r.game.ByLink && r.undone() != nil { // our move ended it, and the friend has yet to hear
		next = []widgets.Button{r.button("send", sprites.IconSend, i18n.Send, func() { r.send(r.game) }), next[0]}
	}
	next[0] = primary(next[0])
	r.offer(s.note, next...)
	review := r.button("review", sprites.IconChart, i18n.Review, func() { r.push(newReview(r.Game, r.game)) })
	r.toolbar(s, r.menuButton(), r.undoButton(), review, r.moreButton(func() []widgets.Button { return nil }))
	r.describeBoard(s.board, r.look())
	r.ui.StartAt(next[0].ID)
}

func (r *result) describeHeadline(area paint.Rect) {
	outcome := r.position().Outcome()
	r.ui.Picture(area, func(c *paint.Canvas, area paint.Rect) {
		c.Round(area, widgets.Radius, widgets.Accent.Faded(0.16))
		c.Outline(area, widgets.Radius, 2, widgets.Accent)
	})
	style, text := widgets.Title, area.Inset(10, 3)
	var badge paint.Rect
	if area.H >= 110 {
		badge, style = text.CutTop(badgeSize+widgets.Gap, 0).Moved(0, widgets.Tight), style.Centred()
	} else if area.W >= 260 {
		badge = text.CutLeft(badgeSize, 10)
	}
	r.ui.Picture(badge, func(c *paint.Canvas, badge paint.Rect) {
		switch {
		case badge.W == 0:
		case outcome.Won():
			onTable(c, r.piece(outcome.Winner.Stone(), badgeSize), badge.Centre())
		default:
			widgets.Icon(c, sprites.IconDraw, badge.Centre(), badgeSize, widgets.Cream)
		}
	})
	r.ui.Caption(text, r.headline(), r.reasonWords(r.position()), style.Sized(min(22, area.H*0.36)))
}

func (r *result) describeScore(area paint.Rect) {
	r.ui.Picture(area, func(c *paint.Canvas, area paint.Rect) { widgets.Panel(c, area, widgets.Resting) })
	side, draws := r.game.Side, ""
	if r.score.Drawn > 0 {
		draws = r.count(i18n.Draws, r.score.Drawn)
	}
	area = area.Inset(widgets.Gap, 2)
	style, middle := widgets.Strong.Centred().Sized(min(16, area.W/14)).In(widgets.Muted), max(62, area.W*0.32)
	left := area.CutLeft((area.W-middle)/2, 0)
	right := area.CutRight(left.W, 0)
	r.ui.Text(left, r.playerName(r.game, side), style)
	r.ui.Caption(area, r.say(i18n.Score, r.score.Won, r.score.Lost), draws, widgets.Title.Centred().Sized(min(28, area.H*0.5, area.W/3.6)))
	r.ui.Text(right, r.playerName(r.game, side.Other()), style)
}

func (r *result) rematch() {
	like := *r.game
	like.Side = like.Side.Other()
	r.begin(r.position().Rules(), like)
}

func (r *result) slideOn() {
	if p, err := r.position().SlideOn(); err == nil {
		r.jump(p)
		r.commit()
	}
}
