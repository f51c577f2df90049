package rooms

import (
	"slices"
	"time"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// scene is a room's own screen. It is the door, then the gathering before the first round, the rounds, and at last the podium.
type scene struct {
	screen.NoHooks
	*Usher
	host hostDialogs
	help *helpFinder

	stage       stage
	stageTicks  int  // since it began
	boardsShown bool // in place of the standings, where there is no room for both
	pane        widgets.Pane
	second      time.Duration // that the round's time shows
	said        string        // the last status that a screen reader was given
	invitation  invitation
}

// stage is how far the event has come, for the one who sees it.
type stage uint8

const (
	atDoor stage = iota
	gathering
	underWay
	finished
)

func newScene(u *Usher) *scene {
	return &scene{Usher: u, host: hostDialogs{u}, help: &helpFinder{Usher: u, searched: map[string]search{}}}
}

func (*scene) Name() string { return Name }

func (s *scene) currentStage() stage {
	switch room := s.room; {
	case room.Room == nil || room.Barred != "":
		return atDoor
	case room.Over:
		return finished
	case !room.Inside():
		return atDoor
	case room.Round == 0:
		return gathering
	}
	return underWay
}

func (s *scene) watchesBoards() bool {
	return s.stage == underWay && (s.boardsShown || s.Class() == layout.Wide)
}

func (s *scene) Enter() { s.Update() }

func (s *scene) Update() {
	room := s.room
	if now := s.currentStage(); now != s.stage {
		s.begin(now)
	}
	s.stageTicks++
	s.invitation.follow(s.Kit, room)
	if s.stage == atDoor {
		return
	}
	if s.celebrating() {
		s.Invalidate(screen.Picture)
	}
	if room.Hosting && (room.Over || s.Nav.Dialog != nil) {
		room.List()
	}
	if second := room.RoundTime().Truncate(time.Second); second != s.second {
		s.second = second
		s.Invalidate(screen.Clocks)
	}
	if status := s.status(); status != s.said {
		s.said = status
		if status != s.Say(i18n.YourGameIsOn) { // the board speaks for itself
			s.Tell(status)
		}
	}
}

func (s *scene) begin(next stage) {
	s.stage, s.stageTicks, s.pane = next, 0, widgets.Pane{}
	s.Invalidate(screen.Everything)
	if s.Nav.Dialog == nil {
		s.UI.Reset()
	}
	if next == finished && s.hasWinners() {
		s.Prefs.PlaySound(audio.Win)
	}
}

func (s *scene) Describe(area paint.Rect) {
	class := layout.ClassOf(area)
	var page layout.Box
	switch s.stage {
	case atDoor:
		s.door(class).Place(area)
		return
	case gathering:
		page = s.gathering(class)
	case underWay:
		page = s.round(class)
	case finished:
		page = s.ending(class)
	}
	margin := 12.0
	if class == layout.Wide {
		margin = widgets.Wide
	}
	screen.Stack(s.head(class), page.Heights(0, layout.Unlimited)).Pad(margin, widgets.Gap).Place(area)
}

// head names the round and the game. On a projector it also has the code, for those who come late.
func (s *scene) head(class layout.Class) layout.Box {
	room, wide := s.room, class == layout.Wide
	style, height := widgets.Title.Sized(19), widgets.Finger
	if wide {
		style, height = widgets.Title.Sized(28), 56
	}
	return layout.Row(widgets.Gap,
		s.UI.Button(screen.Bare(s.Nav.BackButton())),
		s.UI.Caption(roundWords(s.Words, room.Room), s.aboutGame(wide), style),
		layout.If(s.stage == underWay && wide && room.Hosting, s.invitation.reminder(s.Kit)),
		layout.If(s.stage == underWay, s.roundTime(height)),
		layout.If(len(s.actions()) > 0, s.UI.Button(screen.Bare(s.Button("more", sprites.IconMore, i18n.More, s.openActions)))),
	).Height(height)
}

// aboutGame names the game, with its options and the system if there is room.
func (s *scene) aboutGame(whole bool) string {
	if !whole {
		return s.BoardWords(s.room.Start.Position.Rules())
	}
	return s.MatchWords(&s.room.Start) + " · " + s.Say(systemNames[s.room.System])
}

func (s *scene) roundTime(height float64) layout.Box {
	digits := words.ClockDigits(s.second)
	font := paint.Font{Size: height * height / 88, Bold: true}
	draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Round(r, widgets.Radius, widgets.Sunk)
		font.Size *= min(1, (r.W-widgets.Gap)/font.Width(digits))
		c.Text(digits, font, r.Centre(), paint.Centre, widgets.Cream)
	}
	node := widgets.Node{Role: access.Text, Label: s.Say(i18n.RoundTime, digits), Ticking: true, Draw: draw}
	return s.UI.Box(node).Width(font.Width("00:00") + widgets.Wide)
}

