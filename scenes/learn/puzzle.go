package learn

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

type puzzleState uint8

const (
	solving   puzzleState = iota
	judging               // the thinker has the move
	defending             // it was right, and the defence is being played
	Failed
	Solved
)

// Puzzle is one puzzle on the board.
type Puzzle struct {
	screen.NoHooks
	*screen.Kit
	Panel *panel.Panel
	next  func()

	Puzzle      coach.Puzzle
	opened      time.Time
	lastDeed    progress.Day
	solver      logic.Colour
	State       puzzleState
	before      *logic.Position // the solver's last turn
	Left        int             // the solver's moves from there
	reply, hint think.Job
	advice      string

	history             practice.History
	firstRating, rating int // the player's, when the puzzle was opened and now
}

func (p *Puzzle) begin() {
	p.Panel.OnMove, p.Panel.OnPress = p.move, p.press
	p.opened = p.Now()
	p.restart()
	p.Reload()
	p.solver, p.firstRating = p.before.Turn(), p.rating
}

func (p *Puzzle) restart() { p.turn(p.Puzzle.Position(), p.Puzzle.Moves) }

func (p *Puzzle) Reload() {
	p.history = practice.Read(p.Store)
	p.rating = p.history.Rating()
}

// note stores a deed at once, so that reloading the page undoes no hint and no wrong move.
func (p *Puzzle) note(deed progress.Deed) {
	now := p.Now()
	practice.CarryHelp(p.Store, p.opened, now, p.Puzzle)
	practice.Note(p.Store, now, p.Puzzle, deed)
	p.lastDeed = progress.DayOf(now)
	p.Reload()
}

func (*Puzzle) Name() string { return "puzzle" }

// BoardPanel implements [panel.Holder].
func (p *Puzzle) BoardPanel() *panel.Panel { return p.Panel }

func (p *Puzzle) Leave() {
	p.reply.Stop()
	p.hint.Stop()
}

// turn gives the solver a position with some moves left.
func (p *Puzzle) turn(pos *logic.Position, left int) {
	p.Leave()
	p.before, p.Left, p.State, p.advice = pos, left, solving, ""
	p.Invalidate(screen.Everything)
	if pos != p.Panel.Position() {
		p.Panel.Jump(pos)
	}
	p.Panel.Board.Lock(false)
}

func (p *Puzzle) retry() { p.turn(p.before, p.Left) }

// press takes a wrong move back, so that the same tap can make another.
func (p *Puzzle) press() {
	if p.State == Failed {
		p.retry()
	}
}

func (p *Puzzle) move(m logic.Move) {
	if p.State == solving && p.Panel.Play(m) {
		p.Leave()
		p.State, p.advice = judging, ""
		p.Panel.Board.Lock(true)
		p.reply.Ask(p.Host.Thinker(), think.Request{Task: think.PuzzleReply, Position: p.Panel.Position(), MovesLeft: p.Left - 1, Holds: p.Puzzle.Holds})
	}
}

func (p *Puzzle) Update() {
	p.Panel.Update()
	if a, ok := p.Poll(&p.hint); ok {
		p.advice = p.Panel.ShowHint(a.Hint)
		p.note(progress.Hinted)
	}
	if a, ok := p.Poll(&p.reply); ok {
		p.Panel.Script, p.State = a.Reply.Moves, defending
		if !a.Reply.Right {
			p.State = Failed
			p.note(progress.Erred)
			p.Announce(p.failure())
		}
	}
	switch {
	case p.State == Failed && p.Panel.ScriptTicks <= -screen.Second && len(p.Panel.Script) == 0:
		p.retry()
		p.advice = p.failure()
	case p.State != defending || len(p.Panel.Script) > 0:
	case !p.Panel.Position().Over() && !p.Puzzle.Defence():
		p.turn(p.Panel.Position(), p.Left-1)
	default:
		p.State = Solved
		p.Invalidate(screen.Everything)
		p.note(progress.Solved)
		p.Panel.Prefs.PlaySound(audio.Win)
		p.Announce(p.Say(i18n.Solved) + " " + p.how())
	}
}

func (p *Puzzle) askHint() {
	if p.State == solving {
		p.Panel.Board.PutBack()
		p.hint.Ask(p.Host.Thinker(), think.Request{Task: think.PuzzleHint, Position: p.Panel.Position(), MovesLeft: p.Left, Holds: p.Puzzle.Holds})
	}
}

func (p *Puzzle) Key(key input.Key) bool {
	if key == input.KeyHint {
		p.askHint()
	}
	return key == input.KeyHint || p.Panel.Key(key)
}

