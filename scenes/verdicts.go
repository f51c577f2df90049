package scenes

import (
	"maps"
	"slices"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// longestBetterLine is how many moves of a better line can be stepped through.
const longestBetterLine = 9

// verdicts is the coach's review of the main line.
type verdicts struct {
	job     think.Job
	moves   []logic.Move       // the line that the rest speaks of
	notes   map[int]coach.Note // by ply
	values  map[int]int        // for the graph, by ply: from the notes, or else from the engine's figures
	done    bool
	pending func()      // what was asked for before the review was done
	better  *study.Line // the last line that was shown in place of a move
	why     *study.Line // the last line that showed how a move loses
}

// follow forgets what was said of moves that the main line no longer has.
func (v *verdicts) follow(end *logic.Position) {
	moves, shared := end.Moves(), 0
	if v.notes == nil {
		v.notes, v.values = map[int]coach.Note{}, map[int]int{}
	}
	if slices.Equal(moves, v.moves) {
		return
	}
	for shared < min(len(moves), len(v.moves)) && moves[shared] == v.moves[shared] {
		shared++
	}
	maps.DeleteFunc(v.notes, func(ply int, _ coach.Note) bool { return ply >= shared })
	maps.DeleteFunc(v.values, func(ply, _ int) bool { return ply >= shared })
	v.job.Stop()
	v.moves, v.done, v.pending = moves, false, nil
}

// judge has the main line reviewed, unless it has been.
func (r *review) judge() {
	if v := &r.verdicts; !v.done && !v.job.Running() && len(v.moves) > 0 && r.canThink() {
		v.job.Ask(r.host.Thinker(), think.Request{Task: think.Review, Position: r.tree.End().Position()})
	}
}

func (r *review) updateVerdicts() {
	v := &r.verdicts
	if !v.job.Running() {
		return
	}
	for a, ok := r.poll(&v.job); ok; a, ok = r.poll(&v.job) {
		v.notes[a.Note.Ply], v.values[a.Note.Ply] = a.Note, a.Note.Value
	}
	v.done = !v.job.Running()
	if v.done && v.pending != nil {
		r.afterReview(v.pending)
	}
}

// afterReview does something that needs all the notes: now, or once they are there.
func (r *review) afterReview(do func()) {
	r.judge()
	r.verdicts.pending = nil
	r.invalidate(allParts)
	if r.verdicts.job.Running() {
		r.verdicts.pending = do
		r.announce(r.say(i18n.Reviewing))
		return
	}
	do()
}

// note returns the coach's note on a node's move. Just the main line has them.
func (r *review) note(n *record.Node) (coach.Note, bool) {
	note, ok := r.verdicts.notes[n.Position().Ply()-1]
	return note, ok && n.OnMainLine()
}

// winner returns who won, by the moves or as the file states.
func (r *review) winner() (logic.Colour, bool) {
	switch (record.Record{Position: r.tree.End().Position(), Tags: r.game.Notes.Tags}).Result() {
	case record.BlackWon:
		return logic.Black, true
	case record.WhiteWon:
		return logic.White, true
	default:
		return logic.Black, false
	}
}

// deciding returns the loser's deciding move. With no loser it is the player's own worst, or of two here the later.
func (r *review) deciding() (coach.Note, bool) {
	notes, us := slices.Collect(maps.Values(r.verdicts.notes)), r.game.Colour(match.One)
	if winner, won := r.winner(); won {
		return coach.Deciding(notes, winner.Other())
	}
	note, ok := coach.Deciding(notes, us)
	if other, found := coach.Deciding(notes, us.Other()); found && r.game.BothHere() && (!ok || other.Ply > note.Ply) {
		return other, true
	}
	return note, ok
}

func (r *review) findLoss() {
	r.afterReview(func() {
		if note, ok := r.deciding(); ok {
			r.showBetter(note)
		} else {
			r.nav.mention(r.say(i18n.NoDecidingMove))
		}
	})
}

// showBetter goes to a move, and shows the board before it with the first move of a better line.
func (r *review) showBetter(note coach.Note) {
	r.tree.GoTo(r.tree.Main(note.Ply + 1))
	r.line = study.NewLine(r.tree.Main(note.Ply).Position(), note.Line[:min(len(note.Line), longestBetterLine)])
	r.verdicts.better, r.engine.pointing = r.line, false
	r.stepped()
}

func (r *review) markBetter(marks *board.Marks) {
	if r.line != r.verdicts.better || r.line.Shown > 0 || len(r.line.Moves) == 0 {
		return
	}
	marks.Move, marks.Danger = &r.line.Moves[0], true
	if played := study.MoveOf(r.tree.At()); played.OnBoard() {
		marks.Rings = []logic.Point{played.To}
	}
}

// showsALoss reports whether the board shows how a move of the player's own loses.
func (r *review) showsALoss() bool {
	return r.line != nil && r.line == r.verdicts.why && r.game.IsHere(r.line.From().Turn())
}

// showsTheEnd reports whether the board shows how the game itself ended.
func (r *review) showsTheEnd() bool { return r.shown().Over() && r.shown() == r.tree.End().Position() }

// retryFrom returns the board that is shown. Nobody wants to play on from a lost or finished one,
// so then it goes back to where the line began, or to the game's deciding move.
func (r *review) retryFrom() *logic.Position {
	from := r.shown()
	switch {
	case r.showsALoss(), r.line != nil && from.Over():
		return r.line.From()
	case !from.Over() || from.Prev() == nil:
		return from
	}
	if note, ok := r.deciding(); ok && r.showsTheEnd() {
		return r.tree.Main(note.Ply).Position()
	}
	for from = from.Prev(); r.game.Has(match.Computer) && !r.game.IsHere(from.Turn()) && from.Prev() != nil; {
		from = from.Prev()
	}
	return from
}

// retry plays on in a new game against the same animal, or between two people.
func (r *review) retry() {
	opponent := match.Seat{}
	if r.game.Has(match.Computer) {
		opponent = match.Seat{Holder: match.Computer, Animal: r.game.Opponent().Animal, Rating: r.game.Opponent().Rating}
	}
	play := func() { r.playFrom(r.retryFrom(), match.Seats(r.game.Colour(match.One), opponent)) }
	if r.showsTheEnd() {
		r.afterReview(play)
	} else {
		play()
	}
}

func (r *review) playFrom(p *logic.Position, seats [2]match.Seat) {
	m := match.New(p, seats)
	if m.Has(match.Live) {
		r.open.invite(m)
		return
	}
	r.open.game(&store.Game{Match: m, Squares: r.game.Squares, Unscored: true})
}

// moveTitle names the move that led to p, under a number.
func (w words) moveTitle(number int, p *logic.Position) string {
	move, _ := p.Last()
	return w.say(i18n.MoveNumber, number, colourText(p.Prev().Turn()), coach.MoveName(w.lang, move))
}

// standing says how a position stands: why the game has ended, or who is to move.
func (w words) standing(p *logic.Position) string {
	if p.Over() {
		return w.reasonWords(p)
	}
	return w.say(i18n.ToMove, colourText(p.Turn()))
}

func (r *review) caption() (title, detail string) {
	at, p := r.tree.At(), r.shown()
	switch {
	case r.line != nil && r.line.Shown > 0:
		return r.say(i18n.NotTheGame), r.say(i18n.StepOf, r.moveTitle(r.line.Shown, p), r.line.Shown, len(r.line.Moves))
	case at.Parent() == nil:
		title = r.say(i18n.Start)
	default:
		title = r.moveTitle(at.Position().Ply(), at.Position())
	}
	note, known := r.note(at)
	comment, _, _ := strings.Cut(strings.TrimSpace(at.Comment), "\n")
	p = at.Position()
	switch {
	case r.verdicts.pending != nil:
		return title, r.say(i18n.Reviewing)
	case !helpAllowed(r.game) && at == r.tree.End():
		return title, r.say(i18n.ReviewLater)
	case comment != "" && (!known || note.Verdict == coach.Good):
		return title, shortened(comment, 42)
	case !at.OnMainLine():
		return title, r.say(i18n.InVariation, r.standing(p))
	case at.Parent() == nil && !p.Rules().HasSetup():
		return title, r.gameTitle(r.game)
	case !known && at.Parent() != nil && r.verdicts.job.Running():
		return title, r.say(i18n.Reviewing)
	case !known || p.Over() && note.Verdict == coach.Good:
		return title, r.standing(p)
	}
	return title, r.verdictWords(note)
}

func (w words) verdictWords(note coach.Note) string {
	switch best := coach.MoveName(w.lang, note.Best); {
	case note.Verdict == coach.MissedWin:
		return w.count(i18n.WouldWinIn, note.Verdict.Text(), best, note.WinsIn)
	case note.Verdict != coach.Good:
		return w.say(i18n.BetterWas, note.Verdict.Text(), best)
	case note.WinsIn > 0:
		return w.count(i18n.WinsIn, colourText(note.Colour), note.WinsIn)
	case note.LosesIn > 0:
		return w.count(i18n.WinsIn, colourText(note.Colour.Other()), note.LosesIn)
	}
	return w.say(note.Verdict.Text())
}

// describeQuestions adds the two things that a family asks of a review.
func (r *review) describeQuestions(area paint.Rect) {
	question := i18n.WhereDidILose
	if winner, won := r.winner(); !won || r.game.Study || !r.game.BothHere() && r.game.IsHere(winner) {
		question = i18n.DecidingMove
	}
	ask := enabled(r.button("where", sprites.IconSearch, question, r.findLoss), len(r.verdicts.moves) > 0 && r.canThink())
	again := enabled(r.button("try-again", sprites.IconPlay, i18n.TryFromHere, r.retry), !r.tree.Start().Position().Over() && helpAllowed(r.game))
	if r.shown().Over() || r.showsALoss() {
		again.Label = r.say(i18n.TryAgain)
	} else if r.game.Study { // it has no opponent to try again with
		again.Label, again.Do = r.say(i18n.PlayFromHere), r.chooseSeats
	}
	switch note, known := r.note(r.tree.At()); {
	case r.line != nil && r.line == r.verdicts.better && r.line.Shown == 0 && note.Punishment != nil:
		ask, again = r.whyButton(note), primary(again)
	case r.line != nil && !r.engine.pointing:
		ask, again = r.button("back-to-game", sprites.IconUndo, i18n.BackToGame, r.leaveLine), primary(again)
	case !r.tree.At().OnMainLine():
		ask = r.button("back-to-game", sprites.IconUndo, i18n.BackToGame, func() { r.stepTo(r.tree.Fork()) })
		if !r.game.Played() {
			ask.Label = r.say(i18n.ToMainLine)
		}
	case known && note.Verdict != coach.Good && r.tree.At().Next() != nil:
		ask = r.button("better", sprites.IconHint, i18n.ShowBetter, func() { r.showBetter(note) })
		if note.Punishment != nil { // nobody wants to play on from a lost position
			again = r.whyButton(note)
		}
	}
	if r.line == nil && !r.deep && !ask.Disabled {
		ask = primary(ask)
	}
	r.offer(area, ask, again)
	r.ui.StartAt(ask.ID)
}
