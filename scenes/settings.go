package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

type settings struct {
	noHooks
	*kit
	languages *languages
	corner    func(paint.Rect) // adds the clock of a game beneath
	pane      widgets.Pane
}

// newSettings returns the Settings screen. The corner function fills the free end of its head.
func newSettings(k *kit, languages *languages, corner func(paint.Rect)) scene {
	return &settings{kit: k, languages: languages, corner: corner}
}

func (*settings) name() string { return "settings" }

func (s *settings) describe(area paint.Rect) {
	corner, area := s.nav.pageOf(gridWidth, area, i18n.Settings)
	s.corner(corner)
	s.ui.Column(&s.pane, area, func(col *paint.Rect) {
		flow(col, s.describeLanguageAndLook, s.describeSwitches, s.describeHelp, s.describeOnline, s.describeKeyboard)
	})
}

func (s *settings) describeLanguageAndLook(col *paint.Rect) {
	s.languages.describeRow(col)
	s.describeLook(col)
}

func (s *settings) describeSwitches(col *paint.Rect) {
	set := s.prefs
	s.section(col, s.say(i18n.WhilePlaying))
	flip := func(id input.ID, label, detail i18n.Text, value *bool) {
		s.ui.Switch(col.CutTop(56, widgets.Gap), id, s.say(label), s.say(detail), value, s.prefs.save)
	}
	flip("sound", i18n.Sound, "", &set.Sound)
	if s.canRead() {
		flip("read-aloud", i18n.ReadAloud, i18n.AboutReadAloud, &set.ReadAloud)
	}
	flip("reduced-motion", i18n.ReducedMotion, "", &set.ReducedMotion)
	flip("coordinates", i18n.Coordinates, "", &set.Coordinates)
	flip("move-numbers", i18n.MoveNumbers, "", &set.MoveNumbers)
	flip("face-to-face", i18n.FaceToFace, i18n.AboutFaceToFace, &set.FaceToFace)
	flip("hide-under-dot", i18n.HideUnderDot, i18n.AboutHideUnderDot, &set.HideUnderDot)
}

func (s *settings) describeHelp(col *paint.Rect) {
	s.choice(col, "confirm-", i18n.ConfirmTaps, i18n.AboutConfirmTaps, &s.prefs.ConfirmTaps)
	s.choice(col, "threats-", i18n.ShowThreats, i18n.AboutThreats, &s.prefs.Threats)
	s.describeLegend(col)
}

func (s *settings) describeKeyboard(col *paint.Rect) {
	s.section(col, s.say(i18n.Keyboard))
	s.note(col, s.say(i18n.AboutKeyboard))
}

func (s *settings) choice(col *paint.Rect, prefix input.ID, title, about i18n.Text, value *store.Choice) {
	option := func(id input.ID, c store.Choice, label i18n.Text) widgets.Option[store.Choice] {
		return widgets.Option[store.Choice]{ID: prefix + id, Value: c, Label: s.say(label), Spoken: s.say(title) + ": " + s.say(label)}
	}
	s.section(col, s.say(title))
	widgets.Choice(&s.ui, col.CutTop(widgets.Finger, widgets.Gap), value, s.prefs.save,
		option("auto", store.Auto, i18n.Auto), option("on", store.On, i18n.Always), option("off", store.Off, i18n.Never))
	s.note(col, s.say(about))
}

// describeLegend says what the signs of the threat display mean.
func (s *settings) describeLegend(col *paint.Rect) {
	for _, kind := range coach.ThreatKinds() {
		badge := board.Badge{Sign: kind.Sign(), Filled: kind.Urgent(), Danger: true}
		r := col.CutTop(30, 0)
		s.ui.Picture(r.CutLeft(30, widgets.Gap), func(c *paint.Canvas, r paint.Rect) { badge.Draw(c, r.Centre(), 22) })
		s.ui.Text(r, s.say(kind.Legend()), widgets.Small.In(widgets.Cream))
	}
	col.CutTop(widgets.Gap, 0)
}
