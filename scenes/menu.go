package scenes

import (
	"slices"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/scenes/players"
	"fiverow/sprites"
)

// menuRoutes is where the menu leads.
type menuRoutes interface {
	OpenGame(*store.Game)
	Invite(match.Match)
	askForCode()
	OpenLesson(coach.Lesson)
	openLearn()
	openLibrary()
	openRules(logic.Rules)
	OpenSettings()
}

// menu is the first screen: one tap on a card starts a game.
type menu struct {
	screen.NoHooks
	*screen.Kit
	roster  *players.Roster
	backups *players.Backups
	open    menuRoutes

	puzzles    *learn.PuzzleRows
	unfinished *store.Game // the game to continue, or a live one with news
	waiting    int         // live games in which it is the player's turn
	pane       widgets.Pane
}

func (*menu) Name() string { return MenuName }

func (m *menu) Enter() { m.Reload() }

func (m *menu) Reload() {
	m.roster.Reload()
	m.backups.Warn()
	m.puzzles.Reload()
	m.unfinished = m.Store.Continue()
	waiting := slices.DeleteFunc(m.Store.Ongoing(), func(game *store.Game) bool { return !session.WaitsForUs(game) })
	m.waiting = len(waiting)
	if i := slices.IndexFunc(waiting, func(game *store.Game) bool { return game.Live.HasNews() }); i >= 0 {
		m.unfinished = waiting[i]
	}
}

func (m *menu) Describe(area paint.Rect) {
	const lead, bar = 60.0, 58.0
	sideways := layout.ClassOf(area) != layout.Upright
	gap := min(widgets.Wide, max(6, (area.H-440)/20))
	area = area.Inset(12, min(gap, 12))
	logo := min(84, max(36, area.H*0.11-16))

	// All but the cards has a fixed height, and they take what is left.
	width := min(area.W, 600)
	columns := 2
	fixed := logo + lead + 2*widgets.Finger + bar + 5*gap
	if sideways {
		width = min(area.W, 1000)
		columns = 4
		logo = max(logo, 52)
		fixed = logo + widgets.Finger + bar + 3*gap
	}
	if !sideways && (m.Prefs.Opponent.Holder != match.Here || m.roster.Shared()) {
		fixed += widgets.Finger + gap
	}
	rows := float64(4 / columns)
	cardsHeight := max(rows*60+gap, min(area.H-fixed, rows*(width/float64(columns)+52)))

	content := layout.Of(func(room paint.Rect) {
		col := &room
		head := col.CutTop(logo, gap)
		m.roster.PlayerButton().Place(head.CutRight(widgets.Finger, widgets.Tight))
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
			m.describeCard(r, topics.Cards[i])
		}
		options := m.Button("options", sprites.IconOptions, i18n.Options, func() { openOptions(m.Kit, m.roster) })
		buttons := []widgets.Button{
			m.Button("learn", sprites.IconLearn, i18n.Learn, m.open.openLearn),
			m.gamesButton(),
			m.Button("rules", sprites.IconBook, i18n.Rules, func() { m.open.openRules(topics.Cards[0].Rules(m.Prefs.Settings)) }),
			m.Button("settings", sprites.IconSettings, i18n.Settings, m.open.OpenSettings),
		}
		if sideways {
			buttons = slices.Insert(buttons, 0, options)
		} else {
			options.Label += m.Say(i18n.Colon) + optionWords(m.Words, topics.Cards[0], m.Prefs.Settings)
			m.UI.Button(options).At(col.CutTop(widgets.Finger, gap))
		}
		m.UI.Toolbar(len(buttons), buttons...).At(col.CutTop(bar, 0))
	})
	m.UI.Scrolling(&m.pane, content.Height(fixed+cardsHeight)).Size(width, fixed+cardsHeight).Place(area)
	m.UI.StartAt("card-gomoku")
	if m.unfinished != nil {
		m.UI.StartAt("continue")
	}
}

