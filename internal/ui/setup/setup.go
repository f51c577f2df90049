// Package setup has the controls that choose a game, its options and its clock.
package setup

import (
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// Chooser sets up a game. Its controls are boxes that a screen places: Games, Main and OptionsRow.
type Chooser struct {
	*screen.Kit
	Card store.Card
	// All is what the controls change: the player's own options, or a copy that leaves those alone.
	All *store.CardOptions
	// Sides names player one and player two. Without it both play on equal terms: there is no handicap, and one time for both.
	Sides func() (one, two string)
	// Colour returns player one's colour, for the picture of a handicap. Without it that is Black.
	Colour func() logic.Colour
	// Far reports whether the game is with a friend far away, and so may take days. It may be nil.
	Far func() bool
}

func (c *Chooser) far() bool { return c.Far != nil && c.Far() }

// Options returns the chosen card's options.
func (c *Chooser) Options() *store.Options { return &c.All[c.Card] }

// Games is a row of pictures, one for each card. Where they are too small for their names, the chosen one's stands below them all.
func (c *Chooser) Games() layout.Box {
	const line, leastNamed = 20, 63
	return layout.Fitting(func(width float64) layout.Box {
		side := (width+widgets.Tight)/float64(len(topics.Cards)) - widgets.Tight
		var caption float64
		if side >= leastNamed {
			caption = line
		}
		var tiles []layout.Box
		for _, card := range topics.Cards {
			tiles = append(tiles, layout.Of(func(r paint.Rect) { c.describeCard(r, card, caption) }).Height(side+caption))
		}
		chosen := c.UI.Text(c.Say(topics.Cards[c.Card].Title), widgets.Strong.Centred()).Height(line)
		return layout.Column(widgets.Tight, layout.Grid(len(tiles), widgets.Tight, tiles...), layout.If(caption == 0, chosen))
	})
}

func (c *Chooser) describeCard(r paint.Rect, card *topics.Card, caption float64) {
	on, title, picture := card.Card == c.Card, c.Say(card.Title), card.Illustration(c.Prefs.Squares)
	var name widgets.Block
	if caption > 0 {
		name = c.UI.Fit(title, widgets.Body.Centred().Sized(13), r.W-widgets.Tight, 0)
	}
	c.UI.Add(widgets.Node{ID: card.ID(), Role: access.Radio, Label: title, On: on, Rect: r, Do: func() { c.Card = card.Card },
		Draw: func(canvas *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Tile(canvas, r, state, on)
			name.Draw(canvas, r.CutBottom(caption, 0).Moved(0, -3))
			picture(canvas, r.Inset(6, 6))
		}})
}

// Main is the one choice that a card makes in the open: the tournament form, the length of a sliding game, or where the stones go.
// It may be nothing.
func (c *Chooser) Main() layout.Box {
	o := c.Options()
	switch c.Card {
	case store.TournamentCard:
		var forms []widgets.Option[logic.Game]
		for _, game := range topics.Forms {
			id := input.ID("form-" + game.String())
			forms = append(forms, widgets.Option[logic.Game]{ID: id, Value: game, Label: c.Say(topics.Games[game].Name)})
		}
		return widgets.Choice(&c.UI, &o.Game, c.Prefs.Save, forms...)
	case store.SlidingCard:
		return widgets.Choice(&c.UI, &o.Board, c.Prefs.Save,
			widgets.Option[store.Board]{ID: "full", Value: store.DefaultOptions()[c.Card].Board, Label: c.Say(i18n.FullGame)},
			widgets.Option[store.Board]{ID: "short", Value: topics.ShortSliding, Label: c.Say(i18n.ShortGame)},
		)
	default:
		return c.squares()
	}
}

// squares is nothing where there is no choice: in Gotoku's holes, and on paper, where the stones always go in the squares.
func (c *Chooser) squares() layout.Box {
	return layout.If(c.Card != store.GotokuCard && c.Prefs.Board != looks.Paper, widgets.Choice(&c.UI, &c.Prefs.Squares, c.Prefs.Save,
		widgets.Option[bool]{ID: "crossings", Label: c.Say(i18n.OnCrossings)},
		widgets.Option[bool]{ID: "squares", Value: true, Label: c.Say(i18n.InSquares)},
	))
}

// OptionsRow sums the options up, and opens their dialog.
func (c *Chooser) OptionsRow() layout.Box {
	b := c.Button("options", sprites.IconOptions, i18n.Options, c.openOptions)
	return c.UI.Row(widgets.Row{Button: b, Detail: c.summary()}).Height(52)
}

func (c *Chooser) summary() string {
	o := c.Options()
	parts := []string{words.SquareWords(o.Size)}
	if o.Stones > 0 {
		parts = append(parts, c.Count(i18n.Stones, o.Stones))
	}
	if o.Slide && c.Card != store.SlidingCard {
		parts = append(parts, c.Say(i18n.Sliding))
	}
	if o.Handicap != 0 {
		parts = append(parts, c.Say(i18n.Handicap))
	} else if rule := o.OpeningInUse(); rule != "" {
		parts = append(parts, c.Say(words.OpeningRules[rule]))
	}
	if o.Days > 0 && c.far() {
		parts = append(parts, c.Count(i18n.DaysAMove, o.Days))
	} else if o.Clock != (store.TimeControl{}) {
		parts = append(parts, words.ControlWords(o.Clock))
	}
	return strings.Join(parts, c.Say(i18n.Comma))
}
