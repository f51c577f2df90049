package logic_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

func TestALastWordIsNoMove(t *testing.T) {
	for word, want := range map[string]int{"b1": 2, "pass": 2, "resign": 1, "resign-black": 1, "time": 1, "draw": 1} {
		last, err := logic.ParseMove(word)
		require.NoError(t, err)
		p, err := logic.Replay(logic.Freestyle.Rules(), []logic.Move{{}, last})
		require.NoError(t, err)
		assert.Equal(t, want, p.MoveCount(), word)
	}
}
