package library_test

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/library"
	"fiverow/scenes/scenetest"
)

func TestContinueRestoresTheGameAndItsUndoHistory(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("easier", "card-gobang")
	for _, move := range []string{"a1", "o15"} {
		r.Moves(move)
		r.Wait(screen.Second)
	}
	played := r.Board().Moves()
	r.Tap("undo")

	r.Launch(scenetest.Phone)
	r.Tap("continue")
	assert.Contains(t, r.Text(), "Mouse")
	r.Tap("redo")
	assert.Equal(t, played, r.Board().Moves())
}

func TestMyGamesKeepsResumesAndDeletes(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("opponent-friend", "card-gotoku", "c3", "menu", "card-gomoku", "h8", "more", "restart", "a1", "menu", "games")
	require.True(t, r.Has("game-3"))
	r.Tap("game-3-more", "delete")
	assert.False(t, r.Has("game-3"))
	r.Tap("undelete", "game-3")
	assert.Equal(t, logic.Gotoku, r.Board().Rules().Game)
	r.Do(input.KeyBack)
	assert.Equal(t, "games", r.Screen.Name)
}

func TestMyGamesOpensJustTheRowsInView(t *testing.T) {
	r, backend := scenetest.WithGames(t, 5000)
	r.Tap("games")
	r.Do(input.Scroll{By: 1e9})
	r.Tap("game-5000")
	assert.Equal(t, "play", r.Screen.Name)
	assert.Less(t, backend.Reads, 100)
}

func TestMyGamesFillsAWindowThatGrows(t *testing.T) {
	r, _ := scenetest.WithGames(t, 30)
	r.Tap("games")
	r.Do(input.Scroll{By: 1e9})
	r.LayoutF(scenetest.Phone.X, 3*scenetest.Phone.Y)
	r.Wait(1)
	assert.True(t, r.Has("game-14"))
}

func BenchmarkOpenMyGamesWith5000(b *testing.B) {
	r, _ := scenetest.WithGames(b, 5000)
	for b.Loop() {
		r.Do(input.Activate{ID: "games"})
		r.Do(input.KeyBack)
	}
}

type full struct{ store.Memory }

func (full) Write(string, []byte) error { return errors.New("no space left") }

func TestAFullStoreGivesOneNotice(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Backend = full{store.Memory{}}
	r.Launch(scenetest.Phone)
	r.Tap("opponent-friend", "card-gomoku")
	for move := range strings.FieldsSeq(scenetest.BlackWins) {
		r.Moves(move)
		r.Wait(10 * screen.Second)
	}
	r.Ends("1 : 0")
	assert.Equal(t, 1, strings.Count(strings.Join(r.Spoken, "\n"), "cannot be saved"))
}

func TestABadFileLeavesTheGameAlone(t *testing.T) {
	for text, why := range map[string]string{
		"h8 i9 h8":                      "Move 3 (h8) is against the rules. That point is taken.",
		"game: gotoku\nsize: 15\n\n":    "size 15",
		"\x89PNG\r\n\x1a\n\x00\x00\x00": "not a format that Fiverow reads",
		"  ":                            "It is empty",
		strings.Repeat("h8 ", 3<<20):    "larger than 8 MB",
	} {
		r := scenetest.New(t, scenetest.Phone)
		r.Bring("a1")
		before := r.Board()
		r.Bring(text)
		assert.Contains(t, r.Text(), why)
		r.Tap("ok")
		assert.Same(t, before, r.Board())
	}
}

func TestAFileOfSeveralGamesListsThem(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("(;GM[4]PB[Åsa]PW[Ben]RE[W+R];B[hh])(;GM[4];B[aa];W[aa])" + strings.Repeat("(;GM[4];B[aa];W[bb])", 4998))
	assert.Contains(t, r.Text(), "The file holds 5000 games")
	assert.Equal(t, "1. Åsa – Ben. Freestyle · White won · 1 move", r.Label("nth-1"))
	assert.Less(t, len(r.Nav.Top().(*library.FileList).Summaries), 20)
	r.Tap("nth-2")
	assert.Contains(t, r.Text(), "That point is taken")
	r.Tap("ok", "nth-5000")
	assert.Equal(t, logic.BlackStone, r.Board().At(scenetest.Point("a15")))
	r.Do(input.KeyBack)
	assert.Equal(t, "file", r.Screen.Name)
	assert.Len(t, r.Store.Games(), 1)
}

func TestOtherProgramsFormats(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("black: Åsa\n\nh8 i9")
	r.Tap("more", "export-other", "export-sgf", "more", "export-other", "export-psq")
	require.Len(t, r.Exports, 2)
	for name, data := range r.Exports {
		game, _, err := record.Read(data)
		require.NoError(t, err)
		assert.Equal(t, r.Board().Moves(), game.Position.Moves(), name)
	}
	r.Bring(topics.Gotoku6 + "c3")
	r.Tap("more", "export-other")
	assert.False(t, r.Has("export-sgf"))
	assert.Contains(t, r.Text(), "cannot hold this game")
}

func TestAWholeGameByLink(t *testing.T) {
	players := [2]*scenetest.Rig{scenetest.New(t, scenetest.Phone), scenetest.New(t, scenetest.Desktop)}
	players[0].Tap("opponent-friend", "card-gomoku")
	for i, move := range strings.Fields(scenetest.BlackWins) {
		me, friend := players[i%2], players[1-i%2]
		me.Moves(move)
		if !me.Has("send") {
			me.Tap("more")
		}
		me.Tap("send", "done")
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

func TestExports(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring(scenetest.GotokuGift)
	r.Tap("more", "export-file", "more", "export-picture")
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

func TestAReplyToASharedComputerGameLeavesItAlone(t *testing.T) {
	me, friend := scenetest.New(t, scenetest.Phone), scenetest.New(t, scenetest.Phone)
	me.Tap("card-gomoku", "h8")
	me.Wait(screen.Second)
	me.Tap("more", "send", "done")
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
	r.Tap("opponent-friend", "card-gomoku", "h8", "i9", "undo", "more", "send", "done")
	assert.Contains(t, r.Text(), "Waiting for your friend")
	for range 2 {
		assert.False(t, r.Has("undo") || r.Has("redo"))
		r.Launch(scenetest.Desktop)
		r.Tap("continue")
		assert.Contains(t, r.Text(), "Waiting for your friend")
	}
	r.Tap("more", "resign", "yes", "send", "done", "menu", "games", "game-1")
	r.Ends("Black resigned")
	assert.False(t, r.Has("undo") || r.Has("send"), "the resignation is sent")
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
