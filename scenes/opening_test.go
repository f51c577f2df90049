package scenes_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/session"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// openWith takes steps at one screen: moves, and the words of choices.
func openWith(r *scenetest.Rig, steps string) {
	for step := range strings.FieldsSeq(steps) {
		if _, err := logic.ParsePoint(step); err == nil {
			r.Moves(step)
		} else {
			r.Tap("choose-" + step)
		}
	}
}

func tourRenjuOpenings(r *scenetest.Rig, visit func(name string)) {
	r.Tap("menu", "card-tournament", "options", "taraguchi-10", "done", "start")
	openWith(r, "h8 black h9")
	visit("taraguchi-swap")
	openWith(r, "black")
	visit("taraguchi-square")
	openWith(r, "h6 white h10")
	visit("taraguchi-ten")
	r.Tap("choose-ten", "g7", "g8", "f6", "i7")
	visit("taraguchi-mirror")
	r.Tap("menu", "card-tournament", "options", "soosyrv-8", "done", "start")
	openWith(r, "h8 i9 i7 white g9")
	r.Tap("number-less")
	visit("soosyrv-number")
	r.Tap("choose-number")
	visit("soosyrv-swap")
	r.Tap("choose-white", "h9", "j6", "h7")
	visit("soosyrv-offer")
	r.Tap("choose-fifths")
	visit("soosyrv-keep")
}

func TestTaraguchiAtOneScreen(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Touch = true
	r.Start("tournament", "opponent-friend", "options", "size-19", "taraguchi-10", "done")
	r.Tap("h9")
	assert.Contains(t, r.Text(), "The first stone goes in the centre")
	openWith(r, "h8 black")
	assert.Contains(t, r.Heard(), "Colours swapped. Player 2 plays Black | Player 1: a white stone in the central 3×3")
	assert.Equal(t, "g7, empty. In the allowed square", r.Label("g7"))
	r.Tap("h10")
	assert.Contains(t, r.Text(), "This stone must lie in the central 3×3")
	assert.False(t, r.Has("hint"))

	openWith(r, "h9 black h6 white h10 ten")
	r.Tap("g7", "i7")
	assert.Contains(t, r.Text(), "i7 mirrors g7 here, so it is the same move")
	assert.Equal(t, "i7, empty. Mirror image of g7", r.Label("i7"))
	r.Tap("g7", "h8", "g8", "g9")
	r.Launch(scenetest.Phone)
	r.Tap("continue")
	assert.Contains(t, r.Text(), "Player 2: pick fifth moves (2 of 10)")
	for _, id := range strings.Fields("g7 g6 g5 h7 h5 f8 f6 b2 a1") {
		r.Do(input.Activate{ID: input.ID(id)})
	}
	r.Tap("choose-fifths", "undo")
	assert.Len(t, r.Current.Game.Picked, 10, "an offer that is undone can be changed")
	r.Tap("choose-fifths", "b2")
	assert.Contains(t, r.Text(), "Choose one of the points marked 5")
	r.Moves("a1 b2")
	five := string(r.Current.Game.Record().Five())
	assert.Contains(t, five, "opening: taraguchi-10\nchoices: black black white ten\nfifths: g8 g9 g7 g6 g5 h7 h5 f8 f6 a1\n")

	other, _ := scenetest.QuietRig(t, scenetest.Phone)
	other.Bring(five)
	assert.Equal(t, r.Current.Game.Opening.Chosen, other.Current.Game.Opening.Chosen)
}

func TestARecordThatDoesNotFitItsOpeningIsPlainRenju(t *testing.T) {
	for _, tagsAndMoves := range []string{
		"opening: taraguchi-10\n\na1 b2",
		"opening: soosyrv-8\n\nh8 h9 h6 i7 g7 g8",
		"opening: soosyrv-8\nchoices: white 2 black\nfifths: g7 i7\n\nh8 h9 h6 h10",
		"opening: taraguchi-10\nchoices: two\n\nh8 h9",
	} {
		r, _ := scenetest.QuietRig(t, scenetest.Phone)
		five := "game: renju\nsize: 15\n" + tagsAndMoves
		r.Bring(five)
		r.Moves("o15")
		assert.Equal(t, five+" o15\n", string(r.Current.Game.Record().Five()))
	}
}

