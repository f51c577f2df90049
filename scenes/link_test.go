package scenes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/logic"
)

// sendTo has the player send the game, and the friend open the link.
func (r *rig) sendTo(friend *rig) {
	r.Helper()
	if !r.has("send") {
		r.tap("more")
	}
	r.tap("send", "done")
	friend.bring(r.links[len(r.links)-1])
}

func friends(t *testing.T, record string) (me, friend *rig) {
	t.Helper()
	me, friend = newRig(t, phone), newRig(t, desktop)
	me.seat(record, logic.Black, level(0))
	me.sendTo(friend)
	return me, friend
}

func TestAStrangersGameOverwritesNothing(t *testing.T) {
	me, _ := friends(t, "h8")
	stranger := newRig(t, phone)
	stranger.seat("h8 a1 i8 a2 j8 a3 o1 a4 o3 a5", logic.Black, level(2))
	stranger.sendTo(me)
	me.ends("White wins. White made five in a row. | Black | 0 : 1 | White")
	me.tap("menu", "continue")
	assert.Equal(t, 1, me.board().Ply())
	assert.Contains(t, me.text(), "Waiting for your friend")
}

func TestClosingTheSendDialogChangesNothing(t *testing.T) {
	r := newRig(t, phone)
	r.tap("opponent-friend", "card-gotoku", "c3", "d4", "undo", "more", "send", "close")
	assert.True(t, r.has("redo"))
	assert.Contains(t, r.text(), "White to move")

	friend := newRig(t, phone)
	friend.bring(r.links[0])
	friend.moves("a1")
	friend.sendTo(r)
	assert.Contains(t, r.text(), "Your turn", "the code was scanned all the same")
	assert.Len(t, r.Store.Games(), 1)
}

func TestADrawByLink(t *testing.T) {
	me, friend := friends(t, "h8")
	friend.tap("more", "offer-draw")
	assert.Contains(t, friend.text(), "The offer goes with it")
	friend.moves("i9")
	friend.sendTo(me)
	assert.Contains(t, me.text(), "Friend offers a draw")
	me.tap("decline")
	me.moves("j10")
	me.tap("more", "offer-draw")
	me.sendTo(friend)
	friend.tap("accept")
	friend.sendTo(me)
	for _, r := range []*rig{me, friend} {
		r.ends("Both players agreed")
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestSlidingOnByLinkAsksToSend(t *testing.T) {
	me, friend := friends(t, "game: gomoku\nsize: 9\nstones: 5\n\na1 a9 c1 c9 e1 e9 g1 g9 i1")
	friend.moves("i9")
	friend.sendTo(me)
	me.tap("slide-on")
	assert.Contains(t, me.text(), "Now send the game")
	me.sendTo(friend)
	friend.moves("i9-i8")
}

func TestARematchByLinkKeepsTheScore(t *testing.T) {
	me, friend := friends(t, "h8")
	friend.tap("more", "resign", "yes")
	friend.sendTo(me)
	friend.tap("rematch", "h8")
	friend.sendTo(me)
	me.tap("more", "resign", "yes")
	me.ends("You | 1 : 1 | Friend")
}

func TestSwap2ByLink(t *testing.T) {
	me, friend := friends(t, "h8")
	me.tap("menu", "opponent-friend", "options", "swap2", "done", "card-gobang")
	me.moves("h8 i9 k8")
	me.sendTo(friend)
	friend.tap("choose-two")
	friend.moves("a1 a3")
	friend.sendTo(me)
	require.False(t, me.has("choose-two"))
	me.tap("choose-black")
	me.sendTo(friend)
	assert.Contains(t, friend.text(), "You, White")
	friend.moves("o15")
}

func TestALinkWithNoAddressPromisesNoMoreThanItCan(t *testing.T) {
	r := newRig(t, desktop)
	r.noAddress, r.noClipboard = true, true
	r.tap("opponent-friend", "card-gotoku", "c3", "more", "send")
	assert.NotRegexp(t, "scan|link is copied|My games|Copy", r.text())
	assert.Contains(t, r.text(), "Save as a file")
	r.do(input.Open{Err: input.ErrClipboard})
	assert.Contains(t, r.text(), "drop the game onto this window")
}

func TestAResultIsToldAfterItsMoveAndRedoTellsBoth(t *testing.T) {
	_, friend := friends(t, blackWins)
	assert.Equal(t, []string{"Black plays l8.", "Black wins! Black made five in a row."}, friend.spoken)

	r, _ := against(t, "h8 i9", logic.Black)
	r.tap("undo", "redo")
	assert.Contains(t, strings.Join(r.spoken, " "), "Black plays h8. White plays i9.")
}
