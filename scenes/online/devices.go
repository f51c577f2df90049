package online

import (
	"cmp"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/platform"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// This file is for a game that takes days: going on with it on another device, and being told of one's turn.

// DeviceButtons returns what More offers for that. It is none but in a game with a friend.
func DeviceButtons(k *screen.Kit, d *session.Device, game *store.Game) (buttons []widgets.Button) {
	if !game.Live.WithFriend() || game.Live.Gone {
		return nil
	}
	buttons = append(buttons, k.Button("other-device", sprites.IconPhone, i18n.OtherDevice, func() { handSeat(k, game) }))
	if d.Pushes().Ability != platform.NoPushes {
		buttons = append(buttons, k.Button("notifications", sprites.IconBell, i18n.Notifications, func() {
			k.Nav.OpenDialog(k.Say(i18n.Notifications), func() layout.Box { return pushSwitch(k, d) })
		}))
	}
	return buttons
}

func handSeat(k *screen.Kit, game *store.Game) {
	link, how := session.SeatLink(game), k.Say(i18n.AboutHanding)
	if site := session.InvitationSite(game); client.OnlyHere(site) {
		how = k.Say(i18n.OnlyOnThisOne) + " " + site
	}
	code, _ := qr.Encode(link, qr.L) // it fails just for a link that is too long
	k.Nav.OpenDialog(k.Say(i18n.OtherDevice), func() layout.Box {
		return share.WithQRCode(k, link, code, screen.Stack(
			k.UI.Paragraph(how, widgets.Body.Sized(15)),
			k.UI.Paragraph(k.Say(i18n.CodeIsSecret), widgets.Strong.Sized(15).In(widgets.Warning)),
			k.UI.Button(k.Button("copy", sprites.IconSend, i18n.SendToYourself, func() { k.Host.Share(link) })),
		), widgets.Finger)
	})
}

var pushTroubles = map[live.Cause]i18n.Text{
	session.NoSubscription: i18n.NoSubscription, live.BadPush: i18n.PushRefused, live.TooManyPushes: i18n.TooManyDevices,
}

// pushSwitch switches pushes on and off, or says why it cannot. It is nothing where there is no way to have any.
func pushSwitch(k *screen.Kit, d *session.Device) layout.Box {
	status, about := d.Pushes(), i18n.AboutPushes
	cannot := func(why i18n.Text) layout.Box {
		return k.UI.Card(k.UI.Paragraph(k.Say(why), widgets.Small.Sized(14)).Pad(12, 12))
	}
	switch {
	case status.Ability == platform.NoPushes:
		return layout.Box{}
	case status.Ability == platform.PushesIfInstalled:
		return cannot(i18n.PushesIfInstalled)
	case status.Ability == platform.PushesBlocked:
		return cannot(i18n.PushesBlocked)
	case status.Busy:
		about = i18n.Connecting
	}
	trouble := ""
	if status.Trouble != "" {
		trouble = k.Say(cmp.Or(pushTroubles[status.Trouble], i18n.NotNow))
	}
	return screen.Stack(
		k.UI.Switch("pushes", k.Say(i18n.TellMyTurn), k.Say(about), &status.On, func() { d.SetPushes(status.On) }).Height(widgets.RowHeight),
		k.UI.Paragraph(trouble, widgets.Small.Sized(14).In(widgets.Warning)),
	)
}
