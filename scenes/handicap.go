package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// sides names player one and player two of the next game from the menu.
func (o *options) sides() (one, two string) {
	switch {
	case o.prefs.Online:
		return o.say(i18n.You), o.say(i18n.Friend)
	case o.prefs.Computer:
		return o.say(i18n.You), o.say(i18n.Computer)
	case o.roster.rival != nil:
		return shortName(o.roster.nameOf(o.roster.current)), shortName(o.roster.nameOf(*o.roster.rival))
	}
	return o.say(i18n.Black), o.say(i18n.White)
}

func (o *options) describeHandicap(col *paint.Rect) {
	s := &o.prefs.Settings
	o.note(col, o.say(i18n.AboutHandicap))
	stones, sign := max(s.Handicap, -s.Handicap), 1
	if s.Handicap < 0 {
		sign = -1
	}
	changed := func() {
		s.Handicap = sign * stones
		o.prefs.save()
	}
	counts := []widgets.Option[int]{{ID: "handicap-off", Label: o.say(i18n.Off)}}
	for n := range match.MaxHandicap {
		counts = append(counts, numbers("handicap-", n+1)...)
	}
	widgets.Choice(&o.ui, o.field(col, i18n.HandicapStones), &stones, changed, counts...)
	if stones > 0 {
		one, two := o.sides()
		widgets.Choice(&o.ui, o.field(col, i18n.HandicapFor), &sign, changed,
			widgets.Option[int]{ID: "handicap-one", Value: 1, Label: one}, widgets.Option[int]{ID: "handicap-two", Value: -1, Label: two})
		colour := logic.Black
		if opponentOf(*s) != match.Here || o.roster.rival != nil {
			colour = s.Colour
		}
		if m, err := newMatch(cards[0], *s, colour, match.Seat{}); err == nil {
			const side = 170
			o.ui.Picture(col.CutTop(side+widgets.Gap, 0).Centred(side, side), thumbnail(&store.Game{Match: m, Squares: s.Squares}, o.prefs))
		}
	}
	col.CutTop(widgets.Gap, 0)
}
