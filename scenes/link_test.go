package scenes_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// sendTo has the player send the game, and the friend open the link.
func sendTo(r *scenetest.Rig, friend *scenetest.Rig) {
	r.Helper()
	r.SendLink()
	friend.Bring(r.Links[len(r.Links)-1])
}

func friends(t *testing.T, record string) (me, friend *scenetest.Rig) {
	t.Helper()
	me, friend = scenetest.New(t, scenetest.Phone), scenetest.New(t, scenetest.Desktop)
	me.Seat(record, logic.Black, scenetest.Level(0))
	sendTo(me, friend)
	return me, friend
}

func TestAStrangersGameOverwritesNothing(t *testing.T) {
	me, _ := friends(t, "h8")
	stranger := scenetest.New(t, scenetest.Phone)
	stranger.Seat("h8 a1 i8 a2 j8 a3 o1 a4 o3 a5", logic.Black, scenetest.Level(2))
	sendTo(stranger, me)
	me.Ends("White wins. White made five in a row. | Black | 0 : 1 | White")
	me.Tap("menu", "continue")
	assert.Equal(t, 1, me.Board().Ply())
	assert.Contains(t, me.Text(), "Waiting for your friend")
}

func TestClosingTheSendDialogChangesNothing(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("card-gotoku", "opponent-friend", "start", "c3", "d4", "undo", "more", "share", "copy", "close")
	assert.True(t, r.Current.Game.CanRedo())
	assert.Contains(t, r.Text(), "White to move")

	friend := scenetest.New(t, scenetest.Phone)
	friend.Bring(r.Links[0])
	friend.Moves("a1")
	sendTo(friend, r)
	assert.Contains(t, r.Text(), "Your turn", "the code was scanned all the same")
	assert.Len(t, r.Store.Games(), 1)
}

func TestADrawByLink(t *testing.T) {
	me, friend := friends(t, "h8")
	friend.Tap("more", "offer-draw")
	assert.Contains(t, friend.Text(), "The offer goes with it")
	friend.Moves("i9")
	sendTo(friend, me)
	assert.Contains(t, me.Text(), "Friend offers a draw")
	me.Tap("decline")
	me.Moves("j10")
	me.Tap("more", "offer-draw")
	sendTo(me, friend)
	friend.Tap("accept")
	sendTo(friend, me)
	for _, r := range []*scenetest.Rig{me, friend} {
		r.Ends("Both players agreed")
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestSlidingOnByLinkAsksToSend(t *testing.T) {
	me, friend := friends(t, "game: gomoku\nsize: 9\nstones: 5\n\na1 a9 c1 c9 e1 e9 g1 g9 i1")
	friend.Moves("i9")
	sendTo(friend, me)
	me.Tap("slide-on")
	assert.Contains(t, me.Text(), "Now send the game")
	sendTo(me, friend)
	friend.Moves("i9-i8")
}

func TestARematchByLinkKeepsTheScore(t *testing.T) {
	me, friend := friends(t, "h8")
	friend.Tap("more", "resign", "yes")
	sendTo(friend, me)
	friend.Tap("rematch", "h8")
	sendTo(friend, me)
	me.Tap("more", "resign", "yes")
	me.Ends("You | 1 : 1 | Friend")
}

func TestSwap2ByLink(t *testing.T) {
	me, friend := friends(t, "h8")
	me.Tap("menu", "card-gobang", "opponent-friend", "options", "swap2", "done", "start")
	me.Moves("h8 i9 k8")
	sendTo(me, friend)
	friend.Tap("choose-two")
	friend.Moves("a1 a3")
	sendTo(friend, me)
	require.False(t, me.Has("choose-two"))
	me.Tap("choose-black")
	sendTo(me, friend)
	assert.Contains(t, friend.Text(), "You, White")
	friend.Moves("o15")
}

func TestALinkWithNoAddressPromisesNoMoreThanItCan(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.NoAddress, r.NoClipboard = true, true
	r.Tap("card-gotoku", "opponent-friend", "start", "c3", "more", "share", "copy")
	assert.NotRegexp(t, "scan|link is copied|My games|Copy", r.Text())
	assert.Contains(t, r.Text(), "Save as a file")
	r.Do(input.Open{Err: input.ErrClipboard})
	assert.Contains(t, r.Text(), "drop the game onto this window")
}

func TestAResultIsToldAfterItsMoveAndRedoTellsBoth(t *testing.T) {
	_, friend := friends(t, scenetest.BlackWins)
	assert.Equal(t, []string{"Black plays l8.", "Black wins! Black made five in a row."}, friend.Spoken)

	r, _ := against(t, "h8 i9", logic.Black)
	r.Tap("undo", "more", "redo")
	assert.Contains(t, strings.Join(r.Spoken, " "), "Black plays h8. White plays i9.")
}
