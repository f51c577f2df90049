package scenes

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
)

// openGame is a session with its board and its animal. It turns what happens in the session into pictures, sounds and words.
// It lasts while one of its scenes is in the stack, so also under a dialog or Settings.
type openGame struct {
	*kit
	*session
	panel     *boardPanel
	character *character // nil unless the opponent is the computer
	rematch   func()
	onChange  func() // set by the scene that shows the game
}

// gameScenes names the scenes that show an open game.
var gameScenes = []string{playName, resultName, inviteName, forkName}

func newOpenGame(k *kit, d *device, game *store.Game, panel *boardPanel) *openGame {
	g := &openGame{kit: k, panel: panel, character: newCharacter(k, &game.Match)}
	if kind := game.Live.Refused; kind != "" {
		k.nav.notify(k.lostActWords(kind))
	}
	g.session = d.openSession(game, g.show)
	panel.squares = game.Squares
	panel.board.Lock(!g.canMove())
	return g
}

func (g *openGame) tick() {
	if g.character != nil {
		g.character.update(g.prefs.still())
	}
	g.update()
}

func (g *openGame) end() {
	if g.character != nil {
		g.character.threats.Stop()
	}
	g.close()
}

func (g *openGame) show(e event) {
	if e == clockMoved {
		g.invalidate(clockParts)
		return
	}
	g.invalidate(allParts)
	switch e := e.(type) {
	case matchChanged:
		g.showChange(e)
	case illegal:
		g.panel.refuseMove(e.why)
	case refused:
		g.showRefusal(g.refusalWords(e.acts, g.game))
	case reacted:
		g.showReaction(e)
	case timeIsLow:
		g.prefs.sound(audio.LowTime)
		g.announce(g.say(i18n.TimeIsLow, colourText(e.of), clockDigits(e.left)))
	case news:
		g.showNews(e)
	}
}

func (g *openGame) showChange(e matchChanged) {
	game := g.game
	if e.newRound {
		g.panel.jump(game.Position)
		if at := g.nav.index(gameScenes...); at >= 0 && !g.onTop() {
			g.nav.change(at + 1) // the clock may soon run
		}
	}
	g.panel.goTo(game.Position)
	g.panel.board.Lock(!g.canMove())
	if chosen := game.Opening.Chosen; len(chosen) > len(e.before.Opening.Chosen) {
		chooser := game.Colour(e.before.Seats[e.before.Turn()].Player)
		g.panel.mention(g.choiceWords(&game.Match, chooser, chosen[len(chosen)-1]))
	}
	if g.character != nil {
		g.character.follow(e.before.Position)
	}
	if g.onChange != nil {
		g.onChange()
	}
}

func (g *openGame) showRefusal(text string) {
	g.panel.refuse(text)
	questionShows := g.status().closed || g.asked() || g.game.Choices() != nil
	if g.promptHidden() || questionShows {
		g.nav.notify(text)
	}
}

func (g *openGame) showReaction(e reacted) {
	g.announce(g.playerName(&g.game.Match, e.by) + ": " + g.say(reactions[e.what].text))
	if !g.game.IsHere(e.by) {
		g.prefs.sound(audio.Slide)
	}
}

func (g *openGame) showNews(what news) {
	switch what {
	case undone:
		g.announce(g.say(i18n.TakenBack))
	case becamePractice:
		g.tellOfPractice()
	case rematchWanted:
		g.rematch()
	case computerDeclined:
		g.mention(g.say(i18n.Declines, g.game.Opponent().Animal.Name()))
	case computerIsSure:
		g.character.speak(i18n.SureWin)
	case friendJoined:
		g.prefs.sound(audio.Capture)
		g.nav.mention(g.joinedWords(g.game))
	case rematchAgreed:
		g.mention(g.rematchWords())
	case takenBack:
		g.mention(g.say(i18n.TakenBack))
	case helpAgreed:
		g.mention(g.say(i18n.HelpIsOn))
	case offered:
		g.showOffer()
	case offerDeclined:
		g.mention(g.say(i18n.SaysNo, g.opponentName()))
	case connectionLost:
		g.announce(g.troubleWords())
	case reconnected:
		g.panel.mention(g.say(i18n.Reconnected))
	}
}

func (g *openGame) showOffer() {
	g.prefs.sound(audio.Slide)
	if g.covered() {
		g.nav.mention(g.offerWords())
	} else {
		g.announce(g.offerWords()) // the scene puts the question
	}
}

// mention says something below the board, or as a notice where that line does not show.
func (g *openGame) mention(text string) {
	if g.promptHidden() {
		g.nav.mention(text)
	} else {
		g.panel.mention(text)
	}
}

func (g *openGame) onTop() bool { return slices.Contains(gameScenes, g.nav.top().name()) }

func (g *openGame) covered() bool { return !g.onTop() || g.nav.dialog != nil }

func (g *openGame) promptHidden() bool { return g.covered() || g.nav.top().name() != playName }

// tellOfPractice says that help leaves the rating alone: once, and only to a player who has one.
func (g *openGame) tellOfPractice() {
	if !g.prefs.ToldOfPractice && slices.ContainsFunc(g.store.Results(), func(r store.Result) bool { return r.Rated }) {
		g.prefs.ToldOfPractice = true
		g.prefs.save()
		g.nav.mention(g.say(i18n.NowPractice))
	}
}

func (g *openGame) rematchWords() string {
	if g.game.Watched() || g.game.InOpening() {
		return g.say(i18n.RematchOn)
	}
	return g.say(i18n.RematchOn) + g.say(i18n.FullStop) + g.say(i18n.YouPlay, colourText(g.us()))
}

// troubleWords says why there is no connection, or is "" if there is one.
func (g *openGame) troubleWords() string { return g.connectionTrouble(g.status()) }

func (g *openGame) opponentName() string {
	return g.playerName(&g.game.Match, g.game.Colour(match.Two))
}

func (g *openGame) offerWords() string {
	if text, ok := offerTexts[g.game.Offer.Of]; ok {
		return g.say(text, g.opponentName())
	}
	return g.say(i18n.VersionsDiffer)
}