func TestAStudyIsPlayedOutUnderAnOpening(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop("game: renju\nresult: draw\n\nh8 h9 h6 i7")
	r.Do(input.KeyLast)
	r.Tap("more", "play-from", "opponent-friend", "taraguchi-10", "start", "choose-ten")
	assert.Equal(t, match.Due{Duty: match.OfferFifths, Count: 10}, r.Current.Game.Due())
}

func TestTheComputerSwapsAndOffersAndTheResultIsThePlayers(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Phone)
	answer := func(choice match.Choice) {
		r.Wait(1)
		brain.Latest(think.Opening).Answers <- think.Answer{Choice: choice}
		r.Wait(session.ReplyTicks)
	}
	r.Start("tournament", "play-black", "options", "soosyrv-8", "done")
	r.Moves("h8 h9 h6")
	answer(match.TakeBlack)
	r.Moves("i7")
	r.Tap("number-less", "number-less", "choose-number")
	answer(match.TakeBlack)
	answer("g7,g9")
	assert.Contains(t, r.Heard(), "Offered: g7, g9 | Your turn: keep one of the fifth moves")
	r.Moves("g9 a1")
	r.EndGame(match.Two)
	assert.Equal(t, logic.White, r.Board().Outcome().Winner)
	assert.Equal(t, rating.Won, r.Store.Results().Rated(logic.Renju)[0].Outcome)

	r.Tap("review")
	blunder := func(ply int) think.Answer {
		return think.Answer{Note: coach.Note{Ply: ply, Verdict: coach.Blunder, Move: r.Current.Game.Position.Moves()[ply]}}
	}
	for _, ply := range []int{5, 4} {
		brain.Latest(think.Review).Answers <- blunder(ply)
		r.Wait(1)
	}
	r.Tap("first", "next", "next", "next", "next", "next")
	assert.NotContains(t, r.Text(), r.Say(coach.Blunder.Text()), "an opening's stone is no blunder")
	r.Tap("next")
	assert.Contains(t, r.Text(), r.Say(coach.Blunder.Text()))
}

func TestAChildIsNotOfferedRenjusOpenings(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.BecomeChild()
	r.Nav.Home()
	r.Wait(1)
	r.Tap("card-tournament", "options")
	assert.True(t, r.Has("swap2") && !r.Has("taraguchi-10"))
	r.Tap("done", "rules")
	assert.NotContains(t, r.Text(), "Taraguchi")
}

func TestSoosyrvByLink(t *testing.T) {
	anna, _ := scenetest.QuietRig(t, scenetest.Phone)
	ben, _ := scenetest.QuietRig(t, scenetest.Phone)
	send := func(from, to *scenetest.Rig) {
		from.SendLink()
		to.Drop(from.Links[len(from.Links)-1])
	}
	anna.Start("tournament", "opponent-friend", "options", "soosyrv-8", "done")
	anna.Moves("h8 i9 i7")
	send(anna, ben)
	ben.Tap("choose-black")
	send(ben, anna)
	anna.Moves("g9")
	anna.Tap("number-less", "number-less", "choose-number")
	send(anna, ben)
	assert.Contains(t, ben.Text(), "Fifth moves to offer: 2")
	ben.Tap("choose-black", "h9", "j6", "choose-fifths")
	send(ben, anna)
	assert.Equal(t, "j6, empty. Offered as the fifth move", anna.Label("j6"))
	anna.Moves("j6 a1")
	send(anna, ben)
	require.Equal(t, "h8 i9 i7 g9 j6 a1", ben.Line())
	assert.True(t, ben.Current.Game.IsHere(logic.Black) && ben.Current.Game.OurTurn())
}

func TestTwoOffersInOneGameByLinkAreAFork(t *testing.T) {
	anna, _ := scenetest.QuietRig(t, scenetest.Phone)
	anna.Bring("game: renju\nopening: soosyrv-8\nchoices: white 1\n\nh8 h9 h6 i7")
	anna.SendLink()
	for _, fifth := range []string{"g7", "g9"} {
		ben, _ := scenetest.QuietRig(t, scenetest.Phone)
		ben.Drop(anna.Links[0])
		ben.Tap("choose-black", fifth, "choose-fifths")
		ben.SendLink()
		anna.Drop(ben.Links[0])
	}
	assert.Regexp(t, "Offered: g7.*Offered: g9", anna.Text())
	anna.Tap("take-theirs")
	anna.Moves("g9")
}
