package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/server/drill"
	"fiverow/internal/testkit/tools"
)

func TestMain(m *testing.M) {
	drill.TakeRole()
	os.Exit(m.Run())
}

func TestASmallLoadLosesNothing(t *testing.T) {
	tools.Slow(t, "it starts server processes")
	var out strings.Builder
	require.NoError(t, load{games: 20, rate: 200, time: time.Second}.run(t.Context(), &out))
	assert.Regexp(t, `(?s)games at once: +20\n.*99th percentile \d.*lost connections: 0\nlost moves: +none, in \d\d games`, out.String())
}

func TestASmallLoadOfRoomsLosesNothing(t *testing.T) {
	tools.Slow(t, "it starts server processes")
	var out strings.Builder
	require.NoError(t, load{rooms: 3, players: 7, rate: 200, time: time.Second}.run(t.Context(), &out))
	assert.Regexp(t, `(?s)rooms at once: +3, of 7 players\n.*99th percentile \d.*lost connections: 0\nlost moves: +none`, out.String())
}
