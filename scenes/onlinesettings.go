package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

func (k *kit) nameField(p *prefs, submit func()) widgets.Field {
	if submit == nil {
		submit = func() { k.ui.SetFocus("") }
	}
	return widgets.Field{ID: "name", Label: k.say(i18n.YourName), Hint: k.say(i18n.NameHint), Value: &p.Name, Limit: live.MaxName, Changed: p.save, Submit: submit}
}

func (k *kit) describeServerField(col *paint.Rect, p *prefs, submit func()) {
	k.ui.Field(col.CutTop(48, widgets.Gap), widgets.Field{
		ID: "server", Label: k.say(i18n.Server), Hint: k.say(i18n.ServerHint), Value: &p.Server, Limit: 200, Literal: true, Changed: p.save, Submit: submit,
	})
}

// describeOnline adds the settings for live games.
func (s *settings) describeOnline(col *paint.Rect) {
	s.section(col, s.say(i18n.PlayOnline))
	s.ui.Field(col.CutTop(48, widgets.Gap), s.nameField(s.prefs, nil))
	if s.host.Abilities().OnSite {
		return
	}
	s.describeServerField(col, s.prefs, func() { s.ui.SetFocus("") })
	about := i18n.AboutServer
	if _, ok := client.ParseSite(s.prefs.Server); !ok && s.prefs.Server != "" && !s.ui.Typing() {
		about = i18n.NotAnAddress
	}
	s.note(col, s.say(about))
}
