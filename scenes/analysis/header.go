package analysis

import (
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// header says which move the board shows, and the one thing that matters most about it.
type header struct {
	*core
	coach *coachPane
}

// box returns the caption with the supplies. On an empty analysis board it is the button that changes the game.
func (h header) box(view *board.View) layout.Box {
	p := h.shown()
	if h.Game.Study && p.Ply() == 0 && h.tree.Next() == nil && !p.Rules().HasSetup() {
		return h.UI.Row(widgets.Row{
			Button: widgets.Button{ID: "change-game", Icon: sprites.IconOptions, Label: h.BoardWords(p.Rules()), Do: h.newBoard},
			Detail: h.Say(i18n.ChangeGame), Mark: sprites.IconRight,
		})
	}
	return h.withSupplies(h.captionWithDot(view))
}

// withSupplies returns a box with what the players have left beside it.
func (h header) withSupplies(b layout.Box) layout.Box {
	return panel.SuppliesOf(h.shown()).Beside(h.panel, b)
}

// captionWithDot returns the caption, and the mover's dot while that is not on the board to be picked up.
func (h header) captionWithDot(view *board.View) layout.Box {
	p := h.shown()
	inHand := panel.SuppliesOf(p).DotInHand[p.Turn()] && !p.Over() && !h.panel.Board.Locked()
	dot := panel.Dot(h.panel, view, p.Turn()).Widths(0, widgets.Finger).Square()
	return withButtonAtEnd(layout.Choosing(h.caption), layout.If(inHand, dot))
}

// caption returns the title and its detail beside the mover's stone. A passing remark of the board's takes their place.
func (h header) caption(room paint.Rect) layout.Box {
	const roomForStone = 230
	if remark, style := h.panel.Prompt(""); remark != "" {
		return h.UI.Text(remark, style.Sized(15)).Pad(widgets.Tight, 0)
	}
	title, detail := h.wording()
	if h.tapping != nil && h.line == nil {
		detail = h.Say(h.tapping.prompt)
	}
	style, after := titleStyle(room), h.tree.At().Position()
	if h.showsUnplayedMove() {
		style.Ink = widgets.Accent
		after = h.shown()
	}
	mover := after.Turn()
	if after.Prev() != nil {
		mover = after.Prev().Turn()
	}
	stone := h.UI.Picture(func(c *paint.Canvas, at paint.Rect) {
		panel.OnTable(c, h.panel.Piece(mover.Stone(), panel.BadgeSize), at.Centre())
	})
	return layout.Row(widgets.Gap,
		layout.If(room.W >= roomForStone, stone.Width(panel.BadgeSize+widgets.Gap)),
		h.UI.Caption(title, detail, style).Pad(2, 0),
	)
}

// announce tells a screen reader what the caption says.
func (h header) announce() {
	title, detail := h.wording()
	h.Announce(title + ". " + detail)
}

func (h header) showsUnplayedMove() bool { return h.line != nil && h.line.Shown > 0 }

func (h header) wording() (title, detail string) {
	switch at := h.tree.At(); {
	case h.showsUnplayedMove():
		move := h.MoveTitle(h.line.Shown, h.shown())
		return h.Say(i18n.NotTheGame), h.Say(i18n.StepOf, move, h.line.Shown, len(h.line.Moves))
	case at.Parent() == nil:
		return h.Say(i18n.Start), h.detail()
	default:
		return h.MoveTitle(at.Position().Ply(), at.Position()), h.withOpening(h.detail())
	}
}

// withOpening puts the name of the opening, if it has one, before a detail.
func (h header) withOpening(detail string) string {
	opening := h.tree.At().Position().NamedOpening()
	if opening == 0 || !h.analysing || h.Prefs.Child {
		return detail
	}
	return h.OpeningName(opening) + " · " + detail
}

// detail says what matters most about the tree's move: a mistake, or else its comment, or else how the game stands.
func (h header) detail() string {
	const commentStart = 42 // characters
	at := h.tree.At()
	p := at.Position()
	note, known := h.coach.verdicts.noteOn(at)
	comment, _, _ := strings.Cut(strings.TrimSpace(at.Comment), "\n")
	switch {
	case h.coach.waiting != nil:
		return h.Say(i18n.Reviewing)
	case !session.HelpAllowed(h.Game) && at == h.tree.End():
		return h.Say(i18n.ReviewLater)
	case comment != "" && (!known || note.Verdict == coach.Good):
		return words.Shortened(comment, commentStart)
	case !at.OnMainLine():
		return h.Say(i18n.InVariation, standingWords(h.Words, p))
	case at.Parent() == nil && !p.Rules().HasSetup():
		return h.GameTitle(h.Game)
	case !known && at.Parent() != nil && h.coach.job.Running():
		return h.Say(i18n.Reviewing)
	case !known || p.Over() && note.Verdict == coach.Good:
		return standingWords(h.Words, p)
	}
	return verdictWords(h.Words, note)
}

// standingWords says how a position stands: why the game has ended, or who is to move.
func standingWords(w words.Words, p *logic.Position) string {
	if p.Over() {
		return w.ReasonWords(p)
	}
	return w.Say(i18n.ToMove, words.ColourText(p.Turn()))
}

// titleStyle returns the style of a title that leaves room for a line of detail.
func titleStyle(room paint.Rect) widgets.Style { return widgets.Title.Sized(min(20, room.H*0.38)) }
