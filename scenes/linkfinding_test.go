package scenes_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

// post has the player send the game, and returns the link, which nobody has opened yet.
func post(r *scenetest.Rig) string {
	r.Helper()
	r.SendLink()
	return r.Links[len(r.Links)-1]
}

// annaAndBen returns two devices with a game by link, in which Ben has replied and Anna has not yet opened his link.
func annaAndBen(t *testing.T) (anna, ben *scenetest.Rig, reply string) {
	t.Helper()
	anna, ben = scenetest.New(t, scenetest.Phone), scenetest.New(t, scenetest.Desktop)
	anna.AddPlayer("Anna")
	ben.AddPlayer("Ben")
	anna.Seat("h8", logic.Black, scenetest.Level(0))
	sendTo(anna, ben)
	ben.Moves("i9")
	return anna, ben, post(ben)
}

func TestAReplyFindsItsPlayerOnAFamilyPhone(t *testing.T) {
	anna, _, reply := annaAndBen(t)
	anna.Tap("menu")
	anna.AddPlayer("Kim")
	anna.Bring(reply)
	assert.Equal(t, "Anna", anna.Store.Player().Name)
	assert.Equal(t, "h8 i9", anna.Line())
	assert.Contains(t, anna.Text(), "This game belongs to Anna")
	assert.Len(t, anna.Store.Games(), 1)
	anna.Tap("menu", "player", "player-3")
	assert.Empty(t, anna.Store.Games())
}

func TestAReplyBringsBackADeletedGame(t *testing.T) {
	anna, _, reply := annaAndBen(t)
	anna.Tap("menu", "games", "game-1-more", "delete")
	anna.Bring(reply)
	assert.Equal(t, "h8 i9", anna.Line())
	assert.Contains(t, anna.Text(), "back from Deleted games")
	assert.Len(t, anna.Store.Games(), 1)
	assert.Empty(t, anna.Store.Deleted())
}

func TestAReplyToAGameDeletedForGoodGoesByTheName(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.Tap("menu", "games", "game-1-more", "delete", "deleted", "empty", "yes", "back")
	anna.AddPlayer("Kim")
	anna.Bring(reply)
	assert.Equal(t, "Anna", anna.Store.Player().Name)
	anna.Moves("j10")
	sendTo(anna, ben)
	assert.Equal(t, "h8 i9 j10", ben.Line())
	assert.Len(t, ben.Store.Games(), 1)
}

func TestAReplyToARemovedPlayerAsksFirst(t *testing.T) {
	anna, _, reply := annaAndBen(t)
	anna.Tap("menu", "player", "edit-player", "remove-player", "yes", "close")
	anna.Bring(reply)
	assert.Contains(t, anna.Text(), "for a removed player: Anna")
	anna.Tap("no")
	assert.Empty(t, anna.Store.Games())
	assert.Len(t, anna.Store.Players(), 1)

	anna.Bring(reply)
	anna.Tap("yes")
	assert.Equal(t, "h8 i9", anna.Line())
	assert.Len(t, anna.Store.Players(), 2)
}

