package scenes

import (
	"cmp"
	"image"
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

const inviteName = "invitation"

// invitation stands in for the board until the friend has joined. Leaving it keeps the invitation open.
type invitation struct {
	noHooks
	*kit
	session  *session
	onChange *func()
	board    func() scene
	link     string
	code     *qr.Code // nil if the link is too long for one
}

// newInvitation returns the scene for an open invitation, which gives way to the board's when the friend has joined.
// While it shows, onChange holds the function to call after each change of the match.
func newInvitation(k *kit, s *session, onChange *func(), board func() scene) scene {
	return &invitation{kit: k, session: s, onChange: onChange, board: board}
}

func (*invitation) name() string { return inviteName }

// enter is called after every change of the match too.
func (v *invitation) enter() {
	switch s := v.session; {
	case withdrawn(s.game):
		v.nav.home()
	case !s.game.Live.Open || s.game.Live.Gone:
		v.nav.replace(v.board())
	default:
		*v.onChange = v.enter
		v.update()
	}
}

func (v *invitation) leave() { *v.onChange = nil }

// update follows the address, which the server may change when it starts again.
func (v *invitation) update() {
	if link := invitationLink(v.session.game); link != v.link {
		v.link = link
		v.invalidate(allParts)
		v.code, _ = qr.Encode(link, qr.M)
	}
}

func invitationSite(game *store.Game) string { return cmp.Or(game.Live.Site, game.Live.Server) }

func invitationLink(game *store.Game) string { return live.Link(invitationSite(game), game.Live.Code) }

func (v *invitation) describe(area paint.Rect) {
	s, game := v.session, v.session.game
	area = area.Inset(12, widgets.Gap).Centred(640, area.H)
	head := area.CutTop(widgets.Finger, widgets.Tight)
	v.ui.Button(head.CutLeft(widgets.Finger, widgets.Gap), bare(v.nav.backButton()))
	v.ui.Caption(head, v.say(i18n.InviteAFriend), v.matchWords(&game.Match), widgets.Title.Sized(19))

	// In a low window the rows are lower, and stand closer.
	row, gap := 48.0, widgets.Gap
	if area.H < 300 {
		row, gap = 40, widgets.Tight
	}
	const about, status = 40, 28
	picture, rest := besideOrAbove(area, about+status+3*row+widgets.Gap+4*gap)
	if code := v.code; code != nil {
		sprite := paint.Sprite{Name: v.link, Make: func(size int) *image.RGBA { return qrImage(code, size) }}
		v.ui.Picture(picture, func(c *paint.Canvas, r paint.Rect) { c.Sprite(sprite, r.Centre(), r.W, paint.Plain) })
	}
	how, site := i18n.AboutInvitation, invitationSite(game)
	if client.OnlyHere(site) {
		how = i18n.OnlyOnThisOne
	}
	words := rest.CutTop(about, gap)
	v.ui.Text(words.CutTop(about/2, 0), v.say(how), widgets.Small.Sized(14).Centred())
	v.ui.Text(words, strings.TrimSuffix(strings.TrimPrefix(site, "https://"), "/"), widgets.Strong.Sized(14).Centred())
	v.describeGameCode(rest.CutTop(row+widgets.Gap, gap), game.Live.Code)

	buttons := rest.CutTop(row, gap)
	cancel := buttons.CutRight(buttons.W*0.36, widgets.Gap)
	v.ui.Button(buttons, primary(v.button("copy", sprites.IconSend, i18n.SendTheLink, func() { v.host.Share(v.link) })))
	v.ui.Button(cancel, v.button("cancel", 0, i18n.Cancel, s.status().cancel))
	v.ui.Field(rest.CutTop(row, gap), v.nameField(v.prefs, nil))
	if trouble := v.connectionTrouble(s.status()); trouble != "" {
		v.ui.Text(rest, trouble, widgets.Body.Centred().In(widgets.Warning))
	} else {
		v.ui.Text(rest, v.say(i18n.AwaitingFriend), widgets.Body.Centred().In(widgets.Accent))
	}
	v.ui.StartAt("copy")
}

// describeGameCode adds a code in large letters, in two groups that are easy to read aloud.
func (k *kit) describeGameCode(r paint.Rect, code string) {
	letters := strings.Split(code, "")
	k.ui.Add(widgets.Node{Role: access.Text, Label: k.say(i18n.CodeIs, strings.Join(letters, " ")), Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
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

// inviteWatchers shows the invitation of a game that has both its players.
func inviteWatchers(k *kit, game *store.Game) {
	link := invitationLink(game)
	code, err := qr.Encode(link, qr.M)
	k.nav.openDialog(k.say(i18n.InviteWatchers), func(col *paint.Rect) {
		below := 0.0
		if err == nil {
			below = k.describeCode(col, link, code)
		}
		k.describeGameCode(col.CutTop(min(48, col.W/5), widgets.Gap), game.Live.Code)
		k.ui.Paragraph(col, k.say(i18n.AboutWatching), widgets.Body.Sized(15).Centred(), widgets.Gap)
		k.ui.Button(col.CutTop(48, 0), primary(k.button("copy", sprites.IconSend, i18n.SendTheLink, func() { k.host.Share(link) })))
		col.Y = max(col.Y, below)
	})
}
