package online

import (
	"cmp"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/store/friends"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/meeting"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// This file is a challenge as its two players see it.

// openChallenging creates a game for a friend, on the server where the two have met.
func openChallenging(k *screen.Kit, d *session.Device, open Routes, m match.Match, friend friends.Friend) {
	l := &lobby{Kit: k, device: d, open: open, wanted: &m, friend: friend}
	k.Nav.Push(l)
	if len(friend.People) == 0 {
		l.inviteInstead()
	} else {
		l.connect()
	}
}

// inviteInstead is for a friend whom the server does not know as one.
func (l *lobby) inviteInstead() {
	l.Nav.Notify(l.Say(i18n.NeedsInvitation, cmp.Or(l.friend.Name, l.Say(i18n.Friend))))
	l.friend.People = nil
	l.connect()
}

// NewChallenge returns the scene of a stored challenge, to be accepted or declined.
func NewChallenge(k *screen.Kit, d *session.Device, open Routes, game *store.Game) screen.Scene {
	return &challenge{Kit: k, device: d, open: open, game: game}
}

// challenge is the scene of the player who is challenged. It needs no connection, as either answer is stored first.
type challenge struct {
	screen.NoHooks
	*screen.Kit
	device *session.Device
	open   Routes
	game   *store.Game
}

func (*challenge) Name() string { return "challenge" }

func (c *challenge) Enter() { c.Tell(c.StateWords(c.game)) }

// Reload leaves a challenge that was withdrawn, or answered in another window.
func (c *challenge) Reload() { c.stillOpen() }

func (c *challenge) stillOpen() bool {
	switch stored := c.Store.FindLive(c.game.Live.Server, c.game.Live.Code); {
	case stored == nil || stored.Deleted():
		c.Nav.Back()
		c.Nav.Notify(c.Say(i18n.ChallengeIsOff))
	case !stored.Live.Challenged():
		c.open.OpenGame(stored)
	default:
		return true
	}
	return false
}

func (c *challenge) Describe(area paint.Rect) {
	accept := c.Button("accept", sprites.IconCheck, i18n.AcceptChallenge, func() {
		if c.stillOpen() {
			takeSeat(c.Kit, c.game)
			c.Store.Save(c.game)
			c.open.OpenGame(c.game)
		}
	})
	decline := c.Button("decline", sprites.IconClose, i18n.DeclineChallenge, func() {
		if c.stillOpen() {
			c.device.Decline(c.game)
			c.Nav.Back()
		}
	})
	body := meeting.Illustrated(c.Kit, gamePicture(c.Kit, c.game), screen.Stack(
		c.UI.Text(c.StateWords(c.game), widgets.Title.Centred()).Height(54),
		aboutGame(c.Kit, c.game),
		c.UI.Button(screen.Primary(accept)).Height(56),
		c.UI.Button(decline),
	))
	c.Nav.Page(screen.GridWidth, i18n.ChallengeTitle, layout.Box{}, body).Place(area)
	c.UI.StartAt(accept.ID)
}

// gamePicture shows a game that has not begun as on its card, since an empty board says little.
func gamePicture(k *screen.Kit, game *store.Game) layout.Box {
	if game.Position.Ply() == 0 {
		return k.UI.Picture(topics.CardOf(game.Position.Rules()).Illustration(k.Prefs.Squares))
	}
	return k.UI.Picture(panel.Thumbnail(game, k.Prefs))
}

// aboutGame names the options, and the player's colour if a seat is free.
func aboutGame(k *screen.Kit, game *store.Game) layout.Box {
	about := k.MatchWords(&game.Match)
	if game.Live.Open && game.Opening.Rule == "" {
		about += "\n" + k.Say(i18n.YouPlay, words.ColourText(game.Colour(match.One)))
	}
	return k.UI.Text(about, widgets.Body.Centred().In(widgets.Muted)).Heights(52, 66)
}

// challengeRows leads to the challenges that wait for the player, up to some number of them.
func challengeRows(k *screen.Kit, d *session.Device, open func(*store.Game), most int) layout.Box {
	var rows []layout.Box
	for _, game := range d.Waiting() {
		if game.Live.Challenged() && len(rows) < most {
			id := input.ID("challenge-" + strconv.Itoa(len(rows)))
			b := widgets.Button{ID: id, Icon: sprites.IconFlag, Label: k.StateWords(game), Do: func() { open(game) }}
			rows = append(rows, k.UI.Row(widgets.Row{Button: screen.Primary(b), Detail: k.MatchWords(&game.Match), Mark: sprites.IconRight}))
		}
	}
	return screen.Stack(rows...)
}

// describeChallenge is the invitation's scene for the player who has challenged, and has no code to send.
// It shows a challenge that comes meanwhile, or two who have challenged each other would both wait.
func (v *invitation) describeChallenge(area paint.Rect) {
	game, status := v.session.Game, v.session.Status()
	note := v.UI.Text(v.Say(i18n.ChallengeWaits), widgets.Body.Sized(15).Centred()).Height(widgets.RowHeight)
	if others := challengeRows(v.Kit, v.session.Device(), v.resume, 1); status.Lost {
		note = v.UI.Text(v.ConnectionTrouble(status), widgets.Body.Centred().In(widgets.Warning)).Height(widgets.RowHeight)
	} else if !others.Empty() {
		note = others
	}
	headline := v.Say(i18n.AwaitAnswer, v.PlayerName(&game.Match, game.Colour(match.Two)))
	body := meeting.Illustrated(v.Kit, gamePicture(v.Kit, game), screen.Stack(
		v.UI.Text(headline, widgets.Title.Centred()).Height(54),
		aboutGame(v.Kit, game),
		note,
		v.UI.Button(v.Button("cancel", sprites.IconClose, i18n.Withdraw, status.Cancel)),
	))
	v.Nav.Page(screen.GridWidth, i18n.ChallengeTitle, layout.Box{}, body).Place(area)
	v.UI.StartAt("back")
}

// tellOfNo says so if a challenge was declined, and forgets it.
func (v *invitation) tellOfNo(game *store.Game) {
	if game.Live.Challenge == live.Declined {
		v.Store.Forget(game)
		v.Nav.Explain(i18n.ChallengeTitle, v.StateWords(game))
	}
}
