package settings

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// describeOnline adds the settings for live games.
func (s *page) describeOnline(col *paint.Rect) {
	s.CutSection(col, s.Say(i18n.PlayOnline))
	s.UI.Field(s.NameField(s.Prefs, nil)).At(col.CutTop(48, widgets.Gap))
	if s.Host.Abilities().OnSite {
		return
	}
	s.CutServerField(col, s.Prefs, func() { s.UI.SetFocus("") })
	about := i18n.AboutServer
	if _, ok := client.ParseSite(s.Prefs.Server); !ok && s.Prefs.Server != "" && !s.UI.Typing() {
		about = i18n.NotAnAddress
	}
	s.CutNote(col, s.Say(about))
}
