package scenes

import (
	"strings"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/stage"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/sprites"
)

// glideTicks is how long the board takes from its place in the game to that on the result.
const glideTicks = 14

// ending is how a game has ended for those at this device.
type ending uint8

const (
	watched ending = iota // someone else has won against someone else
	victory
	defeat
	tie
)

// result is a finished game: the final board, who won and why, and what to do next.
type result struct {
	gameScreen
	inAll      rating.Score // against this animal
	played     int          // games, by which the animal takes turns between its lines
	ratingNews []string
	next       nextSteps
	cheer      stage.Cheer
	ticks      int  // since the last piece landed; until then the screen gives nothing away
	justEnded  bool // and so was not opened finished
}

func newResult(g gameScreen, justEnded bool) *result {
	return &result{gameScreen: g, justEnded: justEnded, cheer: stage.Cheer{Kit: g.Kit}}
}

func (*result) Name() string { return ResultName }

// Enter is called after every change of the match too.
func (r *result) Enter() {
	s := r.session
	if !s.Game.Over() || s.Game.Forked() {
		r.Nav.Swap(r.scene(true))
		return
	}
	r.ratingNews = ratingNews(r.Kit, s.Game)
	r.next = newNextSteps(r.gameScreen)
	s.onChange = r.Enter
	s.Panel.OnMove = nil
	if s.Game.Has(match.Computer) && !s.Game.Unscored {
		r.inAll = s.Store.Score(s.Game)
	}
	r.played = r.inAll.Won + r.inAll.Lost
	if r.next.stop != nil { // most of their games count in no score
		r.played = len(s.Store.Games())
	}
	s.Panel.ClearMarks()
}

// Leave ends the celebration, so that it does not go on after a visit to another screen.
func (r *result) Leave() {
	r.session.onChange = nil
	r.justEnded = false
	r.cheer.Stop()
}

func (r *result) Update() {
	r.session.Panel.Update()
	if !r.landed() {
		return
	}
	if r.gliding() {
		r.Invalidate(screen.Everything)
	}
	r.cheer.Update()
	r.ticks++
	if r.ticks == 1 {
		r.tell()
	}
}

// landed reports whether the last piece has come to rest, so that the result may show.
func (r *result) landed() bool {
	return r.ticks > 0 || r.session.Panel.Board.Landed() || r.session.Prefs.Still()
}

func (r *result) gliding() bool { return r.justEnded && r.ticks < glideTicks && !r.Prefs.Still() }

