package learn

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/stage"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// briefing comes before the game at a stop. The animal says what the goal is, above the board as it will begin.
type briefing struct {
	screen.NoHooks
	*screen.Kit
	panel *panel.Panel
	stop  *visit
	game  *store.Game
}

func newBriefing(k *screen.Kit, stop *visit) *briefing {
	b := &briefing{Kit: k, panel: panel.New(k), stop: stop, game: stop.NewGame(0)}
	b.panel.Jump(b.game.Position)
	b.panel.OnPoint = func(logic.Point) { b.start() } // a child taps the board, not the button
	return b
}

func (*briefing) Name() string { return "goal" }

// BoardPanel implements [panel.Holder].
func (b *briefing) BoardPanel() *panel.Panel { return b.panel }

func (b *briefing) Enter()  { b.Tell(b.spoken()) }
func (b *briefing) Update() { b.panel.Update() }

func (b *briefing) start() { b.stop.open.OpenGame(b.game) }

func (b *briefing) goal() stage.Goal {
	return stage.Goal{Goal: b.stop.Goal, Panel: b.panel, Match: &b.game.Match}
}

// colourWords tells a player who has White, which is the exception.
func (b *briefing) colourWords() string {
	if b.game.IsHere(logic.White) {
		return b.Say(i18n.YouPlay, i18n.White)
	}
	return ""
}

func (b *briefing) spoken() string {
	return b.Say(b.stop.Say) + " " + widgets.Spoken(b.Say(i18n.GoalIs, b.goal().Words()), b.colourWords())
}

func (b *briefing) Describe(area paint.Rect) {
	l := panel.NewStageLayout(area)
	stage.Stage{
		Animal: b.stop.Land.Animal, Mood: portrait.Pleased, Remark: b.Say(b.stop.Say),
		Words: b.goal().Words(), Tally: b.goal().Tally, News: b.colourWords(),
	}.Box(b.Kit).Place(l.Stage)
	b.UI.Button(screen.Primary(b.Button("start", sprites.IconPlay, i18n.Play, b.start))).At(l.Row)
	buttons := b.WithListen(b.spoken(), b.Nav.BackButton(), MapButton(b.Kit, b.stop.open))
	b.UI.Toolbar(len(buttons), buttons...).At(l.Bar)
	b.panel.DescribeBoard(plainView(b.panel, l.Board, l.Row))
	b.UI.StartAt("start")
}
