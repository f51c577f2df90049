package animals

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// DescribeStepper adds the chosen animal between two arrows. A tap on it calls more, unless that is nil.
func DescribeStepper(k *screen.Kit, r paint.Rect, chosen animal.Animal, choose func(animal.Animal), more func()) {
	step := func(id input.ID, icon sprites.Icon, label i18n.Text, next func() (animal.Animal, bool)) widgets.Button {
		to, ok := next()
		return screen.Enabled(screen.Bare(k.Button(id, icon, label, func() {
			choose(to)
			k.Announce(k.AnimalWords(to))
		})), ok)
	}
	k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) }).At(r)
	arrow := min(widgets.Finger, r.W/4)
	k.UI.Button(step("easier", sprites.IconLeft, i18n.Easier, chosen.Weaker)).At(r.CutLeft(arrow, 0))
	harder := r.CutRight(arrow, 0)
	const face, words = 40, 72
	name := k.UI.Fit(k.Say(chosen.Name()), widgets.Strong.Centred().Sized(15), words, 0)
	middle := widgets.Node{Role: access.Text, Label: k.AnimalWords(chosen), Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		if state != widgets.Resting {
			widgets.Panel(c, r, state)
		}
		if r.W >= face+words {
			r = r.Centred(face+widgets.Gap+words, r.H)
			DrawPortrait(c, chosen, r.CutLeft(face, r.W-face-words))
		}
		name.Draw(c, r.Moved(0, -6))
		drawStrength(c, r.Centred(56, 5).Moved(0, 12), chosen)
	}}
	if more != nil {
		middle.ID, middle.Role, middle.Do = "animals", access.Button, more
	}
	k.UI.Add(middle)
	k.UI.Button(step("harder", sprites.IconRight, i18n.Harder, chosen.Stronger)).At(harder)
}

// drawStrength paints a bar that is the fuller the stronger the animal is.
func drawStrength(c *paint.Canvas, r paint.Rect, a animal.Animal) {
	c.Round(r, r.H, widgets.Hairline)
	r.W = max(r.H, r.W*float64(a)/float64(len(animal.All)))
	c.Round(r, r.H, widgets.Accent)
}

// OpenChoice shows every animal, weakest first. A tap on one chooses it. What above adds stands before them.
func OpenChoice(n *screen.Navigator, chosen animal.Animal, choose func(animal.Animal), above func(col *paint.Rect)) {
	const columns, height = 3, 106
	n.OpenCutDialog(n.Say(i18n.ChooseAnimal), func(col *paint.Rect) {
		above(col)
		rows := (len(animal.All) + columns - 1) / columns
		for i, cell := range col.CutTop(float64(rows)*height, 0).Grid(columns, rows, widgets.Tight) {
			describeAnimalCard(n.Kit, cell, animal.All[i], animal.All[i] == chosen, func() {
				n.CloseDialog()
				choose(animal.All[i])
			})
		}
		n.UI.StartAt(animalID(chosen))
	})
}

func animalID(a animal.Animal) input.ID { return input.ID("animal-" + a.ID()) }

func describeAnimalCard(k *screen.Kit, r paint.Rect, a animal.Animal, on bool, do func()) {
	const line = 17
	name := k.UI.Fit(k.Say(a.Name()), widgets.Strong.Centred().Sized(14), r.W-widgets.Tight, 0)
	trait := ""
	if a.Style() != animal.Balanced {
		trait = k.Say(words.StyleTexts[a.Style()])
	}
	detail := k.UI.Fit(trait, widgets.Small.Centred().Sized(12), r.W-widgets.Tight, 0)
	k.UI.Add(widgets.Node{ID: animalID(a), Role: access.Radio, Label: k.AnimalWords(a), On: on, Rect: r, Do: do,
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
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
		}})
}

// OpponentOptions returns the choices for the other seat, with the given label for a friend online.
func OpponentOptions(w words.Words, online i18n.Text) []widgets.Option[match.Holder] {
	return []widgets.Option[match.Holder]{
		{ID: "opponent-computer", Value: match.Computer, Icon: sprites.IconComputer, Label: w.Say(i18n.Computer)},
		{ID: "opponent-friend", Value: match.Here, Icon: sprites.IconPeople, Label: w.Say(i18n.TwoPlayers)},
		{ID: "opponent-online", Value: match.Live, Icon: sprites.IconGlobe, Label: w.Say(online), Spoken: w.Say(i18n.PlayOnline)},
	}
}
