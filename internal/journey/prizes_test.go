package journey

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/i18n"
	"fiverow/internal/store/looks"
)

func TestEveryLandHasAPrizeOfItsOwn(t *testing.T) {
	names := map[i18n.Text]bool{"": true, i18n.StonesNames[""]: true}
	var emblems []looks.Emblem
	for _, land := range Lands() {
		prize := land.Prize()
		assert.False(t, names[prize.Name()], land.Name)
		names[prize.Name()] = true
		if prize.Emblem != "" {
			emblems = append(emblems, prize.Emblem)
		}
	}
	assert.Equal(t, looks.PrizeEmblems[:], emblems)
}
