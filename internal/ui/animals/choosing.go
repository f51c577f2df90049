package animals

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// Stepper is the chosen animal between two arrows.
func Stepper(k *screen.Kit, chosen animal.Animal, choose func(animal.Animal)) layout.Box {
	arrow := func(id input.ID, icon sprites.Icon, label i18n.Text, next func() (animal.Animal, bool)) layout.Box {
		to, ok := next()
		b := k.Button(id, icon, label, func() {
			choose(to)
			k.Announce(k.AnimalWords(to))
		})
		return k.UI.Button(screen.Enabled(screen.Bare(b), ok)).Heights(0, layout.Unlimited)
	}
	tray := k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) })
	return layout.Choosing(func(room paint.Rect) layout.Box {
		width := min(widgets.Finger, room.W/4)
		return layout.Row(0,
			arrow("easier", sprites.IconLeft, i18n.Easier, chosen.Weaker).Width(width),
			chosenAnimal(k, chosen),
			arrow("harder", sprites.IconRight, i18n.Harder, chosen.Stronger).Width(width),
		)
	}).Over(tray.At).Height(widgets.ButtonHeight)
}

// chosenAnimal is the middle of a stepper: the name and the strength, with the face where there is room.
func chosenAnimal(k *screen.Kit, a animal.Animal) layout.Box {
	const faceWidth, nameWidth = 40, 72
	name := k.UI.Fit(k.Say(a.Name()), widgets.Strong.Centred().Sized(15), nameWidth, 0)
	node := widgets.Node{Role: access.Text, Label: k.AnimalWords(a)}
	node.Draw = func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		if r.W >= faceWidth+nameWidth {
			r = r.Centred(faceWidth+widgets.Gap+nameWidth, r.H)
			DrawPortrait(c, a, r.CutLeft(faceWidth, r.W-faceWidth-nameWidth))
		}
		name.Draw(c, r.Moved(0, -6))
		drawStrength(c, r.Centred(56, 5).Moved(0, 12), a)
	}
	return k.UI.Box(node)
}

// drawStrength paints a bar that is the fuller the stronger the animal is.
func drawStrength(c *paint.Canvas, r paint.Rect, a animal.Animal) {
	c.Round(r, r.H, widgets.Hairline)
	r.W = max(r.H, r.W*float64(a)/float64(len(animal.All)))
	c.Round(r, r.H, widgets.Accent)
}

// Picker is every animal, weakest first, in the grid that suits its room. A tap on one chooses it.
func Picker(k *screen.Kit, chosen animal.Animal, choose func(animal.Animal)) layout.Box {
	return layout.Choosing(func(room paint.Rect) layout.Box {
		columns := 4
		if room.W > 2*room.H {
			columns = 6
		}
		var cards []layout.Box
		for _, a := range animal.All {
			cards = append(cards, animalCard(k, a, a == chosen, func() { choose(a) }))
		}
		return layout.Grid(columns, widgets.Tight, cards...)
	})
}

// animalCard is an animal's face, above its name where there is room.
func animalCard(k *screen.Kit, a animal.Animal, on bool, do func()) layout.Box {
	const line, leastNamed = 17, 58
	return layout.Choosing(func(room paint.Rect) layout.Box {
		var name widgets.Block
		if min(room.W, room.H) >= leastNamed {
			name = k.UI.Fit(k.Say(a.Name()), widgets.Strong.Centred().Sized(13), room.W-widgets.Tight, 0)
		}
		draw := func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Tile(c, r, state, on)
			r = r.Inset(2, 2)
			if name.Height() > 0 {
				name.Draw(c, r.CutBottom(line+1, -2))
			}
			DrawPortrait(c, a, r)
		}
		id := input.ID("animal-" + a.ID())
		return k.UI.Box(widgets.Node{ID: id, Role: access.Radio, Label: k.AnimalWords(a), On: on, Do: do, Draw: draw})
	})
}

// OpponentOptions returns the choices for the other seat.
func OpponentOptions(w words.Words) []widgets.Option[match.Holder] {
	return []widgets.Option[match.Holder]{
		{ID: "opponent-computer", Value: match.Computer, Icon: sprites.IconComputer, Label: w.Say(i18n.Computer)},
		{ID: "opponent-friend", Value: match.Here, Icon: sprites.IconPeople, Label: w.Say(i18n.TwoPlayers)},
		{ID: "opponent-online", Value: match.Live, Icon: sprites.IconGlobe, Label: w.Say(i18n.Online), Spoken: w.Say(i18n.PlayOnline)},
	}
}
