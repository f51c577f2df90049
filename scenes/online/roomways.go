package online

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Rooms is the way to rooms and to quick match.
type Rooms interface {
	// OwnRooms returns a row for each of the player's rooms. That of one which goes on is primary.
	OwnRooms() []widgets.Row
	OpenHosting(site string, chosen store.Card)
	OpenQuickMatch(site string, chosen store.Card)
}

// roomRows lists the player's rooms: those that are finished, or the others.
func (p *friendsPage) roomRows(finished bool) layout.Box {
	var rows []layout.Box
	for _, row := range p.ownRooms {
		if finished == (row.Look != widgets.Primary) {
			rows = append(rows, p.UI.Row(row))
		}
	}
	return screen.Stack(rows...)
}

// roomWays leads to what the server has said that it offers. A child is not to meet strangers.
func (p *friendsPage) roomWays() layout.Box {
	if p.server == nil || p.server.Hello == nil {
		return layout.Box{}
	}
	site, _ := p.device.Site()
	seek := p.Button("quick-match", sprites.IconGlobe, i18n.QuickMatch, func() { p.rooms.OpenQuickMatch(site, p.Card) })
	host := p.Button("host-room", sprites.IconPeople, i18n.HostARoom, func() { p.rooms.OpenHosting(site, p.Card) })
	return screen.Stack(
		layout.If(p.server.Hello.QuickMatch && !p.Prefs.Child, p.way(seek, i18n.AboutQuickMatch)),
		p.way(host, i18n.AboutRooms),
	)
}
