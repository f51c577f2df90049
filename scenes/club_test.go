package scenes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/words"
	"fiverow/scenes/scenetest"
)

func TestAForbiddenPointSaysWhyAndAsksFirst(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Touch = true
	r.Bring(placeFiles["renju"])
	cell, _ := r.Control("h8")
	assert.Equal(t, "h8, empty. Forbidden: it makes two open threes", cell.Label)
	r.Tap("h8")
	assert.Contains(t, r.Text(), "Forbidden: it makes two open threes")
	r.Tap("h8", "no")
	require.Equal(t, 8, r.Board().Ply())
	r.Tap("h8", "h8", "yes")
	r.Ends("White wins. Black's h8 made two open threes.")
}

func TestPassingIsForTheTournamentForms(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("card-gomoku", "opponent-friend", "start", "more")
	assert.False(t, r.Has("pass"))
	r.Bring("game: standard\n\nh8")
	r.Tap("more", "pass")
	assert.Contains(t, r.Text(), "White has passed, so Black goes on")
	r.Tap("more", "pass", "yes")
	r.Ends("Both players passed")
}

func TestSwap2AgainstTheComputer(t *testing.T) {
	if testing.Short() {
		t.Skip("the real engine weighs each opening")
	}
	for _, side := range []string{"play-black", "play-white"} {
		r := scenetest.New(t, scenetest.Desktop)
		r.Start("tournament", side, "options", "swap2", "done")
		for steps := 0; r.Current.Game.InOpening(); steps++ {
			require.Less(t, steps, 20)
			assert.False(t, r.Has("hint"))
			switch game := r.Current.Game; {
			case r.Has("choose-two"):
				r.Tap("choose-two")
			case r.Has("choose-white"):
				r.Tap("choose-white")
			case game.OurTurn():
				r.Moves(game.Position.Legal()[31*(steps+1)].String())
			}
			r.Wait(session.ReplyTicks)
		}
		r.Wait(2 * session.ReplyTicks)
		ours := r.Current.Game.Colour(match.One)
		assert.Equal(t, ours, r.Board().Turn(), side)
		assert.Contains(t, r.Text(), "You, "+r.Say(words.ColourText(ours)))

		r.Launch(scenetest.Desktop)
		r.Tap("continue")
		assert.True(t, r.Current.Game.IsHere(ours) && !r.Current.Game.InOpening())
	}
}
