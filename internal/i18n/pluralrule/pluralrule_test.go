package pluralrule

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheLongestRuleInUseIsRead(t *testing.T) {
	arabic, err := Compile("(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)")
	require.NoError(t, err)
	for n, form := range map[uint32]int{0: 0, 1: 1, 2: 2, 103: 3, 11: 4, 100: 5} {
		assert.Equal(t, form, arabic(n), n)
	}
}
