package movetext

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMovesAreFoundAsPeopleWriteThem(t *testing.T) {
	var moves []string
	for w := range Words("1. Ｈ８ i9j10, 2.h8 - g7 * c3 (pass) 1-0") {
		if w.IsMove {
			moves = append(moves, w.Move.String())
		}
	}
	assert.Equal(t, []string{"h8", "i9", "j10", "h8-g7", "*c3", "pass"}, moves)
}

func TestEnglishWordsAreMovesOnlyAmongMoves(t *testing.T) {
	for line, want := range map[string]Count{
		"h8 pass i9":    {Moves: 3, Spoken: 1},
		"time to think": {Others: 3},
		"h8 8h 10min":   {Moves: 1, Slips: 1, Others: 1},
	} {
		assert.Equal(t, want, Tally(line), line)
	}
}
