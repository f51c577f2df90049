package start

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// opponents is everyone who can be played, each one tap away.
func (p *page) opponents() layout.Box {
	now := p.Prefs.Opponent
	var chosen animal.Animal
	if now.Holder == match.Computer && !now.MatchMe {
		chosen = now.Animal
	}
	matched, here, far := now, now, now
	matched.Holder, matched.MatchMe = match.Computer, true
	here.Holder = match.Here
	far.Holder = match.Live
	pick := func(a animal.Animal) {
		p.choose(store.Opponent{Holder: match.Computer, Animal: a})
		p.ReadToChild(p.Say(a.Name()))
	}
	return layout.Column(widgets.Tight,
		animals.Picker(p.Kit, chosen, pick).Heights(72, layout.Unlimited),
		layout.Grid(3, widgets.Tight,
			p.opponentTile("match-me", sprites.IconTarget, i18n.MatchMe, matched),
			p.opponentTile("opponent-friend", sprites.IconPeople, i18n.SomeoneHere, here),
			p.opponentTile("opponent-online", sprites.IconGlobe, i18n.FriendFarAway, far),
		).Height(60),
	)
}

func (p *page) choose(o store.Opponent) {
	p.Prefs.Opponent = o
	p.Prefs.Save()
}

// opponentTile is an opponent that is no animal.
func (p *page) opponentTile(id input.ID, icon sprites.Icon, label i18n.Text, o store.Opponent) layout.Box {
	const iconSide = 24
	on := o == p.Prefs.Opponent
	return layout.Choosing(func(room paint.Rect) layout.Box {
		name := p.UI.Fit(p.Say(label), widgets.Strong.Centred().Sized(13), room.W-widgets.Gap, room.H-iconSide-6)
		return p.UI.Box(widgets.Node{ID: id, Role: access.Radio, Label: p.Say(label), On: on, Do: func() { p.choose(o) },
			Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
				widgets.Tile(c, r, state, on)
				r = r.Centred(r.W, iconSide+2+name.Height())
				widgets.Icon(c, icon, r.CutTop(iconSide, 2).Centre(), iconSide, widgets.Accent)
				name.Draw(c, r)
			}})
	})
}

// seat says who is chosen, and offers what is left to choose about them.
func (p *page) seat() layout.Box {
	say := func(title i18n.Text, detail string) layout.Box {
		return p.UI.Caption(p.Say(title), detail, widgets.Strong).Pad(widgets.Tight, 0)
	}
	who, colours := say(i18n.FriendFarAway, p.Say(i18n.AboutFarAway)), p.colours()
	switch o := p.Prefs.Opponent; {
	case o.Holder == match.Computer && o.MatchMe:
		who = say(i18n.MatchMe, p.Say(i18n.AsGoodAsYou))
	case o.Holder == match.Computer:
		who = say(o.Animal.Name(), p.Say(i18n.StrengthAndStyle, int(o.Animal), len(animal.All), words.StyleTexts[o.Animal.Style()]))
	case o.Holder == match.Here && p.roster.Shared():
		who = p.roster.RivalRow().Heights(0, layout.Unlimited)
		colours = layout.If(p.roster.HasRival(), colours)
	case o.Holder == match.Here:
		return p.UI.Switch("face-to-face", p.Say(i18n.FaceToFace), p.Say(i18n.AboutFaceToFace), &p.Prefs.FaceToFace, p.Prefs.Save).Height(48)
	}
	return layout.Row(widgets.Gap, who, colours).Height(48)
}

func (p *page) colours() layout.Box {
	side := func(c logic.Colour) widgets.Option[logic.Colour] {
		return widgets.Option[logic.Colour]{
			ID: input.ID("play-" + c.String()), Value: c, Label: p.Say(i18n.PlayAs, words.ColourText(c)),
			Picture: func(canvas *paint.Canvas, r paint.Rect) {
				panel.OnTable(canvas, board.Piece{Piece: c.Stone(), Size: 26}, r.Centre())
			},
		}
	}
	return widgets.Choice(&p.UI, &p.Prefs.Colour, p.Prefs.Save, side(logic.Black), side(logic.White)).Width(2 * widgets.Finger)
}
