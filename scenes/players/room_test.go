package players_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

// cramped is a backend that refuses any change of more than so many bytes.
type cramped struct {
	store.Memory
	most    int
	refusal error
}

func (c *cramped) Write(key string, value []byte) error { return c.Apply(store.Changes{key: value}) }

func (c *cramped) Apply(changes store.Changes) error {
	size := 0
	for _, value := range changes {
		size += len(value)
	}
	if size > c.most {
		return c.refusal
	}
	return c.Memory.Apply(changes)
}

func crampedRig(t *testing.T, most int, refusal error) (*scenetest.Rig, *cramped) {
	r := scenetest.New(t, scenetest.Phone)
	backend := &cramped{store.Memory{}, most, refusal}
	r.Backend = backend
	r.Launch(scenetest.Phone)
	return r, backend
}

var longStudy = "(;GM[4]SZ[15];B[hh]C[" + strings.Repeat("A long thought. ", 200) + "](;W[ih])(;W[ii]))"

func TestAStudyThatDoesNotFitChangesNothing(t *testing.T) {
	r, backend := crampedRig(t, 1000, store.Full)
	r.Tap("opponent-friend", "card-gomoku")
	r.Moves("d4")
	before := maps.Clone(backend.Memory)
	r.Drop(longStudy)
	assert.Contains(t, r.Text(), "too full for this file")
	assert.Equal(t, before, backend.Memory)

	r.Nav.CloseDialog()
	r.Wait(screen.Second)
	r.Moves("e5")
	assert.Equal(t, 2, store.Open(backend).Continue().Position.Ply())
	assert.Len(t, r.Store.Games(), 1)
	assert.True(t, r.Store.AllSaved())
}

func TestAFileStillOpensWhereNothingCanBeStored(t *testing.T) {
	r, _ := crampedRig(t, 0, assert.AnError)
	r.Drop(longStudy)
	require.Equal(t, "review", r.Screen.Name)
	assert.Contains(t, strings.Join(r.Spoken, "\n"), "cannot be saved")
}

func TestAMoveThatDoesNotFitSaysThatTheStorageIsFull(t *testing.T) {
	r, _ := crampedRig(t, 0, store.Full)
	r.Tap("opponent-friend", "card-gomoku")
	r.Moves("d4 e5")
	r.Wait(10 * screen.Second)
	assert.Equal(t, 1, strings.Count(strings.Join(r.Spoken, "\n"), "The storage is full"))
}

func TestARefusedRestoreNamesTheCauseAndChangesNothing(t *testing.T) {
	from := scenetest.New(t, scenetest.Phone)
	from.AddPlayer("Anna")
	from.Drop(longStudy)
	file, err := from.Store.Backup()
	require.NoError(t, err)

	for message, refusal := range map[string]error{"too full for this file": store.Full, "nothing was restored": assert.AnError} {
		r, backend := crampedRig(t, 1000, refusal)
		before, players := maps.Clone(backend.Memory), r.Store.Players()
		r.Drop(string(file))
		r.Tap("restore")
		r.Wait(2 * screen.Second)
		assert.Contains(t, r.Text(), message)
		assert.Equal(t, before, backend.Memory)
		assert.Equal(t, players, r.Store.Players())
	}
}
