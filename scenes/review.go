package scenes

import (
	"maps"
	"slices"
	"strings"

	"fiverow/internal/board"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/match"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/think"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// longestLine is how many moves of a better line are shown.
const longestLine = 9

// review steps through a game under a graph of who stood better. It never changes the stored game.
type review struct {
	*kit
	nav     *navigator
	panel   *boardPanel
	thinker think.Thinker
	open    interface{ game(*store.Game) }

	game    *store.Game
	history []*logic.Position
	notes   map[int]coach.Note // by ply
	job     job

	ply     int  // moves made in the position that is shown
	better  bool // the board shows the better line in place of move number ply
	seeking bool // the deciding move was asked for before the review was done
}

func newReview(nav *navigator, panel *boardPanel, thinker think.Thinker, open interface{ game(*store.Game) }, game *store.Game) *review {
	r := &review{kit: nav.kit, nav: nav, panel: panel, thinker: thinker, open: open, game: game, history: game.Position.History(), notes: map[int]coach.Note{}}
	panel.squares = game.Squares
	panel.board.Lock(true)
	r.seek(r.last())
	return r
}

func (*review) name() string { return "review" }

func (r *review) last() int { return len(r.history) - 1 }

func (r *review) enter() {
	r.job.ask(r.thinker, think.Request{Task: think.Review, Position: r.game.Position})
}

func (r *review) leave() { r.job.stop() }

func (r *review) update() {
	r.panel.update()
	for a, ok := r.poll(&r.job); ok; a, ok = r.poll(&r.job) {
		r.notes[a.Note.Ply] = a.Note
	}
	if r.seeking && !r.job.running() {
		r.findLoss()
	}
}

func (r *review) seek(ply int) {
	ply = max(0, min(r.last(), ply))
	stepped := ply == r.ply+1 && !r.better && r.panel.position() != nil
	r.ply, r.better, r.seeking, r.panel.script, r.panel.board.Marks = ply, false, false, nil, board.Marks{}
	if stepped {
		r.panel.show(r.history[ply])
	} else if r.panel.position() != r.history[ply] {
		r.panel.jump(r.history[ply])
	}
}

// step seeks, and tells a screen reader what the caption then says.
func (r *review) step(ply int) {
	r.seek(ply)
	r.tell()
}

func (r *review) tell() {
	title, detail := r.caption()
	r.announce(title + ". " + detail)
}

// fault returns the note on the move that is shown, if that move was not good.
func (r *review) fault() (coach.Note, bool) {
	note, ok := r.notes[r.ply-1]
	return note, ok && note.Verdict != coach.Good
}

// deciding returns the loser's deciding move, or with no loser the player's own worst.
func (r *review) deciding() (coach.Note, bool) {
	loser := r.game.Colour(match.One)
	if outcome := r.game.Position.Outcome(); outcome.Won() {
		loser = outcome.Winner.Other()
	}
	return coach.Deciding(slices.Collect(maps.Values(r.notes)), loser)
}

func (r *review) findLoss() {
	if r.seeking, r.stale = r.job.running(), true; r.seeking {
		return
	}
	note, ok := r.deciding()
	if !ok {
		r.nav.notify(r.say(i18n.NoDecidingMove))
		return
	}
	r.seek(note.Ply + 1)
	r.showBetter(note)
}

func (r *review) showBetter(note coach.Note) {
	r.panel.jump(r.history[note.Ply])
	r.panel.board.Marks = board.Marks{Move: &note.Best, Danger: true}
	if note.Move.OnBoard() {
		r.panel.board.Marks.Rings = []logic.Point{note.Move.To}
	}
	r.better, r.panel.script, r.panel.scriptTicks = true, note.Line[:min(len(note.Line), longestLine)], 3*second
	r.tell()
}

// branch plays on in a new game, from before the move that is shown if that was a fault.
// From the end of the game it goes back to the deciding move. Against the computer it starts at the player's turn.
func (r *review) branch() {
	from := r.history[r.ply]
	if note, ok := r.deciding(); ok && from.Over() {
		from = r.history[note.Ply]
	} else if _, faulty := r.fault(); faulty || from.Over() {
		from = r.history[max(0, r.ply-1)]
	}
	for r.game.Has(match.Computer) && !r.game.IsHere(from.Turn()) && from.Prev() != nil {
		from = from.Prev()
	}
	opponent := match.Seat{}
	if r.game.Has(match.Computer) {
		opponent = match.Seat{Holder: match.Computer, Level: r.game.Opponent().Level}
	}
	r.open.game(&store.Game{Match: match.New(from, match.Seats(r.game.Colour(match.One), opponent)), Squares: r.game.Squares, Unscored: true})
}

func (r *review) key(key input.Key) bool {
	switch {
	case key != input.KeyLeft && key != input.KeyRight || r.focusedPoint() != nil:
		return false
	case key == input.KeyLeft:
		r.step(r.ply - 1)
	default:
		r.step(r.ply + 1)
	}
	return true
}

func (r *review) caption() (title, detail string) {
	move, played := r.history[r.ply].Last()
	if !played {
		return r.say(i18n.Start), r.gameTitle(r.game)
	}
	title = r.say(i18n.MoveNumber, r.ply, colourText(r.history[r.ply-1].Turn()), coach.MoveName(r.lang, move))
	note, known := r.notes[r.ply-1]
	switch {
	case r.seeking || !known && r.job.running():
		return title, r.say(i18n.Reviewing)
	case r.history[r.ply].Over() && note.Verdict == coach.Good:
		return title, r.reasonWords(r.history[r.ply])
	case r.better:
		var line []string
		for _, m := range note.Line[:min(len(note.Line), 3)] {
			line = append(line, coach.MoveName(r.lang, m))
		}
		return title, r.say(i18n.BetterWas, note.Verdict.Text(), strings.Join(line, ", "))
	case note.Verdict == coach.MissedWin:
		return title, r.say(i18n.WouldWinIn, note.Verdict.Text(), coach.MoveName(r.lang, note.Best), note.WinsIn)
	case note.Verdict != coach.Good:
		return title, r.say(i18n.BetterWas, note.Verdict.Text(), coach.MoveName(r.lang, note.Best))
	case note.WinsIn > 0:
		return title, r.say(i18n.WinsIn, colourText(note.Colour), note.WinsIn)
	case note.LosesIn > 0:
		return title, r.say(i18n.WinsIn, colourText(note.Colour.Other()), note.LosesIn)
	}
	return title, r.say(note.Verdict.Text())
}

func (r *review) describe(area paint.Rect) {
	s := newLayout(area, false)
	title, detail := r.caption()
	view := r.panel.in(s.board)
	view.Look.Homes = [2]paint.Vec{s.head.Centre(), s.head.Centre()}
	r.panel.describeTitle(s.head, r.history[max(0, r.ply-1)].Turn().Stone(), title, detail)
	r.describeGraph(s.foot)

	question := i18n.WhereDidILose
	if outcome := r.game.Position.Outcome(); !outcome.Won() || !r.game.BothHere() && r.game.IsHere(outcome.Winner) {
		question = i18n.DecidingMove
	}
	ask := r.button("where", sprites.IconSearch, question, r.findLoss)
	again := enabled(r.button("try-again", sprites.IconPlay, i18n.TryFromHere, r.branch), !r.history[0].Over())
	if note, ok := r.fault(); ok && (r.ply < r.last() || r.better) {
		ask = r.button("better", sprites.IconHint, i18n.ShowBetter, func() { r.showBetter(note) })
	}
	if r.better {
		r.offer(s.note, ask, primary(again))
	} else {
		r.offer(s.note, primary(ask), again)
	}

	step := func(id input.ID, icon sprites.Icon, label i18n.Text, to int) widgets.Button {
		return enabled(r.button(id, icon, label, func() { r.step(to) }), to >= 0 && to <= r.last() && (to != r.ply || r.better))
	}
	first, last := step("first", sprites.IconFirst, i18n.Start, 0), step("last", sprites.IconLast, i18n.End, r.last())
	previous, next := step("previous", sprites.IconLeft, i18n.Previous, r.ply-1), step("next", sprites.IconRight, i18n.Next, r.ply+1)
	leave := r.button("back", sprites.IconClose, i18n.Close, r.nav.back)
	if s.barColumns == 2 {
		r.toolbar(s, previous, next, first, last, leave)
	} else {
		r.toolbar(s, first, previous, next, last, leave)
	}
	r.panel.describeBoard(view)
	r.ui.StartAt(ask.ID)
}
