package rooms

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/meeting"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

var message = widgets.Body.Sized(18).Centred()

// door is what one sees of a room before being in it: the way in, or why there is none.
func (s *scene) door(class layout.Class) layout.Box {
	room := s.room
	var body layout.Box
	switch {
	case room.Room != nil && !room.Inside() && room.Barred != live.NoRoom:
		body = meeting.Illustrated(s.Kit, s.gamePicture(), s.entryForm())
	case room.Barred != "":
		body = notice(s.Kit, class, s.CauseWords(room.Barred), s.Button("done", sprites.IconHome, i18n.Menu, s.Nav.Home))
	case room.Lost:
		body = notice(s.Kit, class, s.Say(i18n.Reconnecting))
	default:
		body = notice(s.Kit, class, s.Say(i18n.Connecting))
	}
	return s.Nav.Page(screen.GridWidth, i18n.RoomTitle, layout.Box{}, body)
}

func (s *scene) gamePicture() layout.Box {
	return s.UI.Picture(topics.CardOf(s.room.Start.Position.Rules()).Illustration(s.Prefs.Squares))
}

func (s *scene) entryForm() layout.Box {
	room := s.room
	name, _ := live.CleanName(s.Prefs.Name)
	enter := func() {
		if name == "" {
			s.UI.SetFocus("name")
			s.Nav.Mention(s.Say(i18n.NameFirst))
		} else if !room.Entering() {
			room.Enter(name)
		}
	}
	field := s.NameField(s.Prefs, enter)
	field.Hint = field.Label
	button := screen.Primary(s.Button("enter", sprites.IconPlay, i18n.EnterRoom, enter))
	if room.Entering() {
		button.Label = s.Say(i18n.Connecting)
	}
	note, ink := s.Count(i18n.PlayersAreIn, playersIn(room.Room)), widgets.Muted
	switch {
	case room.Barred != "":
		note, ink = s.CauseWords(room.Barred), widgets.Warning
	case room.Lost:
		note, ink = s.Say(i18n.Reconnecting), widgets.Warning
	}
	s.UI.StartAt(field.ID)
	return screen.Stack(
		s.UI.Text(s.Say(i18n.YouAreInvited), widgets.Title.Centred()).Height(32),
		s.UI.Text(s.aboutGame(true), widgets.Body.Centred().In(widgets.Muted)).Height(44),
		s.UI.Field(field),
		s.UI.Button(button).Height(56),
		s.UI.Text(note, widgets.Body.Sized(15).Centred().In(ink)).Height(40),
	)
}

// notice is a page that has just a message, and perhaps a button.
func notice(k *screen.Kit, class layout.Class, text string, buttons ...widgets.Button) layout.Box {
	return screen.Stack(
		layout.If(class != layout.Low, icon(k, sprites.IconPeople, 64, widgets.Muted).Heights(88, 160)),
		k.UI.Paragraph(text, message).Pad(0, widgets.Gap),
		layout.If(len(buttons) > 0, k.UI.Buttons(buttons...)),
	).Widths(0, screen.FormWidth).Top()
}
