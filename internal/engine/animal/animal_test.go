package animal

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheAnimalsSpanTheScaleInSmallSteps(t *testing.T) {
	assert.Equal(t, Lowest, All[0].Rating())
	assert.Equal(t, Top, All[len(All)-1].Rating())
	for i, a := range All[1:] {
		step := a.Rating() - All[i].Rating()
		assert.True(t, step > 0 && step <= 200, a.ID())
		weaker, _ := a.Weaker()
		stronger, _ := All[i].Stronger()
		assert.Equal(t, [2]Animal{All[i], a}, [2]Animal{weaker, stronger})
	}
	_, more := Dragon.Stronger()
	_, less := Mouse.Weaker()
	assert.False(t, more || less)
}

func TestAnAnimalIsFoundByItsIDAndByARatingNearIts(t *testing.T) {
	for _, a := range All {
		found, _ := ByID(a.ID())
		assert.Equal(t, a, found)
		assert.Equal(t, a, Nearest(a.Rating()-40))
		assert.Equal(t, a, Nearest(a.Rating()+40))
		assert.NotEmpty(t, a.Name())
	}
	_, ok := ByID("")
	assert.False(t, ok)
}

func TestRatingsAndStylesAreRead(t *testing.T) {
	for _, bad := range []string{"399", "2601", "", "1e3"} {
		_, err := ParseRating(bad)
		assert.ErrorIs(t, err, ErrRating, bad)
	}
	style, err := ParseStyle(Blocks.String())
	assert.NoError(t, err)
	assert.Equal(t, Blocks, style)
	_, err = ParseStyle("sly")
	assert.Error(t, err)
}

func TestTheLevelsAreSixRatings(t *testing.T) {
	for text, want := range map[string]Rating{"1": 400, "2": 600, "3": 1000, "4": 1400, "5": 2000, "6": 2600} {
		level, err := ParseLevel(text)
		assert.NoError(t, err)
		assert.Equal(t, want, level.Rating())
	}
	for _, text := range []string{"", "0", "7", "-1", "top"} {
		_, err := ParseLevel(text)
		assert.EqualError(t, err, "the level must be 1 to 6")
	}
}
