package words_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

func TestEveryValueHasItsWords(t *testing.T) {
	w := words.Words{Lang: i18n.English}
	assert.Len(t, topics.Games, scenetest.Constants(t, "logic", "Game"))
	assert.Len(t, logic.Games(), len(topics.Games))
	assert.Len(t, words.PieceTexts, scenetest.Constants(t, "logic", "Piece"))
	assert.Len(t, words.ViolationTexts, scenetest.Constants(t, "logic", "Violation"))
	assert.Len(t, words.FoulTexts, scenetest.Constants(t, "logic", "Foul")-1)
	assert.Len(t, words.TroubleTexts, scenetest.Constants(t, "internal/store/kv", "Trouble"))
	assert.Len(t, words.ResultTexts, scenetest.Constants(t, "logic/record", "Result"))
	for _, game := range topics.Forms {
		assert.NotZero(t, topics.Games[game].About, game)
	}
	for _, a := range animal.All {
		assert.NotZero(t, words.StyleTexts[a.Style()], a.ID())
	}
	for cause := range scenetest.Constants(t, "logic/record", "Cause") {
		assert.NotEmpty(t, w.ErrorWords(&record.Error{Cause: record.Cause(cause + 1)}), cause+1)
	}
}

func TestEveryReasonHasItsWords(t *testing.T) {
	said := map[logic.Reason]string{}
	for reason, text := range words.DrawTexts {
		said[reason] = words.Words{Lang: i18n.English}.Say(text)
	}
	const foul = "game: renju\ng8 a1 i8 a3 h7 a5 h9 a9 h8"
	for _, text := range []string{scenetest.BlackWins, "resign", "time", foul, scenetest.Gotoku6 + walkingDots()} {
		game, _, err := record.Read([]byte(text))
		require.NoError(t, err)
		said[game.Position.Outcome().Reason] = words.Words{Lang: i18n.English}.ReasonWords(game.Position)
	}
	for i := 1; i < scenetest.Constants(t, "logic", "Reason"); i++ {
		assert.NotEmpty(t, said[logic.Reason(i)], i)
		assert.NotEmpty(t, logic.Reason(i).String(), i)
	}
}

// walkingDots returns Gotoku moves that end at the limit: one dot walks round five holes, and the other round six.
func walkingDots() string {
	moves := "*a1 *f6"
	for i := range 20 {
		moves += " *" + logic.Point{Col: (i + 1) % 5}.String() + " *" + logic.Point{Col: i % 6, Row: 5}.String()
	}
	return moves
}

func TestTimesAreWrittenAsClubsWriteThem(t *testing.T) {
	control := func(one, two, increment time.Duration) string {
		return words.ControlWords(store.TimeControl{Times: [2]time.Duration{one, two}, Increment: increment})
	}
	assert.Equal(t, "5+3", control(5*time.Minute, 5*time.Minute, 3*time.Second))
	assert.Equal(t, "10/0:30+0", control(10*time.Minute, 30*time.Second, 0))
	assert.Equal(t, "61:07", words.ClockDigits(time.Hour+67900*time.Millisecond))
}

func TestALongNameIsCutByLettersAndNotByBytes(t *testing.T) {
	assert.Equal(t, "Åsa", words.Shortened("Åsa", 3))
	assert.Equal(t, "Ås…", words.Shortened("Åsas", 3))
}
