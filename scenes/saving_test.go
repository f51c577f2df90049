package scenes_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/store/kv"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

func TestContinueRestoresTheGameAndItsUndoHistory(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Start("gobang", "animal-mouse")
	for _, move := range []string{"a1", "o15"} {
		r.Moves(move)
		r.Wait(screen.Second)
	}
	played := r.Board().Moves()
	r.Tap("undo")

	r.Launch(scenetest.Phone)
	r.Tap("continue")
	assert.Contains(t, r.Text(), "Mouse")
	r.Tap("more", "redo")
	assert.Equal(t, played, r.Board().Moves())
}

type unwritable struct{ kv.Memory }

func (unwritable) Write(string, []byte) error { return errors.New("no space left") }

func TestAFullStoreGivesOneNotice(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Backend = unwritable{kv.Memory{}}
	r.Launch(scenetest.Phone)
	r.Start("gomoku", "opponent-friend")
	r.Spoken = nil // the start panel has begun to tell of it
	for move := range strings.FieldsSeq(scenetest.BlackWins) {
		r.Moves(move)
		r.Wait(10 * screen.Second)
	}
	r.Ends("1 : 0")
	assert.Equal(t, 1, strings.Count(strings.Join(r.Spoken, "\n"), "cannot be saved"))
}

func TestAFullStorageIsToldOfAfterPlayAndNotDuringIt(t *testing.T) {
	r, _ := scenetest.CrampedRig(t, 0, kv.Full)
	r.Start("gomoku", "opponent-friend")
	r.Spoken = nil
	r.Moves("d4 e5")
	r.Wait(10 * screen.Second)
	assert.NotContains(t, strings.Join(r.Spoken, "\n"), "The storage is full")
	r.Tap("menu")
	assert.Contains(t, r.Text(), "The storage is full")

	r.Tap("continue")
	assert.NotContains(t, r.Text(), "The storage is full")
	r.Tap("menu")
	assert.Contains(t, r.Text(), "The storage is full", "there was no time to read it")
	r.Wait(10 * screen.Second)
	r.Tap("continue", "menu")
	assert.NotContains(t, r.Text(), "The storage is full")
}
