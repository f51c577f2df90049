package widgets

import (
	"slices"

	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
)

// Tabs is a [Choice] whose options each have an icon and a label, and show as much of them as there is room for:
// both, the labels alone, or the icons with just the chosen one's label.
func Tabs[T comparable](u *UI, value *T, changed func(), options ...Option[T]) layout.Box {
	const narrowest, squeezed = 36, 0.87
	return layout.Of(func(r paint.Rect) {
		options := slices.Clone(options)
		needs := func(o Option[T]) float64 { return optionStyle.Width(o.Label)*squeezed + 2*Gap }
		widest, all := 0.0, 0.0
		for _, o := range options {
			widest = max(widest, needs(o))
			all += max(needs(o), narrowest)
		}
		cells := r.Grid(len(options), 1, 0)
		rest := r
		switch {
		case widest+iconSize+2*Gap <= cells[0].W:
		case all <= r.W:
			for i, o := range options {
				options[i].Icon = 0
				cells[i] = rest.CutLeft(max(needs(o), narrowest)*r.W/all, 0)
			}
		default:
			// The chosen tab is as wide whichever it is, so that it opens round the place that was tapped.
			others := float64(len(options) - 1)
			open := min(widest+iconSize+2*Gap, r.W-others*narrowest)
			for i, o := range options {
				width := (r.W - open) / others
				if o.Value == *value {
					width = open
				}
				cells[i] = rest.CutLeft(width, 0)
				if o.Value != *value || width < needs(o) {
					options[i].Picture = tabIcon(o, o.Value == *value)
				}
			}
		}
		addChoice(u, r, cells, value, changed, options)
	}).Height(Finger)
}

func tabIcon[T comparable](o Option[T], chosen bool) func(*paint.Canvas, paint.Rect) {
	ink := Muted
	if chosen {
		ink = OnAccent
	}
	return func(c *paint.Canvas, r paint.Rect) { Icon(c, o.Icon, r.Centre(), iconSize, ink) }
}
