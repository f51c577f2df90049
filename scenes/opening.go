package scenes

import (
	"slices"
	"strconv"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// This file has the play screen's part in an opening: it asks for the step that is due.

// tellOfChoices says what has been chosen in the opening since the match was as before.
func (g *ShownGame) tellOfChoices(before *match.Match) {
	deeds := g.Game.Opening.Deeds(g.Game.Position)
	deeds = slices.DeleteFunc(deeds, func(d match.Deed) bool { return d.Choice == "" })
	for _, deed := range deeds[min(len(deeds), len(before.Opening.Chosen)):] {
		text := g.ChoiceWords(&g.Game.Match, deed)
		// The board shows the fifths, and a player's own choice must not hide what they are to do next.
		if deed.Choice.Points() != nil || g.Game.InOpening() && g.Game.OurTurn() {
			g.Tell(text)
		} else {
			g.Panel.Mention(text)
		}
	}
}

// openingAsks reports whether the step that is due is a question with buttons, for someone here.
func (g *ShownGame) openingAsks() bool {
	due := g.Game.Due()
	return g.Game.OurTurn() && (due.Choices != nil || due.Duty == match.OfferFifths && len(g.Game.Picked) == due.Count)
}

// showOpening marks the step that is due, and tells it to the player whose it is.
func (p *play) showOpening() {
	game := p.session.Game
	if game.Due().Duty == match.Settled {
		return
	}
	p.session.Panel.ShowOpening(&game.Match, game.Picked)
	if game.OurTurn() && !game.Clock.Paused {
		p.Announce(p.DueWords(&game.Match, len(game.Picked)))
	}
}

// pickFifth adds a point to the fifths that are to be offered, or takes it out again. One too many replaces the last.
func (p *play) pickFifth(at logic.Point) {
	s, game := p.session, p.session.Game
	picked := slices.Clone(game.Picked)
	twin, mirrored := match.Twin(game.Position, picked, at)
	switch {
	case game.Position.At(at) != logic.Empty:
		s.showRefusal(p.Say(words.ViolationTexts[logic.Occupied]))
		return
	case mirrored && twin != at:
		s.showRefusal(p.Say(i18n.IsMirrorImage, at, twin))
		return
	case mirrored:
		picked = slices.DeleteFunc(picked, func(other logic.Point) bool { return other == at })
	default:
		picked = append(picked[:min(len(picked), game.Due().Count-1)], at)
	}
	s.Pick(picked)
	p.Prefs.PlaySound(audio.Place)
	p.Invalidate(screen.Everything)
	p.showOpening()
}

// openingAnswers returns the buttons for the step that is due.
func (p *play) openingAnswers() (buttons []widgets.Button) {
	game := p.session.Game
	switch due := game.Due(); due.Duty {
	case match.NameNumber:
		return p.numberButtons(len(due.Choices))
	case match.OfferFifths:
		return []widgets.Button{p.chooseButton("fifths", match.Fifths(game.Picked), sprites.IconCheck, i18n.OfferThem)}
	default:
		for _, choice := range due.Choices {
			buttons = append(buttons, p.colourButton(choice))
		}
		return buttons
	}
}

func (p *play) chooseButton(id input.ID, choice match.Choice, icon sprites.Icon, label i18n.Text) widgets.Button {
	return screen.Primary(p.Button("choose-"+id, icon, label, func() { p.session.Choose(choice) }))
}

// colourButton returns the button for one answer to a choice of colour.
func (p *play) colourButton(choice match.Choice) widgets.Button {
	game := p.session.Game
	colour, isColour := choice.Colour()
	label := words.ColourText(colour)
	switch {
	case choice == match.PlaceTwo:
		label = i18n.PlaceTwo
	case choice == match.OfferTen:
		label = i18n.OfferTen
	case game.Opening.Rule.ForRenju() && colour == game.Turn():
		label = i18n.StayAsIs
	case game.Opening.Rule.ForRenju():
		label = i18n.SwapColours
	}
	b := p.chooseButton(input.ID(choice), choice, sprites.IconPlus, label)
	if !isColour {
		return b
	}
	b.Spoken = p.Say(i18n.PlayAs, words.ColourText(colour))
	if game.Opening.Rule.ForRenju() {
		b.Spoken = widgets.Spoken(b.Label, b.Spoken)
	}
	b.Picture = func(c *paint.Canvas, r paint.Rect) { board.Piece{Piece: colour.Stone(), Size: r.W}.Draw(c, r.Centre()) }
	return b
}

// numberButtons returns the button that names a number from 1 to most, between two that change it.
func (p *play) numberButtons(most int) []widgets.Button {
	number := most/2 + p.numberSteps
	step := func(id input.ID, icon sprites.Icon, label i18n.Text, by int) widgets.Button {
		b := screen.Bare(p.Button(id, icon, label, func() {
			p.numberSteps = min(max(number+by, 1), most) - most/2
			p.Announce(strconv.Itoa(most/2 + p.numberSteps))
		}))
		b.Repeats = true
		return b
	}
	name := p.chooseButton("number", match.Number(number), sprites.IconCheck, i18n.Done)
	name.Spoken = p.Say(i18n.NameIt, number)
	name.Picture = func(c *paint.Canvas, r paint.Rect) {
		c.Text(strconv.Itoa(number), paint.Font{Size: r.H, Bold: true}, r.Centre(), paint.Centre, widgets.OnAccent)
	}
	return []widgets.Button{
		step("number-less", sprites.IconMinus, i18n.Less, -1), name, step("number-more", sprites.IconPlus, i18n.Larger, 1),
	}
}
