package scenes

import (
	"slices"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// menu is the first screen: one tap on a card starts a game.
type menu struct {
	noHooks
	*kit
	roster *roster
	open   interface {
		game(*store.Game)
		invite(match.Match)
		askForCode()
		lesson(coach.Lesson)
		learn()
		library()
		rules(logic.Rules)
		settings()
	}

	puzzles    *puzzleRows
	unfinished *store.Game // or one with news
	waiting    int         // live games in which it is the player's turn
	pane       widgets.Pane
}

const menuName = "menu"

func (*menu) name() string { return menuName }

func (m *menu) enter() { m.reload() }

func (m *menu) reload() {
	m.roster.reload()
	m.roster.backup.warn()
	m.puzzles.reload()
	m.unfinished = m.store.Continue()
	waiting := slices.DeleteFunc(m.store.Ongoing(), func(game *store.Game) bool { return !waitsForUs(game) })
	m.waiting = len(waiting)
	if i := slices.IndexFunc(waiting, func(game *store.Game) bool { return game.Live.HasNews() }); i >= 0 {
		m.unfinished = waiting[i]
	}
}

func (m *menu) describe(area paint.Rect) {
	const lead, bar = 60.0, 58.0
	sideways := area.W > area.H*1.1
	gap := min(widgets.Wide, max(6, (area.H-440)/20))
	area = area.Inset(12, min(gap, 12))
	logo := min(84, max(36, area.H*0.11-16))

	// All but the cards has a fixed height, and they take what is left.
	width, columns, fixed := min(area.W, 600), 2, logo+2*widgets.Finger+bar+4*gap
	if sideways {
		width, columns, logo = min(area.W, 1000), 4, max(logo, 52)
		fixed = logo + widgets.Finger + bar + 3*gap
	} else {
		fixed += lead + gap
	}
	if !sideways && (opponentOf(m.prefs.Settings) != match.Here || len(m.roster.players) > 1) {
		fixed += widgets.Finger + gap
	}
	rows := float64(4 / columns)
	cardsHeight := max(rows*60+gap, min(area.H-fixed, rows*(width/float64(columns)+52)))

	m.ui.Column(&m.pane, area.Centred(width, fixed+cardsHeight), func(col *paint.Rect) {
		head := col.CutTop(logo, gap)
		m.roster.describeButton(head.CutRight(widgets.Finger, widgets.Tight))
		if sideways {
			m.describeLead(head.CutRight(min(head.W*0.62, 420), gap).Centred(head.W*2, lead+widgets.Gap))
		}
		if !sideways {
			head.CutLeft(widgets.Finger, widgets.Tight) // keeps the name in the middle
		}
		m.describeLogo(head, sideways)
		if !sideways {
			m.describeLead(col.CutTop(lead, gap))
		}
		m.describeOpponent(col, sideways, gap)
		for i, r := range col.CutTop(cardsHeight, gap).Grid(columns, 4/columns, min(gap, 12)) {
			m.describeCard(r, cards[i])
		}
		options := m.button("options", sprites.IconOptions, i18n.Options, func() { openOptions(m.kit, m.roster) })
		buttons := []widgets.Button{
			m.button("learn", sprites.IconLearn, i18n.Learn, m.open.learn),
			m.gamesButton(),
			m.button("rules", sprites.IconBook, i18n.Rules, func() { m.open.rules(cards[0].rules(m.prefs.Settings)) }),
			m.button("settings", sprites.IconSettings, i18n.Settings, m.open.settings),
		}
		if sideways {
			buttons = slices.Insert(buttons, 0, options)
		} else {
			options.Label += m.say(i18n.Colon) + m.optionWords(cards[0], m.prefs.Settings)
			m.ui.Button(col.CutTop(widgets.Finger, gap), options)
		}
		m.ui.Toolbar(col.CutTop(bar, 0), len(buttons), buttons...)
	})
	m.ui.StartAt("card-gomoku")
	if m.unfinished != nil {
		m.ui.StartAt("continue")
	}
}

func (m *menu) describeLogo(r paint.Rect, left bool) {
	const name, stones = "Fiverow", 5
	font := paint.Font{Size: min(r.H*0.62, r.W/7.6), Bold: true}
	stone := font.Size * 0.56
	if width := font.Width(name) + (stones+0.6)*stone; !left {
		r = r.Centred(width, r.H)
	}
	m.ui.Add(widgets.Node{Role: access.Heading, Label: name, Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Text(name, font, paint.Vec{X: r.X, Y: r.Centre().Y}, paint.Left, widgets.Cream)
		for i := range stones {
			at := paint.Vec{X: r.X + font.Width(name) + stone*(1.1+float64(i)), Y: r.Centre().Y + font.Size*0.09}
			if i == stones-1 {
				c.Disc(at, stone*0.9, widgets.Accent)
			} else {
				board.Piece{Piece: logic.WhiteStone, Size: stone * 0.9}.Draw(c, at)
			}
		}
	}})
}