func TestTwoPlayersOfOneDevicePlayByLink(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.AddPlayer("Anna")
	r.Seat("h8", logic.Black, scenetest.Level(0))
	link := post(r)
	r.Bring(link)
	assert.Contains(t, r.Text(), "That link is your own")
	r.Tap("menu")
	r.AddPlayer("Ben")
	r.Bring(link)
	assert.Contains(t, r.Text(), "This link is from Anna")
	r.Tap("player-3")
	for i, move := range []string{"i9", "j10", "a1"} {
		assert.Equal(t, []string{"Ben", "Anna"}[i%2], r.Store.Player().Name)
		r.Moves(move)
		sendTo(r, r)
		assert.Contains(t, r.Text(), "Your turn")
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestTwoPlayersGoOnByLinkWithAGameThatTheyBeganAtOneScreen(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.AddPlayer("Ben")
	r.AddPlayer("Anna")
	r.Start("gomoku", "opponent-friend", "rival", "player-2")
	r.Moves("h8")
	link := post(r)
	r.Tap("menu", "player", "player-2")
	r.Bring(link)
	r.Tap("player-2")
	r.Moves("i9")
	sendTo(r, r)
	assert.Equal(t, "Anna", r.Store.Player().Name)
	r.Moves("j10")
	sendTo(r, r)
	assert.Equal(t, "Ben", r.Store.Player().Name)
	assert.Equal(t, "h8 i9 j10", r.Line())
	assert.Len(t, r.Store.Games(), 1)
}

// crossed returns Anna, who has resigned, and Ben, whose move has crossed that. Each has opened the other's link.
func crossed(t *testing.T) (anna, ben *scenetest.Rig) {
	t.Helper()
	anna, ben, reply := annaAndBen(t)
	anna.Tap("more", "resign", "yes")
	sendTo(anna, ben)
	anna.Bring(reply)
	return anna, ben
}

func TestAResignationThatCrossesAMoveIsShownOnBothSides(t *testing.T) {
	anna, ben := crossed(t)
	assert.Contains(t, anna.Text(), "On this device | You lost. Black resigned.")
	assert.Contains(t, anna.Text(), "In the link | Your turn. White plays i9.")
	assert.Contains(t, ben.Text(), "On this device | Anna to move. White plays i9.")
	assert.Contains(t, ben.Text(), "In the link | You won. Black resigned.")
	anna.Tap("take-ours")
	ben.Tap("take-theirs")
	assert.Equal(t, "h8 i9", scenetest.MovesText(ben.Store.Load(ben.Store.Deleted()[0]).Position))
	sendTo(ben, anna)
	for _, r := range []*scenetest.Rig{anna, ben} {
		r.Ends("Black resigned")
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestAForkWaitsForTheChoice(t *testing.T) {
	_, ben := crossed(t)
	ben.Tap("back")
	ben.Launch(scenetest.Desktop)
	ben.Tap("games")
	assert.Contains(t, ben.Text(), "Two versions")
	ben.Tap("game-1")
	assert.Contains(t, ben.Text(), "In the link | You won")
}

func TestAForkShowsInAnotherWindowAndSoDoesItsChoice(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	tab := scenetest.New(t, scenetest.Desktop)
	tab.Backend = ben.Backend
	tab.Launch(scenetest.Desktop)
	anna.Tap("more", "resign", "yes")
	sendTo(anna, tab)
	ben.Wait(screen.Second)
	assert.Equal(t, "fork", ben.Screen.Name)
	tab.Tap("take-theirs")
	ben.Wait(screen.Second)
	ben.Ends("Black resigned")
}

func TestTwoFriendsMayAnswerOneLink(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	cleo := scenetest.New(t, scenetest.Phone)
	cleo.Bring(anna.Links[0])
	cleo.Moves("a1")
	anna.Bring(reply)
	sendTo(cleo, anna)
	anna.Tap("keep-both")
	anna.Moves("a2")
	sendTo(anna, cleo)
	cleo.Moves("a3")
	anna.Bring(reply)
	anna.Moves("j10")
	sendTo(anna, ben)
	sendTo(cleo, anna)
	assert.Equal(t, "h8 a1 a2 a3", anna.Line())
	assert.Equal(t, "h8 i9 j10", ben.Line())
	assert.Len(t, anna.Store.Games(), 2)
}

func TestMovesMadeForThePlayerNeedTheirYes(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	ben.Tap("more", "play-here")
	ben.Moves("a1")
	sendTo(ben, anna)
	assert.Contains(t, anna.Text(), "moves that were made for you")
	anna.Tap("take-theirs")
	assert.Equal(t, "h8 i9 a1", anna.Line())
	assert.Contains(t, anna.Text(), "You, Black")
	assert.Empty(t, anna.Store.Deleted())
}

func TestWhiteSendsARematchAndBothMayAskForIt(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.Bring(reply)
	anna.Tap("more", "resign", "yes")
	sendTo(anna, ben)
	anna.Tap("rematch")
	assert.Contains(t, anna.Text(), "Now send the game")
	invitation := post(anna)
	assert.Contains(t, anna.Text(), "Waiting for your friend")

	ben.Tap("rematch", "g7")
	ben.Bring(invitation)
	assert.Equal(t, "g7", ben.Line())
	anna.Tap("menu", "games", "game-2", "rematch")
	sendTo(ben, anna)
	assert.Equal(t, "g7", anna.Line())
	assert.Len(t, anna.Store.Games(), 2)
	assert.Len(t, ben.Store.Games(), 2)
}

func TestARematchFindsItsPlayerAndTheirSeat(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	ben.Tap("more", "resign", "yes")
	sendTo(ben, anna)
	ben.Tap("menu")
	ben.AddPlayer("Kim")
	anna.Tap("rematch")
	sendTo(anna, ben)
	assert.Equal(t, "Ben", ben.Store.Player().Name)
	assert.Contains(t, ben.Text(), "You, Black")
	assert.Contains(t, ben.Text(), "Your turn")
}

func TestADeclinedDrawStaysDeclinedAndTheOffererHears(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	ben.Tap("more", "offer-draw")
	offer := post(ben)
	anna.Bring(offer)
	assert.Contains(t, anna.Text(), "Ben offers a draw")
	anna.Tap("decline")
	anna.Launch(scenetest.Phone)
	anna.Bring(offer)
	assert.NotContains(t, anna.Text(), "offers a draw")

	sendTo(anna, ben)
	assert.Contains(t, ben.Text(), "No draw: Anna plays on")
	ben.Tap("more")
	assert.False(t, ben.Has("offer-draw"), "not again before the next move")
}

func TestAnOfferThatCrossesAMoveLapsesOnBothSides(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.Tap("more", "offer-draw")
	sendTo(anna, ben)
	assert.Contains(t, ben.Text(), "An offer of a draw by Anna has lapsed")
	anna.Bring(reply)
	assert.Contains(t, anna.Text(), "it crossed a move by Ben")
}

func TestOffersThatCrossAreADraw(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.Bring(reply)
	anna.Tap("more", "offer-draw")
	ben.Tap("more", "offer-draw")
	offer := post(ben)
	sendTo(anna, ben)
	anna.Bring(offer)
	anna.Ends("Both players agreed")
	ben.Ends("Both players agreed")
}

func TestALinkCarriesThePlayersOwnNameOrTheOneTyped(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.Bring(reply)
	anna.Moves("j10")
	anna.Tap("send")
	old := anna.Links[len(anna.Links)-1]
	anna.Write("name", "Granny")
	anna.Tap("copy", "done", "menu", "games")
	assert.Contains(t, anna.Text(), "Freestyle · Ben")
	ben.Bring(anna.Links[len(anna.Links)-1])
	ben.Bring(old)
	ben.Tap("menu", "games")
	assert.Contains(t, ben.Text(), "Freestyle · Granny")
}

func TestAStudyArrivesWhole(t *testing.T) {
	for name, text := range map[string]string{
		"a study": scenetest.RenjuStudy, "a finished game with notes": "(;GM[4]RE[B+R];B[hh]C[Good.]TR[hh](;W[ii];B[jj])(;W[hi]))",
	} {
		me, _ := scenetest.QuietRig(t, scenetest.Desktop)
		friend, _ := scenetest.QuietRig(t, scenetest.Phone)
		me.Drop(text)
		friend.Drop(post(me))
		friend.Drop(me.Links[0])
		assert.Equal(t, me.Saved(), friend.Saved(), name)
		require.Len(t, friend.Store.Games(), 1, name)
		assert.Equal(t, store.Studied, friend.Store.Games()[0].State, name)
	}
}

func TestAStudyWithoutNotesStartsNoGame(t *testing.T) {
	me, _ := scenetest.QuietRig(t, scenetest.Desktop)
	friend, _ := scenetest.QuietRig(t, scenetest.Phone)
	me.AnalysisOf()
	me.Moves("h8 i9")
	friend.Drop(post(me))
	assert.Equal(t, store.Studied, friend.Store.Games()[0].State)
}

func TestAStudyTooLargeForALinkGoesAsAFile(t *testing.T) {
	me, _ := scenetest.QuietRig(t, scenetest.Desktop)
	friend, _ := scenetest.QuietRig(t, scenetest.Phone)
	me.Drop("(;GM[4];B[hh]C[" + strings.Repeat("A long story. ", 300) + "The end.](;W[ii])(;W[hi]))")
	me.Tap("more", "share")
	assert.Contains(t, me.Text(), "it goes as a file")
	me.Tap("copy")
	assert.Empty(t, me.Links)
	require.Len(t, me.Exports, 1)
	for _, file := range me.Exports {
		friend.Do(input.Open{Data: file})
	}
	assert.Equal(t, me.Saved(), friend.Saved())
	assert.Equal(t, store.Studied, friend.Store.Games()[0].State)
}

// The first releases sent just the moves, the names, the game's ID and an offer.
func TestAFriendWithAnOlderVersionPlaysOn(t *testing.T) {
	anna, _, _ := annaAndBen(t)
	reply, _, err := record.Read([]byte("black: Anna\nref: " + anna.Current.Game.ID + "\noffer: draw\n\nh8 i9"))
	require.NoError(t, err)
	anna.Bring(reply.Link(""))
	assert.Contains(t, anna.Text(), "Friend offers a draw")
	anna.Tap("decline")
	anna.Bring(reply.Link(""))
	assert.Contains(t, anna.Text(), "Your turn")
	assert.Len(t, anna.Store.Games(), 1)
}

// showFork has a friend's resignation cross the player's reply.
func showFork(r *scenetest.Rig) {
	friend := scenetest.New(r.TB, scenetest.Phone)
	friend.AddPlayer("Maximiliane Oberhube")
	friend.Seat(scenetest.GomokuMoves, logic.Black, scenetest.Level(0))
	sendTo(friend, r)
	r.Moves("l6")
	friend.Tap("more", "resign", "yes")
	sendTo(friend, r)
}

// tourLinks visits what only links lead to.
func tourLinks(r *scenetest.Rig, visit func(name string)) {
	showFork(r)
	visit("fork")
	r.Tap("take-ours", "send")
	visit("send-reply")
	r.Tap("done")
	own := r.Links[len(r.Links)-1]

	r.Tap("menu")
	r.AddPlayer("Kim")
	r.Drop(own)
	visit("link-from-here")
	r.Tap("close")

	friend := scenetest.New(r.TB, scenetest.Phone)
	friend.Seat("game: gotoku\n\nc3 d4 d3", logic.Black, scenetest.Level(0))
	sendTo(friend, r)
	r.Moves("b3")
	friend.Tap("more", "play-here")
	friend.Moves("e5 c4")
	sendTo(friend, r)
	visit("fork-gotoku")
	r.Tap("back", "player", "edit-player", "remove-player", "yes", "close")
	r.Drop(friend.Links[len(friend.Links)-1])
	visit("link-of-removed")
	r.Tap("no")

	r.Drop(scenetest.RenjuStudy)
	r.Tap("more", "share", "copy")
	visit("send-study")
	r.Tap("close")
	r.Nav.Home()
	r.Wait(1)
}
