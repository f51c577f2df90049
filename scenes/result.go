package scenes

import (
	"strings"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	// badgeTicks is when the badge for a first win comes, after the five has lit up.
	badgeTicks = screen.Second * 3 / 4
	popTicks   = 18
)

// ending is how a game has ended for those at this device.
type ending uint8

const (
	watched ending = iota // someone else has won against someone else
	victory
	defeat
	tie
)

var endingSounds = map[ending]audio.Sound{victory: audio.Win, defeat: audio.Lose, tie: audio.Draw}

// Result is a finished game: the final board, who won and why, and what to do next.
type Result struct {
	gameScreen
	inAll     rating.Score // against this animal
	gain      gain
	rivalGain gain // of the other player here
	ticks     int  // since the last piece landed; until then the screen gives nothing away
	fresh     bool // the game has just ended, and was not opened finished
}

func (*Result) Name() string { return ResultName }

// Enter is called after every change of the match too.
func (r *Result) Enter() {
	s := r.session
	if !s.Game.Over() || s.Game.Forked() {
		r.Nav.Swap(r.scene(true))
		return
	}
	r.gain = gainOf(s.Game, s.Store.Results())
	_, rivalResults := s.Store.RivalResults(s.Game)
	r.rivalGain = gainOf(s.Game, rivalResults)
	s.onChange, s.Panel.OnMove = r.Enter, nil
	if s.Game.Has(match.Computer) && !s.Game.Unscored {
		r.inAll = s.Store.Score(s.Game)
	}
	s.Panel.ClearMarks()
}

// Leave ends the celebration, so that it does not go on after a visit to another screen.
func (r *Result) Leave() {
	r.session.onChange, r.fresh = nil, false
}

func (r *Result) Update() {
	s := r.session
	s.Panel.Update()
	if !r.landed() {
		return
	}
	if r.Celebrating() {
		r.Invalidate(screen.Picture)
	}
	r.ticks++
	switch {
	case r.ticks == 1:
		r.tell()
	case r.ticks == badgeTicks && r.fresh && r.firstWin():
		s.Prefs.PlaySound(audio.Badge)
	}
}

func (r *Result) landed() bool {
	return r.ticks > 0 || r.session.Panel.Board.Landed() || r.session.Prefs.Still()
}

// tell gives the result to the ear, and the next step to the keyboard.
func (r *Result) tell() {
	s := r.session
	if r.UI.Focus() != "" {
		r.UI.ReturnFocus(r.nextSteps()[0].ID)
	}
	r.fresh = r.fresh && !s.Status().Onlooker
	r.Invalidate(screen.Everything)
	r.Announce(strings.Join(append([]string{r.headline(), r.EndWords(&s.Game.Match)}, r.news()...), " "))
	if !r.fresh {
		return
	}
	if sound, ok := endingSounds[r.ending()]; ok {
		s.Prefs.PlaySound(sound)
	}
	if s.Character != nil {
		_, line := r.farewell()
		r.Announce(s.Character.Quote(line))
	}
}

func (r *Result) ending() ending {
	game := r.session.Game
	switch outcome := game.Position.Outcome(); {
	case !outcome.Won():
		return tie
	case game.IsHere(outcome.Winner):
		return victory
	case game.IsHere(outcome.Winner.Other()):
		return defeat
	}
	return watched
}

func (r *Result) firstWin() bool { return r.ending() == victory && r.inAll.Won == 1 }

func (r *Result) Celebrating() bool {
	return r.fresh && r.ticks <= CelebrationTicks && r.ending() == victory && !r.session.Prefs.Still()
}

func (r *Result) farewell() (portrait.Mood, i18n.Text) {
	return r.session.Character.Farewell(r.inAll.Won + r.inAll.Lost)
}

// news returns what the game has brought the player, each in a few words. They stand below the reason.
func (r *Result) news() (lines []string) {
	if r.firstWin() {
		lines = append(lines, r.Say(i18n.FirstWin, r.session.Character.Animal.Name()))
	}
	return append(lines, r.ratingNews()...)
}

func (r *Result) Key(key input.Key) bool {
	if key == input.KeyUndo {
		r.session.Undo()
	}
	// A second Enter after the winning move is not meant for Rematch.
	early := !r.landed() || r.ticks < widgets.DoubleTapTicks && r.UI.Focus() == r.nextSteps()[0].ID
	return key == input.KeyUndo || key == input.KeyConfirm && r.fresh && early
}

func (r *Result) headline() string {
	game := r.session.Game
	switch outcome := game.Position.Outcome(); {
	case !outcome.Won():
		return r.Say(i18n.ItsADraw)
	case game.IsHere(outcome.Winner) && !game.BothHere():
		return r.Say(i18n.YouWin)
	case game.Has(match.Computer) || game.Seats[outcome.Winner].Name != "":
		return r.Say(i18n.Wins, r.PlayerName(&game.Match, outcome.Winner))
	default:
		return r.Say(i18n.Wins, words.ColourText(outcome.Winner))
	}
}