// describeLead adds what the menu leads with: the game to continue, for a newcomer the first lesson, or else the puzzle of the day.
func (m *menu) describeLead(r paint.Rect) {
	if game := m.unfinished; game != nil {
		resume := primary(m.button("continue", 0, i18n.Continue, func() { m.open.game(game) }))
		resume.Picture = thumbnail(game, m.prefs)
		if game.IsLive() {
			resume.Label = m.stateWords(game)
		}
		daily := r.CutRight(56, widgets.Gap)
		detail := m.gameTitle(game)
		if r.W >= 220 { // or a friend's name needs the room
			detail += " · " + m.count(i18n.Moves, game.Position.MoveCount())
		}
		m.ui.Row(r, widgets.Row{Button: resume, Detail: detail, Mark: sprites.IconPlay})
		m.puzzles.describeSmall(daily)
		return
	}
	if m.prefs.LessonOffered {
		m.ui.Row(r, m.puzzles.daily())
		return
	}
	offered := func() {
		m.prefs.LessonOffered = true
		m.prefs.save()
	}
	start := m.button("first-lesson", sprites.IconLearn, i18n.NewHere, func() {
		offered()
		m.open.lesson(coach.Lessons()[0])
	})
	m.ui.Row(r, widgets.Row{Button: primary(start), Detail: m.say(i18n.FirstLesson), Spare: widgets.Finger - widgets.Gap})
	m.ui.Button(r.CutRight(widgets.Finger, 0), bare(m.button("skip-lesson", sprites.IconClose, i18n.SkipLesson, offered)))
}

// gamesButton leads to My games, and counts the live games that wait there.
func (m *menu) gamesButton() widgets.Button {
	b := m.button("games", sprites.IconGames, i18n.MyGames, m.open.library)
	if m.waiting > 0 {
		b.Spoken = b.Label + ". " + m.count(i18n.TurnsWait, m.waiting)
		b.Picture = func(c *paint.Canvas, r paint.Rect) {
			badge := paint.Vec{X: r.Right() + 4, Y: r.Y + 4}
			widgets.Icon(c, b.Icon, r.Centre(), r.W, widgets.Cream)
			c.Disc(badge, 20, widgets.Accent)
			c.Text(strconv.Itoa(m.waiting), paint.Font{Size: 13, Bold: true}, badge, paint.Centre, widgets.OnAccent)
		}
	}
	return b
}

// opponentOf returns who will hold the other seat in a game from the menu.
func opponentOf(s store.Settings) match.Holder {
	switch {
	case s.Online:
		return match.Live
	case s.Computer:
		return match.Computer
	}
	return match.Here
}

// opponents returns the choices for the other seat, with the given label for a friend online.
func (w words) opponents(online i18n.Text) []widgets.Option[match.Holder] {
	return []widgets.Option[match.Holder]{
		{ID: "opponent-computer", Value: match.Computer, Icon: sprites.IconComputer, Label: w.say(i18n.Computer)},
		{ID: "opponent-friend", Value: match.Here, Icon: sprites.IconPeople, Label: w.say(i18n.TwoPlayers)},
		{ID: "opponent-online", Value: match.Live, Icon: sprites.IconGlobe, Label: w.say(online), Spoken: w.say(i18n.PlayOnline)},
	}
}