func (p *Puzzle) Describe(area paint.Rect) {
	s, pos := panel.NewLayout(area, false), p.Panel.Position()
	view, playing := p.Panel.In(s.Board), !pos.Over() && p.State != Solved
	view.Look.HideUnder, view.Look.Numbers = false, false
	if other := p.solver.Other(); p.State == Solved {
		view.Look.Homes[other] = s.Head.Centre()
		p.describeSuccess(s.Head)
	} else {
		p.Panel.DescribeStrip(view, s.Head, panel.Strip{Colour: other, Name: p.Say(words.ColourText(other)), Active: playing && pos.Turn() == other})
	}
	p.Panel.DescribeStrip(view, s.Foot, panel.Strip{Colour: p.solver, Name: p.Say(i18n.You), Active: playing && pos.Turn() == p.solver})
	p.Panel.DescribeBrowns(&s.Note)

	task := p.Count(i18n.WinWithin, p.Left)
	if p.Puzzle.Defence() {
		task = p.Count(i18n.StopTheWin, words.ColourText(p.solver.Other()), p.Puzzle.Moves)
	}
	wording, detail := task, p.origin()
	again, next := p.Button("again", sprites.IconAgain, i18n.TryAgain, p.restart), p.Button("next", sprites.IconRight, i18n.Next, p.next)
	switch {
	case p.State == Failed:
		wording, detail, again.Look, again.Do = p.failure(), "", widgets.Primary, p.retry
	case p.State == Solved:
		wording, detail = p.reward()
		next.Look = widgets.Primary
	case p.State == defending:
		wording, detail = p.Say(i18n.GoodMove), ""
	case p.State == judging || p.hint.Running():
		wording, detail = p.Say(i18n.Looking), ""
	case p.advice == p.failure():
		detail = p.advice
	case p.advice != "":
		wording, detail = p.advice, ""
	}
	shown, style := p.Panel.Prompt(wording)
	if shown != wording {
		detail = ""
	}
	style.Bold = detail != ""
	p.UI.Caption(shown, detail, style).At(s.Note.Inset(widgets.Tight, 0))
	panel.Toolbar(p.Kit, s, p.Nav.BackButton(), screen.Enabled(p.Button("hint", sprites.IconHint, i18n.Hint, p.askHint), p.State == solving), again, next)
	p.Panel.DescribeBoard(view)
}

func (p *Puzzle) describeSuccess(r paint.Rect) {
	p.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
		c.Outline(r, widgets.Radius, 2, widgets.Accent)
	}).At(r)
	p.UI.Caption(p.Say(i18n.Solved), p.how(), widgets.Title.Centred().Sized(min(22, r.H*0.36))).At(r.Inset(10, 3))
}

func (p *Puzzle) failure() string {
	if p.Puzzle.Defence() {
		return p.Say(i18n.ThatLoses)
	}
	return p.Say(i18n.NotThatWay)
}

// origin says which game the puzzle is of, and where it comes from or how hard it is.
func (p *Puzzle) origin() string {
	game := p.Say(topics.GameName(p.before.Rules())) + " · "
	switch {
	case p.Puzzle.Missed():
		return game + p.Say(i18n.FromYourGame)
	case slices.Contains(p.history.Dailies(progress.DayOf(p.Now())), p.Puzzle.ID):
		return game + p.Say(i18n.DailyPuzzle)
	}
	return game + p.Say(i18n.Difficulty, p.Puzzle.Rating)
}

// how says what help the player had.
func (p *Puzzle) how() string {
	switch {
	case p.history.Did(progress.Hinted, p.Puzzle.ID, p.lastDeed):
		return p.Say(i18n.SolvedWithHints)
	case p.history.Did(progress.Erred, p.Puzzle.ID, p.lastDeed):
		return p.Say(i18n.SolvedAtLast)
	}
	return p.Say(i18n.SolvedUnaided)
}

// reward says what the puzzle did to the rating, or when a missed win comes back, and how long the streak is.
func (p *Puzzle) reward() (words, streak string) {
	today, rating := progress.DayOf(p.Now()), strconv.Itoa(p.rating)
	streak = p.Count(i18n.StreakDays, p.history.Streak(today))
	if p.Puzzle.Missed() {
		if wait := p.history.Due(p.Puzzle.ID, today) - today; wait > 0 {
			return p.Count(i18n.BackInDays, int(wait)), streak
		}
		return p.Say(i18n.FromYourGame), streak // the screen has stayed open until it is due again
	}
	if p.rating != p.firstRating {
		rating += fmt.Sprintf(" (%+d)", p.rating-p.firstRating)
	}
	return p.Say(i18n.PuzzleRatingIs, rating), streak
}
