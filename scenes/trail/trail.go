// Package trail has the journey's map, the celebration of a finished land, and the prizes.
package trail

import (
	"math"
	"slices"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/landscape"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Name is the map's name among the scenes.
const Name = "map"

// Routes is where the map leads.
type Routes interface {
	OpenStop(*journey.Stop)
	OpenLessons()
	OpenPuzzles()
}

// scene is the map, with the way back, the quiet buttons and the next stop's card above it.
type scene struct {
	screen.NoHooks
	*screen.Kit
	open   Routes
	memory *Memory

	progress journey.Progress
	emblem   looks.Emblem
	arrival  arrival
	finished *journey.Land // is yet to be celebrated

	picture *landscape.Map
	window  paint.Rect // that the picture is laid out for
	pane    widgets.Pane
}

// New returns the map, at the player's next stop. It first celebrates the land of an animal, unless that is zero.
func New(k *screen.Kit, open Routes, memory *Memory, celebrate animal.Animal) screen.Scene {
	s := &scene{Kit: k, open: open, memory: memory, pane: widgets.Pane{Covered: cardHeight}}
	if celebrate != 0 {
		s.finished = journey.LandOf(celebrate)
	}
	return s
}

func (*scene) Name() string { return Name }

// Enter finds out what the player has done since the map was last seen, and shows that happen.
func (s *scene) Enter() {
	before := s.memory.seen
	s.Reload()
	if before != nil && s.progress.StarsIn(journey.Stops()) > before.StarsIn(journey.Stops()) {
		s.comeFrom(*before)
	}
	if next := s.progress.Next(); s.finished == nil {
		s.ReadToChild(widgets.Spoken(s.Say(next.Land.Name), s.Say(next.Title)))
	}
}

// comeFrom begins the walk from an earlier progress. Of the lands that were finished since, just the last is celebrated.
func (s *scene) comeFrom(before journey.Progress) {
	s.arrival = newArrival(before, s.progress)
	for _, land := range journey.Lands() {
		if s.progress.Finished(land) && !before.Finished(land) && (s.finished == nil || land.Animal > s.finished.Animal) {
			s.finished = land
		}
	}
	s.picture = nil // so that it scrolls to where the walk begins
}

func (s *scene) Reload() {
	now := journey.Of(s.Store)
	s.progress, s.memory.seen = now, &now
	s.emblem = looks.Emblem(s.Store.Player().Picture).Known()
}

func (s *scene) Update() {
	if land := s.finished; land != nil {
		s.finished = nil
		s.Nav.Push(newCelebration(s.Kit, land, s.progress))
		return
	}
	if s.arrival.left > 0 {
		s.arrive()
	}
}

// Key moves from stop to stop along the road.
func (s *scene) Key(key input.Key) bool {
	stops := journey.Stops()
	i := slices.IndexFunc(stops, func(stop *journey.Stop) bool { return idOf(stop) == s.UI.Focus() })
	switch {
	case key == input.KeyFirst:
		i = 0
	case key == input.KeyLast:
		i = len(stops) - 1
	case i < 0 && key == input.KeyUp && s.UI.Focus() == "play":
		i = indexOf(s.progress.Next())
	case i >= 0 && (key == input.KeyUp || key == input.KeyRight):
		i = min(i+1, len(stops)-1)
	case i >= 0 && (key == input.KeyDown || key == input.KeyLeft):
		i = max(i-1, 0)
	default:
		return false
	}
	s.UI.SetFocus(idOf(stops[i]))
	return true
}

func indexOf(stop *journey.Stop) int { return slices.Index(journey.Stops(), stop) }

// walked returns the stop at which the player's picture stands. A fraction lies on the way to the next.
func (s *scene) walked() float64 { return float64(indexOf(s.progress.Next())) - s.arrival.behind() }

// offsetFor returns the scrolling that shows a stop above the card, and as much of its land's animal as there is room for.
func (s *scene) offsetFor(stop float64) float64 {
	i, part := math.Modf(stop)
	if part > 0 {
		return s.offsetFor(i)*(1-part) + s.offsetFor(i+1)*part
	}
	y, host := s.picture.Stop(i).Y, s.picture.Host(int(journey.Stops()[int(i)].Land.Animal-animal.Mouse))
	lowest := y - s.window.H + cardHeight + 76
	return max(0, min(s.picture.Height()-s.window.H, max(lowest, min(y-s.window.H/2, host.Y-cardHeight))))
}

// layOut makes the map fit the window, and scrolls to the player. A change of the height alone, as by a browser's bar, moves nothing.
func (s *scene) layOut() {
	window := paint.Rect{W: s.Window.X / s.Zoom, H: s.Window.Y / s.Zoom}
	if s.picture != nil && window == s.window {
		return
	}
	var counts []int
	for _, land := range journey.Lands() {
		counts = append(counts, len(land.Stops))
	}
	old := s.picture
	s.picture, s.window = landscape.New(paint.Vec{X: window.W, Y: window.H}, counts), window
	if old == nil || old.Stop(0) != s.picture.Stop(0) {
		s.pane.ScrollTo(s.offsetFor(s.walked()))
	}
}

func (s *scene) Describe(area paint.Rect) {
	s.layOut()
	s.UI.Heading(s.Say(i18n.TheJourney), widgets.Small.In(0)).At(paint.Rect{X: area.X, Y: area.Y, W: area.W, H: widgets.Finger})
	s.UI.Scrolling(&s.pane, layout.Of(s.describeMap).Height(math.Floor(s.picture.Height()))).At(s.window)

	back := s.plate(s.UI.Button(screen.Bare(s.Nav.BackButton())).Size(48, 48))
	tools := s.plate(s.UI.Toolbar(3,
		s.Button("lessons", sprites.IconLearn, i18n.Lessons, s.open.OpenLessons),
		s.Button("puzzles", sprites.IconTarget, i18n.Puzzles, s.open.OpenPuzzles),
		s.Button("prizes", sprites.IconStar, i18n.Prizes, s.openPrizes),
	).Size(216, 48).Pad(widgets.Tight, widgets.Tight))
	card := s.card().Widths(0, 420)
	if s.Class() == layout.Low {
		card = card.Widths(0, 330).Right()
	}
	head := layout.Row(widgets.Gap, back.Top(), layout.Space(), tools).Height(56)
	layout.Column(0, head, layout.Space(), card).Pad(widgets.Gap, widgets.Gap).Place(area)
	s.UI.StartAt("play")
}

const cardHeight = 72

// card shows who waits at the next stop, beside the one main button.
func (s *scene) card() layout.Box {
	next := s.progress.Next()
	title := s.Say(next.Title)
	play := screen.Primary(s.Button("play", sprites.IconPlay, i18n.Play, func() { s.open.OpenStop(next) }))
	play.Spoken = widgets.Spoken(play.Label, title)
	face := s.UI.Picture(func(c *paint.Canvas, r paint.Rect) { animals.DrawPortrait(c, next.Land.Animal, r) })
	return s.plate(layout.Row(widgets.Gap,
		face.Width(54),
		s.UI.Caption(title, s.Say(next.Land.Name), widgets.Strong),
		s.UI.Button(play).Widths(96, 116).Height(cardHeight-2*widgets.Gap),
	).Height(cardHeight-2*widgets.Gap).Pad(widgets.Gap, widgets.Gap))
}

// plate puts a box on a sheet that floats above the map, and keeps taps from what lies under it.
func (s *scene) plate(content layout.Box) layout.Box { return content.Over(sheet(s.Kit).At) }

func sheet(k *screen.Kit) layout.Box {
	return k.UI.Box(widgets.Node{Track: func(widgets.Gesture) {}, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Shadow(r.Moved(0, 3), widgets.Wide, 5, widgets.Shadow)
		c.Round(r, widgets.Wide, widgets.Sheet)
	}})
}
