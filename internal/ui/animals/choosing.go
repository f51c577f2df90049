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

// Stepper is the chosen animal between two arrows. A tap on it calls more, unless that is nil.
func Stepper(k *screen.Kit, chosen animal.Animal, choose func(animal.Animal), more func()) layout.Box {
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
			chosenAnimal(k, chosen, more),
			arrow("harder", sprites.IconRight, i18n.Harder, chosen.Stronger).Width(width),
		)
	}).Over(tray.At).Height(widgets.ButtonHeight)
}

// chosenAnimal is the middle of a stepper: the name and the strength, with the face where there is room.
func chosenAnimal(k *screen.Kit, a animal.Animal, more func()) layout.Box {
	const faceWidth, nameWidth = 40, 72
	name := k.UI.Fit(k.Say(a.Name()), widgets.Strong.Centred().Sized(15), nameWidth, 0)
	node := widgets.Node{Role: access.Text, Label: k.AnimalWords(a)}
	if more != nil {
		node = widgets.Node{ID: "animals", Role: access.Button, Label: node.Label, Do: more}
	}
	node.Draw = func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		if state != widgets.Resting {
			widgets.Panel(c, r, state)
		}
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

// OpenPicker shows every animal, weakest first, below another box. A tap on one chooses it.
func OpenPicker(n *screen.Navigator, chosen animal.Animal, choose func(animal.Animal), above func() layout.Box) {
	n.OpenDialog(n.Say(i18n.ChooseAnimal), func() layout.Box {
		var cards []layout.Box
		for _, a := range animal.All {
			cards = append(cards, animalCard(n.Kit, a, a == chosen, func() {
				n.CloseDialog()
				choose(a)
			}))
		}
		focusChosen := func(paint.Rect) { n.UI.StartAt(animalID(chosen)) }
		return screen.Stack(above(), layout.Grid(3, widgets.Tight, cards...).Over(focusChosen))
	})
}

func animalID(a animal.Animal) input.ID { return input.ID("animal-" + a.ID()) }

// animalCard is an animal's face above its name, its style of play and its strength.
func animalCard(k *screen.Kit, a animal.Animal, on bool, do func()) layout.Box {
	const line = 17
	trait := ""
	if a.Style() != animal.Balanced {
		trait = k.Say(words.StyleTexts[a.Style()])
	}
	return layout.Choosing(func(room paint.Rect) layout.Box {
		name := k.UI.Fit(k.Say(a.Name()), widgets.Strong.Centred().Sized(14), room.W-widgets.Tight, 0)
		detail := k.UI.Fit(trait, widgets.Small.Centred().Sized(12), room.W-widgets.Tight, 0)
		draw := func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			if on {
				c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
				c.Outline(r, widgets.Radius, 2, widgets.Accent)
			}
			r = r.Inset(0, widgets.Tight)
			drawStrength(c, r.CutBottom(8, 0).Centred(48, 4), a)
			caption := r.CutBottom(2*line-2, 0)
			DrawPortrait(c, a, r)
			if trait != "" {
				detail.Draw(c, caption.CutBottom(line-2, 0))
			}
			name.Draw(c, caption)
		}
		return k.UI.Box(widgets.Node{ID: animalID(a), Role: access.Radio, Label: k.AnimalWords(a), On: on, Do: do, Draw: draw})
	}).Height(103)
}

// OpponentOptions returns the choices for the other seat, with the given label for a friend online.
func OpponentOptions(w words.Words, online i18n.Text) []widgets.Option[match.Holder] {
	return []widgets.Option[match.Holder]{
		{ID: "opponent-computer", Value: match.Computer, Icon: sprites.IconComputer, Label: w.Say(i18n.Computer)},
		{ID: "opponent-friend", Value: match.Here, Icon: sprites.IconPeople, Label: w.Say(i18n.TwoPlayers)},
		{ID: "opponent-online", Value: match.Live, Icon: sprites.IconGlobe, Label: w.Say(online), Spoken: w.Say(i18n.PlayOnline)},
	}
}
