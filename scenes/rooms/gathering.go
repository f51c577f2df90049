package rooms

import (
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// invitation is how others get into the room.
type invitation struct {
	site, code string
	picture    *qr.Code // nil if the link is too long for one
}

func (v *invitation) link() string { return live.Link(v.site, v.code) }

// follow keeps up with the address, which the server may change when it starts again.
func (v *invitation) follow(k *screen.Kit, room *session.Room) {
	if site, code := room.Address(); site != v.site || code != v.code {
		v.site, v.code = site, code
		v.picture, _ = qr.Encode(v.link(), qr.M)
		k.Invalidate(screen.Everything)
	}
}

// address is the site as it is typed.
func (v *invitation) address() string {
	return strings.TrimSuffix(strings.TrimPrefix(v.site, "https://"), "/")
}

// toType is the address and the code, in letters of a size.
func (v *invitation) toType(k *screen.Kit, size float64) layout.Box {
	how := i18n.ScanOrType
	if client.OnlyHere(v.site) {
		how = i18n.OnlyOnThisOne
	}
	return layout.Column(0,
		k.UI.Text(k.Say(how), widgets.Small.Sized(max(14, 0.6*size)).Centred()).Height(1.3*size),
		k.UI.Text(v.address(), widgets.Strong.Sized(size).Centred()).Height(1.6*size),
		share.CodeTiles(k, v.code).Height(2.7*size),
	)
}

// reminder is the code and the address in a corner.
func (v *invitation) reminder(k *screen.Kit) layout.Box {
	half := len(v.code) / 2
	code, style := v.code[:half]+" "+v.code[half:], widgets.Title.Sized(26).Centred()
	draw := func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		widgets.Panel(c, r, state)
		r = r.Inset(widgets.Gap, 3)
		drawName(c, v.address(), widgets.Small.Sized(15).Centred(), r.CutBottom(20, 0))
		drawName(c, code, style, r)
	}
	label := k.Say(i18n.CodeIs, strings.Join(strings.Split(v.code, ""), " "))
	return k.UI.Box(widgets.Node{ID: "code", Role: access.Button, Label: label, Do: func() { v.open(k) }, Draw: draw}).Widths(150, 230)
}

// open shows the invitation in a dialog.
func (v *invitation) open(k *screen.Kit) {
	k.Nav.OpenDialog(k.Say(i18n.ShowCode), func() layout.Box {
		picture := share.QRPicture(k, v.link(), v.picture)
		if k.Class() == layout.Low {
			return layout.Row(widgets.Gap, picture.Size(150, 150), screen.Stack(v.toType(k, 14), v.sendButton(k)))
		}
		return screen.Stack(picture.Size(220, 220), v.toType(k, 18), v.sendButton(k))
	})
}

func (v *invitation) sendButton(k *screen.Kit) layout.Box {
	return k.UI.Button(k.Button("copy", sprites.IconSend, i18n.SendTheLink, func() { k.Host.Share(v.link()) }))
}

// gathering is the room before its first round: how to get in, or for a player that they are, and who has come.
func (s *scene) gathering(class layout.Class) layout.Box {
	players := ranked(s.room.Room)
	count := s.Count(i18n.PlayersAreIn, len(players))
	if class == layout.Wide {
		list := layout.Choosing(func(room paint.Rect) layout.Box {
			return s.UI.Scrolling(&s.pane, s.table(players, fitTable(len(players), room.H, layout.Columns(room.W, 170, widgets.Gap))))
		})
		if len(players) == 0 {
			list = s.UI.Card(s.UI.Text(s.Say(i18n.NobodyYet), widgets.Body.Sized(22).Centred().In(widgets.Muted)).Pad(widgets.Wide, 0))
		}
		right := screen.Stack(s.UI.Heading(count, widgets.Title.Sized(24)).Height(36), list, s.foot())
		return layout.Row(2*widgets.Wide, s.welcome(30).Widths(260, 440), right.Widths(330, layout.Unlimited))
	}
	list := screen.Stack(s.Section(count), layout.Fitting(func(width float64) layout.Box {
		return s.table(players, tableShape{layout.Columns(width, 140, widgets.Gap), widgets.Finger})
	}))
	if class == layout.Low {
		return layout.Row(widgets.Wide, s.welcome(15), screen.Stack(s.UI.Scrolling(&s.pane, list), s.smallFoot()))
	}
	welcome := s.welcome(18).HeightFor(func(width float64) layout.Span { return layout.Exactly(min(420, 0.9*width)) })
	return screen.Stack(s.UI.Scrolling(&s.pane, screen.Stack(welcome, list)), s.smallFoot())
}

// welcome is the invitation for the host, and a greeting for a player.
func (s *scene) welcome(size float64) layout.Box {
	if s.room.Hosting {
		picture := share.QRPicture(s.Kit, s.invitation.link(), s.invitation.picture)
		return screen.Stack(picture.Square().First(), s.invitation.toType(s.Kit, size).Widths(0, layout.Unlimited))
	}
	greeting := s.Say(i18n.RoomTitle)
	if me := standingOf(s.room.Room, s.room.Me); me.Name != "" {
		greeting = s.Say(i18n.YouAreIn, me.Name)
	}
	return screen.Stack(
		s.gamePicture().Widths(0, 340).Square().First(),
		s.UI.Text(greeting, widgets.Title.Sized(1.2*size).Centred()).Height(3.2*size),
	)
}
