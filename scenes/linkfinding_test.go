package scenes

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
)

// post has the player send the game, and returns the link, which nobody has opened yet.
func (r *rig) post() string {
	r.Helper()
	if !r.has("send") {
		r.tap("more")
	}
	r.tap("send", "done")
	return r.links[len(r.links)-1]
}

// annaAndBen returns two devices with a game by link, in which Ben has replied and Anna has not yet opened his link.
func annaAndBen(t *testing.T) (anna, ben *rig, reply string) {
	t.Helper()
	anna, ben = newRig(t, phone), newRig(t, desktop)
	anna.addPlayer("Anna")
	ben.addPlayer("Ben")
	anna.seat("h8", logic.Black, level(0))
	anna.sendTo(ben)
	ben.moves("i9")
	return anna, ben, ben.post()
}

func TestAReplyFindsItsPlayerOnAFamilyPhone(t *testing.T) {
	anna, _, reply := annaAndBen(t)
	anna.tap("menu")
	anna.addPlayer("Kim")
	anna.bring(reply)
	assert.Equal(t, "Anna", anna.Store.Player().Name)
	assert.Equal(t, "h8 i9", anna.line())
	assert.Contains(t, anna.text(), "This game belongs to Anna")
	assert.Len(t, anna.Store.Games(), 1)
	anna.tap("menu", "player", "player-3")
	assert.Empty(t, anna.Store.Games())
}

func TestAReplyBringsBackADeletedGame(t *testing.T) {
	anna, _, reply := annaAndBen(t)
	anna.tap("menu", "games", "game-1-more", "delete")
	anna.bring(reply)
	assert.Equal(t, "h8 i9", anna.line())
	assert.Contains(t, anna.text(), "back from Deleted games")
	assert.Len(t, anna.Store.Games(), 1)
	assert.Empty(t, anna.Store.Deleted())
}

func TestAReplyToAGameDeletedForGoodGoesByTheName(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.tap("menu", "games", "game-1-more", "delete", "deleted", "empty", "yes", "back")
	anna.addPlayer("Kim")
	anna.bring(reply)
	assert.Equal(t, "Anna", anna.Store.Player().Name)
	anna.moves("j10")
	anna.sendTo(ben)
	assert.Equal(t, "h8 i9 j10", ben.line())
	assert.Len(t, ben.Store.Games(), 1)
}

func TestAReplyToARemovedPlayerAsksFirst(t *testing.T) {
	anna, _, reply := annaAndBen(t)
	anna.tap("menu", "player", "edit-player", "remove-player", "yes", "close")
	anna.bring(reply)
	assert.Contains(t, anna.text(), "for a removed player: Anna")
	anna.tap("no")
	assert.Empty(t, anna.Store.Games())
	assert.Len(t, anna.Store.Players(), 1)

	anna.bring(reply)
	anna.tap("yes")
	assert.Equal(t, "h8 i9", anna.line())
	assert.Len(t, anna.Store.Players(), 2)
}

