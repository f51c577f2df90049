package learn

import (
	"time"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/rating/glicko"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// puzzleState is what a puzzle's screen waits for.
type puzzleState uint8

const (
	solving   puzzleState = iota // the player's move
	judging                      // the engine's verdict on that move
	defending                    // the move was right, and the defence is being played
	failed                       // the move was wrong, and is about to be taken back
	solved
)

// puzzle is one puzzle on the board.
type puzzle struct {
	screen.NoHooks
	*screen.Kit
	panel    *panel.Panel
	next     func() // goes on to another puzzle
	onSolved func()

	task        coach.Puzzle
	opened      time.Time
	lastDeed    progress.Day // when the player last took a hint, erred or solved it
	solver      logic.Colour
	state       puzzleState
	before      *logic.Position // the solver's last turn
	movesLeft   int             // the solver's, from there
	reply, hint think.Job
	advice      string
	helped      bool // by a hint or a wrong move, since the puzzle was opened

	history             practice.History
	firstRating, rating glicko.Rating // the player's, when the puzzle was opened and now
}

func newPuzzle(k *screen.Kit, of coach.Puzzle, next func()) *puzzle {
	p := &puzzle{Kit: k, panel: panel.New(k), next: next, task: of, opened: k.Now()}
	p.panel.OnMove, p.panel.OnPress = p.move, p.press
	p.onSolved = func() { p.celebrate(p.Say(i18n.Solved) + " " + p.helpWords()) }
	p.restart()
	p.Reload()
	p.solver = p.before.Turn()
	p.firstRating = p.rating
	return p
}

func (p *puzzle) restart() { p.beginTurn(p.task.Position(), p.task.Moves) }

func (p *puzzle) Reload() {
	p.history = practice.Read(p.Store)
	p.rating = p.history.Estimate()
}

// record stores a deed at once, so that reloading the page undoes no hint and no wrong move.
func (p *puzzle) record(deed progress.Deed) {
	now := p.Now()
	practice.CarryHelp(p.Store, p.opened, now, p.task)
	practice.Note(p.Store, now, p.task, deed)
	p.lastDeed = progress.DayOf(now)
	p.helped = p.helped || deed != progress.Solved
	p.Reload()
}

func (*puzzle) Name() string { return "puzzle" }

// BoardPanel implements [panel.Holder].
func (p *puzzle) BoardPanel() *panel.Panel { return p.panel }

func (p *puzzle) Enter() { p.ReadToChild(p.taskWords()) }
func (p *puzzle) Leave() { p.stopThinking() }

func (p *puzzle) stopThinking() {
	p.reply.Stop()
	p.hint.Stop()
}

// beginTurn gives the solver a position with some moves left.
func (p *puzzle) beginTurn(pos *logic.Position, left int) {
	p.stopThinking()
	p.before = pos
	p.movesLeft = left
	p.state = solving
	p.advice = ""
	p.Invalidate(screen.Everything)
	if pos != p.panel.Position() {
		p.panel.Jump(pos)
	}
	p.panel.Board.Lock(false)
}

func (p *puzzle) retry() { p.beginTurn(p.before, p.movesLeft) }

// press takes a wrong move back, so that the same tap can make another.
func (p *puzzle) press() {
	if p.state == failed {
		p.retry()
	}
}

func (p *puzzle) move(m logic.Move) {
	if p.state == solving && p.panel.Play(m) {
		p.stopThinking()
		p.state = judging
		p.advice = ""
		p.panel.Board.Lock(true)
		p.reply.Ask(p.Host.Thinker(), p.request(think.PuzzleReply, p.movesLeft-1))
	}
}

// request asks the engine about the position on the board.
func (p *puzzle) request(task think.Task, movesLeft int) think.Request {
	return think.Request{Task: task, Position: p.panel.Position(), MovesLeft: movesLeft, Holds: p.task.Holds}
}

func (p *puzzle) Update() {
	p.panel.Update()
	if a, ok := p.Poll(&p.hint); ok {
		p.advice = panel.ShowHint(p.panel, a.Hint)
		p.record(progress.Hinted)
	}
	if a, ok := p.Poll(&p.reply); ok {
		p.panel.Script = a.Reply.Moves
		p.state = defending
		if !a.Reply.Right {
			p.state = failed
			p.record(progress.Erred)
			p.Tell(p.failureWords())
		}
	}
	switch {
	case p.state == failed && p.panel.ScriptTicks <= -screen.Second && len(p.panel.Script) == 0: // the refutation has shown for a second
		p.retry()
		p.advice = p.failureWords()
	case p.state != defending || len(p.panel.Script) > 0: // nothing has come to an end
	case !p.panel.Position().Over() && !p.task.Defence():
		p.beginTurn(p.panel.Position(), p.movesLeft-1)
		p.ReadToChild(p.taskWords())
	default:
		p.state = solved
		p.Invalidate(screen.Everything)
		p.record(progress.Solved)
		if !p.helped && !p.task.Missed() {
			journey.NoteFlawless(p.Store, p.task) // also off the journey, as it may be a stop's
		}
		p.onSolved()
	}
}

func (p *puzzle) celebrate(praise string) {
	p.Prefs.PlaySound(audio.Win)
	p.Tell(praise)
}

func (p *puzzle) askHint() {
	if p.state == solving {
		p.panel.Board.PutBack()
		p.hint.Ask(p.Host.Thinker(), p.request(think.PuzzleHint, p.movesLeft))
	}
}

func (p *puzzle) Key(key input.Key) bool {
	if key == input.KeyHint {
		p.askHint()
	}
	return key == input.KeyHint || p.panel.Key(key)
}

func (p *puzzle) Describe(area paint.Rect) {
	l := panel.NewLayout(area)
	view := plainView(p.panel, l.Board, l.Head)
	defender := p.solver.Other()
	if p.state == solved {
		p.success().Place(l.Head)
	} else {
		p.strip(view, defender, words.ColourText(defender)).Place(l.Head)
	}
	p.strip(view, p.solver, i18n.You).Place(l.Foot)
	panel.WithBrowns(p.panel, p.prompt()).Place(l.Note)
	panel.ButtonBar(p.Kit, l, p.buttons()...).Place(l.Bar)
	p.panel.DescribeBoard(view)
}

func (p *puzzle) strip(view *board.View, colour logic.Colour, name i18n.Text) layout.Box {
	pos := p.panel.Position()
	active := !pos.Over() && p.state != solved && pos.Turn() == colour
	return panel.Strip{Colour: colour, Name: p.Say(name), Active: active}.Box(p.panel, view)
}

// success stands in place of the defender's strip once the puzzle is solved.
func (p *puzzle) success() layout.Box {
	plate := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
		c.Outline(r, widgets.Radius, 2, widgets.Accent)
	})
	return layout.Choosing(func(room paint.Rect) layout.Box {
		style := widgets.Title.Centred().Sized(min(22, room.H*0.36))
		stars := layout.If(p.Prefs.Child, starRow(p.Kit, p.history.Standing(p.task.ID).Stars()).Width(min(110, room.W*0.36)))
		return layout.Row(widgets.Tight, p.UI.Caption(p.Say(i18n.Solved), p.helpWords(), style), stars).Pad(10, 3)
	}).Over(plate.At)
}

