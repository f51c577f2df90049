package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// sides names player one and player two of the next game from the menu.
func (o *options) sides() (one, two string) {
	switch {
	case o.Prefs.Opponent.Holder == match.Live:
		return o.Say(i18n.You), o.Say(i18n.Friend)
	case o.Prefs.Opponent.Holder == match.Computer:
		return o.Say(i18n.You), o.Say(i18n.Computer)
	case o.roster.Rival != nil:
		return words.ShortName(o.roster.NameOf(o.roster.Current)), words.ShortName(o.roster.NameOf(*o.roster.Rival))
	}
	return o.Say(i18n.Black), o.Say(i18n.White)
}

func (o *options) describeHandicap(col *paint.Rect) {
	s := &o.Prefs.Settings
	o.CutNote(col, o.Say(i18n.AboutHandicap))
	stones, sign := max(s.Handicap, -s.Handicap), 1
	if s.Handicap < 0 {
		sign = -1
	}
	changed := func() {
		s.Handicap = sign * stones
		o.Prefs.Save()
	}
	counts := []widgets.Option[int]{{ID: "handicap-off", Label: o.Say(i18n.Off)}}
	for n := range match.MaxHandicap {
		counts = append(counts, screen.Numbers("handicap-", n+1)...)
	}
	widgets.Choice(&o.UI, &stones, changed, counts...).At(o.field(col, i18n.HandicapStones))
	if stones > 0 {
		one, two := o.sides()
		widgets.Choice(&o.UI, &sign, changed,
			widgets.Option[int]{ID: "handicap-one", Value: 1, Label: one}, widgets.Option[int]{ID: "handicap-two", Value: -1, Label: two}).At(o.field(col, i18n.HandicapFor))
		colour := logic.Black
		if s.Opponent.Holder != match.Here || o.roster.Rival != nil {
			colour = s.Colour
		}
		if m, err := newMatch(topics.Cards[0], *s, colour, match.Seat{}); err == nil {
			const side = 170
			o.UI.Picture(panel.Thumbnail(&store.Game{Match: m, Squares: s.Squares}, o.Prefs)).At(col.CutTop(side+widgets.Gap, 0).Centred(side, side))
		}
	}
	col.CutTop(widgets.Gap, 0)
}
