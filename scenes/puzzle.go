package scenes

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
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

type puzzleState uint8

const (
	solving   puzzleState = iota
	judging               // the thinker has the move
	defending             // it was right, and the defence is being played
	failed
	solved
)

// puzzle is one puzzle on the board.
type puzzle struct {
	noHooks
	*kit
	panel *boardPanel
	next  func()

	puzzle      coach.Puzzle
	opened      time.Time
	lastDeed    store.Day
	solver      logic.Colour
	state       puzzleState
	before      *logic.Position // the solver's last turn
	left        int             // the solver's moves from there
	reply, hint think.Job
	advice      string

	history             practice.History
	firstRating, rating int // the player's, when the puzzle was opened and now
}

func (p *puzzle) begin() {
	p.panel.onMove, p.panel.onPress = p.move, p.press
	p.opened = p.now()
	p.restart()
	p.reload()
	p.solver, p.firstRating = p.before.Turn(), p.rating
}

func (p *puzzle) restart() { p.turn(p.puzzle.Position(), p.puzzle.Moves) }

func (p *puzzle) reload() {
	p.history = practice.Read(p.store)
	p.rating = p.history.Rating()
}

// note stores a deed at once, so that reloading the page undoes no hint and no wrong move.
func (p *puzzle) note(deed store.Deed) {
	now := p.now()
	practice.CarryHelp(p.store, p.opened, now, p.puzzle)
	practice.Note(p.store, now, p.puzzle, deed)
	p.lastDeed = store.DayOf(now)
	p.reload()
}

func (*puzzle) name() string { return "puzzle" }

func (p *puzzle) leave() {
	p.reply.Stop()
	p.hint.Stop()
}

// turn gives the solver a position with some moves left.
func (p *puzzle) turn(pos *logic.Position, left int) {
	p.leave()
	p.before, p.left, p.state, p.advice = pos, left, solving, ""
	p.invalidate(allParts)
	if pos != p.panel.position() {
		p.panel.jump(pos)
	}
	p.panel.board.Lock(false)
}

func (p *puzzle) retry() { p.turn(p.before, p.left) }

// press takes a wrong move back, so that the same tap can make another.
func (p *puzzle) press() {
	if p.state == failed {
		p.retry()
	}
}

func (p *puzzle) move(m logic.Move) {
	if p.state == solving && p.panel.play(m) {
		p.leave()
		p.state, p.advice = judging, ""
		p.panel.board.Lock(true)
		p.reply.Ask(p.host.Thinker(), think.Request{Task: think.PuzzleReply, Position: p.panel.position(), MovesLeft: p.left - 1, Holds: p.puzzle.Holds})
	}
}

func (p *puzzle) update() {
	p.panel.update()
	if a, ok := p.poll(&p.hint); ok {
		p.advice = p.panel.showHint(a.Hint)
		p.note(store.Hinted)
	}
	if a, ok := p.poll(&p.reply); ok {
		p.panel.script, p.state = a.Reply.Moves, defending
		if !a.Reply.Right {
			p.state = failed
			p.note(store.Erred)
			p.announce(p.failure())
		}
	}
	switch {
	case p.state == failed && p.panel.scriptTicks <= -second && len(p.panel.script) == 0:
		p.retry()
		p.advice = p.failure()
	case p.state != defending || len(p.panel.script) > 0:
	case !p.panel.position().Over() && !p.puzzle.Defence():
		p.turn(p.panel.position(), p.left-1)
	default:
		p.state = solved
		p.invalidate(allParts)
		p.note(store.Solved)
		p.panel.prefs.sound(audio.Win)
		p.announce(p.say(i18n.Solved) + " " + p.how())
	}
}

func (p *puzzle) askHint() {
	if p.state == solving {
		p.panel.board.PutBack()
		p.hint.Ask(p.host.Thinker(), think.Request{Task: think.PuzzleHint, Position: p.panel.position(), MovesLeft: p.left, Holds: p.puzzle.Holds})
	}
}

func (p *puzzle) key(key input.Key) bool {
	if key == input.KeyHint {
		p.askHint()
	}
	return key == input.KeyHint || p.panel.key(key)
}