func TestTwoPlayersOfOneDevicePlayByLink(t *testing.T) {
	r := newRig(t, phone)
	r.addPlayer("Anna")
	r.seat("h8", logic.Black, level(0))
	link := r.post()
	r.bring(link)
	assert.Contains(t, r.text(), "That link is your own")
	r.tap("menu")
	r.addPlayer("Ben")
	r.bring(link)
	assert.Contains(t, r.text(), "This link is from Anna")
	r.tap("player-3")
	for i, move := range []string{"i9", "j10", "a1"} {
		assert.Equal(t, []string{"Ben", "Anna"}[i%2], r.Store.Player().Name)
		r.moves(move)
		r.sendTo(r)
		assert.Contains(t, r.text(), "Your turn")
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestTwoPlayersGoOnByLinkWithAGameThatTheyBeganAtOneScreen(t *testing.T) {
	r := newRig(t, phone)
	r.addPlayer("Ben")
	r.addPlayer("Anna")
	r.tap("opponent-friend", "rival", "player-2", "card-gomoku")
	r.moves("h8")
	link := r.post()
	r.tap("menu", "player", "player-2")
	r.bring(link)
	r.tap("player-2")
	r.moves("i9")
	r.sendTo(r)
	assert.Equal(t, "Anna", r.Store.Player().Name)
	r.moves("j10")
	r.sendTo(r)
	assert.Equal(t, "Ben", r.Store.Player().Name)
	assert.Equal(t, "h8 i9 j10", r.line())
	assert.Len(t, r.Store.Games(), 1)
}

// crossed returns Anna, who has resigned, and Ben, whose move has crossed that. Each has opened the other's link.
func crossed(t *testing.T) (anna, ben *rig) {
	t.Helper()
	anna, ben, reply := annaAndBen(t)
	anna.tap("more", "resign", "yes")
	anna.sendTo(ben)
	anna.bring(reply)
	return anna, ben
}

func TestAResignationThatCrossesAMoveIsShownOnBothSides(t *testing.T) {
	anna, ben := crossed(t)
	assert.Contains(t, anna.text(), "On this device | You lost. Black resigned.")
	assert.Contains(t, anna.text(), "In the link | Your turn. White plays i9.")
	assert.Contains(t, ben.text(), "On this device | Anna to move. White plays i9.")
	assert.Contains(t, ben.text(), "In the link | You won. Black resigned.")
	anna.tap("take-ours")
	ben.tap("take-theirs")
	assert.Equal(t, []logic.Move{{To: point("h8")}, {To: point("i9")}}, ben.Store.Load(ben.Store.Deleted()[0]).Position.Moves())
	ben.sendTo(anna)
	for _, r := range []*rig{anna, ben} {
		r.ends("Black resigned")
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestAForkWaitsForTheChoice(t *testing.T) {
	_, ben := crossed(t)
	ben.tap("back")
	ben.launch(desktop)
	ben.tap("games")
	assert.Contains(t, ben.text(), "Two versions")
	ben.tap("game-1")
	assert.Contains(t, ben.text(), "In the link | You won")
}

func TestAForkShowsInAnotherWindowAndSoDoesItsChoice(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	tab := newRig(t, desktop)
	tab.backend = ben.backend
	tab.launch(desktop)
	anna.tap("more", "resign", "yes")
	anna.sendTo(tab)
	ben.wait(screen.Second)
	assert.Equal(t, forkName, ben.screen.Name)
	tab.tap("take-theirs")
	ben.wait(screen.Second)
	ben.ends("Black resigned")
}

func TestTwoFriendsMayAnswerOneLink(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	cleo := newRig(t, phone)
	cleo.bring(anna.links[0])
	cleo.moves("a1")
	anna.bring(reply)
	cleo.sendTo(anna)
	anna.tap("keep-both")
	anna.moves("a2")
	anna.sendTo(cleo)
	cleo.moves("a3")
	anna.bring(reply)
	anna.moves("j10")
	anna.sendTo(ben)
	cleo.sendTo(anna)
	assert.Equal(t, "h8 a1 a2 a3", anna.line())
	assert.Equal(t, "h8 i9 j10", ben.line())
	assert.Len(t, anna.Store.Games(), 2)
}

func TestMovesMadeForThePlayerNeedTheirYes(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	ben.tap("more", "play-here")
	ben.moves("a1")
	ben.sendTo(anna)
	assert.Contains(t, anna.text(), "moves that were made for you")
	anna.tap("take-theirs")
	assert.Equal(t, "h8 i9 a1", anna.line())
	assert.Contains(t, anna.text(), "You, Black")
	assert.Empty(t, anna.Store.Deleted())
}

func TestWhiteSendsARematchAndBothMayAskForIt(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.bring(reply)
	anna.tap("more", "resign", "yes")
	anna.sendTo(ben)
	anna.tap("rematch")
	assert.Contains(t, anna.text(), "Now send the game")
	invitation := anna.post()
	assert.Contains(t, anna.text(), "Waiting for your friend")

	ben.tap("rematch", "g7")
	ben.bring(invitation)
	assert.Equal(t, "g7", ben.line())
	anna.tap("menu", "games", "game-2", "rematch")
	ben.sendTo(anna)
	assert.Equal(t, "g7", anna.line())
	assert.Len(t, anna.Store.Games(), 2)
	assert.Len(t, ben.Store.Games(), 2)
}

func TestARematchFindsItsPlayerAndTheirSeat(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	ben.tap("more", "resign", "yes")
	ben.sendTo(anna)
	ben.tap("menu")
	ben.addPlayer("Kim")
	anna.tap("rematch")
	anna.sendTo(ben)
	assert.Equal(t, "Ben", ben.Store.Player().Name)
	assert.Contains(t, ben.text(), "You, Black")
	assert.Contains(t, ben.text(), "Your turn")
}

func TestADeclinedDrawStaysDeclinedAndTheOffererHears(t *testing.T) {
	anna, ben, _ := annaAndBen(t)
	ben.tap("more", "offer-draw")
	offer := ben.post()
	anna.bring(offer)
	assert.Contains(t, anna.text(), "Ben offers a draw")
	anna.tap("decline")
	anna.launch(phone)
	anna.bring(offer)
	assert.NotContains(t, anna.text(), "offers a draw")

	anna.sendTo(ben)
	assert.Contains(t, ben.text(), "No draw: Anna plays on")
	ben.tap("more")
	assert.False(t, ben.has("offer-draw"), "not again before the next move")
}

func TestAnOfferThatCrossesAMoveLapsesOnBothSides(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.tap("more", "offer-draw")
	anna.sendTo(ben)
	assert.Contains(t, ben.text(), "An offer of a draw by Anna has lapsed")
	anna.bring(reply)
	assert.Contains(t, anna.text(), "it crossed a move by Ben")
}

func TestOffersThatCrossAreADraw(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.bring(reply)
	anna.tap("more", "offer-draw")
	ben.tap("more", "offer-draw")
	offer := ben.post()
	anna.sendTo(ben)
	anna.bring(offer)
	anna.ends("Both players agreed")
	ben.ends("Both players agreed")
}

func TestALinkCarriesThePlayersOwnNameOrTheOneTyped(t *testing.T) {
	anna, ben, reply := annaAndBen(t)
	anna.bring(reply)
	anna.moves("j10")
	anna.tap("send")
	old := anna.links[len(anna.links)-1]
	anna.write("name", "Granny")
	anna.tap("copy", "done", "menu", "games")
	assert.Contains(t, anna.text(), "Freestyle · Ben")
	ben.bring(anna.links[len(anna.links)-1])
	ben.bring(old)
	ben.tap("menu", "games")
	assert.Contains(t, ben.text(), "Freestyle · Granny")
}

func TestAStudyArrivesWhole(t *testing.T) {
	for name, text := range map[string]string{
		"a study": renjuStudy, "a finished game with notes": "(;GM[4]RE[B+R];B[hh]C[Good.]TR[hh](;W[ii];B[jj])(;W[hi]))",
	} {
		me, _ := quietRig(t, desktop)
		friend, _ := quietRig(t, phone)
		me.drop(text)
		friend.drop(me.post())
		friend.drop(me.links[0])
		assert.Equal(t, me.saved(), friend.saved(), name)
		require.Len(t, friend.Store.Games(), 1, name)
		assert.Equal(t, store.Studied, friend.Store.Games()[0].State, name)
	}
}

func TestAStudyWithoutNotesStartsNoGame(t *testing.T) {
	me, _ := quietRig(t, desktop)
	friend, _ := quietRig(t, phone)
	me.openAnalysis()
	me.moves("h8 i9")
	friend.drop(me.post())
	assert.Equal(t, store.Studied, friend.Store.Games()[0].State)
}

func TestAStudyTooLargeForALinkGoesAsAFile(t *testing.T) {
	me, _ := quietRig(t, desktop)
	friend, _ := quietRig(t, phone)
	me.drop("(;GM[4];B[hh]C[" + strings.Repeat("A long story. ", 300) + "The end.](;W[ii])(;W[hi]))")
	me.tap("more", "send")
	assert.Contains(t, me.text(), "it goes as a file")
	assert.Empty(t, me.links)
	require.Len(t, me.exports, 1)
	for _, file := range me.exports {
		friend.do(input.Open{Data: file})
	}
	assert.Equal(t, me.saved(), friend.saved())
	assert.Equal(t, store.Studied, friend.Store.Games()[0].State)
}

// The first releases sent just the moves, the names, the game's ID and an offer.
func TestAFriendWithAnOlderVersionPlaysOn(t *testing.T) {
	anna, _, _ := annaAndBen(t)
	reply, _, err := record.Read([]byte("black: Anna\nref: " + anna.session.Game.ID + "\noffer: draw\n\nh8 i9"))
	require.NoError(t, err)
	anna.bring(reply.Link(""))
	assert.Contains(t, anna.text(), "Friend offers a draw")
	anna.tap("decline")
	anna.bring(reply.Link(""))
	assert.Contains(t, anna.text(), "Your turn")
	assert.Len(t, anna.Store.Games(), 1)
}

// showFork has a friend's resignation cross the player's reply.
func (r *rig) showFork() {
	friend := newRig(r.TB, phone)
	friend.addPlayer("Maximiliane Oberhube")
	friend.seat(gomokuMoves, logic.Black, level(0))
	friend.sendTo(r)
	r.moves("l6")
	friend.tap("more", "resign", "yes")
	friend.sendTo(r)
}

// tourLinks visits what only links lead to.
func tourLinks(r *rig, visit func(name string)) {
	r.showFork()
	visit("fork")
	r.tap("take-ours", "send")
	visit("send-reply")
	r.tap("done")
	own := r.links[len(r.links)-1]

	r.tap("menu")
	r.addPlayer("Kim")
	r.drop(own)
	visit("link-from-here")
	r.tap("close")

	friend := newRig(r.TB, phone)
	friend.seat("game: gotoku\n\nc3 d4 d3", logic.Black, level(0))
	friend.sendTo(r)
	r.moves("b3")
	friend.tap("more", "play-here")
	friend.moves("e5 c4")
	friend.sendTo(r)
	visit("fork-gotoku")
	r.tap("back", "player", "edit-player", "remove-player", "yes", "close")
	r.drop(friend.links[len(friend.links)-1])
	visit("link-of-removed")
	r.tap("no")

	r.drop(renjuStudy)
	r.tap("more", "send")
	visit("send-study")
	r.tap("done")
	r.Nav.Home()
	r.wait(1)
}
