package settings

import (
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

type page struct {
	screen.NoHooks
	*screen.Kit
	languages *Languages
	corner    func(paint.Rect) // adds the clock of a game beneath
	pane      widgets.Pane
}

// New returns the Settings screen. The corner function fills the free end of its head.
func New(k *screen.Kit, languages *Languages, corner func(paint.Rect)) screen.Scene {
	return &page{Kit: k, languages: languages, corner: corner}
}

func (*page) Name() string { return "settings" }

func (s *page) Describe(area paint.Rect) {
	corner, area := s.Nav.CutPageOf(screen.GridWidth, area, i18n.Settings)
	s.corner(corner)
	s.UI.CutColumn(&s.pane, area, func(col *paint.Rect) {
		screen.CutFlow(col, s.describeLanguageAndLook, s.describeSwitches, s.describeHelp, s.describeOnline, s.describeKeyboard)
	})
}

func (s *page) describeLanguageAndLook(col *paint.Rect) {
	s.languages.describeRow(col)
	s.describeLook(col)
}

func (s *page) describeSwitches(col *paint.Rect) {
	set := s.Prefs
	s.CutSection(col, s.Say(i18n.WhilePlaying))
	flip := func(id input.ID, label, detail i18n.Text, value *bool) {
		s.UI.Switch(id, s.Say(label), s.Say(detail), value, s.Prefs.Save).At(col.CutTop(56, widgets.Gap))
	}
	flip("sound", i18n.Sound, "", &set.Sound)
	if s.CanRead() {
		flip("read-aloud", i18n.ReadAloud, i18n.AboutReadAloud, &set.ReadAloud)
	}
	flip("reduced-motion", i18n.ReducedMotion, "", &set.ReducedMotion)
	flip("coordinates", i18n.Coordinates, "", &set.Coordinates)
	flip("move-numbers", i18n.MoveNumbers, "", &set.MoveNumbers)
	flip("face-to-face", i18n.FaceToFace, i18n.AboutFaceToFace, &set.FaceToFace)
	flip("hide-under-dot", i18n.HideUnderDot, i18n.AboutHideUnderDot, &set.HideUnderDot)
}

func (s *page) describeHelp(col *paint.Rect) {
	s.choice(col, "confirm-", i18n.ConfirmTaps, i18n.AboutConfirmTaps, &s.Prefs.ConfirmTaps)
	s.choice(col, "threats-", i18n.ShowThreats, i18n.AboutThreats, &s.Prefs.Threats)
	s.describeLegend(col)
}

func (s *page) describeKeyboard(col *paint.Rect) {
	s.CutSection(col, s.Say(i18n.Keyboard))
	s.CutNote(col, s.Say(i18n.AboutKeyboard))
}

func (s *page) choice(col *paint.Rect, prefix input.ID, title, about i18n.Text, value *store.Tristate) {
	option := func(id input.ID, c store.Tristate, label i18n.Text) widgets.Option[store.Tristate] {
		return widgets.Option[store.Tristate]{ID: prefix + id, Value: c, Label: s.Say(label), Spoken: s.Say(title) + ": " + s.Say(label)}
	}
	s.CutSection(col, s.Say(title))
	widgets.Choice(&s.UI, value, s.Prefs.Save,
		option("auto", store.Auto, i18n.Auto), option("on", store.On, i18n.Always), option("off", store.Off, i18n.Never)).At(col.CutTop(widgets.Finger, widgets.Gap))
	s.CutNote(col, s.Say(about))
}

// describeLegend says what the signs of the threat display mean.
func (s *page) describeLegend(col *paint.Rect) {
	for _, kind := range coach.ThreatKinds() {
		badge := board.Badge{Sign: kind.Sign(), Filled: kind.Urgent(), Danger: true}
		r := col.CutTop(30, 0)
		s.UI.Picture(func(c *paint.Canvas, r paint.Rect) { badge.Draw(c, r.Centre(), 22) }).At(r.CutLeft(30, widgets.Gap))
		s.UI.Text(s.Say(kind.Legend()), widgets.Small.In(widgets.Cream)).At(r)
	}
	col.CutTop(widgets.Gap, 0)
}
