package rules

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// DemoName is the demonstration's name as a scene.
const DemoName = "demo"

// demo shows in a few seconds how a kind of game goes. It ends by itself, or with any tap.
type demo struct {
	screen.NoHooks
	*player
	title string
	told  int // how many of its sentences
}

// Demonstrate opens the demonstration above a game that is about to begin, if it is the player's first of its kind.
// It reports whether it did.
func Demonstrate(k *screen.Kit, game *store.Game) bool {
	const begun = 2                                                                                 // moves; the first may be the opponent's
	clockMayRun := game.Timed() && (game.IsLive() || game.Position.Ply() > 0) || game.Live.Paired() // its first move has a limit
	if game.Position.Ply() >= begun || clockMayRun || game.Watched() {
		return false
	}
	kind := kindOf(game.Position.Rules())
	done := progress.Of(k.Store)
	if done.Done(progress.Demos)[string(kind.id)] {
		return false
	}
	done.MarkDone(progress.Demos, string(kind.id))
	if hasLearnt(done, kind) || hasPlayed(k.Store, kind) {
		return false
	}
	d := &demo{player: newPlayer(k, kind.demo), title: kind.title(k)}
	if game.Position.Rules().Game.Tournament() {
		d.title = k.Say(topics.GameName(game.Position.Rules()))
	}
	d.spoken = k.Prefs.Child && k.CanRead() || k.Prefs.Still() // a board that does not move needs longer to be read
	k.Nav.Push(d)
	return true
}

// kindOf returns the sheet whose demonstration suits a game. Freestyle and Standard begin as Gomoku does.
func kindOf(r logic.Rules) *sheet {
	if s := sheetOf(r); s.demo != nil {
		return s
	}
	return gomokuSheet
}

// hasLearnt reports whether the player has finished a lesson in a kind of game.
func hasLearnt(p progress.Progress, kind *sheet) bool {
	done := p.Done(progress.Lessons)
	return slices.ContainsFunc(slices.Concat(coach.Lessons(), coach.ClubLessons()), func(l coach.Lesson) bool {
		return done[l.ID] && kindOf(l.Start().Position.Rules()) == kind
	})
}

// hasPlayed reports whether the player has more than just begun a game of a kind.
func hasPlayed(s *store.Store, kind *sheet) bool {
	const enough = 6 // moves
	return slices.ContainsFunc(s.Games(), func(e store.Entry) bool {
		if h := s.Heading(e); e.State == store.Studied || kindOf(logic.Rules{Game: h.Game, Slide: h.Slide}) != kind {
			return false
		}
		game := s.Load(e)
		return game != nil && !game.Watched() && game.Position.Ply() >= enough
	})
}

func (*demo) Name() string { return DemoName }

func (d *demo) Leave() { d.DropOldLines() }

func (d *demo) Update() {
	if d.Nav.Dialog != nil || d.Nav.Hidden {
		return
	}
	if d.told == d.frame().step {
		d.told++
		d.Tell(d.Say(d.sentence()))
	}
	d.animate()
	if d.advance() {
		panel.PlayMoveSound(d.Prefs, d.frame().position)
	}
	if d.ended() {
		d.Nav.Back()
	}
}

func (d *demo) Describe(area paint.Rect) {
	d.UI.Add(widgets.Node{Rect: area, Do: d.Nav.Back})
	area = area.Inset(12, 12)
	skip := d.UI.Button(screen.Primary(d.Button("skip", sprites.IconPlay, i18n.Skip, d.Nav.Back))).Height(52)
	head := layout.Column(0,
		d.UI.Heading(d.title, widgets.Title.Sized(26).Centred()).Heights(28, 38),
		d.UI.Text(d.Say(i18n.HowItGoes), widgets.Body.Centred().In(widgets.Muted)).Height(22),
	)
	speech := layout.Column(0, d.UI.Text(d.Say(d.sentence()), widgets.Strong.Sized(20).Centred().In(widgets.Coal)), d.dots()).
		Pad(12, widgets.Gap).Over(d.UI.Picture(widgets.Card).At)
	board := layout.Choosing(func(room paint.Rect) layout.Box { return d.picture(min(room.W, room.H-d.pictureHeight(0)), d.Nav.Back) })
	if layout.ClassOf(area) == layout.Upright {
		side := min(area.W, screen.ListWidth)
		layout.Column(10, head, board.Heights(0, d.pictureHeight(side)).First(), speech.Heights(76, 120), skip).Widths(0, side).Place(area)
	} else {
		side := min(area.H-d.pictureHeight(0), area.W*0.56)
		words := layout.Column(widgets.Wide, head, speech.Heights(90, 180), skip).Widths(0, 360)
		layout.Row(min(40, area.W/30), board.Width(side), words).Place(area)
	}
	d.UI.StartAt("skip")
}

// dots shows how far the demonstration has come: one for each sentence.
func (d *demo) dots() layout.Box {
	const pitch = 14
	return d.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		for i := range d.steps {
			at := r.Centre().Plus(paint.Vec{X: pitch * (float64(i) - float64(len(d.steps)-1)/2)})
			c.Ring(at, 8, 1.5, widgets.CardTeal)
			if i <= d.frame().step {
				c.Disc(at, 8, widgets.CardTeal)
			}
		}
	}).Height(12)
}