// ownStates tells a player why they are not paired.
var ownStates = map[live.Status]i18n.Text{live.Waiting: i18n.AwaitAdmission, live.Left: i18n.YouLeft, live.Removed: i18n.YouWereRemoved}

// status says what is going on, for the one who sees it.
func (s *scene) status() string {
	room := s.room
	own, paired := ownPairing(room.Room)
	hasBye := slices.ContainsFunc(room.Byes, func(bye live.Bye) bool { return bye.Player == room.Me })
	switch {
	case room.Lost:
		return s.Say(i18n.Reconnecting)
	case room.Over:
		return s.winnerWords()
	case paired && own.Result == "":
		return s.Say(i18n.YourGameIsOn)
	case room.Hosting:
		return s.hostStatus()
	case room.Status != live.Playing:
		return s.Say(ownStates[room.Status])
	case room.Round == 0:
		return s.Say(i18n.AwaitStart)
	case room.System == live.Arena:
		return s.Say(i18n.AwaitOpponent)
	case hasBye:
		return s.Say(i18n.YouHaveBye)
	case room.Running() > 0:
		return s.Count(i18n.GamesStillOn, room.Running())
	}
	return s.Say(i18n.AwaitRound)
}

func (s *scene) hostStatus() string {
	switch room := s.room; {
	case room.Running() > 0:
		return s.Count(i18n.GamesStillOn, room.Running())
	case playersIn(room.Room) < 2:
		return s.Say(i18n.NeedTwoPlayers)
	case room.Round == 0:
		return s.Say(i18n.StartWhenReady)
	case room.System == live.Arena:
		return s.Say(i18n.ArenaPairs)
	}
	return s.Say(i18n.RoundIsOver)
}

// placeWords says how a player stands, and is empty for one who has no place yet.
func (s *scene) placeWords() string {
	me := standingOf(s.room.Room, s.room.Me)
	if me.Place == 0 || s.room.Round == 0 {
		return ""
	}
	return s.Say(i18n.PlaceOf, me.Place, len(ranked(s.room.Room))) + " · " + s.Say(i18n.PointsAre, pointsText(me.Points))
}

// statusCard is the player's place, and what is going on.
func (s *scene) statusCard(size float64) layout.Box {
	style := widgets.Body.Sized(size * 0.8)
	if s.room.Lost {
		style = style.In(widgets.Warning)
	}
	place := s.placeWords()
	lines := layout.Column(0,
		layout.If(place != "", s.UI.Text(place, widgets.Title.Sized(size).In(widgets.Accent)).Height(size*1.35)),
		s.UI.Text(s.status(), style),
	)
	height := 2.7 * size // for two lines of the status
	if place != "" {
		height += 1.1 * size
	}
	return s.UI.Card(lines.Pad(12, widgets.Tight)).Height(height)
}

