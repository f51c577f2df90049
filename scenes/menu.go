package scenes

import (
	"slices"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/scenes/players"
	"fiverow/scenes/rooms"
	"fiverow/sprites"
)

// menuRoutes is where the menu leads.
type menuRoutes interface {
	OpenGame(*store.Game)
	OpenStop(*journey.Stop)
	OpenJourney()
	openStart(*topics.Card)
	openFriends()
	OpenLessons()
	openLibrary()
	OpenSettings()
}

// menu is the first screen: one large card with what comes next, the games in their boxes, and a bar for the rest.
type menu struct {
	screen.NoHooks
	*screen.Kit
	roster  *players.Roster
	backups *players.Backups
	rooms   *rooms.Usher
	open    menuRoutes

	next    next
	waiting int // games in which a distant friend waits for the player
}

func (*menu) Name() string { return MenuName }

func (m *menu) Enter() { m.Reload() }

func (m *menu) Reload() {
	m.roster.Reload()
	m.backups.Warn()
	waiting := slices.DeleteFunc(m.Store.Ongoing(), func(game *store.Game) bool { return !session.WaitsForUs(game) })
	m.waiting = len(waiting)
	m.next = m.findNext(waiting)
}

func (m *menu) Describe(area paint.Rect) {
	head := layout.Row(widgets.Gap, layout.Of(m.describeLogo), m.roster.PlayerButton()).Height(widgets.Finger)
	bar := m.UI.Toolbar(4,
		m.Button("friends", sprites.IconPeople, i18n.PlayAFriend, m.open.openFriends),
		m.Button("learn", sprites.IconLearn, i18n.Learn, m.open.OpenLessons),
		m.gamesButton(),
		m.Button("settings", sprites.IconSettings, i18n.Settings, m.open.OpenSettings),
	)
	var page layout.Box
	switch layout.ClassOf(area) {
	case layout.Upright:
		page = screen.Stack(head, m.card().Heights(150, 460), m.shelf(), m.tournament().Height(36), bar.Height(58)).Widths(0, 600)
	case layout.Low:
		games := layout.Column(widgets.Tight, head, layout.Space(), m.shelf(), m.tournament().Height(36), layout.Space(), bar.Height(58))
		page = layout.Row(12, m.card().Widths(0, area.W*0.36), games).Widths(0, screen.GridWidth).Heights(0, 440)
	case layout.Wide:
		games := layout.Column(widgets.Wide, m.gomokuBox(), layout.Row(widgets.Wide, m.gotokuBox(), m.tournament()))
		body := layout.Row(1.5*widgets.Wide, m.card(), games)
		page = layout.Column(widgets.Wide, head, body, bar).Widths(0, 1040).Heights(0, 640)
	}
	page.Pad(12, widgets.Gap).Place(area)
	m.UI.StartAt(m.next.button.ID)
}

func (m *menu) describeLogo(r paint.Rect) {
	const name, stones = "Fiverow", 5
	r = r.Inset(widgets.Tight, 0)
	font := paint.Font{Size: min(r.H*0.62, r.W/7.6), Bold: true}
	stone := font.Size * 0.56
	m.UI.Add(widgets.Node{Role: access.Heading, Label: name, Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Text(name, font, paint.Vec{X: r.X, Y: r.Centre().Y}, paint.Left, widgets.Cream)
		c.Later(func() {
			for i := range stones {
				at := paint.Vec{X: r.X + font.Width(name) + stone*(1.1+float64(i)), Y: r.Centre().Y + font.Size*0.09}
				if i == stones-1 {
					c.Disc(at, stone*0.9, widgets.Accent)
				} else {
					board.Piece{Piece: logic.WhiteStone, Size: stone * 0.9}.Draw(c, at)
				}
			}
		})
	}})
}

// gamesButton leads to My games, and counts the games that wait there.
func (m *menu) gamesButton() widgets.Button {
	b := m.Button("games", sprites.IconGames, i18n.MyGames, m.open.openLibrary)
	if m.waiting > 0 {
		b.Spoken = b.Label + ". " + m.Count(i18n.TurnsWait, m.waiting)
		b.Picture = func(c *paint.Canvas, r paint.Rect) {
			badge := paint.Vec{X: r.Right() + 4, Y: r.Y + 4}
			widgets.Icon(c, b.Icon, r.Centre(), r.W, widgets.Cream)
			c.Disc(badge, 20, widgets.Accent)
			c.Text(strconv.Itoa(m.waiting), paint.Font{Size: 13, Bold: true}, badge, paint.Centre, widgets.OnAccent)
		}
	}
	return b
}