// nextSteps returns the buttons for what to do next, the likeliest first.
func (r *Result) nextSteps() []widgets.Button {
	s, game := r.session, r.session.Game
	if only := r.waitingSteps(); only != nil {
		return only
	}
	next := []widgets.Button{r.stepButton(match.Rematch)}
	if s.CanRequest(match.SlideOn) {
		next = []widgets.Button{r.stepButton(match.SlideOn), next[0]}
	}
	if game.Unsent() {
		next = []widgets.Button{r.Button("send", sprites.IconSend, i18n.Send, r.send), next[0]}
	}
	next = r.suggest(next)
	if len(next) == 1 && !game.Has(match.Live) { // there an offer may take the whole row at any moment
		next = append(next, r.practiseButton()...)
	}
	next[0] = screen.Primary(next[0])
	return next
}

// stepButton returns the button that asks to slide on, or else for a rematch.
func (r *Result) stepButton(of match.Proposal) widgets.Button {
	ask := func() { r.session.Request(of) }
	if of == match.SlideOn {
		return r.Button("slide-on", sprites.IconSlide, i18n.SlideOn, ask)
	}
	return r.Button("rematch", sprites.IconAgain, i18n.Rematch, ask)
}

func (r *Result) Describe(area paint.Rect) {
	s, l, next := r.session, panel.GameLayout(area), r.nextSteps()
	view := s.Panel.In(l.Board)
	if r.landed() {
		verdict, steps := l.Foot, l.Note
		if spare := steps.H - widgets.Finger - 2; steps.X == verdict.X && spare > 0 && verdict.H < 84 && (!s.Game.Has(match.Live) || steps.W >= 260) {
			spare = min(spare, 84-verdict.H)
			verdict.H, steps.Y, steps.H = verdict.H+spare, steps.Y+spare, steps.H-spare
		}
		r.describeVerdict(verdict)
		r.describeOpponent(l.Head)
		r.describeSteps(steps, next)
	} else {
		r.describeStrips(view, l)
	}
	review := r.Button("review", sprites.IconChart, i18n.Review, func() { r.open.OpenReview(s.Game) })
	r.describeBar(l, r.sayButton(r.Button("share", sprites.IconSend, i18n.Share, r.send)), review, r.practiseButton)
	s.Panel.DescribeBoard(view)
	s.Panel.DescribeMoveList(l.Moves)
	side := max(l.Head.W*0.37, min(l.Head.W/2, 125)) // over the names, and clear of the score if there is room
	r.describeReactions(l.Head.CutLeft(side, 0), l.Head.CutRight(side, 0))
	if !r.landed() {
		return
	}
	r.UI.StartAt(next[0].ID)
	if r.Celebrating() {
		from := burstPoints(s.Game.Position)
		r.UI.Picture(func(c *paint.Canvas, _ paint.Rect) { drawConfetti(c, view, from, r.ticks) }).At(area)
	}
}

// pop returns the size of a prize that springs up at a tick of the celebration, from 0 to a little over 1 and back.
func (r *Result) pop(start int) float64 {
	t := float64(r.ticks-start)/popTicks - 1
	if t >= 0 || !r.Celebrating() {
		return 1
	}
	return max(0, 1+t*t*(3.4*t+2.4))
}

// describeVerdict adds who has won and why. Just a win for someone here is lit, and gets a prize.
func (r *Result) describeVerdict(area paint.Rect) {
	s, ending, firstWin := r.session, r.ending(), r.firstWin()
	style, text := widgets.Title.Sized(min(24, area.H*0.36)), area.Inset(10, 3)
	var emblem paint.Rect
	if area.H >= 120 && area.W < 2.4*area.H {
		emblem, style = text.CutTop(min(72, area.H*0.36), 0).Moved(0, widgets.Tight), style.Centred()
	} else if area.W >= 260 {
		emblem = text.CutLeft(min(64, text.H-widgets.Tight), widgets.Gap)
	}
	r.UI.Picture(func(c *paint.Canvas, area paint.Rect) {
		widgets.Panel(c, area, widgets.Resting)
		if ending == victory {
			c.Round(area, widgets.Radius, widgets.Accent.Faded(0.2))
			c.Outline(area, widgets.Radius, 2, widgets.Accent)
		}
		side, at, stone := min(emblem.W, emblem.H), emblem.Centre(), s.Game.Position.Outcome().Winner.Stone()
		switch {
		case side == 0:
		case firstWin && r.pop(badgeTicks) > 0:
			c.Zoomed(animals.MedalSprite, at, side, r.pop(badgeTicks), paint.Plain)
		case ending == victory:
			c.Zoomed(animals.CupSprite, at, side, r.pop(0), paint.Plain)
			if s.Game.BothHere() {
				panel.OnTable(c, s.Panel.Piece(stone, side*0.36), at.Plus(paint.Vec{X: 0.3, Y: 0.28}.Times(side)))
			}
		case ending == tie:
			widgets.Icon(c, sprites.IconDraw, at, panel.BadgeSize, widgets.Muted)
		default:
			panel.OnTable(c, s.Panel.Piece(stone, panel.BadgeSize), at)
		}
	}).At(area)
	if news := r.news(); len(news) > 0 && text.H >= 56 {
		line, small := strings.Join(news, " · "), widgets.Strong.Sized(13).In(widgets.Accent)
		small.Align = style.Align
		block := r.UI.Fit(line, small, text.W, text.H*0.4)
		text = text.Centred(text.W, 68+block.Height())
		below := text.CutBottom(block.Height(), 0).Moved(0, -3)
		r.UI.Caption(r.headline(), r.EndWords(&s.Game.Match), style).At(text)
		r.UI.Text(line, small).At(below)
		return
	}
	r.UI.Caption(r.headline(), r.EndWords(&s.Game.Match), style).At(text)
}