// mainButtons returns what there is to do now, the most pressing last.
func (s *scene) mainButtons() (buttons []widgets.Button) {
	room := s.room
	own, paired := ownPairing(room.Room)
	if late := len(room.Waiting); room.Hosting && late > 0 && !room.Over {
		buttons = append(buttons, widgets.Button{
			ID: "latecomers", Icon: sprites.IconPeople, Label: s.Count(i18n.WantToJoin, late), Do: s.host.openPlayers,
		})
	}
	var next widgets.Button
	switch {
	case room.Over && room.Hosting:
		save := screen.Enabled(s.Button("save-table", sprites.IconSave, i18n.SaveTable, s.saveTable), room.History != nil && room.History.Over)
		return []widgets.Button{s.helpButton(), screen.Primary(save)}
	case room.Over:
		next = s.Button("done", sprites.IconCheck, i18n.Done, s.Nav.Home)
	case paired && own.Result == "":
		next = s.Button("to-board", sprites.IconPlay, i18n.ToYourBoard, s.seat)
	case room.Hosting && room.Running() == 0 && (room.Round == 0 || room.System != live.Arena):
		next = s.startButton()
	case room.Status == live.Left && !room.Hosting:
		next = s.takePartButton()
	default:
		return buttons
	}
	if !next.Disabled {
		next = screen.Primary(next)
		s.UI.StartAt(next.ID)
	}
	return append(buttons, next)
}

func (s *scene) startButton() widgets.Button {
	room := s.room
	request := live.Request{Type: live.StartRound, Round: room.Round + 1}
	start := s.Button("start-round", sprites.IconPlay, i18n.StartArena, func() { s.ask(request) })
	if room.System != live.Arena {
		start.Label = s.Say(i18n.StartRound, request.Round)
	}
	return screen.Enabled(start, playersIn(room.Room) >= 2 && !room.Awaits(live.StartRound))
}

func (s *scene) helpButton() widgets.Button {
	return s.Button("help", sprites.IconHint, i18n.WhoNeedsHelp, func() { s.Nav.Push(&helpList{helpFinder: s.help}) })
}

func (s *scene) takePartButton() widgets.Button {
	return s.Button("take-part", sprites.IconPlay, i18n.TakePart, func() {
		if s.room.Me == 0 {
			s.host.askToTakePart()
		} else {
			s.tellIfUnsent(s.room.TakePart(""))
		}
	})
}

// actions returns what More offers.
func (s *scene) actions() (buttons []widgets.Button) {
	room := s.room
	add := func(wanted bool, id input.ID, icon sprites.Icon, label i18n.Text, do func()) {
		if wanted {
			buttons = append(buttons, s.Button(id, icon, label, do))
		}
	}
	takesPart := room.Me != 0 && (room.Status == live.Playing || room.Status == live.Waiting)
	add(!room.Over, "invite", sprites.IconSend, i18n.ShowCode, func() { s.invitation.open(s.Kit) })
	add(room.Hosting, "players", sprites.IconPeople, i18n.RoomPlayers, s.host.openPlayers)
	if room.Hosting && s.stage == underWay {
		buttons = append(buttons, s.helpButton())
	}
	if room.Hosting && !takesPart && room.Status != live.Removed && !room.Over {
		buttons = append(buttons, s.takePartButton())
	}
	add(takesPart && !room.Over, "leave", sprites.IconClose, i18n.StopPlaying, s.askToLeave)
	add(room.Hosting && !room.Over, "end", sprites.IconFlag, i18n.EndEvent, s.host.askToEnd)
	return buttons
}

func (s *scene) openActions() { s.Nav.OpenActions(s.Say(i18n.RoomTitle), s.actions) }

func (s *scene) askToLeave() {
	warning := s.Say(i18n.AboutLeaving)
	if own, paired := ownPairing(s.room.Room); paired && own.Result == "" {
		warning = s.Say(i18n.LosesGame) + " " + warning
	}
	leave := s.Button("yes", sprites.IconClose, i18n.StopPlaying, func() { s.ask(live.Request{Type: live.LeaveRoom}) })
	s.Nav.Warn(i18n.StopPlaying, warning, leave)
}