// tell announces the result, plays its sound, and moves the keyboard's focus to the next step.
func (r *result) tell() {
	s := r.session
	if r.UI.Focus() != "" {
		r.UI.ReturnFocus(r.firstStep())
	}
	r.justEnded = r.justEnded && !s.Status().Onlooker
	r.Invalidate(screen.Everything)
	said := []string{r.headline(), r.reason()}
	if r.stars() > 0 {
		said = append(said, r.Count(i18n.StarsEarned, r.stars())+r.Say(i18n.FullStop))
	}
	r.Tell(strings.Join(append(said, r.news()...), " "))
	if !r.justEnded {
		return
	}
	switch r.ending() {
	case victory:
		r.cheer.Start(r.firstWin() || r.stars() > 0)
	case defeat:
		r.Prefs.PlaySound(audio.Lose)
	case tie:
		r.Prefs.PlaySound(audio.Draw)
	case watched:
	}
	if s.Character != nil {
		_, line := s.Character.Farewell(r.played)
		r.Announce(s.Character.Quote(line))
		r.ReadToChild(r.Say(line))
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

// stars returns what the game has earned at a stop. A child gets them for any win against an animal, in place of a rating.
func (r *result) stars() int {
	game := r.session.Game
	if r.next.stop != nil || r.Prefs.Child && game.Rateable() && game.Has(match.Computer) {
		return journey.Earned(game)
	}
	return 0
}

// news returns what the game has brought the player, each in a few words. They stand below the reason.
func (r *result) news() (lines []string) {
	switch {
	case r.firstWin():
		lines = append(lines, r.Say(i18n.FirstWin, r.session.Character.Animal.Name()))
	case r.stars() > 0 && r.stars() < journey.MaxStars:
		return []string{r.Say(i18n.StarsAlone)}
	}
	return append(lines, r.ratingNews...)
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
	case game.Live.CalledOff:
		return r.Say(i18n.CalledOff)
	case !outcome.Won():
		return r.Say(i18n.ItsADraw)
	case r.goalReached() != "":
		return r.Say(i18n.YouDidIt)
	case game.IsHere(outcome.Winner) && !game.BothHere():
		return r.Say(i18n.YouWin)
	case game.Has(match.Computer) || game.Seats[outcome.Winner].Name != "":
		return r.Say(i18n.Wins, r.PlayerName(&game.Match, outcome.Winner))
	default:
		return r.Say(i18n.Wins, words.ColourText(outcome.Winner))
	}
}

func (r *result) reason() string {
	if reached := r.goalReached(); reached != "" {
		return reached
	}
	return r.EndOfGame(r.session.Game)
}

// goalReached says which small goal of a stop has ended the game, or is "".
func (r *result) goalReached() string {
	if goal, ok := r.session.goal(); ok {
		return goal.ReachedWords()
	}
	return ""
}

// firstStep returns the button for what the player will most likely do next.
func (r *result) firstStep() input.ID { return r.next.buttons()[0].ID }

func (r *result) Describe(area paint.Rect) {
	s := r.session
	inGame := r.gameLayout(area)
	if !r.landed() {
		view := s.Panel.In(inGame.Board)
		r.describeStrips(view, inGame)
		panel.ButtonBar(r.Kit, inGame, r.barButtons()...).Place(inGame.Bar)
		r.describeBoard(view, inGame)
		return
	}
	l := panel.ResultLayout(area)
	place := l.Board
	if r.gliding() {
		left := 1 - float64(r.ticks)/glideTicks
		place = place.Centre().Toward(inGame.Board.Centre(), left*left).Square(place.W)
	}
	view := s.Panel.In(place)
	view.Look.Homes = [2]paint.Vec{l.Row.Centre(), l.Row.Centre()}
	r.stage().Box(r.Kit).Place(l.Stage)
	r.next.box().At(l.Row)
	buttons := r.barButtons()
	r.UI.Toolbar(len(buttons), buttons...).At(l.Bar)
	s.Panel.DescribeBoard(view)
	if s.Character == nil { // an animal speaks on the stage
		far, near := r.strips()
		far.Remark(s.Panel, paint.Rect{}).Height(56).Pad(widgets.Gap, 0).Top().Place(place)
		near.Remark(s.Panel, paint.Rect{}).Height(56).Pad(widgets.Gap, 0).Bottom().Place(place)
	}
	r.UI.StartAt(r.firstStep())
	r.cheer.Confetti(view, s.Game.Position).At(area)
}

func (r *result) barButtons() []widgets.Button {
	second := r.shareButton()
	if r.canSay() {
		second = r.sayButton()
	} else if r.next.stop != nil {
		second = learn.MapButton(r.Kit, r.open)
	}
	return []widgets.Button{
		r.Button("menu", sprites.IconHome, i18n.Menu, r.Nav.Home),
		second,
		r.Button("review", sprites.IconChart, i18n.Review, func() { r.open.OpenReview(r.session.Game) }),
		r.moreButton(func() []widgets.Button { return append([]widgets.Button{r.undoButton()}, r.next.others()...) }),
	}
}

// stage is who has won and why, with the animal, and the stars or the score.
func (r *result) stage() stage.Stage {
	s := stage.Stage{Cheer: &r.cheer, Prize: r.drawPrize, Verdict: r.headline(), Detail: r.reason()}
	news := r.news()
	switch waiting := r.next.waitingWords(); {
	case waiting != "" && r.session.Status().Lost:
		s.Warning = waiting
	case waiting != "":
		news = append(news, waiting)
	case r.stars() > 0:
		s.Tally = r.cheer.Stars(r.stars())
	case r.next.stop == nil && !r.session.Game.Live.Paired():
		card := scoreCard{gameScreen: r.gameScreen, inAll: r.inAll}
		s.Tally = card.box
		news = append(news, card.details()...)
	}
	s.News = strings.Join(news, " · ")
	if c := r.session.Character; c != nil {
		mood, line := c.Farewell(r.played)
		s.Animal, s.Mood, s.Remark = c.Animal, mood, r.Say(line)
	}
	return s
}

// drawPrize paints the medal for a first win against an animal. Between people it paints a cup, the winner's stone, or a draw's sign.
func (r *result) drawPrize(c *paint.Canvas, area paint.Rect) {
	s := r.session
	at, side := area.Centre(), area.W*0.8
	stone := s.Game.Position.Outcome().Winner.Stone()
	switch ending := r.ending(); {
	case r.firstWin():
		c.Zoomed(animals.MedalSprite, at, area.W, r.cheer.Pop(stage.PrizeTicks), paint.Plain)
	case s.Character != nil:
	case ending == victory:
		c.Zoomed(animals.CupSprite, at, side, r.cheer.Pop(0), paint.Plain)
		panel.OnTable(c, s.Panel.Piece(stone, side*0.36), at.Plus(paint.Vec{X: 0.32, Y: 0.28}.Times(side)))
	case ending == tie:
		panel.OnTable(c, s.Panel.Piece(logic.Black.Stone(), side*0.56), at.Minus(paint.Vec{X: side * 0.24}))
		panel.OnTable(c, s.Panel.Piece(logic.White.Stone(), side*0.56), at.Plus(paint.Vec{X: side * 0.24}))
	default:
		panel.OnTable(c, s.Panel.Piece(stone, side*0.7), at)
	}
}
