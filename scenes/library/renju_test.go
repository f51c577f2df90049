package library_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/ui/paint"
	"fiverow/scenes/scenetest"
)

// The files lie beside the checkout, and are no part of the project.
func TestFilesOfRenjuPlayersOpenWhenDropped(t *testing.T) {
	const folder = "records/renju/"
	r, _ := scenetest.QuietRig(t, paint.Vec{X: 1280, Y: 800})
	for line := range bytes.Lines(gametest.Shared(t, folder+"expected.jsonl")) {
		var want struct {
			File, Game string
			Board      []string
		}
		require.NoError(t, json.Unmarshal(line, &want))
		r.Drop(string(gametest.Shared(t, folder+want.File)))
		assert.Equal(t, want.Board, r.Board().Rows(), want.File)
		assert.Equal(t, want.Game, r.Board().Rules().Game.String(), want.File)
	}
}
