package settings

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// describeOnline adds the settings for live games.
func (s *page) describeOnline(col *paint.Rect) {
	s.Section(col, s.Say(i18n.PlayOnline))
	s.UI.Field(col.CutTop(48, widgets.Gap), s.NameField(s.Prefs, nil))
	if s.Host.Abilities().OnSite {
		return
	}
	s.DescribeServerField(col, s.Prefs, func() { s.UI.SetFocus("") })
	about := i18n.AboutServer
	if _, ok := client.ParseSite(s.Prefs.Server); !ok && s.Prefs.Server != "" && !s.UI.Typing() {
		about = i18n.NotAnAddress
	}
	s.Note(col, s.Say(about))
}
