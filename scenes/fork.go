package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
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

// fork stands in for the board while a game by link has two histories. Leaving it keeps both, and the question.
type fork struct {
	screen.NoHooks
	gameScreen
	match.Fork
}

func (*fork) Name() string { return forkName }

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
	const widest = 860
	var keepBothAt paint.Rect
	body := layout.Choosing(func(room paint.Rect) layout.Box {
		problem := f.Say(f.problem())
		if layout.ClassOf(area) == layout.Low {
			top := layout.Row(widgets.Gap, f.UI.Text(problem, widgets.Body.Sized(14)), layout.Into(&keepBothAt).Width(room.W*0.3))
			return screen.Stack(top.Height(widgets.Finger), f.cards())
		}
		return layout.Column(12,
			f.UI.Paragraph(problem, widgets.Body.Sized(min(17, room.W/20))).Pad(widgets.Tight, 2),
			f.cards().Heights(0, 1.8*room.W),
			layout.Into(&keepBothAt).Widths(0, 220).Height(widgets.Finger),
		).Top()
	})
	f.Nav.Page(widest, i18n.TwoVersions, layout.Box{}, body).Place(area)
	// Wherever it stands, this button is read and reached after the two versions.
	f.UI.Button(f.Button("keep-both", sprites.IconGames, i18n.KeepBoth, f.keepBoth)).Place(keepBothAt)
}

func (f *fork) cards() layout.Box {
	ours := f.card(match.Ours, "take-ours", i18n.OnThisDevice)
	theirs := f.card(match.Theirs, "take-theirs", i18n.InTheLink)
	return layout.Choosing(func(room paint.Rect) layout.Box {
		if room.H > room.W*0.9 {
			return screen.Stack(ours, theirs)
		}
		return layout.Row(12, ours, theirs)
	})
}

// card is one history: its board, how it stands, and the button that chooses it.
func (f *fork) card(b match.Branch, id input.ID, title i18n.Text) layout.Box {
	take := f.Button(id, sprites.IconCheck, i18n.TakeThis, func() { f.take(b) })
	take.Spoken = take.Label + f.Say(i18n.Colon) + f.Say(title)
	if f.Crossed && f.Ending == b {
		take = screen.Primary(take)
	}
	heading := f.UI.Heading(f.Say(title), widgets.Strong.Sized(15).Centred().In(widgets.Muted))
	picture := f.UI.Picture(f.picture(b)).Square().First()
	caption := f.UI.Caption(f.standing(b), f.lastStep(b), widgets.Strong.Centred())
	button := f.UI.Button(take).Height(widgets.Finger)
	inside := layout.Choosing(func(room paint.Rect) layout.Box {
		if room.W <= room.H*0.9 {
			return screen.Stack(heading.Height(28), picture, caption.Heights(60, layout.Unlimited), button)
		}
		beside := layout.Column(0, heading.Height(min(40, room.H/4)), caption.Pad(0, 2), button)
		return layout.Row(widgets.Gap, picture, beside.Widths(room.W*0.44-widgets.Gap, layout.Unlimited))
	})
	return f.UI.Card(layout.Choosing(func(room paint.Rect) layout.Box {
		margin := min(widgets.Wide, room.H/24)
		return inside.Pad(margin, margin)
	}))
}

// picture paints a branch's board, with a ring round each move that the other lacks.
func (f *fork) picture(b match.Branch) func(*paint.Canvas, paint.Rect) {
	position := f.Branches[b].Position
	marks := board.Marks{Opening: panel.OpeningMarks(&f.Branches[b])}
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
	m := f.Branches[b]
	ours := func(b match.Branch) logic.Colour { return f.Branches[b].Colour(match.One) }
	deeds := m.Opening.Deeds(m.Position)
	switch last := len(deeds) - 1; {
	case m.Over():
		return f.ReasonWords(m.Position)
	case m.Has(match.ByLink) && (ours(match.Ours) != ours(match.Theirs) || m.Position.Ply() == 0):
		return f.Say(i18n.YouPlay, words.ColourText(ours(b)))
	case m.Position.Ply() == 0:
		return ""
	case last >= 0 && deeds[last].Ply == m.Position.Ply():
		return f.ChoiceWords(&m, deeds[last])
	}
	return f.MoveWords(m.Position)
}