func (m *menu) describeLogo(r paint.Rect, left bool) {
	const name, stones = "Fiverow", 5
	font := paint.Font{Size: min(r.H*0.62, r.W/7.6), Bold: true}
	stone := font.Size * 0.56
	if width := font.Width(name) + (stones+0.6)*stone; !left {
		r = r.Centred(width, r.H)
	}
	m.UI.Add(widgets.Node{Role: access.Heading, Label: name, Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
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
		resume := screen.Primary(m.Button("continue", 0, i18n.Continue, func() { m.open.OpenGame(game) }))
		resume.Picture = panel.Thumbnail(game, m.Prefs)
		if game.IsLive() {
			resume.Label = m.StateWords(game)
		}
		daily := r.CutRight(56, widgets.Gap)
		detail := m.GameTitle(game)
		if r.W >= 220 { // or a friend's name needs the room
			detail += " · " + m.Count(i18n.Moves, game.Position.MoveCount())
		}
		m.UI.Row(widgets.Row{Button: resume, Detail: detail, Mark: sprites.IconPlay}).At(r)
		m.puzzles.SmallDaily().At(daily)
		return
	}
	if m.Prefs.LessonOffered {
		m.UI.Row(m.puzzles.Daily()).At(r)
		return
	}
	offered := func() {
		m.Prefs.LessonOffered = true
		m.Prefs.Save()
	}
	start := m.Button("first-lesson", sprites.IconLearn, i18n.NewHere, func() {
		offered()
		m.open.OpenLesson(coach.Lessons()[0])
	})
	m.UI.Row(widgets.Row{Button: screen.Primary(start), Detail: m.Say(i18n.FirstLesson), Spare: widgets.Finger - widgets.Gap}).At(r)
	m.UI.Button(screen.Bare(m.Button("skip-lesson", sprites.IconClose, i18n.SkipLesson, offered))).At(r.CutRight(widgets.Finger, 0))
}

// gamesButton leads to My games, and counts the live games that wait there.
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

func (m *menu) describeOpponent(col *paint.Rect, sideways bool, gap float64) {
	s := &m.Prefs.Settings
	row := col.CutTop(widgets.Finger, gap)
	who := row
	if sideways {
		who = row.CutLeft((row.W-gap)/2, gap)
	}
	opponent := s.Opponent.Holder
	online := i18n.PlayOnline
	if who.W < 460 {
		online = i18n.Online // the longer label would push out the icon
	}
	widgets.Choice(&m.UI, &s.Opponent.Holder, m.Prefs.Save, animals.OpponentOptions(m.Words, online)...).At(who)
	if opponent == match.Here && !m.roster.Shared() {
		if sideways {
			m.UI.Switch("face-to-face", m.Say(i18n.FaceToFace), "", &s.FaceToFace, m.Prefs.Save).At(row)
		}
		return
	}
	if !sideways {
		row = col.CutTop(widgets.Finger, gap)
	}
	if opponent == match.Here && !m.roster.HasRival() {
		m.roster.RivalRow().At(row)
		return
	}
	sides := row.CutRight(min(row.W*0.36, 120), min(gap, widgets.Gap))
	switch opponent {
	case match.Live:
		m.UI.Button(m.Button("enter-code", sprites.IconSearch, i18n.JoinWithCode, m.open.askForCode)).At(row)
	case match.Here:
		m.roster.RivalRow().At(row)
	default:
		m.describeAnimal(row)
	}
	side := func(c logic.Colour) widgets.Option[logic.Colour] {
		return widgets.Option[logic.Colour]{
			ID: input.ID("play-" + c.String()), Value: c, Label: m.Say(i18n.PlayAs, words.ColourText(c)),
			Picture: func(canvas *paint.Canvas, r paint.Rect) {
				panel.OnTable(canvas, board.Piece{Piece: c.Stone(), Size: 26}, r.Centre())
			},
		}
	}
	widgets.Choice(&m.UI, &s.Colour, m.Prefs.Save, side(logic.Black), side(logic.White)).At(sides)
}

func (m *menu) describeAnimal(r paint.Rect) {
	choose := func(a animal.Animal) {
		m.Prefs.Opponent.Animal = a
		m.Prefs.Opponent.MatchMe = false
		m.Prefs.Save()
	}
	if m.Prefs.Opponent.MatchMe {
		b := m.Button("animals", 0, i18n.MatchMe, func() { animals.OpenPicker(m.Nav, 0, choose, m.matchMe) })
		b.Picture = m.roster.Picture()
		m.UI.Row(widgets.Row{Button: b, Mark: sprites.IconRight}).At(r)
		return
	}
	chosen := m.Prefs.Opponent.Animal
	animals.Stepper(m.Kit, chosen, choose, func() { animals.OpenPicker(m.Nav, chosen, choose, m.matchMe) }).Place(r)
}

// matchMe is the choice of an opponent that follows the rating.
func (m *menu) matchMe() layout.Box {
	b := m.Nav.Closing(m.Button("match-me", 0, i18n.MatchMe, func() {
		m.Prefs.Opponent.MatchMe = true
		m.Prefs.Save()
	}))
	row := widgets.Row{Button: b, Detail: m.Say(i18n.AboutMatchMe)}
	row.Picture = m.roster.Picture()
	if m.Prefs.Opponent.MatchMe {
		row.Look = widgets.Primary
		row.Mark = sprites.IconCheck
	}
	return m.UI.Row(row).Height(56)
}

func (m *menu) describeCard(r paint.Rect, info *topics.Topic) {
	rules := info.Rules(m.Prefs.Settings)
	title, blurb := m.Say(info.Title), m.Say(info.Blurb)
	if rules.Game.Tournament() {
		blurb = m.Say(topics.GameName(rules))
	}
	// A low card has its picture beside the words.
	split := func(r paint.Rect) (picture, words paint.Rect) {
		words = r.Inset(min(12, r.H/14), min(12, r.H/14))
		if r.W > r.H*1.45 {
			picture = words.CutLeft(min(words.H, words.W*0.5), widgets.Gap)
			return picture, words
		}
		caption := words.CutBottom(min(48, max(32, words.H*0.26)), widgets.Tight)
		return words, caption.Moved(0, 2).Inset(-widgets.Tight, 0)
	}
	picture, words := split(r)
	style := widgets.Strong.Sized(min(20, max(15, words.H*0.45))).Centred()
	if words.X > picture.X {
		style = widgets.Strong.Sized(17)
	}
	text := m.UI.FitPair(title, blurb, style, words.W, words.H)
	drawPicture := info.Illustration(m.Prefs.Squares)
	m.UI.Add(widgets.Node{ID: "card-" + info.ID, Role: access.Button, Label: title + ". " + blurb, Rect: r,
		Do: func() { m.start(info) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			picture, words := split(r)
			drawPicture(c, picture)
			text.Draw(c, words)
		}})
}

func (m *menu) start(card *topics.Topic) {
	game := &store.Game{Squares: m.Prefs.Squares}
	colour := m.Prefs.Colour
	var opponent match.Seat
	switch chosen := m.Prefs.Opponent; {
	case chosen.Holder == match.Live:
		opponent.Holder = match.Live
	case chosen.Holder == match.Computer && chosen.MatchMe:
		opponent = matchedSeat(m.Store, card.Rules(m.Prefs.Settings).Game)
		game.Matched = true
	case chosen.Holder == match.Computer:
		opponent = match.AnimalSeat(chosen.Animal)
	case m.roster.HasRival():
		opponent.Name = m.roster.RivalName()
		game.Rival = m.Prefs.Rival
	default:
		colour = logic.Black
	}
	var err error
	game.Match, err = newMatch(card, m.Prefs.Settings, colour, opponent)
	if err != nil {
		m.Nav.Explain(i18n.NewGame, err.Error())
		return
	}
	if opponent.Holder == match.Live {
		m.open.Invite(game.Match)
		return
	}
	game.Unscored = game.Handicap() != 0
	if game.Rival != "" {
		game.Seats[colour].Name = m.roster.Name()
	}
	m.open.OpenGame(game)
}