// prompt is the task or what has just happened, unless the board has something more pressing to say.
func (p *puzzle) prompt() layout.Box {
	line, detail := p.promptWords()
	shown, style := p.panel.Prompt(line)
	if shown != line {
		detail = ""
	}
	style.Bold = detail != ""
	return p.UI.Caption(shown, detail, style).Pad(widgets.Tight, 0)
}

func (p *puzzle) promptWords() (line, detail string) {
	switch {
	case p.state == failed:
		return p.failureWords(), ""
	case p.state == solved:
		return p.reward()
	case p.state == defending:
		return p.Say(i18n.GoodMove), ""
	case p.state == judging || p.hint.Running():
		return p.Say(i18n.Looking), ""
	case p.advice == p.failureWords(): // a wrong move has just been taken back
		return p.taskWords(), p.advice
	case p.advice != "":
		return p.advice, ""
	}
	return p.taskWords(), p.origin()
}

func (p *puzzle) hintButton() widgets.Button {
	return screen.Enabled(p.Button("hint", sprites.IconHint, i18n.Hint, p.askHint), p.state == solving)
}

func (p *puzzle) buttons() []widgets.Button {
	again := p.Button("again", sprites.IconAgain, i18n.TryAgain, p.restart)
	if p.state == failed {
		again = screen.Primary(again)
		again.Do = p.retry
	}
	next := p.Button("next", sprites.IconRight, i18n.Next, p.next)
	if p.state == solved {
		next = screen.Primary(next)
	}
	return []widgets.Button{p.Nav.BackButton(), p.hintButton(), again, next}
}
