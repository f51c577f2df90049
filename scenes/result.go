package scenes

import (
	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/match"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

// fanfareTicks lets the last piece land before the winner's tune.
const fanfareTicks = 14

// result is a finished game: the final board, who won and why, and what to do next.
type result struct {
	gameScreen
	inAll store.Score // against this level of the computer
	ticks int
	fresh bool // the game has just ended, and was not opened finished
}

func (*result) name() string { return resultName }

// enter is called after every change of the match too.
func (r *result) enter() {
	s := r.session
	if !s.game.Over() {
		r.nav.swap(r.scene(true))
		return
	}
	if s.onChange, s.panel.onMove = r.enter, nil; s.game.Has(match.Computer) && !s.game.Unscored {
		r.inAll = s.store.Score(s.game)
	}
	if s.panel.clearMarks(); r.ticks == 0 {
		r.announce(r.headline() + " " + r.reasonWords(s.game.Position))
	}
}

func (r *result) leave() { r.session.onChange = nil }

func (r *result) update() {
	s := r.session
	s.panel.update()
	outcome := s.game.Position.Outcome()
	if r.ticks++; r.fresh && r.ticks == fanfareTicks && outcome.Won() && s.game.IsHere(outcome.Winner) {
		s.prefs.sound(audio.Win)
	}
}

func (r *result) key(key input.Key) bool {
	if key == input.KeyUndo {
		r.session.undo()
	}
	// A second Enter after the winning move is not meant for Rematch.
	return key == input.KeyUndo || key == input.KeyConfirm && r.fresh && r.ticks < widgets.DoubleTapTicks && r.ui.Focus() == r.nextSteps()[0].ID
}

func (r *result) headline() string {
	game := r.session.game
	switch outcome := game.Position.Outcome(); {
	case !outcome.Won():
		return r.say(i18n.ItsADraw)
	case game.IsHere(outcome.Winner) && !game.BothHere():
		return r.say(i18n.YouWin)
	case game.Has(match.Computer) || game.Seats[outcome.Winner].Name != "":
		return r.say(i18n.Wins, r.playerName(&game.Match, outcome.Winner))
	default:
		return r.say(i18n.Wins, colourText(outcome.Winner))
	}
}

// nextSteps returns the buttons for what to do next, the likeliest first.
func (r *result) nextSteps() []widgets.Button {
	s, game := r.session, r.session.game
	if s.live != nil {
		return r.liveSteps()
	}
	next := []widgets.Button{r.button("rematch", sprites.IconAgain, i18n.Rematch, func() { r.open.next(game.Rematch(), game) })}
	if game.CanOffer(s.us(), match.SlideOn) {
		next = append([]widgets.Button{r.button("slide-on", sprites.IconSlide, i18n.SlideOn, func() { s.agree(match.SlideOn) })}, next...)
	}
	if game.Unsent() {
		next = []widgets.Button{r.button("send", sprites.IconSend, i18n.Send, r.send), next[0]}
	}
	next[0] = primary(next[0])
	return next
}

func (r *result) describe(area paint.Rect) {
	s, l, next := r.session, gameLayout(area), r.nextSteps()
	view := s.panel.in(l.board)
	near := s.game.Colour(match.One)
	view.Look.Homes[near], view.Look.Homes[near.Other()] = l.foot.Centre(), l.head.Centre()
	r.describeHeadline(l.head)
	r.describeScore(l.foot)
	r.describeSteps(l.note, next)
	review := r.button("review", sprites.IconChart, i18n.Review, func() { r.open.review(s.game) })
	r.describeBar(l, r.sayButton(r.button("share", sprites.IconSend, i18n.Share, r.send)), review, func() []widgets.Button { return nil })
	s.panel.describeBoard(view)
	s.panel.describeMoveList(l.moves)
	side := max(l.foot.W*0.37, min(l.foot.W/2, 125)) // over the names, and clear of the score if there is room
	r.describeReactions(l.foot.CutLeft(side, 0), l.foot.CutRight(side, 0))
	r.ui.StartAt(next[0].ID)
}

func (r *result) describeHeadline(area paint.Rect) {
	outcome := r.session.game.Position.Outcome()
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
			onTable(c, r.session.panel.piece(outcome.Winner.Stone(), badgeSize), badge.Centre())
		default:
			widgets.Icon(c, sprites.IconDraw, badge.Centre(), badgeSize, widgets.Cream)
		}
	})
	r.ui.Caption(text, r.headline(), r.reasonWords(r.session.game.Position), style.Sized(min(22, area.H*0.36)))
}

// describeScore adds the score of this game and its rematches. It follows the players, whose colours change.
func (r *result) describeScore(area paint.Rect) {
	r.ui.Picture(area, func(c *paint.Canvas, area paint.Rect) { widgets.Panel(c, area, widgets.Resting) })
	game, detail := r.session.game, ""
	near := game.Colour(match.One)
	wins, draws := game.Score()
	if r.inAll.Won+r.inAll.Lost > wins[near]+wins[near.Other()] {
		detail = r.say(i18n.InAllGames, r.inAll.Won, r.inAll.Lost)
	} else if draws > 0 {
		detail = r.count(i18n.Draws, draws)
	}
	area = area.Inset(widgets.Gap, 2)
	style, middle := widgets.Strong.Centred().Sized(min(16, area.W/14)).In(widgets.Muted), max(62, area.W*0.32)
	if detail == "" {
		middle = max(46, area.W*0.26) // leaves more for the names
	}
	left := area.CutLeft((area.W-middle)/2, 0)
	right := area.CutRight(left.W, 0)
	r.ui.Text(left, r.playerName(&game.Match, near), style)
	r.ui.Caption(area, r.say(i18n.Score, wins[near], wins[near.Other()]), detail, widgets.Title.Centred().Sized(min(28, area.H*0.5, area.W/3.6)))
	r.ui.Text(right, r.playerName(&game.Match, near.Other()), style)
}
