package online

import (
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/meeting"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// InvitationName is the name of the scene of an open invitation.
const InvitationName = "invitation"

// invitation stands in for the board until the friend has joined. Leaving it keeps the invitation open.
type invitation struct {
	screen.NoHooks
	*screen.Kit
	session  *session.Session
	onChange *func()
	board    func() screen.Scene
	resume   func(*store.Game)
	link     string
	code     *qr.Code // nil if the link is too long for one
}

// NewInvitation returns the scene for an open invitation, which gives way to the board's when the friend has joined.
// While it shows, onChange holds the function to call after each change of the match.
func NewInvitation(k *screen.Kit, s *session.Session, onChange *func(), board func() screen.Scene, resume func(*store.Game)) screen.Scene {
	return &invitation{Kit: k, session: s, onChange: onChange, board: board, resume: resume}
}

func (*invitation) Name() string { return InvitationName }

// Enter is called after every change of the match too.
func (v *invitation) Enter() {
	switch s := v.session; {
	case session.Withdrawn(s.Game):
		v.Nav.Home()
		v.tellOfNo(s.Game)
	case !s.Game.Live.Open || s.Game.Live.Gone:
		v.Nav.Replace(v.board())
	default:
		*v.onChange = v.Enter
		v.Update()
	}
}

func (v *invitation) Leave() { *v.onChange = nil }

// Update follows the address, which the server may change when it starts again.
func (v *invitation) Update() {
	if link := session.InvitationLink(v.session.Game); link != v.link {
		v.link = link
		v.Invalidate(screen.Everything)
		v.code, _ = qr.Encode(link, qr.M)
	}
}

func (v *invitation) Describe(area paint.Rect) {
	game, status := v.session.Game, v.session.Status()
	if game.Live.Challenge != "" {
		v.describeChallenge(area)
		return
	}
	how, site := i18n.AboutInvitation, session.InvitationSite(game)
	if client.OnlyHere(site) {
		how = i18n.OnlyOnThisOne
	}
	waiting := v.UI.Text(v.Say(i18n.AwaitingFriend), widgets.Body.Centred().In(widgets.Accent))
	if status.Lost {
		waiting = v.UI.Text(v.ConnectionTrouble(status), widgets.Body.Centred().In(widgets.Warning))
	}
	class, gap := layout.ClassOf(area), widgets.Gap
	if class == layout.Low {
		gap = widgets.Tight
	}
	controls := layout.Column(gap,
		layout.Column(0,
			v.UI.Text(v.Say(how), widgets.Small.Sized(14).Centred()).Height(20),
			v.UI.Text(strings.TrimSuffix(strings.TrimPrefix(site, "https://"), "/"), widgets.Strong.Sized(14).Centred()).Height(20),
		),
		share.CodeTiles(v.Kit, game.Live.Code).Heights(48, 56),
		layout.Row(widgets.Gap,
			v.UI.Button(sendButton(v.Kit, v.link)),
			v.UI.Button(v.Button("cancel", 0, i18n.Cancel, status.Cancel)).Widths(90, 120),
		).Heights(40, 48),
		v.UI.Field(v.NameField(v.Prefs, nil)).Heights(40, 48),
		waiting.Height(28),
	)
	head := layout.Row(widgets.Gap,
		v.UI.Button(screen.Bare(v.Nav.BackButton())),
		v.UI.Caption(v.Say(i18n.InviteAFriend), v.MatchWords(&game.Match), widgets.Title.Sized(19)),
	)
	body := meeting.Illustrated(v.Kit, share.QRPicture(v.Kit, v.link, v.code), controls)
	page := layout.Column(widgets.Tight, head.Height(widgets.Finger), body)
	page.Widths(0, screen.GridWidth).Top().Pad(12, widgets.Gap).Top().Place(area)
	v.UI.StartAt("copy")
}

func sendButton(k *screen.Kit, link string) widgets.Button {
	return screen.Primary(k.Button("copy", sprites.IconSend, i18n.SendTheLink, func() { k.Host.Share(link) }))
}
