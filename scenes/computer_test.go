package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
)

// against puts a game on the table in which the test answers for the computer.
func against(t *testing.T, text string, human logic.Colour) (*rig, *manual) {
	t.Helper()
	r, brain := newRig(t, desktop), &manual{}
	r.thinker = brain
	r.seat(text, human, level(4))
	return r, brain
}

func (m *manual) play(text string) {
	move, err := logic.ParseMove(text)
	if err != nil {
		panic(err)
	}
	m.last().answers <- think.Answer{Move: move}
}

func TestTheComputerPlaysEveryGameToItsEnd(t *testing.T) {
	for i, info := range topics.Cards {
		r := newRig(t, phone)
		r.tap([]string{"play-black", "play-white"}[i%2], "harder", "card-"+string(info.ID))
		for turns := 0; r.screen.Name == "play"; turns++ {
			require.Less(t, turns, 500, "the game does not end")
			if r.has("hint") {
				r.moves(r.board().Legal()[0].String())
			}
			r.wait(session.ReplyTicks)
		}
		r.ends("Hedgehog")
	}
}

func TestTheComputerIsAskedAtItsSeatsRatingAndInItsAnimalsStyle(t *testing.T) {
	r, brain := quietRig(t, phone)
	r.seat("h8", logic.Black, match.RatedSeat(animal.Boar.Rating()+30))
	r.wait(1)
	asked := brain.latest(think.Move)
	assert.Equal(t, animal.Boar.Rating()+30, asked.Rating)
	assert.Equal(t, animal.Attacks, asked.Style)
	assert.Contains(t, r.text(), "Boar")
}

func TestTheMenuRemembersTheOpponent(t *testing.T) {
	r := newRig(t, phone)
	r.tap("animals", "animal-magpie", "harder", "play-white")
	r.launch(phone)
	r.tap("card-gomoku")
	assert.Contains(t, r.text(), "Wolf is thinking")
}

func TestAReplyIsNeverTooQuickToSee(t *testing.T) {
	r, brain := against(t, "h8", logic.Black)
	brain.play("i9")
	r.wait(screen.Second / 3)
	r.tap("a1")
	assert.Equal(t, 1, r.board().Ply(), "neither the computer nor the human may move yet")
	r.wait(screen.Second / 2)
	assert.Equal(t, 2, r.board().Ply())
}

func TestNoStaleMoveArrives(t *testing.T) {
	for _, taps := range [][]string{{"undo"}, {"more", "restart"}, {"more", "resign", "yes"}, {"menu"}} {
		r, brain := against(t, "h8", logic.Black)
		game, search := r.session.Game, brain.last()
		r.tap(taps...)
		require.Error(t, search.cancelled(), taps)
		search.answers <- think.Answer{Move: logic.Move{To: point("i9")}}
		r.wait(2 * screen.Second)
		assert.Equal(t, logic.Empty, game.Position.At(point("i9")), taps)
	}
}

func TestResigningWhileTheComputerThinksLoses(t *testing.T) {
	r, _ := against(t, "h8", logic.Black)
	r.tap("more", "resign", "yes")
	r.ends("Wolf wins. Black resigned.")
	assert.Equal(t, logic.BlackStone, r.board().At(point("h8")), "the last move stays")
}

func TestOneUndoCrossesWhitesDoubleMove(t *testing.T) {
	r, brain := against(t, "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\na1 a9 c1 c9 e1 e9 g1 g9", logic.Black)
	r.moves("i1")
	for _, reply := range []string{"i9", "i9-i8"} {
		r.wait(1)
		brain.play(reply)
		r.wait(screen.Second)
	}
	require.Equal(t, 11, r.board().Ply())
	r.tap("undo")
	assert.Equal(t, 8, r.board().Ply())
	r.tap("redo")
	assert.Equal(t, 11, r.board().Ply())
}

func TestOneUndoCrossesASkip(t *testing.T) {
	const walledIn = "d1 a1 d2 a2 d3 a3 d4 b1 c4 b2 b4 b3 a4 c1 i9 c2 i7"
	r, brain := against(t, "game: gomoku\nsize: 9\nstones: 9\nslide: yes\n\n"+walledIn, logic.White)
	r.moves("c3")
	assert.Contains(t, r.text(), "White cannot slide, so Black goes on")
	before := r.board().Ply() - 1
	for _, reply := range []string{"i9-h9", "d4-e5"} {
		r.wait(1)
		brain.play(reply)
		r.wait(screen.Second)
	}
	require.Equal(t, before+3, r.board().Ply())
	r.tap("undo")
	assert.Equal(t, before, r.board().Ply())
}

func TestTheComputerAnswersADrawOffer(t *testing.T) {
	r, brain := against(t, "h8 i9", logic.Black)
	for _, accept := range []bool{false, true} {
		r.tap("more", "offer-draw")
		assert.Equal(t, logic.White, brain.last().Colour)
		brain.last().answers <- think.Answer{Accept: accept}
		r.wait(1)
		assert.Contains(t, r.text(), map[bool]string{false: "Wolf wants to play on", true: "Both players agreed"}[accept])
	}
}
