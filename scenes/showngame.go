package scenes

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/stage"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/online"
)

// ShownGame is a session with its board and its animal. It turns what happens in the session into pictures, sounds and words.
// It lasts while one of its scenes is in the stack, so also under a dialog or Settings. It is exported for the test rig.
type ShownGame struct {
	*screen.Kit
	*session.Session
	Panel     *panel.Panel
	Character *animals.Character // nil unless the opponent is the computer
	moves     panel.MoveList
	rematch   func() // opens the next game of the series
	onChange  func() // called after every change of the match; set by the scene that shows the game
}

// gameScenes names the scenes that show an open game.
var gameScenes = []string{PlayName, ResultName, online.InvitationName, forkName}

func newShownGame(k *screen.Kit, d *session.Device, game *store.Game, onScreen *panel.Panel) *ShownGame {
	g := &ShownGame{Kit: k, Panel: onScreen, Character: animals.NewCharacter(k, &game.Match)}
	if kind := game.Live.Refused; kind != "" {
		k.Nav.Notify(k.LostActWords(kind))
	}
	g.Session = d.OpenSession(game, g.show)
	onScreen.Squares = game.Squares
	onScreen.Board.Lock(!g.CanMove() && !g.CanPick())
	if goal, ok := g.goal(); ok && game.Position.Ply() > 0 && !game.Over() { // it was heard some time ago
		k.Tell(k.Say(i18n.GoalIs, goal.Words()))
	}
	return g
}

func (g *ShownGame) tick() {
	if g.Character != nil {
		g.Character.Update()
	}
	g.Update()
}

// facing reports whether two players sit across the device from each other.
func (g *ShownGame) facing() bool { return g.Prefs.FaceToFace && g.Game.BothHere() }

func (g *ShownGame) end() {
	if g.Character != nil {
		g.Character.Stop()
	}
	g.Close()
}

func (g *ShownGame) show(e session.Event) {
	if e == session.ClockMoved {
		g.Invalidate(screen.Clocks)
		return
	}
	g.Invalidate(screen.Everything)
	switch e := e.(type) {
	case session.MatchChanged:
		g.showChange(e)
	case session.Illegal:
		g.Panel.RefuseMove(e.Why)
	case session.Refused:
		g.showRefusal(g.RefusalWords(e.Acts, g.Game))
	case session.Reacted:
		g.showReaction(e)
	case session.TimeIsLow:
		g.Prefs.PlaySound(audio.LowTime)
		g.Tell(g.Say(i18n.TimeIsLow, words.ColourText(e.Of), g.TimeLeft(e.Left, g.Game.Clock.PerMove)))
	case session.News:
		g.showNews(e)
	}
}

func (g *ShownGame) showChange(e session.MatchChanged) {
	game := g.Game
	if e.NewRound {
		g.Panel.Jump(game.Position)
		if at := g.Nav.Index(gameScenes...); at >= 0 && !g.onTop() {
			g.Nav.Change(at + 1) // the clock may soon run
		}
	}
	g.Panel.GoTo(game.Position)
	g.Panel.Board.Lock(!g.CanMove() && !g.CanPick())
	g.tellOfChoices(e.Before)
	if g.Character != nil {
		g.Character.React(e.Before.Position)
	}
	if g.onChange != nil {
		g.onChange()
	}
}

func (g *ShownGame) showRefusal(text string) {
	g.Panel.Refuse(text)
	questionShows := g.Status().Closed || g.Asked() || g.openingAsks()
	if g.promptHidden() || questionShows {
		g.Nav.Notify(text)
	}
}

func (g *ShownGame) showReaction(e session.Reacted) {
	g.Tell(g.PlayerName(&g.Game.Match, e.By) + ": " + g.Say(words.Reactions[e.What].Text))
	if !g.Game.IsHere(e.By) {
		g.Prefs.PlaySound(audio.Slide)
	}
}

func (g *ShownGame) showNews(what session.News) {
	switch what {
	case session.Undone:
		g.Announce(g.Say(i18n.TakenBack))
	case session.BecamePractice:
		g.tellOfPractice()
	case session.RematchWanted:
		g.rematch()
	case session.ComputerDeclined:
		g.mention(g.Say(i18n.Declines, g.Game.Opponent().Animal.Name()))
	case session.ComputerIsSure:
		g.Character.Speak(i18n.SureWin)
	case session.FriendJoined:
		g.Prefs.PlaySound(audio.Capture)
		g.Nav.Mention(g.JoinedWords(g.Game))
	case session.RematchAgreed:
		g.mention(g.rematchWords())
	case session.TakenBack:
		g.mention(g.Say(i18n.TakenBack))
	case session.HelpAgreed:
		g.mention(g.Say(i18n.HelpIsOn))
	case session.Offered:
		g.showOffer()
	case session.OfferDeclined:
		g.mention(g.Say(i18n.SaysNo, g.OpponentName()))
	case session.ConnectionLost:
		g.Tell(g.troubleWords())
	case session.Reconnected:
		g.Panel.Mention(g.Say(i18n.Reconnected))
	}
}

