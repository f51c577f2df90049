package setup

import (
	"cmp"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
)

var aboutOpenings = map[match.OpeningRule]i18n.Text{
	match.Swap2: i18n.AboutSwap2, match.Taraguchi: i18n.AboutTaraguchi, match.Soosyrv: i18n.AboutSoosyrv,
}

// Openings is a choice between a free opening and some rules, below its title.
func Openings(k *screen.Kit, chosen *match.OpeningRule, changed func(), rules ...match.OpeningRule) layout.Box {
	var options []widgets.Option[match.OpeningRule]
	for _, rule := range append([]match.OpeningRule{""}, rules...) {
		id := input.ID(cmp.Or(rule, "free-opening"))
		options = append(options, widgets.Option[match.OpeningRule]{ID: id, Value: rule, Label: k.Say(words.OpeningRules[rule])})
	}
	perRow := len(options)
	if perRow > 3 {
		perRow = 2
	}
	return layout.Column(widgets.Tight, k.Section(k.Say(i18n.OpeningRule)), widgets.ChoiceRows(&k.UI, perRow, chosen, changed, options...))
}

// opening is the choice of an opening rule: one of all in Renju, and elsewhere or for a child a switch for Swap2.
func (o *options) opening() layout.Box {
	s := o.Options()
	chosen := s.Opening
	if !chosen.Suits(s.Rules()) {
		chosen = ""
	}
	choose := func() {
		s.Opening = chosen
		if chosen.ForRenju() {
			s.Size = match.RenjuSize
		}
		o.Prefs.Save()
	}
	if match.Taraguchi.Suits(s.Game.Rules()) && (!o.Prefs.Child || chosen.ForRenju()) {
		choice := Openings(o.Kit, &chosen, choose, match.OpeningRules...)
		if chosen == "" {
			return choice
		}
		return screen.Stack(choice, o.Note(o.Say(aboutOpenings[chosen])))
	}
	swap2 := chosen == match.Swap2
	return o.UI.Switch("swap2", o.Say(i18n.Swap2), o.Say(i18n.AboutSwap2), &swap2, func() {
		chosen = ""
		if swap2 {
			chosen = match.Swap2
		}
		choose()
	}).Height(widgets.ButtonHeight)
}