// describeOpponent adds the score, and an animal with its last words where it was during the game.
func (r *Result) describeOpponent(area paint.Rect) {
	const scoreWidth = 92
	r.UI.Picture(func(c *paint.Canvas, area paint.Rect) { widgets.Panel(c, area, widgets.Resting) }).At(area)
	c := r.session.Character
	if c == nil {
		r.describeScore(area.Inset(widgets.Gap, 2))
		return
	}
	inner := area.Inset(10, 0)
	face := animals.CutFace(&inner)
	var score paint.Rect
	switch {
	case area.H >= 110:
		score = inner.CutBottom(56, 0).Moved(0, -2)
	case inner.W < 2.2*scoreWidth:
		score = inner.CutRight(inner.W, 0)
	default:
		score = inner.CutRight(scoreWidth, 2).Moved(widgets.Tight, 0)
	}
	mood, line := r.farewell()
	c.DescribeFace(face, mood)
	c.DescribeSpeech(inner.Inset(0, 2), face, line)
	r.describeScore(score.Inset(0, 1))
}

// describeScore adds the score of this game and its rematches. It follows the players, whose colours change.
func (r *Result) describeScore(area paint.Rect) {
	game, detail := r.session.Game, ""
	near := game.Colour(match.One)
	wins, draws := game.Score()
	if r.inAll.Won+r.inAll.Lost > wins[near]+wins[near.Other()] {
		detail = r.Say(i18n.InAllGames, r.inAll.Won, r.inAll.Lost)
	} else if draws > 0 {
		detail = r.Count(i18n.Draws, draws)
	}
	style, digits := widgets.Strong.Centred().In(widgets.Muted), widgets.Title.Centred()
	var left, right paint.Rect
	if r.session.Character != nil { // the names stand above the numbers, to leave room for the animal
		area = area.Centred(area.W, 56)
		us, them, gap := r.PlayerName(&game.Match, near), r.PlayerName(&game.Match, near.Other()), 12.0
		style = style.Sized(12)
		if style.Width(us+them)+gap+2 > area.W {
			style, gap = style.Sized(10), 4
		}
		ours, theirs := style.Width(us)+1, style.Width(them)+1
		right = area.CutTop(15, -2).Moved(0, 3).Centred(ours+gap+theirs, 15)
		left = right.CutLeft(ours, gap)
	} else {
		middle := max(62, area.W*0.32)
		style = style.Sized(min(16, area.W/14))
		if detail == "" {
			middle = max(46, area.W*0.26) // leaves more for the names
		}
		left = area.CutLeft((area.W-middle)/2, 0)
		right, digits = area.CutRight(left.W, 0), digits.Sized(min(28, area.H*0.5, area.W/3.6))
	}
	name := func(place paint.Rect, c logic.Colour) {
		if !r.session.reacting(c) { // or a bubble takes its place
			r.UI.Text(r.PlayerName(&game.Match, c), style).At(place)
		}
	}
	name(left, near)
	r.UI.Caption(r.Say(i18n.Score, wins[near], wins[near.Other()]), detail, digits).At(area)
	name(right, near.Other())
}

// practiseButton returns the result screen's offer, or nothing if nobody here has made a move that could be bettered.
func (g gameScreen) practiseButton() []widgets.Button {
	const shortest = 7 // moves; nothing is proved before that
	game := g.session.Game
	if game.Position.Ply() < shortest || !game.IsHere(logic.Black) && !game.IsHere(logic.White) {
		return nil
	}
	b := g.Button("practise", sprites.IconTarget, i18n.BetterMoves, func() { g.open.openMoments(game) })
	b.Spoken = b.Label + ": " + g.Say(i18n.FindBetterMove)
	return []widgets.Button{b}
}
