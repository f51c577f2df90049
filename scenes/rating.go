package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/players"
	"fiverow/sprites"
)

// gain is what a finished game means for the player: the new rating, and whether another opponent would fit better.
type gain struct {
	result rating.Result // zero if the game has none
	first  bool          // it is the first rated one in its game
	trend  rating.Trend
}

func gainOf(game *store.Game, results rating.Results) gain {
	i := slices.IndexFunc(results, func(r rating.Result) bool { return game.EndedAs(r) })
	if i < 0 {
		return gain{}
	}
	return gain{results[i], len(results[:i].Rated(results[i].Game)) == 0, results.Trend(results[i])}
}

// figures returns the new rating, with the change unless it is the first.
func (g gain) figures() string {
	if g.first {
		return strconv.Itoa(words.Points(g.result.After))
	}
	return fmt.Sprintf("%d (%+d)", words.Points(g.result.After), g.change())
}

func (g gain) change() int { return words.Points(g.result.After) - words.Points(g.result.Before) }

// ratingNews says what the game has done to the rating, if it is of a kind that could. Of two players here, the winner comes first.
func (r *Result) ratingNews() []string {
	result := r.gain.result
	switch {
	case result.ID == "":
		return nil
	case !result.Rated:
		return []string{r.Say(i18n.JustForFun)}
	case r.session.Game.BothHere():
		return r.bothRatings()
	case r.gain.first:
		return []string{r.Say(i18n.FirstRating, words.Points(result.After))}
	}
	return []string{r.Say(i18n.RatingNow, words.Points(result.After), r.gain.change())}
}

func (r *Result) bothRatings() []string {
	const longestName = 9 // so that both fit in one line on a phone
	game := r.session.Game
	line := func(p match.Player, g gain) string {
		return words.Shortened(r.PlayerName(&game.Match, game.Colour(p)), longestName) + " " + g.figures()
	}
	lines := []string{line(match.One, r.gain)}
	if r.rivalGain.result.Rated { // not so if that player has been deleted since
		lines = append(lines, line(match.Two, r.rivalGain))
	}
	if outcome := game.Position.Outcome(); outcome.Won() && outcome.Winner == game.Colour(match.Two) {
		slices.Reverse(lines)
	}
	return lines
}

// matchedSeat returns the computer's seat at the player's own rating in a game.
func matchedSeat(s *store.Store, game logic.Game) match.Seat {
	return match.RatedSeat(animal.Rating(words.Points(s.Results().Rating(game))))
}

// withComputer returns the game that follows m, against another computer. The series goes on only if the animal stays.
func withComputer(m match.Match, opponent match.Seat) match.Match {
	seat := &m.Seats[m.Colour(match.Two)]
	if seat.Animal != opponent.Animal {
		m.Draws, m.Seats[logic.Black].Wins, m.Seats[logic.White].Wins = 0, 0, 0
	}
	seat.Animal, seat.Rating = opponent.Animal, opponent.Rating
	return m
}

// suggest adds to the next steps a harder game after a few wins, or easier ones after a run of losses.
func (r *Result) suggest(steps []widgets.Button) []widgets.Button {
	game := r.session.Game
	stronger, hasStronger := game.Opponent().Animal.Stronger()
	switch trend := r.gain.trend; {
	case trend == rating.Winning && game.Handicap() > 0:
		return slices.Insert(steps, 0, r.Button("suggestion", sprites.IconMinus, i18n.StoneLess, func() { r.playWithHandicap(game.Handicap() - 1) }))
	case trend == rating.Winning && hasStronger && !game.Matched:
		return slices.Insert(steps, 0, widgets.Button{
			ID: "suggestion", Icon: sprites.IconStar, Label: r.Say(i18n.TryAnimal, stronger.Name()), Do: func() { r.playAnimal(stronger) },
		})
	case trend == rating.Losing && len(r.easierGames()) > 0:
		return append(steps, r.Button("suggestion", sprites.IconHeart, i18n.Easier, r.offerEasier))
	}
	return steps
}

func (r *Result) easierGames() (rows []widgets.Row) {
	game := r.session.Game
	if weaker, ok := game.Opponent().Animal.Weaker(); ok && !game.Matched {
		rows = append(rows, widgets.Row{Detail: r.Say(i18n.EasierAnimal), Button: widgets.Button{
			ID: "easier-animal", Label: r.Say(weaker.Name()), Do: func() { r.playAnimal(weaker) },
			Picture: func(c *paint.Canvas, r paint.Rect) { animals.DrawPortrait(c, weaker, r) },
		}})
	}
	// Stones that the animal was given are taken away before the player gets any.
	if stones := max(0, game.Handicap()+1); stones <= match.MaxHandicap {
		next := game.Restart()
		next.SetHandicap(stones)
		rows = append(rows, widgets.Row{Detail: r.Say(i18n.AgainstRival, game.Opponent().Animal.Name()), Button: widgets.Button{
			ID: "easier-handicap", Label: r.Count(i18n.HeadStart, stones), Do: func() { r.playWithHandicap(stones) },
			Picture: panel.Thumbnail(&store.Game{Match: next, Squares: game.Squares}, r.session.Prefs),
		}})
	}
	return rows
}

func (r *Result) offerEasier() {
	rows := r.easierGames()
	r.Nav.OpenCutDialog(r.Say(i18n.Easier), func(col *paint.Rect) {
		r.UI.CutParagraph(col, r.Say(i18n.AboutEasier), widgets.Body, widgets.Wide)
		for _, row := range rows {
			row.Mark = sprites.IconPlay
			r.UI.Row(row).At(col.CutTop(76, widgets.Gap))
		}
	})
}

// playAnimal starts the next game against an animal, which the menu then offers too.
func (r *Result) playAnimal(a animal.Animal) {
	s := r.session
	s.Prefs.Opponent.Animal, s.Prefs.Opponent.MatchMe = a, false
	s.Prefs.Save()
	r.open.openNext(withComputer(s.Game.Restart(), match.AnimalSeat(a)), s.Game)
}

// playWithHandicap changes the options only if they gave the handicap, so that no later game gets one unasked.
func (r *Result) playWithHandicap(stones int) {
	s := r.session
	if s.Prefs.Handicap != 0 {
		s.Prefs.Handicap = stones
		s.Prefs.Save()
	}
	next := s.Game.Restart()
	next.SetHandicap(stones)
	r.open.openNext(next, s.Game)
}

// matchMe is the choice of an opponent that follows the rating.
func (m *menu) matchMe() layout.Box {
	b := m.Nav.Closing(m.Button("match-me", 0, i18n.MatchMe, func() {
		m.Prefs.Opponent.MatchMe = true
		m.Prefs.Save()
	}))
	row := widgets.Row{Button: b, Detail: m.Say(i18n.AboutMatchMe)}
	row.Picture = players.Emblem(m.roster.Current.Picture)
	if m.Prefs.Opponent.MatchMe {
		row.Look, row.Mark = widgets.Primary, sprites.IconCheck
	}
	return m.UI.Row(row).Height(56)
}
