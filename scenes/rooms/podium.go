package rooms

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// The steps rise one after another, the winner's last, and then confetti falls and comes to rest.
const (
	stepTicks        = screen.Second / 3
	celebrationTicks = 3 * screen.Second
)

// steps describes the podium's steps, by place.
var steps = [...]struct {
	column int
	height float64 // as a share of the podium's
	top    paint.Ink
	front  paint.Ink
}{
	1: {1, 0.46, 0xffe27aff, 0xf5bd2eff},
	2: {0, 0.36, 0xedf1f5ff, 0xc2ccd6ff},
	3: {2, 0.28, 0xf0bd8cff, 0xd99456ff},
}

// onStep returns those who share a place. Nobody stands there without a point.
func onStep(room *live.Room, place int) (players []live.Standing) {
	for _, p := range room.Players {
		if p.Place == place && p.Points > 0 {
			players = append(players, p)
		}
	}
	return players
}

func namesIn(players []live.Standing) (names []string) {
	for _, p := range players {
		names = append(names, p.Name)
	}
	return names
}

func (s *scene) hasWinners() bool { return len(onStep(s.room.Room, 1)) > 0 }

func (s *scene) celebrating() bool {
	return s.stage == finished && s.stageTicks <= celebrationTicks && s.hasWinners() && !s.Prefs.Still()
}

func (s *scene) winnerWords() string {
	switch winners := onStep(s.room.Room, 1); len(winners) {
	case 0:
		return s.Say(i18n.EventIsOver)
	case 1:
		return s.Say(i18n.Wins, winners[0].Name)
	default:
		return s.Count(i18n.ShareFirst, len(winners))
	}
}

// ending is the podium and the final standings.
func (s *scene) ending(class layout.Class) layout.Box {
	players := ranked(s.room.Room)
	podium := layout.If(s.hasWinners(), s.podium())
	switch class {
	case layout.Wide:
		return screen.Stack(layout.Choosing(func(room paint.Rect) layout.Box {
			shape := fitTable(len(players), room.H, 2)
			table := s.UI.Scrolling(&s.pane, s.table(players, shape)).Width(room.W * (0.24 + 0.09*float64(shape.columns)))
			return layout.Row(widgets.Wide, podium, table)
		}), s.foot())
	case layout.Low:
		list := s.UI.Scrolling(&s.pane, screen.Stack(s.statusCard(17).Height(60), s.table(players, tableShape{1, widgets.Finger})))
		return layout.Row(widgets.Wide, screen.Stack(podium, s.buttonRow()).Widths(250, layout.Unlimited), list.Widths(160, layout.Unlimited))
	default:
		podium = podium.HeightFor(func(width float64) layout.Span { return layout.Exactly(min(440, 0.85*width)) })
		page := screen.Stack(podium, s.statusCard(19), s.table(players, tableShape{1, 48}))
		return screen.Stack(s.UI.Scrolling(&s.pane, page), s.buttonRow())
	}
}

func (s *scene) podium() layout.Box {
	var spoken []string
	for place := 1; place < len(steps); place++ {
		if players := onStep(s.room.Room, place); players != nil {
			spoken = append(spoken, strconv.Itoa(place)+": "+strings.Join(namesIn(players), s.Say(i18n.Comma)))
		}
	}
	draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		widgets.Panel(c, r, widgets.Resting)
		stand := r.Inset(r.W/18, r.H/18)
		stand = stand.Centred(min(stand.W, 1.25*stand.H), min(stand.H, 1.1*stand.W))
		c.Clipped(r.Inset(2, 2), func() { drawConfetti(c, r, stand, s.progress(3*stepTicks, celebrationTicks)) })
		for place := len(steps) - 1; place > 0; place-- {
			begins := (len(steps) - 1 - place) * stepTicks
			s.drawStep(c, stand, place, s.progress(begins, begins+stepTicks))
		}
		c.Round(paint.Rect{X: stand.X - 6, Y: stand.Bottom() - 2, W: stand.W + 12, H: 6}, 3, widgets.Muted)
	}
	return s.UI.Box(widgets.Node{Role: access.Text, Label: widgets.Spoken(s.Say(i18n.Podium), spoken...), Draw: draw})
}

