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
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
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

// result is a finished game: the final board, who won and why, and what to do next.
type result struct {
	gameScreen
	inAll     rating.Score // against this animal
	gain      gain
	rivalGain gain // of the other player here
	ticks     int  // since the last piece landed; until then the screen gives nothing away
	justEnded bool // and so was not opened finished
}

func (*result) Name() string { return ResultName }

// Enter is called after every change of the match too.
func (r *result) Enter() {
	s := r.session
	if !s.Game.Over() || s.Game.Forked() {
		r.Nav.Swap(r.scene(true))
		return
	}
	r.gain = gainOf(s.Game, s.Store.Results())
	_, rivalResults := s.Store.RivalResults(s.Game)
	r.rivalGain = gainOf(s.Game, rivalResults)
	s.onChange = r.Enter
	s.Panel.OnMove = nil
	if s.Game.Has(match.Computer) && !s.Game.Unscored {
		r.inAll = s.Store.Score(s.Game)
	}
	s.Panel.ClearMarks()
}

// Leave ends the celebration, so that it does not go on after a visit to another screen.
func (r *result) Leave() {
	r.session.onChange = nil
	r.justEnded = false
}

func (r *result) Update() {
	s := r.session
	s.Panel.Update()
	if !r.landed() {
		return
	}
	if r.celebrating() {
		r.Invalidate(screen.Picture)
	}
	r.ticks++
	switch {
	case r.ticks == 1:
		r.tell()
	case r.ticks == badgeTicks && r.justEnded && r.firstWin():
		s.Prefs.PlaySound(audio.Badge)
	}
}

// landed reports whether the last piece has come to rest, so that the result may show.
func (r *result) landed() bool {
	return r.ticks > 0 || r.session.Panel.Board.Landed() || r.session.Prefs.Still()
}

// tell announces the result, plays its sound, and moves the keyboard's focus to the next step.
func (r *result) tell() {
	s := r.session
	if r.UI.Focus() != "" {
		r.UI.ReturnFocus(r.firstStep())
	}
	r.justEnded = r.justEnded && !s.Status().Onlooker
	r.Invalidate(screen.Everything)
	r.Announce(strings.Join(append([]string{r.headline(), r.EndWords(&s.Game.Match)}, r.news()...), " "))
	if !r.justEnded {
		return
	}
	if sound, ok := endingSounds[r.ending()]; ok {
		s.Prefs.PlaySound(sound)
	}
	if s.Character != nil {
		_, line := r.scoreCard().farewell()
		r.Announce(s.Character.Quote(line))
	}
}

func (r *result) ending() ending {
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

func (r *result) firstWin() bool { return r.ending() == victory && r.inAll.Won == 1 }

func (r *result) celebrating() bool {
	return r.justEnded && r.ticks <= celebrationTicks && r.ending() == victory && !r.session.Prefs.Still()
}

// news returns what the game has brought the player, each in a few words. They stand below the reason.
func (r *result) news() (lines []string) {
	if r.firstWin() {
		lines = append(lines, r.Say(i18n.FirstWin, r.session.Character.Animal.Name()))
	}
	return append(lines, ratingNews(r.Words, r.session.Game, r.gain, r.rivalGain)...)
}

func (r *result) Key(key input.Key) bool {
	if key == input.KeyUndo {
		r.session.Undo()
	}
	// A second Enter after the winning move is not meant for Rematch.
	early := !r.landed() || r.ticks < widgets.DoubleTapTicks && r.UI.Focus() == r.firstStep()
	return key == input.KeyUndo || key == input.KeyConfirm && r.justEnded && early
}

func (r *result) headline() string {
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

func (r *result) nextSteps() nextSteps {
	return nextSteps{gameScreen: r.gameScreen, trend: r.gain.trend}
}

// firstStep returns the button for what the player will most likely do next.
func (r *result) firstStep() input.ID { return r.nextSteps().buttons()[0].ID }

func (r *result) scoreCard() scoreCard { return scoreCard{gameScreen: r.gameScreen, inAll: r.inAll} }

func (r *result) Describe(area paint.Rect) {
	s := r.session
	l := panel.GameLayout(area)
	view := s.Panel.In(l.Board)
	if r.landed() {
		verdict, steps := r.verdictAndSteps(l)
		r.describeVerdict(verdict)
		r.scoreCard().describe(l.Head)
		r.nextSteps().box().Place(steps)
	} else {
		r.describeStrips(view, l)
	}
	review := r.Button("review", sprites.IconChart, i18n.Review, func() { r.open.OpenReview(s.Game) })
	r.bar(l, r.sayButton(r.shareButton()), review, r.practiseButtons).Place(l.Bar)
	r.describeBoard(view, l)
	side := max(l.Head.W*0.37, min(l.Head.W/2, 125)) // over the names, and clear of the score if there is room
	near := l.Head.CutLeft(side, 0)
	far := l.Head.CutRight(side, 0)
	r.describeReactions(near, far)
	if !r.landed() {
		return
	}
	r.UI.StartAt(r.firstStep())
	if r.celebrating() {
		from := burstPoints(s.Game.Position)
		r.UI.Picture(func(c *paint.Canvas, _ paint.Rect) { drawConfetti(c, view, from, r.ticks) }).At(area)
	}
}

// verdictAndSteps returns the places of the verdict and of the next steps. A low verdict takes what the steps below it can spare.
func (r *result) verdictAndSteps(l panel.Layout) (verdict, steps paint.Rect) {
	const enough = 84 // for the verdict
	verdict, steps = l.Foot, l.Note
	mayAskInTwoLines := r.session.Game.Has(match.Live) && steps.W < 260
	if steps.X != verdict.X || mayAskInTwoLines {
		return verdict, steps
	}
	spare := max(0, min(steps.H-widgets.Finger-2, enough-verdict.H))
	verdict.H += spare
	steps.Y += spare
	steps.H -= spare
	return verdict, steps
}

// pop returns the size of a prize that springs up at a tick of the celebration, from 0 to a little over 1 and back.
func (r *result) pop(start int) float64 {
	t := float64(r.ticks-start)/popTicks - 1
	if t >= 0 || !r.celebrating() {
		return 1
	}
	return max(0, 1+t*t*(3.4*t+2.4))
}

// describeVerdict adds who has won and why. Just a win for someone here is lit, and gets a prize.
func (r *result) describeVerdict(area paint.Rect) {
	s := r.session
	ending := r.ending()
	firstWin := r.firstWin()
	style := widgets.Title.Sized(min(24, area.H*0.36))
	text := area.Inset(10, 3)
	var emblem paint.Rect
	if area.H >= 120 && area.W < 2.4*area.H {
		emblem = text.CutTop(min(72, area.H*0.36), 0).Moved(0, widgets.Tight)
		style = style.Centred()
	} else if area.W >= 260 {
		emblem = text.CutLeft(min(64, text.H-widgets.Tight), widgets.Gap)
	}
	r.UI.Picture(func(c *paint.Canvas, area paint.Rect) {
		widgets.Panel(c, area, widgets.Resting)
		if ending == victory {
			c.Round(area, widgets.Radius, widgets.Accent.Faded(0.2))
			c.Outline(area, widgets.Radius, 2, widgets.Accent)
		}
		side := min(emblem.W, emblem.H)
		at := emblem.Centre()
		stone := s.Game.Position.Outcome().Winner.Stone()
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
		line := strings.Join(news, " · ")
		small := widgets.Strong.Sized(13).In(widgets.Accent)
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
