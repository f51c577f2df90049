package link_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/store/link"
	"fiverow/logic"
	"fiverow/logic/record"
)

func parse(t *testing.T, text string) record.Record {
	t.Helper()
	r, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return r
}

func TestALinkSaysWhoSentItUntilAProgramAddsAMove(t *testing.T) {
	m := match.New(parse(t, "h8").Position, match.Seats(logic.Black, match.Seat{Holder: match.ByLink}))
	m.Sign("Åsa")
	origin := link.Origin{ID: "abcdefgh", Follows: "aaaaaaaa", Line: "wxyz"}
	sent := parse(t, link.Write(&m, origin, ""))
	l := link.Read(sent)
	assert.Equal(t, origin, l.Origin)
	assert.True(t, l.Letter.Signed && l.Letter.From == logic.Black)
	assert.Equal(t, []record.Tag{{Name: "black", Value: "Åsa"}}, l.Notes().Tags)

	l = link.Read(sent.WithPosition(parse(t, "h8 i9").Position))
	assert.False(t, l.Letter.Signed)
	assert.Equal(t, origin.ID, l.ID)
}

func TestALinkWithoutAnIDGetsOneFromItsContent(t *testing.T) {
	l := link.Read(parse(t, "h8"))
	assert.False(t, l.StatesID)
	assert.Equal(t, l.ID, link.Read(parse(t, "h8")).ID)
	assert.NotEqual(t, l.ID, link.Read(parse(t, "i9")).ID)
}

func TestAStudyKeepsItsTags(t *testing.T) {
	r := parse(t, "event: Sunday\nh8")
	l := link.Read(parse(t, link.WriteStudy(r, "")))
	assert.True(t, l.IsStudy())
	assert.Equal(t, r.Tags, l.StudyNotes().Tags)
}
