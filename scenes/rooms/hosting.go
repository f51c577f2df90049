package rooms

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/meeting"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/setup"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// roundChoices is how many rounds a Swiss room can be given.
var roundChoices = logic.Range{Min: 1, Default: 4, Max: live.MaxRounds}

// hosting is the page on which a room is set up.
type hosting struct {
	screen.NoHooks
	*setup.Chooser
	usher   *Usher
	site    string
	system  live.System
	rounds  int
	playing bool // the host takes part
	pane    widgets.Pane
}

// OpenHosting opens the page on which a room is set up, with a card chosen. Its options leave the player's own alone.
func (u *Usher) OpenHosting(site string, card store.Card) {
	options := u.Prefs.Cards
	for i := range options {
		o := &options[i]
		o.Handicap, o.Clock.Times[match.Two] = 0, o.Clock.Times[match.One]
	}
	chooser := &setup.Chooser{Kit: u.Kit, Card: card, All: &options}
	u.Nav.Push(&hosting{Chooser: chooser, usher: u, site: site, system: live.Swiss, rounds: roundChoices.Default})
}

func (*hosting) Name() string { return "hosting" }

func (h *hosting) Describe(area paint.Rect) {
	game := screen.Stack(h.Section(h.Say(i18n.WhichGame)), h.Games(), h.Main(), h.OptionsRow())
	if layout.ClassOf(area) == layout.Wide {
		game = screen.Stack(game, meeting.Scenery(h.Kit, h.UI.Picture(topics.Cards[h.Card].Illustration(h.Prefs.Squares))).Height(240))
	}
	name := h.NameField(h.Prefs, nil)
	name.Hint = name.Label
	pairing := screen.Stack(
		h.Section(h.Say(i18n.WhoPlaysWhom)),
		h.systemRow(live.Swiss, sprites.IconChart, i18n.AboutSwiss),
		h.systemRow(live.AllPlayAll, sprites.IconPeople, i18n.AboutAllSystem),
		h.systemRow(live.Arena, sprites.IconAgain, i18n.AboutArena),
		layout.If(h.system == live.Swiss, h.Counter("rounds", h.Say(i18n.RoomRounds), h.rounds, roundChoices, func(n int) { h.rounds = n })),
		h.UI.Switch("playing", h.Say(i18n.PlayToo), "", &h.playing, func() {}),
		layout.If(h.playing, h.UI.Field(name)),
	)
	body := screen.Stack(game, pairing).Widths(0, screen.ListWidth)
	if layout.ClassOf(area) != layout.Upright {
		body = layout.Row(widgets.Wide, game.Widths(220, layout.Unlimited).Top(), pairing.Widths(220, layout.Unlimited).Top())
	}
	open := screen.Primary(h.Button("open-room", sprites.IconPlay, i18n.OpenTheRoom, h.open))
	page := screen.Stack(h.UI.Scrolling(&h.pane, body), h.UI.Button(open).Height(52).Widths(0, screen.FormWidth))
	h.Nav.Page(screen.GridWidth, i18n.HostARoom, layout.Box{}, page).Place(area)
	h.UI.StartAt(open.ID)
}

// systemRow is one of the ways to pair the players, with what it is good for.
func (h *hosting) systemRow(system live.System, sign sprites.Icon, about i18n.Text) layout.Box {
	const lead = 52
	on, title := h.system == system, h.Say(systemNames[system])
	return layout.Of(func(r paint.Rect) {
		text := h.UI.FitPair(title, h.Say(about), widgets.Strong, r.W-lead-widgets.Gap, r.H-widgets.Tight)
		h.UI.Add(widgets.Node{
			ID: input.ID("system-" + system), Role: access.Radio, Label: widgets.Spoken(title, h.Say(about)), On: on, Rect: r,
			Do: func() { h.system = system },
			Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
				widgets.Tile(c, r, state, on)
				widgets.Icon(c, sign, r.CutLeft(lead, 0).Centre(), 26, widgets.Accent)
				text.Draw(c, r)
			},
		})
	}).Height(64)
}

func (h *hosting) open() {
	var name string
	if h.playing {
		name, _ = live.CleanName(h.Prefs.Name)
	}
	m, err := h.Options().Match(logic.Black, match.Seat{Holder: match.Live})
	switch {
	case err != nil:
		h.Nav.Explain(i18n.HostARoom, h.ErrorWords(err))
	case h.playing && name == "":
		h.UI.SetFocus("name")
		h.Nav.Mention(h.Say(i18n.NameFirst))
	case h.system == live.Swiss:
		h.usher.show(h.usher.device.HostRoom(h.site, m, h.system, h.rounds, name))
	default:
		h.usher.show(h.usher.device.HostRoom(h.site, m, h.system, 0, name))
	}
}
