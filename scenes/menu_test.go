package scenes_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

const mostMenuControls, mostMenuWords = 12, 25

func countWords(text string) (count int) {
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(word, unicode.IsLetter) {
			count++
		}
	}
	return count
}

// menuWords counts the words that the menu shows. The player's picture and the number on My games have words just for a screen reader.
func menuWords(r *scenetest.Rig) (count int) {
	for _, c := range r.Screen.Controls {
		switch c.ID {
		case "player":
		case "games":
			count += countWords("My games")
		default:
			count += countWords(c.Label)
		}
	}
	return count
}

// menuStates brings the menu into each of its states, and calls stop with the state's name and what its button says in English.
func menuStates(r *scenetest.Rig, stop func(name, button string)) {
	r.Brain = &scenetest.Manual{}
	show := func(name, button string) {
		r.Nav.Home()
		r.Wait(1)
		stop(name, button)
	}
	show("new", "Play")
	for _, next := range journey.Stops() {
		r.ShowOnMenu(next)
		r.Wait(1)
		assert.Empty(r, r.UI.Clipped, next.ID)
		if r.Lang == i18n.English {
			assert.LessOrEqual(r, menuWords(r), mostMenuWords, next.ID)
		}
	}
	stop("last-stop", "Play")
	r.Seat("game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\ne5 d4", logic.Black, scenetest.Level(3))
	r.Moves("f6")
	show("continue", "Continue. Short sliding · Fox")
	r.Start("gotoku", "opponent-friend")
	r.Moves("c3 d4")
	show("two-players", "Continue. Gotoku · Two players")
	r.ShowLive("open")
	show("invited", "Invitation is open")
	r.ShowLive("play")
	game := r.Current.Game
	show("your-turn", "Your turn. Gotoku · Ben")
	change := func(name, button string, edit func(*store.Game)) {
		r.CloseSession()
		edit(game)
		r.Store.Save(game)
		show(name, button)
	}
	game.Position, _ = game.Position.Play(scenetest.ParseMoves(r, "e5")[0])
	for _, proposal := range slices.Sorted(maps.Keys(words.OfferTexts)) {
		change("asked", "Ben ", func(g *store.Game) { g.Offer = match.Offer{Of: proposal, By: logic.White} })
	}
	change("refused", "Your move did not count", func(g *store.Game) { g.Offer, g.Live.Refused = match.Offer{}, live.Move })
	change("ended", "You won. Gotoku · Ben", func(g *store.Game) {
		g.Position, _ = g.Position.Play(logic.Move{Kind: logic.Resign})
		g.Live.Refused, g.Live.Ended = "", true
	})
}

func TestTheMenuIsCalmInEveryState(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	menuStates(r, func(name, button string) {
		controls := 0
		for _, c := range r.Screen.Controls {
			if c.ID != "" {
				controls++
			}
		}
		assert.LessOrEqual(t, controls, mostMenuControls, name)
		assert.LessOrEqual(t, menuWords(r), mostMenuWords, "%s: %s", name, r.Text())
		assert.Contains(t, r.Label("play")+r.Label("continue"), button, name)
	})
}

func TestTourOfTheMenu(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		visit := scenetest.Settling(r, stop)
		menuStates(r, func(name, _ string) { visit("menu-" + name) })
		r.Tap("settings", "theme-light", "back")
		visit("menu-light")
	})
}

func TestANewcomerReachesABoardInTwoTaps(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("play", "child-no")
	assert.True(t, r.Has("e5"))
}

func TestGoingOnWithTheJourneySetsAnUnfinishedGameAside(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Start("gomoku", "opponent-friend")
	r.Moves("h8")
	r.Tap("menu")
	require.True(t, r.Has("continue"))
	r.OpenStop(journey.Stops()[0])
	r.Wait(1)
	r.Tap("child-no")
	r.Launch(scenetest.Phone)
	require.Equal(t, scenes.MenuName, r.Screen.Name)
	assert.True(t, r.Has("play"))

	r.Tap("games", "game-1")
	r.Moves("i9")
	r.Tap("menu")
	assert.True(t, r.Has("continue"))
}
