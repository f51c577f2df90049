package scenetest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

// Games in which it is the player's move, as Black.
const (
	BlackHasTwo   = "h8 a1 i8 a15"
	BlackHasThree = BlackHasTwo + " j8 g8"
	BlackHasFour  = BlackHasThree + " k8 o1"
	WhiteHasFour  = "a1 h8 a15 i8 o1 j8 o15 k8"
	PairAtRisk    = "game: gobang\n\nh8 g8 i8 a1"
)

// StartAgainst opens a game in which the player holds Black against an animal.
func StartAgainst(r *Rig, a animal.Animal, text string) {
	r.Helper()
	r.Seat(text, logic.Black, match.AnimalSeat(a))
}

// NoticeThreats answers the animal's question about threats with what the coach finds.
func NoticeThreats(r *Rig, brain *Manual) {
	for _, q := range brain.Asked {
		if q.Task == think.Threats && q.Position == r.Board() {
			q.Answers <- think.Answer{Threats: coach.Threats(q.Position, nil)}
		}
	}
	r.Wait(1)
}

// AnswerWith has the computer make a move.
func AnswerWith(r *Rig, brain *Manual, text string) {
	r.Helper()
	move, err := logic.ParseMove(text)
	require.NoError(r, err)
	before := r.Board()
	brain.Last().Answers <- think.Answer{Move: move}
	for i := 0; r.Board() == before; i++ {
		require.Less(r, i, 5*screen.Second, "%s was not played", text)
		r.Wait(1)
	}
}

// CountFrames counts the frames of some ticks that are drawn whole, and those in which just the face is.
func CountFrames(r *Rig, ticks int) (whole, face int) {
	r.TakeUndrawn(paint.Rect{})
	for range ticks {
		r.Wait(1)
		if r.Undrawn()&^screen.Face != 0 {
			whole++
		} else if r.Undrawn() != 0 {
			face++
		}
		r.TakeUndrawn(paint.Rect{})
	}
	return whole, face
}

// AnimalRig returns a phone on which no threats are marked, and the thinker through which the test makes the animal's moves.
func AnimalRig(t *testing.T) (*Rig, *Manual) {
	r := New(t, Phone)
	brain := &Manual{}
	r.Brain = brain
	r.Prefs.Threats = store.Off
	return r, brain
}
