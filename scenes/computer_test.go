package scenes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// against puts a game on the table in which the test answers for the computer.
func against(t *testing.T, text string, human logic.Colour) (*scenetest.Rig, *scenetest.Manual) {
	t.Helper()
	r, brain := scenetest.New(t, scenetest.Desktop), &scenetest.Manual{}
	r.Brain = brain
	r.Seat(text, human, scenetest.Level(4))
	return r, brain
}

func TestTheComputerPlaysEveryGameToItsEnd(t *testing.T) {
	for i, info := range topics.Cards {
		r := scenetest.New(t, scenetest.Phone)
		r.Prefs.Cards[store.SlidingCard].Board = topics.ShortSliding
		r.Start(info.String(), []string{"play-black", "play-white"}[i%2], "animal-hedgehog")
		for turns := 0; r.Screen.Name == "play"; turns++ {
			require.Less(t, turns, 500, "the game does not end")
			if r.Has("hint") {
				r.Moves(r.Board().Legal()[0].String())
			}
			r.Wait(session.ReplyTicks)
		}
		r.Ends("Hedgehog")
	}
}

func TestTheComputerIsAskedAtItsSeatsRatingAndInItsAnimalsStyle(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Phone)
	r.Seat("h8", logic.Black, match.RatedSeat(animal.Boar.Rating()+30))
	r.Wait(1)
	asked := brain.Latest(think.Move)
	assert.Equal(t, animal.Boar.Rating()+30, asked.Rating)
	assert.Equal(t, animal.Attacks, asked.Style)
	assert.Contains(t, r.Text(), "Boar")
}

func TestTheMenuRemembersTheOpponent(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("card-gobang", "animal-wolf", "play-white")
	r.Launch(scenetest.Phone)
	r.Start("gomoku")
	assert.Contains(t, r.Text(), "Wolf is thinking")
}

func TestAReplyIsNeverTooQuickToSee(t *testing.T) {
	r, brain := against(t, "h8", logic.Black)
	brain.Play("i9")
	r.Wait(screen.Second / 3)
	r.Tap("a1")
	assert.Equal(t, 1, r.Board().Ply(), "neither the computer nor the human may move yet")
	r.Wait(screen.Second / 2)
	assert.Equal(t, 2, r.Board().Ply())
}

func TestNoStaleMoveArrives(t *testing.T) {
	for _, taps := range [][]string{{"undo"}, {"more", "restart"}, {"more", "resign", "yes"}, {"menu"}} {
		r, brain := against(t, "h8", logic.Black)
		game, search := r.Current.Game, brain.Last()
		r.Tap(taps...)
		require.Error(t, search.Cancelled(), taps)
		search.Answers <- think.Answer{Move: logic.Move{To: scenetest.Point("i9")}}
		r.Wait(2 * screen.Second)
		assert.Equal(t, logic.Empty, game.Position.At(scenetest.Point("i9")), taps)
	}
}

func TestResigningWhileTheComputerThinksLoses(t *testing.T) {
	r, _ := against(t, "h8", logic.Black)
	r.Tap("more", "resign", "yes")
	r.Ends("Wolf wins. Black resigned.")
	assert.Equal(t, logic.BlackStone, r.Board().At(scenetest.Point("h8")), "the last move stays")
}

func TestOneUndoCrossesWhitesDoubleMove(t *testing.T) {
	r, brain := against(t, "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\na1 a9 c1 c9 e1 e9 g1 g9", logic.Black)
	r.Moves("i1")
	for _, reply := range []string{"i9", "i9-i8"} {
		r.Wait(1)
		brain.Play(reply)
		r.Wait(4 * screen.Second)
	}
	require.Equal(t, 11, r.Board().Ply())
	r.Tap("undo")
	assert.Equal(t, 8, r.Board().Ply())
	r.Tap("more", "redo")
	assert.Equal(t, 11, r.Board().Ply())
}

func TestOneUndoCrossesASkip(t *testing.T) {
	const walledIn = "d1 a1 d2 a2 d3 a3 d4 b1 c4 b2 b4 b3 a4 c1 i9 c2 i7"
	r, brain := against(t, "game: gomoku\nsize: 9\nstones: 9\nslide: yes\n\n"+walledIn, logic.White)
	r.Moves("c3")
	assert.Contains(t, r.Text(), "White cannot slide, so Black goes on")
	before := r.Board().Ply() - 1
	for _, reply := range []string{"i9-h9", "d4-e5"} {
		r.Wait(1)
		brain.Play(reply)
		r.Wait(4 * screen.Second)
	}
	require.Equal(t, before+3, r.Board().Ply())
	r.Tap("undo")
	assert.Equal(t, before, r.Board().Ply())
}

func TestTheComputerAnswersADrawOffer(t *testing.T) {
	r, brain := against(t, "h8 i9", logic.Black)
	for _, accept := range []bool{false, true} {
		r.Tap("more", "offer-draw")
		assert.Equal(t, logic.White, brain.Last().Colour)
		brain.Last().Answers <- think.Answer{Accept: accept}
		r.Wait(1)
		assert.Contains(t, r.Text(), map[bool]string{false: "Wolf wants to play on", true: "Both players agreed"}[accept])
	}
}
