package tags

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/logic/record"
)

func TestAMatchGoesIntoTagsAndComesBack(t *testing.T) {
	r, _, err := record.Read([]byte("game: freestyle\n\nh8 i9 j8"))
	require.NoError(t, err)
	m := match.New(r.Position, [2]match.Seat{{Name: "Anna"}, {Name: "Ben", Player: match.Two}})
	m.Opening = match.Opening{Rule: match.Swap2, Chosen: []match.Choice{match.PlaceTwo}}
	want := match.Letter{Position: r.Position, Opening: match.Swap2, Chosen: m.Opening.Chosen, Names: [2]string{"Anna", "Ben"}}
	assert.Equal(t, want, Letter(WithMatch(r, &m)))
}

func TestAStudyIsKeptAtAnySizeButNoOtherTag(t *testing.T) {
	long := strings.Repeat("x", 70<<10)
	study, event := record.Tag{Name: Study, Value: long}, record.Tag{Name: "event", Value: "Final"}
	kept, tooLong := Storable([]record.Tag{{Name: "note", Value: long}, study, {Name: "Fiverow-Live-Key", Value: "secret"}, event})
	assert.Equal(t, []record.Tag{study, event}, kept)
	assert.Equal(t, []string{"note"}, tooLong)
}
