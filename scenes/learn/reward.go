package learn

import (
	"cmp"
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/stage"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// reward ends a lesson stop or a puzzle stop: the last board, the teacher's praise, the stars, and the way on.
type reward struct {
	*screen.Kit
	panel    *panel.Panel
	stop     *visit
	praise   string
	progress journey.Progress
	cheer    stage.Cheer
	ticks    int
}

// finish shows the reward in place of the stop's screen, whose board stays.
func (v *visit) finish(p *panel.Panel, praise string) {
	p.OnMove, p.OnPress = nil, nil
	p.Nav.Swap(&reward{Kit: p.Kit, panel: p, stop: v, praise: praise, cheer: stage.Cheer{Kit: p.Kit}})
}

func (*reward) Name() string { return "reward" }

// BoardPanel implements [panel.Holder].
func (r *reward) BoardPanel() *panel.Panel { return r.panel }

func (r *reward) Enter() {
	r.Reload()
	r.cheer.Start(true)
	r.Tell(widgets.Spoken(r.verdict(), r.praise, r.Count(i18n.StarsEarned, r.stars()), r.advice()))
}

func (r *reward) Reload() { r.progress = journey.Of(r.Store) }
func (r *reward) Leave()  { r.cheer.Stop() }

func (r *reward) Update() {
	r.ticks++
	r.panel.Update()
	r.cheer.Update()
}

// Key drops a second Enter after the last move, which is not meant for the next stop.
func (r *reward) Key(key input.Key) bool {
	return key == input.KeyConfirm && r.ticks < widgets.DoubleTapTicks
}

func (r *reward) stars() int { return r.progress.Stars(r.stop.Stop) }

// verdict takes turns between some cheers, from stop to stop.
func (r *reward) verdict() string {
	return r.Say(i18n.StopPraise[slices.Index(journey.Stops(), r.stop.Stop)%len(i18n.StopPraise)])
}

// way says how much of the land is done.
func (r *reward) way() string {
	land, done := r.stop.Land, 0
	for _, stop := range land.Stops {
		done += min(1, r.progress.Stars(stop))
	}
	return r.Say(land.Name) + " · " + r.Say(i18n.DoneOf, done, len(land.Stops))
}

// advice says how the missing stars are earned.
func (r *reward) advice() string {
	if r.stars() < journey.MaxStars {
		return r.Say(i18n.StarForFirstTry)
	}
	return ""
}

func (r *reward) Describe(area paint.Rect) {
	l := panel.ResultLayout(area)
	view := plainView(r.panel, l.Board, l.Row)
	stage.Stage{
		Animal: r.stop.Land.Animal, Mood: portrait.Happy, Cheer: &r.cheer,
		Verdict: r.verdict(), Detail: r.praise, Tally: r.cheer.Stars(r.stars()), News: cmp.Or(r.advice(), r.way()),
	}.Box(r.Kit).Place(l.Stage)
	r.UI.Button(OnwardButton(r.Kit, r.stop.open, r.stop.Stop, r.progress)).At(l.Row)
	r.UI.Toolbar(3,
		r.Button("menu", sprites.IconHome, i18n.Menu, r.Nav.Home),
		MapButton(r.Kit, r.stop.open),
		r.Button("again", sprites.IconAgain, i18n.OnceMore, func() { r.stop.open.OpenStop(r.stop.Stop) }),
	).At(l.Bar)
	r.panel.DescribeBoard(view)
	r.UI.StartAt("onward")
	r.cheer.Confetti(view, r.panel.Position()).At(area)
}
