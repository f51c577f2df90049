package scenes_test

import (
	"bytes"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/screen"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

func TestOtherProgramsFormats(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("black: Åsa\n\nh8 i9")
	r.Tap("more", "share", "export-sgf", "more", "share", "export-psq")
	require.Len(t, r.Exports, 2)
	for name, data := range r.Exports {
		game, _, err := record.Read(data)
		require.NoError(t, err)
		assert.Equal(t, r.Board().Moves(), game.Position.Moves(), name)
	}
	r.Bring(scenetest.Gotoku6 + "c3")
	r.Tap("more", "share")
	assert.False(t, r.Has("export-sgf"))
	assert.True(t, r.Has("export-file"))
}

func TestExports(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone) // or the review that the file opens would be worked out
	r.Bring(scenetest.GotokuGift)
	r.Tap("more", "share", "export-file", "more", "share", "export-picture")
	files := map[string][]byte{}
	for name, data := range r.Exports {
		files[filepath.Ext(name)] = data
	}
	game, _, err := record.Read(files[".five"])
	require.NoError(t, err)
	assert.Equal(t, r.Board().Moves(), game.Position.Moves())

	picture, err := png.Decode(bytes.NewReader(files[".png"]))
	require.NoError(t, err)
	side := picture.Bounds().Dx()
	for name, want := range map[string]bool{"c3": false, "c4": true} {
		p := scenetest.Point(name)
		red, _, _, _ := picture.At(side*(2*p.Col+2)/14, side*(12-2*p.Row)/14).RGBA()
		assert.Equal(t, want, red > 0x8000, fmt.Sprint(name, " is light"))
	}
}

func TestAWholeGameByLink(t *testing.T) {
	players := [2]*scenetest.Rig{scenetest.New(t, scenetest.Phone), scenetest.New(t, scenetest.Desktop)}
	players[0].Start("gomoku", "opponent-friend")
	for i, move := range strings.Fields(scenetest.BlackWins) {
		me, friend := players[i%2], players[1-i%2]
		me.Moves(move)
		me.SendLink()
		if me.Screen.Name == "play" {
			me.Tap("o15")
			require.Contains(t, me.Text(), "your friend's turn")
		}
		friend.Bring(me.Links[len(me.Links)-1])
		require.Equal(t, me.Board().Moves(), friend.Board().Moves())
		assert.Contains(t, strings.Join(friend.Spoken, " "), "plays "+move)
	}
	players[0].Ends("You win")
	players[1].Ends("Black wins")
	for _, r := range players {
		assert.Len(t, r.Store.Games(), 1)
	}
	link := players[0].Links[1]
	players[1].Bring(link[:len(link)-3])
	assert.Contains(t, players[1].Text(), "The link is cut off")
}

func TestAReplyToASharedComputerGameLeavesItAlone(t *testing.T) {
	me, friend := scenetest.New(t, scenetest.Phone), scenetest.New(t, scenetest.Phone)
	me.Tap("card-gomoku", "start", "h8")
	me.Wait(screen.Second)
	me.Tap("more", "share", "copy", "close")
	friend.Bring(me.Links[0])
	friend.Moves("a1")
	friend.Tap("send")
	me.Bring(friend.Links[0])
	me.Tap("menu", "games", "game-2")
	assert.Equal(t, 2, me.Board().Ply())
	assert.Contains(t, me.Text(), "Rabbit, White")
}

func TestByLinkNobodyMovesForTheFriend(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Tap("card-gomoku", "opponent-friend", "start", "h8", "i9", "undo", "more", "share", "copy", "done")
	assert.Contains(t, r.Text(), "Waiting for your friend")
	for range 2 {
		assert.False(t, r.Has("undo") || r.Current.Game.CanRedo())
		r.Launch(scenetest.Desktop)
		r.Tap("continue")
		assert.Contains(t, r.Text(), "Waiting for your friend")
	}
	r.Tap("more", "resign", "yes", "send", "done", "menu", "games", "game-1")
	r.Ends("Black resigned")
	assert.False(t, r.Has("send"), "the resignation is sent")
	r.Tap("more")
	assert.False(t, r.Has("undo"))
}

func TestThreatsInALinkAreSeenFromTheReceiversSide(t *testing.T) {
	game, _, err := record.Read([]byte("h8 g8 i8 a1 j8 a3 k8"))
	require.NoError(t, err)
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("settings", "threats-on")
	r.Bring(game.Link(""))
	r.Wait(2)
	assert.True(t, r.Panel().Board.Marks.Badges[0].Danger)
	assert.Contains(t, r.Spoken, "Careful! Black can make five")
}