func (p *puzzle) describe(area paint.Rect) {
	s, pos := newLayout(area, false), p.panel.position()
	view, playing := p.panel.in(s.board), !pos.Over() && p.state != solved
	view.Look.HideUnder, view.Look.Numbers = false, false
	if other := p.solver.Other(); p.state == solved {
		view.Look.Homes[other] = s.head.Centre()
		p.describeSuccess(s.head)
	} else {
		p.panel.describeStrip(view, s.head, strip{colour: other, name: p.say(colourText(other)), active: playing && pos.Turn() == other})
	}
	p.panel.describeStrip(view, s.foot, strip{colour: p.solver, name: p.say(i18n.You), active: playing && pos.Turn() == p.solver})
	p.panel.describeBrowns(&s.note)

	task := p.count(i18n.WinWithin, p.left)
	if p.puzzle.Defence() {
		task = p.count(i18n.StopTheWin, colourText(p.solver.Other()), p.puzzle.Moves)
	}
	words, detail := task, p.origin()
	again, next := p.button("again", sprites.IconAgain, i18n.TryAgain, p.restart), p.button("next", sprites.IconRight, i18n.Next, p.next)
	switch {
	case p.state == failed:
		words, detail, again.Look, again.Do = p.failure(), "", widgets.Primary, p.retry
	case p.state == solved:
		words, detail = p.reward()
		next.Look = widgets.Primary
	case p.state == defending:
		words, detail = p.say(i18n.GoodMove), ""
	case p.state == judging || p.hint.Running():
		words, detail = p.say(i18n.Looking), ""
	case p.advice == p.failure():
		detail = p.advice
	case p.advice != "":
		words, detail = p.advice, ""
	}
	shown, style := p.panel.prompt(words)
	if shown != words {
		detail = ""
	}
	style.Bold = detail != ""
	p.ui.Caption(s.note.Inset(widgets.Tight, 0), shown, detail, style)
	p.toolbar(s, p.nav.backButton(), enabled(p.button("hint", sprites.IconHint, i18n.Hint, p.askHint), p.state == solving), again, next)
	p.panel.describeBoard(view)
}

func (p *puzzle) describeSuccess(r paint.Rect) {
	p.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) {
		c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
		c.Outline(r, widgets.Radius, 2, widgets.Accent)
	})
	p.ui.Caption(r.Inset(10, 3), p.say(i18n.Solved), p.how(), widgets.Title.Centred().Sized(min(22, r.H*0.36)))
}

func (p *puzzle) failure() string {
	if p.puzzle.Defence() {
		return p.say(i18n.ThatLoses)
	}
	return p.say(i18n.NotThatWay)
}

// origin says which game the puzzle is of, and where it comes from or how hard it is.
func (p *puzzle) origin() string {
	game := p.say(gameName(p.before.Rules())) + " · "
	switch {
	case p.puzzle.Missed():
		return game + p.say(i18n.FromYourGame)
	case slices.Contains(p.history.Dailies(store.DayOf(p.now())), p.puzzle.ID):
		return game + p.say(i18n.DailyPuzzle)
	}
	return game + p.say(i18n.Difficulty, p.puzzle.Rating)
}

// how says what help the player had.
func (p *puzzle) how() string {
	switch {
	case p.history.Did(store.Hinted, p.puzzle.ID, p.lastDeed):
		return p.say(i18n.SolvedWithHints)
	case p.history.Did(store.Erred, p.puzzle.ID, p.lastDeed):
		return p.say(i18n.SolvedAtLast)
	}
	return p.say(i18n.SolvedUnaided)
}

// reward says what the puzzle did to the rating, or when a missed win comes back, and how long the streak is.
func (p *puzzle) reward() (words, streak string) {
	today, rating := store.DayOf(p.now()), strconv.Itoa(p.rating)
	streak = p.count(i18n.StreakDays, p.history.Streak(today))
	if p.puzzle.Missed() {
		if wait := p.history.Due(p.puzzle.ID, today) - today; wait > 0 {
			return p.count(i18n.BackInDays, int(wait)), streak
		}
		return p.say(i18n.FromYourGame), streak // the screen has stayed open until it is due again
	}
	if p.rating != p.firstRating {
		rating += fmt.Sprintf(" (%+d)", p.rating-p.firstRating)
	}
	return p.say(i18n.PuzzleRatingIs, rating), streak
}
