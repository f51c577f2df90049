package scenes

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

	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/library"
)

func TestContinueRestoresTheGameAndItsUndoHistory(t *testing.T) {
	r := newRig(t, phone)
	r.tap("easier", "card-gobang")
	for _, move := range []string{"a1", "o15"} {
		r.moves(move)
		r.wait(screen.Second)
	}
	played := r.board().Moves()
	r.tap("undo")

	r.launch(phone)
	r.tap("continue")
	assert.Contains(t, r.text(), "Mouse")
	r.tap("redo")
	assert.Equal(t, played, r.board().Moves())
}

func TestMyGamesKeepsResumesAndDeletes(t *testing.T) {
	r := newRig(t, phone)
	r.tap("opponent-friend", "card-gotoku", "c3", "menu", "card-gomoku", "h8", "more", "restart", "a1", "menu", "games")
	require.True(t, r.has("game-3"))
	r.tap("game-3-more", "delete")
	assert.False(t, r.has("game-3"))
	r.tap("undelete", "game-3")
	assert.Equal(t, logic.Gotoku, r.board().Rules().Game)
	r.do(input.KeyBack)
	assert.Equal(t, "games", r.screen.Name)
}

// counting is a backend that counts its reads.
type counting struct {
	store.Memory
	reads int
}

func (c *counting) Read(key string) ([]byte, error) {
	c.reads++
	return c.Memory.Read(key)
}

func withGames(tb testing.TB, n int) (*rig, *counting) {
	tb.Helper()
	r, backend := newRig(tb, phone), &counting{Memory: store.Memory{}}
	game, _, err := record.Read([]byte(gomokuMoves))
	require.NoError(tb, err)
	saver := store.Open(backend)
	for range n {
		saver.Save(&store.Game{Match: match.New(game.Position, match.Seats(logic.Black, match.Seat{}))})
	}
	r.backend, backend.reads = backend, 0
	r.launch(phone)
	return r, backend
}

func TestMyGamesOpensJustTheRowsInView(t *testing.T) {
	r, backend := withGames(t, 5000)
	r.tap("games")
	r.do(input.Scroll{By: 1e9})
	r.tap("game-5000")
	assert.Equal(t, "play", r.screen.Name)
	assert.Less(t, backend.reads, 100)
}

func TestMyGamesFillsAWindowThatGrows(t *testing.T) {
	r, _ := withGames(t, 30)
	r.tap("games")
	r.do(input.Scroll{By: 1e9})
	r.LayoutF(phone.X, 3*phone.Y)
	r.wait(1)
	assert.True(t, r.has("game-14"))
}

func BenchmarkOpenMyGamesWith5000(b *testing.B) {
	r, _ := withGames(b, 5000)
	for b.Loop() {
		r.do(input.Activate{ID: "games"})
		r.do(input.KeyBack)
	}
}

type full struct{ store.Memory }

func (full) Write(string, []byte) error { return errors.New("no space left") }

func TestAFullStoreGivesOneNotice(t *testing.T) {
	r := newRig(t, phone)
	r.backend = full{store.Memory{}}
	r.launch(phone)
	r.tap("opponent-friend", "card-gomoku")
	for move := range strings.FieldsSeq(blackWins) {
		r.moves(move)
		r.wait(10 * screen.Second)
	}
	r.ends("1 : 0")
	assert.Equal(t, 1, strings.Count(strings.Join(r.spoken, "\n"), "cannot be saved"))
}

func TestABadFileLeavesTheGameAlone(t *testing.T) {
	for text, why := range map[string]string{
		"h8 i9 h8":                      "Move 3 (h8) is against the rules. That point is taken.",
		"game: gotoku\nsize: 15\n\n":    "size 15",
		"\x89PNG\r\n\x1a\n\x00\x00\x00": "not a format that Fiverow reads",
		"  ":                            "It is empty",
		strings.Repeat("h8 ", 3<<20):    "larger than 8 MB",
	} {
		r := newRig(t, phone)
		r.bring("a1")
		before := r.board()
		r.bring(text)
		assert.Contains(t, r.text(), why)
		r.tap("ok")
		assert.Same(t, before, r.board())
	}
}

func TestAFileOfSeveralGamesListsThem(t *testing.T) {
	r := newRig(t, phone)
	r.bring("(;GM[4]PB[Åsa]PW[Ben]RE[W+R];B[hh])(;GM[4];B[aa];W[aa])" + strings.Repeat("(;GM[4];B[aa];W[bb])", 4998))
	assert.Contains(t, r.text(), "The file holds 5000 games")
	assert.Equal(t, "1. Åsa – Ben. Freestyle · White won · 1 move", r.label("nth-1"))
	assert.Less(t, len(r.Nav.Top().(*library.FileList).Summaries), 20)
	r.tap("nth-2")
	assert.Contains(t, r.text(), "That point is taken")
	r.tap("ok", "nth-5000")
	assert.Equal(t, logic.BlackStone, r.board().At(point("a15")))
	r.do(input.KeyBack)
	assert.Equal(t, "file", r.screen.Name)
	assert.Len(t, r.Store.Games(), 1)
}

