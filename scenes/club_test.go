package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

func TestAForbiddenPointSaysWhyAndAsksFirst(t *testing.T) {
	r := newRig(t, phone)
	r.touch = true
	r.bring(placeFiles["renju"])
	cell, _ := r.control("h8")
	assert.Equal(t, "h8, empty. Forbidden: it makes two open threes", cell.Label)
	r.tap("h8")
	assert.Contains(t, r.text(), "Forbidden: it makes two open threes")
	r.tap("h8", "no")
	require.Equal(t, 8, r.board().Ply())
	r.tap("h8", "h8", "yes")
	r.ends("White wins. Black's h8 made two open threes.")
}

func TestPassingIsForTheTournamentForms(t *testing.T) {
	r := newRig(t, phone)
	r.tap("opponent-friend", "card-gomoku", "more")
	assert.False(t, r.has("pass"))
	r.bring("game: standard\n\nh8")
	r.tap("more", "pass")
	assert.Contains(t, r.text(), "White has passed, so Black goes on")
	r.tap("more", "pass", "yes")
	r.ends("Both players passed")
}

func TestSwap2AgainstTheComputer(t *testing.T) {
	for _, side := range []string{"play-black", "play-white"} {
		r := newRig(t, desktop)
		r.tap(side, "options", "form-renju", "swap2", "done", "card-gomoku")
		for steps := 0; r.session.Game.InOpening(); steps++ {
			require.Less(t, steps, 20)
			assert.False(t, r.has("hint"))
			switch game := r.session.Game; {
			case r.has("choose-two"):
				r.tap("choose-two")
			case r.has("choose-white"):
				r.tap("choose-white")
			case game.OurTurn():
				r.moves(game.Position.Legal()[31*(steps+1)].String())
			}
			r.wait(session.ReplyTicks)
		}
		r.wait(2 * session.ReplyTicks)
		ours := r.session.Game.Colour(match.One)
		assert.Equal(t, ours, r.board().Turn(), side)
		assert.Contains(t, r.text(), "You, "+r.Say(words.ColourText(ours)))

		r.launch(desktop)
		r.tap("continue")
		assert.True(t, r.session.Game.IsHere(ours) && !r.session.Game.InOpening())
	}
}

func TestOptionsShowJustWhatTheCardHas(t *testing.T) {
	r := newRig(t, phone)
	r.tap("options", "stones-10", "form-standard")
	assert.Contains(t, r.text(), "For the Gomoku and Gobang cards")
	assert.False(t, r.has("stones-10") || r.has("slide"))
	r.tap("options-gobang")
	stones, _ := r.control("stones-10")
	assert.True(t, stones.On)
	r.tap("done", "card-gobang")
	assert.Equal(t, 10, r.board().Supply(logic.Black))
}
