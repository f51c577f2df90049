package online

import (
	"image"
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

const InvitationName = "invitation"

// invitation stands in for the board until the friend has joined. Leaving it keeps the invitation open.
type invitation struct {
	screen.NoHooks
	*screen.Kit
	session  *session.Session
	onChange *func()
	board    func() screen.Scene
	link     string
	code     *qr.Code // nil if the link is too long for one
}

// NewInvitation returns the scene for an open invitation, which gives way to the board's when the friend has joined.
// While it shows, onChange holds the function to call after each change of the match.
func NewInvitation(k *screen.Kit, s *session.Session, onChange *func(), board func() screen.Scene) screen.Scene {
	return &invitation{Kit: k, session: s, onChange: onChange, board: board}
}

func (*invitation) Name() string { return InvitationName }

// Enter is called after every change of the match too.
func (v *invitation) Enter() {
	switch s := v.session; {
	case session.Withdrawn(s.Game):
		v.Nav.Home()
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
	s, game := v.session, v.session.Game
	area = area.Inset(12, widgets.Gap).Centred(640, area.H)
	head := area.CutTop(widgets.Finger, widgets.Tight)
	v.UI.Button(screen.Bare(v.Nav.BackButton())).At(head.CutLeft(widgets.Finger, widgets.Gap))
	v.UI.Caption(v.Say(i18n.InviteAFriend), v.MatchWords(&game.Match), widgets.Title.Sized(19)).At(head)

	// In a low window the rows are lower, and stand closer.
	row, gap := 48.0, widgets.Gap
	if area.H < 300 {
		row, gap = 40, widgets.Tight
	}
	const about, status = 40, 28
	picture, rest := besideOrAbove(area, about+status+3*row+widgets.Gap+4*gap)
	if code := v.code; code != nil {
		sprite := paint.Sprite{Name: v.link, Make: func(size int) *image.RGBA { return share.QRImage(code, size) }}
		v.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Sprite(sprite, r.Centre(), r.W, paint.Plain) }).At(picture)
	}
	how, site := i18n.AboutInvitation, session.InvitationSite(game)
	if client.OnlyHere(site) {
		how = i18n.OnlyOnThisOne
	}
	words := rest.CutTop(about, gap)
	v.UI.Text(v.Say(how), widgets.Small.Sized(14).Centred()).At(words.CutTop(about/2, 0))
	v.UI.Text(strings.TrimSuffix(strings.TrimPrefix(site, "https://"), "/"), widgets.Strong.Sized(14).Centred()).At(words)
	describeGameCode(v.Kit, rest.CutTop(row+widgets.Gap, gap), game.Live.Code)

	buttons := rest.CutTop(row, gap)
	cancel := buttons.CutRight(buttons.W*0.36, widgets.Gap)
	v.UI.Button(screen.Primary(v.Button("copy", sprites.IconSend, i18n.SendTheLink, func() { v.Host.Share(v.link) }))).At(buttons)
	v.UI.Button(v.Button("cancel", 0, i18n.Cancel, s.Status().Cancel)).At(cancel)
	v.UI.Field(v.NameField(v.Prefs, nil)).At(rest.CutTop(row, gap))
	if trouble := v.ConnectionTrouble(s.Status()); trouble != "" {
		v.UI.Text(trouble, widgets.Body.Centred().In(widgets.Warning)).At(rest)
	} else {
		v.UI.Text(v.Say(i18n.AwaitingFriend), widgets.Body.Centred().In(widgets.Accent)).At(rest)
	}
	v.UI.StartAt("copy")
}

// describeGameCode adds a code in large letters, in two groups that are easy to read aloud.
func describeGameCode(k *screen.Kit, r paint.Rect, code string) {
	letters := strings.Split(code, "")
	k.UI.Add(widgets.Node{Role: access.Text, Label: k.Say(i18n.CodeIs, strings.Join(letters, " ")), Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		pitch := min(r.H*0.86, (r.W-widgets.Wide)/float64(len(letters)))
		r = r.Centred(pitch*float64(len(letters))+widgets.Wide, r.H)
		for i, letter := range letters {
			if i == len(letters)/2 {
				r.CutLeft(widgets.Wide, 0)
			}
			tile := r.CutLeft(pitch, 0).Inset(2, 0)
			c.Round(tile, widgets.Gap, widgets.Cream)
			c.Text(letter, paint.Font{Size: pitch * 0.74, Bold: true}, tile.Centre(), paint.Centre, widgets.Night)
		}
	}})
}

// InviteWatchers shows the invitation of a game that has both its players.
func InviteWatchers(k *screen.Kit, game *store.Game) {
	link := session.InvitationLink(game)
	code, err := qr.Encode(link, qr.M)
	k.Nav.OpenCutDialog(k.Say(i18n.InviteWatchers), func(col *paint.Rect) {
		below := 0.0
		if err == nil {
			below = share.DescribeQRCode(k, col, link, code)
		}
		describeGameCode(k, col.CutTop(min(48, col.W/5), widgets.Gap), game.Live.Code)
		k.UI.CutParagraph(col, k.Say(i18n.AboutWatching), widgets.Body.Sized(15).Centred(), widgets.Gap)
		k.UI.Button(screen.Primary(k.Button("copy", sprites.IconSend, i18n.SendTheLink, func() { k.Host.Share(link) }))).At(col.CutTop(48, 0))
		col.Y = max(col.Y, below)
	})
}