func (m *menu) describeOpponent(col *paint.Rect, sideways bool, gap float64) {
	s, row := &m.prefs.Settings, col.CutTop(widgets.Finger, gap)
	who := row
	if sideways {
		who = row.CutLeft((row.W-gap)/2, gap)
	}
	opponent := opponentOf(*s)
	chosen := func() {
		s.Computer, s.Online = opponent == match.Computer, opponent == match.Live
		m.prefs.save()
	}
	online := i18n.PlayOnline
	if who.W < 460 {
		online = i18n.Online // the longer label would push out the icon
	}
	widgets.Choice(&m.ui, who, &opponent, chosen, m.opponents(online)...)
	if opponent == match.Here && len(m.roster.players) == 1 {
		if sideways {
			m.ui.Switch(row, "face-to-face", m.say(i18n.FaceToFace), "", &s.FaceToFace, m.prefs.save)
		}
		return
	}
	if !sideways {
		row = col.CutTop(widgets.Finger, gap)
	}
	if opponent == match.Here && m.roster.rival == nil {
		m.roster.describeRival(row)
		return
	}
	sides := row.CutRight(min(row.W*0.36, 120), min(gap, widgets.Gap))
	switch opponent {
	case match.Live:
		m.ui.Button(row, m.button("enter-code", sprites.IconSearch, i18n.JoinWithCode, m.open.askForCode))
	case match.Here:
		m.roster.describeRival(row)
	default:
		m.describeAnimal(row)
	}
	side := func(c logic.Colour) widgets.Option[logic.Colour] {
		return widgets.Option[logic.Colour]{
			ID: input.ID("play-" + c.String()), Value: c, Label: m.say(i18n.PlayAs, colourText(c)),
			Picture: func(canvas *paint.Canvas, r paint.Rect) {
				onTable(canvas, board.Piece{Piece: c.Stone(), Size: 26}, r.Centre())
			},
		}
	}
	widgets.Choice(&m.ui, sides, &s.Colour, m.prefs.save, side(logic.Black), side(logic.White))
}

func (m *menu) describeAnimal(r paint.Rect) {
	choose := func(a animal.Animal) {
		m.prefs.Animal, m.prefs.MatchMe = a, false
		m.prefs.save()
	}
	if m.prefs.MatchMe {
		b := m.button("animals", 0, i18n.MatchMe, func() { m.nav.openAnimals(0, choose, m.describeMatchMe) })
		b.Picture = emblem(m.roster.current.Picture)
		m.ui.Row(r, widgets.Row{Button: b, Mark: sprites.IconRight})
		return
	}
	m.describeAnimalStepper(r, m.prefs.Animal, choose, func() { m.nav.openAnimals(m.prefs.Animal, choose, m.describeMatchMe) })
}

func (m *menu) describeCard(r paint.Rect, info *topic) {
	rules := info.rules(m.prefs.Settings)
	title, blurb := m.say(info.title), m.say(info.blurb)
	if rules.Game.Tournament() {
		blurb = m.say(gameName(rules))
	}
	// A low card has its picture beside the words.
	split := func(r paint.Rect) (picture, words paint.Rect) {
		words = r.Inset(min(12, r.H/14), min(12, r.H/14))
		if r.W > r.H*1.45 {
			return words.CutLeft(min(words.H, words.W*0.5), widgets.Gap), words
		}
		caption := words.CutBottom(min(48, max(32, words.H*0.26)), widgets.Tight)
		return words, caption.Moved(0, 2).Inset(-widgets.Tight, 0)
	}
	picture, words := split(r)
	style := widgets.Strong.Sized(min(20, max(15, words.H*0.45))).Centred()
	if words.X > picture.X {
		style = widgets.Strong.Sized(17)
	}
	text := m.ui.FitPair(title, blurb, style, words.W, words.H)
	drawPicture := info.illustration(m.prefs.Squares)
	m.ui.Add(widgets.Node{ID: "card-" + info.id, Role: access.Button, Label: title + ". " + blurb, Rect: r,
		Do: func() { m.start(info) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			picture, words := split(r)
			drawPicture(c, picture)
			text.Draw(c, words)
		}})
}

func (t *topic) illustration(squares bool) func(*paint.Canvas, paint.Rect) {
	return illustration(t.picture, board.Look{Unmarked: true, Squares: squares}, t.marks)
}

func (m *menu) start(card *topic) {
	game, colour, opponent := &store.Game{Squares: m.prefs.Squares}, m.prefs.Colour, match.Seat{}
	switch {
	case m.prefs.Online:
		opponent.Holder = match.Live
	case m.prefs.Computer && m.prefs.MatchMe:
		opponent, game.Matched = matchedSeat(m.store, card.rules(m.prefs.Settings).Game), true
	case m.prefs.Computer:
		opponent = match.AnimalSeat(m.prefs.Animal)
	case m.roster.rival != nil:
		opponent.Name, game.Rival = m.roster.nameOf(*m.roster.rival), m.prefs.Rival
	default:
		colour = logic.Black
	}
	var err error
	game.Match, err = newMatch(card, m.prefs.Settings, colour, opponent)
	if err != nil {
		m.nav.explain(i18n.NewGame, err.Error())
		return
	}
	if m.prefs.Online {
		m.open.invite(game.Match)
		return
	}
	game.Unscored = game.Handicap() != 0
	if game.Rival != "" {
		game.Seats[colour].Name = m.roster.nameOf(m.roster.current)
	}
	m.open.game(game)
}