func TestOtherProgramsFormats(t *testing.T) {
	r := newRig(t, phone)
	r.bring("black: Åsa\n\nh8 i9")
	r.tap("more", "export-other", "export-sgf", "more", "export-other", "export-psq")
	require.Len(t, r.exports, 2)
	for name, data := range r.exports {
		game, _, err := record.Read(data)
		require.NoError(t, err)
		assert.Equal(t, r.board().Moves(), game.Position.Moves(), name)
	}
	r.bring(topics.Gotoku6 + "c3")
	r.tap("more", "export-other")
	assert.False(t, r.has("export-sgf"))
	assert.Contains(t, r.text(), "cannot hold this game")
}

func TestAWholeGameByLink(t *testing.T) {
	players := [2]*rig{newRig(t, phone), newRig(t, desktop)}
	players[0].tap("opponent-friend", "card-gomoku")
	for i, move := range strings.Fields(blackWins) {
		me, friend := players[i%2], players[1-i%2]
		me.moves(move)
		if !me.has("send") {
			me.tap("more")
		}
		me.tap("send", "done")
		if me.screen.Name == "play" {
			me.tap("o15")
			require.Contains(t, me.text(), "your friend's turn")
		}
		friend.bring(me.links[len(me.links)-1])
		require.Equal(t, me.board().Moves(), friend.board().Moves())
		assert.Contains(t, strings.Join(friend.spoken, " "), "plays "+move)
	}
	players[0].ends("You win")
	players[1].ends("Black wins")
	for _, r := range players {
		assert.Len(t, r.Store.Games(), 1)
	}
	link := players[0].links[1]
	players[1].bring(link[:len(link)-3])
	assert.Contains(t, players[1].text(), "The link is cut off")
}

func TestExports(t *testing.T) {
	r := newRig(t, phone)
	r.bring(gotokuGift)
	r.tap("more", "export-file", "more", "export-picture")
	files := map[string][]byte{}
	for name, data := range r.exports {
		files[filepath.Ext(name)] = data
	}
	game, _, err := record.Read(files[".five"])
	require.NoError(t, err)
	assert.Equal(t, r.board().Moves(), game.Position.Moves())

	picture, err := png.Decode(bytes.NewReader(files[".png"]))
	require.NoError(t, err)
	side := picture.Bounds().Dx()
	for name, want := range map[string]bool{"c3": false, "c4": true} {
		p := point(name)
		red, _, _, _ := picture.At(side*(2*p.Col+2)/14, side*(12-2*p.Row)/14).RGBA()
		assert.Equal(t, want, red > 0x8000, fmt.Sprint(name, " is light"))
	}
}

func TestAReplyToASharedComputerGameLeavesItAlone(t *testing.T) {
	me, friend := newRig(t, phone), newRig(t, phone)
	me.tap("card-gomoku", "h8")
	me.wait(screen.Second)
	me.tap("more", "send", "done")
	friend.bring(me.links[0])
	friend.moves("a1")
	friend.tap("send")
	me.bring(friend.links[0])
	me.tap("menu", "games", "game-2")
	assert.Equal(t, 2, me.board().Ply())
	assert.Contains(t, me.text(), "Rabbit, White")
}

func TestByLinkNobodyMovesForTheFriend(t *testing.T) {
	r := newRig(t, desktop)
	r.tap("opponent-friend", "card-gomoku", "h8", "i9", "undo", "more", "send", "done")
	assert.Contains(t, r.text(), "Waiting for your friend")
	for range 2 {
		assert.False(t, r.has("undo") || r.has("redo"))
		r.launch(desktop)
		r.tap("continue")
		assert.Contains(t, r.text(), "Waiting for your friend")
	}
	r.tap("more", "resign", "yes", "send", "done", "menu", "games", "game-1")
	r.ends("Black resigned")
	assert.False(t, r.has("undo") || r.has("send"), "the resignation is sent")
}

func TestThreatsInALinkAreSeenFromTheReceiversSide(t *testing.T) {
	game, _, err := record.Read([]byte("h8 g8 i8 a1 j8 a3 k8"))
	require.NoError(t, err)
	r := newRig(t, phone)
	r.tap("settings", "threats-on")
	r.bring(game.Link(""))
	r.wait(2)
	assert.True(t, r.panel().Board.Marks.Badges[0].Danger)
	assert.Contains(t, r.spoken, "Careful! Black can make five")
}
