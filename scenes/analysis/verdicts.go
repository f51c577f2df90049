package analysis

import (
	"maps"
	"slices"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/words"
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
	Values  map[int]int        // for the graph, by ply: from the notes, or else from the engine's figures
	done    bool
	pending func()      // what was asked for before the review was done
	better  *study.Line // the last line that was shown in place of a move
	why     *study.Line // the last line that showed how a move loses
}

// setGame forgets what was said of moves that the main line no longer has.
func (v *verdicts) setGame(end *logic.Position) {
	moves, shared := end.Moves(), 0
	if v.notes == nil {
		v.notes, v.Values = map[int]coach.Note{}, map[int]int{}
	}
	if slices.Equal(moves, v.moves) {
		return
	}
	for shared < min(len(moves), len(v.moves)) && moves[shared] == v.moves[shared] {
		shared++
	}
	maps.DeleteFunc(v.notes, func(ply int, _ coach.Note) bool { return ply >= shared })
	maps.DeleteFunc(v.Values, func(ply, _ int) bool { return ply >= shared })
	v.job.Stop()
	v.moves, v.done, v.pending = moves, false, nil
}

// judge has the main line reviewed, unless it has been.
func (r *Review) judge() {
	if v := &r.Verdicts; !v.done && !v.job.Running() && len(v.moves) > 0 && r.canThink() {
		v.job.Ask(r.Host.Thinker(), think.Request{Task: think.Review, Position: r.tree.End().Position()})
	}
}

func (r *Review) updateVerdicts() {
	v := &r.Verdicts
	if !v.job.Running() {
		return
	}
	for a, ok := r.Poll(&v.job); ok; a, ok = r.Poll(&v.job) {
		v.notes[a.Note.Ply], v.Values[a.Note.Ply] = a.Note, a.Note.Value
	}
	v.done = !v.job.Running()
	if v.done && v.pending != nil {
		r.afterReview(v.pending)
	}
}

// afterReview does something that needs all the notes: now, or once they are there.
func (r *Review) afterReview(do func()) {
	r.judge()
	r.Verdicts.pending = nil
	r.Invalidate(screen.Everything)
	if r.Verdicts.job.Running() {
		r.Verdicts.pending = do
		r.Announce(r.Say(i18n.Reviewing))
		return
	}
	do()
}

// note returns the coach's note on a node's move. Just the main line has them.
func (r *Review) note(n *record.Node) (coach.Note, bool) {
	note, ok := r.Verdicts.notes[n.Position().Ply()-1]
	return note, ok && n.OnMainLine()
}

// winner returns who won, by the moves or as the file states.
func (r *Review) winner() (logic.Colour, bool) {
	switch (record.Record{Position: r.tree.End().Position(), Tags: r.Game.Notes.Tags}).Result() {
	case record.BlackWon:
		return logic.Black, true
	case record.WhiteWon:
		return logic.White, true
	default:
		return logic.Black, false
	}
}

// deciding returns the loser's deciding move. With no loser it is the player's own worst, or of two here the later.
func (r *Review) deciding() (coach.Note, bool) {
	notes, us := slices.Collect(maps.Values(r.Verdicts.notes)), r.Game.Colour(match.One)
	if winner, won := r.winner(); won {
		return coach.Deciding(notes, winner.Other())
	}
	note, ok := coach.Deciding(notes, us)
	if other, found := coach.Deciding(notes, us.Other()); found && r.Game.BothHere() && (!ok || other.Ply > note.Ply) {
		return other, true
	}
	return note, ok
}

func (r *Review) findLoss() {
	r.afterReview(func() {
		if note, ok := r.deciding(); ok {
			r.showBetter(note)
		} else {
			r.Nav.Mention(r.Say(i18n.NoDecidingMove))
		}
	})
}

// showBetter goes to a move, and shows the board before it with the first move of a better line.
func (r *Review) showBetter(note coach.Note) {
	r.tree.GoTo(r.tree.Main(note.Ply + 1))
	r.line = study.NewLine(r.tree.Main(note.Ply).Position(), note.Line[:min(len(note.Line), longestBetterLine)])
	r.Verdicts.better, r.engine.pointing = r.line, false
	r.stepped()
}

func (r *Review) markBetter(marks *board.Marks) {
	if r.line != r.Verdicts.better || r.line.Shown > 0 || len(r.line.Moves) == 0 {
		return
	}
	marks.Move, marks.Danger = &r.line.Moves[0], true
	if played := study.MoveOf(r.tree.At()); played.OnBoard() {
		marks.Rings = []logic.Point{played.To}
	}
}

// showsALoss reports whether the board shows how a move of the player's own loses.
func (r *Review) showsALoss() bool {
	return r.line != nil && r.line == r.Verdicts.why && r.Game.IsHere(r.line.From().Turn())
}

// showsTheEnd reports whether the board shows how the game itself ended.
func (r *Review) showsTheEnd() bool { return r.shown().Over() && r.shown() == r.tree.End().Position() }

// retryFrom returns the board that is shown. Nobody wants to play on from a lost or finished one,
// so then it goes back to where the line began, or to the game's deciding move.
func (r *Review) retryFrom() *logic.Position {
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
	for from = from.Prev(); r.Game.Has(match.Computer) && !r.Game.IsHere(from.Turn()) && from.Prev() != nil; {
		from = from.Prev()
	}
	return from
}