func (g *ShownGame) showOffer() {
	g.Prefs.PlaySound(audio.Slide)
	if g.covered() {
		g.Nav.Mention(g.offerWords())
	} else {
		g.Tell(g.offerWords()) // the scene puts the question
	}
}

// mention says something below the board, or as a notice where that line does not show.
func (g *ShownGame) mention(text string) {
	if g.promptHidden() {
		g.Nav.Mention(text)
	} else {
		g.Panel.Mention(text)
	}
}

func (g *ShownGame) onTop() bool { return slices.Contains(gameScenes, g.Nav.Top().Name()) }

// covered reports whether another screen or a dialog lies over the game.
func (g *ShownGame) covered() bool { return !g.onTop() || g.Nav.Dialog != nil }

func (g *ShownGame) promptHidden() bool { return g.covered() || g.Nav.Top().Name() != PlayName }

// tellOfPractice says that help leaves the rating alone: once, and only to a player who sees one.
func (g *ShownGame) tellOfPractice() {
	if !g.Prefs.ToldOfPractice && seesRating(g.Kit, g.Game) {
		g.Prefs.ToldOfPractice = true
		g.Prefs.Save()
		g.Nav.Mention(g.Say(i18n.NowPractice))
	}
}

func (g *ShownGame) rematchWords() string {
	if g.Game.Watched() || g.Game.InOpening() {
		return g.Say(i18n.RematchOn)
	}
	return g.Say(i18n.RematchOn) + g.Say(i18n.FullStop) + g.Say(i18n.YouPlay, words.ColourText(g.Us()))
}

// troubleWords says why there is no connection, or is "" if there is one.
func (g *ShownGame) troubleWords() string { return g.ConnectionTrouble(g.Status()) }

// sides returns what sentences call the two sides.
func (g *ShownGame) sides() words.SideNames { return g.SidesOf(&g.Game.Match) }

// OpponentName returns what the screens call player two.
func (g *ShownGame) OpponentName() string {
	return g.PlayerName(&g.Game.Match, g.Game.Colour(match.Two))
}

func (g *ShownGame) offerWords() string {
	if text, ok := words.OfferTexts[g.Game.Offer.Of]; ok {
		return g.Say(text, g.OpponentName())
	}
	return g.Say(i18n.VersionsDiffer)
}

// goal returns what the game asks for, if it is played at a stop of the journey.
func (g *ShownGame) goal() (stage.Goal, bool) {
	stop := journey.ByID(g.Game.StopID)
	if stop == nil {
		return stage.Goal{}, false
	}
	return stage.Goal{Goal: stop.Goal, Panel: g.Panel, Match: &g.Game.Match}, true
}

// characterAt returns the animal that holds a colour, or nil.
func (g *ShownGame) characterAt(colour logic.Colour) *animals.Character {
	if g.Game.Seats[colour].Holder != match.Computer {
		return nil
	}
	return g.Character
}

// ClockFace returns a colour's clock as it is shown, or nil in a game with no clock.
func (g *ShownGame) ClockFace(c logic.Colour) *panel.ClockFace {
	if !g.Game.Timed() {
		return nil
	}
	face := &panel.ClockFace{Clock: g.Clock(c), Colour: c}
	if g.Game.CanPause() {
		face.Press = g.TogglePause
	}
	return face
}

// keptWords says what becomes of an act that cannot be sent just now.
func (g *ShownGame) keptWords() string {
	switch {
	case !g.Game.Live.Unsent:
		return ""
	case !g.Store.AllSaved():
		return g.Say(i18n.StayToSend)
	case g.Game.Live.Unconfirmed > 0:
		return g.Say(i18n.MoveIsKept)
	}
	return g.Say(i18n.ActIsKept)
}

// reaction returns what a player has just said, which has no words if that is nothing.
func (g *ShownGame) reaction(c logic.Colour) widgets.Saying {
	wording, ok := words.Reactions[g.Status().Said[g.Game.Seats[c].Player]]
	if !ok {
		return widgets.Saying{}
	}
	text := g.Say(wording.Text)
	return widgets.Saying{Icon: wording.Icon, Words: text, Spoken: g.PlayerName(&g.Game.Match, c) + ": " + text}
}
