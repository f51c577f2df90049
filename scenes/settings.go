package scenes

import (
	"fiverow/internal/board"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
)

type settings struct {
	base
	pane widgets.Pane
}

func (*settings) name() string { return "settings" }

func (s *settings) describe(area paint.Rect) {
	s.ui.Column(&s.pane, s.page(area, i18n.Settings), func(col *paint.Rect) {
		set := &s.settings
		languages := []widgets.Option[string]{{ID: "language-auto", Label: s.say(i18n.Auto)}}
		for _, l := range i18n.Languages {
			languages = append(languages, widgets.Option[string]{ID: input.ID("language-" + l.Code()), Value: l.Code(), Label: l.Name()})
		}
		s.section(col, s.say(i18n.LanguageName))
		widgets.Choice(&s.ui, col.CutTop(widgets.Finger, widgets.Wide), &set.Language, s.saveSettings, languages...)

		flip := func(id input.ID, label, detail i18n.Text, value *bool) {
			s.ui.Switch(col.CutTop(56, widgets.Gap), id, s.say(label), s.say(detail), value, s.saveSettings)
		}
		flip("sound", i18n.Sound, i18n.Text{}, &set.Sound)
		flip("reduced-motion", i18n.ReducedMotion, i18n.Text{}, &set.ReducedMotion)
		flip("coordinates", i18n.Coordinates, i18n.Text{}, &set.Coordinates)
		flip("move-numbers", i18n.MoveNumbers, i18n.Text{}, &set.MoveNumbers)
		flip("face-to-face", i18n.FaceToFace, i18n.AboutFaceToFace, &set.FaceToFace)
		flip("hide-under-dot", i18n.HideUnderDot, i18n.AboutHideUnderDot, &set.HideUnderDot)

		s.choice(col, "confirm-", i18n.ConfirmTaps, i18n.AboutConfirmTaps, &set.ConfirmTaps)
		s.choice(col, "threats-", i18n.ShowThreats, i18n.AboutThreats, &set.Threats)
		s.describeLegend(col)
		s.section(col, s.say(i18n.Keyboard))
		s.note(col, i18n.AboutKeyboard)
	})
}

func (s *settings) note(col *paint.Rect, text i18n.Text) {
	inner := col.Inset(widgets.Tight, 0)
	s.ui.Paragraph(&inner, s.say(text), widgets.Small, widgets.Gap)
	col.Y = inner.Y
}

func (s *settings) choice(col *paint.Rect, prefix input.ID, title, about i18n.Text, value *store.Choice) {
	option := func(id input.ID, c store.Choice, label i18n.Text) widgets.Option[store.Choice] {
		return widgets.Option[store.Choice]{ID: prefix + id, Value: c, Label: s.say(label), Spoken: s.say(title) + ": " + s.say(label)}
	}
	s.section(col, s.say(title))
	widgets.Choice(&s.ui, col.CutTop(widgets.Finger, widgets.Gap), value, s.saveSettings,
		option("auto", store.Auto, i18n.Auto), option("on", store.On, i18n.Always), option("off", store.Off, i18n.Never))
	s.note(col, about)
}

// describeLegend says what the signs of the threat display mean.
func (s *settings) describeLegend(col *paint.Rect) {
	for kind := range coach.Pair + 1 {
		r := col.CutTop(30, 0)
		s.ui.Picture(r.CutLeft(30, widgets.Gap), func(c *paint.Canvas, r paint.Rect) { board.Badge(c, kind, r.Centre(), 22, widgets.DeepWarn) })
		s.ui.Text(r, s.say(threatText(kind)), widgets.Small.In(widgets.Cream))
	}
	col.CutTop(widgets.Gap, 0)
}
