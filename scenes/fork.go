package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

const ForkName = "fork"

// fork stands in for the board while a game by link has two histories. Leaving it keeps both, and the question.
type fork struct {
	screen.NoHooks
	gameScreen
	match.Fork
}

func (*fork) Name() string { return ForkName }

// Enter is called after every change of the match too, as when another window has made the choice.
func (f *fork) Enter() {
	if !f.session.Game.Forked() {
		f.Nav.Replace(f.scene(false))
		return
	}
	f.session.onChange = f.Enter
	f.Fork = f.session.Game.Fork()
	f.Announce(f.Say(f.problem()))
}

func (f *fork) Leave() { f.session.onChange = nil }

func (f *fork) problem() i18n.Text {
	switch {
	case f.Crossed:
		return i18n.ForkCrossed
	case f.MadeFor:
		return i18n.ForkMadeFor
	}
	return i18n.ForkDiffers
}

func (f *fork) take(b match.Branch) {
	copied := inbox.Settle(f.session.Store, f.session.Game, b)
	f.open.Resume(f.session.Game)
	if copied {
		f.Nav.Mention(f.Say(i18n.OtherIsInBin))
	}
}

func (f *fork) keepBoth() {
	f.open.Resume(inbox.KeepBoth(f.session.Store, f.session.Game))
	f.Nav.Mention(f.Say(i18n.OtherIsListed))
}

func (f *fork) Describe(area paint.Rect) {
	const widest, buttonWidth = 860, 220
	_, area = f.Nav.CutPageOf(widest, area, i18n.TwoVersions)
	both := f.Button("keep-both", sprites.IconGames, i18n.KeepBoth, f.keepBoth)
	style := widgets.Body.Sized(min(17, area.W/20))
	var bothPlace paint.Rect
	if area.H < 360 {
		top := area.CutTop(widgets.Finger, widgets.Gap)
		bothPlace = top.CutRight(top.W*0.3, widgets.Gap)
		f.UI.Text(f.Say(f.problem()), style.Sized(14)).At(top)
	} else {
		text := f.UI.Fit(f.Say(f.problem()), style, area.W-widgets.Gap, area.H/4)
		f.UI.Text(f.Say(f.problem()), style).At(area.CutTop(text.Height()+widgets.Tight, 12).Inset(widgets.Tight, 0))
		area.H = min(area.H, 2*area.W)
		bothPlace = area.CutBottom(widgets.Finger, 12).Centred(buttonWidth, widgets.Finger)
	}
	cards := area.Grid(2, 1, 12)
	if area.H > area.W*0.9 {
		cards = area.Grid(1, 2, widgets.Gap)
	}
	f.describeBranch(cards[0], match.Ours, "take-ours", i18n.OnThisDevice)
	f.describeBranch(cards[1], match.Theirs, "take-theirs", i18n.InTheLink)
	f.UI.Button(both).At(bothPlace)
}

// describeBranch adds one history as a card: its board, how it stands, and the button that chooses it.
func (f *fork) describeBranch(card paint.Rect, b match.Branch, id input.ID, title i18n.Text) {
	const wordsHeight = 60
	take := f.Button(id, sprites.IconCheck, i18n.TakeThis, func() { f.take(b) })
	take.Spoken = take.Label + f.Say(i18n.Colon) + f.Say(title)
	if f.Crossed && f.Ending == b {
		take = screen.Primary(take)
	}
	f.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) }).At(card)
	margin := min(widgets.Wide, card.H/24)
	inner := card.Inset(margin, margin)
	var picture, heading paint.Rect
	if inner.W > inner.H*0.9 {
		picture = inner.CutLeft(min(inner.H, inner.W*0.56), widgets.Gap)
		heading = inner.CutTop(min(40, inner.H/4), 0)
	} else {
		heading = inner.CutTop(28, widgets.Gap)
		picture = inner.CutTop(min(inner.W, inner.H-wordsHeight-widgets.Finger-2*widgets.Gap), widgets.Gap)
	}
	button := inner.CutBottom(widgets.Finger, widgets.Tight)
	f.UI.Heading(f.Say(title), widgets.Strong.Sized(15).Centred().In(widgets.Muted)).At(heading)
	f.UI.Picture(f.picture(b)).At(picture.Centre().Square(min(picture.W, picture.H)))
	f.UI.Caption(f.standing(b), f.lastStep(b), widgets.Strong.Centred()).At(inner)
	f.UI.Button(take).At(button)
}

// picture paints a branch's board, with a ring round each move that the other lacks.
func (f *fork) picture(b match.Branch) func(*paint.Canvas, paint.Rect) {
	position := f.Branches[b].Position
	var marks board.Marks
	for _, move := range position.Moves()[f.Shared:] {
		if move.OnBoard() {
			marks.Rings = append(marks.Rings, move.To)
		}
	}
	look := board.Look{Squares: f.session.Game.Squares, Unmarked: true, HideUnder: f.session.Prefs.HideUnderDot}
	return func(c *paint.Canvas, r paint.Rect) { board.Picture(c, r, position, look, marks) }
}

// standing says who has won on a branch, or whose turn it is.
func (f *fork) standing(b match.Branch) string {
	game := &store.Game{Match: f.Branches[b]}
	if game.Has(match.ByLink) {
		game.MarkSent() // whether it is sent does not matter for the choice
	}
	return f.StateWords(game)
}

// lastStep says what happened last on a branch, and the player's colour if the branches differ in that.
func (f *fork) lastStep(b match.Branch) string {
	m, ours := f.Branches[b], func(b match.Branch) logic.Colour { return f.Branches[b].Colour(match.One) }
	switch {
	case m.Over():
		return f.ReasonWords(m.Position)
	case m.Has(match.ByLink) && (ours(match.Ours) != ours(match.Theirs) || m.Position.Ply() == 0):
		return f.Say(i18n.YouPlay, words.ColourText(ours(b)))
	case m.Position.Ply() == 0:
		return ""
	}
	return f.MoveWords(m.Position)
}
