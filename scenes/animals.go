package scenes

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

var styleTexts = map[animal.Style]i18n.Text{
	animal.Balanced: i18n.AllRound, animal.Attacks: i18n.LovesAttack, animal.Blocks: i18n.LovesBlocks, animal.Captures: i18n.LovesCaptures,
}

// animalWords is an animal as a screen reader hears it in a choice.
func (w words) animalWords(a animal.Animal) string {
	return w.say(i18n.AnimalStrength, a.Name(), int(a), len(animal.All), styleTexts[a.Style()])
}

// describeAnimalStepper adds the chosen animal between two arrows. A tap on it calls more, unless that is nil.
func (k *kit) describeAnimalStepper(r paint.Rect, chosen animal.Animal, choose func(animal.Animal), more func()) {
	step := func(id input.ID, icon sprites.Icon, label i18n.Text, next func() (animal.Animal, bool)) widgets.Button {
		to, ok := next()
		return enabled(bare(k.button(id, icon, label, func() {
			choose(to)
			k.announce(k.animalWords(to))
		})), ok)
	}
	k.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) })
	arrow := min(widgets.Finger, r.W/4)
	k.ui.Button(r.CutLeft(arrow, 0), step("easier", sprites.IconLeft, i18n.Easier, chosen.Weaker))
	harder := r.CutRight(arrow, 0)
	const face, words = 40, 72
	name := k.ui.Fit(k.say(chosen.Name()), widgets.Strong.Centred().Sized(15), words, 0)
	middle := widgets.Node{Role: access.Text, Label: k.animalWords(chosen), Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		if state != widgets.Resting {
			widgets.Panel(c, r, state)
		}
		if r.W >= face+words {
			r = r.Centred(face+widgets.Gap+words, r.H)
			drawPortrait(c, chosen, r.CutLeft(face, r.W-face-words))
		}
		name.Draw(c, r.Moved(0, -6))
		drawStrength(c, r.Centred(56, 5).Moved(0, 12), chosen)
	}}
	if more != nil {
		middle.ID, middle.Role, middle.Do = "animals", access.Button, more
	}
	k.ui.Add(middle)
	k.ui.Button(harder, step("harder", sprites.IconRight, i18n.Harder, chosen.Stronger))
}

// drawStrength paints a bar that is the fuller the stronger the animal is.
func drawStrength(c *paint.Canvas, r paint.Rect, a animal.Animal) {
	c.Round(r, r.H, widgets.Hairline)
	r.W = max(r.H, r.W*float64(a)/float64(len(animal.All)))
	c.Round(r, r.H, widgets.Accent)
}

// openAnimals shows every animal, weakest first. A tap on one chooses it. What above adds stands before them.
func (n *navigator) openAnimals(chosen animal.Animal, choose func(animal.Animal), above func(col *paint.Rect)) {
	const columns, height = 3, 106
	n.openDialog(n.say(i18n.ChooseAnimal), func(col *paint.Rect) {
		above(col)
		rows := (len(animal.All) + columns - 1) / columns
		for i, cell := range col.CutTop(float64(rows)*height, 0).Grid(columns, rows, widgets.Tight) {
			n.describeAnimalCard(cell, animal.All[i], animal.All[i] == chosen, func() {
				n.closeDialog()
				choose(animal.All[i])
			})
		}
		n.ui.StartAt(animalID(chosen))
	})
}

func animalID(a animal.Animal) input.ID { return input.ID("animal-" + a.ID()) }

func (k *kit) describeAnimalCard(r paint.Rect, a animal.Animal, on bool, do func()) {
	const line = 17
	name := k.ui.Fit(k.say(a.Name()), widgets.Strong.Centred().Sized(14), r.W-widgets.Tight, 0)
	trait := ""
	if a.Style() != animal.Balanced {
		trait = k.say(styleTexts[a.Style()])
	}
	detail := k.ui.Fit(trait, widgets.Small.Centred().Sized(12), r.W-widgets.Tight, 0)
	k.ui.Add(widgets.Node{ID: animalID(a), Role: access.Radio, Label: k.animalWords(a), On: on, Rect: r, Do: do,
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			if on {
				c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
				c.Outline(r, widgets.Radius, 2, widgets.Accent)
			}
			r = r.Inset(0, widgets.Tight)
			drawStrength(c, r.CutBottom(8, 0).Centred(48, 4), a)
			caption := r.CutBottom(2*line-2, 0)
			drawPortrait(c, a, r)
			if trait != "" {
				detail.Draw(c, caption.CutBottom(line-2, 0))
			}
			name.Draw(c, caption)
		}})
}