// retry plays on in a new game against the same animal, or between two people.
func (r *Review) retry() {
	opponent := match.Seat{}
	if r.Game.Has(match.Computer) {
		opponent = match.Seat{Holder: match.Computer, Animal: r.Game.Opponent().Animal, Rating: r.Game.Opponent().Rating}
	}
	play := func() { r.playFrom(r.retryFrom(), match.Seats(r.Game.Colour(match.One), opponent)) }
	if r.showsTheEnd() {
		r.afterReview(play)
	} else {
		play()
	}
}

func (r *Review) playFrom(p *logic.Position, seats [2]match.Seat) {
	m := match.New(p, seats)
	if m.Has(match.Live) {
		r.open.Invite(m)
		return
	}
	r.open.OpenGame(&store.Game{Match: m, Squares: r.Game.Squares, Unscored: true})
}

// standingWords says how a position stands: why the game has ended, or who is to move.
func standingWords(w words.Words, p *logic.Position) string {
	if p.Over() {
		return w.ReasonWords(p)
	}
	return w.Say(i18n.ToMove, words.ColourText(p.Turn()))
}

func (r *Review) caption() (title, detail string) {
	at, p := r.tree.At(), r.shown()
	switch {
	case r.line != nil && r.line.Shown > 0:
		return r.Say(i18n.NotTheGame), r.Say(i18n.StepOf, r.MoveTitle(r.line.Shown, p), r.line.Shown, len(r.line.Moves))
	case at.Parent() == nil:
		title = r.Say(i18n.Start)
	default:
		title = r.MoveTitle(at.Position().Ply(), at.Position())
	}
	note, known := r.note(at)
	comment, _, _ := strings.Cut(strings.TrimSpace(at.Comment), "\n")
	p = at.Position()
	switch {
	case r.Verdicts.pending != nil:
		return title, r.Say(i18n.Reviewing)
	case !session.HelpAllowed(r.Game) && at == r.tree.End():
		return title, r.Say(i18n.ReviewLater)
	case comment != "" && (!known || note.Verdict == coach.Good):
		return title, words.Shortened(comment, 42)
	case !at.OnMainLine():
		return title, r.Say(i18n.InVariation, standingWords(r.Words, p))
	case at.Parent() == nil && !p.Rules().HasSetup():
		return title, r.GameTitle(r.Game)
	case !known && at.Parent() != nil && r.Verdicts.job.Running():
		return title, r.Say(i18n.Reviewing)
	case !known || p.Over() && note.Verdict == coach.Good:
		return title, standingWords(r.Words, p)
	}
	return title, verdictWords(r.Words, note)
}

func verdictWords(w words.Words, note coach.Note) string {
	switch best := coach.MoveName(w.Lang, note.Best); {
	case note.Verdict == coach.MissedWin:
		return w.Count(i18n.WouldWinIn, note.Verdict.Text(), best, note.WinsIn)
	case note.Verdict != coach.Good:
		return w.Say(i18n.BetterWas, note.Verdict.Text(), best)
	case note.WinsIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(note.Colour), note.WinsIn)
	case note.LosesIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(note.Colour.Other()), note.LosesIn)
	}
	return w.Say(note.Verdict.Text())
}

// describeQuestions adds the two things that a family asks of a review.
func (r *Review) describeQuestions(area paint.Rect) {
	question := i18n.WhereDidILose
	if winner, won := r.winner(); !won || r.Game.Study || !r.Game.BothHere() && r.Game.IsHere(winner) {
		question = i18n.DecidingMove
	}
	ask := screen.Enabled(r.Button("where", sprites.IconSearch, question, r.findLoss), len(r.Verdicts.moves) > 0 && r.canThink())
	again := screen.Enabled(r.Button("try-again", sprites.IconPlay, i18n.TryFromHere, r.retry), !r.tree.Start().Position().Over() && session.HelpAllowed(r.Game))
	if r.shown().Over() || r.showsALoss() {
		again.Label = r.Say(i18n.TryAgain)
	} else if r.Game.Study { // it has no opponent to try again with
		again.Label, again.Do = r.Say(i18n.PlayFromHere), r.chooseSeats
	}
	switch note, known := r.note(r.tree.At()); {
	case r.line != nil && r.line == r.Verdicts.better && r.line.Shown == 0 && note.Punishment != nil:
		ask, again = r.whyButton(note), screen.Primary(again)
	case r.line != nil && !r.engine.pointing:
		ask, again = r.Button("back-to-game", sprites.IconUndo, i18n.BackToGame, r.leaveLine), screen.Primary(again)
	case !r.tree.At().OnMainLine():
		ask = r.Button("back-to-game", sprites.IconUndo, i18n.BackToGame, func() { r.stepTo(r.tree.Fork()) })
		if !r.Game.Played() {
			ask.Label = r.Say(i18n.ToMainLine)
		}
	case known && note.Verdict != coach.Good && r.tree.At().Next() != nil:
		ask = r.Button("better", sprites.IconHint, i18n.ShowBetter, func() { r.showBetter(note) })
		if note.Punishment != nil { // nobody wants to play on from a lost position
			again = r.whyButton(note)
		}
	}
	if r.line == nil && !r.deep && !ask.Disabled {
		ask = screen.Primary(ask)
	}
	r.Offer(ask, again).At(area)
	r.UI.StartAt(ask.ID)
}