// progress returns how far a motion between two ticks of the celebration has come, from 0 to 1. It slows towards its end.
func (s *scene) progress(from, to int) float64 {
	if !s.celebrating() {
		return 1
	}
	left := min(1, max(0, float64(to-s.stageTicks)/float64(to-from)))
	return 1 - left*left
}

// drawStep paints a step as far as it has risen, with its players on it. The winners have the cup.
func (s *scene) drawStep(c *paint.Canvas, stand paint.Rect, place int, risen float64) {
	const mostNames = 4
	players := onStep(s.room.Room, place)
	step, unit := steps[place], min(stand.W/3, stand.H/2.6)
	column := stand.Grid(3, 1, stand.W/90)[step.column]
	block := column.CutBottom(stand.H*step.height*risen, 0)
	if risen == 0 {
		return
	}
	c.Round(block, unit/16, step.front)
	c.Round(paint.Rect{X: block.X, Y: block.Y, W: block.W, H: min(block.H, unit/9)}, unit/16, step.top)
	if risen < 1 {
		return
	}
	digit := paint.Vec{X: block.Centre().X, Y: block.Y + 0.29*unit}
	c.Text(strconv.Itoa(place), paint.Font{Size: 0.36 * unit, Bold: true}, digit, paint.Centre, widgets.Coal)
	if len(players) == 0 {
		return
	}
	names, size := namesIn(players), 0.19*unit
	if len(names) > mostNames {
		names = append(names[:mostNames-1], "+"+strconv.Itoa(len(names)-mostNames+1))
	}
	if len(names) > 1 {
		size *= 0.7
	}
	points := paint.Rect{X: block.X, Y: digit.Y + 0.18*unit, W: block.W, H: 0.17 * unit}
	drawName(c, s.Say(i18n.PointsAre, pointsText(players[0].Points)), widgets.Strong.Sized(0.125*unit).Centred().In(widgets.Coal), points)
	column.CutBottom(unit/20, 0)
	for i := range names {
		drawName(c, names[len(names)-1-i], widgets.Strong.Sized(size).Centred(), column.CutBottom(1.3*size, 0))
	}
	if place == 1 {
		side := max(1, min(column.H, unit))
		c.Sprite(animals.CupSprite, column.CutBottom(side, 0).Centre(), side, paint.Plain)
		return
	}
	shown := players[:min(len(players), mostNames)]
	side := min(0.5*unit, column.W/float64(len(shown)))
	badges := column.CutBottom(side+unit/20, 0).Centred(side*float64(len(shown)), side).Grid(len(shown), 1, 2)
	for i, p := range shown {
		drawBadge(c, live.Standing{ID: p.ID, Name: p.Name}, badges[i])
	}
}

// drawConfetti paints the same pieces in each frame, on their way down to their places. None comes to rest behind a name.
func drawConfetti(c *paint.Canvas, r, stand paint.Rect, fallen float64) {
	const pieces = 130
	random := rand.New(rand.NewPCG(24, 5))
	size := 2 + min(r.W, r.H)/110
	for n := range pieces {
		at := paint.Vec{X: r.X + r.W*random.Float64(), Y: r.Y + r.H*random.Float64()}
		spin := 6*random.Float64() + 9*fallen
		inMiddle := math.Abs(at.X-stand.Centre().X) < stand.W/6
		if at.X > stand.X && at.X < stand.Right() && (at.Y > stand.Y+0.3*stand.H || inMiddle && at.Y > stand.Y+0.1*stand.H) {
			continue
		}
		at.Y -= (1 - fallen) * (r.H + size)
		half := paint.Vec{X: math.Cos(spin), Y: math.Sin(spin)}.Times(0.9 * size)
		c.Line(at.Minus(half), at.Plus(half), size, playerInks[n%len(playerInks)])
	}
}
